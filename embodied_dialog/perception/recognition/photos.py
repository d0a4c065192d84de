"""Reads a photo of a known object, however it was saved."""

from pathlib import Path
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from embodied_dialog.core import images
from embodied_dialog.core.files import InputError

_SIDE = 448
"""Pixels along its shorter side, at most."""
_JPEG = b"\xff\xd8"
_MOST_BYTES = 100_000_000
_MIDDLE = 0.7
BACKDROP = 128
"""The grey in place of the background of a thing that has been cut out."""


def read_photo(path: Path) -> NDArray[np.uint8]:
    """RGB, turned as its EXIF data says, and on white where it is transparent."""
    try:
        if not path.is_file() or path.stat().st_size > _MOST_BYTES:
            raise InputError(f"{path}: no such photo, or one of over {_MOST_BYTES // 10**6} MB")
        data = path.read_bytes()
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from None
    if data.startswith(_JPEG):  # A phone's may be over the limit on an image's size.
        for flags in (cv2.IMREAD_REDUCED_COLOR_8, cv2.IMREAD_REDUCED_COLOR_2, cv2.IMREAD_COLOR):
            if max((image := images.decode(data, flags, str(path))).shape) >= _SIDE:
                break
    elif (image := images.decode(data, cv2.IMREAD_UNCHANGED, str(path))).shape[2:] == (4,):
        shares = image / (np.iinfo(image.dtype).max if image.dtype.kind == "u" else 1)
        image = (255 * (1 - (1 - shares[..., :3]) * shares[..., 3:])).round().astype(np.uint8)
    else:
        image = images.decode(data, cv2.IMREAD_COLOR, str(path))
    return shrunk(np.ascontiguousarray(image[..., ::-1]), _SIDE)


def as_jpeg(colour: NDArray[np.uint8]) -> bytes:
    return cv2.imencode(".jpg", shrunk(colour, _SIDE)[..., ::-1])[1].tobytes()


def shrunk(colour: NDArray[np.uint8], side: int) -> NDArray[np.uint8]:
    """To that shorter side. A smaller one is returned itself."""
    if (scale := side / min(colour.shape[:2])) >= 1:
        return colour
    return np.asarray(
        cv2.resize(colour, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA), np.uint8
    )


def is_cut_out(colour: NDArray[np.uint8]) -> bool:
    border = np.concatenate([colour[0], colour[-1], colour[:, 0], colour[:, -1]]).astype(int)
    return bool((np.abs(border - BACKDROP).max(axis=1) < 4).mean() > 0.5)


def middle(colour: NDArray[Any]) -> NDArray[Any]:
    """Where the subject of a photo usually is."""
    top, left = (int(side * (1 - _MIDDLE) / 2) for side in colour.shape[:2])
    return colour[top : colour.shape[0] - top, left : colour.shape[1] - left]
