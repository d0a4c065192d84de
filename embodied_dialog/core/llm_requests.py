"""The dialog's requests to the optional LLM planner, and their results."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto

from embodied_dialog.core.beliefs import World
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.program import Program
from embodied_dialog.core.tasks import Goal, Reference


class PlannerMode(StrEnum):
    OFF = auto()
    FALLBACK = auto()
    """Only for a command that is in doubt, needs common knowledge, or has no plan."""
    FULL = auto()


class Fault(StrEnum):
    INVENTED = auto()
    """The T5 planner named an object or a verb that there are no grounds for."""
    IMPOSSIBLE = auto()
    REJECTED = auto()
    """The checker refused an LLM's program twice."""
    TIMEOUT = auto()
    RATE_LIMIT = auto()
    REFUSAL = auto()
    MALFORMED = auto()
    UNAVAILABLE = auto()
    CANCELLED = auto()


@dataclass(frozen=True)
class LlmRequest:
    """Asks for a command's program."""

    id: str
    text: str
    world: World = field(repr=False)
    problems: Callable[[Program], Sequence[str]] = field(repr=False)
    """What the checker has against a program, for this robot as it was when asked."""
    verbs: tuple[str, ...] = ()
    """The body's."""
    draft: Program = field(default_factory=Program)
    """What the symbolic path made of the command."""
    described: tuple[Reference, ...] = ()
    """The things that it read. T5 names only kinds, and "the red mug" must stay red."""
    setback: str = ""
    """Why the draft failed, if it was tried."""


@dataclass(frozen=True)
class CancelLlmRequest:
    id: str


@dataclass(frozen=True)
class LlmResult:
    """With no program and no fault, the command is not of a kind that this model takes."""

    id: str
    program: Program = field(default_factory=Program)
    fault: Fault | None = None
    detail: str = ""


def is_a_bare_movement(goal: Goal, domain: Domain) -> bool:
    """Like "turn left"."""
    return goal.target is None and not (goal.conditions or goal.room or goal.verb in domain.macros)
