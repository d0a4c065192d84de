"""Hands a command to an optional model, runs the steps that it gives, and falls back on a fault."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from uuid import uuid4

from embodied_dialog.core.advice import Advice, Attempt, CancelConsult, Consult, Fault, Mode
from embodied_dialog.core.program import Program
from embodied_dialog.core.readings import Act, Reading
from embodied_dialog.core.reports import Outcome, Status, TroubleKind
from embodied_dialog.core.tasks import Quantifier, Reference, Task
from embodied_dialog.dialog import execution
from embodied_dialog.dialog.commands import is_sound
from embodied_dialog.dialog.context import Context
from embodied_dialog.dialog.jobs import Job
from embodied_dialog.dialog.naming import LONGEST_COMMAND
from embodied_dialog.dialog.policy import Policy
from embodied_dialog.dialog.state import Ask, Question
from embodied_dialog.dialog.wording import Wording, line

_NOT_UNDERSTOOD = (Act.UNKNOWN, Act.IMPOSSIBLE, Act.OUT_OF_DOMAIN)
_NO_PLAN = (TroubleKind.IMPOSSIBLE, TroubleKind.NO_EFFECT)
_FAULTS = {
    Fault.TIMEOUT: "fallback.model_slow",
    Fault.RATE_LIMIT: "fallback.model_busy",
    Fault.REFUSAL: "fallback.model_declined",
    Fault.MALFORMED: "fallback.model_garbled",
    Fault.NO_PROGRESS: "fallback.model_stuck",
}


@dataclass
class _Consultation:
    text: str
    otherwise: Callable[[], object]
    """What the dialog would have done with no model."""
    described: tuple[Reference, ...]
    setback: str = ""
    unsure: bool = False
    """Some words were not understood, and a model's steps could drop them unnoticed."""
    awaited: str = ""
    advice: Advice | None = None
    attempts: tuple[Attempt, ...] = ()
    job: Job | None = None


