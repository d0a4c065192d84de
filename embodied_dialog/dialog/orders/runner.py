"""Runs the user's orders, one at a time: answers what their programs ask, and keeps the queue."""

from dataclasses import replace
from typing import Any
from uuid import uuid4

from embodied_dialog.core.beliefs import Source, Statement, Tell
from embodied_dialog.core.bodies import FOLLOW, BodyCall, BodyResult, Failure
from embodied_dialog.core.events import Alarm, CancelTask, Timeout
from embodied_dialog.core.program import Program
from embodied_dialog.core.task_reports import OrderStatus, Outcome, Status
from embodied_dialog.core.tasks import Task
from embodied_dialog.core.traits import NAME, Trait
from embodied_dialog.dialog.context import Context
from embodied_dialog.dialog.generation.failures import NOT_FOUND, not_found
from embodied_dialog.dialog.generation.wording import verbatim
from embodied_dialog.dialog.journal import spoken_by_the_body
from embodied_dialog.dialog.orders import map_queries
from embodied_dialog.dialog.orders.jobs import NO_TASK, Job
from embodied_dialog.dialog.state import Ask, Question
from embodied_dialog.executive.interpreter import Interpreter, Run
from embodied_dialog.executive.people_directory import where_to_look
from embodied_dialog.executive.requests import (
    Achieve,
    Clock,
    Listen,
    Pause,
    Recognise,
    Remember,
    Request,
    Situation,
    SkillError,
    Speak,
    Whereabouts,
    is_lasting,
)
from embodied_dialog.executive.skill_context import ASKER

LONGEST_QUEUE = 20
_NO_WAY = (Failure.NO_ROUTE, Failure.INACCESSIBLE)
_COME_BACK = "come_back("


def must_wait(context: Context) -> bool:
    """Whether a new order would join the queue. Following has no end to wait for."""
    job = context.state.running
    endless = job and any(goal.verb == FOLLOW and not goal.room for goal in job.task.goals)
    return bool(job and not endless and (not context.stopping or context.resume_once_stopped))


def start(
    context: Context,
    program: Program,
    bindings: Task,
    asked: str,
    *,
    understood: bool = True,
    urgent: bool = True,
) -> Job:
    """An urgent order replaces the one that is running, which can then be resumed.

    `bindings` says which beliefs the program's references stand for already.
    """
    state, origin = context.state, context.world.moment.body
    # The speaker has not gone along with the robot.
    earlier = state.running or (state.latest if program.text.startswith(_COME_BACK) else None)
    origin = earlier.run.origin if earlier and not earlier.follows else origin
    known = {
        program.names[index]: [{"entity": each} for each in entities]
        for index, entities in enumerate(map_queries.bound(context, bindings))
        if entities
    }
    asker, context.asker = {ASKER: context.asker} if context.asker else {}, ""
    run = Run(program, origin, variables=known | asker)
    job = Job(
        context.new_order_id(), run, understood=understood, asked=asked.strip().partition("\n")[0]
    )
    context.note(job)
    if must_wait(context) and not urgent:
        state.queue.append(job)
        return job
    replaced, state.runners_up = state.running, ()
    if replaced:
        replaced.status, state.unfinished = OrderStatus.CANCELLED, replaced
    advance(context, job)
    # A new task pre-empts by itself.
    if replaced and replaced.has_a_task and not job.has_a_task:
        context.outputs.append(CancelTask(replaced.task.id))
    return job


def start_the_next(context: Context) -> None:
    job = context.state.queue.pop(0)
    context.say("inform.next_order", words=context.describer.quoted(job.asked))
    advance(context, job, by_the_user=False)


def resume(context: Context, job: Job) -> None:
    """From where it stopped or failed. The orders that were queued behind it are so again."""
    state = context.state
    for follower in job.followers:
        follower.status = OrderStatus.QUEUED
    state.queue[:0], job.followers = job.followers, []
    job.reopen()
    if job.has_a_task and job.lasting:
        return context.submit(job, job.task)
    job.run.rewind()
    context.interpreter = None
    return advance(context, job)


def withdraw(context: Context, order: str) -> None:
    """An order that has left the queue meanwhile is not touched."""
    state = context.state
    for queue in (state.queue, state.unfinished.followers if state.unfinished else []):
        if job := next((job for job in queue if job.id == order), None):
            queue.remove(job)
            job.status = OrderStatus.CANCELLED
            return context.say("reply.withdrawn", words=context.describer.quoted(job.asked))
    return context.say("fallback.not_queued")


