"""A folder of posed colour and depth frames, laid out as 7-Scenes is."""

import re
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy.spatial.transform import Rotation

from embodied_dialog.core.files import InputError, read_text
from embodied_dialog.core.geometry import Pose, as_point
from embodied_dialog.core.observations import Intrinsics, View
from embodied_dialog.tools.bench.image_files import read_colour, read_depth

INTRINSICS = "camera-intrinsics.txt"
_COLOUR_FILES = re.compile(r"([^.].*)\.color\.(jpe?g|png)", re.IGNORECASE)


@dataclass(frozen=True)
class RgbdFrame:
    """Its images stay on disk until they are asked for."""

    colour: Path
    depth: Path
    intrinsics: Intrinsics
    pose: Pose
    zoom: float = 1.0
    """What brings the colour image to the depth camera's field of view."""

    def view(self) -> View:
        colour, depth = read_colour(self.colour), read_depth(self.depth)
        if colour.shape[:2] != depth.shape:
            raise InputError(f"{self.depth}: differs in size from {self.colour.name}")
        if self.zoom != 1:
            warp = cv2.getRotationMatrix2D((self.intrinsics.cx, self.intrinsics.cy), 0, self.zoom)
            colour = np.asarray(cv2.warpAffine(colour, warp, depth.shape[::-1]), np.uint8)
        return View(colour, depth, self.intrinsics, self.pose)


def read_frames(folder: Path, colour_focal: float | None = None) -> list[RgbdFrame]:
    """In the order of their numbers. `colour_focal` is for colour that is not registered."""
    (fx, _, cx), (_, fy, cy), last = _read_matrix(folder / INTRINSICS, 3).tolist()
    if fx <= 0 or fy <= 0 or last != [0, 0, 1]:
        raise InputError(f"{folder / INTRINSICS}: expected the rows fx 0 cx, 0 fy cy and 0 0 1")
    names = [match for path in folder.iterdir() if (match := _COLOUR_FILES.fullmatch(path.name))]
    if not names:
        raise InputError(f"{folder}: holds no frames, which are named like frame-000000.color.jpg")
    return [
        RgbdFrame(
            folder / name[0],
            folder / f"{name[1]}.depth.png",
            Intrinsics(fx, fy, cx, cy),
            _read_pose(folder / f"{name[1]}.pose.txt"),
            fx / (colour_focal or fx),
        )
        for name in sorted(names, key=lambda name: (len(name[1]), name[1]))
    ]


def _read_pose(path: Path) -> Pose:
    matrix = _read_matrix(path, 4)
    turn = matrix[:3, :3]
    rigid = np.allclose(turn @ turn.T, np.eye(3), atol=0.02) and np.linalg.det(turn) > 0
    if not (rigid and np.allclose(matrix[3], [0, 0, 0, 1], atol=1e-3)):
        raise InputError(
            f"{path}: not a camera-to-world pose: a rotation, a position, then 0 0 0 1"
        )
    return Pose(as_point(matrix[:3, 3]), tuple(Rotation.from_matrix(turn).as_quat()))


def _read_matrix(path: Path, size: int) -> NDArray[np.float64]:
    rows = [line.partition("#")[0] for line in read_text(path).splitlines()]
    try:
        matrix = np.array(" ".join(rows).replace(",", " ").split(), float).reshape(size, size)
        return np.asarray_chkfinite(matrix)
    except ValueError:
        raise InputError(f"{path}: expected {size} rows of {size} numbers, like 0.5") from None
