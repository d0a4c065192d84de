"""What the language part understood of an utterance."""

from dataclasses import dataclass
from enum import StrEnum

from embodied_dialog.core.tasks import Goal, Reference

MAX_UTTERANCE = 2000
"""Characters."""


class Act(StrEnum):
    DIRECTIVE = "directive"
    BRIEFING = "briefing"
    """A mission's goal and its subgoals, heard at once."""
    ANSWER = "answer"
    """A bare description or place, held in the first reference."""
    NO_PREFERENCE = "no_preference"
    """Like "any of them" or "no idea"."""
    YES = "yes"
    NO = "no"
    STOP = "stop"
    RESUME = "resume"
    GREET = "greet"
    THANK = "thank"
    ASK_HELP = "ask_help"
    ASK_ROOM = "ask_room"
    ASK_HOLDING = "ask_holding"
    TOO_LONG = "too_long"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Reading:
    text: str
    act: Act
    references: tuple[Reference, ...] = ()
    goals: tuple[Goal, ...] = ()
    unread: tuple[str, ...] = ()
    """The sentences or clauses that were not understood."""
    confidence: float = 1.0
