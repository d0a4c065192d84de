"""Hands a command to an optional model, runs its program, and falls back on a fault."""

import ast
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from uuid import uuid4

from embodied_dialog.core.llm_requests import (
    CancelLlmRequest,
    Fault,
    LlmRequest,
    LlmResult,
    PlannerMode,
    is_a_bare_movement,
)
from embodied_dialog.core.program import Program
from embodied_dialog.core.readings import SURE_ENOUGH, DialogAct, Reading
from embodied_dialog.core.task_reports import Outcome, Status, TroubleKind
from embodied_dialog.dialog.context import Context
from embodied_dialog.dialog.generation.referring_expressions import LONGEST_COMMAND, LONGEST_PLAN
from embodied_dialog.dialog.generation.wording import Wording, line
from embodied_dialog.dialog.orders.jobs import Job
from embodied_dialog.dialog.orders.start import obey
from embodied_dialog.dialog.policy import Policy
from embodied_dialog.dialog.state import Ask, Question
from embodied_dialog.executive.checker import check
from embodied_dialog.executive.skill_context import Environment

_SORT_OUT, _WAIT = "sort_out", "wait"
_NOT_UNDERSTOOD = (DialogAct.UNKNOWN, DialogAct.IMPOSSIBLE, DialogAct.OUT_OF_DOMAIN)
_NO_PLAN = (TroubleKind.IMPOSSIBLE, TroubleKind.NO_EFFECT)
_FAULTS = {
    Fault.TIMEOUT: "fallback.model_slow",
    Fault.RATE_LIMIT: "fallback.model_busy",
    Fault.REFUSAL: "fallback.model_declined",
    Fault.MALFORMED: "fallback.model_garbled",
}


@dataclass(frozen=True)
class _OpenRequest:
    id: str
    text: str
    otherwise: Callable[[], object]
    """What the dialog would have done with no model."""
    unsure: bool
    """The words are in doubt, and a model's program could drop some of them unnoticed."""


def problems_of(environment: Environment, program: Program) -> list[str]:
    """The checker's, as a model is told them."""
    found = check(program, environment)
    return [f"line {each.line}: " * bool(each.line) + each.sentence for each in found]


def _lacks_common_knowledge(program: Program) -> bool:
    """Whether it would ask the speaker which things are sweet, or how long to wait."""
    return any(
        ast.unparse(call.func) == _SORT_OUT or ast.unparse(call) == f"{_WAIT}()"
        for call in program.calls
    )


