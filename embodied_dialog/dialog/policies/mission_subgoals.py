"""Asks for the steps of each of a mission's subgoals that the robot could not read or do."""

from embodied_dialog.core.readings import DialogAct, Reading
from embodied_dialog.core.task_reports import Outcome
from embodied_dialog.dialog.context import Context
from embodied_dialog.dialog.generation.failures import NOT_UNDERSTOOD
from embodied_dialog.dialog.generation.referring_expressions import LONGEST_COMMAND
from embodied_dialog.dialog.generation.wording import line
from embodied_dialog.dialog.orders import runner
from embodied_dialog.dialog.orders.jobs import Job
from embodied_dialog.dialog.policies.step_by_step import ENOUGH, StepByStep
from embodied_dialog.dialog.state import Ask, Question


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


class MissionSubgoals(StepByStep):
    def hear(self, reading: Reading) -> bool:
        if reading.act is not DialogAct.BRIEFING:
            return super().hear(reading)
        self.context.say("fallback.mission_unclear")
        self.context.fail(NOT_UNDERSTOOD)
        self._begin("")
        return True

    def conclude(self, job: Job, outcome: Outcome) -> bool:
        """A mission's failure is explained first, and then `follow_up` asks."""
        return not (job.is_mission or self._mission) and super().conclude(job, outcome)

    def follow_up(self, done: Job | None) -> bool:
        if done and done.is_mission:
            return ask_about_a_subgoal(self.context, done)
        if done and (mission := self._mission):
            if not done.is_done:
                return ask_about_a_subgoal(self.context, mission)
            if not mission.unread:
                self._try_again(mission)
                return True
        return super().follow_up(done)

    def answer(self, question: Question, reading: Reading) -> bool:
        if mission := self._mission:
            begun = question.lines[0].act == "ask.next_step"
            return self._answer_for(mission, reading, begun=begun)
        return super().answer(question, reading)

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
            *ENOUGH * begun,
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
