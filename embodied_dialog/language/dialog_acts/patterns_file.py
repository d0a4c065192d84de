"""The format of `config/patterns.yaml`."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, PlainValidator

from embodied_dialog.core.domain_files import Version, Words
from embodied_dialog.core.files import read_yaml, share_folder
from embodied_dialog.core.patterns import Filler, Pattern, parse_pattern
from embodied_dialog.core.readings import DialogAct

_SLOTS = ("thing", "room", "place", "state", "command", "name", "owner", "owned")
Spans = Mapping[str, slice]
"""The words that each slot took."""
_Patterns = tuple[Annotated[Pattern, PlainValidator(lambda text: parse_pattern(text, _SLOTS))], ...]


class Patterns(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    version: Version
    lead_ins: Words
    tails: Words
    patterns: dict[DialogAct, _Patterns]
    commands: dict[str, _Patterns]


def any_words(words: Sequence[str]) -> Filler:
    """Each slot takes few words first."""
    return lambda slot, at: ((end, slice(at, end)) for end in range(at + 1, len(words) + 1))


def read_patterns(path: Path | None = None) -> Patterns:
    return read_yaml(path or share_folder() / "config" / "patterns.yaml", Patterns)
