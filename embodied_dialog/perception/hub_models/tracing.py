"""Loads a torch network, and writes it as ONNX. Only the exporter imports this."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import torch


class _Traced(torch.nn.Module):  # type: ignore[misc]
    def __init__(self, model: Any, run: Callable[..., Any]) -> None:
        super().__init__()
        self.model, self.run = model, run

    def forward(self, *inputs: Any) -> Any:
        return self.run(*inputs)


def load(model_class: Any, name: str) -> Any:
    model, report = model_class.from_pretrained(
        name, output_loading_info=True, attn_implementation="eager"
    )
    if report["missing_keys"]:  # They would be left random, without a word.
        raise ValueError("it is a model of another kind")
    return model.eval().requires_grad_(False)


def trace(
    model: Any,
    run: Callable[..., Any],
    inputs: Mapping[str, Any],
    outputs: Sequence[str],
    path: Path,
    free_axes: Mapping[int, str] | None = None,
) -> None:
    """`run` takes the example `inputs` through `model`. `free_axes` of the inputs may vary."""
    torch.onnx.export(
        _Traced(model, run).eval(),
        tuple(inputs.values()),
        path,
        input_names=list(inputs),
        output_names=list(outputs),
        dynamic_axes=dict.fromkeys(inputs, free_axes) if free_axes else None,
        opset_version=17,
        dynamo=False,  # The newer exporter needs another large package.
    )
