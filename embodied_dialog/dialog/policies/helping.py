"""Asks a person to do the step that the robot has no arm for, and carries on once they have."""

from dataclasses import replace

from embodied_dialog.core.bodies import HAND_OVER, PICKUP, PLACE
from embodied_dialog.core.readings import Act, Reading
from embodied_dialog.core.reports import Outcome, TroubleKind
from embodied_dialog.core.tasks import Favour
from embodied_dialog.dialog.cues import words
from embodied_dialog.dialog.jobs import Job
from embodied_dialog.dialog.policy import Policy
from embodied_dialog.dialog.state import Ask, Question
from embodied_dialog.dialog.wording import line

_DONE = (Act.YES, Act.TASK_DONE, Act.RESUME, Act.THANK, Act.REASSURANCE)
_REFUSED = (Act.NO, Act.TASK_NOT_DONE)


class Helping(Policy):
    asks = (Ask.FAVOUR,)

    def conclude(self, job: Job, outcome: Outcome) -> bool:
        context, namer, trouble = self.context, self.context.namer, outcome.trouble
        if trouble is None or trouble.kind is not TroubleKind.HELP:
            return False
        thing, held = namer.thing(trouble.subject), namer.thing(trouble.other)
        step = context.paraphraser.step(trouble.verb, trouble.subject, trouble.other)
        asked = {
            PICKUP: line("ask.load", thing=thing),
            PLACE: line("ask.unload", thing=held, onto=namer.onto(trouble.subject), other=thing),
            HAND_OVER: line("ask.take", thing=held),
        }.get(trouble.verb, line("ask.favour", step=step))
        favour = Favour(trouble.verb, trouble.subject.belief if trouble.subject else "")
        context.ask(Question(Ask.FAVOUR, (asked,), favour=favour))
        return True

    def answer(self, question: Question, reading: Reading) -> bool:
        context, job = self.context, self.context.state.unfinished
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
            context.submit(job, replace(job.task, favour=question.favour))
            job.task = replace(job.task, favour=None)  # A later "carry on" vouches for nothing.
        else:
            return False
        return True
