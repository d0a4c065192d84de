"""What the user does in a page besides talking. It travels as JSON on the topic `user_input`."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Click:
    belief: str
    words: str = ""
    """Those that stand for it in the utterance. Empty if "this" does."""
    pixel: tuple[float, float] | None = None
    """Where in the camera's picture, as shares of its width and height. None on the map."""


@dataclass(frozen=True)
class Pointed:
    """The objects that were clicked for an utterance. It is sent just ahead of that."""

    text: str
    clicks: tuple[Click, ...]
    kind: Literal["pointed"] = "pointed"


@dataclass(frozen=True)
class Withdraw:
    """Takes an order out of the queue."""

    order: str
    kind: Literal["withdraw"] = "withdraw"


@dataclass(frozen=True)
class ForgetLesson:
    lesson: str
    """Its id. The earlier lessons that it hides go with it."""
    kind: Literal["forget_lesson"] = "forget_lesson"


@dataclass(frozen=True)
class MissionSeenDone:
    """The page has shown the simulator's mission as complete. The robot cannot tell that itself."""

    kind: Literal["mission_seen_done"] = "mission_seen_done"


UserInput = Pointed | Withdraw | ForgetLesson | MissionSeenDone
