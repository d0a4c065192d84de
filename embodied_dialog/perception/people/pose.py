"""Estimates the skeleton of the person in a box, with BlazePose on LiteRT.

Its landmark network wants a square that is centred on the hips, with the trunk upright. Its
detector proposes one from the face. For a person who is turned away the box has to do.
"""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import cv2
import numpy as np
from ai_edge_litert.interpreter import Interpreter
from numpy.typing import NDArray
from scipy.special import expit

from embodied_dialog.core.files import InputError
from embodied_dialog.perception.colours import exposure_gain
from embodied_dialog.perception.people.pose_files import DETECTOR, LANDMARKS
from embodied_dialog.perception.people.skeleton import (
    HIPS,
    JOINTS,
    NOSE,
    SHOULDERS,
    Floats,
    Rectangle,
    Skeleton,
)

_DETECTOR_SIDE, _LANDMARK_SIDE = 224, 256
_ANCHORS = np.concatenate(
    [
        (np.indices((cells, cells))[::-1].reshape(2, -1).T.repeat(each, axis=0) + 0.5) / cells
        for cells, each in ((28, 2), (14, 2), (7, 6))
    ]
)
_MARGIN, _MOST_REACH = 1.25, 1.4
_FACE, _PRESENT, _VISIBLE = 0.5, 0.5, 0.5
"""The least chances."""
_LEAST_FIT, _GOOD_FIT = 0.4, 0.72
"""How well a skeleton must fill the box to be believed, and for no other square to be tried."""
_SLACK = 0.1
"""The share of a box's longer side by which a joint may be outside it."""


@dataclass(frozen=True)
class _Square:
    centre: Floats
    top: Floats
    """From the centre to the middle of its upper side."""

    @property
    def axes(self) -> Floats:
        """Its right and its down in the image, as rows, each as long as a side."""
        x, y = self.top
        return np.array([[-2 * y, 2 * x], [-2 * x, -2 * y]])

    def to_image(self, shares: Floats) -> Floats:
        return np.asarray((shares - 0.5) @ self.axes + self.centre)

    def cut(self, colour: NDArray[np.uint8], side: int) -> NDArray[np.float32]:
        """The square's pixels, resized to `side`, with values from 0 to 1."""
        corner = self.to_image(np.full(2, 0.5 / side)) - 0.5
        matrix = np.column_stack([self.axes.T / side, corner])
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        square = cv2.warpAffine(colour, matrix, (side, side), flags=flags)
        return np.asarray(square / np.float32(255), np.float32)


class PoseEstimator:
    def __init__(self, folder: Path) -> None:
        self._detector, self._landmarks = _open(folder / DETECTOR), _open(folder / LANDMARKS)

    def __call__(self, colour: NDArray[np.uint8], box: Rectangle) -> Skeleton | None:
        """None if no skeleton is found that is this person's, and not a neighbour's."""
        low, high = np.array(box[:2], float), np.array(box[2:], float)
        colour = _alone(colour, low, high)
        whole = _Square((low + high) / 2, np.array([0, -_MARGIN * max(high - low) / 2]))
        best, best_fit = None, _LEAST_FIT
        for first in (*self._proposals(colour, whole, low, high), whole):
            # The network itself says where its square should have been.
            square = self._estimate(colour, first)[2] if first is whole else first
            skeleton, chance, _ = self._estimate(colour, square)
            if chance > _PRESENT and (fit := _fit(skeleton, low, high)) > best_fit:
                best, best_fit = skeleton, fit
            if best_fit > _GOOD_FIT:
                break
        return best

    def _proposals(
        self, colour: NDArray[np.uint8], square: _Square, low: Floats, high: Floats
    ) -> list[_Square]:
        """The square around the person with the likeliest face in the box, if there is one."""
        offsets, logits = _run(self._detector, square.cut(colour, _DETECTOR_SIDE) * 2 - 1)
        points = square.to_image(offsets.reshape(-1, 6, 2) / _DETECTOR_SIDE + _ANCHORS[:, None])
        inside = ((points[:, 0] > low) & (points[:, 0] < high)).all(axis=1)
        chances = expit(logits[:, 0]) * inside
        _, _, hips, rim, *_ = points[chances.argmax()]
        # The detector's circle often leaves out a raised arm, and the box does not.
        reach = np.abs([low - hips, high - hips]).max() / (math.dist(rim, hips) + 1)
        size = _MARGIN * np.clip(reach, 1, _MOST_REACH)
        return [_Square(hips, size * (rim - hips))] if chances.max() > _FACE else []

    def _estimate(
        self, colour: NDArray[np.uint8], square: _Square
    ) -> tuple[Skeleton, float, _Square]:
        """The skeleton, the probability that there is a person, and a better square for them."""
        marks, chance, _, _, metres = _run(self._landmarks, square.cut(colour, _LANDMARK_SIDE))
        marks, metres = marks.reshape(-1, 5), metres.reshape(-1, 3)[:JOINTS]
        pixels = square.to_image(marks[:, :2] / _LANDMARK_SIDE)
        metres[:, :2] = metres[:, :2] @ square.axes / (2 * math.hypot(*square.top) or 1)
        framed = ((pixels >= 0) & (pixels < colour.shape[1::-1])).all(axis=1)
        visible = framed & (expit(marks[:, 3]) > _VISIBLE)
        hips, rim = pixels[JOINTS : JOINTS + 2]
        skeleton = Skeleton(pixels[:JOINTS], metres, visible[:JOINTS])
        return skeleton, float(chance[0]), _Square(hips, _MARGIN * (rim - hips))


def _alone(colour: NDArray[np.uint8], low: Floats, high: Floats) -> NDArray[np.uint8]:
    """Brightened, and black around the box: in a crowd the networks go for the plainest face."""
    slack = _SLACK * (high - low)
    (left, top), (right, bottom) = np.array([low - slack, high + slack + 1]).clip(0).astype(int)
    kept, window = np.zeros_like(colour), np.s_[top:bottom, left:right]
    if colour[window].size:
        kept[window] = cv2.convertScaleAbs(colour[window], alpha=exposure_gain(colour[window]))
    return kept


def _fit(skeleton: Skeleton, low: Floats, high: Floats) -> float:
    """How far the joints that show fill the box. Zero if the head or a shoulder is outside it."""
    slack = _SLACK * max(high - low)
    upper = skeleton.pixels[[NOSE, *SHOULDERS]]
    shown = skeleton.pixels[skeleton.visible]
    if len(shown) < len(HIPS) or (upper < low - slack).any() or (upper > high + slack).any():
        return 0.0
    first, last = shown.min(axis=0) - slack / 2, shown.max(axis=0) + slack / 2
    shared = (np.minimum(last, high) - np.maximum(first, low)).clip(0).prod()
    return float(shared / ((last - first).prod() + (high - low).prod() - shared))


def _open(path: Path) -> Any:
    try:
        # One thread: the graph's other nodes need the other cores.
        network = Interpreter(model_content=path.read_bytes(), num_threads=1)
        network.allocate_tensors()
    except (OSError, RuntimeError, ValueError) as error:
        raise InputError(f"{path}: not a model that LiteRT can run: {error}") from None
    return network


def _run(network: Any, image: NDArray[np.float32]) -> list[Floats]:
    network.set_tensor(network.get_input_details()[0]["index"], image[None])
    network.invoke()
    outputs = network.get_output_details()
    return [network.get_tensor(output["index"])[0].astype(float) for output in outputs]
