"""The interface of an object detector, and the labelled 2D boxes that it returns."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import cv2
import numpy as np
from numpy.typing import NDArray


@dataclass(frozen=True, eq=False)
class DetectedBox:
    name: str
    """In the detector's own words."""
    score: float
    box: tuple[float, float, float, float]
    """Left, top, right and bottom, in pixels from the image's corner."""
    mask: NDArray[np.bool_] | None = None

    @property
    def extent(self) -> tuple[float, float, float, float]:
        """Left, top, width and height."""
        left, top, right, bottom = self.box
        return left, top, right - left, bottom - top

    def overlap(self, other: "DetectedBox") -> float:
        """The area that their boxes share, over that of their union."""
        shared = cv2.rectangleIntersectionArea(self.extent, other.extent)
        return shared and shared / (sum(math.prod(x.extent[2:]) for x in (self, other)) - shared)


@dataclass(frozen=True)
class DetectedBoxes:
    found: list[DetectedBox]
    unchecked: tuple[str, ...] = ()
    """The categories that were not looked for. The empty one stands for all."""


class Detector(Protocol):
    def detect(self, colour: NDArray[np.uint8]) -> list[DetectedBox]:
        """`colour` is RGB. The boxes may overlap."""


def boxes_from(
    scores: NDArray[np.float32],
    boxes: NDArray[np.float32],
    names: Sequence[str],
    shape: tuple[int, ...],
    threshold: float,
) -> list[DetectedBox]:
    """Each row has a score for each name, and a box's centre and size as shares of the image."""
    centres, halves = boxes[:, :2], boxes[:, 2:] / 2
    corners = np.hstack([centres - halves, centres + halves]).clip(0, 1) * np.tile(shape[1::-1], 2)
    rows = zip(scores.argmax(1).tolist(), scores.max(1).tolist(), corners.tolist(), strict=True)
    return [
        DetectedBox(names[n], score, tuple(box)) for n, score, box in rows if score >= threshold
    ]
