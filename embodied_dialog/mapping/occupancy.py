"""An occupancy grid built from depth: free, occupied or unknown. The floor is at height zero."""

import math

import cv2
import numpy as np
from numpy.typing import NDArray

from embodied_dialog.core.geometry import Box
from embodied_dialog.core.observations import Scan
from embodied_dialog.mapping.tracking.visibility import in_plain_view

CELL = 0.1
"""Metres."""
MAX_SIDE = 4096
"""Cells. What lies beyond is left out, so that one wild pose cannot use up the memory."""
_RANGE = 8.0
_FLOOR, _FLOOR_PER_METRE = 0.08, 0.01
"""The height under which a point is floor. Depth and pose are less exact farther out."""
_HEADROOM = 1.6
_BEARINGS = 360
_ROWS = 50
"""Of a scan. All its columns are used, or a far wall would have gaps."""
_MARGIN = 32
_CORNERS = np.array([(0, 0, 0), (0, 1, 0), (1, 0, 0), (1, 1, 0)])
_WALL_SEARCH, _UNWALLED = 70, 15
"""Cells: how far out a wall is looked for, and how far a room is taken to go without one."""
_UNKNOWN, _FREE, _FIRMEST = 0, -1, 3
"""A positive cell is occupied, until its floor has been seen that many times."""


class Occupancy:
    def __init__(
        self, cells: NDArray[np.int8] | None = None, corner: tuple[int, int] = (0, 0)
    ) -> None:
        self.cells = np.zeros((0, 0), np.int8) if cells is None else cells
        """Rows run along y and columns along x."""
        self.corner = corner
        """The x and y of the first, in cells from the origin."""

    def percentages(self) -> NDArray[np.int8]:
        """As in `nav_msgs/OccupancyGrid`: 100, 0, or -1 for unknown."""
        return np.array([0, -1, 100], np.int8).take(np.sign(self.cells) + 1)

    def room_around(self, core: Box) -> tuple[Box, float]:
        """The rectangle from `core` out to the walls, and the share of it that is known."""
        (x0, y0), (x1, y1) = (
            (math.floor(end[0] / CELL), math.floor(end[1] / CELL)) for end in (core.low, core.high)
        )
        far = _WALL_SEARCH
        part = self._cut(x0 - far, y0 - far, x1 + far + 1, y1 + far + 1)
        left = right = below = above = _UNWALLED
        # Furniture passes for a wall until the stretch that is looked along is long enough.
        for _ in range(2):
            band = part[far - below : len(part) - far + above].T
            left, right = _to_wall(band[far::-1]), _to_wall(band[-far - 1 :])
            band = part[:, far - left : part.shape[1] - far + right]
            below, above = _to_wall(band[far::-1]), _to_wall(band[-far - 1 :])
        floor = band[far - below : len(part) - far + above]
        low = (x0 - left) * CELL, (y0 - below) * CELL, 0.0
        high = (x1 + right + 1) * CELL, (y1 + above + 1) * CELL, 0.0
        return Box(low, high), float(np.count_nonzero(floor) / floor.size)

    def _cut(self, x0: int, y0: int, x1: int, y1: int) -> NDArray[np.int8]:
        """A copy, which is unknown where it lies outside the grid."""
        part = np.zeros((min(y1 - y0, MAX_SIDE), min(x1 - x0, MAX_SIDE)), np.int8)
        x, y = x0 - self.corner[0], y0 - self.corner[1]
        height, width = part.shape
        known = self.cells[max(y, 0) : max(y + height, 0), max(x, 0) : max(x + width, 0)]
        part[max(-y, 0) :, max(-x, 0) :][: len(known), : known.shape[1]] = known
        return part

    def absorb(self, scan: Scan) -> None:
        offsets = _points(scan)
        eye = np.array(scan.pose.position)
        heights, ranges = offsets[:, 2] + eye[2], np.hypot(offsets[:, 0], offsets[:, 1])
        low = heights < _FLOOR + _FLOOR_PER_METRE * ranges
        solid = ~low & (heights < _HEADROOM)
        radius = round(_RANGE / CELL) + 1
        corner = np.floor(eye[:2] / CELL) - radius
        window = self._window(int(corner[0]), int(corner[1]), 2 * radius + 1)
        if window is None or not len(offsets):
            return
        origin = eye[:2] / CELL - corner
        near = ranges < _RANGE
        columns, rows = (offsets[near, :2] / CELL + origin).astype(np.intp).T
        flat = rows * len(window) + columns
        hits = np.bincount(flat[solid[near]], minlength=window.size).reshape(window.shape)
        swept = np.zeros(window.shape, np.uint8)
        outline = _horizon(offsets, ranges, solid) / CELL + origin
        cv2.fillPoly(swept, [outline.astype(np.int32)], [1])
        swept.ravel()[flat[low[near]]] = 1
        window[(swept > 0) & (window == _UNKNOWN)] = _FREE
        # A line of sight passes over low things, so only the floor itself clears a cell.
        lonely = cv2.dilate((hits > 0).astype(np.uint8), np.ones((3, 3), np.uint8)) == 0
        rows, columns = np.nonzero((window > 0) & lonely & (swept > 0))
        spots = np.stack([columns + corner[0], rows + corner[1], np.zeros(len(rows))], 1)
        bare = np.all(in_plain_view(scan, (spots[:, None] + _CORNERS) * CELL), axis=1)
        left = window[rows[bare], columns[bare]] - 1
        window[rows[bare], columns[bare]] = np.where(left > 0, left, _FREE)
        occupied = hits > 1  # A lone point is noise at the edge of something.
        window[occupied] = np.clip(window[occupied] + 1, 1, _FIRMEST)

    def _window(self, x: int, y: int, side: int) -> NDArray[np.int8] | None:
        """A square of the grid, which grows to hold it."""
        if not self.cells.size:
            self.cells, self.corner = np.zeros((side, side), np.int8), (x, y)
        (x0, y0), (height, width) = self.corner, self.cells.shape
        lacking = y0 - y, y + side - y0 - height, x0 - x, x + side - x0 - width
        below, above, left, right = (n + _MARGIN if n > 0 else 0 for n in lacking)
        if max(height + below + above, width + left + right) > MAX_SIDE:
            return None
        if below or above or left or right:
            self.cells = np.pad(self.cells, ((below, above), (left, right)))
            x0, y0 = self.corner = x0 - left, y0 - below
        return self.cells[y - y0 : y - y0 + side, x - x0 : x - x0 + side]


