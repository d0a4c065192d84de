"""Runs the boundary network and the classifier in ONNX Runtime."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import cv2
import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from embodied_dialog.core.files import InputError, read_json, validated
from embodied_dialog.perception.hub_models.sessions import open_session
from embodied_dialog.perception.pixels.crops import close_up
from embodied_dialog.perception.pixels.features import Floats, Picture, pixel_features

BOUNDARY_FILE, CLASSIFIER_FILE, LABELS = "outliner.onnx", "namer.onnx", "labels.json"
STRIDE = 16


class Labels(BaseModel):
    """The names of the classifier's outputs."""

    version: Literal[1] = 1
    classes: list[str]
    """It has one more output, for the building."""
    states: list[str]

    @classmethod
    def read(cls, folder: Path) -> "Labels":
        return validated(cls, read_json(folder / LABELS), str(folder / LABELS))


@dataclass(frozen=True, eq=False)
class Guess:
    """The classifier's probabilities for one segment."""

    pixels: NDArray[np.intp]
    classes: Floats
    states: Floats
    overlap: float
    """Expected, with the true mask."""


class BoundaryNetwork:
    def __init__(self, folder: Path, device: str = "cpu") -> None:
        self._session = _open(folder / BOUNDARY_FILE, device)

    def __call__(self, picture: Picture) -> tuple[Floats, Floats]:
        """The planes that `find_segments` takes, and the estimated depth."""
        height, width = picture.depth.shape
        margins = (0, 0), (0, -height % STRIDE), (0, -width % STRIDE)
        features = np.pad(pixel_features(picture), margins, "edge")
        outlines, depth = self._session.run(None, {"pixels": features[None]})
        depth = cv2.resize(depth[0, 0], features.shape[:0:-1])
        return outlines[0, :, :height, :width], depth[:height, :width]


class Classifier:
    def __init__(self, folder: Path, device: str = "cpu") -> None:
        self._session = _open(folder / CLASSIFIER_FILE, device)

    def __call__(self, picture: Picture, segments: Sequence[NDArray[np.intp]]) -> list[Guess]:
        if not segments:
            return []
        close_ups, measures = zip(*(close_up(picture, pixels) for pixels in segments), strict=True)
        inputs = {"close_ups": np.stack(close_ups), "measures": np.stack(measures)}
        classes, states, overlaps = self._session.run(None, inputs)
        return list(map(Guess, segments, classes, states, overlaps[:, 0].tolist()))


def _open(path: Path, device: str) -> Any:
    if not path.is_file():
        raise InputError(f"{path}: no such file; `embodied-dialog train vision` makes it")
    return open_session(path, device)
