"""Calls the webhook when a user gives a low rating, and again if a comment follows."""

from dataclasses import dataclass
from datetime import UTC, datetime

from embodied_dialog.console.webhook import Webhook
from embodied_dialog.storage.archive import Archive, Search

_RATED = "social.rated"


@dataclass(frozen=True)
class _Verdict:
    rating: int
    comment: str


class RatingWatch:
    def __init__(self, webhook: Webhook, low: int) -> None:
        self._webhook, self._low = webhook, low
        self._started = datetime.now(UTC)
        self._reported: dict[str, _Verdict] = {}

    def check(self, archive: Archive, name: str) -> None:
        """Raises InputError if the database or the webhook fails. It may then be called again."""
        for found in archive.find(Search(name, ratings=tuple(range(1, self._low + 1))), 1):
            talk, before = found.conversation, self._reported.get(name)
            verdict = _Verdict(talk.rating or 0, talk.comment)
            if verdict == before or not (before or self._is_new(archive, name)):
                return
            again = before is not None and before.rating == verdict.rating
            what = "has a comment on its rating of" if again else "was rated"
            self._webhook.send(
                "comment" if again else "low_rating",
                f"Conversation {talk.id[:8]} {what} {talk.rating} out of 5.",
                conversation=talk.id,
                robot=talk.robot,
                rating=talk.rating,
                comment=talk.comment,
                failures=talk.failures,
            )
            self._reported[name] = verdict

    def _is_new(self, archive: Archive, name: str) -> bool:
        """Whether it was rated during this run, so that a restart does not report it again."""
        turns = archive.timed_turns([name])[name]
        return any(t.time >= self._started and _RATED in t.turn.act.split() for t in turns)
