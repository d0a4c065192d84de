"""Settles a doubt about which object was meant: by looking for look-alikes, or else by asking."""

from contextlib import suppress

from embodied_dialog.core.bodies import APPROACH, HIGHLIGHT
from embodied_dialog.core.task_reports import Mention, Trouble, TroubleKind
from embodied_dialog.planning.event_io import QuestionError, Script, SetbackError
from embodied_dialog.planning.execution.body_control import BodyControl
from embodied_dialog.planning.grounding.ambiguity import AmbiguityError
from embodied_dialog.planning.search.object_search import follow
from embodied_dialog.planning.task_context import TaskContext


def resolve(
    job: TaskContext, executor: BodyControl, doubt: AmbiguityError, subject: Mention
) -> Script[None]:
    if doubt.lead:
        with suppress(SetbackError):
            yield from follow(job, executor, doubt.lead, subject, lambda: False)
        return
    verb, first = "", doubt.candidates[0].id
    if doubt.point:
        verb = HIGHLIGHT if HIGHLIGHT in job.link.info.verbs else APPROACH
        try:
            yield from executor.use(verb, first)
        except SetbackError:
            verb = ""
    if first in job.world.by_id:  # Otherwise it has gone, and the doubt may have too.
        options = tuple(filter(None, (job.mention(belief.id) for belief in doubt.candidates)))
        raise QuestionError(
            Trouble(TroubleKind.WHICH, doubt.reference, subject, candidates=options, verb=verb)
        )
