"""One object as the map follows it: the evidence behind a belief."""

import math
from dataclasses import dataclass, field

from embodied_dialog.core.beliefs import Belief, Fact, Source
from embodied_dialog.core.bodies import Sighting
from embodied_dialog.core.geometry import Box
from embodied_dialog.core.observations import Detection
from embodied_dialog.core.traits import COLOUR, IN, SINGLE_VALUED, Trait
from embodied_dialog.world.association import Candidate, Whereabouts

_SURE_AREA = 60
"""Pixels from which a colour, or what carries an object, is beyond doubt."""


@dataclass
class Track:
    id: str
    category: str
    first_seen: int
    room: str = ""
    box: Box | None = None
    whereabouts: Whereabouts | None = None
    sighting: Sighting | None = None
    judged: tuple[str, ...] = ()
    """The predicates that the latest sighting settled."""
    seen_from: str = ""
    best_area: int = 0
    """In pixels, from `seen_from`."""
    closest: float = math.inf
    """The distance from which its room was judged."""
    handle: str = ""
    apart: set[str] = field(default_factory=set)
    """The objects seen beside it in one view, which it therefore is not."""
    facts: dict[tuple[str, str], Fact] = field(default_factory=dict)

    def belief(self) -> Belief:
        facts = tuple(self.facts.values())
        return Belief(
            self.id,
            self.category,
            self.room,
            self.box,
            facts,
            self.sighting,
            self.seen_from,
            self.first_seen,
        )

    def candidate(self) -> Candidate:
        return Candidate(self.box, self.whereabouts, self.value(COLOUR))

    def fact(self, predicate: str) -> Fact | None:
        return next((fact for fact in self.facts.values() if fact.predicate == predicate), None)

    def value(self, predicate: str) -> str:
        fact = self.fact(predicate)
        return fact.value if fact else ""

    def record(self, trait: Trait, source: Source, stamp: int, confidence: float = 1.0) -> None:
        key = trait.predicate, trait.value
        if trait.predicate in SINGLE_VALUED if trait.holds else not trait.value:
            self.clear(trait.predicate)
        if trait.holds:
            self.facts[key] = Fact(*key, source, stamp, confidence)
        else:
            self.facts.pop(key, None)

    def clear(self, *predicates: str) -> None:
        self.facts = {key: fact for key, fact in self.facts.items() if key[0] not in predicates}

    def see(self, detection: Detection, place: str) -> None:
        seen = detection.sighting
        area = seen.mask.area if seen.mask else _SURE_AREA
        last = self.sighting
        if last is None or last.stamp != seen.stamp or (last.mask and last.mask.area < area):
            self.sighting = seen
        if place and area > self.best_area:
            self.seen_from, self.best_area = place, area
        if self.box and detection.box and not self.whereabouts:
            self.box = self.box.union(detection.box)
        else:
            self.box = detection.box
        self.whereabouts = None
        self.handle = seen.handle
        clarity = self.clarity(detection)
        doubtful = () if self._yields_to(COLOUR, clarity) else (COLOUR,)
        self.judged = tuple(name for name in detection.judged if name not in doubtful)
        self.clear(*self.judged)
        for trait in detection.traits:
            if trait.predicate not in doubtful:
                confidence = clarity if trait.predicate == COLOUR else detection.score
                self.record(trait, Source.SEEN, seen.stamp, confidence)

    def see_on(self, holder: str, detection: Detection) -> None:
        """What the robot put somewhere is there, whatever a glance makes of its surroundings."""
        known = self.fact(IN)
        clarity = self.clarity(detection)
        if (known is None or known.source is not Source.EFFECT) and self._yields_to(IN, clarity):
            self.record(Trait(IN, holder), Source.SEEN, detection.sighting.stamp, clarity)

    def displace(self, whereabouts: Whereabouts | None) -> None:
        """It has moved, so where it was seen from says nothing any more."""
        self.box, self.whereabouts = None, whereabouts
        self.seen_from, self.best_area, self.closest = "", 0, math.inf

    @staticmethod
    def clarity(detection: Detection) -> float:
        mask = detection.sighting.mask
        return detection.score * (min(mask.area / _SURE_AREA, 1.0) if mask else 1.0)

    def _yields_to(self, predicate: str, clarity: float) -> bool:
        known = self.fact(predicate)
        return known is None or clarity >= 0.8 * known.confidence
