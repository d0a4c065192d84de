"""Judges a gesture from an exact mask and its depth, for an upright person who faces the camera.

The stand-in's people do, and their thin arms are lost in the close-up that names them.
"""

import numpy as np
from numpy.typing import NDArray

from embodied_dialog.core.observations import View
from embodied_dialog.core.traits import POINTING, RAISING, WAVING
from embodied_dialog.perception.point_cloud import unproject

# All in metres.
_HEAD_WIDTH, _HEAD = 0.14, 0.33
"""The second is from the shoulders to the crown."""
_ABOVE_THE_HEAD, _ABOVE_THE_SHOULDER = 0.14, 0.17
_BESIDE, _REACH = 0.32, 0.64
"""From the body's axis, of a hand that waves and of one that points."""
_HAND = 0.006
"""The least share of the mask. Fewer pixels are strays from the background."""


def gesture_in(view: View, pixels: NDArray[np.intp]) -> str | None:
    """Empty for no gesture, and None without depth or if the frame cuts them off."""
    points = unproject(view, pixels)
    known = np.isfinite(points[:, 2])
    if known.mean() < 0.5:
        return None
    points, (rows, columns) = points[known], np.divmod(pixels[known], view.depth.shape[1])
    heights = points[:, 2]
    chest = points[heights >= np.percentile(heights, 55)]
    axis = np.median(chest[:, :2], axis=0)
    offsets, (x, y) = points[:, :2] - axis, axis - view.pose.position[:2]
    away, rightwards = np.hypot(*offsets.T), offsets @ (y, -x) / max(np.hypot(x, y), 1e-6)
    crown = heights[np.abs(rightwards) < _HEAD_WIDTH / 2].max(initial=0)
    upper = heights > crown - _HEAD - _ABOVE_THE_SHOULDER - _HEAD_WIDTH
    lifted = heights > crown - _HEAD + _ABOVE_THE_SHOULDER
    waving = lifted & (away > _BESIDE) & (away < _REACH)
    for names, hand in (
        (RAISING, (heights > crown + _ABOVE_THE_HEAD) & (away < 1.5 * _BESIDE)),
        (POINTING, upper & ~lifted & (away > _REACH) & (away < 1.6 * _REACH)),
        ((WAVING, WAVING), waving),
    ):
        if hand.sum() >= max(_HAND * len(points), 2):
            return names[int(np.median(rightwards[hand]) < 0)]  # Their left is the camera's right.
    edge = (rows == 0) | (columns == 0) | (columns == view.depth.shape[1] - 1)
    return None if (edge & upper & (away < _REACH)).any() else ""
