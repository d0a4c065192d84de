"""A view's pixels as points in `map`."""

import numpy as np
from numpy.typing import NDArray

from embodied_dialog.core.geometry import Box, as_point
from embodied_dialog.core.observations import View

_MAX_POINTS = 3000


def unproject(view: View, pixels: NDArray[np.intp]) -> NDArray[np.float64]:
    """One row for each flat pixel index; NaN where the depth is unknown."""
    camera = view.intrinsics
    rows, columns = np.divmod(pixels, view.depth.shape[1])
    depth = view.depth.ravel()[pixels].astype(np.float64)
    depth[~(np.isfinite(depth) & (depth > 0))] = np.nan
    optical = np.stack(
        [(columns - camera.cx) / camera.fx * depth, (rows - camera.cy) / camera.fy * depth, depth],
        axis=1,
    )
    points: NDArray[np.float64] = optical @ view.pose.rotation.T + view.pose.position
    return points


def bounding_box(view: View, pixels: NDArray[np.intp]) -> Box | None:
    """Of the surface that is in view, so it can be smaller than the object."""
    points = unproject(view, pixels[:: 1 + len(pixels) // _MAX_POINTS])
    points = points[~np.isnan(points[:, 0])]
    if not len(points):
        return None
    return Box(as_point(points.min(axis=0)), as_point(points.max(axis=0)))
