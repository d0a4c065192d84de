"""Takes a command or a correction, acknowledges it, and announces how it ended."""

from dataclasses import replace

from embodied_dialog.core.bodies import APPROACH, GO_TO, PICKUP
from embodied_dialog.core.events import CancelTask
from embodied_dialog.core.program import Program
from embodied_dialog.core.readings import DialogAct, Reading
from embodied_dialog.core.task_reports import Outcome, Phase, Progress, Status, mention_of_reference
from embodied_dialog.core.tasks import Goal
from embodied_dialog.dialog.context import Context
from embodied_dialog.dialog.generation.wording import line
from embodied_dialog.dialog.orders import map_queries, runner
from embodied_dialog.dialog.orders.corrections import corrected
from embodied_dialog.dialog.orders.jobs import NO_TASK, Job
from embodied_dialog.dialog.orders.start import as_task, obey, start_task
from embodied_dialog.dialog.policy import Policy

_NO_WAY = 0.05
"""Metres."""


class Orders(Policy):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._told: tuple[str, int] | None = None
        """The task and the goal whose result has been told as it came."""

    def hear(self, reading: Reading) -> bool:
        context, job = self.context, self.context.state.latest
        if reading.program:
            obey(context, reading)
            return True
        if reading.act is DialogAct.ANSWER and reading.runners_up and not context.state.running:
            # With no question to answer, a bare room or direction is an order.
            context.say("reply.accepted")
            start_task(context, as_task(reading.runners_up[0].program), reading.text)
            return True
        if reading.act is DialogAct.REDO and job and not context.state.running:
            context.say("reply.accepted")
            known = job.task if job.run.program.is_plain else NO_TASK
            program = job.run.program
            program = program.with_references(known.references) if known.references else program
            runner.start(context, program, known, job.asked)
            return True
        if not (reading.corrects and job) or reading.unread:
            return False
        if not job.run.program.is_plain:
            return self._correct(job, reading)
        if task := corrected(job.task, reading.references, context.domain):
            job.done.clear()
            job.already.clear()
            job.run.program, job.run.at = Program.of(task.references, task.goals), 0
            context.say("reply.accepted")
            context.submit(job, task)
        return task is not None

    def _correct(self, job: Job, reading: Reading) -> bool:
        """The program goes back to where it first used what has been corrected."""
        context, program, replaced = self.context, job.run.program, job.task
        entities = {
            program.names.index(k): v for k, v in job.run.variables.items() if k in program.declared
        }
        bindings = {
            at: tuple(each["entity"]["id"] for each in known) for at, known in entities.items()
        }
        old = replace(as_task(program), bindings=bindings)
        task = corrected(old, reading.references, context.domain)
        pairs = enumerate(zip(old.references, task.references if task else (), strict=False))
        changed = [at for at, (was, now) in pairs if was != now]
        if not (task and changed):
            return False
        job.run.program = program.with_references(task.references)
        for at, entities_of in enumerate(map_queries.bound(context, task)):
            if entities_of and at >= len(old.references):
                job.run.variables[job.run.program.names[at]] = [{"entity": e} for e in entities_of]
        context.interpreter = None
        runner.interpreter_of(context, job).redo_from(changed[0])
        context.say("reply.accepted")
        was_running = context.state.running is job
        job.run.rewind()
        runner.advance(context, job)
        if was_running and replaced.goals and not job.has_a_task:
            context.outputs.append(CancelTask(replaced.id))
        return True

    def watch(self, job: Job, progress: Progress) -> None:
        context = self.context
        if progress.phase is Phase.GOAL_SKIPPED:
            context.fail(progress.trouble, job)
        if progress.phase is Phase.STOPPED_SHORT and progress.amount < _NO_WAY:
            context.say("reply.blocked")
        elif progress.phase is Phase.STOPPED_SHORT:
            context.say("reply.stopped_short", metres=f"{progress.amount:.1f}")
        elif progress.phase is Phase.READ and progress.text.strip():
            context.say("inform.note", words=context.describer.quoted(progress.text.strip(), 1000))
        elif progress.phase is Phase.READ:
            context.say("inform.note_blank", thing=context.describer.thing(progress.subject))
        else:
            return
        self._told = progress.task, progress.goal

    def conclude(self, job: Job, outcome: Outcome) -> bool:
        if outcome.status is not Status.DONE:
            return False
        context, last = self.context, len(job.task.goals) - 1
        context.state.failures_in_a_row = 0
        if not job.has_a_task:
            context.lines += [] if job.has_closed else [line("reply.done")]
        elif not job.is_complete:
            context.say("reply.partly_done")
        elif job.is_mission:
            context.say("reply.mission_done" if job.understood else "reply.understood_done")
        elif job.already == set(range(last + 1)):
            self._nothing_needed(job, job.task.goals[last])
        elif self._told != (outcome.task, last):
            self._done(job, job.task.goals[last])
        return True

    def _nothing_needed(self, job: Job, goal: Goal) -> None:
        context, describer, references = self.context, self.context.describer, job.task.references
        wanted = goal.conditions[-1] if goal.conditions else None
        if (
            wanted is None
            or len(job.task.goals) > 1
            or wanted.option
            or _is_plural(job, wanted.subject)
        ):
            return context.say("reply.nothing_needed")
        holder = "" if wanted.other is None else references[wanted.other].category
        if wanted.other is not None and holder not in context.domain.categories:
            return context.say("reply.nothing_needed")
        entry = context.domain.states.get(wanted.trait.predicate)
        return context.say(
            "reply.already_assumed" if entry and not entry.visible else "reply.already",
            thing=describer.thing(mention_of_reference(references, wanted.subject)),
            state=describer.being(wanted.trait, holder),
        )

    def _done(self, job: Job, goal: Goal) -> None:
        context = self.context
        act = {APPROACH: "reply.reached", PICKUP: "reply.fetched"}.get(goal.verb)
        if goal.verb == GO_TO and goal.room in context.home.places:
            context.say("reply.reached", thing=context.describer.room(goal.room))
        elif goal.verb == GO_TO and goal.room:
            context.say("reply.arrived", room=context.describer.room(goal.room))
        elif (
            not act
            or goal.target is None
            or len(goal.conditions) > 1
            or _is_plural(job, goal.target)
        ):
            context.say("reply.done")
        else:
            thing, held = mention_of_reference(job.task.references, goal.target), context.world.held
            if held and held.id in job.task.bindings.get(goal.target, ()):
                act = "reply.fetched"
            context.say(act, thing=context.describer.thing(thing))


def _is_plural(job: Job, index: int) -> bool:
    return job.task.references[index].quantifier.is_plural
