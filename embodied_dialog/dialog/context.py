"""The state and the services that all dialog policies share."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from uuid import uuid4

from embodied_dialog.core.beliefs import Belief, Source, Statement, Tell, World
from embodied_dialog.core.bodies import BodyCall, BodyInfo, Place
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.events import CancelStep, CancelTask
from embodied_dialog.core.home.domain_merge import differ, move_in
from embodied_dialog.core.home.home import Home
from embodied_dialog.core.home.map_fingerprint import Fingerprint, is_misplaced
from embodied_dialog.core.readings import Reading
from embodied_dialog.core.stored_records import Lesson, Turn, TurnKind
from embodied_dialog.core.task_reports import OrderState, OrderStatus, Outcome, Status, Trouble
from embodied_dialog.core.tasks import Reference, RelationKind, Task
from embodied_dialog.core.traits import UNSURE
from embodied_dialog.dialog.focus import Focus
from embodied_dialog.dialog.generation.explanations import Explainer
from embodied_dialog.dialog.generation.failures import failure_words
from embodied_dialog.dialog.generation.paraphrase import Paraphraser
from embodied_dialog.dialog.generation.program_words import ProgramWords
from embodied_dialog.dialog.generation.referring_expressions import ReferringExpressions
from embodied_dialog.dialog.generation.replies import Replies
from embodied_dialog.dialog.generation.wording import Line, Wording, line
from embodied_dialog.dialog.lessons import Lessons
from embodied_dialog.dialog.orders.jobs import Job
from embodied_dialog.dialog.state import ConversationState, Question
from embodied_dialog.executive.belief_matching import is_at, shows
from embodied_dialog.executive.interpreter import Interpreter
from embodied_dialog.executive.skill import installed_skills
from embodied_dialog.executive.skill_context import Environment

_ORDERS_KEPT = 30


class Context:
    def __init__(
        self, domain: Domain, replies: Replies, clock: Callable[[], datetime], building: str = ""
    ) -> None:
        self.clock = clock
        self.domain, self.cues, self.phrases = domain, replies.cues, replies.phrases
        self.plan_phrases = replies.plan
        self.describer = ReferringExpressions(domain, replies.phrases.naming)
        self.paraphraser = Paraphraser(domain, replies.phrases, self.describer)
        self.explainer = Explainer(domain, replies.phrases, self.describer)
        self.lessons = Lessons(domain, replies.cues)
        self.skills = installed_skills()
        self.words = ProgramWords(
            self.describer, Wording(replies.acts), self.paraphraser, self.skills, replies.plan
        )
        self.interpreter: Interpreter | None = None
        """Of the order that ran last. Another can be made from any order's `run`."""
        self.orders: dict[str, Job] = {}
        """The latest, the oldest first."""
        self.endings: list[tuple[Job, Outcome]] = []
        """Of programs that have stopped with no task's outcome to say so."""
        self.building = building
        """The folder in which the home is kept. Empty if it is not."""
        self.fingerprint: Fingerprint | None = None
        self._has_own_rooms = domain.home is not None or not domain.plans
        self.state = ConversationState(uuid4().hex, home=building)
        self.world = World()
        self.verbs: tuple[str, ...] = ()
        self.open_vocabulary = False
        self.places: tuple[Place, ...] = ()
        """With `verbs`, those that the body declares."""
        self.newcomer = True
        self.stopping = False
        """The running task has been cancelled, and its outcome is yet to come."""
        self.resume_once_stopped = False
        self.asker = ""
        """The name that the speaker has given, which holds for their next order."""
        self.utterance = ""
        """The user's latest, as it was said."""
        self.unattributed = False
        """Whether it has yet to bear on an order."""
        self.applied: list[Lesson] = []
        """The lessons that went into reading it."""
        self.clarified: Reading | None = None
        """One whose hole has been filled, and that is to be dealt with next."""
        self.lines: list[Line] = []
        self.outputs: list[object] = []
        self.turns: list[Turn] = []
        """For the journal: what no event or output tells of."""
        self.speaking: BodyCall | None = None
        """The latest call that has a Python body speak to somebody else."""
        self.answerer = ""
        """Who the latest utterance is from, in words, unless that is the user."""
        self.ended: list[tuple[ConversationState, list[OrderState]]] = []
        """Conversations, each with how it has left its orders."""
        self.repeating = False

    @property
    def focus(self) -> Focus:
        return Focus(self.domain, self.state.topics)

    @property
    def environment(self) -> Environment:
        return Environment(self.domain, self.verbs, self.places, self.words, self.skills)

    @property
    def home(self) -> Home:
        return self.domain.home or Home()

    @property
    def misplaced(self) -> bool:
        """Whether the home's poses belong to another map than the robot's."""
        return is_misplaced(self.home, self.fingerprint)

    def move_in(self, home: Home) -> None:
        if home != self.home:
            self._furnish(home)
            self.outputs = [each for each in self.outputs if not isinstance(each, Home)] + [home]

    def meet(self, body: BodyInfo) -> None:
        before, self.verbs, self.places = self._rooms_of_places, body.verbs, body.places
        now = self._rooms_of_places
        if now is not None and (before is None or differ(self.domain, before, now)):
            self._furnish(self.home)

    @property
    def _rooms_of_places(self) -> dict[str, str] | None:
        known = self._has_own_rooms and self.verbs
        return {place.id: place.room for place in self.places} if known else None

    def _furnish(self, home: Home) -> None:
        move_in(self.domain, home, self._rooms_of_places)

    def say(self, act: str, **slots: object) -> None:
        self.lines.append(line(act, **slots))

    def ask(self, question: Question) -> None:
        self.state.question = question
        self.lines += question.lines

    def first_time(self, key: str) -> bool:
        fresh = key not in self.state.once
        self.state.once.add(key)
        return fresh

    def tip(self, act: str) -> None:
        if self.newcomer and self.first_time(act):
            self.say(act)

    def explain_failure(self, job: Job, trouble: Trouble | None) -> None:
        """A mission's reason may have been given already, when its subgoal was skipped."""
        reason = self.explainer.explain(trouble)
        if not (job.is_mission and self.state.setback == reason):
            self.lines += reason
        self.state.setback = reason
        if job.is_mission:
            self.say("reply.partly_done")

    def fail(self, cause: str | Trouble | None, job: Job | None = None) -> None:
        """The one place that counts a failure. An order has at most one for each of its steps."""
        if job and not self.first_time(f"failure {job.id} {job.state.line}"):
            return
        if not isinstance(cause, str):
            cause = failure_words(cause, self.describer, self.paraphraser, self.phrases)
        self.state.failures += 1
        self.turns.append(Turn(TurnKind.FAILURE, cause, task=job.id if job else ""))

    def tell(self, *statements: Statement, unseen: tuple[str, ...] = ()) -> None:
        self.outputs.append(Tell(uuid4().hex, Source.TOLD, 0, statements, unseen))

    def note(self, job: Job) -> None:
        """The user's latest utterance bears on this order."""
        self.orders[job.id] = job
        for name in [name for name, each in self.orders.items() if not each.status.is_under_way]:
            if len(self.orders) > _ORDERS_KEPT:
                del self.orders[name]
        if self.unattributed:
            job.utterances.append(self.utterance)
        self.unattributed = False

    def take_up(self, job: Job, *, by_the_user: bool = True) -> None:
        state = self.state
        if by_the_user:
            self.note(job)
        job.status = OrderStatus.RUNNING
        state.running, state.latest, state.question, state.setback = job, job, None, ()
        self.stopping = self.resume_once_stopped = False
        if job is state.unfinished:
            state.unfinished = None

    def submit(self, job: Job, task: Task, *, by_the_user: bool = True) -> None:
        job.task = replace(task, id=self.new_task_id(), attended=True)
        self.take_up(job, by_the_user=by_the_user)
        self.focus.follow(job.task)
        self.outputs.append(job.task)

    def end(self, job: Job, status: Status) -> None:
        self.endings.append((job, Outcome(job.task.id, status)))

    def new_task_id(self) -> str:
        self.state.tasks += 1
        return f"{self.state.conversation[:8]}-{self.state.tasks}"

    def new_order_id(self) -> str:
        return uuid4().hex[:12]

    def cancel(self, *, then_resume: bool = False) -> None:
        """Only the outcome tells how far the task got, so resuming has to wait for that."""
        self.resume_once_stopped = then_resume
        if (job := self.state.running) is None:
            return
        self.note(job)
        if not self.stopping and job.has_a_task:
            self.outputs.append(CancelTask(job.task.id))
        elif not self.stopping and job.is_pausing:
            job.awaited = ""
            self.end(job, Status.CANCELLED)
        elif not self.stopping and job.awaited:
            self.outputs.append(CancelStep(job.awaited))
        self.stopping = True

    def begin_anew(self) -> None:
        for job in self.orders.values():
            if job.status.is_under_way or job.status is OrderStatus.NEEDS_INPUT:
                job.status = OrderStatus.CANCELLED
        self.ended.append((self.state, [job.state for job in self.orders.values()]))
        moment = self.world.moment
        self.state = ConversationState(
            uuid4().hex, home=self.building, episode=moment.episode if moment.stamp else None
        )

    def matching(self, references: tuple[Reference, ...], index: int = 0) -> list[Belief]:
        """What the words may be about, the nearest first. Clicks, names and focus narrow it."""
        found = sorted(self.fitting(references, index), key=self.world.distance)
        named = {lesson.belief for lesson in self.applied if self._still_names(lesson)}
        named |= {click.belief for click in self.state.clicks}
        meant = named or set(self.focus.beliefs() if references[index].pronoun else ())
        return [belief for belief in found if belief.id in meant] or found

    def fitting(self, references: tuple[Reference, ...], index: int = 0) -> list[Belief]:
        said, world = references[index], self.world
        holders = [
            {belief.id for belief in self.fitting(references, relation.other)}
            for relation in said.relations
            if relation.kind is RelationKind.IN
        ]
        return [
            belief
            for belief in world.beliefs
            if self.domain.is_a(belief.category, said.category)
            and not belief.has(UNSURE)
            and is_at(belief, said.room, world, self.places, self.domain)
            and all(shows(belief, trait, self.domain) for trait in said.traits)
            and all(any(h.id in ids for h in world.holders(belief)) for ids in holders)
        ]

    def named_belief(self, lesson: Lesson) -> Belief | None:
        return self.world.by_id[lesson.belief] if self._still_names(lesson) else None

    def _still_names(self, lesson: Lesson) -> bool:
        return lesson.episode == self.world.moment.episode and lesson.belief in self.world.by_id
