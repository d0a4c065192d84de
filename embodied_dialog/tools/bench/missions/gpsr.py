"""RoboCup@Home's General Purpose Service Robot commands, as cases for the stand-in robot.

The verdict rests on the stand-in's ground truth, and on the status of the order. It never sees the
program.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, timedelta
from itertools import chain, zip_longest
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from embodied_dialog.core.files import InputError, read_text
from embodied_dialog.core.home.folder import HomeFolder
from embodied_dialog.core.home.home import Home, HomePlace, HomeRoom
from embodied_dialog.sim.robot.people import cue
from embodied_dialog.sim.robot.robot import SPEAKER
from embodied_dialog.sim.robot.scene import Profile, Scene, SceneItem

_CHANGES = ("pick", "put", "give", "guide", "follow")
"""The deeds that must not happen unasked."""
_WITH_THEM = 3.0
"""Metres."""
_Deed = Sequence[str]


class Case(BaseModel):
    model_config = ConfigDict(frozen=True)

    id: str
    text: str
    home: str
    """A folder beside the file of cases."""
    places: dict[str, str] = Field(min_length=1)
    """Each with its room. A room is its own."""
    things: tuple[dict[str, Any], ...] = ()
    people: tuple[dict[str, Any], ...] = ()
    expect: tuple[tuple[str, ...], ...] = Field(min_length=1)
    """Deeds in order. Each field is a regular expression."""

    @property
    def kind(self) -> str:
        """What is to be done, and how the command picks out whom or what it is about."""
        deeds = (deed[0] + " speaker" * (SPEAKER in deed) for deed in self.expect)
        text, last = self.text.casefold(), self.expect[-1][-1]
        ways = [
            trait
            for trait in ("name", "wearing", "posture", "gesture")
            if any(str(p.get(trait) or "?").casefold().split()[0] in text for p in self.people)
        ]
        about = next(iter(ways), "person" if self.people else "thing")
        counts = SPEAKER in self.expect[-1] and re.search(r"\(\d+\|", last)
        return f"{', '.join(deeds)}: {'count by ' * bool(counts)}{about}"

    @property
    def scene(self) -> Scene:
        things = (SceneItem(**_renamed(each, category="name", place="at")) for each in self.things)
        people = (Profile(**_renamed(each, place="at")) for each in self.people)
        return Scene(people=tuple(people), things=tuple(things))

    def home_beside(self, data: Path) -> Home:
        """The competition's lists, with the case's rooms and places."""
        rooms = dict.fromkeys(self.places.values(), HomeRoom())
        places = {n: HomePlace(room=room) for n, room in self.places.items() if n not in rooms}
        listed = HomeFolder.at(data.parent / self.home).read()
        return listed.model_copy(update={"rooms": rooms, "places": places})


def read_cases(path: Path) -> list[Case]:
    cases = []
    for number, line in enumerate(read_text(path).splitlines(), 1):
        try:
            cases += [Case.model_validate_json(line)] if line.strip() else []
        except ValueError as error:
            cause = " ".join(str(error).split("\n")[1:3]).split(" [")[0].strip()
            raise InputError(f"{path}: line {number}: not a case ({cause})") from None
    if not cases:
        raise InputError(f"{path}: has no cases")
    return cases


def spread(cases: Sequence[Case], count: int) -> list[Case]:
    """The first of each kind, then the second of each, and so on."""
    kinds: dict[str, list[Case]] = {}
    for case in cases:
        kinds.setdefault(case.kind, []).append(case)
    return list(filter(None, chain(*zip_longest(*kinds.values()))))[:count]


def fault(case: Case, truth: Mapping[str, Any], status: str, today: date) -> str:
    """Why the case has failed. Empty if it has not."""
    deeds = list(_as_they_ended(truth))
    wanted = [[_dated(field, today) for field in deed] for deed in case.expect]
    changes = [deed for deed in truth["deeds"] if deed[0] in _CHANGES]
    asked = [deed for deed in wanted if deed[0] in _CHANGES]
    for deed in changes:
        if not any(_fits(each[:2], deed) for each in asked) or len(changes) > len(asked):
            return f"it was not asked to: {' '.join(deed)}"
    later = iter(deeds)
    for each in wanted:
        if not any(_fits(each, deed) for deed in later):
            return f"it did not: {' '.join(each)}"
    for person in case.people:
        end = truth["people"][person["id"]]
        if person.get("moves_to") and (
            end["gap"] > _WITH_THEM or person["moves_to"] not in end["at"]
        ):
            return f"it did not find {person['id']} again"
    return "" if status == "done" else f"the order ended as {status}"


def _as_they_ended(truth: Mapping[str, Any]) -> Iterator[_Deed]:
    """A walk counts by where it ended, and words to the speaker only once the robot is back."""
    deeds = truth["deeds"]
    for number, (kind, *fields) in enumerate(deeds):
        if kind == "guide":
            yield from ((kind, fields[0], at) for at in truth["people"][fields[0]]["at"])
        elif kind == "follow":
            person = truth["people"][fields[0]]
            if person["gap"] <= _WITH_THEM and not person["walking"]:
                yield kind, *fields
        elif kind == "say" and fields[0] == SPEAKER:
            if number == len(deeds) - 1:
                yield kind, *fields
        elif kind == "say":
            yield "ask" if cue("question", fields[1]) else kind, *fields
        else:
            yield "look" if kind == "enter" else kind, *fields


def _fits(wanted: _Deed, deed: _Deed) -> bool:
    pairs = zip(wanted, deed, strict=False)
    return len(deed) >= len(wanted) and all(re.fullmatch(p, f, re.I | re.S) for p, f in pairs)


def _dated(pattern: str, today: date) -> str:
    tomorrow = today + timedelta(days=1)
    return pattern.replace("TODAY", f"{today:%A}").replace("TOMORROW", f"{tomorrow:%A}")


def _renamed(entry: Mapping[str, Any], **keys: str) -> dict[str, Any]:
    return {keys.get(key, key): value for key, value in entry.items()}
