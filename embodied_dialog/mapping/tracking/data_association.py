"""Data association: matches one view's detections to the map's tracks, one to one."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np
from scipy.optimize import linear_sum_assignment

from embodied_dialog.core.observations import Detection
from embodied_dialog.core.traits import COLOUR
from embodied_dialog.mapping.tracking.box_estimation import nesting, overlap
from embodied_dialog.mapping.tracking.category_votes import CategoryHierarchy
from embodied_dialog.mapping.tracking.tracks import Track

TOUCHING = 0.08
"""Metres between two partial views of one object."""
_SAME_PLACE = 0.5
"""How much two boxes must share for that to outweigh their having different names."""
_LEAST = 0.05
"""What any pair in place gains. Leaving a detection unpaired must cost little, or one good pair
would be given up for two poor ones between neighbours that touch."""


def clashes_in_colour(detection: Detection, track: Track) -> bool:
    colours = {trait.value for trait in detection.traits if trait.predicate == COLOUR}
    known = track.facts.value(COLOUR)
    return bool(colours and known and known not in colours)


def match_score(hierarchy: CategoryHierarchy, detection: Detection, track: Track) -> float:
    """How well a detection of the same or a similar category fits a track. Zero for no match."""
    box, same = detection.box, detection.category == track.category
    if box is None or not (same or hierarchy.alike(detection.category, track.category)):
        return 0.0
    if track.box and same and track.box.gap(box) < TOUCHING:
        return _LEAST + overlap(box, track.box)
    if track.box and not same and nesting(box, track.box) > _SAME_PLACE:
        return 0.9 * (_LEAST + overlap(box, track.box))
    if track.whereabouts and hierarchy.narrows(track.category, detection.category):
        distance = box.floor_gap(track.whereabouts.centre)
        if distance < track.whereabouts.radius:
            return _LEAST / (2 + distance + 2 * clashes_in_colour(detection, track) + (not same))
    return 0.0


def coincidence(detection: Detection, track: Track) -> float:
    """The overlap of the boxes, whatever their categories, if it is enough for one object."""
    shared = overlap(detection.box, track.box) if detection.box and track.box else 0.0
    return shared if shared > _SAME_PLACE else 0.0


def associate(
    items: Sequence[Detection],
    candidates: Mapping[int, Sequence[Track]],
    gain: Callable[[Detection, Track], float],
) -> dict[int, Track]:
    """Pairs the indices of `items` with their `candidates`, one to one."""
    pairs = {
        (index, track): value
        for index, tracks in candidates.items()
        for track in tracks
        if (value := gain(items[index], track)) > 0
    }
    indices = list(dict.fromkeys(index for index, _ in pairs))
    known = list(dict.fromkeys(track for _, track in pairs))
    if len(pairs) == len(indices) == len(known):
        return dict(pairs.keys())
    gains = np.array([[pairs.get((index, track), 0.0) for track in known] for index in indices])
    best = zip(*linear_sum_assignment(gains, maximize=True), strict=True)
    return {indices[row]: known[column] for row, column in best if gains[row, column] > 0}
