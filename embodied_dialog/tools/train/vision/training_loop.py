"""The training loop, which carries on from its checkpoint."""

from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from embodied_dialog.core.files import InputError
from embodied_dialog.tools.train.half_precision import has_halves, in_halves
from embodied_dialog.tools.train.progress import Progress
from embodied_dialog.tools.train.vision.warm_start import measure_statistics

_STEPS_A_CHECKPOINT = 250
_WARM_UP, _GENTLE = 0.02, 0.25


def fit(
    network: nn.Module,
    batches: Callable[[np.random.Generator], Iterator[list[Tensor]]],
    loss: Callable[[nn.Module, list[Tensor]], Tensor],
    steps: int,
    checkpoint: Path,
    *,
    seed: int,
    progress: Progress,
    trained: bool = False,
) -> None:
    """Leaves `network` trained, on the CPU, and ready to export.

    One that comes `trained`, from an export, goes on at a lower rate.
    """
    if trained and not checkpoint.exists():
        measure_statistics(network, batches(np.random.default_rng(seed)), loss)
    device = "cuda" if torch.cuda.is_available() else "cpu"
    network.to(device, memory_format=torch.channels_last).train()
    optimisers, done = _optimisers(network), 0
    rates = [optimiser.defaults["lr"] * (_GENTLE if trained else 1) for optimiser in optimisers]
    if checkpoint.exists():
        try:
            saved = torch.load(checkpoint, device, weights_only=True)
            for part, state in zip([network, *optimisers], saved["states"], strict=True):
                part.load_state_dict(state)
            done = saved["done"]
        except Exception:  # The library's errors share no narrower base.
            raise InputError(f"{checkpoint}: not a checkpoint; delete it to start again") from None
    source = batches(np.random.default_rng([seed, done]))
    for step in progress(range(done, steps), f"Training the {checkpoint.stem}", steps - done):
        share = min((step + 1) / (_WARM_UP * steps), 1, 1.6 * (1 - step / steps))
        with in_halves(device):
            value = loss(network, [part.to(device) for part in next(source)])
        network.zero_grad()
        value.backward()
        for optimiser, rate in zip(optimisers, rates, strict=True):
            optimiser.param_groups[0]["lr"] = rate * share
            optimiser.step()
        if (step + 1) % _STEPS_A_CHECKPOINT == 0 or step + 1 == steps:
            states = [part.state_dict() for part in (network, *optimisers)]
            torch.save({"states": states, "done": step + 1}, checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
    network.cpu().eval()


class _Orthogonal(torch.optim.Optimizer):  # type: ignore[misc]
    """Muon for convolutions, which torch's own does not take. It learns in far fewer steps."""

    def __init__(self, weights: list[Tensor]) -> None:
        super().__init__(weights, {"lr": 0.012})

    def step(self) -> None:
        group = self.param_groups[0]
        for weight in group["params"]:
            gradient = weight.grad.permute(0, 2, 3, 1).flatten(1)  # As it lies in memory.
            momentum = self.state[weight].setdefault("momentum", torch.zeros_like(gradient))
            momentum.lerp_(gradient, 0.1)
            update = _orthogonalise(gradient.lerp(momentum, 0.9))
            values = weight.data.permute(0, 2, 3, 1).mul_(1 - 0.02 * group["lr"])
            values.sub_(update.reshape(values.shape), alpha=group["lr"])


def _orthogonalise(matrix: Tensor) -> Tensor:
    if len(matrix) > matrix.shape[1]:
        return _orthogonalise(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-7)
    if has_halves(matrix.device.type):
        matrix = matrix.bfloat16()
    for _ in range(4):
        gram = matrix @ matrix.T
        factor = torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315)
        matrix = torch.addmm(matrix, factor, matrix, beta=3.4445)
    return matrix.float()


def _optimisers(network: nn.Module) -> list[torch.optim.Optimizer]:
    """The convolutions that a normalisation follows have no bias, and take the orthogonal one."""
    convolutions = (part for part in network.modules() if isinstance(part, nn.Conv2d))
    hidden = [part.weight for part in convolutions if part.bias is None]
    rest = [weight for weight in network.parameters() if all(weight is not h for h in hidden)]
    return [_Orthogonal(hidden), torch.optim.AdamW(rest, 3e-3, (0.9, 0.98), fused=True)]
