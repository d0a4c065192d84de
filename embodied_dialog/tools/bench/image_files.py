"""Reads users' images, and writes pictures for them."""

from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from embodied_dialog.core import images
from embodied_dialog.core.files import InputError


def read_colour(path: Path) -> NDArray[np.uint8]:
    """RGB, and turned as its EXIF data says."""
    return np.asarray(cv2.cvtColor(_decode(path, cv2.IMREAD_COLOR), cv2.COLOR_BGR2RGB), np.uint8)


def read_depth(path: Path) -> NDArray[np.float32]:
    """Metres, from millimetres in which 0 and 65535 stand for unknown."""
    image = _decode(path, cv2.IMREAD_UNCHANGED)
    if image.dtype != np.uint16 or image.ndim != 2:
        raise InputError(f"{path}: depth must be a 16-bit grey image, in millimetres")
    return np.where(image == 65535, 0, image / 1000).astype(np.float32)


def write_png(path: Path, colour: NDArray[np.uint8]) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(cv2.imencode(".png", colour[..., ::-1])[1].tobytes())
    except OSError as error:
        raise InputError(f"{path}: cannot write the picture ({error.strerror})") from None


def _decode(path: Path, flags: int) -> NDArray[Any]:
    try:
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    return images.decode(data, flags, str(path))
