"""A click on an object, as the answer to a question of which one."""

from dataclasses import replace

from embodied_dialog.core.readings import DialogAct, Reading
from embodied_dialog.dialog.context import Context
from embodied_dialog.dialog.state import Ask


def as_a_yes(context: Context, belief: str) -> Reading | None:
    """Narrows the open question to that candidate. None when it is not one, or nothing is asked."""
    question = context.state.question
    picked = tuple(c for c in question.candidates if c.belief == belief) if question else ()
    if not (question and picked and context.state.unfinished):
        return None
    kind = Ask.THIS_ONE if question.kind is Ask.WHICH else question.kind
    context.state.question = replace(question, kind=kind, candidates=picked)
    return Reading(context.describer.described(picked[0]), DialogAct.YES)
