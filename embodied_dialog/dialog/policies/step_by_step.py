"""With no plan of its own, the robot asks for the steps one at a time."""

from dataclasses import replace

from embodied_dialog.core.names import stems
from embodied_dialog.core.readings import DialogAct, Reading
from embodied_dialog.core.task_reports import Outcome, Status
from embodied_dialog.dialog.generation.failures import NOT_UNDERSTOOD
from embodied_dialog.dialog.generation.wording import line
from embodied_dialog.dialog.orders.jobs import Job
from embodied_dialog.dialog.policy import Policy
from embodied_dialog.dialog.state import Ask, Question

ENOUGH = (DialogAct.TASK_DONE, DialogAct.YES, DialogAct.THANK, DialogAct.PRAISE)


class StepByStep(Policy):
    asks = (Ask.STEP,)

    def hear(self, reading: Reading) -> bool:
        context = self.context
        if not (
            reading.act is DialogAct.UNKNOWN
            and self._ends_with_a_thing(reading.text)
            and context.domain.plans
            and not (reading.objections or context.state.running)
        ):
            return False
        words = context.describer.quoted(reading.text.strip().rstrip(".!?"))
        context.say("fallback.unknown_task", words=words)
        context.fail(NOT_UNDERSTOOD)
        self._begin("")
        return True

    def conclude(self, job: Job, outcome: Outcome) -> bool:
        context = self.context
        if outcome.status is not Status.FAILED or context.explainer.way_forward(outcome.trouble):
            return False
        context.explain_failure(job, outcome.trouble)
        context.fail(outcome.trouble, job)
        self._begin(job.task.id)
        return True

    def follow_up(self, done: Job | None) -> bool:
        context = self.context
        if context.state.guided is None or done is None or not done.is_done:
            return False
        context.ask(Question(Ask.STEP, (line("ask.next_step"),)))
        return True

    def answer(self, question: Question, reading: Reading) -> bool:
        context, state = self.context, self.context.state
        begun = question.lines[0].act == "ask.next_step"
        if reading.act in (DialogAct.NO, DialogAct.NO_PREFERENCE):
            context.say("reply.agreed" if begun else "reply.dropped")
        elif begun and reading.act in ENOUGH:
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