def _to_wall(lines: NDArray[np.int8]) -> int:
    """The index of the first line of cells that is mostly shut, and not merely unseen."""
    pairs = np.maximum(lines[:-1], lines[1:])  # A wall may straddle two.
    walls = np.flatnonzero(((pairs >= 0).mean(1) > 0.7) & ((pairs > 0).mean(1) > 0.4))
    return int(walls[0]) if len(walls) else _UNWALLED


def _points(scan: Scan) -> NDArray[np.float64]:
    """The scan's points relative to the camera, along the axes of `map`."""
    step, camera = math.ceil(len(scan.depth) / _ROWS), scan.intrinsics
    depth = scan.depth[::step]
    rows, columns = np.nonzero(np.isfinite(depth) & (depth > 0))
    across, down = (columns - camera.cx) / camera.fx, (rows * step - camera.cy) / camera.fy
    optical = np.stack([across, down, np.ones(len(rows))], 1) * depth[rows, columns, None]
    return np.asarray(optical @ scan.pose.rotation.T)


def _horizon(
    offsets: NDArray[np.float64], ranges: NDArray[np.float64], solid: NDArray[np.bool_]
) -> NDArray[np.float64]:
    """The open floor's outline: in each direction the first obstacle, or else the last point."""
    turns = np.arctan2(offsets[:, 1], offsets[:, 0]) / math.tau
    bins = np.rint(turns * _BEARINGS).astype(np.intp) % _BEARINGS
    reach = np.zeros(_BEARINGS)
    np.maximum.at(reach, bins, np.minimum(ranges, _RANGE))
    empty = reach == 0
    np.minimum.at(reach, bins[solid], ranges[solid])
    # The samples can be sparser than the directions.
    reach[empty] = np.minimum(np.roll(reach, 1), np.roll(reach, -1))[empty]
    angles = np.arange(_BEARINGS) * math.tau / _BEARINGS
    return np.stack([np.cos(angles) * reach, np.sin(angles) * reach], 1)
