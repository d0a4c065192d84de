"""Asks which of several objects is meant, or points at each in turn."""

from collections.abc import Sequence
from dataclasses import replace

from embodied_dialog.core.bodies import APPROACH, HIGHLIGHT
from embodied_dialog.core.readings import DialogAct, Reading
from embodied_dialog.core.spatial_relations import singled_out
from embodied_dialog.core.task_reports import Mention, Outcome, Status, TroubleKind
from embodied_dialog.core.tasks import Quantifier, Reference, RelationKind, Task
from embodied_dialog.dialog.answers import Answers, bound, each_of, ruled_out
from embodied_dialog.dialog.context import Context
from embodied_dialog.dialog.generation import questions
from embodied_dialog.dialog.generation.wording import line
from embodied_dialog.dialog.orders.jobs import Job
from embodied_dialog.dialog.policy import Policy
from embodied_dialog.dialog.state import Ask, Question
from embodied_dialog.dialog.stop_words import words

_ABOUT_THEM = (
    DialogAct.ASK_COLOUR,
    DialogAct.ASK_WHERE,
    DialogAct.ASK_COUNT,
    DialogAct.ASK_ABOUT,
    DialogAct.ASK_STATE,
)
_SHOWN = {HIGHLIGHT: "confirm.pointed", APPROACH: "confirm.reached"}


class Disambiguation(Policy):
    asks = (Ask.WHICH, Ask.THIS_ONE)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._answers = Answers(context.domain, context.cues)

    def conclude(self, job: Job, outcome: Outcome) -> bool:
        context, trouble = self.context, outcome.trouble
        if outcome.status is not Status.NEEDS_INPUT or not trouble or not trouble.candidates:
            return False
        index, candidates = trouble.reference, trouble.candidates
        if trouble.kind is not TroubleKind.WHICH or index not in range(len(job.task.references)):
            return False
        assert index is not None
        if trouble.verb or len(questions.choices(context.describer, candidates)) < 2:
            act = _SHOWN.get(trouble.verb, "confirm.described")
            asked = line(act, thing=context.describer.described(candidates[0]))
            context.ask(Question(Ask.THIS_ONE, (asked,), index, candidates))
        else:
            self._ask(job.task, index, candidates)
            context.tip("inform.tip_choice")
        return True

    def answer(self, question: Question, reading: Reading) -> bool:
        context, job = self.context, self.context.state.unfinished
        if reading.act in _ABOUT_THEM and not (
            reading.references and reading.references[0].category
        ):
            things = [context.describer.described(candidate) for candidate in question.candidates]
            context.say(
                "inform.seen_several",
                count=len(things),
                things=context.describer.first_few(things, 4),
            )
            context.ask(question)
            return True
        result = self._apply(question, reading, job.task) if job else None
        if job and isinstance(result, Task):
            context.say("reply.accepted")
            context.submit(job, result)
        elif job and isinstance(result, list):
            self._ask(job.task, question.reference, result)
        elif reading.act is DialogAct.NO:
            context.state.question = None
            context.say("reply.dropped")
        return bool(result) or reading.act is DialogAct.NO

    def _ask(self, task: Task, index: int, candidates: Sequence[Mention]) -> None:
        category = task.references[index].category
        self.context.ask(questions.which(self.context.describer, category, index, candidates))

    def _apply(
        self, question: Question, reading: Reading, task: Task
    ) -> Task | list[Mention] | None:
        """The task to submit again, those left to ask about, or None when this is no answer."""
        index, candidates = question.reference, question.candidates
        if reading.act is DialogAct.ASK_TO_POINT:
            return replace(task, point=True)
        if (number := self._answers.number(reading)) is not None:
            known = 0 < number <= len(candidates)
            return bound(task, index, candidates[number - 1]) if known else None
        if question.kind is Ask.THIS_ONE:
            if reading.act in (
                DialogAct.YES,
                DialogAct.RESUME,
                DialogAct.TASK_DONE,
                DialogAct.PRAISE,
            ):
                return bound(task, index, candidates[0])
            if reading.act in (DialogAct.NO, DialogAct.ASK_HINT):
                return ruled_out(task, index, candidates[:1])
        if reading.act in (DialogAct.NO_PREFERENCE, DialogAct.RESUME):
            return replace(task, delegated=task.delegated | {index}, point=False)
        said = self._answers.description(reading, of_a_place=False)
        if (reading.program and not said) or (said and reading.unread):
            return None
        another = said and any(r.kind is RelationKind.OTHER for r in said[0].relations)
        if question.kind is Ask.THIS_ONE and (another or reading.corrects):
            task, candidates = ruled_out(task, index, candidates[:1]), candidates[1:]
            if another or not candidates:
                return self._answers.refined(task, index, said) or task
        elif another and len(question.offered) == 2:
            return self._narrowed(task, question, self._alike(question, question.offered[1]))
        return self._described(question, candidates, reading, said, task)

    def _described(
        self,
        question: Question,
        candidates: Sequence[Mention],
        reading: Reading,
        said: Sequence[Reference],
        task: Task,
    ) -> Task | list[Mention] | None:
        answers, world, index = self._answers, self.context.world, question.reference
        named = [c for c in candidates if any(x.belief == c.belief for x in self.context.applied)]
        fitting = named or [c for c in candidates if not said or answers.fits(c, said, world)]
        if said and not fitting:
            return answers.refined(task, index, said)
        listed = [candidate for candidate in question.offered if candidate in fitting]
        if chosen := answers.picked(words(reading.text), listed, [], world):
            # Somebody who only hears the question may mean any of those that the words fit.
            grave = any(map(self.context.domain.is_irreversible, task.goals))
            return self._narrowed(
                task, question, self._alike(question, chosen) if grave else [chosen]
            )
        numbered = [candidate for candidate in question.candidates if candidate in fitting]
        if chosen := answers.picked(words(reading.text), numbered, fitting, world):
            return bound(task, index, chosen)
        if len(fitting) > 1 and words(reading.text)[:1] in map(words, self.context.cues.everyone):
            return each_of(task, index, fitting)
        if not said:
            return None
        if said[0].order:
            known = [world.by_id[c.belief] for c in fitting if c.belief in world.by_id]
            there = {belief.id for belief in singled_out(known, said[0], lambda _: (), world)}
            fitting = [candidate for candidate in fitting if candidate.belief in there] or fitting
        if said[0].quantifier is Quantifier.ANY:
            return bound(task, index, fitting[0])
        if len(fitting) == len(question.candidates) > 1:
            return replace(task, point=True)  # Words have failed.
        return self._narrowed(task, question, fitting)

    def _alike(self, question: Question, one: Mention) -> list[Mention]:
        groups = questions.choices(self.context.describer, question.candidates).values()
        return next(group for group in groups if one in group)

    def _narrowed(
        self, task: Task, question: Question, left: list[Mention]
    ) -> Task | list[Mention]:
        if len(left) == 1:
            return bound(task, question.reference, left[0])
        if len(questions.choices(self.context.describer, left)) > 1:
            return left
        # The planner knows whether it matters which of the twins it takes.
        others = [candidate for candidate in question.candidates if candidate not in left]
        return ruled_out(task, question.reference, others)
