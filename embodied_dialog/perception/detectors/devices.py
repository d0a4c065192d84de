"""Chooses the torch device for a model: the CPU or a GPU."""

import torch

from embodied_dialog.core.files import InputError


def torch_device(name: str) -> torch.device:
    count = torch.cuda.device_count() if torch.cuda.is_available() else 0
    if name == "auto":
        name = "cuda" if count else "cpu"
    if name != "cpu" and int(name.partition(":")[2] or 0) >= count:
        raise InputError(f"there is no device '{name}': torch finds {count} GPUs; use auto or cpu")
    return torch.device(name)
