"""Tests boxes against a depth image: in the field of view, unoccluded, or empty space."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np
from numpy.typing import NDArray

from embodied_dialog.core.geometry import Box
from embodied_dialog.core.observations import Scan

_Floats = NDArray[np.float64]
_INSIDE = np.array(list(product((0.2, 0.5, 0.8), repeat=3)))
"""The points of a box that are looked at, as shares of its sides."""
_SIDES = np.array(
    [
        [np.insert(across, side % 3, side // 3) for across in product((0.05, 0.5, 0.95), repeat=2)]
        for side in range(6)
    ]
)
"""Likewise for each of its sides, the three low ones first."""
_THINNEST = 0.02
_SLACK, _SLACK_PER_METRE = 0.04, 0.01
"""Metres in front of a thing at which a surface still does not count as hiding it."""
_PLAIN = 0.85
_SOLID = 0.04
"""Metres. Whether anything thinner is there does not show in depth."""


@dataclass(frozen=True)
class Visibility:
    """How the place of a box appeared in a view."""

    distance: float
    pixels: float
    framed: bool
    clear: bool
    """In the frame, with nothing in front of it."""
    empty: bool
    """Clear, and seen through to what lies behind."""


def visibility_of(scan: Scan, boxes: Sequence[Box]) -> list[Visibility]:
    eye = np.array(scan.pose.position)
    lows, highs = np.array([box.low for box in boxes]), np.array([box.high for box in boxes])
    centres, sizes = (lows + highs) / 2 - eye, np.maximum(highs - lows, _THINNEST)
    corners = (centres - sizes / 2)[:, None]
    rays, _, depths, framed = _sample(scan, corners + _INSIDE * sizes[:, None])
    rays[rays == 0] = 1e-9
    crossings = corners / rays, (corners + sizes[:, None]) / rays
    enter, leave = np.minimum(*crossings).max(2), np.maximum(*crossings).min(2)
    crossing = framed & (enter < leave)
    count = np.maximum(crossing.sum(1), 1)
    open_to_view = (crossing & (depths > enter - _slack(enter))).sum(1) / count
    filled = (crossing & (depths < leave - (leave - enter) / 4)).sum(1) / count
    in_frame = framed.mean(1) > _PLAIN
    clear = in_frame & (open_to_view > _PLAIN)
    deep = np.where(crossing, leave - enter, 0).sum(1) / count > _SOLID
    distances = np.maximum(np.linalg.norm(centres, axis=1), _THINNEST)
    facing = (np.abs(centres) * sizes.prod(1, keepdims=True) / sizes).sum(1) / distances
    pixels = facing * scan.intrinsics.fx * scan.intrinsics.fy * (scan.stride / distances) ** 2
    columns = distances, pixels, in_frame, clear, clear & deep & (filled < 0.05)
    return [Visibility(*row) for row in zip(*(column.tolist() for column in columns), strict=True)]


def sides_in_view(scan: Scan, sides: Sequence[tuple[Box, int]]) -> list[bool]:
    """Whether all of the given side of each box is in the frame, with nothing in front of it."""
    lows = np.array([box.low for box, _ in sides])[:, None]
    sizes = np.array([box.size for box, _ in sides])[:, None]
    points = lows + _SIDES[[side for _, side in sides]] * sizes
    return [all(side) for side in in_plain_view(scan, points).tolist()]


def in_plain_view(scan: Scan, points: _Floats) -> NDArray[np.bool_]:
    _, ahead, depths, framed = _sample(scan, points - scan.pose.position)
    return framed & (depths > np.maximum(ahead - _slack(ahead), 0))


def _slack(distance: _Floats) -> _Floats:
    return _SLACK + _SLACK_PER_METRE * distance


def _sample(scan: Scan, points: _Floats) -> tuple[_Floats, _Floats, _Floats, NDArray[np.bool_]]:
    """For points relative to the camera: the ray of each one's pixel, the point's own depth,
    the depth measured there (zero if unknown), and whether it is in the frame."""
    camera, rotation = scan.intrinsics, scan.pose.rotation
    optical = points @ rotation
    ahead = optical[..., 2]
    focal, centre = np.array([camera.fx, camera.fy]), np.array([camera.cx, camera.cy])
    pixels = np.rint(optical[..., :2] / np.maximum(ahead, 1e-3)[..., None] * focal + centre)
    framed = (ahead > 0) & ((pixels >= 0) & (pixels < scan.depth.shape[::-1])).all(-1)
    pixels[~framed] = 0
    depths = scan.depth[pixels[..., 1].astype(np.intp), pixels[..., 0].astype(np.intp)]
    rays = (pixels - centre) / focal @ rotation[:, :2].T + rotation[:, 2]
    return rays, ahead, np.where(np.isfinite(depths), depths, 0).astype(np.float64), framed
