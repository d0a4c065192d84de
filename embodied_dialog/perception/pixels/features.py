"""The boundary network's input: each pixel's colour, and its geometry from depth."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from embodied_dialog.core.observations import View

CHANNELS = 12
Floats = NDArray[np.float32]
NEIGHBOURS = (np.s_[:, :-1], np.s_[:, 1:]), (np.s_[:-1, :], np.s_[1:, :])
"""Each pixel with the one to its right, and with the one below it."""

_FARTHEST = 65.0
"""Metres: about as far as 16 bits of millimetres reach."""


@dataclass(frozen=True, eq=False)
class Picture:
    """A view, or a part of one, with everything needed to place its pixels."""

    colour: NDArray[np.uint8]
    depth: Floats
    """Zero where unknown."""
    across: Floats
    """For each column, metres to the right for each metre of depth."""
    down: Floats
    """The same for each row."""
    up: tuple[float, float, float]
    """The vertical, in the optical frame."""
    camera_height: float

    @classmethod
    def of(cls, view: View) -> "Picture":
        camera, (height, width) = view.intrinsics, view.depth.shape
        depth = np.nan_to_num(view.depth, nan=0.0, posinf=0.0).clip(0, _FARTHEST)
        x, y, z = view.pose.rotation[2].tolist()
        return cls(
            view.colour,
            # The networks were trained on whole millimetres, which is what cameras give.
            (np.rint(depth * 1000) / 1000).astype(np.float32),
            ((np.arange(width) - camera.cx) / camera.fx).astype(np.float32),
            ((np.arange(height) - camera.cy) / camera.fy).astype(np.float32),
            (x, y, z),
            view.pose.position[2],
        )

    @property
    def pixel_angle(self) -> float:
        return float(self.down[1] - self.down[0])

    def rise(self) -> Floats:
        """Metres upwards along each pixel's ray, for each metre of depth."""
        x, y, z = self.up
        rise: Floats = self.across * x + (self.down * y + z)[:, None]
        return rise


def pixel_features(picture: Picture) -> Floats:
    """Shaped (`CHANNELS`, rows, columns). Those that need depth are zero without it."""
    features = np.zeros((CHANNELS, *picture.depth.shape), np.float32)
    red, green, blue = planes = cv2.split(picture.colour)
    for index, plane in enumerate(planes):
        features[index] = plane * np.float32(1 / 64) - 2
    for index, (here, beside) in enumerate(NEIGHBOURS):
        steps = [cv2.absdiff(plane[here], plane[beside]) for plane in (red, green, blue)]
        features[3 + index][here] = np.log1p(np.maximum.reduce(steps), dtype=np.float32) / 2
    features[5] = rise = picture.rise()
    known = picture.depth > 0
    if known.any():
        features[6:] = _geometry(picture, np.where(known, picture.depth, np.float32(1)), rise)
        features[6:] *= known
    return features


def _geometry(picture: Picture, depth: Floats, rise: Floats) -> list[Floats]:
    # Inverse depth is linear across a plane, so its slopes give the normal and its bends the edges.
    nearness, scale = 1 / depth, depth / np.float32(picture.pixel_angle)
    x, y, bend_x, bend_y = (
        cv2.Sobel(nearness, cv2.CV_32F, dx, dy, ksize=1, borderType=cv2.BORDER_REPLICATE) * scale
        for dx, dy in ((1, 0), (0, 1), (2, 0), (0, 2))
    )
    x, y = x / 2, y / 2
    z = 1 - x * picture.across - y * picture.down[:, None]
    length = np.sqrt(x * x + y * y + z * z)
    up_x, up_y, up_z = picture.up
    return [
        2.5 - np.log(depth),
        np.clip(depth * rise + (picture.camera_height - 1), -1.5, 2.5),
        (x * up_x + y * up_y + z * up_z) * -2 / length,
        x * 2 / length,
        _squash(bend_x),
        _squash(bend_y),
    ]


def _squash(values: Floats) -> Floats:
    squashed: Floats = np.copysign(np.log1p(np.abs(values)), values) * np.float32(0.7)
    return squashed
