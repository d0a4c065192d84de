"""Estimates an object's 3D box from partial, noisy and sometimes wrong detections."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from embodied_dialog.core.geometry import Box

SAME_OBJECT = 0.7
"""The share of one box inside another that makes them two views of one object."""
_PADDING = 0.04
"""Gives volume to the box of a flat face."""
_NOISE = 0.06
"""Metres within which two views show the same side, which are then averaged."""
_SMOOTHING = 0.3
_MEMORY = 3
"""A small object's box is the mean of about this many of its best views."""
_GROWTH = 1.4
_MOST_WHOLES = 5


def _volume(low: Sequence[float], high: Sequence[float]) -> float:
    return math.prod([max(high[i] - low[i] + 2 * _PADDING, 0.0) for i in range(3)])


def _shared_volume(a: Box, b: Box) -> float:
    return _volume(list(map(max, a.low, b.low)), list(map(min, a.high, b.high)))


def share_inside(part: Box, whole: Box) -> float:
    return _shared_volume(part, whole) / _volume(part.low, part.high)


def nesting(a: Box, b: Box) -> float:
    """The share of the smaller that is inside the larger."""
    return _shared_volume(a, b) / min(_volume(a.low, a.high), _volume(b.low, b.high))


def overlap(a: Box, b: Box) -> float:
    """Intersection over union."""
    shared = _shared_volume(a, b)
    return shared / (_volume(a.low, a.high) + _volume(b.low, b.high) - shared)


def box_of(sides: Sequence[float]) -> Box:
    """From the coordinates of two opposite corners."""
    x0, y0, z0 = map(min, sides[:3], sides[3:])
    x1, y1, z1 = map(max, sides[:3], sides[3:])
    return Box((x0, y0, z0), (x1, y1, z1))


@dataclass
class Extent:
    box: Box
    weight: float = 1.0
    wholes: float = 1.0
    """How many views showed all of the box as one object."""
    splits: float = 0.0
    """The weight of those that showed it as several."""

    def blend(self, seen: Box, weight: float) -> None:
        """Averages in a view of an object that is small enough to be seen whole."""
        share = weight / (weight + self.weight)
        self.weight = max(self.weight, min(self.weight + weight, _MEMORY * weight))
        pairs = zip(self.box.low + self.box.high, seen.low + seen.high, strict=True)
        self._become(box_of([old + share * (new - old) for old, new in pairs]), seen)

    def extend(self, seen: Box) -> None:
        """Grows the box by a partial view. Near sides are averaged, so noise does not add up."""
        pairs = zip(self.box.low + self.box.high, seen.low + seen.high, strict=True)
        sides = [
            old + _SMOOTHING * (new - old)
            if abs(new - old) < _NOISE
            else (min if side < 3 else max)(old, new)
            for side, (old, new) in enumerate(pairs)
        ]
        self._become(box_of(sides), seen)

    def retreat(self, side: int, seen: Box) -> None:
        """Shrinks a side that was in plain view, and that the detection did not reach."""
        sides = list(self.box.low + self.box.high)
        sides[side] = (sides[side] + (seen.low + seen.high)[side]) / 2
        self.box = box_of(sides)

    def _become(self, box: Box, seen: Box) -> None:
        if _volume(box.low, box.high) > _GROWTH * _volume(self.box.low, self.box.high):
            self.wholes = 0.0
        self.box = box
        if share_inside(box, seen) > SAME_OBJECT:
            self.wholes = min(self.wholes + 1, _MOST_WHOLES)
            self.splits /= 2
