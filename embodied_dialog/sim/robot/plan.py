"""The scene's occupancy grid, as a map server would have it, and path planning on it.

Here x and y are those of REP-103: Unity's z, and its x reversed.
"""

import math
from itertools import pairwise

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array
from scipy.sparse.csgraph import dijkstra

from embodied_dialog.sim.geometry import UnityBox
from embodied_dialog.sim.navigation import RADIUS, is_obstacle, open_leaf
from embodied_dialog.sim.things import State
from embodied_dialog.sim.world import SimWorld

Spot = tuple[float, float]
RESOLUTION = 0.05
_UNKNOWN, _FREE, _OCCUPIED = -1, 0, 100

_STRIDE = 2
"""Cells between the points that paths are planned over."""
_TOLERANCE = 0.5
"""Metres from a goal that is taken at which a path may end, as Navfn's may."""
_LIDAR_RANGE, _LIDAR_RAYS = 6.0, 1440


class FloorPlan:
    def __init__(self, world: SimWorld, *, mapping: bool) -> None:
        """While `mapping`, only what the lidar has shown is known."""
        building = world.building
        bounds = building.bounds.grown(0.5)
        self.origin = bounds.z0, -bounds.x1
        size = (bounds.x1 - bounds.x0, bounds.z1 - bounds.z0)
        self._truth = np.full([math.ceil(side / RESOLUTION) for side in size], _UNKNOWN, np.int8)
        for area in building.areas:
            self._paint(area.bounds, _FREE)
        for wall in building.walls:
            self._paint(wall, _OCCUPIED)
        for thing in world.things.values():
            if thing.type == "Door_01" and thing.has(State.OPENED):
                self._paint(open_leaf(thing), _OCCUPIED)
            elif is_obstacle(thing):
                self._paint(thing.box, _OCCUPIED)
        self.cells = np.full_like(self._truth, _UNKNOWN) if mapping else self._truth
        gaps = cv2.distanceTransform((self._truth == _FREE).astype(np.uint8), cv2.DIST_L2, 5)
        # A path over cells may clip the edge of what is roomy, and that is no collision.
        self._too_near = gaps * RESOLUTION < RADIUS - 2 * RESOLUTION
        self._roomy = gaps * RESOLUTION >= RADIUS
        self._points = np.argwhere(self._roomy[::_STRIDE, ::_STRIDE]) * _STRIDE
        self._spots = (self._points[:, ::-1] + 0.5) * RESOLUTION + self.origin
        self._graph = self._join()

    def scan(self, at: Spot) -> bool:
        """Whether that has added to the map."""
        angles = np.linspace(0, math.tau, _LIDAR_RAYS, endpoint=False)[:, None]
        ranges = np.arange(0, _LIDAR_RANGE, RESOLUTION / 2)
        rows, columns = self._cell(at[0] + np.cos(angles) * ranges, at[1] + np.sin(angles) * ranges)
        hits = self._truth[rows, columns] != _FREE
        reached = np.cumsum(hits, axis=1) - hits == 0
        rows, columns = rows[reached], columns[reached]
        new = bool((self.cells[rows, columns] != self._truth[rows, columns]).any())
        self.cells[rows, columns] = self._truth[rows, columns]
        return new

    def covers(self, spot: Spot) -> bool:
        (height, width), (x, y) = self._truth.shape, np.subtract(spot, self.origin) / RESOLUTION
        return bool(0 <= x < width and 0 <= y < height)

    def collides(self, spot: Spot) -> bool:
        return bool(self._too_near[self._cell(np.array(spot[0]), np.array(spot[1]))])

    def path(self, start: Spot, goal: Spot) -> list[Spot] | None:
        """The corners after `start`. None when there is no way."""
        first = int(np.hypot(*(self._spots - start).T).argmin())
        lengths, before = dijkstra(self._graph, False, first, return_predecessors=True)
        misses = np.where(np.isfinite(lengths), np.hypot(*(self._spots - goal).T), np.inf)
        chain = [int(misses.argmin())]
        if not misses[chain[0]] <= _TOLERANCE:
            return None
        while chain[-1] != first:
            chain.append(int(before[chain[-1]]))
        spots = [(x, y) for x, y in self._spots[chain[::-1]].tolist()]
        spots += [goal] if self._is_clear(spots[-1], goal) else []
        corners = [start]
        for spot, later in pairwise(spots):
            if not self._is_clear(corners[-1], later):
                corners.append(spot)
        return [*corners[1:], spots[-1]]

    def _is_clear(self, start: Spot, end: Spot) -> bool:
        x, y = np.linspace(start, end, math.ceil(math.dist(start, end) / RESOLUTION) + 2).T
        return bool(self._roomy[self._cell(x, y)].all())

    def _cell(
        self, x: NDArray[np.float64], y: NDArray[np.float64]
    ) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        height, width = self._truth.shape
        rows = ((y - self.origin[1]) / RESOLUTION).astype(np.intp).clip(0, height - 1)
        return rows, ((x - self.origin[0]) / RESOLUTION).astype(np.intp).clip(0, width - 1)

    def _paint(self, box: UnityBox, value: int) -> None:
        rows, columns = self._cell(np.array([box.z0, box.z1]), -np.array([box.x1, box.x0]))
        self._truth[rows[0] : rows[1] + 1, columns[0] : columns[1] + 1] = value

    def _join(self) -> coo_array:
        numbers = np.full(np.add(self._roomy.shape, 2 * _STRIDE), -1)
        numbers[tuple(self._points.T)] = own = np.arange(len(self._points))
        edges = []
        for step in ((0, 1), (1, 0), (1, 1), (1, -1)):
            other = numbers[tuple((self._points + np.multiply(step, _STRIDE)).T)]
            length = np.full(len(own), math.hypot(*step))
            edges.append(np.column_stack([length, own, other])[other >= 0])
        lengths, starts, ends = np.concatenate(edges).T
        return coo_array(
            (lengths, (starts.astype(np.int32), ends.astype(np.int32))), [len(own)] * 2
        )
