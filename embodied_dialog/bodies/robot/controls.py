"""Sends goals to Nav2 and the arm, as generators that a step can wait on."""

import math
from collections.abc import Callable, Generator
from dataclasses import dataclass
from enum import Enum, auto
from itertools import count
from typing import TypeVar

from embodied_dialog.bodies.robot.robot_state import RobotState
from embodied_dialog.bodies.robot.settings import Timeouts
from embodied_dialog.bodies.robot.transforms import SECOND
from embodied_dialog.core.bodies import Failure
from embodied_dialog.core.geometry import Box, Pose, floor_distance

_T = TypeVar("_T")
Script = Generator[None, object, _T]

_TO_STOP = 10.0
"""Seconds for a server to confirm that a cancelled goal has ended."""
_STILL = 0.03, 0.06
"""Metres and radians a second, below which the base is at rest."""
_STILL_FOR = 0.15 * SECOND
_NOT_ENDED = "the goal was cancelled, but has not ended"


@dataclass(frozen=True)
class Navigate:
    id: str
    pose: Pose


@dataclass(frozen=True)
class Spin:
    id: str
    angle: float
    """To the left."""


@dataclass(frozen=True)
class Drive:
    id: str
    metres: float
    """Straight ahead, or back when negative."""


@dataclass(frozen=True)
class Manipulate:
    id: str
    verb: str
    label: str
    holding: str
    box: Box


@dataclass(frozen=True)
class Dock:
    id: str
    pose: Pose | None
    """Of the robot on the dock. Without it, Nav2 must have the dock in its database."""
    near: bool
    """A Create 3 finds only a dock that is near."""


@dataclass(frozen=True)
class Undock:
    id: str


@dataclass(frozen=True)
class CancelGoal:
    id: str


class Ending(Enum):
    SUCCEEDED = auto()
    ABORTED = auto()
    OBSTRUCTED = auto()
    """A spin or a straight drive stopped short of a collision."""
    CANCELLED = auto()
    UNSERVED = auto()
    """The robot has no server for a spin, a straight drive or its dock."""
    REFUSED = auto()
    """It was rejected, or there was no server to send it to."""
    LOST = auto()
    """The server died with it."""


@dataclass(frozen=True)
class Ended:
    id: str
    ending: Ending
    message: str = ""
    failure: Failure = Failure.NONE
    """The server's own word for why it aborted."""


class StepError(Exception):
    def __init__(self, failure: Failure, message: str = "") -> None:
        super().__init__(message)
        self.failure = failure


_Motion = Navigate | Spin | Drive | Dock | Undock
_NAVIGATION = {
    Ending.ABORTED: Failure.NO_ROUTE,
    Ending.OBSTRUCTED: Failure.NO_ROUTE,
    Ending.CANCELLED: Failure.CANCELLED,
    Ending.REFUSED: Failure.UNAVAILABLE,
    Ending.LOST: Failure.UNAVAILABLE,
}
_MANIPULATION = _NAVIGATION | {Ending.ABORTED: Failure.UNSUPPORTED, Ending.LOST: Failure.UNKNOWN}


