"""Cuts a mask from depth, for a detector that gives only a box.

The view is split into smooth patches of surface. A patch that lies within a box is part of the
object. One that runs on beyond it is the wall behind, the table under it or something in front.
"""

from functools import cached_property

import cv2
import numpy as np
from numpy.typing import NDArray

from embodied_dialog.core.observations import View
from embodied_dialog.perception.point_cloud import known_depth, unproject

_STEP = 0.025
"""A change of depth from one pixel to the next, as a share of the depth, that parts two patches."""
_LEVEL = 0.45
"""The steepest slope of a surface that things stand on."""
_FLOOR = 0.05
"""Metres above the floor of `map` that count as the floor."""
_WITHIN = 0.7
"""The share of a patch that must be in the box."""
_JOINED = 0.1
"""Metres between the patches of one object."""
_ENOUGH = 0.1
"""The share of a box that its patches must fill. With less, what is at its centre is taken."""
_SPAN = 0.45
"""The share of each side that they must span. With less, the object lies flat on something."""
_DEPTH = 0.6
"""How far an object may reach before and behind its middle, in widths or heights of its box."""


class DepthMasker:
    def __init__(self, view: View) -> None:
        self._view = view

    def cut(
        self, box: tuple[float, float, float, float], free: NDArray[np.bool_]
    ) -> NDArray[np.bool_]:
        """Takes only `free` pixels. Without depth it takes the whole box."""
        left, top, right, bottom = (max(round(edge), 0) for edge in box)
        window = slice(top, bottom), slice(left, right)
        mask = np.zeros_like(free)
        depth = known_depth(self._view.depth[window])
        known = free[window] & ~np.isnan(depth)
        if not known.any():
            mask[window] = free[window]
            return mask
        patches, sizes = self._patches
        inside = np.bincount(patches[window].ravel(), minlength=len(sizes))
        within = inside >= _WITHIN * sizes
        within[0] = False
        chosen = known & within[patches[window]]
        chosen[chosen] = _joined(patches[window][chosen], self._points[window][chosen])
        if chosen.sum() < _ENOUGH * known.sum():
            chosen, middle = known, _central_depth(depth, known)
        else:
            middle = float(np.median(depth[chosen]))
            _, _, width, height = cv2.boundingRect(chosen.astype(np.uint8))
            if min(height / depth.shape[0], width / depth.shape[1]) < _SPAN:
                chosen |= known & (depth >= middle)
        reach = _DEPTH * max(depth.shape) * middle / self._view.intrinsics.fx
        mask[window] = chosen & (np.abs(depth - middle) <= reach)
        return mask

    @cached_property
    def _points(self) -> NDArray[np.float64]:
        depth = self._view.depth
        return unproject(self._view, np.arange(depth.size)).reshape(*depth.shape, 3)

    @cached_property
    def _patches(self) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        """Each pixel's patch, and each patch's size. Zero is the floor and all that is unknown."""
        view, points = self._view, self._points
        depth = known_depth(view.depth)
        usable = points[..., 2] > _FLOOR
        # Of two pixels with a step between them, only the farther is left out.
        nearest = cv2.erode(np.nan_to_num(depth, nan=np.inf), np.ones((3, 3), np.uint8))
        usable &= depth - nearest < _STEP * depth * max(1, 300 / view.intrinsics.fx)
        level = _level(points)
        patches = np.zeros(depth.shape, np.intp)
        for part in (usable & level, usable & ~level):
            _, numbers = cv2.connectedComponents(part.astype(np.uint8), connectivity=4)
            patches[part] = numbers[part] + patches.max()
        return patches, np.bincount(patches.ravel())


def _joined(patches: NDArray[np.intp], points: NDArray[np.float64]) -> NDArray[np.bool_]:
    """The points of the largest patch, and of those beside it in space, not just in the image."""
    if not len(patches):
        return np.zeros(0, np.bool_)
    sizes = np.bincount(patches)
    main = points[patches == sizes.argmax()]
    beyond = np.maximum(main.min(axis=0) - points, points - main.max(axis=0)).max(axis=1)
    return np.isin(patches, patches[beyond < _JOINED])


def _level(points: NDArray[np.float64]) -> NDArray[np.bool_]:
    """Which pixels lie on a horizontal surface.

    Judged over a few rows, because a real sensor's depth comes in steps.
    """
    rows = max(len(points) // 160, 1)
    rise = np.full_like(points, np.nan)
    rise[rows:-rows] = points[2 * rows :] - points[: -2 * rows]
    level = np.abs(rise[..., 2]) < _LEVEL * np.hypot(rise[..., 0], rise[..., 1])
    return np.asarray(cv2.medianBlur(level.astype(np.uint8), 2 * rows + 1), np.bool_)


def _central_depth(depth: NDArray[np.float32], known: NDArray[np.bool_]) -> float:
    centre = tuple(slice(side // 4, side - side // 4) for side in depth.shape)
    central = depth[centre][known[centre]]
    return float(np.median(central if len(central) else depth[known]))
