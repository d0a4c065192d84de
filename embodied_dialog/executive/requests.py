"""The requests that a running program makes of the dialog. Each answer is JSON."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Any, TypeVar

from embodied_dialog.core.bodies import BodyCall
from embodied_dialog.core.tasks import Reference, Task


class SkillError(Exception):
    """The program cannot go on. The message is a sentence for the speaker."""


@dataclass(frozen=True)
class Achieve:
    """A task for the planner. The answer has, for each reference, the entities bound to it."""

    task: Task
    optional: bool = False
    """If its first reference cannot be found, the answer is None and nobody is asked.

    So it is for a task that only goes somewhere, if there is no way.
    """
    lasting: bool = True
    """It changes the world, so it is finished after an interruption and never begun anew."""


@dataclass(frozen=True)
class Situation:
    """The answer has the body's `room`, the map's `stamp`, and the entity that is `held`."""


@dataclass(frozen=True)
class Recognise:
    """The answer lists the entities of the map that fit the first reference, the nearest first."""

    references: tuple[Reference, ...]
    since: int
    """Only what was seen at this stamp or later counts."""


@dataclass(frozen=True)
class Whereabouts:
    """The answer lists where to look for a person, their seat first. Empty if they have none."""

    name: str


@dataclass(frozen=True)
class Remember:
    """The name that a person has given, for the map to know them by. Empty if it is not known."""

    person: str
    name: str


@dataclass(frozen=True)
class Speak:
    """Words for the robot's own voice."""

    text: str
    closing: bool = False
    """If the program ends here, this has told the speaker so."""
    person: str = ""
    """Whom they are for, in words, unless that is the speaker."""


@dataclass(frozen=True)
class Listen:
    """A question in the robot's own voice. The answer is what is said next."""

    question: str
    of_the_speaker: bool = True
    """They may give a new order instead."""
    person: str = ""
    missing: str = ""
    """What a search has not found, if that is why it asks."""


@dataclass(frozen=True)
class Pause:
    seconds: float


@dataclass(frozen=True)
class Clock:
    """The answer is the local time, in ISO format."""


_AtOnce = Situation | Recognise | Whereabouts | Remember | Speak | Clock
Request = Achieve | BodyCall | Listen | Pause | _AtOnce
_Result = TypeVar("_Result")
Steps = Generator[Request, Any, _Result]
"""What a skill is: a generator that yields requests, and returns its result."""


def is_lasting(request: Request) -> bool:
    """Looking and travelling can be done again after an interruption, and must be."""
    if isinstance(request, Achieve | BodyCall):
        return request.lasting
    return isinstance(request, Speak | Listen | Pause)


def is_failure(answer: object) -> bool:
    """Of a call to the body."""
    return isinstance(answer, dict) and "error" in answer
