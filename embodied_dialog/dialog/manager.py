"""The dialog part: a controller that gives each event to the first policy that will take it."""

from collections import deque
from collections.abc import Callable
from datetime import datetime
from itertools import groupby

from embodied_dialog.core.beliefs import World
from embodied_dialog.core.bodies import BodyInfo, BodyResult
from embodied_dialog.core.close_ups import PhotoResult
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.events import (
    CancelTask,
    Heard,
    Missed,
    Picked,
    Say,
    StartOver,
    Stop,
    Timeout,
)
from embodied_dialog.core.home.edits import Change, HomeEdit, HomeFault, HomeRead
from embodied_dialog.core.home.home import Home
from embodied_dialog.core.home.known_objects import NewPhoto
from embodied_dialog.core.home.map_fingerprint import Fingerprint
from embodied_dialog.core.llm_requests import LlmResult, PlannerMode
from embodied_dialog.core.observations import OpenVocabulary
from embodied_dialog.core.overview import Overview
from embodied_dialog.core.readings import Definitions, DialogAct, Reading
from embodied_dialog.core.stored_records import Recall
from embodied_dialog.core.task_reports import OrderState, OrderStatus, Outcome, Progress, Status
from embodied_dialog.core.user_input import Click, ForgetLesson, MissionSeenDone, Pointed, Withdraw
from embodied_dialog.dialog.clicks import as_a_yes
from embodied_dialog.dialog.context import Context
from embodied_dialog.dialog.generation.overview import overview
from embodied_dialog.dialog.generation.replies import Replies, read_replies
from embodied_dialog.dialog.generation.wording import Wording
from embodied_dialog.dialog.journal import Journal
from embodied_dialog.dialog.orders import runner
from embodied_dialog.dialog.orders.jobs import Job
from embodied_dialog.dialog.policies.clarification import Clarification
from embodied_dialog.dialog.policies.conflicts import Conflicts
from embodied_dialog.dialog.policies.disambiguation import Disambiguation
from embodied_dialog.dialog.policies.errors import Errors
from embodied_dialog.dialog.policies.human_help import HumanHelp
from embodied_dialog.dialog.policies.llm_fallback import LlmFallback
from embodied_dialog.dialog.policies.mission_subgoals import MissionSubgoals
from embodied_dialog.dialog.policies.object_questions import ObjectQuestions
from embodied_dialog.dialog.policies.orders import Orders
from embodied_dialog.dialog.policies.program_questions import ProgramQuestions
from embodied_dialog.dialog.policies.progress_reports import ProgressReports
from embodied_dialog.dialog.policies.rating import Rating
from embodied_dialog.dialog.policies.relative_location import RelativeLocation
from embodied_dialog.dialog.policies.robot_questions import RobotQuestions
from embodied_dialog.dialog.policies.search_hints import SearchHints
from embodied_dialog.dialog.policies.session import Session
from embodied_dialog.dialog.policies.statements import Statements
from embodied_dialog.dialog.policies.stop_and_resume import Interruption
from embodied_dialog.dialog.policies.substitution import Substitution
from embodied_dialog.dialog.policies.suggestions import Suggestions
from embodied_dialog.dialog.policies.teach_by_showing import TeachByShowing
from embodied_dialog.dialog.policies.teaching import Teaching
from embodied_dialog.dialog.policies.tour import Touring
from embodied_dialog.dialog.policy import PUZZLING, Policy
from embodied_dialog.dialog.state import Question
from embodied_dialog.dialog.watchdog import Unanswered, Watchdog

_KEEP_AN_OFFER = (DialogAct.REPEAT, DialogAct.ASK_WHY)
_MOST_UNREAD = 20
"""Of utterances with clicks."""


