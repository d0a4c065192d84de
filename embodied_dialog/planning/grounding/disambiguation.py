"""Resolves an ambiguous reference, by looking for other candidates or by asking."""

from contextlib import suppress

from embodied_dialog.core.bodies import APPROACH, HIGHLIGHT
from embodied_dialog.core.task_reports import Mention, Trouble, TroubleKind
from embodied_dialog.planning.event_io import QuestionError, Script, SetbackError
from embodied_dialog.planning.execution.body_control import BodyControl
from embodied_dialog.planning.grounding.ambiguity import AmbiguityError
from embodied_dialog.planning.search.object_search import follow
from embodied_dialog.planning.task_context import TaskContext


def resolve(
    context: TaskContext, executor: BodyControl, ambiguity: AmbiguityError, subject: Mention
) -> Script[None]:
    if ambiguity.search_option:
        with suppress(SetbackError):
            yield from follow(context, executor, ambiguity.search_option, subject, lambda: False)
        return
    verb, first = "", ambiguity.candidates[0].id
    if ambiguity.point:
        verb = HIGHLIGHT if HIGHLIGHT in context.io.info.verbs else APPROACH
        try:
            yield from executor.use(verb, first)
        except SetbackError:
            verb = ""
    if first in context.world.by_id:  # Otherwise it has gone, and the doubt may have too.
        options = tuple(
            filter(None, (context.mention(belief.id) for belief in ambiguity.candidates))
        )
        raise QuestionError(
            Trouble(TroubleKind.WHICH, ambiguity.reference, subject, candidates=options, verb=verb)
        )
