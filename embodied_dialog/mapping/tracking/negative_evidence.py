"""Negative evidence: forgets an object that is repeatedly not seen where it should be."""

import math
from collections.abc import Collection

from embodied_dialog.core.geometry import Box, Pose
from embodied_dialog.core.observations import Detections, Scan
from embodied_dialog.core.traits import IN
from embodied_dialog.mapping.store import TrackStore
from embodied_dialog.mapping.tracking.tracks import Track
from embodied_dialog.mapping.tracking.visibility import Visibility, visibility_of

_RANGE = 8.0
"""Metres."""
_PLAIN, _SMALL = 120, 25
"""Pixels from which a detector rarely misses a thing, and from which depth shows its absence."""
_EMPTY, _OVERLOOKED, _FAINT = 1.0, 0.65, 0.25
"""The doubt from seeing its place empty, from missing it in plain view, and from afar."""
_REPEATED = 0.3
"""What is left of the last two from the same spot, where a detector would fail in the same way."""
_SAME_SPOT = 0.3
_SEARCH = 2.5
"""Metres within which a look at a receptacle shows what it holds."""


def notice_absences(store: TrackStore, seen: Detections, excused: Collection[Track]) -> None:
    """Adds doubt to each track that was in view and not detected, and removes it at the limit.

    `excused` are those that may have been seen as part of something else.
    """
    doubts: dict[Track, tuple[float, Pose]] = {}
    stamp = seen.moment.stamp

    def checked(track: Track) -> bool:
        return not any(store.domain.is_a(track.category, kind) for kind in seen.unchecked)

    for scan in seen.scans:
        eye = scan.pose.position
        (around,) = store.touching([Box(eye, eye)], _RANGE)
        due = {
            track: track.box
            for track in around
            if track.box
            and not (track.seen_at(stamp) or track.whereabouts or track.rumoured)
            and track not in excused
            and not _is_shut_in(store, track)
        }
        if due:
            for track, visibility in zip(due, visibility_of(scan, list(due.values())), strict=True):
                doubt = _doubt(track, visibility, scan.pose, checked(track))
                if doubt > doubts.get(track, (0.0,))[0]:
                    doubts[track] = doubt, scan.pose
        for track in filter(checked, store.rumours()):
            if _was_looked_for(store, track, scan, stamp):
                doubts[track] = _discounted(_EMPTY, track, scan.pose), scan.pose
    for track, (doubt, pose) in doubts.items():
        track.doubt, track.missed_from = track.doubt + doubt, pose
        if track.doubt >= track.doubt_limit:
            if not track.unsure:
                store.lost[track.category] = store.belief(track)
            store.give_up(track, stamp)


def _doubt(track: Track, visibility: Visibility, pose: Pose, checked: bool) -> float:
    """The doubt from one miss. Depth shows an empty place even if the detector did not look."""
    if not visibility.clear:
        return 0.0
    if visibility.empty and visibility.pixels >= _SMALL:
        return _EMPTY
    if not checked:
        return 0.0
    if visibility.pixels >= _PLAIN and visibility.distance < 1.5 * track.farthest:
        return _discounted(_OVERLOOKED, track, pose)
    fair = visibility.distance <= track.farthest and (track.unsure or visibility.pixels >= _SMALL)
    return _discounted(_FAINT, track, pose) if fair else 0.0


def _discounted(doubt: float, track: Track, pose: Pose) -> float:
    last = track.missed_from
    repeated = last and math.dist(last.position, pose.position) < _SAME_SPOT
    return doubt * _REPEATED if repeated else doubt


def _is_shut_in(store: TrackStore, track: Track) -> bool:
    return any(map(store.is_closed, store.holders(track)))


def _was_looked_for(store: TrackStore, track: Track, scan: Scan, stamp: int) -> bool:
    """Whether the view shows all of the receptacle that the user said it was in, from close by."""
    holder, claim = next(store.holders(track), None), track.facts.claims.get(IN)
    if not (holder and holder.box and holder.seen_at(stamp) and claim and not claim.insisted):
        return False
    if track.category not in store.domain.categories or _is_shut_in(store, track):
        return False
    (visibility,) = visibility_of(scan, [holder.box])
    return visibility.framed and visibility.distance < _SEARCH
