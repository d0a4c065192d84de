"""The robot bridge's part: runs one step at a time, and only while it is safe to move."""

from contextlib import suppress

from embodied_dialog.bodies.robot.controls import Controls, Script, StepError
from embodied_dialog.bodies.robot.floor import Grid
from embodied_dialog.bodies.robot.given_places import GivenPlaces
from embodied_dialog.bodies.robot.observer import Observer
from embodied_dialog.bodies.robot.places import Places
from embodied_dialog.bodies.robot.robot_state import RobotState, Takeover, Tick
from embodied_dialog.bodies.robot.settings import RobotSettings, Rooms
from embodied_dialog.bodies.robot.transforms import TransformError
from embodied_dialog.bodies.robot.verbs import NEED_CHARGE, RobotVerbs
from embodied_dialog.core.bodies import CLOSE_UP, SURVEY, Failure, Step, StepResult
from embodied_dialog.core.events import CancelStep
from embodied_dialog.core.home.home import Home

_WHILE_FOLLOWING = 0.3
"""The most seconds between observations."""


class RobotBridge:
    def __init__(
        self, settings: RobotSettings, taught: Rooms | None = None, holding: str = ""
    ) -> None:
        self._settings = settings
        self._state = state = RobotState(settings)
        self._controls = controls = Controls(state, settings.timeouts)
        self._home = Home()
        self._places = places = Places(settings.rooms, taught or {})
        self._observer = Observer(settings, state, controls, places)
        self._observer.holding = holding
        self._verbs = RobotVerbs(settings, state, controls, places, self._observer)
        self._running: tuple[Step, Script[StepResult]] | None = None
        self._next: Step | None = None
        self._wants_help = False

    @property
    def problem(self) -> str:
        """What keeps the robot from working. Empty when nothing does."""
        unseen = "" if self._observer.stamp else "there has been no observation yet"
        return self._state.hazard or self._observer.garbled or unseen

    @property
    def following(self) -> bool:
        """Whether it is following a person, which is the only time that it needs detections."""
        return self._verbs.following

    def handle(self, event: object) -> list[object]:
        controls = self._controls
        self._state.absorb(event)
        controls.absorb(event)
        match event:
            case Step() if event.verb not in (*self._settings.verbs, CLOSE_UP):
                message = f"'{event.verb}' is not among the verbs that the parameter file allows"
                controls.outbox.append(StepResult(event.id, Failure.UNSUPPORTED, message))
            case Step():
                self._drop_next()
                self._halt(Failure.CANCELLED, "another step took its place")
                self._next = event
            case CancelStep(name) if self._next and self._next.id == name:
                self._drop_next()
            case CancelStep(name) if self._running and self._running[0].id == name:
                self._halt(Failure.CANCELLED)
            case Home() | GivenPlaces():
                self._home = event if isinstance(event, Home) else self._home
                given = self._state.given or GivenPlaces()
                self._places.move_in(given.added_to(self._home), given.rooms)
                self._declare()
            case Grid() if not (self._running or self._state.dialog.busy):
                self._declare()
            case Tick() | Takeover():
                if self._running and (hazard := self._state.hazard):
                    self._halt(Failure.UNAVAILABLE, hazard)
                elif self._running and self._running[0].verb in NEED_CHARGE and self._is_driving:
                    self._watch_the_battery()
                self._stream()
        self._resume(event)
        if self._next and not self._running:
            step, self._next = self._next, None
            controls.begin_step()
            self._running = step, self._perform(step)
            self._resume(None)
        outputs, controls.outbox = controls.outbox, []
        return outputs

    def _perform(self, step: Step) -> Script[StepResult]:
        failure, message, observer = Failure.NONE, "", self._observer
        try:
            if hazard := self._state.hazard:
                return StepResult(step.id, Failure.UNAVAILABLE, hazard)
            message = (yield from self._verbs.do(step)) or ""
        except StepError as error:
            failure, message = error.failure, str(error)
        except TransformError as error:
            failure, message = Failure.UNAVAILABLE, str(error)
        # The planner comes back to the same step with the same sighting, once it has had help.
        self._wants_help = failure is Failure.NEEDS_HELP
        if self._wants_help:
            return StepResult(step.id, failure, message)
        try:
            if failure or self._controls.halt:
                yield from self._controls.come_to_rest()
        except (StepError, TransformError) as error:
            return StepResult(step.id, Failure.UNAVAILABLE, str(error))
        # The abort of a pre-empted goal may come before the status that gives its cause.
        if failure is Failure.NO_ROUTE and (halt := self._controls.halt):
            failure, message = halt.failure, str(halt)
        try:
            if self._state.power.docked:  # It faces the wall, and its camera may be off.
                observer.publish(self._state.stamp, [])
            elif failure or step.verb != SURVEY:
                stamp, view = yield from observer.fresh_view()
                observer.publish(stamp, [view])
        except (StepError, TransformError) as error:
            return StepResult(step.id, failure or Failure.UNAVAILABLE, message or str(error))
        return StepResult(step.id, failure, message, observer.stamp)

    def _stream(self) -> None:
        """Publishes periodic observations while the robot drives or is idle.

        Not between the steps of a task, when the planner counts on the view to stand still.
        """
        state, observer, period = self._state, self._observer, self._settings.stream_period
        if self.following:
            period = min(period or _WHILE_FOLLOWING, _WHILE_FOLLOWING)
        waiting = state.dialog.busy or (self._wants_help and state.dialog.asking)
        free = self._is_driving if self._running else not waiting
        due = free and period and state.clock - observer.published_at >= period
        first, shot = not observer.stamp, state.shot
        if not (first or due) or state.missing or state.is_lost:
            return
        with suppress(StepError, TransformError):  # `problem` tells of it.
            if shot and not state.blindness and observer.is_new(shot):
                observer.publish(shot.stamp, [observer.read(shot)], streaming=not first)
            elif state.power.docked and state.blindness:
                observer.publish(state.stamp, [], streaming=not first)

    def _declare(self) -> None:
        """Publishes the body's places. Before the first observation, that is left to it."""
        if self._observer.stamp:
            with suppress(TransformError):
                self._observer.declare(self._state.pose().position)

    @property
    def _is_driving(self) -> bool:
        return self._verbs.travelling or self.following

    def _watch_the_battery(self) -> None:
        with suppress(TransformError):  # It is a hazard if it lasts.
            self._controls.halt = self._controls.halt or self._verbs.docking.shortfall()

    def _halt(self, failure: Failure, message: str = "") -> None:
        self._controls.halt = self._controls.halt or StepError(failure, message)

    def _resume(self, event: object) -> None:
        if self._running:
            try:
                self._running[1].send(event)
            except StopIteration as end:
                self._running, self._state.docking = None, False
                self._controls.outbox.append(end.value)

    def _drop_next(self) -> None:
        if self._next:
            self._controls.outbox.append(StepResult(self._next.id, Failure.CANCELLED))
        self._next = None
