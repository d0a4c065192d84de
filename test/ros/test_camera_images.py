import struct
from array import array
from itertools import groupby

import cv2
import numpy as np
import pytest
from sensor_msgs.msg import CompressedImage, Image

from embodied_dialog.ros.convert.camera_images import colour_from_ros, depth_from_ros

RGB = np.full((8, 8, 3), (200, 100, 20), np.uint8)
METRES = np.array([[0, 0.5], [1.25, 4]], np.float32)
MILLIMETRES = (METRES * 1000).astype("<u2")


def raw(pixels, encoding, **more):
    height, width = pixels.shape[:2]
    data = array("B", pixels.tobytes())
    step = len(data) // height
    return Image(height=height, width=width, encoding=encoding, step=step, data=data, **more)


def packed(pixels, form, suffix=".png", header=b""):
    data = header + cv2.imencode(suffix, pixels)[1].tobytes()
    return CompressedImage(format=form, data=array("B", data))


@pytest.mark.parametrize(
    "image",
    [
        raw(RGB, "rgb8"),
        raw(RGB[..., ::-1], "bgr8"),
        raw(cv2.cvtColor(RGB, cv2.COLOR_RGB2BGRA), "bgra8"),
        raw(np.tile(np.array([[200, 100], [100, 20]], np.uint8), (4, 4)), "bayer_rggb8"),
        packed(RGB[..., ::-1], "rgb8; jpeg compressed bgr8", ".jpg"),
        packed(RGB[..., ::-1], "jpeg", ".jpg"),
    ],
    ids=lambda image: getattr(image, "encoding", "") or image.format,
)
def test_colour(image):
    assert colour_from_ros(image)[4, 4].tolist() == pytest.approx([200, 100, 20], abs=3)


@pytest.mark.parametrize(
    "image",
    [
        raw(MILLIMETRES, "16UC1"),
        raw(MILLIMETRES.astype(">u2"), "16UC1", is_bigendian=1),
        raw(np.where(METRES > 0, METRES, np.float32("nan")), "32FC1"),
        raw(np.where(METRES > 0, METRES, np.float32("inf")), "32FC1"),
        packed(MILLIMETRES, "16UC1; png compressed "),
        packed(MILLIMETRES, "16UC1; compressedDepth png", header=bytes(12)),
        packed(
            np.array([[0, 19200], [7200, 1700]], np.uint16),
            "32FC1; compressedDepth png",
            header=struct.pack("<iff", 0, 10000, -800),
        ),
    ],
    ids=range(7),
)
def test_depth_is_in_metres_and_zero_where_unknown(image):
    assert depth_from_ros(image) == pytest.approx(METRES)


@pytest.mark.parametrize(
    ("image", "cause"),
    [
        (raw(RGB, "rgb8"), "not as 16UC1 or 32FC1"),
        (packed(RGB, "16UC1; jpeg compressed", ".jpg"), "set its format to png"),
    ],
    ids=["colour", "jpeg"],
)
def test_what_is_no_depth_is_refused(image, cause):
    with pytest.raises(ValueError, match=cause):
        depth_from_ros(image)


def rvl(pixels):
    numbers, last = [] if pixels.flat[0] == 0 else [0], 0
    for known, run in groupby(pixels.ravel().tolist(), bool):
        numbers.append(len(values := list(run)))
        for value in values if known else ():
            numbers.append(2 * (value - last) if value >= last else 2 * (last - value) - 1)
            last = value
    digits = ""
    for number in [*numbers, *([] if known else [0])]:
        *more, final = (int(digit) for digit in reversed(f"{number:o}"))
        digits += "".join(f"{digit + 8:x}" for digit in more) + str(final)
    words = [int(digits[at : at + 8].ljust(8, "0"), 16) for at in range(0, len(digits), 8)]
    data = bytes(12) + struct.pack(f"<{2 + len(words)}I", *pixels.shape[::-1], *words)
    return CompressedImage(format="16UC1; compressedDepth rvl", data=array("B", data))


@pytest.mark.parametrize("holes", [0, 0.3, 1])
def test_rvl_depth(holes):
    draw = np.random.default_rng(0)
    millimetres = draw.integers(1, 60000, (48, 64)) * (draw.random((48, 64)) >= holes)
    assert depth_from_ros(rvl(millimetres)) == pytest.approx(millimetres / 1000)


@pytest.mark.parametrize("length", [14, 24, -8])
def test_rvl_depth_that_is_cut_short_is_refused(length):
    image = rvl(np.arange(1, 201).reshape(10, 20) * 300)
    image.data = image.data[:length]
    with pytest.raises(ValueError, match="an RVL image"):
        depth_from_ros(image)
