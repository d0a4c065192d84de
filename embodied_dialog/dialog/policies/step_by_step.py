"""With no plan of its own, the robot asks for the steps one at a time.

In a mission it first tries every subgoal that it can, and then asks about each of the others.
"""

from dataclasses import replace

from embodied_dialog.core.names import stems
from embodied_dialog.core.readings import DialogAct, Reading
from embodied_dialog.core.task_reports import Outcome, Status
from embodied_dialog.dialog.context import Context
from embodied_dialog.dialog.generation.failures import NOT_UNDERSTOOD
from embodied_dialog.dialog.generation.referring_expressions import LONGEST_COMMAND
from embodied_dialog.dialog.generation.wording import line
from embodied_dialog.dialog.orders import runner
from embodied_dialog.dialog.orders.jobs import Job
from embodied_dialog.dialog.policy import Policy
from embodied_dialog.dialog.state import Ask, Question

_ENOUGH = (DialogAct.TASK_DONE, DialogAct.YES, DialogAct.THANK, DialogAct.PRAISE)


def ask_about_a_subgoal(context: Context, job: Job) -> bool:
    """False when none is left that the user might talk the robot through."""
    state, failed = context.state, [at for at in job.left if at not in job.waived]
    state.guided, state.mission = None, None
    if job.unread:
        words = context.describer.quoted(job.unread[0], LONGEST_COMMAND)
        asked = line("ask.unread_subgoal", words=words)
    elif failed and not job.is_done:
        goal = context.paraphraser.goal(job.task.goals[failed[0]], job.task.references)
        asked = line("ask.failed_subgoal", goal=goal)
    else:
        return False
    state.guided, state.mission = job.id, job
    context.ask(Question(Ask.STEP, (asked,)))
    return True


class StepByStep(Policy):
    asks = (Ask.STEP,)

    def hear(self, reading: Reading) -> bool:
        context = self.context
        if reading.act is DialogAct.BRIEFING:
            context.say("fallback.mission_unclear")
        elif (
            reading.act is DialogAct.UNKNOWN
            and self._ends_with_a_thing(reading.text)
            and context.domain.plans
            and not (reading.objections or context.state.running)
        ):
            words = context.describer.quoted(reading.text.strip().rstrip(".!?"))
            context.say("fallback.unknown_task", words=words)
        else:
            return False
        context.fail(NOT_UNDERSTOOD)
        self._begin("")
        return True

    def conclude(self, job: Job, outcome: Outcome) -> bool:
        context = self.context
        if job.is_mission or self._mission:
            return False  # The failure is explained, and then `follow_up` asks.
        if outcome.status is not Status.FAILED or context.explainer.way_forward(outcome.trouble):
            return False
        context.explain_failure(job, outcome.trouble)
        context.fail(outcome.trouble, job)
        self._begin(job.task.id)
        return True

    def follow_up(self, done: Job | None) -> bool:
        context = self.context
        if done and done.is_mission:
            return ask_about_a_subgoal(context, done)
        if done and (mission := self._mission):
            if not done.is_done:
                return ask_about_a_subgoal(context, mission)
            if not mission.unread:
                self._try_again(mission)
                return True
        if context.state.guided is None or done is None or not done.is_done:
            return False
        context.ask(Question(Ask.STEP, (line("ask.next_step"),)))
        return True

    def answer(self, question: Question, reading: Reading) -> bool:
        context, state = self.context, self.context.state
        begun = question.lines[0].act == "ask.next_step"
        if mission := self._mission:
            return self._answer_for(mission, reading, begun=begun)
        if reading.act in (DialogAct.NO, DialogAct.NO_PREFERENCE):
            context.say("reply.agreed" if begun else "reply.dropped")
        elif begun and reading.act in _ENOUGH:
            self._finish()
        else:
            if reading.act in (
                DialogAct.UNKNOWN,
                DialogAct.ANSWER,
                DialogAct.INCOMPLETE,
                DialogAct.IMPOSSIBLE,
            ):
                state.question = None  # It deserves the reply that any such command gets.
            return False
        state.question = state.guided = None
        return True

    @property
    def _mission(self) -> Job | None:
        state = self.context.state
        return state.mission if state.mission and state.mission.id == state.guided else None

    def _answer_for(self, mission: Job, reading: Reading, *, begun: bool) -> bool:
        """A subgoal counts as done only if the robot then finds it so, whatever the user says."""
        context = self.context
        if reading.act not in (
            DialogAct.NO,
            DialogAct.NO_PREFERENCE,
            DialogAct.RESUME,
            DialogAct.TASK_DONE,
            *_ENOUGH * begun,
        ):
            return False
        context.state.question = None
        retry = begun or reading.act is DialogAct.RESUME
        if mission.unread:
            del mission.unread[0]
        elif not retry:
            mission.waived.update([at for at in mission.left if at not in mission.waived][:1])
        if retry and not mission.is_done:
            self._try_again(mission)
            return True
        context.say("reply.agreed")
        if not ask_about_a_subgoal(context, mission):
            context.say("reply.understood_done" if mission.is_done else "reply.partly_done")
        return True

    def _try_again(self, mission: Job) -> None:
        declined = set(mission.declined)
        self.context.say("reply.resuming")
        runner.resume(self.context, mission)
        mission.declined |= declined

    def _begin(self, task: str) -> None:
        self.context.state.guided = task
        self.context.ask(Question(Ask.STEP, (line("ask.first_step"),)))

    def _finish(self) -> None:
        """The user's steps have done the goal that had no plan. Any others are the robot's."""
        context, state = self.context, self.context.state
        job = (
            state.unfinished
            if state.unfinished and state.unfinished.task.id == state.guided
            else None
        )
        context.say("social.finished")
        if job and job.left and (len(job.left) > 1 or not job.run.program.is_plain):
            context.say("reply.resuming")
            job.skipped.clear()
            context.submit(job, replace(job.task, finished=job.task.finished | {job.left[0]}))
        elif job:
            state.unfinished = None

    def _ends_with_a_thing(self, text: str) -> bool:
        """As "juggle the apples" does, where only the verb is unknown."""
        names = (name for entry in self.context.domain.categories.values() for name in entry.names)
        return len(said := stems(text)) > 1 and any(stems(name)[-1:] == said[-1:] for name in names)
