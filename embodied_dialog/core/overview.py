"""The dialog's state in plain words, as JSON for the console."""

from dataclasses import dataclass
from enum import StrEnum, auto

from embodied_dialog.core.task_reports import OrderState


class StepState(StrEnum):
    NEXT = auto()
    CURRENT = auto()
    OPEN = auto()
    """A loop or a branch that holds the step at which the program stands."""
    DONE = auto()
    SKIPPED = auto()
    """In a branch that was not taken, or after a `break`."""
    WAITING = auto()
    STOPPED = auto()
    FAILED = auto()


@dataclass(frozen=True)
class ProgramStep:
    text: str
    state: StepState = StepState.NEXT
    note: str = ""
    """A loop's progress."""
    steps: tuple["ProgramStep", ...] = ()
    """Of a loop or a branch."""


@dataclass(frozen=True)
class OrderResult:
    """Something that a program has found out."""

    sentence: str
    about: str = ""
    """What the outermost loop around it had got to."""


@dataclass(frozen=True)
class Item:
    id: str
    name: str
    detail: str = ""


@dataclass(frozen=True)
class Overview:
    order: OrderState | None = None
    """The one that is running, or else the last that was."""
    steps: tuple[ProgramStep, ...] = ()
    results: tuple[OrderResult, ...] = ()
    proposal: tuple[ProgramStep, ...] = ()
    """The plan that waits for a yes."""
    yes_or_no: bool = False
    """Whether either answers the open question."""
    queue: tuple[Item, ...] = ()
    held: tuple[Item, ...] = ()
    """The orders that a stop has taken out of the queue, until "carry on"."""
    routines: tuple[Item, ...] = ()
    lessons: tuple[Item, ...] = ()
    """The taught names and usual places."""
    version: int = 1


@dataclass(frozen=True)
class TranscriptLine:
    """One line of the transcript."""

    time: float
    """Seconds since 1970."""
    conversation: str
    by_robot: bool
    text: str
    person: str = ""
    """Who said it to the robot, or whom the robot said it to. Empty for the user."""
    version: int = 1
