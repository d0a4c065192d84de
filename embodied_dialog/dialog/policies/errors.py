"""Explains each failure with a way forward, and gives fuller help when failures repeat."""

from itertools import islice

from embodied_dialog.core.readings import MAX_UTTERANCE, DialogAct, Reading
from embodied_dialog.core.stored_records import LessonKind
from embodied_dialog.core.task_reports import Outcome
from embodied_dialog.dialog.generation.failures import NOT_ALLOWED, NOT_UNDERSTOOD
from embodied_dialog.dialog.generation.wording import Line, line
from embodied_dialog.dialog.offers import ideas, words_for
from embodied_dialog.dialog.orders.jobs import Job
from embodied_dialog.dialog.orders.start import tell_objections
from embodied_dialog.dialog.policy import Policy

_PUZZLES = {
    DialogAct.OUT_OF_DOMAIN: "other.out_of_domain",
    DialogAct.INCOMPLETE: "fallback.incomplete",
    DialogAct.IMPOSSIBLE: "fallback.no_plan",
    DialogAct.ANSWER: "fallback.no_question",
}
_TOO_MANY = 3
"""Failures in a row."""


class Errors(Policy):
    """It comes last, and takes whatever no other policy did."""

    def hear(self, reading: Reading) -> bool:
        context = self.context
        start, way = len(context.lines), line("propose.help")
        taught = context.lessons.mentioned(reading.text, LessonKind.PLACE)
        if reading.act is DialogAct.TOO_LONG:
            context.say("fallback.too_long", limit=MAX_UTTERANCE)
        elif lesson := next((lesson for lesson in taught if not lesson.category), None):
            context.say("fallback.unrecognised", words=context.describer.quoted(lesson.name))
            place = context.describer.place(lesson.holder, lesson.room)
            context.say("inform.lesson_place", name=lesson.name, place=place)
        elif reading.objections:
            tell_objections(context, reading)
            way = way if reading.act is not DialogAct.IMPOSSIBLE else line("propose.something_else")
        else:
            context.say(_PUZZLES.get(reading.act, "fallback.not_understood"))
        context.state.setback = tuple(context.lines[start:])
        context.fail(NOT_ALLOWED if reading.act is DialogAct.IMPOSSIBLE else NOT_UNDERSTOOD)
        self._fail(
            way
            if reading.objections or reading.act in (DialogAct.UNKNOWN, DialogAct.OUT_OF_DOMAIN)
            else None
        )
        return True

    def conclude(self, job: Job, outcome: Outcome) -> bool:
        context = self.context
        context.explain_failure(job, outcome.trouble)
        if not job.skipped:  # Each of those has been counted.
            context.fail(outcome.trouble, job)
        self._fail(context.explainer.way_forward(outcome.trouble))
        return True

    def _fail(self, way: Line | None) -> None:
        context, state = self.context, self.context.state
        state.failures_in_a_row += 1
        fuller = state.failures_in_a_row % _TOO_MANY == 0
        if way and not (fuller and way.act == "propose.help"):
            context.lines.append(way)
        examples = (
            dict.fromkeys(words_for(context, idea.task) for idea in ideas(context))
            if fuller
            else {}
        )
        if commands := [context.describer.quoted(words) for words in islice(examples, 3)]:
            context.say("propose.more_help", commands=context.describer.either(commands))
