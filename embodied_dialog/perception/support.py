"""Finds the surface or container that an object rests on, from the pixels around its mask."""

import numpy as np
from numpy.typing import NDArray

from embodied_dialog.core.geometry import Box
from embodied_dialog.core.observations import View
from embodied_dialog.perception.point_cloud import unproject

_MARGIN = 3
"""Pixels around the mask's bounds."""
_CONTACT = 0.4
"""Metres. Generous, because the front of a shelf or a bin hides where things touch it."""
_ON_FLOOR = 0.03
"""Metres. A base this low is on the floor, unless something as low lies right under it."""


def find_support(
    view: View,
    instances: NDArray[np.uint16],
    pixels: NDArray[np.intp],
    box: Box,
    can_hold: NDArray[np.bool_],
) -> int:
    """The number of the instance nearest to the object's base, or zero.

    `can_hold` says, for each number, whether that instance could be holding this object.
    """
    height, width = instances.shape
    rows, columns = np.divmod(pixels, width)
    window = np.add.outer(
        np.arange(max(rows[0] - _MARGIN, 0), min(rows[-1] + _MARGIN + 1, height)) * width,
        np.arange(max(columns.min() - _MARGIN, 0), min(columns.max() + _MARGIN + 1, width)),
    ).ravel()
    around = window[can_hold[instances.ravel()[window]]]
    if not len(around):
        return 0
    x, y, _ = box.centre
    offsets = unproject(view, around) - (x, y, box.low[2])
    # What rises beside the object is less likely to carry it than what lies under it.
    distances = np.linalg.norm(offsets, axis=1) + 2 * np.clip(offsets[:, 2] - 0.02, 0, 0.1)
    nearest = int(np.argmin(np.nan_to_num(distances, nan=np.inf)))
    contact = _CONTACT if box.low[2] > _ON_FLOOR else _ON_FLOOR
    return int(instances.ravel()[around[nearest]]) if distances[nearest] < contact else 0