class LlmFallback(Policy):
    asks = (Ask.MODEL,)

    def __init__(
        self,
        context: Context,
        mode: PlannerMode,
        wording: Wording,
        hear: Callable[[Reading], object],
        conclude: Callable[[Job, Outcome], object],
    ) -> None:
        """`hear` and `conclude` are those of the other policies together."""
        super().__init__(context)
        self._mode, self._wording, self._hear, self._conclude = mode, wording, hear, conclude
        self._open: _OpenRequest | None = None
        self._last_asked = ""
        """The last command that the model had, so that its failure does not go back to it."""

    @property
    def waiting(self) -> bool:
        return self._open is not None

    def intercept(self, reading: Reading) -> bool:
        stops = self.waiting and reading.act in (DialogAct.STOP, DialogAct.NO)
        if stops or reading.act is DialogAct.START_OVER or (self.waiting and reading.program):
            self.drop()
        if stops:
            self.context.say("reply.stopped")
        return stops

    def drop(self) -> None:
        if self._open:
            self.context.outputs.append(CancelLlmRequest(self._open.id))
        self._open, self._last_asked = None, ""

    def hear(self, reading: Reading) -> bool:
        command = reading.act is DialogAct.DIRECTIVE
        empty = reading.act is DialogAct.STATEMENT and not reading.references
        doubtful = command and (bool(reading.unread) or reading.confidence < SURE_ENOUGH)
        unsure = reading.act in _NOT_UNDERSTOOD or empty or doubtful
        wanted = unsure or (command and self._wants_anyway(reading.program))
        # A model has not heard what "it" is.
        wanted = wanted and not any(said.pronoun for said in reading.mentioned)
        if self._mode is PlannerMode.OFF or not wanted or (self.waiting and not command):
            return False
        if self.context.state.running and not (command and reading.urgent):
            return False
        self.context.cancel()
        self._begin(reading, partial(self._hear, reading), unsure=unsure)
        return True

    def _wants_anyway(self, program: Program) -> bool:
        """Of a command that was understood. "Turn left" is not worth the wait."""
        steers = any(is_a_bare_movement(goal, self.context.domain) for goal in program.goals)
        return _lacks_common_knowledge(program) or (self._mode is PlannerMode.FULL and not steers)

    def conclude(self, job: Job, outcome: Outcome) -> bool:
        question, program, trouble = self.context.state.question, job.run.program, outcome.trouble
        if outcome.status is Status.CANCELLED:
            # It made way for the command that the model now has.
            return self.waiting or bool(question and question.kind is Ask.MODEL)
        if self._mode is PlannerMode.OFF or outcome.status is Status.NEEDS_INPUT:
            return False
        unplanned = trouble is not None and trouble.kind in _NO_PLAN
        if not (unplanned and program.is_plain) or job.is_mission or job.asked == self._last_asked:
            return False
        setback = self._wording.say(self.context.explainer.explain(trouble)).text
        otherwise = partial(self._conclude, job, outcome)
        self._begin(Reading(job.asked, DialogAct.DIRECTIVE, program), otherwise, setback)
        return True

    def take(self, result: LlmResult) -> None:
        context, own, program = self.context, self._open, result.program
        if own is None or result.id != own.id:
            return
        self._open = None
        if result.fault:
            self._say_why(result)
        if not program:
            own.otherwise()
            return
        order = Reading(own.text, DialogAct.DIRECTIVE, program, urgent=True)
        plan = context.describer.quoted(context.words.plan(program), LONGEST_PLAN)
        if grave := any(map(context.domain.is_irreversible, program.goals)):
            context.say("inform.model_irreversible")
        if grave or own.unsure:
            asked = line("confirm.model_plan", words=plan)
            context.ask(Question(Ask.MODEL, (asked,), readings=(order,)))
        else:
            context.say("inform.model_plan", words=plan)
            obey(context, order, confirmed=True)

    def answer(self, question: Question, reading: Reading) -> bool:
        context = self.context
        if reading.act not in (
            DialogAct.YES,
            DialogAct.RESUME,
            DialogAct.NO_PREFERENCE,
            DialogAct.NO,
        ):
            return False
        context.state.question = None
        if question.readings and reading.act is not DialogAct.NO:
            obey(context, question.readings[0], confirmed=True)
        else:
            self.drop()
            context.say("reply.dropped")
        return True

    def _begin(
        self,
        reading: Reading,
        otherwise: Callable[[], object],
        setback: str = "",
        *,
        unsure: bool = False,
    ) -> None:
        self.drop()
        context, own = self.context, _OpenRequest(uuid4().hex, reading.text, otherwise, unsure)
        self._open, self._last_asked = own, reading.text.strip().partition("\n")[0]
        context.state.question = None
        context.say("reply.consulting")
        context.outputs.append(
            LlmRequest(
                own.id,
                reading.text,
                context.world,
                partial(problems_of, context.environment),
                context.verbs,
                reading.program,
                reading.mentioned,
                setback,
            )
        )

    def _say_why(self, result: LlmResult) -> None:
        context, words = self.context, self.context.describer.quoted(result.detail)
        if result.fault is Fault.INVENTED:
            context.say("fallback.model_invented", words=words)
        elif result.fault is Fault.IMPOSSIBLE:
            context.say("fallback.model_impossible", words=words)
        elif result.fault is Fault.REJECTED:
            cause = context.describer.quoted(result.detail, LONGEST_COMMAND)
            context.say("fallback.model_rejected", words=cause)
        elif result.fault in _FAULTS:
            context.say(_FAULTS[result.fault])
        else:
            context.say("fallback.model_unavailable", cause=result.detail or "it was cut short")
        context.say("fallback.without_model")
