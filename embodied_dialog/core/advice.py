"""What the dialog asks of an optional model that plans, and what it gets back."""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from embodied_dialog.core.beliefs import World
from embodied_dialog.core.program import Program
from embodied_dialog.core.tasks import Reference


class Mode(StrEnum):
    OFF = auto()
    FALLBACK = auto()
    """Only for a command that is not understood, or that has no plan."""
    FULL = auto()


class Fault(StrEnum):
    INVENTED = auto()
    """It named an object or a skill that there are no grounds for."""
    IMPOSSIBLE = auto()
    TIMEOUT = auto()
    RATE_LIMIT = auto()
    REFUSAL = auto()
    MALFORMED = auto()
    UNAVAILABLE = auto()
    NO_PROGRESS = auto()
    CANCELLED = auto()


@dataclass(frozen=True)
class Attempt:
    """A step that a model chose, and how it went."""

    step: str
    trouble: str = ""
    """Empty if it worked."""


@dataclass(frozen=True)
class Consult:
    """Asks what to do next about a command."""

    id: str
    text: str
    world: World = field(repr=False)
    setback: str = ""
    """Why the symbolic path failed, if it was tried."""
    plan: tuple[str, ...] = ()
    """That of the earlier advice."""
    attempts: tuple[Attempt, ...] = ()
    described: tuple[Reference, ...] = ()
    """What the symbolic path read. A model names only kinds, and "the red mug" must stay red."""


@dataclass(frozen=True)
class CancelConsult:
    id: str


@dataclass(frozen=True)
class Advice:
    """It has passed the check. With no program and no fault, the command has been carried out."""

    id: str
    plan: tuple[str, ...] = ()
    program: Program = field(default_factory=Program)
    """The references of the earlier advice keep their indices."""
    step: str = ""
    """What the program is for, if the model wants to hear how it went. Otherwise it is all."""
    fault: Fault | None = None
    detail: str = ""
