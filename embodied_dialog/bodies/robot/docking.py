"""Gets the robot on and off its dock, and judges whether the battery will bring it back there."""

from collections.abc import Callable
from itertools import pairwise

from embodied_dialog.bodies.robot.approach import facing
from embodied_dialog.bodies.robot.controls import Controls, Script, StepError
from embodied_dialog.bodies.robot.places import Places
from embodied_dialog.bodies.robot.robot_state import RobotState
from embodied_dialog.bodies.robot.settings import RobotSettings
from embodied_dialog.bodies.robot.transforms import compose
from embodied_dialog.core.bodies import Failure
from embodied_dialog.core.geometry import Point, Pose, floor_distance

_STAGING = Pose((-0.7, 0.0, 0.0))
"""From the robot on its dock, as Nav2's default has it."""
_ON_IT = 0.3
_DETOUR = 1.5
"""The length of a way through a building, against the straight line."""
_TO_SET_OUT = 0.05
"""The charge to spare with which it leaves the dock, or it would turn back at once."""
_MOST_AWAITED = 0.5
"""With this charge it takes a short trip, although it has refused a longer one."""


class Docking:
    def __init__(
        self, settings: RobotSettings, state: RobotState, controls: Controls, places: Places
    ) -> None:
        self._settings, self._state, self._controls = settings, state, controls
        self._places, self._power = places, state.power
        self._lacked = 0.0
        """The charge for the trip that it last refused."""

    def dock(self, travel: Callable[[Pose], Script[None]]) -> Script[None]:
        """A robot with no docking action drives to the dock's pose."""
        power, state, named = self._power, self._state, bool(self._settings.dock_id)
        if power.docked:
            return
        pose, in_sight = self._pose, bool(power.sensor and power.sensor.visible)
        if pose is None and not (in_sight or named):
            raise StepError(Failure.WRONG_MAP if self._places.dock else Failure.NO_DOCK)
        if pose:
            yield from travel(self._before(pose))
        state.docking = named
        if (yield from self._controls.dock(pose, near=bool(pose) or in_sight)):
            power.docked = True
        elif pose:
            state.docking = False
            yield from travel(pose)
        else:
            raise StepError(Failure.NO_DOCK)

    def undock(self) -> Script[None]:
        """Leaves the dock, and waits for the camera, which a TurtleBot 4 turns off there."""
        state, controls = self._state, self._controls
        state.waking = True
        try:
            yield from controls.undock()
            self._power.docked = False
            seconds = self._settings.timeouts.waking
            yield from controls.wait(lambda _: bool(controls.halt or not state.blindness), seconds)
        finally:
            state.waking = False
        controls.check()
        if blindness := state.blindness:
            raise StepError(Failure.UNAVAILABLE, blindness)

    def clear_of_it(self, pose: Pose) -> Pose:
        """The pose, or one in front of the dock if it would drive the robot into the dock."""
        dock = self._power.docked_at
        on_it = dock and floor_distance(dock.position, pose.position) < _ON_IT
        return self._before(dock) if dock and on_it else pose

    def shortfall(self, goal: Point | None = None) -> StepError | None:
        """An error unless the battery covers the goal, the way to the dock, and the reserve."""
        level, battery = self._power.level, self._settings.battery
        if level is None:
            return None
        dock = self._pose
        way = filter(None, (self._state.pose().position, goal, dock.position if dock else None))
        metres = _DETOUR * sum(floor_distance(*leg) for leg in pairwise(way))
        needed = battery.reserve + metres / battery.range + _TO_SET_OUT * self._power.docked
        # Or "carry on" would take it off the dock for a few steps, and straight back.
        needed = max(needed, self._lacked) if self._power.docked else needed
        if level >= needed:
            self._lacked = 0.0 if self._power.docked else self._lacked
            return None
        self._lacked = min(needed, _MOST_AWAITED)
        words = f"It is at {level:.0%}, and I need {max(needed, level + 0.01):.0%} to go on"
        return StepError(Failure.LOW_BATTERY, words)

    @property
    def _pose(self) -> Pose | None:
        spot = None if self._places.misplaced else self._places.dock
        if spot is None:
            return self._power.docked_at
        yaw = facing(self._state.pose().position, spot.point).yaw if spot.yaw is None else spot.yaw
        return Pose.facing(spot.point, yaw)

    def _before(self, dock: Pose) -> Pose:
        floor, (x, y, _) = self._state.floor, compose(dock, _STAGING).position
        spot = floor and floor.nearest((x, y, 0.0), floor.standable, 1.0)
        return Pose.facing(spot or (x, y, 0.0), dock.yaw)
