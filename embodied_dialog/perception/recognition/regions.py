"""Finds where in a view a thing may be, with no detector: on a surface, held up, or clicked."""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from embodied_dialog.core.observations import View
from embodied_dialog.perception.point_cloud import known_depth, unproject
from embodied_dialog.perception.recognition.photos import BACKDROP

SMALLEST, LARGEST = 0.03, 0.45
"""Metres across something that can be shown and carried."""
LEAST_PIXELS = 20
"""Across a thing, for it to be recognised."""
_MARGIN = 1.3
_GRID = 320
"""Pixels along the longer side of the thinned depth that is searched."""
_LEVEL = 0.85
"""The least upward part of the normal of a surface that things stand on."""
_RISE = 0.015
"""Metres above that surface from which something is a thing."""
_EDGE = 0.06
_STEP = 0.03
"""Metres of depth between neighbouring pixels that part two things."""
_FARTHEST = 3.0
_LEAST_AREA = 20
_ARMS_LENGTH, _HELD_DEPTH = 1.2, 0.1
"""Metres. A thing that is held up is this near, and is taken to be this deep."""
_ARM = 0.3
"""The share of its outline that may be joined to something."""
_CLICKED = 0.1
"""Metres to each side of a click on something that has no outline."""
_Mask = NDArray[np.bool_]


