"""Says in plain words what went wrong, and what the user can do about it."""

from embodied_dialog.core.bodies import CLOSE_UP, GO_TO, Failure
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.task_reports import Trouble, TroubleKind
from embodied_dialog.dialog.generation.failures import NOT_FOUND
from embodied_dialog.dialog.generation.paraphrase import Paraphraser
from embodied_dialog.dialog.generation.referring_expressions import ReferringExpressions
from embodied_dialog.dialog.generation.replies import Phrases
from embodied_dialog.dialog.generation.wording import Line, line

_FITS = "fits"
# Only the body's own message can tell the user what to do about these.
_NEED_DETAIL = {Failure.NONE, Failure.INVALID, Failure.UNKNOWN, Failure.UNAVAILABLE}


class Explainer:
    def __init__(self, domain: Domain, phrases: Phrases, describer: ReferringExpressions) -> None:
        self._domain, self._phrases, self._describer = domain, phrases, describer
        self._paraphraser = Paraphraser(domain, phrases, describer)

    def explain(self, trouble: Trouble | None) -> tuple[Line, ...]:
        trouble = trouble or Trouble(TroubleKind.INTERNAL)
        reason, detail = self._reason(trouble), trouble.detail.strip()
        telling = trouble.failure in _NEED_DETAIL or trouble.has_words
        vague = reason.act in ("fallback.internal", "fallback.no_plan") or (
            trouble.kind is TroubleKind.STEP_FAILED and telling
        )
        if not (vague and detail):
            return (reason,)
        return reason, line("fallback.detail", detail=detail + "." * (detail[-1] not in ".!?"))

    def way_forward(self, trouble: Trouble | None) -> Line | None:
        """None when the robot lacks only a plan, which the user may be able to supply."""
        if trouble is None or trouble.kind in (TroubleKind.INTERNAL, TroubleKind.WHICH):
            return line("propose.retry")
        if trouble.verb == CLOSE_UP and trouble.trait:
            return line("propose.something_else")
        if trouble.kind is TroubleKind.STEP_FAILED:
            remedy = self._phrases.remedies[trouble.failure.name.lower()]
            return line("propose.remedy", remedy=remedy())
        if trouble.kind in NOT_FOUND:
            return line("propose.tell_where")
        ruled_out = self._reason(trouble).act in ("fallback.lacks", "fallback.does_not_fit")
        return line("propose.something_else") if ruled_out else None

    def _reason(self, trouble: Trouble) -> Line:
        describer, subject = self._describer, trouble.subject
        match trouble.kind:
            case TroubleKind.WHICH:
                meant = subject or next(iter(trouble.candidates), None)
                return line("fallback.which", kind=describer.kind(meant.category if meant else ""))
            case TroubleKind.WHERE:
                return line("fallback.where", thing=describer.described(subject))
            case TroubleKind.LONG_SEARCH:
                return line("fallback.long_search", thing=describer.described(subject))
            case TroubleKind.MISSING if subject and subject.belief:
                return line("fallback.out_of_reach", thing=describer.thing(subject))
            case TroubleKind.MISSING:
                return line("fallback.missing", thing=describer.described(subject))
            case TroubleKind.STEP_FAILED if trouble.verb == CLOSE_UP and trouble.trait:
                state = describer.being(trouble.trait)
                return line("fallback.state_unseen", thing=describer.thing(subject), state=state)
            case TroubleKind.STEP_FAILED:
                verb = trouble.verb or GO_TO
                attempt = self._paraphraser.step(verb, subject, trouble.other, trouble.room)
                reason = self._phrases.reasons[trouble.failure.name.lower()]()
                return line("fallback.step_failed", attempt=attempt, reason=reason)
            case TroubleKind.INTERNAL:
                return line("fallback.internal")
        return self._unmet(trouble)

    def _unmet(self, trouble: Trouble) -> Line:
        trait, other, describer = trouble.trait, trouble.other, self._describer
        if trait is None:
            return line("fallback.no_plan")
        thing, state = describer.thing(trouble.subject), describer.state(trait, other)
        if trouble.kind is TroubleKind.NO_EFFECT:
            return line("fallback.no_effect", thing=thing, state=state)
        if trait.predicate == _FITS:
            onto = describer.onto(other)
            return line(
                "fallback.does_not_fit", thing=thing, onto=onto, other=describer.thing(other)
            )
        if trait.holds and (ability := self._domain.affordances.get(trait.predicate)):
            return line("fallback.lacks", thing=thing, ability=ability)
        return line("fallback.impossible", thing=thing, state=state)
