"""Carries out each verb, such as `go_to` or `approach`, as goals for Nav2 and the arm."""

import math
from collections.abc import Callable
from functools import partial

import numpy as np

from embodied_dialog.bodies.robot.approach import (
    GOAL_TOLERANCE,
    YAW_TOLERANCE,
    Target,
    approach_pose,
    facing,
)
from embodied_dialog.bodies.robot.controls import Controls, Script, StepError
from embodied_dialog.bodies.robot.docking import Docking
from embodied_dialog.bodies.robot.floor import Floor
from embodied_dialog.bodies.robot.following import PersonFollower
from embodied_dialog.bodies.robot.observer import Observer
from embodied_dialog.bodies.robot.places import Places
from embodied_dialog.bodies.robot.robot_state import RobotState
from embodied_dialog.bodies.robot.settings import RobotSettings
from embodied_dialog.bodies.robot.tracking import PersonTrack
from embodied_dialog.bodies.robot.transforms import compose
from embodied_dialog.core import bodies
from embodied_dialog.core.bodies import Failure, Step
from embodied_dialog.core.geometry import Box, Point, Pose, floor_distance

_MOST_VIEWS = 12
_LONGEST_TURN = math.tau / 3
"""In one NavigateToPose goal, which takes the short way round."""
_MOST_TURNS, _LONGEST_MOVE = 2 * math.tau, 50.0
_OFF_A_PLACE = 1.0
"""Metres from a place that is taken at which the robot stands instead."""
_APPROACH_TRIES = 3
_OFFERED_AT = Pose((0.6, 0.0, 1.0))
"""From the base, where a thing is held out to somebody who has not been seen."""
NEED_CHARGE = (bodies.GO_TO, bodies.APPROACH, bodies.FOLLOW, bodies.SURVEY)
"""With a low battery it can still be steered, as to a charger, and put down what it holds."""
_AT_A_PLACE = 2.5
_HAND_AFTER = {bodies.PICKUP: True, bodies.PLACE: False, bodies.HAND_OVER: False}


