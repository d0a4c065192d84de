"""Decodes Arena's images into views, and turns a mask back into an object's id."""

import base64
import math
from collections.abc import Sequence

import cv2
import numpy as np
from numpy.typing import NDArray

from embodied_dialog.bodies.arena.connection import ArenaError
from embodied_dialog.bodies.arena.replies import SceneObject
from embodied_dialog.core import images
from embodied_dialog.core.geometry import Pose
from embodied_dialog.core.masks import Mask
from embodied_dialog.core.observations import Intrinsics, Segmentation, View

CAMERA_HEIGHT = 1.42
FIELD_OF_VIEW = 90.0
"""Degrees, except in a look-around."""
_DEPTH_WEIGHTS = np.array([1000 / 255, 1000 / 255**2, 1000 / 255**3], dtype=np.float32)


def decode_image(encoded: str) -> NDArray[np.uint8]:
    """RGB. Alpha is dropped: in depth images it is zero."""
    try:
        data = base64.b64decode(encoded)
    except ValueError:
        data = b""
    image = images.decode(data, cv2.IMREAD_COLOR, "a frame from the simulator")
    return np.asarray(cv2.cvtColor(image, cv2.COLOR_BGR2RGB), dtype=np.uint8)


def intrinsics(height: int, width: int, field_of_view: float = FIELD_OF_VIEW) -> Intrinsics:
    focal = height / 2 / math.tan(math.radians(field_of_view) / 2)
    return Intrinsics(focal, focal, (width - 1) / 2, (height - 1) / 2)


def decode_view(
    colour: str,
    depth: str,
    robot: Pose,
    *,
    turn: float = 0.0,
    pitch: float = 0.0,
    field_of_view: float = FIELD_OF_VIEW,
    oracle: Segmentation | None = None,
) -> View:
    pixels = decode_image(colour)
    metres = decode_image(depth).astype(np.float32) @ _DEPTH_WEIGHTS
    height, width = metres.shape
    if pixels.shape[:2] != metres.shape or (oracle and oracle.instances.shape != metres.shape):
        raise ArenaError("the simulator sent images of different sizes")
    x, y, _ = robot.position
    return View(
        pixels,
        metres,
        intrinsics(height, width, field_of_view),
        Pose.optical((x, y, CAMERA_HEIGHT), robot.yaw + turn, pitch),
        oracle,
    )


class InstanceImage:
    """The simulator's segmentation of one view. Object ids never leave it, except in commands."""

    def __init__(self, encoded: str, objects: Sequence[SceneObject]) -> None:
        rgb = decode_image(encoded).astype(np.int32)
        keys = (rgb[..., 0] << 16 | rgb[..., 1] << 8 | rgb[..., 2]).ravel()
        # An instance image is mostly long runs, so only their first pixels are looked up.
        firsts = np.flatnonzero(np.diff(keys, prepend=-1))
        owners = {thing.colour_key: thing for thing in objects if thing.colour_key}
        run_keys = keys[firsts].tolist()
        present = [key for key in dict.fromkeys(run_keys) if key in owners]
        numbers = {key: number for number, key in enumerate(present, 1)}
        runs = np.array([numbers.get(key, 0) for key in run_keys], dtype=np.uint16)
        self._objects = [owners[key] for key in present]
        self._instances = runs.repeat(np.diff(firsts, append=keys.size)).reshape(rgb.shape[:2])

    def segmentation(self) -> Segmentation:
        return Segmentation(self._instances, tuple(thing.label for thing in self._objects))

    def best_overlap(self, mask: Mask) -> str | None:
        if not self._objects or not mask.fits(self._instances.shape):
            return None
        instances, pixels = self._instances.ravel(), mask.indices()
        size = len(self._objects) + 1
        shared = np.bincount(instances[pixels], minlength=size)[1:]
        areas = np.bincount(instances, minlength=size)[1:]
        best = int(np.argmax(shared / (areas + pixels.size - shared)))
        return self._objects[best].id if shared[best] else None
