"""Puts the dialog's order, queue, open question and lessons into words, for a page to show."""

from embodied_dialog.core.overview import Item, Overview, ProgramStep
from embodied_dialog.core.stored_records import Lesson, LessonKind
from embodied_dialog.core.task_reports import Mention
from embodied_dialog.core.traits import COLOUR, Trait
from embodied_dialog.dialog.context import Context
from embodied_dialog.dialog.generation.program_steps import program_steps
from embodied_dialog.dialog.orders.jobs import Job
from embodied_dialog.dialog.state import ABOUT_A_PLAN, YES_OR_NO
from embodied_dialog.executive.interpreter import Run


def overview(context: Context) -> Overview:
    def steps(job: Job | None) -> tuple[ProgramStep, ...]:
        return program_steps(job, context.words, context.plan_phrases) if job else ()

    state, taught = context.state, context.lessons.current
    job, question, proposed = state.running or state.latest, state.question, None
    if question and question.kind in ABOUT_A_PLAN and question.readings:
        proposed = Job("", Run(question.readings[0].program))
    held = state.unfinished.followers if state.unfinished else []
    return Overview(
        order=job.state if job else None,
        steps=steps(job),
        results=tuple(job.run.results) if job else (),
        proposal=steps(proposed),
        yes_or_no=question is not None and question.kind in YES_OR_NO,
        queue=tuple(Item(each.id, each.asked) for each in state.queue),
        held=tuple(Item(each.id, each.asked) for each in held),
        routines=tuple(Item(x.id, x.name, x.command) for x in taught if x.command),
        lessons=tuple(Item(x.id, x.name, _meaning(context, x)) for x in taught if not x.command),
    )


def _meaning(context: Context, lesson: Lesson) -> str:
    if lesson.kind is LessonKind.PLACE:
        return context.describer.place(lesson.holder, lesson.room)
    colour = (Trait(COLOUR, lesson.colour),) if lesson.colour else ()
    return context.describer.described(Mention(lesson.category, traits=colour))
