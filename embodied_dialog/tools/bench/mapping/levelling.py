"""Aligns a scan with gravity and the floor, to give `map`: z up, and the floor at zero."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.transform import Rotation

from embodied_dialog.core.files import InputError
from embodied_dialog.core.geometry import Pose, as_point
from embodied_dialog.core.observations import View
from embodied_dialog.perception.point_cloud import unproject

_SAMPLES_ACROSS = 60
_CONES = 40, 20, 10
"""Degrees. Each estimate of up is the mean of the normals within this of the one before."""


@dataclass(frozen=True)
class Levelling:
    turn: Rotation
    floor: float

    def __call__(self, pose: Pose) -> Pose:
        position = self.turn.apply(pose.position) - (0, 0, self.floor)
        orientation = self.turn * Rotation.from_quat(pose.orientation)
        return Pose(as_point(position), tuple(orientation.as_quat()))


def find_levelling(views: Iterable[View]) -> Levelling:
    """The camera must be roughly upright and see some floor. x and y will follow the walls."""
    points, normals, tops = map(np.concatenate, zip(*map(_surface, views), strict=True))
    up = tops.sum(axis=0)
    for cone in _CONES:
        level = normals @ up > np.cos(np.radians(cone)) * np.linalg.norm(up)
        if not level.any():
            raise InputError("the frames show no floor: give poses with z up, and use --no-level")
        up = normals[level].sum(axis=0)
    tilt, _ = Rotation.align_vectors([0, 0, 1], up)
    heights = tilt.apply(points[level])[:, 2]
    floor = np.median(heights[heights < np.percentile(heights, 1) + 0.08])
    x, y, z = tilt.apply(normals).T
    # Walls at right angles agree once their headings are multiplied by four.
    heading = np.angle(((x + 1j * y)[np.abs(z) < 0.2] ** 4).sum()) / 4
    return Levelling(Rotation.from_euler("z", -heading) * tilt, float(floor))


def _surface(view: View) -> tuple[NDArray[np.float64], ...]:
    """Some of its points, their normals towards the camera, and the camera's own up."""
    stride = max(view.depth.shape[1] // _SAMPLES_ACROSS, 1)
    pixels = np.arange(view.depth.size).reshape(view.depth.shape)[::stride, ::stride]
    grid = unproject(view, pixels.ravel()).reshape(*pixels.shape, 3)
    normals = np.cross(grid[2:, 1:-1] - grid[:-2, 1:-1], grid[1:-1, 2:] - grid[1:-1, :-2])
    points, lengths = grid[1:-1, 1:-1], np.linalg.norm(normals, axis=2)
    known = (lengths > 0) & ~np.isnan(points[..., 0])
    return points[known], normals[known] / lengths[known, None], -view.pose.rotation.T[1:2]
