"""Loads exported networks back, so that training can add to what they know."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

from embodied_dialog.core.files import InputError
from embodied_dialog.perception.pixels.model import BOUNDARY_FILE, CLASSIFIER_FILE, Labels
from embodied_dialog.tools.train.half_precision import in_halves
from embodied_dialog.tools.train.vision.networks import BoundaryModel, ClassifierModel

_FILTER_LENGTH = 2.4
"""Where the optimiser's steps and its decay balance. A shorter filter would learn too fast."""
_BATCHES = 18


def load_boundary_network(network: BoundaryModel, folder: Path) -> None:
    """The head that names pixels is not exported. At zero it disturbs nothing."""
    _load(network, folder / BOUNDARY_FILE, _weights(network, folder / BOUNDARY_FILE))
    nn.init.zeros_(network.classes.weight)


def load_classifier(network: ClassifierModel, folder: Path, labels: Labels) -> None:
    old, weights = Labels.read(folder), _weights(network, folder / CLASSIFIER_FILE)
    outputs = ([*old.classes, ""], [*labels.classes, ""]), (old.states, labels.states)
    for number, (before, now) in enumerate(outputs):
        for name in ("weight", "bias"):
            key = f"heads.{number}.{name}"
            weights[key] = _reordered(weights[key], before, now)
    _load(network, folder / CLASSIFIER_FILE, weights)


def measure_statistics(
    network: nn.Module,
    batches: Iterator[list[Tensor]],
    loss: Callable[[nn.Module, list[Tensor]], Tensor],
) -> None:
    """Sets each normalisation so that, in training, it does what the export's fixed one did."""
    seen: dict[nn.Module, list[Tensor]] = {
        part: [] for part in network.modules() if isinstance(part, nn.BatchNorm2d)
    }

    def note(part: nn.Module, inputs: tuple[Tensor]) -> None:
        seen[part].append(torch.stack(torch.var_mean(inputs[0].float(), (0, 2, 3))))

    hooks = [part.register_forward_pre_hook(note) for part in seen]
    with torch.no_grad():
        for batch in islice(batches, _BATCHES):
            with in_halves():
                loss(network.eval(), batch)
        for hook, (part, moments) in zip(hooks, seen.items(), strict=True):
            hook.remove()
            variance, mean = torch.stack(moments).mean(0)
            part.bias += part.weight * mean
            part.weight *= (variance + part.eps).sqrt()
            part.running_mean, part.running_var = mean, variance


def _weights(network: nn.Module, path: Path) -> dict[str, Tensor]:
    """The export folds each normalisation into its convolution, and keeps only their order."""
    try:
        graph = onnx.load(path).graph
    except Exception as error:  # The library's errors share no narrower base.
        raise InputError(f"{path}: not a network to start from: {error}") from None
    stored = {i.name: torch.tensor(onnx.numpy_helper.to_array(i)) for i in graph.initializer}
    weights = {name.removeprefix("network."): values for name, values in stored.items()}
    layers = [n[:-2] for n, part in network.named_modules() if isinstance(part, nn.BatchNorm2d)]
    folded = [n.input for n in graph.node if n.op_type == "Conv" and "::" in n.input[1]]
    if len(layers) != len(folded):
        raise _unlike(path)
    for layer, (_, filters, bias) in zip(layers, folded, strict=True):
        scale = stored[filters].flatten(1).norm(dim=1).clamp(min=1e-6) / _FILTER_LENGTH
        weights[f"{layer}.0.weight"] = stored[filters] / scale[:, None, None, None]
        weights[f"{layer}.1.weight"], weights[f"{layer}.1.bias"] = scale, stored[bias]
    for node in graph.node:
        if node.op_type == "MatMul":
            weights["mix.0.weight"] = stored[node.input[1]].T
    return weights


def _load(network: nn.Module, path: Path, weights: dict[str, Tensor]) -> None:
    try:
        network.load_state_dict(weights, strict=False)
    except RuntimeError:
        raise _unlike(path) from None


def _reordered(rows: Tensor, before: Sequence[str], now: Sequence[str]) -> Tensor:
    """A new output begins as the mean of the old ones, which is an unlikely one."""
    known = dict(zip(before, rows, strict=False))
    return torch.stack([known.get(name, rows.mean(0)) for name in now])


def _unlike(path: Path) -> InputError:
    return InputError(f"{path}: not a network that `train vision` has made")