@dataclass(frozen=True, eq=False)
class Region:
    mask: _Mask
    box: tuple[int, int, int, int]
    """Left, top, width and height."""
    metres: float
    """Across it. Zero without depth."""

    @classmethod
    def of(cls, view: View, mask: _Mask) -> "Region":
        left, top, width, height = cv2.boundingRect(mask.view(np.uint8))
        pixels = np.flatnonzero(mask)
        pixels = pixels[:: 1 + len(pixels) // 500]
        pixels = pixels[~np.isnan(known_depth(view.depth.ravel()[pixels]))]
        if not len(pixels):
            return cls(mask, (left, top, width, height), 0.0)
        scale = float(np.median(view.depth.ravel()[pixels])) / view.intrinsics.fx
        return cls(mask, (left, top, width, height), max(width, height) * scale)

    @property
    def side(self) -> int:
        return max(self.box[2:])


def standing(view: View) -> Iterator[Region]:
    """What rises from a level surface, the floor included, and is small enough to carry."""
    stride = max(round(max(view.depth.shape) / _GRID), 1)
    pixels = np.arange(view.depth.size).reshape(view.depth.shape)[::stride, ::stride]
    points = unproject(view, pixels.ravel()).reshape(*pixels.shape, 3).astype(np.float32)
    depth = known_depth(view.depth[::stride, ::stride])
    nearest = cv2.erode(np.nan_to_num(depth, nan=np.inf), np.ones((3, 3), np.uint8))
    smooth = (depth < _FARTHEST) & (depth - nearest < _STEP * np.maximum(depth, 1))
    surface = np.zeros(depth.shape, np.bool_)
    for patch in _surfaces(points, smooth):
        own = points[patch][:: 1 + int(patch.sum()) // 2000]
        own = own[np.abs(own[:, 2] - np.sort(own[:, 2])[len(own) // 2]) < 2 * _RISE]
        plane = np.linalg.lstsq(np.c_[own[:, :2], np.ones(len(own))], own[:, 2], rcond=None)[0]
        rise = points[..., 2] - points[..., :2] @ plane[:2] - plane[2]
        # With its edge, which slopes away, and which would join all that stands near it.
        surface |= _largest((rise < _RISE) & (rise > -_EDGE) & smooth, patch)
    solid = cv2.morphologyEx((smooth & ~surface).view(np.uint8), cv2.MORPH_OPEN, np.ones((3, 3)))
    _, numbers, stats, _ = cv2.connectedComponentsWithStats(solid, connectivity=4)
    for number in np.flatnonzero(stats[1:, cv2.CC_STAT_AREA] > _LEAST_AREA) + 1:
        own = points[part := numbers == number]
        low, high = np.percentile(own, (2, 98), axis=0)
        if SMALLEST < (high - low).max() < LARGEST:
            under = points[_grown(part, 3) & surface]
            gaps = np.maximum(low - under, under - high).max(axis=1)
            if ((gaps < _EDGE) & (under[:, 2] < low[2] + _RISE)).sum() > _LEAST_AREA / 2:
                mask = np.kron(part, np.ones((stride, stride), np.bool_))
                yield Region.of(view, mask[: view.depth.shape[0], : view.depth.shape[1]].copy())


def held_up(view: View) -> Region | None:
    """The nearest thing in the middle of the view, if it is small and nothing is beside it."""
    depth, (rows, columns) = known_depth(view.depth), view.depth.shape
    middle = np.zeros(depth.shape, np.bool_)
    middle[rows // 5 : -rows // 5, columns // 5 : -columns // 5] = True
    if np.isnan(depth[middle]).all():
        return None
    front = float(np.nanpercentile(depth[middle], 1))
    mask = _largest(np.abs(depth - front) < _HELD_DEPTH, middle)
    if front > _ARMS_LENGTH or not mask.any():
        return None
    rim = _grown(mask, max(rows // 50, 2)) & ~_grown(mask, 1)
    crowded = (depth[rim] < front + 2 * _HELD_DEPTH).sum() > _ARM * rim.sum()
    # The back of a chair reaches in from the edge of the view.
    reaches_in = mask[[0, -1]].any() and (mask & middle).sum() < (1 - _ARM) * mask.sum()
    region = Region.of(view, mask)
    return None if crowded or reaches_in or not SMALLEST < region.metres < LARGEST else region


def around(view: View, column: int, row: int) -> tuple[int, int, int, int]:
    """The box for a click on something flat, or on a view with no depth."""
    here = float(known_depth(view.depth[row, column]))
    reach = _CLICKED * view.intrinsics.fx / here if here > 0 else min(view.depth.shape) / 6
    half = max(round(reach), LEAST_PIXELS)
    return column - half, row - half, 2 * half, 2 * half


def close_up(
    colour: NDArray[np.uint8], box: tuple[int, int, int, int], margin: float = _MARGIN
) -> NDArray[np.uint8]:
    """A square about the box, `margin` times its longer side, as far as the image goes."""
    left, top, width, height = box
    half = max(width, height) * margin / 2
    x, y = left + width / 2, top + height / 2
    return colour[
        max(round(y - half), 0) : round(y + half) + 1, max(round(x - half), 0) : round(x + half) + 1
    ]


def cut_out(colour: NDArray[np.uint8], region: Region) -> NDArray[np.uint8]:
    """Its close-up, with nothing of the room or of whoever holds it."""
    # Depth has holes, and is a few pixels off the colour.
    outline = cv2.convexHull(cv2.findNonZero(region.mask.view(np.uint8)))
    hull = cv2.fillConvexPoly(np.zeros(region.mask.shape, np.uint8), outline, (1,)) > 0
    kept = close_up(_grown(hull, max(colour.shape) // 100).view(np.uint8), region.box)
    return np.where(kept[..., None], close_up(colour, region.box), np.uint8(BACKDROP))


def _surfaces(points: NDArray[np.float32], smooth: _Mask) -> Iterator[_Mask]:
    """The level patches that are larger than any thing's top."""
    span = 3
    across, down = np.full_like(points, np.nan), np.full_like(points, np.nan)
    across[:, span:-span] = points[:, 2 * span :] - points[:, : -2 * span]
    down[span:-span] = points[2 * span :] - points[: -2 * span]
    normal = np.cross(across, down)
    level = np.abs(normal[..., 2]) > _LEVEL * np.linalg.norm(normal, axis=2)
    level = (cv2.medianBlur(level.view(np.uint8), 5) > 0) & ~_grown(~smooth, span)
    _, numbers, stats, _ = cv2.connectedComponentsWithStats(level.view(np.uint8), connectivity=4)
    for number in np.flatnonzero(stats[1:, cv2.CC_STAT_AREA] > 100) + 1:
        patch = numbers == number
        if np.ptp(points[patch][:, :2], axis=0).max() > LARGEST:
            yield patch


def _grown(mask: _Mask, pixels: int) -> _Mask:
    return np.asarray(cv2.dilate(mask.view(np.uint8), np.ones((2 * pixels + 1,) * 2, np.uint8)) > 0)


def _largest(mask: _Mask, within: _Mask | None = None) -> _Mask:
    """The connected part of which most lies `within`."""
    _, numbers = cv2.connectedComponents(mask.view(np.uint8))
    counts = np.bincount(numbers[mask if within is None else mask & within], minlength=1)
    return np.asarray(mask & (numbers == counts.argmax()))
