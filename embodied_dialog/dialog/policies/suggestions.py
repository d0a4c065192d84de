"""Suggests a next step, a use for a machine, or what to do with a named object."""

from embodied_dialog.core.bodies import EXAMINE, GO_TO
from embodied_dialog.core.readings import DialogAct, Reading
from embodied_dialog.core.task_reports import Phase, Progress
from embodied_dialog.core.tasks import Goal, Task
from embodied_dialog.core.traits import HOLDING, IN
from embodied_dialog.dialog.generation.wording import line
from embodied_dialog.dialog.offers import Idea, ideas, offer, prompts, tell_uses, words_for
from embodied_dialog.dialog.orders import runner
from embodied_dialog.dialog.orders.jobs import Job
from embodied_dialog.dialog.orders.start import start_task, with_lessons
from embodied_dialog.dialog.policy import Policy
from embodied_dialog.dialog.state import Ask, Question


class Suggestions(Policy):
    asks = (Ask.OFFER,)

    def watch(self, job: Job, progress: Progress) -> None:
        if progress.phase is Phase.READ and progress.subject:
            self.context.first_time(f"offer {progress.subject.belief}")

    def follow_up(self, done: Job | None) -> bool:
        context = self.context
        if done is None or not done.is_done or done.is_mission:
            return False
        # After "heat the mug" nobody wants to hear that it could be chilled.
        changed = any(
            c.trait.predicate not in (HOLDING, IN) for g in done.task.goals for c in g.conditions
        )
        if not changed and self._offer_first(list(prompts(context))):
            return True
        context.tip("inform.tip_hint")
        return False

    def hear(self, reading: Reading) -> bool:
        context, said = self.context, next(iter(reading.references), None)
        if reading.act is DialogAct.ASK_HINT:
            self._what_next()
        elif reading.act is DialogAct.ANSWER and said and said.category:
            context.focus.mention(reading)
            if tell_uses(context, said.category):
                context.say("ask.action", thing=context.describer.the(said.category))
        elif reading.act is DialogAct.ANSWER and said and said.room and not context.state.running:
            offer(context, Task("", (), (Goal(verb=GO_TO, room=said.room),)))
        else:
            return False
        return True

    def answer(self, question: Question, reading: Reading) -> bool:
        context = self.context
        if reading.act is DialogAct.NO:
            context.state.question = None
            context.say("reply.agreed")
        # "Carry on" is about the unfinished task, if there is one.
        elif reading.act is not DialogAct.YES and (
            reading.act is not DialogAct.RESUME or context.state.unfinished
        ):
            return False
        elif question.offer:
            context.say("reply.accepted")
            start_task(
                context, with_lessons(context, question.offer), words_for(context, question.offer)
            )
        elif job := context.state.unfinished:
            context.say("reply.resuming")
            runner.resume(context, job)
        else:
            return False
        return True

    def _what_next(self) -> None:
        context, state = self.context, self.context.state
        job = state.unfinished
        failed = any(said.act.startswith("fallback.") for said in state.setback)
        if state.question:
            context.say("inform.waiting")
        elif job and job.left and job is state.latest and not failed:
            goal = context.paraphraser.goal(job.task.goals[job.left[0]], job.task.references)
            context.say("inform.paused", words=context.describer.quoted(job.asked))
            context.ask(Question(Ask.OFFER, (line("propose.action", goal=goal),)))
        elif not (found := list(ideas(context))):
            context.say("propose.help")
        elif not self._offer_first(found):
            offer(context, found[0].task, found[0].tool)

    def _offer_first(self, found: list[Idea]) -> bool:
        """Of those that have not been brought up."""
        context = self.context
        for idea in found:
            reads = idea.task.goals[0].verb == EXAMINE
            subject = " ".join(idea.task.bindings.get(0, ()))
            key = (
                f"offer {subject}"
                if reads
                else f"offer {subject} {idea.tool or words_for(context, idea.task)}"
            )
            if context.first_time(key):
                offer(context, idea.task, idea.tool)
                return True
        return False
