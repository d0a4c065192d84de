"""Gets a model's files from a folder, or from Hugging Face once, and caches its conversions."""

import hashlib
import os
import re
import tempfile
from collections.abc import Callable
from pathlib import Path

from huggingface_hub import hf_hub_download

from embodied_dialog.core.files import InputError, user_path

_NAME_ON_THE_HUB = re.compile(r"\w[\w.-]*/\w[\w.-]*")


def model_file(model: str, name: str) -> Path:
    folder = user_path(model)
    if folder.is_dir():
        if not (folder / name).is_file():
            raise InputError(f"{folder}: {name} is missing")
        return folder / name
    if not _NAME_ON_THE_HUB.fullmatch(model):
        raise InputError(f"no model '{model}': give a folder, or a name like owner/model")
    try:
        # A robot with no network must not wait for the hub to time out.
        return _cached(model, name) or Path(hf_hub_download(model, name))
    except Exception as error:  # the hub and its HTTP client each have their own
        cause = str(error).strip().partition("\n")[0][:160]
        raise InputError(
            f"cannot get {name} of '{model}' ({cause}): check its name and the network, "
            "or give a copy on disk"
        ) from None


def is_to_be_fetched(model: str, name: str) -> bool:
    remote = _NAME_ON_THE_HUB.fullmatch(model) and not Path(model).is_dir()
    return bool(remote and not _cached(model, name))


def cache_path(kind: str, source: str) -> Path:
    cache = user_path(os.environ.get("XDG_CACHE_HOME") or "~/.cache") / "embodied_dialog"
    return cache / f"{kind}-{hashlib.sha256(os.fsencode(source)).hexdigest()[:16]}"


def cached_folder(kind: str, source: str, make: Callable[[Path], object]) -> Path:
    """`make` fills it, once for each `source`. It appears whole or not at all."""
    cache = (folder := cache_path(kind, source)).parent
    if folder.is_dir():
        return folder
    try:
        cache.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=cache) as scratch:
            (draft := Path(scratch, "model")).mkdir()
            make(draft)
            draft.rename(folder)
    except OSError as error:
        if not folder.is_dir():  # Otherwise another process got there first.
            raise InputError(f"{cache}: {error.strerror}: set XDG_CACHE_HOME to a folder") from None
    return folder


def _cached(model: str, name: str) -> Path | None:
    try:
        return Path(hf_hub_download(model, name, local_files_only=True))
    except (OSError, ValueError):
        return None