class Controls:
    def __init__(self, state: RobotState, timeouts: Timeouts) -> None:
        self.outbox: list[object] = []
        self.halt: StepError | None = None
        """Why the running step must end."""
        self.steered: Pose | None = None
        """The goal that `steer` has set, for as long as Nav2 works on it."""
        self._state, self._timeouts = state, timeouts
        self._numbers = count(1)
        self._steering: list[str] = []
        """The goals of `steer` that have yet to end, the newest last."""
        self._driven = False

    def absorb(self, event: object) -> None:
        if isinstance(event, Ended) and event.id in self._steering[:-1]:
            self._steering.remove(event.id)  # Nav2 aborts the goal that another replaces.

    def navigate(self, pose: Pose) -> Script[None]:
        yield from self._move(Navigate(self._new_id(), pose))

    def spin(self, angle: float) -> Script[bool]:
        """False when the robot has no such behaviour."""
        ending = yield from self._move(Spin(self._new_id(), angle), Ending.UNSERVED)
        return ending is not Ending.UNSERVED

    def drive(self, metres: float) -> Script[bool]:
        """It stops short of an obstacle. False when the robot has no such behaviour."""
        goal = Drive(self._new_id(), metres)
        return (yield from self._move(goal, Ending.UNSERVED, Ending.OBSTRUCTED)) != Ending.UNSERVED

    def dock(self, pose: Pose | None, *, near: bool) -> Script[bool]:
        """False when the robot has no such action."""
        try:
            ending = yield from self._move(Dock(self._new_id(), pose, near), Ending.UNSERVED)
        except StepError as error:
            failed = error.failure is Failure.NO_ROUTE
            raise StepError(Failure.NOT_DOCKED if failed else error.failure, str(error)) from None
        return ending is not Ending.UNSERVED

    def undock(self) -> Script[None]:
        """With no such action, Nav2 drives off the dock as it would from anywhere."""
        try:
            yield from self._move(Undock(self._new_id()), Ending.UNSERVED)
        except StepError as error:
            if error.failure is not Failure.NO_ROUTE:
                raise
            raise StepError(Failure.UNAVAILABLE, f"it could not leave its dock: {error}") from None

    def steer(self, pose: Pose) -> None:
        """Replaces Nav2's goal without stopping, and waits for nothing. End with `release`."""
        self.check()
        goal = Navigate(self._new_id(), pose)
        self.steered, self._driven = pose, True
        self._steering.append(goal.id)
        self.outbox.append(goal)

    def arrival(self, event: object) -> bool:
        """Whether this is the success of the goal that `steer` has set. Raises for its failure."""
        if not (isinstance(event, Ended) and self._steering[-1:] == [event.id]):
            return False
        self._steering.pop()
        self.steered = None
        if event.ending is not Ending.SUCCEEDED:
            # An older goal that is still running would otherwise pass for the newest.
            self.outbox += map(CancelGoal, self._steering)
            self._steering.clear()
            raise StepError(event.failure or _NAVIGATION[event.ending], event.message)
        self._steering.clear()
        return True

    def release(self) -> Script[None]:
        goals, self._steering, self.steered = set(self._steering), [], None
        self.outbox += map(CancelGoal, goals)

        def ended(event: object) -> bool:
            goals.discard(event.id if isinstance(event, Ended) else "")
            return not goals

        if (yield from self.wait(ended, _TO_STOP)) is None:
            raise StepError(Failure.UNAVAILABLE, _NOT_ENDED)

    def manipulate(self, verb: str, label: str, holding: str, box: Box) -> Script[None]:
        goal = Manipulate(self._new_id(), verb, label, holding, box)
        seconds = self._timeouts.manipulation
        late = StepError(Failure.UNKNOWN, f"the arm did not finish in {seconds:g} s")
        end = yield from self._pursue(goal, seconds, late, Failure.UNKNOWN)
        if end.ending is not Ending.SUCCEEDED:
            words = end.message.strip()
            said = f"the arm says: {words}" if words and end.ending is Ending.ABORTED else words
            raise StepError(end.failure or _MANIPULATION[end.ending], said)

    def begin_step(self) -> None:
        self.halt, self._driven = None, False

    def come_to_rest(self) -> Script[None]:
        """Waits until the base is still: Nav2 reports a cancel while it is still braking."""
        state, last = self._state, None

        def at_rest(_: object) -> bool:
            nonlocal last
            if state.taken_over or state.is_lost:  # It is not ours to stop, or nobody can tell.
                return True
            if last and 0 <= state.stamp - last[0] < _STILL_FOR:
                return False
            before, last = last, (state.stamp, state.pose())
            return before is not None and _is_still(*before, *last)

        if self._driven and (yield from self.wait(at_rest, _TO_STOP)) is None:
            raise StepError(Failure.UNAVAILABLE, "the goal has ended, but the robot still moves")

    def check(self) -> None:
        if self.halt:
            raise self.halt

    def wait(self, ends: Callable[[object], bool], seconds: float) -> Script[object | None]:
        """Returns the event that ended the wait, or None when time ran out."""
        deadline = self._state.clock + seconds
        event: object = self
        while not ends(event):
            if self._state.clock > deadline:
                return None
            event = yield
        return event

    def _move(self, goal: _Motion, *harmless: Ending) -> Script[Ending]:
        self._driven, seconds = True, self._timeouts.navigation
        late = StepError(Failure.NO_ROUTE, f"Nav2 did not arrive in {seconds:g} s")
        end = yield from self._pursue(goal, seconds, late, Failure.UNAVAILABLE)
        if end.ending not in (Ending.SUCCEEDED, *harmless):
            raise StepError(end.failure or _NAVIGATION[end.ending], end.message)
        return end.ending

    def _pursue(
        self,
        goal: _Motion | Manipulate,
        seconds: float,
        late: StepError,
        unended: Failure,
    ) -> Script[Ended]:
        def is_end(event: object) -> bool:
            return isinstance(event, Ended) and event.id == goal.id

        self.check()
        self.outbox.append(goal)
        end = yield from self.wait(lambda event: is_end(event) or bool(self.halt), seconds)
        cause = None
        if not is_end(end):
            cause = self.halt or late
            self.outbox.append(CancelGoal(goal.id))
            end = yield from self.wait(is_end, _TO_STOP)
        if not isinstance(end, Ended):
            raise StepError(unended, _NOT_ENDED)
        # One that beat its cancel has still happened: the hand may be full.
        if cause and end.ending is not Ending.SUCCEEDED:
            raise cause
        return end

    def _new_id(self) -> str:
        return str(next(self._numbers))


def _is_still(then: int, old: Pose, now: int, new: Pose) -> bool:
    turn = abs(math.remainder(new.yaw - old.yaw, math.tau))
    seconds, (speed, turn_rate) = (now - then) / SECOND, _STILL
    return (
        floor_distance(old.position, new.position) < speed * seconds and turn < turn_rate * seconds
    )
