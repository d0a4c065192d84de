"""A case file of the orders suite: buildings, and orders with their reference programs."""

from pathlib import Path
from typing import Annotated, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from embodied_dialog.core.domain_files import Version
from embodied_dialog.core.files import read_yaml


class _Entry(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")


class CaseThing(_Entry):
    kind: str
    count: int = Field(1, ge=1, le=100)
    colour: str | None = None
    weight: float | None = None
    size: tuple[float, float, float] | None = None


class CasePerson(_Entry):
    at: str
    posture: str | None = None
    gesture: str | None = None
    wearing: str | None = None
    answers: tuple[str, ...] = ()
    """In turn, and the last one from then on."""
    arrives: float = 0
    """The seconds that the robot must have waited before it can see them."""
    walks_to: str = ""
    """When they are followed."""


_ThingOrKind = Annotated[
    CaseThing, BeforeValidator(lambda x: {"kind": x} if isinstance(x, str) else x)
]


class CaseBuilding(_Entry):
    rooms: dict[str, tuple[str, ...]]
    """Each with the places in it."""
    speaker: CasePerson
    """The robot starts beside them."""
    things: dict[str, tuple[_ThingOrKind, ...]] = {}
    """By place."""
    people: dict[str, CasePerson] = {}
    """By name."""

    @property
    def room_of(self) -> dict[str, str]:
        return {place: room for room, own in self.rooms.items() for place in (room, *own)}

    @model_validator(mode="after")
    def _places_exist(self) -> Self:
        people = (self.speaker, *self.people.values())
        used = {*self.things, *(p.at for p in people), *(p.walks_to for p in people if p.walks_to)}
        if unknown := used - set(self.room_of):
            raise ValueError(f"there is no place called '{min(unknown)}'")
        return self


class Case(_Entry):
    id: str
    building: str
    text: str
    program: str = ""
    """Empty when the robot must do nothing."""
    answers: dict[str, tuple[str, ...]] = {}
    """By name, in place of the building's."""


class CaseFile(_Entry):
    version: Version
    filler: tuple[str, ...] = ()
    """Words of a reference's messages that the robot need not say."""
    buildings: dict[str, CaseBuilding]
    cases: tuple[Case, ...] = Field(min_length=1)

    @model_validator(mode="after")
    def _cases_fit(self) -> Self:
        seen = set()
        for case in self.cases:
            if case.id in seen:
                raise ValueError(f"two cases have the id '{case.id}'")
            if case.building not in self.buildings:
                raise ValueError(f"{case.id}: there is no building called '{case.building}'")
            if unknown := set(case.answers) - set(self.buildings[case.building].people):
                raise ValueError(f"{case.id}: there is nobody called '{min(unknown)}'")
            seen.add(case.id)
        return self


def read_cases(path: Path) -> CaseFile:
    return read_yaml(path, CaseFile)
