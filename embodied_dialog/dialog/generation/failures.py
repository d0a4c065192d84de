"""Gives each kind of failure one wording, so that the monitor can count them."""

from embodied_dialog.core.bodies import GO_TO, Failure
from embodied_dialog.core.task_reports import Trouble, TroubleKind
from embodied_dialog.dialog.generation.paraphrase import Paraphraser
from embodied_dialog.dialog.generation.referring_expressions import ReferringExpressions
from embodied_dialog.dialog.generation.replies import Phrases

NOT_UNDERSTOOD = "did not understand what was said"
NOT_ALLOWED = "asked for what the object does not allow"
NOT_FOUND = (TroubleKind.WHERE, TroubleKind.LONG_SEARCH, TroubleKind.MISSING)


def not_found(thing: str) -> str:
    return f"could not find {thing}"


def failure_words(
    trouble: Trouble | None,
    describer: ReferringExpressions,
    paraphraser: Paraphraser,
    phrases: Phrases,
) -> str:
    trouble = trouble or Trouble(TroubleKind.INTERNAL)
    thing = describer.thing(trouble.subject or next(iter(trouble.candidates), None))
    if trouble.kind in NOT_FOUND:
        return not_found(thing)
    if trouble.kind is TroubleKind.WHICH:
        return f"could not tell {thing} from others"
    if trouble.kind is TroubleKind.STEP_FAILED:
        attempt = paraphraser.step(
            trouble.verb or GO_TO, trouble.subject, trouble.other, trouble.room
        )
        reason = phrases.reasons[trouble.failure.name.lower()]()
        return f"could not {attempt}" + (f": {reason}" * (trouble.failure is not Failure.NONE))
    if trouble.trait:
        return f"could not get {thing} {describer.state(trouble.trait, trouble.other)}"
    return "an internal fault" if trouble.kind is TroubleKind.INTERNAL else "found no plan"
