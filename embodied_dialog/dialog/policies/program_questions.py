"""Hands a program the answer to its own question, and tells how its order has ended."""

from embodied_dialog.core.readings import DialogAct, Reading
from embodied_dialog.core.task_reports import Outcome, Status
from embodied_dialog.dialog.generation.wording import verbatim
from embodied_dialog.dialog.orders import runner
from embodied_dialog.dialog.orders.jobs import Job
from embodied_dialog.dialog.policy import Policy
from embodied_dialog.dialog.state import Ask, Question

_NEVER_ANSWERS = (DialogAct.STOP, DialogAct.REPEAT, DialogAct.TOO_LONG)


class ProgramQuestions(Policy):
    asks = (Ask.PERSON, Ask.SPEAKER)

    def intercept(self, reading: Reading) -> bool:
        """What another person answers is never an order, whatever it sounds like."""
        question = self.context.state.question
        if not question or question.kind is not Ask.PERSON or reading.act in _NEVER_ANSWERS:
            return False
        self.context.answerer = question.lines[-1].person
        return self._hand_over(reading.text)

    def answer(self, question: Question, reading: Reading) -> bool:
        if reading.act is DialogAct.NO_PREFERENCE:
            return self._hand_over(None)
        answers = reading.act in (
            DialogAct.ANSWER,
            DialogAct.STATEMENT,
            DialogAct.UNKNOWN,
            DialogAct.NO,
            DialogAct.OUT_OF_DOMAIN,
        )
        return answers and self._hand_over(reading.text)

    def give_up(self) -> None:
        """The speaker's answer is waited for without end, and nobody else's."""
        if (question := self.context.state.question) and question.kind is Ask.PERSON:
            self._hand_over("")

    def conclude(self, job: Job, outcome: Outcome) -> bool:
        context = self.context
        if outcome.status is Status.FAILED and job.failure:
            context.state.setback = (verbatim(job.failure),)
            context.fail(job.failure, job)
            context.lines += context.state.setback
            return True
        return outcome.status is Status.NEEDS_INPUT and not outcome.trouble

    def _hand_over(self, answer: str | None) -> bool:
        if job := self.context.state.unfinished:
            runner.advance(self.context, job, answer)
        return job is not None
