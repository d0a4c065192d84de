"""Lighting: flat-shaded faces, then a pass over the image that darkens creases."""

import cv2
import numpy as np
from numpy.typing import NDArray

from embodied_dialog.sim.graphics.scene import Floats

_KEY_LIGHT = np.array([0.13, 0.24, 0.06], np.float32)
_AMBIENT = 0.66
_HEADLIGHT = 0.16
_BOUNCE = 0.34
_DIM = 0.45
_CREASE_PIXELS = 5


def shade_faces(
    colours: Floats, glows: NDArray[np.bool_], normals: Floats, to_camera: Floats, dim: bool
) -> NDArray[np.uint8]:
    """Rows of lit colour and encoded normal, each padded to four bytes to be copied as one word."""
    light = _AMBIENT + normals @ (_KEY_LIGHT + _HEADLIGHT * to_camera)
    # Light from the floor, without which a white ceiling is dark grey.
    light -= _BOUNCE * np.minimum(normals[:, 1], 0)
    if dim:
        light *= _DIM
    light[glows] = 1
    rows = np.zeros((len(colours), 8), np.uint8)
    rows[:, :3] = np.minimum(colours * light[:, None], 255)
    rows[:, 4:7] = normals * 127 + 128
    return rows


def darken_creases(colour: NDArray[np.uint8], depth: Floats) -> NDArray[np.uint8]:
    """Shadow what lies behind its surroundings, which parts a white bowl from a white counter."""
    # Inverse depth is linear across a plane, so a flat surface equals its own blur.
    nearness = 1 / np.maximum(depth, np.float32(0.05))
    sunk = cv2.blur(nearness, (_CREASE_PIXELS, _CREASE_PIXELS)) * depth - 1
    light = (1 - np.clip(sunk * 6, 0, 0.2)) / (1 + np.minimum(depth, 20) * 0.012)
    gain = cv2.cvtColor(cv2.convertScaleAbs(light, alpha=255), cv2.COLOR_GRAY2RGB)
    return np.asarray(cv2.multiply(colour, gain, scale=1 / 255), np.uint8)
