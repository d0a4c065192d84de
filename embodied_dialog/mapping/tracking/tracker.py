"""The multi-object tracker: matches detections to tracks, and starts, joins and splits tracks."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial, reduce

import numpy as np

from embodied_dialog.core.domain import MOBILE, PORTABLE
from embodied_dialog.core.geometry import Box
from embodied_dialog.core.masks import Mask
from embodied_dialog.core.observations import Detection, Detections, Moment, Scan
from embodied_dialog.mapping.rooms import Rooms
from embodied_dialog.mapping.store import TrackStore
from embodied_dialog.mapping.tracking.box_estimation import (
    SAME_OBJECT,
    nesting,
    overlap,
    share_inside,
)
from embodied_dialog.mapping.tracking.data_association import (
    TOUCHING,
    associate,
    clashes_in_colour,
    coincidence,
    match_score,
)
from embodied_dialog.mapping.tracking.track_update import TrackUpdater
from embodied_dialog.mapping.tracking.tracks import AT_HOLDER, Track

_NEIGHBOURS = 1.0
"""Metres within which it is worth remembering that two objects are two."""
_MOST_APART = 5.0
_TWICE = 0.75
"""The overlap at which two detections in one view are one object under two names."""


class Tracker:
    """Assigns each detection of one observation to a track, old or new."""

    def __init__(self, store: TrackStore, rooms: Rooms, moment: Moment, held: Track | None) -> None:
        self._store, self._rooms, self._moment, self._held = store, rooms, moment, held
        self._hierarchy, self._domain = store.hierarchy, store.domain
        self._updater = TrackUpdater(store, rooms, moment)
        self.tracks: dict[int, Track] = {}
        """By the index of the detection."""
        self.covered: set[Track] = set()
        """Those that were in one mask with a neighbour."""

    def follow(self, detections: Detections) -> None:
        items, scans = detections.items, dict(enumerate(detections.scans))
        self._updater.unchecked = detections.unchecked
        for view in sorted({item.sighting.view for item in items}):
            indices = [index for index, item in enumerate(items) if item.sighting.view == view]
            self._follow(items, indices, scans.get(view))
        for index, track in self.tracks.items():
            item = items[index]
            under = None if item.support is None else items[item.support]
            self._updater.place(track, self._support(item), item, under)
        people = {track: items[i] for i, track in self.tracks.items() if self._moves(track)}
        if people:
            self._store.people.see(people, list(filter(self._moves, self._store)))

    def _moves(self, thing: Track | Detection) -> bool:
        return self._domain.is_a(thing.category, MOBILE)

    def _movers(self, items: Sequence[Detection], view: Sequence[int]) -> dict[int, Track]:
        store, people = self._store, self._store.people
        movers = [index for index in view if self._moves(items[index])]
        known = [*filter(self._moves, store), *people.absent.values()] if movers else []
        pairs = associate(items, dict.fromkeys(movers, known), people.match_score)
        for track in pairs.values():
            if people.absent.pop(track.id, None):
                store.lost.pop(track.category, None)
                store.add(track)
            store.get(track.id)  # It publishes changes only to what it has handed out for writing.
            track.displace(None)
        return pairs

    def _support(self, detection: Detection) -> Track | None:
        return None if detection.support is None else self.tracks.get(detection.support)

    def _follow(self, items: Sequence[Detection], view: Sequence[int], scan: Scan | None) -> None:
        """`view` has the indices of one view's detections."""
        seen: dict[Track, Detection] = {}
        left: list[int] = []
        movers = self._movers(items, view)
        self._accept(items, movers, seen)
        view = [index for index in view if index not in movers]
        # Fixtures go first, as they may have moved what they hold.
        for portable in (False, True):
            group = [i for i in view if self._domain.is_a(items[i].category, PORTABLE) == portable]
            left += self._recognise(items, group, seen)
        self._accept(items, associate(items, self._near(items, left, seen), coincidence), seen)
        for index in sorted(set(left) - self.tracks.keys(), key=self._by_priority(items)):
            self._adopt(items, index, seen)
        if scan:
            self._updater.trim(seen, scan)
        self._compare(seen)

    def _by_priority(self, items: Sequence[Detection]) -> Callable[[int], tuple[bool, float, int]]:
        return lambda i: (self._domain.is_a(items[i].category, PORTABLE), -items[i].score, i)

    def _near(
        self, items: Sequence[Detection], indices: Sequence[int], seen: dict[Track, Detection]
    ) -> dict[int, list[Track]]:
        boxes = {index: box for index in indices if (box := items[index].box)}
        return {
            index: [track for track in tracks if track not in seen and track is not self._held]
            for index, tracks in zip(
                boxes, self._store.touching(list(boxes.values()), TOUCHING), strict=True
            )
        }

    def _recognise(
        self, items: Sequence[Detection], group: list[int], seen: dict[Track, Detection]
    ) -> list[int]:
        """Matches detections to nearby tracks of a similar category. Returns the unmatched."""
        pairs = {
            index: track
            for index in group
            if (handle := items[index].sighting.handle)
            and (track := self._store.with_handle(handle))
            and track is not self._held
        }
        near = self._near(items, [index for index in group if index not in pairs], seen)
        pairs |= associate(items, near, partial(match_score, self._hierarchy))
        for index, track in pairs.items():
            detection, others = items[index], near.get(index, [])
            inside = [i for i in near if i != index and track in near[i]]
            if pieces := self._pieces(track, detection, {i: items[i] for i in inside}, pairs):
                detection = reduce(_joined, (items[i] for i in pieces), detection)
                self.tracks |= dict.fromkeys(pieces, track)
            wholeness = (track.extent.wholes, track.extent.splits) if track.extent else (1.0, 0.0)
            unseen = [other for other in others if other not in pairs.values()]
            self._updater.update(
                track, detection, whole_object=not self._covers(track, detection, unseen)
            )
            if pieces and track.extent:  # Putting it together is not seeing it whole.
                track.extent.wholes, track.extent.splits = wholeness
            self.tracks[index], seen[track] = track, detection
        return [index for index in group if index not in self.tracks]

    def _pieces(
        self, track: Track, first: Detection, others: dict[int, Detection], pairs: dict[int, Track]
    ) -> list[int]:
        """The other detections in the track's box, if it has more often been seen as one object."""
        if not (track.extent and first.box):
            return []
        boxes = {
            index: other.box
            for index, other in others.items()
            if other.box
            and index not in self.tracks.keys() - pairs.keys()
            and self._hierarchy.agree(other.category, track.category)
            and share_inside(other.box, track.extent.box) > SAME_OBJECT
        }
        if not boxes:
            return []
        track.extent.splits += max(_separateness(first.box, box) for box in boxes.values())
        if track.extent.splits < track.extent.wholes:
            return [index for index in boxes if index not in pairs]
        track.extent = None  # It had grown over a neighbour.
        return []

    def _covers(self, track: Track, detection: Detection, unseen: list[Track]) -> bool:
        """Whether the detection takes in a neighbour that is still thought to be separate."""
        covers = False
        for other in unseen:
            if (
                detection.box
                and other.box
                and other.id in track.apart
                and share_inside(other.box, detection.box) > SAME_OBJECT
            ):
                track.apart[other.id] = other.apart[track.id] = track.apart[other.id] - 1
                if track.apart[other.id] < 0:
                    del track.apart[other.id], other.apart[track.id]
                else:
                    self.covered.add(other)
                    covers = True
        return covers

    def _accept(
        self, items: Sequence[Detection], pairs: dict[int, Track], seen: dict[Track, Detection]
    ) -> None:
        for index, track in pairs.items():
            self._updater.update(track, items[index])
            self.tracks[index], seen[track] = track, items[index]

    def _adopt(self, items: Sequence[Detection], index: int, seen: dict[Track, Detection]) -> None:
        detection = items[index]
        for track, other in seen.items():
            doubtful = min(detection.score, other.score) < 1
            if (
                doubtful
                and detection.box
                and other.box
                and overlap(detection.box, other.box) > _TWICE
            ):
                self._updater.vote(track, detection)
                return
        known = self._only_content(detection) or self._expected(detection, seen)
        if known in seen:  # This is another piece of it, as of something broken.
            return
        if known is None:
            self._store.lost.pop(detection.category, None)
            known = self._store.create(detection.category, self._moment.stamp)
        self._accept(items, {index: known}, seen)

    def _only_content(self, detection: Detection) -> Track | None:
        """The track known to be inside a one-item machine, for a detection inside that machine."""
        holder = self._support(detection)
        entry = holder and self._domain.categories.get(holder.category)
        if not (holder and entry and entry.capacity == 1 and holder.box and detection.box):
            return None
        inside = share_inside(detection.box, holder.box) > SAME_OBJECT
        contents = self._store.contents(holder) if inside else ()
        alike = (t for t in contents if self._hierarchy.agree(t.category, detection.category))
        return next(alike, None)

    def _expected(self, detection: Detection, seen: dict[Track, Detection]) -> Track | None:
        """The track that the user said is here. Without depth, any similar one in the room."""
        box, room = detection.box, self._rooms.locate(detection.box, self._moment.body)
        support = self._support(detection)

        def fits(track: Track) -> bool:
            if track in seen or track is self._held:
                return False
            if not self._hierarchy.agree(track.category, detection.category):
                return False
            holder = next(self._store.holders(track), None)
            if not (track.rumoured and holder and holder.sighting):
                return track.room in ("", room) and not (holder and holder.rumoured)
            return holder is support or bool(box and holder.box and box.gap(holder.box) < AT_HOLDER)

        known = self._store.rumours() if box or detection.sighting.handle else self._store
        fitting = list(filter(fits, known))
        # "The red mug is in the kitchen" is not about the first mug there, if that one is blue.
        fitting = [t for t in fitting if t.holder or not clashes_in_colour(detection, t)]
        best = min(fitting, key=partial(clashes_in_colour, detection), default=None)
        return best and self._store.get(best.id)

    def _compare(self, seen: dict[Track, Detection]) -> None:
        """Marks neighbours seen together as separate, and merges tracks whose boxes now nest."""
        boxes = {track: track.box for track in seen if track.box}
        around = self._store.touching(list(boxes.values()), _NEIGHBOURS)
        for (track, box), others in zip(boxes.items(), around, strict=True):
            # A simulator's own masks never take in a neighbour.
            related = self._domain.relatives(track.category) if seen[track].score < 1 else ()
            for other in others:
                alike = self._hierarchy.alike(track.category, other.category)
                if other is track or not (alike or (other in seen and other.category in related)):
                    continue
                if not (other.box and track in self._store and other in self._store):
                    continue
                if other in seen:
                    weight = track.apart.get(other.id, 0.0) + _separateness(box, other.box)
                    track.apart[other.id] = min(weight, _MOST_APART)
                elif other.id not in track.apart and nesting(box, other.box) > SAME_OBJECT:
                    older, newer = sorted((track, other), key=lambda t: t.first_seen)
                    self._store.merge(older, newer, self._moment.stamp)
                    self.tracks = {i: older if t is newer else t for i, t in self.tracks.items()}


def _separateness(one: Box, other: Box) -> float:
    """How strongly a view shows two separate objects. Boxes that touch count for less."""
    return 0.6 if one.gap(other) < TOUCHING / 2 else 1.0


def _joined(one: Detection, other: Detection) -> Detection:
    mask, more = one.sighting.mask, other.sighting.mask
    if mask and more:
        mask = Mask.from_indices(
            mask.height, mask.width, np.union1d(mask.indices(), more.indices())
        )
    box = one.box.union(other.box) if one.box and other.box else one.box
    return replace(one, box=box, sighting=replace(one.sighting, mask=mask))
