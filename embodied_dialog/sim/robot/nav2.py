"""Drives the stand-in's base as Nav2 does by default, with its tolerances and its error codes."""

import math
from collections.abc import Callable
from enum import IntEnum
from functools import partial

from embodied_dialog.sim.robot.mover import Mover
from embodied_dialog.sim.robot.plan import FloorPlan, Spot

XY_TOLERANCE, YAW_TOLERANCE = 0.25, 0.25
_CONTROL_STEP = 0.02
"""Metres at full speed between checks on a goal."""


class ErrorCode(IntEnum):
    NONE = 0
    TF_ERROR = 202
    START_OUTSIDE_MAP = 203
    GOAL_OUTSIDE_MAP = 204
    NO_VALID_PATH = 208
    BACK_UP_COLLISION = 714
    DRIVE_COLLISION = 723
    FAILED_TO_DETECT_DOCK = 904


_Control = Callable[[float], ErrorCode | None]
"""Moves the base for that many seconds. None while the goal goes on."""


class Nav2:
    """One goal at a time. Each call replaces the goal before, and `advance` tells how it ends."""

    def __init__(self, base: Mover, plan: FloorPlan) -> None:
        self._base, self._plan = base, plan
        self._control: _Control | None = None

    @property
    def moving(self) -> bool:
        return self._control is not None or self._base.moving

    def navigate(self, goal: Spot, yaw: float) -> None:
        base, plan = self._base, self._plan
        if not plan.covers(base.spot):
            return self.fail(ErrorCode.START_OUTSIDE_MAP)
        if not plan.covers(goal):
            return self.fail(ErrorCode.GOAL_OUTSIDE_MAP)
        near = math.dist(base.spot, goal) <= XY_TOLERANCE
        if (path := [] if near else plan.path(base.spot, goal)) is None:
            return self.fail(ErrorCode.NO_VALID_PATH)
        base.path, self._control = path, partial(self._navigate, yaw)
        return None

    def spin(self, angle: float) -> None:
        self._base.path, self._control = [], partial(self._spin, self._base.yaw + angle)

    def drive(self, metres: float, speed: float) -> None:
        """Straight ahead, or back when `metres` is negative."""
        self._base.path, self._control = [], partial(self._drive, self._base.spot, metres, speed)

    def run(self, control: _Control) -> None:
        """A motion of somebody else's, such as the dock's."""
        self._control = control

    def creep(self, metres: float) -> bool:
        """One small step ahead, or back. False if that would collide."""
        base = self._base
        ahead = (
            base.spot[0] + metres * math.cos(base.yaw),
            base.spot[1] + metres * math.sin(base.yaw),
        )
        if free := not self._plan.collides(ahead):
            base.spot = ahead
        return free

    def fail(self, code: ErrorCode) -> None:
        self.cancel()
        self._control = lambda _: code

    def cancel(self) -> None:
        """The goal ends at once, but the base rolls on a little."""
        self._control = None
        self._base.brake()

    def advance(self, seconds: float) -> ErrorCode | None:
        """How the goal has ended, if it has in this time."""
        if self._control is None:
            self._base.advance(seconds)
            return None
        count = math.ceil(seconds * self._base.speed / _CONTROL_STEP)
        for _ in range(count):
            if (code := self._control(seconds / count)) is not None:
                self._control = None
                return code
        return None

    def _navigate(self, yaw: float, seconds: float) -> ErrorCode | None:
        """It succeeds on entering the tolerances around the path's end, which may miss the goal."""
        base = self._base
        if base.path and math.dist(base.spot, base.path[-1]) <= XY_TOLERANCE:
            base.path = []
        if base.path:
            base.advance(seconds)
        elif abs(angle := math.remainder(yaw - base.yaw, math.tau)) > YAW_TOLERANCE:
            base.turn(angle, seconds)
        else:
            return ErrorCode.NONE
        return None

    def _spin(self, yaw: float, seconds: float) -> ErrorCode | None:
        self._base.turn(yaw - self._base.yaw, seconds)
        return ErrorCode.NONE if abs(yaw - self._base.yaw) < 1e-6 else None

    def _drive(self, start: Spot, metres: float, speed: float, seconds: float) -> ErrorCode | None:
        base = self._base
        if math.dist(start, base.spot) >= abs(metres):
            return ErrorCode.NONE
        if self.creep(math.copysign(min(abs(speed), base.speed) * seconds, metres)):
            return None
        return ErrorCode.DRIVE_COLLISION if metres > 0 else ErrorCode.BACK_UP_COLLISION
