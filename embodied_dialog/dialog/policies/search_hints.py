"""Asks where to look or whether to go on, and takes a hint at any time during a search."""

from dataclasses import replace

from embodied_dialog.core.readings import DialogAct, Reading
from embodied_dialog.core.task_reports import (
    Mention,
    Outcome,
    Phase,
    Progress,
    Status,
    Trouble,
    TroubleKind,
    mention_of_reference,
)
from embodied_dialog.core.tasks import Quantifier, Reference, RelationKind, Task, needed_by
from embodied_dialog.dialog.answers import Answers, bound, with_look_alike
from embodied_dialog.dialog.context import Context
from embodied_dialog.dialog.generation.referring_expressions import mention_of_belief
from embodied_dialog.dialog.generation.wording import line
from embodied_dialog.dialog.orders.jobs import Job
from embodied_dialog.dialog.policies.mission_subgoals import ask_about_a_subgoal
from embodied_dialog.dialog.policy import Policy
from embodied_dialog.dialog.state import Ask, Question


class SearchHints(Policy):
    asks = (Ask.WHERE, Ask.SEARCH_ON, Ask.ELSEWHERE)

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._answers = Answers(context.domain, context.cues)
        self._sought = ""
        """The category that the running task is looking for."""

    def watch(self, job: Job, progress: Progress) -> None:
        if progress.phase is Phase.SEARCHING and progress.subject:
            self._sought = progress.subject.category
        elif progress.phase is Phase.GOAL_DONE:
            self._sought = ""

    def hear(self, reading: Reading) -> bool:
        context, job = self.context, self.context.state.running
        goal = job.goal(job.reached) if job else None
        if not (job and goal and self._sought) or reading.corrects or context.stopping:
            return False
        for index in needed_by(goal, job.task.references):
            sought = job.task.references[index].category == self._sought
            if sought and (task := self._hinted(job.task, index, reading)):
                context.say("reply.will_look")
                job.task = task
                context.cancel(then_resume=True)
                return True
        return False

    def conclude(self, job: Job, outcome: Outcome) -> bool:
        context, trouble, task = self.context, outcome.trouble, job.task
        self._sought = ""
        index = trouble.reference if trouble else None
        if outcome.status is not Status.NEEDS_INPUT or not trouble or index is None:
            return False
        if trouble.kind is TroubleKind.WHICH or index not in range(len(task.references)):
            return False
        sought = trouble.subject or mention_of_reference(task.references, index)
        thing = context.describer.described(sought)
        if other := with_look_alike(task, index, context.domain):
            context.submit(job, other)
            return True
        context.fail(replace(trouble, subject=sought), job)
        if elsewhere := self._elsewhere(task, index):
            asked = line(
                "confirm.elsewhere", thing=thing, other=context.describer.described(elsewhere)
            )
            context.ask(Question(Ask.ELSEWHERE, (asked,), index, (elsewhere,)))
        elif trouble.kind is TroubleKind.LONG_SEARCH:
            context.ask(Question(Ask.SEARCH_ON, (line("confirm.search_on", thing=thing),), index))
        elif index not in job.declined:
            context.ask(Question(Ask.WHERE, (line("ask.where", thing=thing),), index))
        else:
            return self._go_on_without(job, index, trouble)
        return True

    def answer(self, question: Question, reading: Reading) -> bool:
        context, job, index = self.context, self.context.state.unfinished, question.reference
        if job is None:
            return False
        paused = question.kind is Ask.SEARCH_ON
        if task := self._hinted(job.task, index, reading):
            context.say("reply.will_look")
            context.submit(job, task)
        elif question.kind is Ask.ELSEWHERE and reading.act in (
            DialogAct.YES,
            DialogAct.NO_PREFERENCE,
        ):
            context.say("reply.accepted")
            context.submit(job, bound(job.task, index, question.candidates[0]))
        elif question.kind is Ask.ELSEWHERE and reading.act is DialogAct.NO:
            thing = context.describer.described(mention_of_reference(job.task.references, index))
            context.ask(Question(Ask.WHERE, (line("ask.where", thing=thing),), index))
        elif reading.act is DialogAct.NO:
            context.state.question = None
            if not self._go_on_without(job, index, None):
                context.say("reply.dropped")
                if job.is_mission:
                    ask_about_a_subgoal(context, job)
        elif reading.act in (DialogAct.NO_PREFERENCE, DialogAct.RESUME) or (
            paused and reading.act is DialogAct.YES
        ):
            job.declined.add(index)
            # The planner has already tried all that it can on a subgoal that it skipped.
            if job.skipped and not paused and reading.act is not DialogAct.RESUME:
                context.state.question = None
                context.say("reply.partly_done")
                ask_about_a_subgoal(context, job)
                return True
            context.say("reply.agreed")
            context.submit(job, replace(job.task, search_on=job.task.search_on | {index}))
        else:
            return False
        return True

    def _elsewhere(self, task: Task, index: int) -> Mention | None:
        """The one known thing that fits in all but where it was said to be. Offered once."""
        context, said = self.context, task.references[index]
        known = context.fitting((Reference(said.category, said.traits),))
        seen = [belief for belief in known if belief.sighting]
        seen = [b for b in seen if b.room == context.world.moment.body.room] or seen
        placed = {relation.kind for relation in said.relations} - {RelationKind.OTHER}
        taken = {name for names in task.bindings.values() for name in names}
        if len(seen) != 1 or seen[0].id in taken or not (said.room or placed):
            return None
        grave = any(map(context.domain.is_irreversible, task.goals))
        if grave or said.quantifier is not Quantifier.THE or task.goals[0].anytime:
            return None
        fresh = context.first_time(f"elsewhere {seen[0].id} {task.goals}")
        return mention_of_belief(seen[0], context.world) if fresh else None

    def _hinted(self, task: Task, index: int, reading: Reading) -> Task | None:
        said = self._answers.description(reading, of_a_place=True)
        return self._answers.refined(task, index, said) if said else None

    def _go_on_without(self, job: Job, index: int, trouble: Trouble | None) -> bool:
        if not job.give_up_on(index):
            return False
        self.context.lines += self.context.explainer.explain(trouble) if trouble else ()
        self.context.say("inform.skipping")
        self.context.submit(job, job.task)
        return True
