"""The `Part` protocol and its basic events. A part returns outputs, and never waits.

The values of the other modules (a task, a step, an observation) are events too.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol


class Part(Protocol):
    def handle(self, event: object) -> Sequence[object]:
        """Returns what follows from `event`. An event that is not for this part gives nothing."""


@dataclass(frozen=True)
class Heard:
    """An utterance of the user's."""

    text: str


@dataclass(frozen=True)
class Stop:
    """A stop button has been pressed."""


@dataclass(frozen=True)
class Picked:
    """The user has pointed at an object, in answer to a question of which one."""

    belief: str


@dataclass(frozen=True)
class Say:
    """An utterance of the robot's."""

    text: str
    ssml: str = ""
    acts: tuple[str, ...] = ()
    """The dialog acts that it words, each as `family.name`."""
    person: str = ""
    """Whom it is for, in words. Empty for the user."""


@dataclass(frozen=True)
class Missed:
    """What was said will never be read: it was dropped, or the part that reads was away."""

    everything: bool = True
    """Of all that is still unread."""


@dataclass(frozen=True)
class Elapsed:
    """Time has passed. Unlike an `Alarm`, it never ends a wait merely because nothing happens."""

    seconds: float
    parser_gone: bool = False
    """The language part is away, or has been restarted since the latest utterance."""


@dataclass(frozen=True)
class TaskLost:
    """No outcome will come for this task."""

    id: str
    reason: str = ""
    """Why the planner is silent. Empty if the task was cancelled before it got there."""


@dataclass(frozen=True)
class StartOver:
    """Ends the conversation and empties the map. What was taught is kept."""


@dataclass(frozen=True)
class CancelTask:
    id: str


@dataclass(frozen=True)
class CancelStep:
    id: str


@dataclass(frozen=True)
class Alarm:
    """Asks whoever runs the part for a `Timeout`. It replaces the part's previous alarm."""

    id: str
    seconds: float


@dataclass(frozen=True)
class Timeout:
    """May come after its wait has ended, and is then ignored."""

    id: str


@dataclass(frozen=True)
class Solve:
    """Asks for a plan. `domain` and `problem` are PDDL text."""

    id: str
    domain: str
    problem: str


@dataclass(frozen=True)
class CancelSolve:
    id: str


@dataclass(frozen=True)
class Solved:
    id: str
    plan: tuple[tuple[str, ...], ...] | None
    """Each step is an action's name and its arguments. None when there is no plan."""
    error: str = ""
    """Set when the solver itself failed."""
