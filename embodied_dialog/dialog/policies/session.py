"""Opens a conversation, takes one up after a restart, starts over, and makes small talk."""

from dataclasses import replace

from embodied_dialog.core.beliefs import FORGET_ALL
from embodied_dialog.core.readings import DialogAct, Reading
from embodied_dialog.core.stored_records import Recall
from embodied_dialog.core.task_reports import OrderStatus
from embodied_dialog.core.tasks import Task
from embodied_dialog.dialog.context import Context
from embodied_dialog.dialog.generation.wording import line
from embodied_dialog.dialog.journal import state_from
from embodied_dialog.dialog.orders import runner
from embodied_dialog.dialog.orders.jobs import NO_TASK, Job
from embodied_dialog.dialog.policy import Policy
from embodied_dialog.dialog.state import ABOUT_A_TASK, Ask, Question
from embodied_dialog.executive.interpreter import Run
from embodied_dialog.executive.skill_context import ASKER

_NEWCOMER = 40
"""Utterances, in all of a robot's conversations, after which it gives no more tips."""
_STILL_OF_INTEREST = 3600.0
"""Seconds for which a question outlasts the world that it was asked in."""
_SMALL_TALK = {
    DialogAct.GREET: "social.greeting",
    DialogAct.ASK_WELLBEING: "social.wellbeing",
    DialogAct.ASK_IDENTITY: "inform.identity",
    DialogAct.THANK: "social.welcome",
    DialogAct.PRAISE: "social.praised",
    DialogAct.APOLOGY: "social.forgiven",
    DialogAct.REASSURANCE: "reply.agreed",
    DialogAct.COMPLAINT: "social.apology",
    DialogAct.TASK_NOT_DONE: "social.unfinished",
    DialogAct.YES: "reply.agreed",
    DialogAct.NO: "reply.agreed",
    DialogAct.NO_PREFERENCE: "fallback.no_question",
    DialogAct.ASK_TO_POINT: "fallback.no_question",
    DialogAct.REDO: "fallback.no_repeat",
    DialogAct.UNDO: "other.cannot_undo",
    DialogAct.REFUSED: "other.refused",
}
_STEER_BACK = (DialogAct.GREET, DialogAct.ASK_WELLBEING, DialogAct.ASK_IDENTITY)


