"""Runs an ONNX export of DETR, RT-DETR or D-FINE: boxes of a fixed set of classes."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel
from scipy.special import expit, softmax

from embodied_dialog.core.files import InputError, read_json, validated
from embodied_dialog.perception.detectors.boxes import DetectedBox, boxes_from
from embodied_dialog.perception.hub_models.cache import CONFIG
from embodied_dialog.perception.hub_models.preprocessing import Preprocessing
from embodied_dialog.perception.hub_models.sessions import network_file, open_session, uses_gpu

_CPU_PIXELS = 560 * 747
"""DETR is trained at many sizes, and loses little at this one."""
_PIXELS, _MASK, _OUTPUTS = "pixel_values", "pixel_mask", ["logits", "pred_boxes"]


class _Config(BaseModel):
    model_type: str
    id2label: dict[int, str]


class OnnxDetr:
    def __init__(self, folder: Path, threshold: float, device: str, threads: int) -> None:
        self._config = validated(_Config, read_json(folder / CONFIG), str(folder / CONFIG))
        self._preprocessing, self._threshold = Preprocessing.read(folder), threshold
        self._most_pixels = None if uses_gpu(device) else _CPU_PIXELS
        self._session = open_session(path := network_file(folder, device), device, threads)
        self._inputs = {each.name: each.shape for each in self._session.get_inputs()}
        outputs = {each.name for each in self._session.get_outputs()}
        if self._inputs.keys() - {_MASK} != {_PIXELS} or not outputs >= {*_OUTPUTS}:
            raise InputError(
                f"{path}: not a detector that takes {_PIXELS} and gives {' and '.join(_OUTPUTS)}"
            )
        self.names = [self._config.id2label[key] for key in sorted(self._config.id2label)]

    def detect(self, colour: NDArray[np.uint8]) -> list[DetectedBox]:
        size = self._preprocessing.size_for(colour, self._most_pixels)
        size = _fixed(self._inputs[_PIXELS][2:], size)
        inputs: dict[str, object] = {_PIXELS: self._preprocessing.pixels(colour, size)}
        if _MASK in self._inputs:
            inputs[_MASK] = np.ones((1, *_fixed(self._inputs[_MASK][1:], size)), np.int64)
        (logits,), (boxes,) = self._session.run(_OUTPUTS, inputs)
        # DETR's last class is "nothing". It is so sure of itself that its 0.8 is the others' 0.5.
        is_detr = self._config.model_type == "detr"
        scores = softmax(logits, axis=1)[:, :-1] ** 3 if is_detr else expit(logits)
        return boxes_from(scores, boxes, self.names, colour.shape, self._threshold)


def _fixed(declared: list[int | str | None], wanted: tuple[int, int]) -> tuple[int, int]:
    rows, columns = (a if isinstance(a, int) else b for a, b in zip(declared, wanted, strict=True))
    return rows, columns
