"""Updates a track from its matched detection: category, box, states and receptacle."""

import math

from embodied_dialog.core.beliefs import ROOM, Source
from embodied_dialog.core.domain import GLAZED, OPENABLE, PORTABLE, RECEPTACLE
from embodied_dialog.core.geometry import Box
from embodied_dialog.core.observations import Detection, Moment, Scan
from embodied_dialog.core.traits import IN, ON, OPEN, SEARCHED, UNSURE, Trait
from embodied_dialog.mapping.rooms import Rooms
from embodied_dialog.mapping.store import TrackStore
from embodied_dialog.mapping.tracking.box_estimation import SAME_OBJECT, Extent, share_inside
from embodied_dialog.mapping.tracking.category_votes import Votes
from embodied_dialog.mapping.tracking.facts import CLEAR, UPSET
from embodied_dialog.mapping.tracking.tracks import Track, area_of, clarity_of
from embodied_dialog.mapping.tracking.visibility import sides_in_view

_CLOSE_LOOK = 1.8
_FULL_VOTE = 400
"""Pixels."""
_SHORT = 0.15
"""Metres by which a view must fall short of a side of a box to speak against it."""
_WITHIN = 0.9
"""The share of a thing's box that must lie in its holder's."""


class TrackUpdater:
    """Applies the detections of one observation to their tracks."""

    def __init__(self, store: TrackStore, rooms: Rooms, moment: Moment) -> None:
        self._store, self._rooms, self._moment = store, rooms, moment
        self._hierarchy, self._domain = store.hierarchy, store.domain
        self.unchecked: tuple[str, ...] = ()
        """The categories that the observation was not searched for."""

    def _distance(self, box: Box | None) -> float:
        pose = self._moment.body.pose
        return box.floor_gap(pose.position) if box and pose else 0.0

    def vote(self, track: Track, detection: Detection) -> None:
        weight = detection.score * math.sqrt(min(area_of(detection) / _FULL_VOTE, 1.0))
        if not track.looks:  # What the user called it is narrower, or as good as a far view.
            track.votes.cast(self._hierarchy, track.category, weight, math.inf)
        # Photos outweigh whatever a general detector calls a thing, until they fail from as near.
        if self._domain.needs_photos(detection.category):
            track.votes, track.mismatch = Votes(), None
            # One clear match, or the user's word, stands against later glimpses.
            was_sure = track.category == detection.category and UNSURE not in track.facts.held
            unsure = Trait(UNSURE, holds=Trait(UNSURE) in detection.traits and not was_sure)
            track.facts.record(unsure, Source.SEEN, self._moment.stamp)
        elif self._domain.needs_photos(track.category):
            nearest = track.votes.nearest.get(track.category, math.inf)
            farther = self._distance(detection.box) > nearest + _SHORT
            if (farther or track.category in self.unchecked) and UNSURE not in track.facts.held:
                return
            track.facts.clear(UNSURE)
            track.votes = Votes()
        track.votes.cast(self._hierarchy, detection.category, weight, self._distance(detection.box))
        self._store.recount(track, self._moment.stamp)

    def update(self, track: Track, detection: Detection, whole_object: bool = True) -> None:
        """Applies a detection. Its box updates a known one only if it is of the `whole_object`."""
        body, facts = self._moment.body, track.facts
        track.mismatch = (
            None if self._hierarchy.agree(track.category, detection.category) else detection
        )
        self.vote(track, detection)
        if whole_object or not track.extent:
            self._shape(track, detection)
        handle = detection.sighting.handle
        track.sight(detection, handle if handle and self._rooms.is_place(handle) else body.place)
        stood = OPEN in facts.held, ON in facts.held
        if self._hierarchy.agree(track.category, detection.category):
            entry = self._domain.categories.get(track.category)
            fixed = entry and entry.colour and detection.category != track.category
            track.read(detection, with_colour=not fixed)
        if stood != (OPEN in facts.held, ON in facts.held):
            self._store.unsettle_contents(track)
        distance = self._distance(track.box)
        if distance <= track.closest:
            track.room, track.closest = self._rooms.locate(track.box, body), distance
        # From the side, even an open cabinet hides what it holds.
        tags = self._domain.tags(track.category)
        exposed = RECEPTACLE in tags and OPENABLE not in tags
        if exposed and (track.box or body.place) and distance < _CLOSE_LOOK:
            facts.record(Trait(SEARCHED), Source.SEEN, self._moment.stamp)

    def _shape(self, track: Track, detection: Detection) -> None:
        box, weight = detection.box, max(detection.score * area_of(detection), 1.0)
        if track.whereabouts or track.rumoured:
            track.extent = None
        if box and not track.extent:
            track.extent = Extent(box, weight)
        elif box and track.extent and self._domain.is_a(track.category, PORTABLE):
            track.extent.blend(box, weight)
        elif box and track.extent:
            track.extent.extend(box)
        track.whereabouts, track.rumoured = None, not (track.extent or detection.sighting.handle)

    def trim(self, seen: dict[Track, Detection], scan: Scan) -> None:
        """Shrinks the boxes that a wrong mask, or a door that is now shut, once enlarged."""
        doubtful = []
        for track, detection in seen.items():
            if (extent := track.extent) and (box := detection.box):
                track.farthest = max(track.farthest, math.dist(box.centre, scan.pose.position))
                ends = zip(extent.box.low + extent.box.high, box.low + box.high, strict=True)
                short = (side for side, (old, new) in enumerate(ends) if abs(old - new) > _SHORT)
                if not self._domain.is_a(track.category, PORTABLE):
                    doubtful += [(extent, side, box) for side in short]
        if doubtful:
            plain = sides_in_view(scan, [(extent.box, side) for extent, side, _ in doubtful])
            for (extent, side, box), in_view in zip(doubtful, plain, strict=True):
                if in_view and share_inside(box, extent.box) > SAME_OBJECT:
                    extent.retreat(side, box)

    def place(
        self, track: Track, holder: Track | None, detection: Detection, under: Detection | None
    ) -> None:
        """Notes what it was seen on or in, and holds that against what the user said.

        `under` is the holder as the same view showed it.
        """
        misnamed = under and not self._hierarchy.alike(detection.category, track.category)
        if misnamed and not self._domain.is_a(track.category, PORTABLE):
            return  # A machine's button, taken for something that lies in it.
        facts, stamp, clarity = track.facts, self._moment.stamp, clarity_of(detection)
        # What shows while a cabinet is closed stands on top of it, or on its neighbour.
        closed = holder and not _may_be_within(detection, under) and self._store.is_closed(holder)
        if holder is track or (
            holder and closed and not self._domain.is_a(holder.category, GLAZED)
        ):
            holder = None
        known, claim = facts.first(IN), facts.claims.get(IN)
        if claim and (said := self._store.get(claim.said.value)):
            if claim.insisted or not (holder or track.box):
                return
            chain = [holder, *self._store.holders(holder)] if holder else []
            if said in chain or (track.is_at(said) and not (holder and clarity >= CLEAR)):
                facts.check(claim, None, stamp)
                holder = holder if said in chain else said
            else:
                instead = Trait(IN, holder.id) if holder else Trait(IN, said.id, holds=False)
                facts.check(claim, instead, stamp)
            facts.record(Trait(IN, holds=False), Source.SEEN, stamp, clarity)
            known = None
        if holder:
            track.room = holder.room
            # What the robot put somewhere is there, whatever a glance makes of its surroundings.
            if not known or (
                known.source is not Source.EFFECT and clarity >= UPSET * known.confidence
            ):
                facts.record(Trait(IN, holder.id), Source.SEEN, stamp, clarity)
        if claim := facts.claims.get(ROOM):
            other = track.room != claim.said.value
            facts.check(claim, Trait(ROOM, track.room) if other else None, stamp)
            track.room = claim.said.value if claim.insisted else track.room


def _may_be_within(item: Detection, holder: Detection | None) -> bool:
    """Whether it shows inside something of which the view does not tell if it is open."""
    if not (holder and holder.box and item.box) or OPEN in holder.judged:
        return False
    return share_inside(item.box, holder.box) > _WITHIN
