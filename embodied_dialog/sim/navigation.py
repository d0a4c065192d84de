"""Where the robot can stand, and which doors lie on its way there.

Only the end of a walk is ever seen, so a route is not traced cell by cell. The free floor is cut
into connected regions at the doorways, and a route is a chain of doorways between regions.
"""

import heapq
import math
from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from embodied_dialog.sim.building import HALF_WALL, Opening
from embodied_dialog.sim.geometry import Floats, UnityBox, obstructed, tabulate
from embodied_dialog.sim.things import SimObject, State
from embodied_dialog.sim.world import SimWorld

RADIUS = 0.25
CELL = 0.1

_ROBOT_HEIGHT = 1.6
_STEPS_OVER = 0.06
_DOOR_LEAF = (0.49, 0.0, 0.55), (0.08, 2.0, 1.0)
_Point = tuple[float, float]


@dataclass(frozen=True)
class Route:
    """The way into a region: how far it is, where it comes in, and the doors that it passes."""

    length: float
    entry: _Point
    doors: tuple[SimObject, ...] = ()


class FloorMap:
    """It holds until a box is lifted or lowered. Doors are looked at when a route is asked for."""

    def __init__(self, world: SimWorld) -> None:
        self._world = world
        plan = world.building
        self._origin = plan.bounds.x0, plan.bounds.z0
        self._xs = np.arange(plan.bounds.x0, plan.bounds.x1, CELL) + CELL / 2
        self._zs = np.arange(plan.bounds.z0, plan.bounds.z1, CELL) + CELL / 2
        free = np.zeros((len(self._xs), len(self._zs)), np.uint8)
        for area in plan.areas:
            free[self._window(area.bounds)] = 1
        for obstacle in (*plan.walls, *_obstacles(world)):
            free[self._window(obstacle.grown(RADIUS))] = 0
        thresholds = [self._window(o.box(2 * (HALF_WALL + RADIUS))) for o in plan.openings]
        rooms = free.copy()
        for window in thresholds:
            rooms[window] = 0
        count, labels = cv2.connectedComponents(rooms, connectivity=4)
        self._regions = np.asarray(labels, np.int32)
        # A doorway is a small region of its own, next to those on its two sides.
        self._doorways: dict[int, Opening] = {}
        self._neighbours: dict[int, list[int]] = {}
        for region, (opening, window) in enumerate(
            zip(plan.openings, thresholds, strict=True), count
        ):
            self._regions[window] = region * free[window].astype(np.int32)
            self._doorways[region] = opening
            for side in self._touching(region, window):
                self._neighbours.setdefault(region, []).append(side)
                self._neighbours.setdefault(side, []).append(region)

    def region_at(self, x: float, z: float) -> int:
        """Zero where the robot cannot stand."""
        row, column = (
            math.floor((v - low) / CELL) for v, low in zip((x, z), self._origin, strict=True)
        )
        inside = 0 <= row < len(self._xs) and 0 <= column < len(self._zs)
        return int(self._regions[row, column]) if inside else 0

    def passable(self, x: float, z: float) -> bool:
        """Whether the robot can be there with the doors as they are."""
        region = self.region_at(x, z)
        door = self._door(region)
        return bool(region) and (door is None or door.has(State.OPENED))

    def standing_places(
        self, within: UnityBox, stride: int = 1
    ) -> tuple[Floats, NDArray[np.int32]]:
        """The (x, z) and the region of free cells, doorways excepted."""
        rows, columns = (slice(part.start, part.stop, stride) for part in self._window(within))
        regions = self._regions[rows, columns]
        i, j = np.nonzero((regions > 0) & (regions < min(self._doorways)))
        return np.column_stack([self._xs[rows][i], self._zs[columns][j]]), regions[i, j]

    def routes(self) -> dict[int, Route]:
        """The shortest way to every region that the robot can get to."""
        here = self._world.robot.x, self._world.robot.z
        found: dict[int, Route] = {}
        frontier = [(0.0, 0, self.region_at(*here), Route(0.0, here))]
        pushed = 0
        while frontier:
            _, _, region, route = heapq.heappop(frontier)
            if found.setdefault(region, route) is not route:
                continue
            for neighbour in self._neighbours.get(region, ()):
                if neighbour not in found and (longer := self._extend(route, neighbour)):
                    pushed += 1
                    heapq.heappush(frontier, (longer.length, pushed, neighbour, longer))
        return found

    def walled_off(
        self, starts: Floats, ends: Floats, target: SimObject | None = None
    ) -> NDArray[np.bool_]:
        """Which lines cross a wall, or a closed door other than the target."""
        doors = self._world.of_type("Door_01")
        shut = [door.box for door in doors if not door.has(State.OPENED) and door is not target]
        points = np.concatenate([starts, ends])
        span = UnityBox(*points.min(axis=0).tolist(), *points.max(axis=0).tolist()).grown(CELL)
        walls = (wall for wall in (*self._world.building.walls, *shut) if wall.overlaps(span))
        return obstructed(starts, ends, tabulate(walls))

    def _extend(self, route: Route, region: int) -> Route | None:
        if region not in self._doorways:
            return route
        pose, door = self._doorways[region].pose, self._door(region)
        if door and door.barred:
            return None
        length = route.length + math.dist(route.entry, (pose.x, pose.z))
        return Route(length, (pose.x, pose.z), (*route.doors, door) if door else route.doors)

    def _door(self, region: int) -> SimObject | None:
        opening = self._doorways.get(region)
        return self._world.things.get(opening.door or "") if opening else None

    def _window(self, box: UnityBox) -> tuple[slice, slice]:
        """The cells whose centres are in a box."""
        rows = np.searchsorted(self._xs, (box.x0, box.x1)).tolist()
        columns = np.searchsorted(self._zs, (box.z0, box.z1)).tolist()
        return slice(*rows), slice(*columns)

    def _touching(self, region: int, window: tuple[slice, slice]) -> list[int]:
        rows, columns = (slice(max(part.start - 1, 0), part.stop + 1) for part in window)
        around = self._regions[rows, columns]
        cross = cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))
        rim = cv2.dilate((around == region).astype(np.uint8), cross) > 0
        return sorted(set(around[rim].tolist()) - {0, region})


def open_leaf(door: SimObject) -> UnityBox:
    offset, size = _DOOR_LEAF
    return UnityBox.around(door.pose.compose(offset), size)


def is_obstacle(thing: SimObject) -> bool:
    """Whether it stands by itself, at a height at which the robot would run into it."""
    return thing.slot is None and thing.box.y0 < _ROBOT_HEIGHT and thing.box.y1 > _STEPS_OVER


def _obstacles(world: SimWorld) -> Iterator[UnityBox]:
    for thing in world.things.values():
        if thing.type == "Door_01":
            # The open leaf's place is always kept clear, so that it never hits the robot.
            yield open_leaf(thing)
        elif is_obstacle(thing) and not world.in_hand(thing):
            yield thing.box
