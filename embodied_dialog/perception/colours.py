"""Names the colour of an object by a vote among its pixels."""

import cv2
import numpy as np
from numpy.typing import NDArray

# Hue and saturation hardly change with shading, which is why they decide and lightness does not.
_HUES = (
    (14, "red"),
    (40, "orange"),
    (70, "yellow"),
    (170, "green"),
    (255, "blue"),
    (295, "purple"),
    (345, "pink"),
    (361, "red"),
)
"""The hue in degrees below which each name applies."""
_NAMES = (*dict.fromkeys(name for _, name in _HUES), "brown", "white", "grey", "black")
_HUE_LIMITS = np.array([limit for limit, _ in _HUES])
_HUE_NAMES = np.array([_NAMES.index(name) for _, name in _HUES])
_MAX_VOTERS = 400


def name_colour(pixels: NDArray[np.uint8]) -> str:
    """`pixels` is an array of RGB rows."""
    voters = pixels[:: 1 + len(pixels) // _MAX_VOTERS].astype(np.float32) / 255
    hue, saturation, value = cv2.cvtColor(voters[np.newaxis], cv2.COLOR_RGB2HSV)[0].T
    votes = _HUE_NAMES[np.searchsorted(_HUE_LIMITS, hue, side="right")]
    dull = (saturation < 0.7) | (value < 0.5)
    votes[(votes == _NAMES.index("orange")) & dull] = _NAMES.index("brown")
    pale = saturation < 0.28
    votes[pale] = np.where(value[pale] > 0.62, _NAMES.index("white"), _NAMES.index("grey"))
    votes[value < 0.18] = _NAMES.index("black")
    return _NAMES[int(np.bincount(votes).argmax())]