class RobotVerbs:
    def __init__(
        self,
        settings: RobotSettings,
        state: RobotState,
        controls: Controls,
        places: Places,
        observer: Observer,
    ) -> None:
        self._settings, self._state, self._controls = settings, state, controls
        self._places, self._observer = places, observer
        self.travelling = self.following = False
        self.docking = Docking(settings, state, controls, places)
        self._scripts: dict[str, Callable[[Step], Script[str | None]]] = {
            bodies.DOCK: lambda _: self.docking.dock(self._travel),
            bodies.GO_TO: self._go_to,
            bodies.APPROACH: self._approach,
            bodies.FOLLOW: self._follow,
            bodies.SURVEY: self._survey,
            bodies.LOOK: self._look,
            bodies.CLOSE_UP: self._close_up,
            bodies.MOVE: self._move,
            bodies.TURN: self._turn,
            bodies.NAME_PLACE: self._look,
        }

    def do(self, step: Step) -> Script[str | None]:
        """Every verb that is not the base's is the arm's. Returns the result's message."""
        place = self._places.get(step.place) if step.verb == bodies.GO_TO else None
        if place and self._places.misplaced:
            raise StepError(Failure.WRONG_MAP)
        goal = step.pose.position if step.pose else place.position if place else None
        if step.verb in NEED_CHARGE and (shortfall := self.docking.shortfall(goal)):
            raise shortfall
        if self._state.power.docked and step.verb not in (bodies.DOCK, bodies.NAME_PLACE):
            yield from self.docking.undock()
        return (yield from self._scripts.get(step.verb, self._manipulate)(step))

    @property
    def _floor(self) -> Floor:
        assert self._state.floor  # No step starts without one.
        return self._state.floor

    def _travel(self, pose: Pose) -> Script[None]:
        self.travelling = True
        try:
            yield from self._controls.navigate(pose)
        finally:
            self.travelling = False

    def _go_to(self, step: Step) -> Script[None]:
        robot, floor = self._state.pose(), self._floor
        if step.pose:
            if not math.isfinite(sum((*step.pose.position, *step.pose.orientation))):
                raise StepError(Failure.INVALID, "the pose is not made of numbers")
            pose = self.docking.clear_of_it(step.pose)
            x, y, _ = pose.position
            if floor_distance(robot.position, (x, y, 0.0)) > 2 * GOAL_TOLERANCE:
                return (yield from self._travel(Pose.facing((x, y, 0.0), pose.yaw)))
            return (yield from self._head(pose.yaw))
        place = self._places.get(step.place)
        if place is None or place.position is None:
            raise StepError(Failure.NO_ROUTE, f"there is no place called '{step.place}'")
        # Off the map, it is for Nav2 to say whether there is a way.
        spot = floor.nearest(place.position, floor.standable, _OFF_A_PLACE) or place.position
        if (yaw := self._places.heading(place.id)) is None:
            yaw = facing(robot.position, spot).yaw
        yield from self._travel(Pose.facing(spot, yaw))
        self._places.arrive(place, self._state.pose().position)

    def _approach(self, step: Step) -> Script[None]:
        """Drives to within reach of the target, and tries another pose if one is blocked.

        Navfn ends its path up to 0.5 m from a goal that is blocked, and Nav2 then succeeds.
        """
        settings, target = self._settings, self._observer.target(step.target)
        blocked: list[Point] = []
        while len(blocked) < _APPROACH_TRIES:
            robot = self._state.pose().position
            pose = approach_pose(
                self._floor, target, robot, settings.standoff, settings.reach, blocked
            )
            if pose is None:
                break
            yield from self._travel(pose)
            robot = self._state.pose().position
            if floor_distance(robot, pose.position) < 1.5 * GOAL_TOLERANCE:
                return None
            if target.gap(robot) <= settings.reach:
                return (yield from self._face(target))
            blocked.append(pose.position)
        cause = "something stands on the" if blocked else "the map has no free"
        raise StepError(Failure.INACCESSIBLE, f"{cause} floor within reach of it")

    def _follow(self, step: Step) -> Script[str]:
        centre = self._observer.target(step.target).box.centre
        track = PersonTrack(step.label, centre, step.target.stamp if step.target else 0)
        follower = PersonFollower(
            self._settings, self._state, self._controls, self._observer, track
        )
        self.following, arrived = True, partial(self._has_arrived, step, track)
        try:
            yield from follower.run(arrived)
        finally:
            self.following = False
        return bodies.ARRIVED * arrived()

    def _has_arrived(self, step: Step, track: PersonTrack) -> bool:
        if not step.amount:
            return bool(step.place) and self._is_at(step.place, self._state.pose().position)
        near = floor_distance(self._state.pose().position, track.position) <= _AT_A_PLACE
        there = not step.place or self._is_at(step.place, track.position)
        return near and there and track.has_stopped(step.amount)

    def _is_at(self, where: str, point: Point) -> bool:
        if (place := self._places.get(where)) and place.position:
            return floor_distance(place.position, point) <= _AT_A_PLACE
        return self._places.room_at(point) == where

    def _face(self, target: Target) -> Script[None]:
        yield from self._head(facing(self._state.pose().position, target.box.centre).yaw)

    def _head(self, yaw: float) -> Script[None]:
        if abs(angle := self._angle_to(yaw)) > YAW_TOLERANCE:
            yield from self._spin(angle)

    def _angle_to(self, yaw: float) -> float:
        return math.remainder(yaw - self._state.pose().yaw, math.tau)

    def _spin(self, angle: float) -> Script[None]:
        """Turns with Nav2's Spin, or else NavigateToPose, which ends short by its tolerance."""
        start, count = self._state.pose(), math.ceil(abs(angle) / _LONGEST_TURN)
        if count and not (yield from self._controls.spin(angle)):
            for part in range(1, count + 1):
                yield from self._controls.navigate(_turned(start, start.yaw + angle * part / count))

    def _look(self, _: Step) -> Script[None]:
        yield from ()

    def _close_up(self, step: Step) -> Script[None]:
        """Turns to face the target, unless the robot is not allowed to approach things."""
        if bodies.APPROACH in self._settings.verbs:
            yield from self._face(self._observer.target(step.target))

    def _survey(self, _: Step) -> Script[None]:
        stamp, view = yield from self._observer.fresh_view()
        start, views = self._state.pose(), [view]
        width = 2 * math.atan(view.colour.shape[1] / 2 / view.intrinsics.fx)
        count = min(math.ceil(math.tau / max(width - YAW_TOLERANCE, 0.1)), _MOST_VIEWS)
        for number in range(1, count):
            yield from self._spin(self._angle_to(start.yaw + number * math.tau / count))
            stamp, view = yield from self._observer.fresh_view()
            views.insert(0, view)  # The first is what lies ahead.
        self._observer.publish(stamp, views, survey=True)

    def _move(self, step: Step) -> Script[None]:
        """Drives straight ahead or back, as far as the map shows the way to be free."""
        if not abs(step.amount) <= _LONGEST_MOVE:
            raise StepError(Failure.INVALID, f"a move is at most {_LONGEST_MOVE:g} m")
        robot, floor = self._state.pose(), self._floor
        end = compose(_turned(robot, robot.yaw), Pose((step.amount, 0.0, 0.0))).position
        line = floor.lines(np.array([robot.position[:2]]), np.array(end[:2]))[0]
        fits = floor.at(floor.standable, line, False) > 0
        # It may start too near a wall, and be moving away from it.
        stuck = np.maximum.accumulate(fits) & ~fits | (floor.at(floor.free, line, False) == 0)
        if len(way := line[fits & ~np.maximum.accumulate(stuck)]):
            x, y = way[-1].tolist()
            metres = math.copysign(floor_distance(robot.position, (x, y, 0.0)), step.amount)
            self.travelling = True
            try:
                if metres and not (yield from self._controls.drive(metres)):
                    yield from self._controls.navigate(Pose.facing((x, y, 0.0), robot.yaw))
            finally:
                self.travelling = False

    def _turn(self, step: Step) -> Script[None]:
        if not abs(step.amount) <= _MOST_TURNS:
            raise StepError(Failure.INVALID, "a turn is at most twice round")
        yield from self._spin(step.amount)

    def _manipulate(self, step: Step) -> Script[None]:
        observer, fills = self._observer, _HAND_AFTER.get(step.verb)
        if fills is not None and fills == bool(observer.holding):
            raise StepError(Failure.HAND_FULL if fills else Failure.HAND_EMPTY)
        if not step.helped:
            try:
                yield from self._use_arm(step)
            except StepError as error:
                if error.failure is Failure.HAND_EMPTY:  # It has dropped what it had.
                    observer.holding = ""
                raise
        if fills is not None:
            observer.holding = (step.label or "item") if fills else ""

    def _use_arm(self, step: Step) -> Script[None]:
        settings, robot, target = self._settings, self._state.pose(), None
        if step.target or step.verb != bodies.HAND_OVER:
            target = self._observer.target(step.target)
            if (gap := target.gap(robot.position)) > settings.reach:
                raise StepError(Failure.OUT_OF_REACH, f"it is {gap:.1f} m away")
        if not settings.arm:
            raise StepError(Failure.NEEDS_HELP, "the robot has no arm")
        if target:
            yield from self._face(target)
        ahead = compose(robot, _OFFERED_AT).position
        box = target.box if target else Box(ahead, ahead)
        yield from self._controls.manipulate(step.verb, step.label, self._observer.holding, box)


def _turned(pose: Pose, yaw: float) -> Pose:
    return Pose.facing((pose.position[0], pose.position[1], 0.0), yaw)
