"""The format of `config/tour.yaml`, and what the words of a place's name say of it."""

import re
from enum import StrEnum, auto
from functools import cache
from typing import Annotated

from pydantic import BaseModel, ConfigDict, PlainValidator

from embodied_dialog.core.domain_files import Version, Words
from embodied_dialog.core.files import read_yaml, share_folder
from embodied_dialog.core.home.edits import Change
from embodied_dialog.core.names import is_of_kind
from embodied_dialog.core.patterns import Pattern, parse_pattern

_SLOTS = ("name", "other", "person")
_Patterns = tuple[Annotated[Pattern, PlainValidator(lambda text: parse_pattern(text, _SLOTS))], ...]
_OWNER = re.compile(r"(.+?)(?:'s|(?<=s)') \S")


class Remark(StrEnum):
    DOCK = auto()
    SEAT_HERE = auto()
    SEAT_IN_ROOM = auto()
    SEAT = auto()
    KNOWN_SEAT = auto()
    ASK_SEAT = auto()
    RENAME = auto()
    KNOWN_RENAME = auto()
    FORGET_PLACES = auto()
    REMOVE = auto()
    KEEP_MAP = auto()
    SPEAKER = auto()
    ROOM = auto()
    CALLED = auto()
    NAMED = auto()
    POINTED = auto()


class TourWords(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    version: Version
    rooms: Words
    places: Words
    desk: str
    unnamed: str
    definite: Words
    indefinite: Words
    not_in_names: frozenset[str]
    numbers: Words
    titles: Words
    contractions: dict[str, str]
    joiners: Words
    lead_ins: Words
    describing: Words
    tails: Words
    patterns: dict[Remark, _Patterns]

    def kind_of(self, name: str) -> Change | None:
        """ "Room 2.14" and "lab B12" are rooms too."""
        words = name.split()
        while len(words) > 1 and any(letter.isdigit() for letter in words[-1]):
            words.pop()
        for change, kinds in ((Change.ROOM, self.rooms), (Change.PLACE, self.places)):
            if any(is_of_kind(" ".join(words), kind) for kind in kinds):
                return change
        return None

    def without_article(self, said: str) -> str:
        first, _, rest = said.partition(" ")
        return rest if rest and first.lower() in (*self.definite, *self.indefinite) else said


@cache
def read_tour_words() -> TourWords:
    return read_yaml(share_folder() / "config" / "tour.yaml", TourWords)


def owner_in(name: str) -> str:
    """Priya, of "Priya's office". Nobody, of "manager's office"."""
    match = _OWNER.match(name.replace("\u2019", "'"))
    return match[1] if match and match[1][0].isupper() else ""
