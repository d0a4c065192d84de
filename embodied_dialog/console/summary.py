"""Daily statistics: the ratings, and what most often failed or was misunderstood."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, tzinfo
from statistics import fmean

from embodied_dialog.console.exchanges import Exchange
from embodied_dialog.console.scene import Content
from embodied_dialog.storage.store import Conversation

_MOST_COMMON = 5


@dataclass
class _Tally:
    conversations: int = 0
    failed: int = 0
    utterances: int = 0
    ratings: list[int] = field(default_factory=list)
    failures: Counter[str] = field(default_factory=Counter)
    misunderstood: Counter[str] = field(default_factory=Counter)

    def add(self, conversation: Conversation, exchanges: Sequence[Exchange]) -> None:
        self.conversations += 1
        self.failed += conversation.failures > 0
        self.ratings += filter(None, [conversation.rating])
        for exchange in exchanges:
            self.utterances += bool(exchange.heard and not exchange.person)
            self.failures.update(exchange.failures)
            if exchange.misunderstood and exchange.heard:
                self.misunderstood[" ".join(exchange.heard.lower().split()).rstrip(".!?")] += 1

    def content(self) -> Content:
        return {
            "conversations": self.conversations,
            "failed": self.failed,
            "utterances": self.utterances,
            "not_understood": self.misunderstood.total(),
            "rated": len(self.ratings),
            "rating": round(fmean(self.ratings), 2) if self.ratings else None,
            "failures": self.failures.most_common(_MOST_COMMON),
            "misunderstood": self.misunderstood.most_common(_MOST_COMMON),
        }


def summarise(talks: Iterable[tuple[Conversation, Sequence[Exchange]]], zone: tzinfo) -> Content:
    """A conversation counts for the day on which it started."""
    whole, days = _Tally(), dict[date, _Tally]()
    for conversation, exchanges in talks:
        day = days.setdefault(conversation.started.astimezone(zone).date(), _Tally())
        for tally in (whole, day):
            tally.add(conversation, exchanges)
    listed = [{"day": day.isoformat(), **days[day].content()} for day in sorted(days)]
    return whole.content() | {"days": listed}