class Consulting(Policy):
    asks = (Ask.MODEL,)

    def __init__(
        self,
        context: Context,
        mode: Mode,
        wording: Wording,
        hear: Callable[[Reading], object],
        conclude: Callable[[Job, Outcome], object],
    ) -> None:
        """`hear` and `conclude` are those of the other policies together."""
        super().__init__(context)
        self._mode, self._wording, self._hear, self._conclude = mode, wording, hear, conclude
        self._open: _Consultation | None = None
        self._advised = ""
        """The last command that the model had, so that its failure does not go back to it."""

    @property
    def waiting(self) -> bool:
        return bool(self._open and self._open.awaited)

    def intercept(self, reading: Reading) -> bool:
        """A step under way is stopped and resumed like any task, and the consultation with it."""
        stops = self.waiting and reading.act in (Act.STOP, Act.NO)
        if stops or reading.act is Act.START_OVER or (self.waiting and reading.program):
            self.drop()
        if stops:
            self.context.say("reply.stopped")
        return stops

    def drop(self) -> None:
        if self._open and self._open.awaited:
            self.context.outputs.append(CancelConsult(self._open.awaited))
        self._open, self._advised = None, ""

    def hear(self, reading: Reading) -> bool:
        command = reading.act is Act.DIRECTIVE
        empty = reading.act is Act.STATEMENT and not reading.references
        lost = reading.act in _NOT_UNDERSTOOD or empty or (command and bool(reading.unread))
        wanted = (lost or (command and self._mode is Mode.FULL)) and not self._is_beyond(reading)
        if self._mode is Mode.OFF or not wanted or (self.waiting and not command):
            return False
        if self.context.state.running and not (command and reading.urgent):
            return False
        self.context.cancel()
        otherwise = partial(self._hear, reading)
        self._begin(_Consultation(reading.text, otherwise, reading.mentioned, unsure=lost))
        return True

    def _is_beyond(self, reading: Reading) -> bool:
        """A model has no skill for "turn left" or "all", and has not heard what "it" is."""
        macros, program = self.context.domain.macros, reading.program
        unheard = any(r.pronoun or r.quantifier is Quantifier.ALL for r in reading.mentioned)
        return (unheard or not program.is_plain) or any(
            goal.target is None and not (goal.conditions or goal.room or goal.verb in macros)
            for goal in program.goals
        )

    def conclude(self, job: Job, outcome: Outcome) -> bool:
        context, own = self.context, self._open
        if outcome.status is Status.CANCELLED and own and own.job is not job:
            return True  # It made way for the command that the model now has.
        if self._mode is Mode.OFF or outcome.status in (Status.NEEDS_INPUT, Status.CANCELLED):
            return False
        lines = context.explainer.explain(outcome.trouble) if outcome.trouble else ()
        trouble = self._wording.say(lines).text if lines else ""
        if own and own.job is job and own.advice and own.advice.step:
            own.attempts += (Attempt(own.advice.step, trouble),)
            context.state.unfinished = None
            self._consult(own)
            return True
        unplanned = outcome.trouble is not None and outcome.trouble.kind in _NO_PLAN
        if own and own.job is job:
            self._open = None
        elif (
            unplanned
            and job.run.program.is_plain
            and not (job.is_mission or job.asked == self._advised)
        ):
            otherwise = partial(self._conclude, job, outcome)
            self._begin(_Consultation(job.asked, otherwise, job.task.references, trouble))
            return True
        return False

    def take(self, advice: Advice) -> None:
        context, own = self.context, self._open
        if own is None or advice.id != own.awaited:
            return
        own.awaited = ""
        if advice.fault:
            self._open = None
            self._say_why(advice)
            own.otherwise()
        elif not advice.program:
            self._open, context.state.unfinished = None, None
            context.say("reply.model_done")
        else:
            first, own.advice = own.advice is None, advice
            plan = context.namer.quoted(", ".join(advice.plan), LONGEST_COMMAND)
            if first and own.unsure:
                context.ask(Question(Ask.MODEL, (line("confirm.model_plan", words=plan),)))
                return
            if first:
                context.say("inform.model_plan", words=plan)
            self._run(own, advice.program)

    def answer(self, question: Question, reading: Reading) -> bool:
        context, own = self.context, self._open
        if reading.act not in (Act.YES, Act.RESUME, Act.NO_PREFERENCE, Act.NO):
            return False
        context.state.question = None
        if own and own.advice and reading.act is not Act.NO:
            context.say("reply.accepted")
            self._run(own, own.advice.program)
        else:
            self.drop()
            context.say("reply.dropped")
        return True

    def _run(self, own: _Consultation, program: Program) -> None:
        bindings = own.job.task.bindings if own.job else {}
        if is_sound(self.context, Reading(own.text, Act.DIRECTIVE, program)):
            known = Task("", program.references, (), bindings)
            own.job = execution.start(self.context, program, known, own.text)

    def _begin(self, consultation: _Consultation) -> None:
        self.drop()
        self._open, self._advised = consultation, consultation.text.strip().partition("\n")[0]
        self.context.state.question = None
        self.context.say("reply.consulting")
        self._consult(consultation)

    def _consult(self, own: _Consultation) -> None:
        own.awaited = uuid4().hex
        plan, world = own.advice.plan if own.advice else (), self.context.world
        self.context.outputs.append(
            Consult(own.awaited, own.text, world, own.setback, plan, own.attempts, own.described)
        )

    def _say_why(self, advice: Advice) -> None:
        context, words = self.context, self.context.namer.quoted(advice.detail)
        if advice.fault is Fault.INVENTED:
            context.say("fallback.model_invented", words=words)
        elif advice.fault is Fault.IMPOSSIBLE:
            context.say("fallback.model_impossible", words=words)
        elif advice.fault in _FAULTS:
            context.say(_FAULTS[advice.fault])
        else:
            context.say("fallback.model_unavailable", cause=advice.detail or "it was cut short")
        context.say("fallback.without_model")
