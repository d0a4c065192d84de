"""The classifier's input for one segment: a crop, and the segment's measurements."""

import math

import cv2
import numpy as np
from numpy.typing import NDArray

from embodied_dialog.perception.pixels.features import Floats, Picture

SIDE = 40
CHANNELS = 5
MEASURES = 10
METRIC = slice(6, 9)
"""The measures that are logarithms of metres."""

_MARGIN = 0.08
_LEAST_SIDE = 14
"""Pixels. A speck is known by its surroundings."""


def close_up(picture: Picture, pixels: NDArray[np.intp]) -> tuple[NDArray[np.uint8], Floats]:
    """Colour, mask and relief as (`SIDE`, `SIDE`, `CHANNELS`), stretched to fill the square.

    `pixels` are flat and ascending. The measurements restore the size that stretching loses.
    """
    height, width = picture.depth.shape
    rows, columns = np.divmod(pixels, width)
    first_row, last_row = int(rows[0]), int(rows[-1])
    first_column, last_column = int(columns.min()), int(columns.max())
    top, bottom = _widen(first_row, last_row, height)
    left, right = _widen(first_column, last_column, width)
    depths = picture.depth.ravel()[pixels[:: 1 + len(pixels) // 64]]
    depths = np.sort(depths[depths > 0])
    distance = float(depths[len(depths) // 2]) if len(depths) else 0.0
    tall, wide = last_row - first_row + 1, last_column - first_column + 1

    window = np.zeros((bottom - top, right - left, CHANNELS), np.uint8)
    window[..., :3] = picture.colour[top:bottom, left:right]
    window[rows - top, columns - left, 3] = 255
    across, down = picture.across[(left + right) // 2], picture.down[(top + bottom) // 2]
    rise = float(np.dot(picture.up, (across, down, 1)))
    measures = [math.log(tall) - 3, math.log(wide) - 3, math.log(len(pixels)) / 2 - 2.5]
    measures += [2 * rise, abs(float(across)), 0, 0, 0, 0, 0]
    if distance:
        metres_a_pixel = distance * picture.pixel_angle
        relief = (picture.depth[top:bottom, left:right] - distance) * (
            100 / (max(tall, wide, _LEAST_SIDE // 2) * metres_a_pixel)
        )
        window[..., 4] = np.clip(relief + 128, 1, 255)
        measures[5:] = (
            1,
            math.log(distance) - 1,
            math.log(tall * metres_a_pixel) + 1,
            math.log(wide * metres_a_pixel) + 1,
            2 * (picture.camera_height + distance * rise - 1),
        )
    return _squeeze(window), np.array(measures, np.float32)


def _widen(first: int, last: int, limit: int) -> tuple[int, int]:
    length = last - first + 1
    margin = max(2 + int(length * _MARGIN), (_LEAST_SIDE - length + 1) // 2)
    return max(first - margin, 0), min(last + 1 + margin, limit)


def _squeeze(window: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """Averaging when shrinking keeps thin parts, such as steam or a stream of water."""
    shrinks = min(window.shape[:2]) > SIDE
    method = cv2.INTER_AREA if shrinks else cv2.INTER_LINEAR
    # OpenCV averages at most four channels at once.
    parts = [
        cv2.resize(part, (SIDE, SIDE), interpolation=method)
        for part in (window[..., :4], window[..., 4])
    ]
    return np.dstack(parts).astype(np.uint8, copy=False)
