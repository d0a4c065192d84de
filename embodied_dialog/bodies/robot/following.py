"""Follows a person: each frame's detections move Nav2's goal, while the robot drives on."""

import math
from collections.abc import Callable, Iterator

import numpy as np

from embodied_dialog.bodies.robot.approach import GOAL_TOLERANCE, YAW_TOLERANCE, facing
from embodied_dialog.bodies.robot.controls import Controls, Script, StepError
from embodied_dialog.bodies.robot.observer import Observer
from embodied_dialog.bodies.robot.robot_state import RobotState
from embodied_dialog.bodies.robot.settings import RobotSettings
from embodied_dialog.bodies.robot.tracking import PersonTrack
from embodied_dialog.bodies.robot.transforms import SECOND, TransformError
from embodied_dialog.core.bodies import Failure
from embodied_dialog.core.geometry import Point, Pose, floor_distance
from embodied_dialog.core.observations import Detections

_LEAD = 0.6
"""Seconds ahead of the person that the camera is aimed, for the robot takes time to turn."""
_GUESS = 1.5
"""Seconds for which somebody who is out of sight is taken to have walked straight on."""
_PASSING = 2.0
"""Metres within which somebody who leaves the view has more likely passed than turned a corner."""
_LOOKS_AROUND = 6
_BLOCKED_TRIES = 3


class PersonFollower:
    def __init__(
        self,
        settings: RobotSettings,
        state: RobotState,
        controls: Controls,
        observer: Observer,
        track: PersonTrack,
    ) -> None:
        self._settings, self._state, self._controls = settings, state, controls
        self._observer, self._track = observer, track
        self._deadline = state.clock + settings.timeouts.navigation
        self._closing = False
        """It is driving up to them, and does not stop as soon as they are within reach."""
        self._blocked = 0

    def run(self, arrived: Callable[[], bool]) -> Script[None]:
        """Follows the person until `arrived`, until they are lost, or until the timeout."""
        track = self._track
        try:
            while self._state.clock <= self._deadline and not arrived():
                if track.in_sight:
                    self._keep_up()
                    yield from self._next_frame(track.checked_at)
                elif not (yield from self._search()):
                    break
        except (StepError, TransformError):
            yield from self._controls.release()
            raise
        yield from self._controls.release()

    def _keep_up(self) -> None:
        robot, standoff = self._state.pose(), self._settings.standoff
        now, arrived = self._observer.stamp, standoff + GOAL_TOLERANCE
        person = self._track.predicted(now, at_most=_LEAD)
        limit = arrived if self._closing else max(self._settings.reach, arrived + 0.1)
        self._closing = floor_distance(robot.position, person) > limit
        spot = self._behind(person, robot.position) if self._closing else robot.position
        aim = facing(spot, self._track.predicted(now + int(_LEAD * SECOND), at_most=2 * _LEAD))
        old = self._controls.steered or robot
        turn = abs(math.remainder(aim.yaw - old.yaw, math.tau))
        if floor_distance(aim.position, old.position) > GOAL_TOLERANCE or turn > YAW_TOLERANCE:
            self._controls.steer(aim)

    def _behind(self, person: Point, robot: Point) -> Point:
        """The goal at the standoff distance from the person, unless furniture is in the way."""
        floor, (x, y, _) = self._state.floor, person
        assert floor  # No step starts without one.
        share = self._settings.standoff / floor_distance(person, robot)
        spot = x + (robot[0] - x) * share, y + (robot[1] - y) * share, 0.0
        if floor.obstruction(np.array([spot[:2]]), np.array([x, y]))[0]:
            spot = person
        return floor.nearest(spot, floor.standable, self._settings.standoff) or spot

    def _search(self) -> Script[bool]:
        track = self._track
        for pose in self._lookouts():
            self._controls.steer(pose)
            yield from self._watch(lambda: track.in_sight or not self._controls.steered)
            if not track.in_sight:
                yield from self._next_frame(self._observer.stamp)
            if track.in_sight or self._state.clock > self._deadline:
                break
        return track.in_sight

    def _lookouts(self) -> Iterator[Pose]:
        """Poses from which to look for a lost person: along their way, and then all round."""
        track, floor, robot = self._track, self._state.floor, self._state.pose().position
        assert floor
        ahead = track.predicted(self._observer.stamp + int(_GUESS * SECOND), at_most=_GUESS)
        sight, last = facing(robot, track.position).yaw, track.position
        if floor_distance(robot, last) < _PASSING:
            yield facing(robot, ahead)
        # Which way they were drifting across the view tells which way they turned.
        side = math.copysign(1.0, math.remainder(facing(robot, ahead).yaw - sight, math.tau))
        spot = floor.nearest(last, floor.standable, 1.0) or last
        yield Pose.facing(spot, sight + side * math.pi / 4)
        start = self._state.pose()
        for number in range(1, _LOOKS_AROUND + 1):
            yield Pose.facing(start.position, start.yaw + side * number * math.tau / _LOOKS_AROUND)

    def _next_frame(self, after: int) -> Script[None]:
        yield from self._watch(lambda: self._track.checked_at > after)

    def _watch(self, done: Callable[[], bool]) -> Script[None]:
        while not done() and self._state.clock <= self._deadline:
            event = yield
            if isinstance(event, Detections):
                self._track.update(event)
            self._check_goal(event)
            self._controls.check()

    def _check_goal(self, event: object) -> None:
        """Tolerates a few blocked goals in a row, since the way may clear as they walk on."""
        try:
            if self._controls.arrival(event):
                self._blocked = 0
        except StepError as error:
            self._blocked += 1
            if error.failure is not Failure.NO_ROUTE or self._blocked >= _BLOCKED_TRIES:
                raise
