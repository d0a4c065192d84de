"""Groups a conversation's stored turns: each utterance with what was understood, said and done."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from pydantic import TypeAdapter

from embodied_dialog.console.captions import Captions
from embodied_dialog.core.program import Program
from embodied_dialog.core.readings import Reading
from embodied_dialog.core.records import Turn, TurnKind
from embodied_dialog.core.reports import OrderState, OrderStatus, Outcome, Phase, Progress, Status
from embodied_dialog.core.tasks import Task
from embodied_dialog.dialog.migration import reading_from_first_format
from embodied_dialog.storage.archive import TimedTurn

_READING, _ORDER, _TASK, _PROGRESS, _OUTCOME = (
    TypeAdapter(Reading),
    TypeAdapter(OrderState),
    TypeAdapter(Task),
    TypeAdapter(Progress),
    TypeAdapter(Outcome),
)
# The reply is the judge: the same words may be nonsense as a command and fine as a comment.
_PUZZLED = {"other.out_of_domain"} | {
    f"fallback.{name}"
    for name in (
        *("not_understood", "not_an_answer", "unknown_word", "unknown_task", "incomplete"),
        *("unclear_pronoun", "mission_unclear", "unclear_lesson", "no_question"),
    )
}
_REFUSALS = {
    "fallback.lacks": "asked for what the object does not allow",
    "fallback.does_not_fit": "asked for what does not fit",
}
_GAVE_UP = "could not finish the order"


@dataclass
class Exchange:
    time: datetime
    heard: str = ""
    """Empty for what the robot says before it is spoken to."""
    act: str = ""
    understood: list[str] = field(default_factory=list)
    """The program's goals and skills, in words."""
    misunderstood: bool = False
    done: list[str] = field(default_factory=list)
    outcome: str = ""
    """The order's status."""
    failures: list[str] = field(default_factory=list)
    replies: list[str] = field(default_factory=list)
    program: str = ""


def exchanges(turns: Iterable[TimedTurn], captions: Captions) -> list[Exchange]:
    grouping = _Grouping(captions)
    for timed in turns:
        with suppress(ValueError, LookupError, TypeError):  # Details that another release wrote.
            grouping.add(timed)
    return grouping.found


class _Grouping:
    """An order belongs to the utterance that gave or resumed it, whatever is said meanwhile."""

    def __init__(self, captions: Captions) -> None:
        self.found: list[Exchange] = []
        self._captions = captions
        self._orders: dict[str, tuple[OrderState, Exchange]] = {}
        self._tasks: dict[str, Exchange] = {}
        self._running: Exchange | None = None
        self._whole_orders: set[str] = set()
        """The tasks of the first format, in which an order was one task and had no turn."""
        self._setback = ""
        """Why the latest task failed. Its program may have been ready for that."""

    def add(self, timed: TimedTurn) -> None:
        turn = timed.turn
        if turn.kind is TurnKind.HEARD:
            self.found.append(Exchange(timed.time, turn.text, turn.act))
        elif not self.found:
            self.found.append(Exchange(timed.time))
        match turn.kind:
            case TurnKind.HEARD | TurnKind.REREAD:
                self._read(json.loads(turn.detail))
            case TurnKind.SAID:
                self._said(turn)
            case TurnKind.ORDER:
                self._order(_ORDER.validate_json(turn.detail))
            case TurnKind.TASK:
                self._task(json.loads(turn.detail))
            case TurnKind.STEP:
                self._step(_PROGRESS.validate_json(turn.detail))
            case TurnKind.OUTCOME:
                self._outcome(_OUTCOME.validate_json(turn.detail))

    def _read(self, stored: dict[str, Any]) -> None:
        exchange = self.found[-1]
        stored = stored if "program" in stored else reading_from_first_format(stored)
        reading = _READING.validate_python(stored)
        exchange.misunderstood = bool(reading.program and reading.unread)
        self._understand(exchange, reading.program)

    def _said(self, turn: Turn) -> None:
        exchange, acts = self.found[-1], turn.act.split()
        exchange.replies.append(turn.text)
        exchange.misunderstood |= not _PUZZLED.isdisjoint(acts)
        if not exchange.outcome and not exchange.done:
            exchange.failures += [_REFUSALS[act] for act in acts if act in _REFUSALS]

    def _order(self, order: OrderState) -> None:
        before, exchange = self._orders.get(order.id, (None, self.found[-1]))
        if before and not before.status.is_under_way and before.utterances != order.utterances:
            exchange = self.found[-1]
        elif before and before.status is order.status:
            return  # Told again after a restart.
        self._orders[order.id] = order, exchange
        exchange.outcome = order.status.value
        if order.status is OrderStatus.RUNNING:
            # A task is stored just ahead of the start of its order.
            self._running = self._tasks[order.task] = exchange
        elif order.status is OrderStatus.FAILED and (self._setback or not exchange.failures):
            _fail(exchange, self._setback or _GAVE_UP)
        if order.status is not OrderStatus.QUEUED:
            self._setback = ""
        self._understand(exchange, Program(order.program))

    def _task(self, stored: dict[str, Any]) -> None:
        task = _TASK.validate_python(stored)
        if any("for_speaker" in goal for goal in stored["goals"]):
            self._whole_orders.add(task.id)
            exchange = self._tasks[task.id] = self.found[-1]
            exchange.understood = self._captions.goals(task.goals, task.references)
        else:
            self._tasks[task.id] = self._running or self.found[-1]

    def _step(self, progress: Progress) -> None:
        exchange, self._setback = self._tasks.get(progress.task, self.found[-1]), ""
        if progress.phase is Phase.GOAL_SKIPPED:
            _fail(exchange, self._captions.failure(progress.trouble))
        elif (step := self._captions.step(progress)) and [step] != exchange.done[-1:]:
            exchange.done.append(step)

    def _outcome(self, outcome: Outcome) -> None:
        failure = self._captions.failure(outcome.trouble) if outcome.status is Status.FAILED else ""
        if outcome.task not in self._whole_orders:
            self._setback = failure
            return
        exchange = self._tasks[outcome.task]
        exchange.outcome = outcome.status.name.lower()
        if failure:
            _fail(exchange, failure)

    def _understand(self, exchange: Exchange, program: Program) -> None:
        exchange.program = program.text
        exchange.understood = self._captions.program(program)


def _fail(exchange: Exchange, failure: str) -> None:
    if failure not in exchange.failures:
        exchange.failures.append(failure)
