"""The map's beliefs about objects, and the statements by which other parts add to them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property

from embodied_dialog.core.bodies import SightingRef
from embodied_dialog.core.geometry import Box
from embodied_dialog.core.observations import Moment
from embodied_dialog.core.traits import GONE, HOLDING, IN, Trait

ROOM = "room"
"""Told to the map to say which room an object is in."""
NAMED = "named"
"""Valued by what the user calls the object, which may be any text."""
ONE_LOOK = 0.7
"""The confidence that one sighting gives, at most."""


class Source(IntEnum):
    SEEN = 0
    TOLD = 1
    """By the user."""
    EFFECT = 2
    """Expected of an action, or learnt from its failure."""
    ASSUMED = 3
    """Usual for the category: a milk carton holds milk."""


@dataclass(frozen=True)
class Fact:
    """Something that holds of an object, and why that is believed."""

    predicate: str
    value: str = ""
    source: Source = Source.SEEN
    stamp: int = 0
    confidence: float = 1.0


@dataclass(frozen=True)
class Belief:
    id: str
    """Never reused. Lower-case letters, digits and underscores."""
    category: str
    room: str = ""
    box: Box | None = None
    facts: tuple[Fact, ...] = ()
    sighting: SightingRef | None = None
    """The latest."""
    seen_from: str = ""
    """The place with the best view of it so far."""
    first_seen: int = 0
    source: Source = Source.SEEN
    """Why it is believed to exist. TOLD lasts until it is first seen."""
    confirmed: bool = True
    """False until a second observation has shown it."""
    confidence: float = 1.0
    """That it is there, and of this category."""
    unjudged: tuple[str, ...] = ()
    """The predicates that could show, and that nothing has settled yet: look from closer by."""

    def value(self, predicate: str) -> str:
        return next((fact.value for fact in self.facts if fact.predicate == predicate), "")

    def has(self, predicate: str, value: str = "") -> bool:
        """With no `value`, any will do."""
        return any(f.predicate == predicate and value in ("", f.value) for f in self.facts)

    def shows(self, trait: Trait) -> bool:
        return self.has(trait.predicate, trait.value) == trait.holds

    @property
    def holder(self) -> str:
        return self.value(IN)

    @property
    def pixels(self) -> int:
        """The area of its mask in the latest sighting."""
        return self.sighting.mask.area if self.sighting and self.sighting.mask else 0


@dataclass(frozen=True)
class Conflict:
    """The user said one thing and sight says another. Meanwhile the map believes sight.

    Telling the map either trait again, with the source TOLD, settles it.
    """

    subject: str
    """A belief's id. One that was looked for in vain is no longer in the world."""
    category: str
    said: Trait
    seen: Trait
    stamp: int = 0


@dataclass(frozen=True)
class Room:
    name: str
    box: Box | None = None
    """From the body's places in it out to the walls, if they have positions."""
    explored: float = 0.0
    """The share of that floor which has been seen, or else of its places surveyed."""


@dataclass(frozen=True)
class World:
    """One state of the map."""

    revision: int = 0
    moment: Moment = field(default_factory=Moment)
    """Of the latest observation absorbed."""
    beliefs: tuple[Belief, ...] = ()
    surveyed: Mapping[str, int] = field(default_factory=dict)
    """The stamp of the latest survey from each place."""
    conflicts: tuple[Conflict, ...] = ()
    """The oldest first."""
    rooms: tuple[Room, ...] = ()
    lost: tuple[Belief, ...] = ()
    """For each category, the last that was found gone, until another of it turns up."""

    @cached_property
    def by_id(self) -> Mapping[str, Belief]:
        return {belief.id: belief for belief in self.beliefs}

    @cached_property
    def by_category(self) -> Mapping[str, list[Belief]]:
        groups: dict[str, list[Belief]] = {}
        for belief in self.beliefs:
            groups.setdefault(belief.category, []).append(belief)
        return groups

    @cached_property
    def by_name(self) -> Mapping[str, list[Belief]]:
        """By what the user calls them."""
        return self._by_value(NAMED)

    @cached_property
    def contents(self) -> Mapping[str, list[Belief]]:
        """What is directly on or in each holder."""
        return self._by_value(IN)

    def _by_value(self, predicate: str) -> dict[str, list[Belief]]:
        groups: dict[str, list[Belief]] = {}
        for belief in self.beliefs:
            for fact in belief.facts:
                if fact.predicate == predicate:
                    groups.setdefault(fact.value, []).append(belief)
        return groups

    @cached_property
    def held(self) -> Belief | None:
        if not self.moment.body.holding:
            return None
        return next((belief for belief in self.beliefs if belief.has(HOLDING)), None)

    def holders(self, belief: Belief) -> Iterator[Belief]:
        """What `belief` is on or in, then what that is on or in, and so on."""
        passed = {belief.id}
        while (holder := self.by_id.get(belief.holder)) and holder.id not in passed:
            passed.add(holder.id)
            yield holder
            belief = holder

    def in_view(self, belief: Belief) -> bool:
        return belief.sighting is not None and belief.sighting.stamp == self.moment.stamp

    def distance(self, belief: Belief) -> float:
        """Metres from the body. Without positions, a rough figure that keeps the same order."""
        body = self.moment.body
        if belief.has(HOLDING):
            return 0.0
        if body.pose and belief.box:
            return belief.box.floor_gap(body.pose.position)
        return 1.0 if self.in_view(belief) else 3.0 if belief.room == body.room else 10.0


@dataclass(frozen=True)
class Statement:
    subject: str
    """A belief's id."""
    trait: Trait


FORGET_ALL = Statement("", Trait(GONE))
"""Makes the map start again, with only what is in the hand."""


@dataclass(frozen=True)
class Tell:
    """Statements for the map. They never override what was seen at or after `stamp`."""

    id: str
    source: Source
    stamp: int
    """Zero stands for now."""
    statements: tuple[Statement, ...]
    unseen: tuple[str, ...] = ()
    """Categories of objects to believe in unseen. In the statements each stands for its object."""


@dataclass(frozen=True)
class Told:
    id: str
    revision: int
    """The first that includes the statements."""
    ids: tuple[str, ...] = ()
    """Of the unseen objects."""
    error: str = ""
    """Why the statements were refused, all of them."""
