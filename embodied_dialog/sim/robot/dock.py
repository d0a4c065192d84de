"""The stand-in robot's dock, and the battery that it charges."""

import math

from embodied_dialog.sim.robot.layout import Stand
from embodied_dialog.sim.robot.mover import Mover
from embodied_dialog.sim.robot.nav2 import ErrorCode, Nav2

RANGE = 2000.0
"""Metres on a full battery."""
_SEEN_WITHIN, _ON = 1.5, 0.05
_BACK_OFF = 0.5
_TO_CHARGE = 60.0
"""Seconds, from empty to full."""


class StandInDock:
    def __init__(self, base: Mover, nav2: Nav2, stand: Stand) -> None:
        self.stand = stand
        """Of the robot, when it is on the dock."""
        self.docked = False
        self.level, self.range = 1.0, RANGE
        self._base, self._nav2, self._last = base, nav2, base.spot

    @property
    def visible(self) -> bool:
        return math.dist(self._base.spot, self.stand[:2]) <= _SEEN_WITHIN

    def start_on_it(self) -> None:
        x, y, self._base.yaw = self.stand
        self._base.spot = self._last = x, y
        self.docked = True

    def enter(self) -> None:
        if not self.visible:
            return self._nav2.fail(ErrorCode.FAILED_TO_DETECT_DOCK)
        self._base.path = [] if self.docked else [self.stand[:2]]
        return self._nav2.run(self._enter)

    def leave(self) -> None:
        self._nav2.run(self._leave)

    def advance(self, seconds: float) -> None:
        """Call it after each move."""
        metres, self._last = math.dist(self._last, self._base.spot), self._base.spot
        self.docked &= math.dist(self._base.spot, self.stand[:2]) <= _ON
        change = seconds / _TO_CHARGE if self.docked else -metres / self.range
        self.level = min(max(self.level + change, 0.0), 1.0)

    def _enter(self, seconds: float) -> ErrorCode | None:
        base = self._base
        if base.path:
            base.advance(seconds)
        elif abs(angle := math.remainder(self.stand[2] - base.yaw, math.tau)) > 1e-6:
            base.turn(angle, seconds)
        else:
            self.docked = True
            return ErrorCode.NONE
        return None

    def _leave(self, seconds: float) -> ErrorCode | None:
        if math.dist(self._base.spot, self.stand[:2]) < _BACK_OFF and self._nav2.creep(
            -self._base.speed * seconds
        ):
            return None
        self.docked = False
        return ErrorCode.NONE
