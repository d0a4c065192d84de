"""A real camera's images, raw or compressed, as RGB and as metres."""

import struct
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray
from sensor_msgs.msg import CompressedImage, Image

from embodied_dialog.core.images import decode
from embodied_dialog.ros.convert import images
from embodied_dialog.ros.convert.rvl import decode_rvl

# OpenCV names a Bayer pattern by its second row, and ROS by its first.
_COLOURS = {
    "rgb8": (3, None),
    "bgr8": (3, cv2.COLOR_BGR2RGB),
    "8UC3": (3, cv2.COLOR_BGR2RGB),
    "rgba8": (4, cv2.COLOR_RGBA2RGB),
    "bgra8": (4, cv2.COLOR_BGRA2RGB),
    "mono8": (1, cv2.COLOR_GRAY2RGB),
    "yuv422": (2, cv2.COLOR_YUV2RGB_UYVY),
    "uyvy": (2, cv2.COLOR_YUV2RGB_UYVY),
    "yuv422_yuy2": (2, cv2.COLOR_YUV2RGB_YUY2),
    "yuyv": (2, cv2.COLOR_YUV2RGB_YUY2),
    "bayer_rggb8": (1, cv2.COLOR_BayerBG2RGB),
    "bayer_bggr8": (1, cv2.COLOR_BayerRG2RGB),
    "bayer_gbrg8": (1, cv2.COLOR_BayerGR2RGB),
    "bayer_grbg8": (1, cv2.COLOR_BayerGB2RGB),
}
_DEPTHS = {"16UC1": "u2", "mono16": "u2", "32FC1": "f4"}
_QUANTISATION = struct.Struct("<iff")
"""What compressed_depth_image_transport puts before its PNG or RVL."""
_PNG = b"\x89PNG"
_SATURATED = 0xFFFF


def is_depth(image: Image | CompressedImage) -> bool:
    encoding = image.encoding if isinstance(image, Image) else image.format.partition(";")[0]
    return encoding in _DEPTHS


def colour_from_ros(image: Image | CompressedImage) -> NDArray[np.uint8]:
    if isinstance(image, CompressedImage):
        flags = cv2.IMREAD_COLOR | cv2.IMREAD_IGNORE_ORIENTATION
        pixels = _decompressed(bytes(image.data), flags, image.format)
        # A publisher that says so has handed its encoder the channels in the other order.
        swapped = image.format.rstrip().endswith("compressed rgb8")
        return np.asarray(pixels if swapped else cv2.cvtColor(pixels, cv2.COLOR_BGR2RGB), np.uint8)
    if image.encoding not in _COLOURS:
        raise ValueError(f"colour is encoded as '{image.encoding}', not as {', '.join(_COLOURS)}")
    channels, code = _COLOURS[image.encoding]
    pixels = images.pixels_from_ros(image, "u1", channels)
    try:
        return np.asarray(pixels if code is None else cv2.cvtColor(pixels, code), np.uint8)
    except cv2.error:
        raise ValueError(f"an image has a size that '{image.encoding}' does not allow") from None


def depth_from_ros(image: Image | CompressedImage) -> NDArray[np.float32]:
    """Zero where it is unknown."""
    if isinstance(image, CompressedImage):
        values = _inflated(image)
    elif image.encoding in _DEPTHS:
        values = images.pixels_from_ros(image, _DEPTHS[image.encoding], 1)
    else:
        raise ValueError(f"depth is encoded as '{image.encoding}', not as 16UC1 or 32FC1")
    if values.dtype == np.uint16:
        return np.where(values == _SATURATED, 0, values).astype(np.float32) / np.float32(1000)
    return np.where(np.isfinite(values) & (values > 0), values, 0).astype(np.float32)


def _inflated(image: CompressedImage) -> NDArray[Any]:
    data = bytes(image.data)
    start = 0 if data.startswith(_PNG) else _QUANTISATION.size
    if data.startswith(_PNG, start):
        values = _decompressed(data[start:], cv2.IMREAD_UNCHANGED, image.format)
    elif "rvl" in image.format:
        values = decode_rvl(data[start:])
    else:
        raise ValueError(f"depth is compressed as '{image.format}': set its format to png or rvl")
    if values.dtype != np.uint16 or values.ndim != 2:
        raise ValueError(f"depth is compressed as '{image.format}', which is not of 16 bits")
    if not (start and image.format.startswith("32FC1")):
        return values
    _, scale, offset = _QUANTISATION.unpack_from(data)
    with np.errstate(divide="ignore", invalid="ignore"):
        return np.where(values > 0, scale / (values.astype(np.float32) - offset), 0)


def _decompressed(data: bytes, flags: int, form: str) -> NDArray[Any]:
    return decode(data, flags, f"a message in the format '{form}'")
