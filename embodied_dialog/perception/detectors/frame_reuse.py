"""Saves detector runs: spots an unchanged frame, and tracks a box by optical flow."""

from dataclasses import replace

import cv2
import numpy as np
from numpy.typing import NDArray

from embodied_dialog.perception.detectors.boxes import DetectedBox

_BLOCK = 8
_NOISE = 6
"""By which the mean of a block of pixels may differ in an unchanged frame."""
_GRID = np.stack(np.meshgrid(*[np.linspace(0.25, 0.75, 8)] * 2), -1).reshape(-1, 2)
"""The points that are tracked, as shares of a box. Its rim is mostly background."""
_ROUND_TRIP = 1.5
"""Pixels by which a point may miss its start, when it is tracked there and back."""
_ENOUGH = 0.4
"""The share of the points that must do so."""


def is_unchanged(before: NDArray[np.uint8], now: NDArray[np.uint8]) -> bool:
    if before.shape != now.shape:
        return False
    size = [max(side // _BLOCK, 1) for side in now.shape[1::-1]]
    blocks = (cv2.resize(each, size, interpolation=cv2.INTER_AREA) for each in (before, now))
    return bool(cv2.absdiff(*blocks).max() <= _NOISE)


def tracked(
    found: DetectedBox, before: NDArray[np.uint8], now: NDArray[np.uint8]
) -> DetectedBox | None:
    """Its box, moved and scaled by the median optical flow. None if that is unreliable."""
    if before.shape != now.shape:
        return None
    first, second = (cv2.cvtColor(each, cv2.COLOR_RGB2GRAY) for each in (before, now))
    corners = np.reshape(found.box, (2, 2))
    start = (corners[0] + _GRID * found.extent[2:]).astype(np.float32)
    there, went, _ = cv2.calcOpticalFlowPyrLK(first, second, start, start.copy(), maxLevel=4)
    back, came, _ = cv2.calcOpticalFlowPyrLK(second, first, there, there.copy(), maxLevel=4)
    good = (went * came).ravel().astype(bool) & (np.hypot(*(back - start).T) < _ROUND_TRIP)
    if good.mean() < _ENOUGH:
        return None
    old, new = (points[good] - np.median(points[good], axis=0) for points in (start, there))
    scale = np.median(np.hypot(*new.T) / np.maximum(np.hypot(*old.T), 1e-3))
    centre = corners.mean(axis=0)
    moved = centre + np.median(there[good] - start[good], axis=0) + (corners - centre) * scale
    return replace(found, box=tuple(moved.clip(0, now.shape[1::-1]).ravel().tolist()))
