"""Generates viewpoints when none are given: coverage of the known floor, and its frontiers."""

from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from embodied_dialog.bodies.robot.floor import Cells, Floor
from embodied_dialog.core.geometry import Point, floor_distance

_SIGHT = 4.0
"""Metres of floor that a look around is trusted to cover."""
_SAMPLES = 0.5
"""Metres between the points that must each be in sight of a place."""
_LEAST_AREA = 1.5
"""Square metres. A nook that is smaller gets no place of its own."""
_ROOMY = 1.2
_LEAST_OPENING = 0.6
"""Metres. A shorter frontier is a shadow of the lidar, or a crack."""
_APART = 1.0


def spread(floor: Floor, reachable: Cells, known: Sequence[Point]) -> Iterator[Point]:
    """More places, until nearly all of the floor is in sight of one."""
    spots = floor.spots(reachable, _SAMPLES)
    roominess = floor.at(floor.clearance, spots, 0).clip(max=_ROOMY)
    unseen = np.ones(len(spots), np.bool_)

    def look_from(x: float, y: float) -> float:
        near = np.flatnonzero(unseen & (np.hypot(*(spots - (x, y)).T) <= _SIGHT))
        seen = near[floor.obstruction(spots[near], np.array([x, y])) == 0]
        unseen[seen] = False
        return len(seen) * _SAMPLES**2

    for point in known:
        look_from(*point[:2])
    while unseen.any():
        best = int(np.where(unseen, roominess, -np.inf).argmax())
        x, y = spots[best].tolist()
        if look_from(x, y) >= _LEAST_AREA:
            yield x, y, 0.0
        unseen[best] = False


def frontiers(floor: Floor, reachable: Cells, known: Sequence[Point]) -> Iterator[Point]:
    """A place to stand at each opening on to the unknown, unless one is there already."""
    # SLAM's map ends where its scans do, so what lies beyond the edge is unknown too.
    unknown = np.pad(floor.unknown, 1, constant_values=True).astype(np.uint8)
    beside = cv2.dilate(unknown, np.ones((3, 3), np.uint8))[1:-1, 1:-1] > 0
    edges = (floor.free & beside & (floor.clearance > 2 * floor.resolution)).astype(np.uint8)
    count, labels, sizes, _ = cv2.connectedComponentsWithStats(edges, connectivity=8)
    taken = list(known)
    for label in range(1, count):
        if sizes[label, cv2.CC_STAT_AREA] * floor.resolution < _LEAST_OPENING:
            continue
        spots = floor.spots(np.asarray(labels == label))
        x, y = spots[np.hypot(*(spots - spots.mean(axis=0)).T).argmin()].tolist()
        stand = floor.nearest((x, y, 0.0), reachable, within=_APART)
        if stand and all(floor_distance(stand, other) > _APART for other in taken):
            taken.append(stand)
            yield stand
