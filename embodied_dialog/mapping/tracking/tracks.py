"""A track: the evidence that has been gathered about one object, and the belief it gives."""

import math
from dataclasses import dataclass, field

from embodied_dialog.core.beliefs import ONE_LOOK, Belief, Source
from embodied_dialog.core.bodies import SightingRef
from embodied_dialog.core.geometry import Box, Point, Pose
from embodied_dialog.core.observations import Detection
from embodied_dialog.core.traits import COLOUR, IN, UNSURE
from embodied_dialog.mapping.tracking.box_estimation import Extent
from embodied_dialog.mapping.tracking.category_votes import Votes
from embodied_dialog.mapping.tracking.facts import CLEAR, CONFIDENCE, Facts

AT_HOLDER = 0.4
"""Metres from a receptacle's box within which a thing may be on or in it."""
_SURE_AREA = 60
"""Pixels from which a state, a colour, or what carries an object is as clear as it gets."""
_SURE_SCORE = 0.8
_LATELY = 60 * 10**9
"""A detector overlooks states. Missing one that it saw so lately only puts it in doubt."""
_DOUBTS = {"confirmed": 2.0, "sure": 1.0, "unsure": 0.6}
"""The doubt at which it is forgotten. Seeing its place empty adds one."""


def area_of(detection: Detection) -> int:
    return detection.sighting.mask.area if detection.sighting.mask else _SURE_AREA


def clarity_of(detection: Detection) -> float:
    return detection.score * min(area_of(detection) / _SURE_AREA, 1.0)


@dataclass(frozen=True)
class ToldLocation:
    """Roughly where an object is, when it has been moved and not seen since."""

    centre: Point
    radius: float
    """Along the floor."""


@dataclass(eq=False)
class Track:
    id: str
    category: str
    first_seen: int
    room: str = ""
    extent: Extent | None = None
    whereabouts: ToldLocation | None = None
    rumoured: bool = False
    """Only its holder or its room says where it is. Its box is where it used to be."""
    facts: Facts = field(default_factory=Facts)
    votes: Votes = field(default_factory=Votes)
    agreement: float = 1.0
    """The share of the votes that its category has."""

    sighting: SightingRef | None = None
    settled: tuple[str, ...] = ()
    """The predicates that the latest observation showed clearly."""
    mismatch: Detection | None = None
    """The latest detection, if it was of another kind: a mistake, or a transformation."""
    handle: str = ""
    seen_from: str = ""
    best_area: int = 0
    """In pixels, from `seen_from`."""
    closest: float = math.inf
    """The distance from which its room was judged."""
    farthest: float = 0.0
    """The distance from which it has been detected."""
    apart: dict[str, float] = field(default_factory=dict)
    """For each neighbour, the weight of the views that showed the two as separate objects."""

    looks: int = 0
    """The observations that showed it."""
    trust: float = 0.0
    doubt: float = 0.0
    """From the misses since it was last seen."""
    missed_from: Pose | None = None

    @property
    def box(self) -> Box | None:
        return self.extent.box if self.extent else None

    @property
    def holder(self) -> str:
        return self.facts.value(IN)

    @property
    def unsure(self) -> bool:
        """Whether it rests on a single detection with a low score."""
        return self.looks == 1 and self.trust < ONE_LOOK * _SURE_SCORE

    @property
    def doubt_limit(self) -> float:
        return _DOUBTS["unsure" if self.unsure else "sure" if self.looks == 1 else "confirmed"]

    def seen_at(self, stamp: int) -> bool:
        return self.sighting is not None and self.sighting.stamp >= stamp

    def is_at(self, holder: "Track") -> bool:
        return bool(self.box and holder.box and self.box.gap(holder.box) < AT_HOLDER)

    def belief(self, visible: tuple[str, ...]) -> Belief:
        """`visible` are the predicates that can show on its category."""
        trust = self.trust if self.looks else CONFIDENCE[Source.TOLD]
        return Belief(
            self.id,
            self.category,
            self.room,
            None if self.rumoured else self.box,
            self.facts.all(),
            self.sighting,
            self.seen_from,
            self.first_seen,
            Source.SEEN if self.looks else Source.TOLD,
            self.looks > 1,
            trust * self.agreement * max(1 - self.doubt / self.doubt_limit, 0.0),
            tuple(name for name in visible if name not in self.facts.certainty),
        )

    def sight(self, detection: Detection, place: str) -> None:
        """Counts the sighting, and keeps it if it is the observation's largest."""
        seen, area, last = detection.sighting, area_of(detection), self.sighting
        if last is None or last.stamp != seen.stamp:
            self.looks += 1
            # A detector repeats its mistakes, so no number of poor sightings makes a good one.
            self.trust += max(detection.score - self.trust, 0.0) * ONE_LOOK
            self.sighting, self.settled = seen, ()
        elif seen.mask and (last.mask.area if last.mask else 0) < area:
            self.sighting = seen
        if place and area > self.best_area:
            self.seen_from, self.best_area = place, area
        self.handle, self.doubt, self.missed_from = seen.handle, 0.0, None

    def read(self, detection: Detection, with_colour: bool) -> None:
        """Weighs the states and the colour that it shows."""
        clarity, stamp = clarity_of(detection), detection.sighting.stamp
        shown: dict[str, list[str]] = {name: [] for name in detection.judged}
        for trait in detection.traits:
            shown.setdefault(trait.predicate, []).extend([trait.value] if trait.holds else [])
        shown.pop(UNSURE, None)  # It goes with the votes.
        if not with_colour:
            shown.pop(COLOUR, None)
        for name in [n for n, values in shown.items() if not values and detection.score < 1]:
            if self.facts.put_in_doubt(name, stamp - _LATELY):
                del shown[name]
        agreed = [n for n, values in shown.items() if self.facts.see(n, values, clarity, stamp)]
        if clarity >= CLEAR:
            self.settled = tuple(agreed)

    def displace(self, whereabouts: ToldLocation | None) -> None:
        """Forgets its box and the views of it, because it has moved."""
        self.extent, self.whereabouts, self.rumoured = None, whereabouts, False
        self.forget_views()

    def forget_views(self) -> None:
        self.seen_from, self.best_area, self.closest = "", 0, math.inf
        self.farthest, self.doubt = 0.0, 0.0

    def absorb(self, newer: "Track") -> None:
        """Merges in a newer track that has turned out to be the same object."""
        if self.extent and newer.extent:
            self.extent.extend(newer.extent.box)
        if newer.sighting and not self.seen_at(newer.sighting.stamp):
            self.sighting, self.settled, self.doubt = newer.sighting, newer.settled, newer.doubt
            self.whereabouts, self.rumoured = newer.whereabouts, newer.rumoured
        if newer.best_area > self.best_area:
            self.seen_from, self.best_area = newer.seen_from, newer.best_area
        if newer.closest < self.closest:
            self.room, self.closest = newer.room, newer.closest
        self.looks = max(self.looks, newer.looks, 1 + (self.first_seen != newer.first_seen))
        self.trust, self.farthest = max(self.trust, newer.trust), max(self.farthest, newer.farthest)
        self.facts.absorb(newer.facts)