def hold_the_queue(context: Context, job: Job | None) -> None:
    """After a stop, nothing else starts by itself."""
    queue, context.state.queue = context.state.queue, []
    for waiting in queue:
        waiting.status = OrderStatus.CANCELLED
    if job:
        job.followers += queue


def advance(context: Context, job: Job, *answers: Any, by_the_user: bool = True) -> None:
    """Gives the program the answer that it waits for, and goes on until it must wait again."""
    if context.state.running is not job or not (
        context.stopping and not context.resume_once_stopped
    ):
        context.take_up(job, by_the_user=by_the_user)
    job.task, job.awaited = NO_TASK, ""
    try:
        interpreter = interpreter_of(context, job)
        for answer in answers:
            if interpreter.request():
                interpreter.answer(answer)
        while (request := interpreter.request()) and not context.stopping:
            if not _serve(context, job, interpreter, request):
                return
        context.end(job, Status.CANCELLED if request else Status.DONE)
    except SkillError as error:
        job.failure, context.interpreter = str(error), None
        context.end(job, Status.FAILED)


def interpreter_of(context: Context, job: Job) -> Interpreter:
    if context.interpreter is None or context.interpreter.run is not job.run:
        context.interpreter = Interpreter(job.run, context.environment)
    return context.interpreter


def take_outcome(context: Context, job: Job, outcome: Outcome) -> bool:
    """Whether the program has taken it. If not, the order ends as its task did."""
    trouble = outcome.trouble
    absent = trouble and trouble.kind in NOT_FOUND and trouble.reference == 0 and job.optional
    blocked = trouble and trouble.failure in _NO_WAY and not job.task.references
    absent = absent or (blocked and job.optional)
    if not (absent or (outcome.status is Status.DONE and job.is_complete)):
        return False
    if job.run.program.is_plain:
        job.run.at += 1
        return False
    advance(
        context, job, None if absent else map_queries.bound(context, job.task), by_the_user=False
    )
    return True


def take_result(context: Context, event: BodyResult | Timeout) -> None:
    """Of a call to the body, or of a pause. A deed counts even if its order has been replaced."""
    state, answer = context.state, None
    if isinstance(event, BodyResult) and event.made:
        answer = {"error": event.error} if event.error else {"value": event.value}
        if (call := context.speaking) and call.id == event.id and not event.error:
            context.turns += spoken_by_the_body(call, event)
    if state.running and state.running.awaited == event.id:
        answers = [answer] if answer or isinstance(event, Timeout) else []
        advance(context, state.running, *answers, by_the_user=False)
    elif answer and state.unfinished and state.unfinished.awaited == event.id:
        state.unfinished.awaited = ""
        state.unfinished.run.answers.append((state.unfinished.lasting, answer))


def _serve(context: Context, job: Job, interpreter: Interpreter, request: Request) -> bool:
    """Whether the answer was to hand."""
    job.lasting, job.line = is_lasting(request), interpreter.line
    match request:
        case Achieve(task, optional):
            job.begin(optional=optional)
            # Nobody is asked whether to go on looking for one more.
            context.submit(
                job, replace(task, search_on=frozenset([0] * optional)), by_the_user=False
            )
        case BodyCall():
            job.awaited, job.has_closed = context.new_task_id(), False
            context.outputs.append(call := replace(request, id=job.awaited))
            context.speaking = call if call.person else context.speaking
        case Pause(seconds):
            job.awaited, job.has_closed = context.new_task_id(), False
            context.outputs.append(Alarm(job.awaited, seconds))
        case Listen(question, of_the_speaker, person, missing):
            if missing:
                context.fail(not_found(missing), job)
            job.has_closed = False
            kind = Ask.SPEAKER if of_the_speaker else Ask.PERSON
            context.ask(Question(kind, (verbatim(question, person),)))
            context.end(job, Status.NEEDS_INPUT)
        case _:
            interpreter.answer(_at_once(context, job, request))
            return True
    job.is_pausing = isinstance(request, Pause)
    return False


def _at_once(context: Context, job: Job, request: Request) -> Any:
    match request:
        case Speak(text, closing, person):
            context.lines.append(verbatim(text, person))
            job.has_closed = closing
        case Situation():
            return map_queries.situation(context)
        case Recognise(references, since):
            return map_queries.recognised(context, references, since)
        case Whereabouts(name):
            return where_to_look(name, context.domain, context.places)
        case Remember(person, name):
            told = (Statement(person, Trait(NAME, name)),)
            context.outputs.append(Tell(uuid4().hex, Source.EFFECT, 0, told))
        case Clock():
            return context.clock().isoformat()
        case _:
            raise SkillError(
                context.words.act("fallback.program", cause=f"a skill yielded {request!r}")
            )
    return None
