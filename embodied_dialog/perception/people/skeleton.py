"""The joints of one person."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.float64]
Rectangle = tuple[float, float, float, float]
"""Left, top, right and bottom."""

# BlazePose's numbers. Each pair is the person's own left and right.
NOSE = 0
SHOULDERS, ELBOWS, WRISTS = [11, 12], [13, 14], [15, 16]
HIPS, KNEES = [23, 24], [25, 26]
JOINTS = 33


@dataclass(frozen=True, eq=False)
class Skeleton:
    pixels: Floats
    """A row for each joint: its column and row in the image."""
    metres: Floats
    """From the middle of the hips, along the axes of the optical frame. Depths are rough."""
    visible: NDArray[np.bool_]
    """A joint that is hidden or out of the image still has a position, which is a guess."""


Estimator = Callable[[NDArray[np.uint8], Rectangle], Skeleton | None]
"""From an RGB image and a person's box in it."""
