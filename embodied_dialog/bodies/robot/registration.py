"""Undistorts a camera's images, and registers depth to colour in one pinhole view."""

from dataclasses import dataclass, replace
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from embodied_dialog.bodies.robot.transforms import compose, inverse
from embodied_dialog.core.geometry import Pose
from embodied_dialog.core.observations import Intrinsics

_SAME_PLACE = 1e-3
"""Metres and half radians. Two cameras that differ by less are one."""


@dataclass(frozen=True)
class Lens:
    width: int
    height: int
    intrinsics: Intrinsics
    distortion: tuple[float, ...] = ()
    fisheye: bool = False

    def resized(self, width: int, height: int) -> "Lens":
        old, across, down = self.intrinsics, width / self.width, height / self.height
        centre = (old.cx + 0.5) * across - 0.5, (old.cy + 0.5) * down - 0.5
        intrinsics = Intrinsics(old.fx * across, old.fy * down, *centre)
        return replace(self, width=width, height=height, intrinsics=intrinsics)


def straightened(
    pixels: NDArray[Any], lens: Lens, max_width: int, *, blend: bool
) -> tuple[NDArray[Any], Lens]:
    """No wider than `max_width`, and undistorted. Depth must not `blend` across an edge."""
    height, width = pixels.shape[:2]
    if width > max_width:
        width, height = max_width, max(round(height * max_width / width), 1)
        how = cv2.INTER_AREA if blend else cv2.INTER_NEAREST_EXACT
        pixels = cv2.resize(pixels, (width, height), interpolation=how)
    lens = lens.resized(width, height)
    if any(lens.distortion):
        own = lens.intrinsics
        matrix = np.array([[own.fx, 0, own.cx], [0, own.fy, own.cy], [0, 0, 1]])
        make = cv2.fisheye.initUndistortRectifyMap if lens.fisheye else cv2.initUndistortRectifyMap
        terms = np.array(lens.distortion)
        x, y = make(matrix, terms, np.eye(3), matrix, (width, height), cv2.CV_32FC1)
        pixels = cv2.remap(pixels, x, y, cv2.INTER_LINEAR if blend else cv2.INTER_NEAREST)
    return pixels, Lens(width, height, lens.intrinsics)


def coincide(offset: Pose) -> bool:
    """`offset` is one camera's pose in another's frame."""
    return max(map(abs, (*offset.position, *offset.orientation[:3]))) < _SAME_PLACE


def registered(
    depth: NDArray[np.float32], lens: Lens, pose: Pose, onto: Lens, seen_from: Pose
) -> NDArray[np.float32]:
    """The depth as the camera `onto` would have measured it. Each pose is at its own stamp."""
    offset = compose(inverse(seen_from), pose)
    if coincide(offset) and lens == onto:
        return depth
    # On a grid no finer than the depth's own, or the points would leave gaps between them.
    scale = min(lens.intrinsics.fx / onto.intrinsics.fx, 1.0)
    grid = onto.resized(max(round(onto.width * scale), 1), max(round(onto.height * scale), 1))
    rows, columns = np.nonzero(depth > 0)
    x, y, z = unprojected(depth[rows, columns], rows, columns, lens.intrinsics, offset).T
    x, y, z, to = x[z > 0], y[z > 0], z[z > 0], grid.intrinsics
    u, v = np.rint(x / z * to.fx + to.cx), np.rint(y / z * to.fy + to.cy)
    inside = (u >= 0) & (u < grid.width) & (v >= 0) & (v < grid.height)
    nearest = np.full((grid.height, grid.width), np.inf, np.float32)
    flat = (v[inside] * grid.width + u[inside]).astype(np.intp)
    np.minimum.at(nearest.reshape(-1), flat, z[inside].astype(np.float32))
    known, square = np.isfinite(nearest), np.ones((3, 3), np.uint8)
    cracks = cv2.morphologyEx(known.astype(np.uint8), cv2.MORPH_CLOSE, square).astype(bool)
    filled = np.where(known, nearest, np.where(cracks, cv2.erode(nearest, square), 0))
    size = onto.width, onto.height
    return np.asarray(cv2.resize(filled, size, interpolation=cv2.INTER_NEAREST_EXACT), np.float32)


def unprojected(
    metres: NDArray[np.float32],
    rows: NDArray[np.intp],
    columns: NDArray[np.intp],
    lens: Intrinsics,
    pose: Pose,
) -> NDArray[np.float64]:
    x, y = (columns - lens.cx) / lens.fx * metres, (rows - lens.cy) / lens.fy * metres
    return np.asarray(np.column_stack([x, y, metres]) @ pose.rotation.T + pose.position)
