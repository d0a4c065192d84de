"""Turns an ONNX network's weights into 8 bits. Only the exporter imports this."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from types import SimpleNamespace

import cv2
import numpy as np
import onnx
from numpy.typing import NDArray
from onnxruntime import quantization

from embodied_dialog.perception.hub_models.preprocessing import Preprocessing

_WEIGHTS = {
    "weight_type": quantization.QuantType.QInt8,
    "per_channel": True,
    "reduce_range": True,  # With the full range, a CPU that lacks VNNI overflows.
}
_CALIBRATION_IMAGES, _SIDE, _SHAPES = 8, 320, 600


def quantise(source: Path, target: Path, keep: Sequence[str] = ()) -> None:
    """The matrix products with weights, but for the nodes named in `keep`."""
    quantization.quantize_dynamic(
        source, target, op_types_to_quantize=["MatMul"], nodes_to_exclude=list(keep), **_WEIGHTS
    )


def quantise_backbone(source: Path, target: Path) -> None:
    """DETR's convolutions, whose ranges are found on generated images, and its encoder."""
    quantization.quant_pre_process(source, target, skip_symbolic_shape=True)
    graph = onnx.load(target).graph
    names = [node.name for node in graph.node if "/backbone/model/" in node.name]
    preprocessing = Preprocessing.read(source.parent)
    batches = ({graph.input[0].name: preprocessing.pixels(x, x.shape[:2])} for x in _dead_leaves())
    quantization.quantize_static(
        target,
        target,
        SimpleNamespace(get_next=lambda: next(batches, None)),
        nodes_to_quantize=names,
        activation_type=quantization.QuantType.QUInt8,
        **_WEIGHTS,
    )
    # The attention layers lose too much.
    kept = [node.name for node in graph.node if not re.search("encoder/.*/fc", node.name)]
    quantise(target, target, kept)


def _dead_leaves() -> Iterator[NDArray[np.uint8]]:
    """Heaps of shapes of all sizes, which have much the same statistics as photos."""
    random = np.random.default_rng(0)
    for _ in range(_CALIBRATION_IMAGES):
        image = np.zeros((_SIDE, _SIDE, 3), np.uint8)
        for radius in np.sort(6 / random.uniform(0.0005, 1, _SHAPES) ** 0.6)[::-1]:
            corners = random.uniform(0, _SIDE, 2) + random.normal(0, radius, (4, 2))
            colour = random.uniform(0, 255) + random.normal(0, 40, 3)
            cv2.fillPoly(image, [corners.astype(np.int32)], colour.tolist(), cv2.LINE_AA)
        yield image
