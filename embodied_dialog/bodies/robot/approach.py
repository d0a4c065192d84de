"""Locates a sighted target in `map`, and picks the base pose from which to reach it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import KDTree

from embodied_dialog.bodies.robot.floor import Floor, Spots, regions_of
from embodied_dialog.bodies.robot.registration import unprojected
from embodied_dialog.core.geometry import Box, Point, Pose, as_point
from embodied_dialog.core.masks import Mask
from embodied_dialog.core.observations import View

GOAL_TOLERANCE = 0.25
"""Metres by which Nav2 may miss a goal, unless it is tuned."""
YAW_TOLERANCE = 0.25
"""The same in radians."""
_OBSTACLE = 0.6
"""Metres around a goal that Nav2 could not get to, within which no other is tried."""
_MOST_POINTS = 400
_SAME_SURFACE = 0.15
"""Metres in depth. A mask's pixels that stray much farther are of what lies behind."""
_SPACING = 0.1
_ROOMY = 0.6
"""Metres of clearance beyond which more is no better."""


@dataclass(frozen=True, eq=False)
class Target:
    points: NDArray[np.float64]
    eye: Point
    """Where it was seen from."""
    half_height: float
    """The tangent of half the camera's vertical field of view."""

    @classmethod
    def under(cls, mask: Mask, view: View) -> "Target | None":
        """None when the mask is not of this view, or has no depth."""
        if not mask.fits(view.depth.shape):
            return None
        pixels = mask.indices()
        pixels = pixels[view.depth.ravel()[pixels] > 0]
        if not len(pixels):
            return None
        pixels = pixels[:: math.ceil(len(pixels) / _MOST_POINTS)]
        metres = view.depth.ravel()[pixels]
        strays = np.abs(metres - np.median(metres))
        kept = strays <= max(_SAME_SURFACE, 3 * float(np.median(strays)))
        rows, columns = np.divmod(pixels[kept], mask.width)
        points = unprojected(metres[kept], rows, columns, view.intrinsics, view.pose)
        return cls(points, view.pose.position, mask.height / 2 / view.intrinsics.fy)

    @property
    def box(self) -> Box:
        return Box(as_point(self.points.min(axis=0)), as_point(self.points.max(axis=0)))

    def gap(self, point: Point) -> float:
        """Along the floor."""
        return float(np.hypot(*(self.points[:, :2] - point[:2]).T).min())


def facing(position: Point, point: Point) -> Pose:
    yaw = math.atan2(point[1] - position[1], point[0] - position[0])
    return Pose.facing((position[0], position[1], 0.0), yaw)


def approach_pose(
    floor: Floor,
    target: Target,
    robot: Point,
    standoff: float,
    reach: float,
    blocked: Sequence[Point] = (),
) -> Pose | None:
    """Free, on the side that it was seen from, and facing it.

    Where the map ends too soon, it is as near as the robot can get along its line of sight.
    """
    centre, eye = target.box.centre, np.array(target.eye[:2])
    middle, reachable = np.array(centre[:2]), floor.reachable(robot)
    sight = floor.lines(eye[None], middle)[0]
    on_the_way = sight[floor.at(reachable, sight, False) > 0]
    nearby = reachable & floor.around(target.points[:, :2], reach + 1.0)
    # A table and a wall look alike on the map. But only a table can be driven around close by.
    regions = regions_of(nearby)
    sides = floor.at(regions, on_the_way, 0)
    spots = floor.spots(regions == sides[sides > 0][-1] if sides.any() else nearby, _SPACING)
    for point in blocked:
        spots = spots[np.hypot(*(spots - point[:2]).T) > _OBSTACLE]
    gaps = KDTree(target.points[:, :2]).query(spots)[0]
    farthest = max(reach - GOAL_TOLERANCE, standoff)
    for limit in (farthest, reach):
        if (within := gaps <= limit).any() and (sides.any() or not len(on_the_way)):
            # A camera that cannot tilt loses what is too far below or above it.
            framed = 1.1 * abs(centre[2] - target.eye[2]) / target.half_height
            misfit = np.abs(gaps[within] - min(max(standoff, framed), farthest))
            costs = 3 * misfit + _awkwardness(floor, spots[within], middle, eye)
            x, y = spots[within][costs.argmin()].tolist()
            return facing((x, y, 0.0), centre)
    if (
        not blocked
        and len(on_the_way)
        and math.dist(on_the_way[-1], robot[:2]) > 2 * GOAL_TOLERANCE
    ):
        x, y = on_the_way[-1].tolist()
        return facing((x, y, 0.0), centre)
    return None


def _awkwardness(floor: Floor, spots: Spots, middle: Spots, eye: Spots) -> NDArray[np.float64]:
    offsets, seen = spots - middle, eye - middle
    turn = np.arctan2(offsets[:, 1], offsets[:, 0]) - math.atan2(seen[1], seen[0])
    detour = np.abs(np.angle(np.exp(1j * turn)))
    cramped = (_ROOMY - floor.at(floor.clearance, spots, 0)).clip(0)
    return np.asarray(0.5 * detour + 2 * cramped + floor.obstruction(spots, middle))
