"""Lets the planner's generators send steps and solver calls, and wait for their results.

A script is a generator. It leaves its outputs in the outbox, and yields to get the next event.
"""

from collections.abc import Callable, Generator, Iterable
from dataclasses import replace
from itertools import count
from typing import TypeVar

from embodied_dialog.core.beliefs import Source, Statement, Tell, Told, World
from embodied_dialog.core.bodies import (
    MAY_STILL_MOVE,
    BodyInfo,
    Failure,
    SightingRef,
    Step,
    StepResult,
)
from embodied_dialog.core.close_ups import StateRequest, StateResult
from embodied_dialog.core.events import Alarm, CancelSolve, CancelStep, Solve, Solved, Timeout
from embodied_dialog.core.geometry import Pose
from embodied_dialog.core.task_reports import Trouble, TroubleKind
from embodied_dialog.planning.pddl.solver import OUT_OF_TIME

_T = TypeVar("_T")
Script = Generator[None, object, _T]

_PART_TIMEOUT = 60.0
"""Seconds for the map or the solver to answer."""
_FINAL = (Failure.UNAVAILABLE, Failure.LOW_BATTERY, Failure.WRONG_MAP)
"""No other step would fare better."""


class CancelledError(Exception):
    """The task was cancelled, and nothing is running any more."""


class _TroubleError(Exception):
    def __init__(self, trouble: Trouble) -> None:
        super().__init__(trouble)
        self.trouble = trouble


class SetbackError(_TroubleError):
    """A step went wrong. Another try or another way may still work."""


class GoalError(_TroubleError):
    """The goal cannot be met, or not without an answer."""


class TaskError(_TroubleError):
    """No goal can be met: another part is silent or broken."""


class QuestionError(TaskError):
    """The task waits for an answer, whatever other goals it has."""


def _internal(detail: str) -> TaskError:
    return TaskError(Trouble(TroubleKind.INTERNAL, detail=detail))


class EventIO:
    def __init__(self, step_timeout: float) -> None:
        self.world = World()
        self.info = BodyInfo(episode=-1, verbs=(), places=())
        self.outbox: list[object] = []
        self.cancelled = False
        self.steps = 0
        self.message = ""
        """That of the latest step's result."""
        self.settled: dict[tuple[str, str], int] = {}
        """When the map was last told of each belief's predicate."""
        self._step_timeout = step_timeout
        self._episode = -1
        self._numbers = count(1)
        self._task = ""

    def begin(self, task: str) -> Script[None]:
        """Waits until the body has said what it can do, and the map has its first observation."""
        self._task = task
        ready = yield from self._wait(
            lambda _: self.cancelled or self.info.episode == self.world.moment.episode
        )
        if ready is None:
            raise _internal("I have heard nothing from my body or my map.")
        self._episode = self.info.episode
        self._check()

    def step(
        self,
        verb: str,
        target: SightingRef | None = None,
        place: str = "",
        amount: float = 0.0,
        *,
        label: str = "",
        pose: Pose | None = None,
        helped: bool = False,
    ) -> Script[StepResult]:
        """Returns once the map has absorbed the observation that followed the step."""
        self._check()
        step = Step(self._new_id(), verb, target, place, amount, label, pose, helped)
        self.outbox.append(step)
        told_to_stop = False

        def ended(event: object) -> bool:
            nonlocal told_to_stop
            if isinstance(event, StepResult) and event.id == step.id:
                return True
            if self.cancelled and not told_to_stop:
                told_to_stop = True
                self.outbox.append(CancelStep(step.id))
            return False

        result = yield from self._wait(ended, self._step_timeout)
        if not isinstance(result, StepResult):
            self.outbox += [] if told_to_stop else [CancelStep(step.id)]
            result = StepResult(step.id, Failure.UNKNOWN, "the body did not answer")
        self.steps, self.message = self.steps + 1, result.message
        # A detector may take seconds over each of a survey's dozen views.
        stamp, patience = result.stamp, max(self._step_timeout, _PART_TIMEOUT)
        if (yield from self._wait(lambda _: self.world.moment.stamp >= stamp, patience)) is None:
            raise _internal("What I see is not reaching my map.")
        # A step that worked is reported even after a cancel, so that its effects are not lost.
        if result.failure in MAY_STILL_MOVE and self.cancelled:
            raise TaskError(Trouble(TroubleKind.STEP_FAILED, verb=verb, failure=result.failure))
        if result.failure:
            self._check()
        if result.failure is Failure.CANCELLED:
            raise CancelledError
        if result.failure in _FINAL:
            kind, cause = TroubleKind.STEP_FAILED, result.message
            raise TaskError(Trouble(kind, verb=verb, failure=result.failure, detail=cause))
        return result

    def tell(
        self, statements: Iterable[Statement], stamp: int = 0, source: Source = Source.EFFECT
    ) -> Script[None]:
        """Without a `stamp`, the statements are newer than anything seen so far."""
        when = stamp or self.world.moment.stamp + 1
        tell = Tell(self._new_id(), source, when, tuple(statements))
        if not tell.statements:
            return
        self.outbox.append(tell)
        self.settled |= {(each.subject, each.trait.predicate): when for each in tell.statements}
        told = yield from self._wait(lambda event: isinstance(event, Told) and event.id == tell.id)
        if not isinstance(told, Told) or not (
            yield from self._wait(lambda _: self.world.revision >= told.revision)
        ):
            raise _internal("My map is not answering.")

    def judge(self, request: StateRequest) -> Script[bool | None]:
        """None when perception cannot tell, or is silent."""
        self.outbox.append(request := replace(request, id=self._new_id()))
        answer = yield from self._wait(
            lambda event: (
                self.cancelled or (isinstance(event, StateResult) and event.id == request.id)
            )
        )
        self._check()
        return answer.holds if isinstance(answer, StateResult) else None

    def solve(self, domain: str, problem: str) -> Script[Solved]:
        self._check()
        request = Solve(self._new_id(), domain, problem)
        self.outbox.append(request)
        answer = yield from self._wait(
            lambda event: self.cancelled or (isinstance(event, Solved) and event.id == request.id)
        )
        if not isinstance(answer, Solved):
            self.outbox.append(CancelSolve(request.id))
        self._check()
        if not isinstance(answer, Solved):
            raise _internal("My solver is not answering.")
        if answer.error == OUT_OF_TIME:
            raise GoalError(Trouble(TroubleKind.NO_EFFECT, detail=OUT_OF_TIME))
        if answer.error:
            raise _internal(f"My solver failed: {answer.error}.")
        return answer

    def _new_id(self) -> str:
        return f"{self._task}.{next(self._numbers)}"

    def _check(self) -> None:
        if self.cancelled:
            raise CancelledError
        if self.world.moment.episode != self._episode:
            raise _internal("A new mission was loaded.")

    def _wait(
        self, ends: Callable[[object], bool], seconds: float = _PART_TIMEOUT
    ) -> Script[object | None]:
        """Returns the event that ended the wait, or None when time ran out."""
        event: object = self
        if not ends(event):
            alarm = Alarm(self._new_id(), seconds)
            self.outbox.append(alarm)
            while not ends(event := (yield)):
                if isinstance(event, Timeout) and event.id == alarm.id:
                    return None
        return event
