"""Free space, clearance and reachability, from the occupancy grid of the robot's map server."""

import math
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from numpy.typing import NDArray

from embodied_dialog.core.geometry import Point, Pose

Cells = NDArray[np.bool_]
Spots = NDArray[np.float64]
"""Rows of x and y, in `map`."""

_FREE, _OCCUPIED = 25, 65
"""Percent, as map_saver divides them."""
_EVEN = 50


@dataclass(frozen=True, eq=False)
class Grid:
    cells: NDArray[np.int8]
    """Percent occupied, or -1 for unknown. Rows run along y."""
    resolution: float
    origin: Pose


class Floor:
    def __init__(self, grid: Grid, radius: float) -> None:
        self.resolution, self._origin, self._radius = grid.resolution, grid.origin, radius
        self.free: Cells = (grid.cells >= 0) & (grid.cells <= _FREE)
        self.occupied: Cells = grid.cells >= _OCCUPIED
        self._percent = grid.cells

    @cached_property
    def unknown(self) -> Cells:
        """Unknown cells, and barely seen ones beside them, which Cartographer leaves grey."""
        cells = self._percent
        unsure = np.pad(~self.free & (cells <= _EVEN), 1, constant_values=True)
        regions = regions_of(unsure)
        open_ended = np.unique(regions[np.pad(cells < 0, 1, constant_values=True)])
        return np.asarray(np.isin(regions, open_ended)[1:-1, 1:-1])

    @cached_property
    def clearance(self) -> NDArray[np.float32]:
        """Metres to the edge of the nearest obstacle."""
        cells = cv2.distanceTransform((~self.occupied).astype(np.uint8), cv2.DIST_L2, 5)
        return np.asarray((cells.clip(max=1e6) - 0.5) * self.resolution, np.float32)

    @cached_property
    def standable(self) -> Cells:
        return np.asarray(self.free & (self.clearance >= self._radius))

    @cached_property
    def _regions(self) -> NDArray[np.int32]:
        return regions_of(self.standable)

    def reachable(self, start: Point) -> Cells:
        """The cells connected to the nearest standable one, as `start` may be on the dock."""
        spot = self.nearest(start, self.standable, within=1.5)
        if spot is None:
            return np.zeros_like(self.free)
        return np.asarray(self._regions == self.at(self._regions, np.array([spot[:2]]), 0)[0])

    def nearest(self, point: Point, among: Cells, within: float) -> Point | None:
        if self.at(among, np.array([point[:2]]), False)[0]:
            return point[0], point[1], 0.0
        spots = self.spots(among & self.around(np.array([point[:2]]), within))
        gaps = np.hypot(*(spots - point[:2]).T)
        if not len(spots) or gaps.min() > within:
            return None
        x, y = spots[gaps.argmin()].tolist()
        return x, y, 0.0

    def around(self, spots: Spots, margin: float) -> Cells:
        """The rectangle that holds them with room to spare."""
        cells, spare = self._cells(spots), math.ceil(margin / self.resolution)
        (left, top), (right, bottom) = (cells.min(0) - spare).clip(0), cells.max(0) + spare + 1
        window = np.zeros_like(self.free)
        window[top : max(bottom, 0), left : max(right, 0)] = True
        return window

    def spots(self, cells: Cells, spacing: float = 0.0) -> Spots:
        """Their centres, thinned to about one every `spacing` metres."""
        stride = max(round(spacing / self.resolution), 1)
        rows, columns = np.nonzero(cells[::stride, ::stride])
        local = (np.column_stack([columns, rows]) * stride + 0.5) * self.resolution
        return np.asarray(local @ self._origin.rotation[:2, :2].T + self._origin.position[:2])

    def at(self, values: NDArray[np.generic], spots: Spots, outside: object) -> NDArray[np.float64]:
        """`spots` may have any number of leading axes."""
        columns, rows = np.moveaxis(self._cells(spots), -1, 0)
        height, width = values.shape
        inside = (rows >= 0) & (rows < height) & (columns >= 0) & (columns < width)
        found = values[rows.clip(0, height - 1), columns.clip(0, width - 1)]
        return np.where(inside, found, np.array(outside)).astype(np.float64)

    def lines(self, starts: Spots, end: Spots) -> Spots:
        """Points along the line from each start to the one `end`, less than a cell apart."""
        longest = float(np.hypot(*(starts - end).T).max(initial=0.0))
        shares = np.linspace(0, 1, math.ceil(1.5 * longest / self.resolution) + 2)[:, None]
        return np.asarray(starts[:, None] * (1 - shares) + end * shares)

    def obstruction(self, starts: Spots, end: Spots) -> NDArray[np.float64]:
        """The metres of each line that run through obstacles."""
        shares = self.at(self.occupied, self.lines(starts, end), False).mean(axis=1)
        return np.asarray(shares * np.hypot(*(starts - end).T))

    def _cells(self, spots: Spots) -> NDArray[np.intp]:
        local = (spots - self._origin.position[:2]) @ self._origin.rotation[:2, :2]
        return np.asarray(np.floor(local / self.resolution), np.intp)


def regions_of(cells: Cells) -> NDArray[np.int32]:
    """Zero outside them, and one number for each connected part."""
    return np.asarray(cv2.connectedComponents(cells.astype(np.uint8), connectivity=4)[1], np.int32)
