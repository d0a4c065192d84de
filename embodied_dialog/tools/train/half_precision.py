"""Trains in half precision on hardware where that is faster."""

from contextlib import AbstractContextManager

import torch


def has_halves(device: str) -> bool:
    """A processor without these instructions emulates bfloat16, many times more slowly."""
    return device == "cuda" or bool(torch.cpu._is_avx512_bf16_supported())


def in_halves(device: str = "cpu") -> AbstractContextManager[object]:
    context: AbstractContextManager[object] = torch.autocast(
        device, torch.bfloat16, enabled=has_halves(device)
    )
    return context