class DialogManager:
    def __init__(
        self,
        domain: Domain,
        replies: Replies | None = None,
        mode: PlannerMode = PlannerMode.OFF,
        clock: Callable[[], datetime] = datetime.now,
        building: str = "",
    ) -> None:
        """`mode` says when it sends an `LlmRequest`, which something must then answer.

        `clock` is read only to tell somebody the time. `building` names the home that outlasts a
        restart, if there is one.
        """
        replies = replies or read_replies()
        self._context = context = Context(domain, replies, clock, building)
        self._wording = Wording(replies.acts)
        self._journal, self._watchdog = Journal(context), Watchdog(context)
        self._pointed: deque[Pointed] = deque(maxlen=_MOST_UNREAD)
        self._interruption, self._session = Interruption(context), Session(context)
        self._llm_fallback = LlmFallback(
            context, mode, Wording(replies.acts), self._hear, self._ended
        )
        self._teaching, self._definitions = Teaching(context), Definitions()
        self._program_questions, self._touring = ProgramQuestions(context), Touring(context)
        self._showing = TeachByShowing(context, self._read)
        self._policies: tuple[Policy, ...] = (
            self._program_questions,
            self._interruption,
            self._showing,
            self._touring,
            self._teaching,
            Substitution(context),
            HumanHelp(context),
            Clarification(context),
            Disambiguation(context),
            SearchHints(context),
            Orders(context),
            ProgressReports(context),
            Statements(context),
            Conflicts(context),
            MissionSubgoals(context),
            Rating(context),
            RobotQuestions(context),
            RelativeLocation(context),
            ObjectQuestions(context),
            Suggestions(context),
            self._session,
            Errors(context),
        )

    @property
    def busy(self) -> bool:
        waiting = self._llm_fallback.waiting or self._showing.waiting
        return self._context.state.running is not None or waiting

    @property
    def waiting(self) -> bool:
        """Whether it would give up on a reading or an answer in time, and so needs `Elapsed`."""
        return self._watchdog.waiting

    @property
    def heard(self) -> int:
        """How many utterances it has dealt with."""
        return self._watchdog.dealt_with

    @property
    def orders(self) -> list[OrderState]:
        """The latest, the oldest first."""
        return [job.state for job in self._context.orders.values()]

    @property
    def overview(self) -> Overview:
        return overview(self._context)

    @property
    def asking(self) -> bool:
        """Whether the robot waits for an answer. An offer or a request for a rating does not."""
        return self.question is not None and not self.question.optional

    @property
    def question(self) -> Question | None:
        return self._context.state.question

    @property
    def question_text(self) -> str:
        return self._context.state.question_text if self.question else ""

    @property
    def conversation(self) -> str:
        return self._context.state.conversation

    def handle(self, event: object) -> list[object]:
        outputs = [out for each in self._watchdog.translate(event) for out in self._handle(each)]
        self._watchdog.note_tasks(outputs)
        return outputs

    def _handle(self, event: object) -> list[object]:
        context = self._context
        context.answerer = ""
        match event:
            case Heard():
                context.utterance, context.unattributed = event.text, True
                self._interruption.spot(event.text)
            case Stop():
                if self._llm_fallback.waiting:
                    self._llm_fallback.drop()
                self._interruption.press_stop()
            case Reading() if not self._interruption.admits(event):
                pass
            case Reading(act=DialogAct.RESUME) if self._session.is_waking:
                context.say("fallback.waking")
            case Reading():
                context.utterance, context.unattributed = event.text, True
                context.applied = [x for x in context.lessons.all if x.id in event.lessons]
                self._take_clicks(event)
                self._read(event)
            case Pointed():
                self._pointed.append(event)
            case Withdraw():
                runner.withdraw(context, event.order)
            case ForgetLesson():
                self._teaching.forget(event.lesson)
            case MissionSeenDone():
                context.state.mission_seen_done = True
                self._follow_up()
            case BodyResult() | Timeout():
                runner.take_result(context, event)
            case Unanswered():
                self._program_questions.give_up()
            case Missed():
                self._interruption.miss(event)
                context.say("fallback.missed")
            case Picked() if (yes := as_a_yes(context, event.belief)) and self.question:
                self._answer(self.question, yes)
                return self._flush(yes)
            case OpenVocabulary():
                context.open_vocabulary = event.available
            case BodyInfo():
                waking = self._session.is_waking
                context.meet(event)
                if waking:
                    self._session.see()
            case HomeEdit(Change.SHOW | Change.FORGET_THING):
                self._showing.take(event)
            case PhotoResult():
                self._showing.see(event)
            case HomeEdit() | HomeRead() | HomeFault() | Fingerprint():
                self._touring.take(event)
            case World():
                context.world = event
                self._session.see()
                self._follow_up()
            case Progress() if (job := context.state.running) and event.task == job.task.id:
                job.note(event)
                for policy in self._policies:
                    policy.watch(job, event)
            case Outcome():
                self._touring.settle(event)
                self._showing.settle(event)
                self._conclude(event)
            case LlmResult():
                self._llm_fallback.take(event)
            case StartOver():
                self._llm_fallback.drop()
                self._session.start_over()
            case Recall():
                self._session.recall(event)
            case _:
                return []
        return self._flush(event)

    def _take_clicks(self, reading: Reading) -> None:
        """An order that is asked about keeps its own until it is obeyed or replaced."""
        state, own = self._context.state, tuple[Click, ...]()
        if pointed := next((each for each in self._pointed if each.text == reading.text), None):
            self._pointed.remove(pointed)
            own = pointed.clicks
        clears_up = state.question and state.question.readings and not reading.program
        state.clicks = (*(state.clicks if clears_up else ()), *own)

    def _read(self, reading: Reading) -> None:
        context = self._context
        context.clarified = reading
        while clarified := context.clarified:
            context.clarified = None
            self._deal_with(clarified)

    def _deal_with(self, reading: Reading) -> None:
        context = self._context
        if any(policy.intercept(reading) for policy in (self._llm_fallback, *self._policies)):
            return
        if (question := self.question) and self._answer(question, reading):
            return
        if question and question.optional and reading.act not in _KEEP_AN_OFFER:
            question = context.state.question = None
        if question and reading.act in PUZZLING:
            context.say("fallback.not_an_answer")
        elif not self._llm_fallback.hear(reading):
            self._hear(reading)
        # After an aside, back to what is holding things up.
        unanswered = question and question is self.question and not question.optional
        if question and unanswered and not (context.repeating or self.busy):
            context.ask(question)

    def _hear(self, reading: Reading) -> None:
        any(policy.hear(reading) for policy in self._policies)

    def _answer(self, question: Question, reading: Reading) -> bool:
        asker = next(p for p in (self._llm_fallback, *self._policies) if question.kind in p.asks)
        return reading.act is not DialogAct.REFUSED and asker.answer(question, reading)

    def _conclude(self, outcome: Outcome) -> None:
        context, state = self._context, self._context.state
        context.focus.bind(outcome.task, outcome.bindings)
        job, replaced = state.running, state.unfinished
        if job and job.has_a_task and job.task.id == outcome.task:
            job.absorb(outcome)
            if not runner.take_outcome(context, job, outcome):
                self._close(job, outcome)
        elif replaced and replaced.has_a_task and replaced.task.id == outcome.task:
            replaced.absorb(outcome)
            if outcome.status is Status.DONE and replaced.run.program.is_plain:
                replaced.status, state.unfinished = OrderStatus.DONE, None

    def _close(self, job: Job, outcome: Outcome) -> None:
        state, partly = self._context.state, outcome.status is Status.DONE and not job.is_complete
        job.status = OrderStatus.FAILED if partly else OrderStatus[outcome.status.name]
        state.running = None if state.running is job else state.running
        if not job.is_done:
            state.unfinished = job
        if not self._llm_fallback.conclude(job, outcome):
            self._ended(job, outcome)

    def _settle(self) -> None:
        """Deals with the programs that have ended, and starts the order whose turn it is."""
        context = self._context
        while context.endings or (context.state.queue and not (self.busy or self.asking)):
            if context.endings:
                self._close(*context.endings.pop(0))
            else:
                runner.start_the_next(context)
        context.unattributed = False
        # A question may have been declined, stopped or replaced by another order.
        for job in context.orders.values():
            waits = self.asking and job is context.state.unfinished
            if job.status is OrderStatus.NEEDS_INPUT and not (waits or self._llm_fallback.waiting):
                job.status = OrderStatus.CANCELLED

    def _ended(self, job: Job, outcome: Outcome) -> None:
        any(policy.conclude(job, outcome) for policy in self._policies)
        if outcome.status is not Status.CANCELLED:
            self._follow_up(job)

    def _follow_up(self, done: Job | None = None) -> None:
        if not (self.busy or self.asking or self._context.state.queue):
            any(policy.follow_up(done) for policy in self._policies)

    def _flush(self, event: object) -> list[object]:
        """A cancel waits for nothing, a lesson or a place is known before it is acknowledged, and a
        question is stored before it is asked.
        """
        self._settle()
        context, state = self._context, self._context.state
        if (definitions := self._teaching.definitions()) != self._definitions:
            context.outputs.insert(0, definitions)
            self._definitions = definitions
        said = [Say(*state.last_said)] if context.repeating else []
        if context.lines:
            parts = groupby(context.lines, lambda each: each.person)
            said = [self._wording.say(list(lines)) for _, lines in parts]
            state.last_said = said[-1].text, said[-1].ssml
            if state.question and state.question.lines[-1] in context.lines:
                state.question_text = said[-1].text
        cancels: list[object] = [
            each for each in context.outputs if isinstance(each, CancelTask | Definitions)
        ]
        cancels += [each for each in context.outputs if isinstance(each, NewPhoto | Home)]
        rest = [*said, *(output for output in context.outputs if output not in cancels)]
        context.lines, context.outputs, context.repeating = [], [], False
        return [*cancels, *self._journal.records(event, rest), *rest]
