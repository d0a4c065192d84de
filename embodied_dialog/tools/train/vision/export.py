"""Exports the trained networks to ONNX, with probabilities in place of logits."""

import warnings
from pathlib import Path

import torch
from torch import Tensor, nn

from embodied_dialog.perception.pixels import crops, features
from embodied_dialog.perception.pixels.model import BOUNDARY_FILE, CLASSIFIER_FILE, STRIDE
from embodied_dialog.tools.train.vision.networks import BoundaryModel, ClassifierModel


class _Outlines(nn.Module):  # type: ignore[misc]
    def __init__(self, network: BoundaryModel) -> None:
        super().__init__()
        self.network = network

    def forward(self, pixels: Tensor) -> tuple[Tensor, Tensor]:
        logits, log_depth, _ = self.network(pixels)
        return logits.sigmoid(), log_depth.exp()


class _Names(nn.Module):  # type: ignore[misc]
    def __init__(self, network: ClassifierModel) -> None:
        super().__init__()
        self.network = network

    def forward(self, close_ups: Tensor, measures: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        classes, states, overlap = self.network(close_ups, measures)
        return classes.softmax(1), states.sigmoid(), overlap.sigmoid()


def export_boundary_network(network: BoundaryModel, folder: Path) -> None:
    inputs = {"pixels": torch.zeros(1, features.CHANNELS, 4 * STRIDE, 4 * STRIDE)}
    free = {2: "rows", 3: "columns"}
    _export(_Outlines(network), inputs, ["outlines", "depth"], free, folder / BOUNDARY_FILE)


def export_classifier(network: ClassifierModel, folder: Path) -> None:
    inputs = {
        "close_ups": torch.zeros(2, crops.SIDE, crops.SIDE, crops.CHANNELS, dtype=torch.uint8),
        "measures": torch.zeros(2, crops.MEASURES),
    }
    _export(
        _Names(network),
        inputs,
        ["classes", "states", "overlap"],
        {0: "n"},
        folder / CLASSIFIER_FILE,
    )


def _export(
    network: nn.Module,
    inputs: dict[str, Tensor],
    outputs: list[str],
    free_axes: dict[int, str],
    path: Path,
) -> None:
    with warnings.catch_warnings():
        # The tracing exporter is deprecated, but the newer one needs another large package.
        warnings.simplefilter("ignore", DeprecationWarning)
        torch.onnx.export(
            network.eval(),
            tuple(inputs.values()),
            path,
            input_names=list(inputs),
            output_names=outputs,
            dynamic_axes=dict.fromkeys(inputs, free_axes),
            dynamo=False,
        )
