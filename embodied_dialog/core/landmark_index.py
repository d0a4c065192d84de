"""A spatial index of landmarks, for finding those near an object quickly."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import product

from embodied_dialog.core.beliefs import Belief
from embodied_dialog.core.geometry import Box

_CELL = 2.0
"""Metres."""
_MOST_CELLS = 100
"""That one landmark is filed under."""
_FIRST_REACH = 1.5


class Landmarks:
    def __init__(self, beliefs: Iterable[Belief]) -> None:
        self._all = list(beliefs)
        self._cells: dict[tuple[int, int], list[int]] = defaultdict(list)
        self._anywhere: list[int] = []
        """Those with no box, or a vast one."""
        for number, belief in enumerate(self._all):
            cells = belief.box and _cells(belief.box, 0.0, _MOST_CELLS)
            for cell in cells or ():
                self._cells[cell].append(number)
            if not cells:
                self._anywhere.append(number)

    def around(self, belief: Belief, reach: float) -> list[Belief]:
        """All that are within `reach` of it along the floor, and perhaps others."""
        cells = belief.box and _cells(belief.box, reach, _MOST_CELLS + len(self._all))
        if not cells:
            return self._all
        near = {number for cell in cells for number in self._cells.get(cell, ())}
        return [self._all[number] for number in near.union(self._anywhere)]

    def least(
        self, belief: Belief, gap: Callable[[Belief], float | None], within: float | None = None
    ) -> float | None:
        """`gap` is at least the distance along the floor, and None for one that does not count.

        `within` is a distance along the floor beyond which none does.
        """
        reach = within or _FIRST_REACH
        while True:
            near = self.around(belief, reach)
            best = min((each for each in map(gap, near) if each is not None), default=None)
            if within or len(near) == len(self._all) or (best is not None and best <= reach):
                return best
            reach = 2 * reach if best is None else best


def _cells(box: Box, margin: float, most: int) -> Iterator[tuple[int, int]] | None:
    """None if there are more than `most`."""
    (x0, y0, _), (x1, y1, _) = box.low, box.high
    if not (x1 - x0 + 2 * margin) * (y1 - y0 + 2 * margin) + x1 - x0 + y1 - y0 < most * _CELL**2:
        return None
    return product(
        range(math.floor((x0 - margin) / _CELL), math.floor((x1 + margin) / _CELL) + 1),
        range(math.floor((y0 - margin) / _CELL), math.floor((y1 + margin) / _CELL) + 1),
    )
