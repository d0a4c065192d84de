"""Opens a model in ONNX Runtime, on the CPU or a GPU."""

from pathlib import Path
from typing import Any

import onnxruntime

from embodied_dialog.core.files import InputError
from embodied_dialog.perception.hub_models.cache import MODEL, QUANTISED

_CPU, _CUDA = "CPUExecutionProvider", "CUDAExecutionProvider"


def open_session(path: Path, device: str, threads: int = 1) -> Any:
    """One thread is the default, since the graph's other nodes need the other cores."""
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.inter_op_num_threads = threads, 1
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    options.log_severity_level = 3
    providers: list[object] = [_CPU]
    if uses_gpu(device):
        providers.insert(0, (_CUDA, {"device_id": device.partition(":")[2] or "0"}))
    try:
        return onnxruntime.InferenceSession(path, options, providers=providers)
    except Exception as error:  # ONNX Runtime's errors share no narrower base.
        raise InputError(f"{path}: not a model that ONNX Runtime can run: {error}") from None


def uses_gpu(device: str) -> bool:
    has_gpu = _CUDA in onnxruntime.get_available_providers()
    if device.startswith("cuda") and not has_gpu:
        raise InputError(f"the device {device} needs onnxruntime-gpu; install it, or use cpu")
    return has_gpu and device != "cpu"


def network_file(folder: Path, device: str) -> Path:
    """The 8-bit network on a CPU, if the export has one. A GPU is faster with the other."""
    present = [name for name in (QUANTISED, MODEL) if (folder / name).is_file()] or [MODEL]
    return folder / present[-1 if uses_gpu(device) else 0]
