"""Something that turns and drives along a path at a finite speed: the base, or a person."""

import math
from dataclasses import dataclass, field

from embodied_dialog.sim.robot.plan import Spot

_TURN_FOR_A_METRE = 2.0
"""Radians that it turns in the time that it takes to drive one."""
_BRAKING = 0.15
"""Seconds for which it rolls on."""


@dataclass(eq=False)
class Mover:
    spot: Spot
    yaw: float
    speed: float
    path: list[Spot] = field(default_factory=list)

    @property
    def moving(self) -> bool:
        return bool(self.path)

    @property
    def remaining(self) -> float:
        return sum(map(math.dist, [self.spot, *self.path], self.path))

    def brake(self) -> None:
        if self.path:
            (x, y), (to_x, to_y) = self.spot, self.path[0]
            share = min(self.speed * _BRAKING / max(math.dist(self.spot, self.path[0]), 1e-6), 1.0)
            self.path = [(x + (to_x - x) * share, y + (to_y - y) * share)]

    def turn(self, angle: float, seconds: float) -> None:
        """By as much of the angle as there is time for."""
        most = self.speed * seconds * _TURN_FOR_A_METRE
        self.yaw += max(-most, min(most, angle))

    def advance(self, seconds: float) -> None:
        metres = self.speed * seconds
        while self.path and metres > 0:
            (x, y), (to_x, to_y) = self.spot, self.path[0]
            if (gap := math.dist(self.spot, self.path[0])) > 1e-6:
                metres = self._turn(math.atan2(to_y - y, to_x - x), metres)
            if metres >= gap:
                self.spot = self.path.pop(0)
            elif metres > 0:
                self.spot = x + (to_x - x) * metres / gap, y + (to_y - y) * metres / gap
            metres -= gap

    def _turn(self, yaw: float, metres: float) -> float:
        """Returns what is left of the time, in metres."""
        angle = math.remainder(yaw - self.yaw, math.tau)
        most = max(metres, 0.0) * _TURN_FOR_A_METRE
        self.yaw += max(-most, min(most, angle))
        return max(most - abs(angle), 0.0) / _TURN_FOR_A_METRE