class Session(Policy):
    asks = (Ask.RESUME,)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._restored_age: float | None = None
        """Of a stored conversation that has yet to be compared with the world."""
        self._was_running = False

    def hear(self, reading: Reading) -> bool:
        context, state = self.context, self.context.state
        if reading.act is DialogAct.START_OVER:
            self.start_over()
        elif reading.act is DialogAct.COMPLAINT and state.running:
            context.say("social.impatience")
        elif act := _SMALL_TALK.get(reading.act):
            context.say(act)
            if reading.act in _STEER_BACK and not (state.running or state.question):
                context.say("propose.next_command")
        return reading.act is DialogAct.START_OVER or reading.act in _SMALL_TALK

    def answer(self, question: Question, reading: Reading) -> bool:
        context, state = self.context, self.context.state
        if reading.act is DialogAct.YES and state.unfinished:
            context.clarified = replace(reading, act=DialogAct.RESUME)
        elif reading.act is DialogAct.NO:
            state.unfinished = None
            context.say("reply.dropped")
        else:
            return False
        state.question = None
        return True

    def start_over(self) -> None:
        context = self.context
        context.cancel()
        context.begin_anew()
        context.stopping = False
        context.endings.clear()
        context.tell(FORGET_ALL)
        context.say("reply.started_over")

    @property
    def is_waking(self) -> bool:
        """It has taken up a stored conversation, and has yet to hear from the body."""
        return self._restored_age is not None and not self.context.verbs

    def see(self) -> None:
        context, state, world = self.context, self.context.state, self.context.world
        # What a resumed order does depends on the body's verbs, which may come after the map.
        if not world.moment.stamp or (self.is_waking and state.unfinished):
            return
        age, self._restored_age = self._restored_age, None
        same = state.episode == world.moment.episode and (
            age is None or state.revision <= world.revision
        )
        if age is not None and (same or (age < _STILL_OF_INTEREST and self._unbind())):
            self._take_up()
        elif age is not None and context.building and state.unfinished:
            self._offer_afresh(state.unfinished)
        elif not same:
            if state.episode is not None:
                context.begin_anew()
            # A briefing may have overtaken the first sight of its mission.
            if running := state.running if age is None else None:
                running.task, running.status = (
                    replace(running.task, bindings={}),
                    OrderStatus.RUNNING,
                )
                context.state.running = context.state.latest = running
            elif not context.state.last_said[0]:
                context.say("social.opening", room=context.describer.room(world.moment.body.room))
                if context.building and not context.domain.rooms:
                    context.say("inform.no_rooms")
        context.state.episode, context.state.revision = world.moment.episode, world.revision

    def recall(self, stored: Recall) -> None:
        context = self.context
        context.lessons.recall(stored.lessons)
        context.newcomer = stored.heard < _NEWCOMER
        state = state_from(stored.state) if stored.state else None
        if state is None or context.state.last_said[0]:
            return  # A database that answered late cannot take back what has been said since.
        if state.home != context.building:
            return  # Its orders were for another building.
        for job in (state.running, state.unfinished):
            if job and state.latest and job.id == state.latest.id:
                state.latest = job
        context.state, self._restored_age = state, stored.age
        # A shutdown stops the order first, and an earlier restart has stopped it too.
        asking = state.question and not state.question.optional
        last = state.unfinished if state.unfinished is state.latest else None
        stopped = last and last.status is OrderStatus.CANCELLED
        self._was_running = bool(state.running or (stopped and context.building and not asking))
        if state.running:
            # The planner may still be at it, with nobody listening. An empty task pre-empts it.
            state.unfinished, state.running, state.question = state.running, None, None
            state.unfinished.status = OrderStatus.CANCELLED
            runner.hold_the_queue(context, state.unfinished)
            context.outputs += [Task(context.new_task_id(), (), ())] * context.domain.plans
        held = [state.unfinished, *state.unfinished.followers] if state.unfinished else []
        context.orders |= {job.id: job for job in (*held, *state.queue)}

    def _take_up(self) -> None:
        context, state = self.context, self.context.state
        job, question = state.unfinished, state.question
        if job and self._was_running:
            self._offer(job)
        elif question and not question.optional:
            if job and question.kind in ABOUT_A_TASK:
                context.say("inform.restarted_asking", words=context.describer.quoted(job.asked))
            elif job and question.kind in (Ask.PERSON, Ask.SPEAKER):
                context.say("inform.restarted", words=context.describer.quoted(job.asked))
            context.ask(question)

    def _offer(self, job: Job, *, afresh: bool = False) -> None:
        context = self.context
        context.say("inform.restarted", words=context.describer.quoted(job.asked))
        if afresh:
            context.say("inform.restarted_afresh")
        if job.followers:
            context.say("inform.restarted_queue", count=len(job.followers))
        context.ask(Question(Ask.RESUME, (line("propose.carry_on"),)))

    def _offer_afresh(self, job: Job) -> None:
        """The ids that the orders hold mean nothing in the new map, but their words still do."""
        context, state = self.context, self.context.state
        runner.hold_the_queue(context, job)
        for each in (job, *job.followers):
            asker = {key: name for key, name in each.run.variables.items() if key == ASKER}
            each.run, each.task = Run(each.run.program, each.run.origin, variables=asker), NO_TASK
        state.question = None
        state.topics.clear()
        if self._was_running or job.status is OrderStatus.NEEDS_INPUT:
            job.status = OrderStatus.CANCELLED
            self._offer(job, afresh=True)

    def _unbind(self) -> bool:
        """Keeps a question that words can answer in a world whose objects have new ids."""
        state = self.context.state
        job, question = state.unfinished, state.question
        if not (
            job and job.run.program.is_plain and question and question.kind in ABOUT_A_TASK
        ) or question.kind in (
            Ask.THIS_ONE,
            Ask.ELSEWHERE,
        ):
            return False
        job.task = replace(job.task, bindings={}, finished=frozenset())
        job.done.clear()
        state.question = replace(question, candidates=(), offered=())
        state.topics.clear()
        return True
