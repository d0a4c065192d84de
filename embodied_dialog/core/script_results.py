"""The result and the error that `Agent` and `Robot` give to a script."""

from dataclasses import dataclass


class RobotError(RuntimeError):
    """The agent is absent or too slow, or has refused a request. A body raises it when it fails."""


@dataclass(frozen=True, kw_only=True)
class Answer:
    replies: tuple[str, ...]
    """All that the robot said meanwhile."""
    asking: bool
    """The last reply is a question, which the next utterance answers."""
    outcome: str
    """Of the caller's own order: `done`, `failed`, `cancelled` or `needs_input`. Empty for none."""

    @property
    def text(self) -> str:
        return " ".join(self.replies)
