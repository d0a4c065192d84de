"""Camera geometry: the ray through each pixel, and where boxes fall in the image."""

import math
from itertools import product

import numpy as np
from numpy.typing import NDArray

from embodied_dialog.sim.graphics.scene import IMAGE_SIZE, Floats, PinholeCamera, Vector

_NEAR = 0.001
_CORNERS = np.array(list(product((False, True), repeat=3)))
_EDGE_STARTS, _EDGE_ENDS = np.array(
    [(corner, corner | bit) for corner in range(8) for bit in (1, 2, 4) if not corner & bit]
).T


def rotation(yaw: float = 0.0, pitch: float = 0.0, roll: float = 0.0) -> Floats:
    """The turned x, y and z axes as rows, so that `points @ rotation(...)` turns points."""
    cy, sy = math.cos(math.radians(yaw)), math.sin(math.radians(yaw))
    axes = np.array([[cy, 0, -sy], [0, 1, 0], [sy, 0, cy]], np.float32)
    if pitch:
        cp, sp = math.cos(math.radians(pitch)), math.sin(math.radians(pitch))
        axes = np.array([[1, 0, 0], [0, cp, sp], [0, -sp, cp]], np.float32) @ axes
    if roll:
        cr, sr = math.cos(math.radians(roll)), math.sin(math.radians(roll))
        axes = np.array([[cr, sr, 0], [-sr, cr, 0], [0, 0, 1]], np.float32) @ axes
    return axes


def box_corners(low: Vector | Floats, high: Vector | Floats) -> Floats:
    return np.where(_CORNERS, high, low).astype(np.float32)


class PixelGrid:
    """A camera and the grid of pixels that it samples: all of them, unless narrowed."""

    def __init__(
        self,
        camera: PinholeCamera,
        rows: range = range(IMAGE_SIZE),
        columns: range = range(IMAGE_SIZE),
    ) -> None:
        self.origin = np.array(camera.position, np.float32)
        self.axes = rotation(camera.yaw, camera.pitch)
        self.rows, self.columns = rows, columns
        self._focal = IMAGE_SIZE / 2 / math.tan(math.radians(camera.fov) / 2)

    def rays(self) -> Floats:
        """World directions, shaped (3, rows, columns).

        Each advances one metre along the optical axis, so that a hit's distance is its depth.
        """
        across, down = (
            (np.arange(r.start, r.stop, r.step, dtype=np.float32) + (0.5 - IMAGE_SIZE / 2))
            / self._focal
            for r in (self.columns, self.rows)
        )
        right, up, forward = self.axes[:, :, None, None]
        rays: Floats = (forward + right * across) - up * down[:, None]
        return rays

    def windows(self, corners: Floats) -> tuple[NDArray[np.intp], Floats]:
        """For boxes shaped (n, 8, 3): the samples that each may cover, and its least depth.

        A window is (top, bottom, left, right) in the grid, and is empty for a box out of view.
        """
        # One box a column: NumPy reduces over a long axis far faster than over a short one.
        points = (self.axes @ (corners - self.origin).T.reshape(3, -1)).reshape(3, 8, -1)
        starts, ends = points[:, _EDGE_STARTS], points[:, _EDGE_ENDS]
        # A box that reaches behind the camera is bounded by where its edges cross the near plane.
        crosses = (starts[2] < _NEAR) != (ends[2] < _NEAR)
        share = (_NEAR - starts[2]) / np.where(crosses, ends[2] - starts[2], 1)
        outline = np.concatenate([points, starts + share * (ends - starts)], axis=1)
        valid = np.concatenate([points[2] >= _NEAR, crosses])
        scale = self._focal / np.maximum(outline[2], _NEAR)
        bounds = []
        for offsets, grid in ((-outline[1], self.rows), (outline[0], self.columns)):
            samples = (offsets * scale + (IMAGE_SIZE / 2 - 0.5 - grid.start)) / grid.step
            first = np.ceil(np.where(valid, samples, np.inf).min(axis=0) - 0.01)
            last = np.floor(np.where(valid, samples, -np.inf).max(axis=0) + 0.01)
            bounds += [first.clip(0, len(grid)), (last + 1).clip(0, len(grid))]
        return np.stack(bounds, axis=1).astype(np.intp), points[2].min(axis=0)
