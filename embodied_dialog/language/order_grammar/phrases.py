"""The phrases of an order, before its pronouns are resolved."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Any

from embodied_dialog.core.tasks import Reference
from embodied_dialog.core.traits import PERSON, Trait
from embodied_dialog.executive.skill import Skill, SkillExample


class Anaphor(Enum):
    NONE = auto()
    SPEAKER = auto()
    THING = auto()
    PERSON = auto()
    EITHER = auto()
    """ "Them": people or things."""
    ONE = auto()
    """Another of the kind that was named last."""
    CHOSEN = auto()
    """What somebody has answered."""


@dataclass(frozen=True)
class PlacePhrase:
    """A place. With `kind`, every place of that kind."""

    name: str = ""
    kind: str = ""
    besides: tuple[str, ...] = ()
    having: "tuple[Noun, bool] | None" = None
    """What those places must have, or must lack."""
    listed: tuple[str, ...] = ()
    """The places, where they were named one by one."""
    there: bool = False
    start: bool = False
    """Outside a round of rooms, "here" is where the order was given."""
    chosen: bool = False
    """It is what somebody has answered."""
    owned: str = ""
    """The kind of place in "her office"."""
    owner: str = ""
    """The name in "Tom's office"."""


@dataclass(frozen=True)
class Noun:
    reference: Reference = field(default_factory=Reference)
    landmarks: tuple[Reference, ...] = ()
    """The rest of the table in which `reference` comes first."""
    anaphor: Anaphor = Anaphor.NONE
    spot: PlacePhrase | None = None
    definite: bool = False
    """It may be a second mention."""
    chooser: "Noun | None" = None
    name: str = ""
    """In the program, once that is known."""
    quality: str = ""
    """The "biggest" of "the biggest apple"."""
    judgement: str = ""
    """The "sweet" of "something sweet", which no sighting gives."""

    @property
    def is_person(self) -> bool:
        return self.reference.category == PERSON or self.anaphor in (
            Anaphor.SPEAKER,
            Anaphor.PERSON,
        )

    def having(self, *traits: Trait) -> "Noun":
        traits = (*self.reference.traits, *traits)
        return replace(self, reference=replace(self.reference, traits=traits))


Found = tuple[int, Noun, float]
"""Where a noun ends, what it is, and what the reading costs."""


@dataclass(frozen=True)
class Message:
    text: str
    is_request: bool = False
    is_bare: bool = False
    """Nothing marks it as a message, so it may be a question that was not understood."""
    to_speaker: str = ""
    """As it is put to whoever gave the order, if that differs."""


@dataclass(frozen=True)
class Asked:
    text: str
    options: tuple[str, ...] = ()
    number: bool = False
    person: Noun | None = None
    """Whom the question itself names: "ask if the visitor is ready"."""
    topic: Noun | None = None
    """The apple of "does she want an apple"."""


@dataclass(frozen=True)
class OrderPhrase:
    """Words that match a pattern: a clause, a condition, a report, or a call of a skill."""

    kind: str
    slots: Mapping[str, Any] = field(default_factory=dict)
    skill: Skill | None = None
    example: SkillExample | None = None

    @property
    def nouns(self) -> list[Noun]:
        values = (value for value in self.slots.values() if type(value) is tuple)
        return [each for value in values for each in value if isinstance(each, Noun)]


@dataclass(frozen=True)
class Filled:
    """One way to read a slot's words."""

    value: Any
    cost: float = 0.0
    """Rises with each word that is only copied. The cheapest reading of the order stands."""
    open_end: int = 0
    """Where it ends in words that could be any, if it does."""
    is_request: bool = False
    """Those words are what somebody else is to do."""
