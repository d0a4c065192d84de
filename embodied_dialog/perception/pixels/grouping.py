"""Groups pixels into segments, from the boundary probability between neighbouring pixels."""

import cv2
import numpy as np
from numpy.typing import NDArray
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from embodied_dialog.perception.pixels.features import Floats

LEAST_PIXELS = 3

_SURELY_JOINED = 0.0005
"""One link under this makes two regions one, so it must be less than a gap in an outline."""
_LIMITS = (0.04, 0.09, 0.15)
"""Regions are joined in rounds, by the mean over their whole border, so a gap does not leak.

The last is well under a half, since pieces can be put together later and never taken apart.
"""
_LEAST_BORDER = 0.03
"""The share of the smaller one's rim that two regions must have in common."""


def find_segments(outlines: Floats) -> list[NDArray[np.intp]]:
    """The flat pixels of each segment that is not part of the building.

    `outlines` has three planes of chances: an outline to the right of the pixel, one below it,
    and that the pixel shows an object.
    """
    right, below, objects = outlines[0, :, :-1], outlines[1, :-1], outlines[2]
    regions = _flood(right < _SURELY_JOINED, below < _SURELY_JOINED)
    pairs = (regions[:, :-1], regions[:, 1:], right), (regions[:-1], regions[1:], below)
    borders = [[side[a != b] for side in (a, b, chance)] for a, b, chance in pairs]
    first, second, chances = (np.concatenate(sides) for sides in zip(*borders, strict=True))
    owners = _join(int(regions.max()) + 1, first, second, chances)[regions.ravel()]
    areas = np.bincount(owners)
    kept = (areas >= LEAST_PIXELS) & (np.bincount(owners, objects.ravel()) > areas / 2)
    pixels = np.flatnonzero(kept[owners])
    pixels = pixels[np.argsort(owners[pixels], kind="stable")]
    return np.split(pixels, np.cumsum(areas[kept]))[:-1]


def _flood(right: NDArray[np.bool_], below: NDArray[np.bool_]) -> NDArray[np.int32]:
    """Connected regions, found on a grid that has a cell for each link between two pixels."""
    grid = np.zeros((2 * len(right) - 1, 2 * below.shape[1] - 1), np.uint8)
    grid[::2, ::2], grid[::2, 1::2], grid[1::2, ::2] = 1, right, below
    return np.ascontiguousarray(
        cv2.connectedComponents(grid, connectivity=4)[1][::2, ::2], np.int32
    )


def _join(
    count: int, first: NDArray[np.int32], second: NDArray[np.int32], chances: Floats
) -> NDArray[np.intp]:
    owners = np.arange(count)
    for limit in _LIMITS:
        while True:
            a, b = owners[first], owners[second]
            first, second, chances, a, b = (x[a != b] for x in (first, second, chances, a, b))
            keys, border = np.unique(
                np.minimum(a, b) * count + np.maximum(a, b), return_inverse=True
            )
            lengths = np.bincount(border)
            means = np.bincount(border, chances) / lengths
            rims = np.bincount(np.concatenate([a, b]), minlength=count)
            broad = lengths >= _LEAST_BORDER * np.minimum(*rims[np.array(np.divmod(keys, count))])
            weak = np.flatnonzero((means < limit) & broad)
            if not len(weak):
                break
            low, high = np.divmod(keys[weak[np.argsort(means[weak])]], count)
            # Only the smaller of two regions chooses, and only once, so a speck that lies between
            # two objects cannot tie them together.
            smaller = np.where(rims[low] <= rims[high], low, high)
            chosen = np.unique(smaller, return_index=True)[1]
            links = coo_array((np.ones(len(chosen)), (low[chosen], high[chosen])), (count, count))
            owners = connected_components(links, directed=False)[1].astype(np.intp)[owners]
    return owners
