"""Tells whether a map is the one that some poses belong to, by where its walls are."""

import base64
import zlib
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from embodied_dialog.core.home.home import Home

_FORMAT = "1"
_CELL = 0.2
"""Metres. A wall counts as unmoved if it is within one cell of where it was."""
_LEAST_KEPT = 0.75
"""Of the walls that there were."""
_FARTHEST_SHIFT, _NEARLY_AS_GOOD = 25, 0.9
"""Cells, and a share. Most walls of a corridor still match in a map that is shifted along it."""
_MOST_SAMPLES = 1500


@dataclass(frozen=True)
class Fingerprint:
    """Of the map that the robot navigates by now."""

    text: str

    @classmethod
    def of(cls, walls: NDArray[np.float64]) -> "Fingerprint":
        """`walls` has the x and y of every occupied cell."""
        cells = np.floor(walls.reshape(-1, 2) / _CELL).astype(np.int64)
        if not len(cells):
            return cls(f"{_FORMAT} 0 0 0 0 {_packed(np.zeros(0, bool))}")
        low = cells.min(axis=0)
        grid = np.zeros(tuple(cells.max(axis=0) - low + 1), bool)
        grid[tuple((cells - low).T)] = True
        return cls(" ".join(map(str, (_FORMAT, *low, *grid.shape, _packed(grid)))))


def is_misplaced(home: Home, now: Fingerprint | None) -> bool:
    """Whether the home's poses belong to another map. One that has only grown is the same."""
    return bool(now and home.map and home.has_poses and not still_has(now.text, home.map))


@lru_cache(maxsize=8)
def still_has(new: str, old: str) -> bool:
    """Whether the map with the fingerprint `new` has the walls of that with `old`."""
    if new == old:
        return True
    try:
        walls, now = _cells(old), _cells(new)
    except (ValueError, zlib.error):
        return False
    if not len(walls):
        return True
    margin = _FARTHEST_SHIFT + 1
    low = walls.min(axis=0) - margin
    grid = np.zeros(tuple(walls.max(axis=0) - low + margin + 1), bool)
    for step in np.ndindex(3, 3):
        near = now - low + step - 1
        grid[tuple(near[((near >= 0) & (near < grid.shape)).all(axis=1)].T)] = True
    picked = np.random.default_rng(0).permutation(len(walls))[:_MOST_SAMPLES]
    xs, ys = (walls[picked] - low).T
    shifts = np.arange(-_FARTHEST_SHIFT, _FARTHEST_SHIFT + 1)
    best = max(grid[xs + dx, ys + shifts[:, None]].mean(axis=1).max() for dx in shifts)
    return bool(grid[xs, ys].mean() >= max(_LEAST_KEPT, _NEARLY_AS_GOOD * best))


def _packed(grid: NDArray[np.bool_]) -> str:
    return base64.b64encode(zlib.compress(np.packbits(grid).tobytes())).decode()


def _cells(text: str) -> NDArray[np.int64]:
    version, *numbers, data = text.split()
    if version != _FORMAT:
        raise ValueError(f"a fingerprint of the format {version}")
    x, y, width, height = map(int, numbers)
    bits = np.unpackbits(np.frombuffer(zlib.decompress(base64.b64decode(data)), np.uint8))
    cells = np.argwhere(bits[: width * height].reshape(width, height))
    return np.asarray(cells + np.array([x, y]), np.int64)
