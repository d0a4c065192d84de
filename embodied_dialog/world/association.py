"""Decides which detections of one view are objects that the map already knows."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.optimize import linear_sum_assignment

from embodied_dialog.core.geometry import Box, Point
from embodied_dialog.core.observations import Detection
from embodied_dialog.core.traits import COLOUR

_TOUCHING = 0.08
"""Metres between two partial views of one object."""
_PADDING = 0.04
"""Gives volume to the box of a flat face."""
_NO_MATCH = 1e3


@dataclass(frozen=True)
class Whereabouts:
    """Roughly where an object is, when it has been moved and not seen since."""

    centre: Point
    radius: float
    """Along the floor."""


@dataclass(frozen=True)
class Candidate:
    box: Box | None
    whereabouts: Whereabouts | None
    colour: str


def _volume(low: Sequence[float], high: Sequence[float]) -> float:
    return math.prod(max(b - a + 2 * _PADDING, 0.0) for a, b in zip(low, high, strict=True))


def _shared_volume(a: Box, b: Box) -> float:
    return _volume(list(map(max, a.low, b.low)), list(map(min, a.high, b.high)))


def share_inside(part: Box, whole: Box) -> float:
    return _shared_volume(part, whole) / _volume(part.low, part.high)


def _cost(detection: Detection, candidate: Candidate) -> float:
    box = detection.box
    if box is None:
        return _NO_MATCH
    if candidate.box and candidate.box.gap(box) < _TOUCHING:
        shared = _shared_volume(box, candidate.box)
        both = _volume(box.low, box.high) + _volume(candidate.box.low, candidate.box.high)
        return 1.0 - shared / (both - shared)
    if candidate.whereabouts:
        distance = box.floor_gap(candidate.whereabouts.centre)
        if distance < candidate.whereabouts.radius:
            colours = {trait.value for trait in detection.traits if trait.predicate == COLOUR}
            return 2.0 + distance + 2 * bool(colours and candidate.colour not in colours)
    return _NO_MATCH


def associate(detections: Sequence[Detection], candidates: Sequence[Candidate]) -> dict[int, int]:
    """Pairs indices one to one. All are of one category."""
    if not candidates:
        return {}
    costs = np.array([[_cost(seen, known) for known in candidates] for seen in detections])
    # Leaving a detection unpaired must cost little, or one good pair would be given up for two
    # poor ones between neighbours that touch.
    gains = np.where(
        costs < _NO_MATCH, np.where(costs <= 1, 1.05 - costs, 0.05 / np.maximum(costs, 1)), 0.0
    )
    pairs = zip(*linear_sum_assignment(gains, maximize=True), strict=True)
    return {int(row): int(column) for row, column in pairs if gains[row, column] > 0}
