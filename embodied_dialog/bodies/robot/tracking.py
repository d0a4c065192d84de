"""Tracks the person who is being followed, and predicts where they are going."""

import math

import numpy as np

from embodied_dialog.bodies.robot.transforms import SECOND
from embodied_dialog.core.appearance import Appearance, blended, differ
from embodied_dialog.core.geometry import Point, floor_distance
from embodied_dialog.core.observations import Detection, Detections
from embodied_dialog.core.traits import COLOUR, WEARING

_FASTEST = 1.8
"""Metres a second."""
_A_STEP = 0.75
"""Metres from the prediction within which it is they, whatever colour their clothes seem."""
_SMOOTHING = 0.6
"""Seconds over which the velocity is averaged."""
_SHUFFLE = 0.5
"""Metres that somebody who stands may seem to move."""
_SLOW_TO_START = 5
"""How many times longer the robot waits for somebody who has yet to set off."""


class PersonTrack:
    def __init__(self, category: str, position: Point, stamp: int) -> None:
        self.position, self._seen_at = position, stamp
        self.in_sight = True
        self.checked_at = stamp
        """The stamp of the newest frame that has been searched for them."""
        self._category, self._velocity = category, np.zeros(2)
        self._colours: set[str] = set()
        self._outfit: set[str] = set()
        self._appearance: Appearance = ()
        self._stood_at, self._stood_since, self._has_walked = position, stamp, False

    def has_stopped(self, seconds: float) -> bool:
        patience = seconds * (1 if self._has_walked else _SLOW_TO_START)
        return self.in_sight and self._seen_at - self._stood_since >= patience * SECOND

    @property
    def speed(self) -> float:
        return math.hypot(*self._velocity)

    def predicted(self, stamp: int, *, at_most: float) -> Point:
        """`at_most` is in seconds after they were last seen, for people turn and stop."""
        seconds = min(max((stamp - self._seen_at) / SECOND, 0.0), at_most)
        x, y = (self._velocity * seconds + self.position[:2]).tolist()
        return x, y, 0.0

    def update(self, detections: Detections) -> None:
        if (stamp := detections.moment.stamp) <= self.checked_at:
            return
        seconds, expected = (stamp - self._seen_at) / SECOND, self.predicted(stamp, at_most=1.0)
        fitting = [
            (floor_distance(item.box.centre, expected), item.box.centre, item)
            for item in detections.items
            if item.box and self._may_be(item, item.box.centre, expected, seconds)
        ]
        self.checked_at, self.in_sight = stamp, bool(fitting)
        if fitting:
            _, position, item = min(fitting, key=lambda fit: fit[0])
            velocity = np.subtract(position[:2], self.position[:2]) / seconds
            self._velocity += min(seconds / _SMOOTHING, 1.0) * (velocity - self._velocity)
            self._velocity *= _FASTEST / max(self.speed, _FASTEST)
            self.position, self._seen_at = position, stamp
            self._colours |= _values(item, COLOUR)
            self._outfit |= _values(item, WEARING)
            self._appearance = blended(self._appearance, item.appearance)
            if floor_distance(position, self._stood_at) > _SHUFFLE:
                self._stood_at, self._stood_since, self._has_walked = position, stamp, True

    def _may_be(self, item: Detection, position: Point, expected: Point, seconds: float) -> bool:
        colours, outfit = _values(item, COLOUR), _values(item, WEARING)
        if item.category != self._category or differ(self._appearance, item.appearance):
            return False
        # A detector's name for a colour changes with the light.
        guessed = item.score < 1 and item.appearance and self._appearance
        if self._outfit and outfit - self._outfit and not guessed:
            return False
        alike = not (self._colours and colours) or bool(self._colours & colours or self._outfit)
        walkable = floor_distance(position, self.position) < _A_STEP + _FASTEST * seconds
        return (alike and walkable) or floor_distance(position, expected) < _A_STEP


def _values(item: Detection, predicate: str) -> set[str]:
    return {trait.value for trait in item.traits if trait.predicate == predicate}
