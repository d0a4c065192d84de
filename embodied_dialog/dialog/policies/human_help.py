"""Asks a person for a step that the robot has no arm for, or a state that it cannot see."""

from dataclasses import replace

from embodied_dialog.core.bodies import CLOSE_UP, HAND_OVER, PICKUP, PLACE
from embodied_dialog.core.close_ups import as_it_shows
from embodied_dialog.core.readings import DialogAct, Reading
from embodied_dialog.core.task_reports import Outcome, TroubleKind
from embodied_dialog.core.tasks import Favour
from embodied_dialog.core.traits import UNSURE, Trait
from embodied_dialog.dialog.generation.wording import line
from embodied_dialog.dialog.orders.jobs import Job
from embodied_dialog.dialog.policy import Policy
from embodied_dialog.dialog.state import Ask, Question
from embodied_dialog.dialog.stop_words import words

_DONE = (
    DialogAct.YES,
    DialogAct.TASK_DONE,
    DialogAct.RESUME,
    DialogAct.THANK,
    DialogAct.REASSURANCE,
)
_REFUSED = (DialogAct.NO, DialogAct.TASK_NOT_DONE)
_DESCRIPTIONS = (DialogAct.STATEMENT, DialogAct.ANSWER)


class HumanHelp(Policy):
    asks = (Ask.FAVOUR, Ask.STATE)

    def conclude(self, job: Job, outcome: Outcome) -> bool:
        context, describer, trouble = self.context, self.context.describer, outcome.trouble
        if trouble is None or trouble.kind is not TroubleKind.HELP:
            return False
        thing, held = describer.thing(trouble.subject), describer.thing(trouble.other)
        target = trouble.subject.belief if trouble.subject else ""
        if trouble.verb == CLOSE_UP and trouble.trait:
            unsure = line("ask.state", thing=thing, state=describer.being(trouble.trait))
            if trouble.trait.predicate == UNSURE:
                unsure = line("ask.is_this_it", thing=thing)
            context.ask(Question(Ask.STATE, (unsure,), favour=Favour(str(trouble.trait), target)))
            return True
        step = context.paraphraser.step(trouble.verb, trouble.subject, trouble.other)
        asked = {
            PICKUP: line("ask.load", thing=thing),
            PLACE: line(
                "ask.unload", thing=held, onto=describer.onto(trouble.subject), other=thing
            ),
            HAND_OVER: line("ask.take", thing=held),
        }.get(trouble.verb, line("ask.favour", step=step))
        favour = Favour(trouble.verb, target)
        context.ask(Question(Ask.FAVOUR, (asked,), favour=favour))
        return True

    def answer(self, question: Question, reading: Reading) -> bool:
        context, job = self.context, self.context.state.unfinished
        if question.kind is Ask.STATE:
            return bool(job and question.favour and self._take_state(job, question.favour, reading))
        phrases = (" ".join(words(phrase)) for phrase in context.cues.favour_done)
        refusals = {word for phrase in context.cues.favour_refused for word in words(phrase)}
        said = " ".join(words(reading.text))
        done = any(f" {phrase} " in f" {said} " for phrase in phrases) and not reading.program
        if reading.act in _REFUSED or set(said.split()) & refusals:
            if reading.program:
                return False
            context.state.question = None
            context.say("reply.unhelped")
        elif job and (done or reading.act in _DONE):
            context.say("reply.helped")
            self._go_on(job, question.favour)
        else:
            return False
        return True

    def _take_state(self, job: Job, asked: Favour, reading: Reading) -> bool:
        """The answer may be in other words: "it's shut"."""
        context, trait = self.context, Trait.read(asked.verb)
        belief = context.world.by_id.get(asked.target)
        kind = belief.category if belief else ""
        said = (
            reading.references[0] if reading.act in _DESCRIPTIONS and reading.references else None
        )
        about_it = said and context.domain.is_a(kind, said.category)
        traits = (
            as_it_shows(t, kind, context.domain) for t in (said.traits if said and about_it else ())
        )
        told = next((t for t in traits if t.predicate == trait.predicate), None)
        if told is None and reading.act in (DialogAct.YES, DialogAct.NO):
            told = replace(trait, holds=trait.holds == (reading.act is DialogAct.YES))
        if told:
            context.say("reply.helped")
            self._go_on(job, Favour(f"{CLOSE_UP} {told}", asked.target))
        elif reading.act is DialogAct.NO_PREFERENCE:
            context.state.question = None
            context.say("reply.dropped")
        return bool(told) or reading.act is DialogAct.NO_PREFERENCE

    def _go_on(self, job: Job, favour: Favour | None) -> None:
        self.context.submit(job, replace(job.task, favour=favour))
        job.task = replace(job.task, favour=None)  # A later "carry on" vouches for nothing.
