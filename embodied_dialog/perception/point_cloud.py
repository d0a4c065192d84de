"""Unprojects a view's pixels to points in `map`, and fits a 3D box to an object's points."""

import cv2
import numpy as np
from cv2.typing import MatLike
from numpy.typing import NDArray

from embodied_dialog.core.geometry import Box, as_point
from embodied_dialog.core.observations import View

_MAX_POINTS = 3000
_MIN_CORE = 4
_PIXELS_PER_RIM = 300
"""A mask may be wrong by one pixel in an image of this size, and by more in a larger one."""
_STEP = 0.012
"""How far a pixel may lie from the plane of its neighbours, as a share of its depth."""
_GAP = 6.0
"""Pixels' widths of empty depth that part an object from what is behind it."""
_SLACK = 4.0
"""Pixels' widths by which an object's rim may lie beyond its core."""


def unproject(view: View, pixels: NDArray[np.intp]) -> NDArray[np.float64]:
    """One row for each flat pixel index; NaN where the depth is unknown."""
    rows, columns = np.divmod(pixels, view.depth.shape[1])
    return _points(view, rows, columns, known_depth(view.depth.ravel()[pixels]))


def known_depth(depth: NDArray[np.float32]) -> NDArray[np.float32]:
    """With NaN for every way of saying that it is unknown."""
    return np.where(np.isfinite(depth) & (depth > 0), depth, np.nan).astype(np.float32)


def bounding_box(view: View, pixels: NDArray[np.intp], *, exact: bool = False) -> Box | None:
    """The 3D box of the surface that is in view, which can be smaller than the object.

    Unless the mask and the depth are `exact`, pixels that lie apart in depth are left out.
    """
    rows, columns = np.divmod(pixels, view.depth.shape[1])
    depth = known_depth(view.depth[rows, columns])
    if np.isnan(depth).all():
        return None
    if not exact:
        depth = _own_depth(view, rows, columns, depth)
    kept = np.flatnonzero(~np.isnan(depth))
    kept = kept[:: 1 + len(kept) // _MAX_POINTS]
    points = _points(view, rows[kept], columns[kept], depth[kept])
    return Box(as_point(points.min(axis=0)), as_point(points.max(axis=0)))


def _points(
    view: View, rows: NDArray[np.intp], columns: NDArray[np.intp], depth: NDArray[np.float32]
) -> NDArray[np.float64]:
    camera = view.intrinsics
    optical = np.stack(
        [(columns - camera.cx) / camera.fx * depth, (rows - camera.cy) / camera.fy * depth, depth],
        axis=1,
    )
    points: NDArray[np.float64] = optical @ view.pose.rotation.T + view.pose.position
    return points


def _own_depth(
    view: View, rows: NDArray[np.intp], columns: NDArray[np.intp], depth: NDArray[np.float32]
) -> NDArray[np.float32]:
    """NaN for the pixels that belong to something else.

    Masks and depth both go wrong at an object's rim, so a pixel there must agree with the core
    beside it. A thin part, such as a table's leg, has no core: of that the nearer pixels are kept.
    """
    rim = max(round(max(view.depth.shape) / _PIXELS_PER_RIM), 1)
    small, large = (np.ones((2 * radius + 1,) * 2, np.uint8) for radius in (rim, rim + 1))
    at = rows - rows[0] + rim, columns - columns.min() + rim
    shape = at[0][-1] + rim + 1, at[1].max() + rim + 1

    def image(values: NDArray[np.float32], chosen: NDArray[np.bool_], rest: float) -> MatLike:
        patch = np.full(shape, rest, np.float32)
        patch[at[0][chosen], at[1][chosen]] = values[chosen]
        return patch

    known = ~np.isnan(depth)
    core = known & (cv2.erode(image(np.ones_like(depth), np.ones_like(known), 0), small)[at] > 0)
    smooth = cv2.medianBlur(image(depth, known, 0), 3)[at]
    depth = np.where(core & (smooth > 0), smooth, depth).astype(np.float32)
    # Inverse depth is linear across a plane, however steeply it is seen, and not across a step.
    share = cv2.blur(image(np.ones_like(depth), known, 0), (3, 3))[at]
    core &= abs(cv2.blur(image(np.reciprocal(depth), known, 0), (3, 3))[at] * depth - share) < _STEP
    solid = core.sum() >= _MIN_CORE
    ordered = np.sort(depth[core if solid else known])
    pixel = float(ordered[len(ordered) // 2]) / view.intrinsics.fx * rim
    near, far = _reach(ordered, 0.1 if solid else 0.3, pixel)
    slack = _SLACK * pixel
    kept = (depth >= near - slack) & (depth <= far + slack)
    nearest = cv2.erode(image(depth, core & kept, np.inf), large)[at]
    farthest = cv2.dilate(image(depth, core & kept, 0), large)[at]
    front = cv2.erode(image(depth, kept, np.inf), small)[at]
    beside_core = (depth >= nearest - slack) & (depth <= farthest + slack)
    kept &= np.where(farthest > 0, beside_core, depth <= front + slack)
    return np.where(kept, depth, np.nan).astype(np.float32)


def _reach(ordered: NDArray[np.float32], doubted: float, pixel: float) -> tuple[float, float]:
    """From the middle depths outwards, as far as the first gap on each side."""
    first = int(doubted * len(ordered))
    last = len(ordered) - 1 - first
    gaps = np.flatnonzero(np.diff(ordered) > _GAP * pixel + (ordered[last] - ordered[first]) / 2)
    start = gaps[gaps < first].max(initial=-1) + 1
    end = gaps[gaps >= last].min(initial=len(ordered) - 1)
    return float(ordered[start]), float(ordered[end])
