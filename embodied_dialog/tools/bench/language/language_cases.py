"""Reads the case files of ALFRED, TEACh and HuRIC: one JSON line a case."""

import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from embodied_dialog.core.events import Heard, Say
from embodied_dialog.core.files import InputError, read_text, validated

Fields = Mapping[str, str | bool]
MAX_CASE_FILE_BYTES = 200_000_000


@dataclass(frozen=True)
class Case:
    id: str
    turns: tuple[Heard | Say, ...] = ()
    """For ALFRED, the goal and then the steps."""
    gold: Fields | None = None
    problem: str = ""
    """Why it could not be loaded."""


class _Line(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)
    id: str
    gold: dict[str, str | bool] | None = None


class _Alfred(_Line):
    goal: str
    steps: list[str] = []


class _Turn(BaseModel):
    speaker: Literal["user", "robot"]
    text: str


class _Teach(_Line):
    dialog: list[_Turn]


class _Huric(_Line):
    text: str


def alfred_case(document: object, origin: str) -> Case:
    line = validated(_Alfred, document, origin)
    return Case(line.id, tuple(map(Heard, (line.goal, *line.steps))), line.gold)


def teach_case(document: object, origin: str) -> Case:
    line = validated(_Teach, document, origin)
    turns = (Heard(t.text) if t.speaker == "user" else Say(t.text) for t in line.dialog)
    return Case(line.id, tuple(turns), line.gold)


def huric_case(document: object, origin: str) -> Case:
    line = validated(_Huric, document, origin)
    return Case(line.id, (Heard(line.text),), line.gold)


def read_lines(path: Path, case: Callable[[object, str], Case]) -> Iterator[Case]:
    """A line that cannot be read is a case with a problem."""
    # Not splitlines, which also cuts at characters that JSON allows in a string.
    rows = (
        read_text(path, MAX_CASE_FILE_BYTES).replace("\r\n", "\n").replace("\r", "\n").split("\n")
    )
    for number, row in enumerate(rows, 1):
        if not row.strip():
            continue
        origin, name = f"{path}, line {number}", f"line {number}"
        try:
            document: Any = json.loads(row)
        except (ValueError, RecursionError):
            yield Case(name, problem=f"{origin}: not a JSON object on one line")
            continue
        try:
            yield case(document, origin)
        except InputError as error:
            known = document.get("id") if isinstance(document, dict) else None
            yield Case(known if isinstance(known, str) else name, problem=str(error))
