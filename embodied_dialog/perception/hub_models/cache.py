"""Finds a model's ONNX export: in a folder, in the cache, on the hub, or by making one."""

import shutil
import subprocess
import sys
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from embodied_dialog.core.extras import require
from embodied_dialog.core.files import InputError, user_path
from embodied_dialog.core.model_files import cache_path, cached_folder, model_file

CONFIG, PREPROCESSING = "config.json", "preprocessor_config.json"
MODEL, QUANTISED = "model.onnx", "model_int8.onnx"
AUTO = "auto"
"""In place of a detector's name: `_READY_DETECTOR` if the hub gives it, or else `_DETECTOR`."""
_READY_DETECTOR, _DETECTOR = "onnx-community/dfine_s_coco-ONNX", "facebook/detr-resnet-50"
_READY = f"onnx/{MODEL}"
"""Where the hub's own exports keep the network."""
_READY_TOWERS = {
    ("google/siglip-base-patch16-224", f"siglip_{kind}"): (
        "Xenova/siglip-base-patch16-224",
        f"onnx/{tower}_model.onnx",
    )
    for kind, tower in (("image", "vision"), ("text", "text"))
}
_VERSION = 1
"""Of what is written to the cache."""
_EXPORTER = "embodied_dialog.perception.hub_models.export"


def model_folder(name: str, kind: str) -> Path:
    """`name` is a folder, or a name on the hub. `kind` is one of `export.EXPORTERS`."""
    found = existing_folder(name, kind)
    return found or cached_folder(*_key(name, kind), lambda draft: _make(name, kind, draft))


def existing_folder(name: str, kind: str) -> Path | None:
    """Like `model_folder`, but it neither downloads nor exports."""
    for folder in (user_path(name), cache_path(*_key(name, kind))):
        if (folder / MODEL).is_file() or (folder / QUANTISED).is_file():
            return folder
    return None


def _key(name: str, kind: str) -> tuple[str, str]:
    files = sorted(user_path(name).glob("*.*"))
    source = " ".join(f"{file.resolve()} {file.stat().st_mtime_ns}" for file in files)
    return f"{kind}-{_VERSION}", source or name


def _make(name: str, kind: str, draft: Path) -> None:
    if kind == "detector":
        with suppress(InputError):
            ready = _READY_DETECTOR if name == AUTO else name
            network = model_file(ready, _READY)
            _copy_settings(ready, draft)
            shutil.copyfile(network, draft / MODEL)
            return
        name = _DETECTOR if name == AUTO else name
    _copy_settings(name, draft)
    if kind == "siglip_text":
        shutil.copyfile(model_file(name, "tokenizer.json"), draft / "tokenizer.json")
    if (name, kind) in _READY_TOWERS and not find_spec("torch"):  # Ours are three times as fast.
        with suppress(InputError):
            shutil.copyfile(model_file(*_READY_TOWERS[name, kind]), draft / MODEL)
            return
    require("detectors", f"exporting '{name}' to ONNX")
    print(f"Exporting '{name}' to ONNX. This takes a minute or two, once.", file=sys.stderr)
    source = folder if (folder := user_path(name)).is_dir() else name
    # In a program of its own, so that the node never holds torch in its memory.
    command = [sys.executable, "-P", "-m", _EXPORTER, kind, str(source), str(draft)]
    ended = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if ended.returncode:
        cause = (ended.stderr.strip() or f"status {ended.returncode}").splitlines()[-1][:200]
        raise InputError(f"cannot export '{name}' as a model of the kind {kind} ({cause})")


def _copy_settings(name: str, draft: Path) -> None:
    for file in (CONFIG, PREPROCESSING):
        shutil.copyfile(model_file(name, file), draft / file)
