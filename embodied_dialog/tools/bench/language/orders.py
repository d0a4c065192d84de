"""Scores the understanding of orders by what the robot does, against reference programs."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from functools import cache, partial
from pathlib import Path

from embodied_dialog.agent.agent import Agent
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.events import Heard, Part
from embodied_dialog.core.files import InputError
from embodied_dialog.core.program import Program
from embodied_dialog.core.readings import DialogAct, Reading
from embodied_dialog.core.script_results import Answer, RobotError
from embodied_dialog.core.task_reports import OrderStatus
from embodied_dialog.core.tasks import SPEAKER
from embodied_dialog.dialog.generation.replies import read_replies
from embodied_dialog.dialog.manager import DialogManager
from embodied_dialog.language.parser import UtteranceParser
from embodied_dialog.tools.bench.language.action_comparison import (
    SLACK,
    ActionComparison,
    joined,
    required,
)
from embodied_dialog.tools.bench.language.order_cases import Case, CaseFile
from embodied_dialog.tools.bench.language.simulated_building import (
    ActionKind,
    RecordedAction,
    SimulatedBuilding,
)

_NOW = datetime(2025, 3, 12, 14, 25)
"""The clock stands still, so that both runs tell the same time and the same joke."""
_PATIENCE = 60.0
_DONE = OrderStatus.DONE.value
_replies = cache(read_replies)

Language = Callable[[Domain], Part]


class Verdict(StrEnum):
    RIGHT = "right"
    DECLINED = "declined"
    """It asked the speaker, refused or failed, and did nothing that the reference does not."""
    WRONG = "wrong"
    """It did something that the reference does not, or left something out and said it was done."""
    CRASHED = "crashed"


@dataclass(frozen=True)
class Result:
    id: str
    verdict: Verdict
    reply: str


@dataclass(frozen=True)
class Dictation:
    """A language part that takes whatever it hears for one program."""

    program: str

    def handle(self, event: object) -> list[object]:
        if not isinstance(event, Heard):
            return []
        return [Reading(event.text, DialogAct.DIRECTIVE, Program(self.program))]


class _Agent(Agent):
    def __init__(self, building: SimulatedBuilding, language: Language) -> None:
        self._language = language
        try:
            super().__init__(building)
        except RobotError as error:
            raise InputError(str(error)) from None

    def _parts(self, domain: Domain) -> tuple[DialogManager, Part]:
        return DialogManager(domain, _replies(), clock=lambda: _NOW), self._language(domain)


def parser(model: Path | None) -> Language:
    return partial(UtteranceParser, model=model)


def run_reference(cases: CaseFile, case: Case) -> SimulatedBuilding:
    """Returns the building as the program left it."""
    building = SimulatedBuilding(cases.buildings[case.building], case.answers)
    if case.program:
        agent = _Agent(building, lambda _: Dictation(case.program))
        answer = agent.ask(case.id, timeout=_PATIENCE)
        if answer.outcome != _DONE:
            raise InputError(f"{case.id}: the reference program does not finish: {answer.text}")
    return building


def score(cases: CaseFile, language: Language) -> Iterator[Result]:
    """Each case has a fresh building and a fresh agent."""
    for case in cases.cases:
        reference = run_reference(cases, case)
        layout = cases.buildings[case.building]
        building = SimulatedBuilding(layout, case.answers)
        agent = _Agent(building, language)
        try:
            answer = agent.ask(case.text, timeout=_PATIENCE)
        except Exception as error:
            yield Result(case.id, Verdict.CRASHED, repr(error))
        else:
            comparison = ActionComparison(layout, case.text, cases.filler)
            verdict = _judge(Program(case.program), reference, building, answer, comparison)
            yield Result(case.id, verdict, answer.text)


def _judge(
    program: Program,
    reference: SimulatedBuilding,
    actual: SimulatedBuilding,
    answer: Answer,
    compare: ActionComparison,
) -> Verdict:
    wanted, done = required(reference.actions), joined(actual.actions)
    if compare.has_more(wanted, done) or actual.waited > reference.waited + SLACK:
        return Verdict.WRONG
    finished = answer.outcome == _DONE
    short = Verdict.WRONG if finished else Verdict.DECLINED
    if not program:
        return short if _has_moved(actual) else Verdict.RIGHT
    if not (answer.outcome or answer.asking or _has_moved(reference)) and wanted:
        # The dialog answers some questions itself, with no program.
        finished, done = True, [RecordedAction(ActionKind.SAY, person=SPEAKER, text=answer.text)]
    ends_with_a_trip = bool(wanted) and wanted[-1].verb is ActionKind.GO
    complete = compare.has_all(wanted, done, in_order=not program.has_a_loop) and (
        not ends_with_a_trip or compare.is_at(reference.where(), actual.where())
    )
    return Verdict.RIGHT if finished and complete else short


def _has_moved(building: SimulatedBuilding) -> bool:
    return any(action.verb is ActionKind.GO for action in building.actions)
