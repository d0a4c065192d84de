"""Checks that an optional extra is installed, before its libraries are imported."""

import importlib
import os
import subprocess
import sys
from importlib.util import find_spec

from embodied_dialog.core.files import InputError

INSTALLER_VARIABLE = "EMBODIED_DIALOG_RUN"
"""Set by ./run to its own path, which lets a command install what it needs."""
_MODULES = {
    "browser": "PIL playwright",
    "detectors": "onnx timm torch torchvision transformers",
    "pyrobosim": "pyrobosim",
    "speech": "faster_whisper livekit piper sounddevice",
    "train": "onnx torch transformers",
}


def require(extra: str, purpose: str = "this") -> None:
    if _missing(extra):
        install(extra)
    if missing := _missing(extra):
        raise InputError(
            f"{purpose} needs {missing}: in the checkout, run `./run install {extra}` "
            f'or pip install ".[{extra}]"'
        )


def install(extra: str) -> None:
    """Does nothing, unless ./run started this program."""
    if installer := os.environ.get(INSTALLER_VARIABLE):
        subprocess.run([installer, "install", extra], stdin=subprocess.DEVNULL, stdout=sys.stderr)
        importlib.invalidate_caches()


def _missing(extra: str) -> str:
    return ", ".join(name for name in _MODULES[extra].split() if not find_spec(name))
