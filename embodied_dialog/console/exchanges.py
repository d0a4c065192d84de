"""Groups a conversation's stored turns: each utterance with what was understood, said and done."""

import json
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from itertools import chain, islice, repeat
from typing import Any

from pydantic import TypeAdapter

from embodied_dialog.console.captions import Captions
from embodied_dialog.console.plan import StepList
from embodied_dialog.core.overview import StepState
from embodied_dialog.core.program import Program
from embodied_dialog.core.readings import DialogAct, Reading
from embodied_dialog.core.stored_records import Turn, TurnKind
from embodied_dialog.core.task_reports import (
    OrderState,
    OrderStatus,
    Outcome,
    Phase,
    Progress,
    Status,
    Trouble,
)
from embodied_dialog.core.tasks import Task
from embodied_dialog.dialog.generation.failures import NOT_ALLOWED, NOT_UNDERSTOOD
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
_GUESS, _MISREAD = "confirm.guess", "reply.misread"
_FEEDBACK = {
    "social.rated": "rating",
    "social.commented": "comment",
    "fallback.bad_rating": "rating",
}
_REFUSALS = {"fallback.lacks": NOT_ALLOWED, "fallback.does_not_fit": "asked for what does not fit"}
_NO_REASON = "no reason was stored"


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
    person: str = ""
    """Who was heard, unless that is the user."""


def exchanges(turns: Iterable[TimedTurn], captions: Captions, failures: int) -> list[Exchange]:
    """`failures` is the conversation's count, and they list just as many."""
    grouping = _Grouping(captions)
    for timed in turns:
        with suppress(ValueError, LookupError, TypeError):  # Details that another release wrote.
            grouping.add(timed)
    grouping.explain(failures)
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
        self._guessing: Exchange | None = None
        """One that the robot has guessed at. It counts as misunderstood unless a yes follows."""
        self._steps: dict[str, StepList] = {}
        self._inferred: list[tuple[Exchange, str]] = []
        """What looks like a failure, for a conversation in which the dialog stored only a count."""

    def explain(self, failures: int) -> None:
        missing = failures - sum(len(exchange.failures) for exchange in self.found)
        puzzled = [
            (each, NOT_UNDERSTOOD) for each in self.found if each.misunderstood and not each.program
        ]
        unexplained = repeat((self.found[-1], _NO_REASON)) if self.found else ()
        for exchange, cause in islice(chain(self._inferred, puzzled, unexplained), max(missing, 0)):
            exchange.failures.append(cause)

    def add(self, timed: TimedTurn) -> None:
        turn = timed.turn
        if turn.kind is TurnKind.HEARD:
            if self._guessing and turn.act == DialogAct.YES:
                self._guessing.misunderstood = False
            self._guessing = None
            self.found.append(Exchange(timed.time, turn.text, turn.act, person=turn.person))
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
            case TurnKind.FAILURE:
                _, exchange = self._orders.get(turn.task, (None, self.found[-1]))
                exchange.failures.append(turn.text)
            case TurnKind.STEP:
                self._step(_PROGRESS.validate_json(turn.detail))
            case TurnKind.OUTCOME:
                self._outcome(_OUTCOME.validate_json(turn.detail))

    def _read(self, stored: dict[str, Any]) -> None:
        exchange = self.found[-1]
        if exchange.person:  # Their words are an answer, whatever they sound like.
            exchange.act = DialogAct.ANSWER.value
            return
        stored = stored if "program" in stored else reading_from_first_format(stored)
        reading = _READING.validate_python(stored)
        exchange.misunderstood = bool(reading.program and reading.unread)
        self._understand(exchange, reading.program)

    def _said(self, turn: Turn) -> None:
        exchange, acts = self.found[-1], turn.act.split()
        exchange.replies.append(f"To {turn.person}: {turn.text}" if turn.person else turn.text)
        exchange.misunderstood |= not _PUZZLED.isdisjoint(acts)
        if feedback := next(filter(None, map(_FEEDBACK.get, acts)), ""):
            exchange.act, exchange.misunderstood = feedback, False
            exchange.understood, exchange.program = [], ""
        if _MISREAD in acts:
            ordered = (each for each in self.found[-2::-1] if each.outcome)
            next(ordered, exchange).misunderstood = True
        elif _GUESS in acts and exchange.act != DialogAct.NO:
            exchange.misunderstood, self._guessing = True, exchange
        if not exchange.outcome and not exchange.done:
            self._inferred += [(exchange, _REFUSALS[act]) for act in acts if act in _REFUSALS]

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
        if progress.phase is Phase.GOAL_SKIPPED:
            self._infer(progress.task, progress.trouble)
        self._follow(progress)

    def _outcome(self, outcome: Outcome) -> None:
        if outcome.status is Status.FAILED:
            self._infer(outcome.task, outcome.trouble)
        if outcome.task in self._whole_orders:
            self._tasks[outcome.task].outcome = outcome.status.name.lower()
        self._follow(outcome)

    def _follow(self, report: Progress | Outcome) -> None:
        done = self._tasks.get(report.task, self.found[-1]).done
        steps = self._steps.setdefault(report.task, StepList(self._captions))
        steps.follow(report)
        for _, entry in steps.past:
            done += [entry.text] * (entry.state is StepState.DONE and [entry.text] != done[-1:])
        steps.past.clear()

    def _infer(self, task: str, trouble: Trouble | None) -> None:
        exchange, cause = self._tasks.get(task, self.found[-1]), self._captions.failure(trouble)
        if not any(each is exchange and known == cause for each, known in self._inferred):
            self._inferred.append((exchange, cause))

    def _understand(self, exchange: Exchange, program: Program) -> None:
        exchange.program = program.text
        exchange.understood = self._captions.program(program)
