"""Requests to perception for a close look at one object, and their results."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto

from embodied_dialog.core.domain import MOMENTARY, OPAQUE, PORTABLE, Domain
from embodied_dialog.core.traits import FILLED, FULL, ON, Trait


@dataclass(frozen=True)
class PhotoRequest:
    """For a photo of what somebody shows the robot, and for what it is."""

    id: str
    pixel: tuple[float, float] | None = None
    """In the latest view, as shares of its width and height. None for what is held up."""
    category: str = ""
    """What it has been called. With nothing held up, the only one of those in view will do."""
    to_learn: bool = False


class PhotoProblem(StrEnum):
    NO_VIEW = auto()
    NOTHING_SHOWN = auto()
    TOO_SMALL = auto()
    A_PERSON = auto()
    NO_MODEL = auto()
    NOT_READY = auto()
    """The model is still being fetched. There is a photo all the same."""


@dataclass(frozen=True)
class PhotoResult:
    id: str
    jpeg: bytes = b""
    name: str = ""
    """Of the known object that it is. Empty for "not sure"."""
    category: str = ""
    """What the backend takes it for, if anything."""
    problem: PhotoProblem | None = None
    detail: str = ""


@dataclass(frozen=True)
class StateRequest:
    """Whether a state holds of the thing that one view of an observation shows in a box."""

    id: str
    predicate: str
    category: str
    stamp: int
    view: int
    box: tuple[int, int, int, int]
    """Left, top, width and height, in pixels."""


@dataclass(frozen=True)
class StateResult:
    id: str
    holds: bool | None = None
    """None when it cannot be told."""


def shows_close_up(domain: Domain, category: str, predicate: str) -> bool:
    """Whether a thing of the category can be in that state, and it would show."""
    if predicate == FILLED:
        return not domain.is_a(category, OPAQUE)
    if predicate == ON and domain.is_a(category, MOMENTARY):
        return False
    state = domain.states.get(predicate)
    return bool(state and state.visible and domain.is_a(category, state.needs or ""))


def as_it_shows(trait: Trait, category: str, domain: Domain) -> Trait:
    """ "Empty" is a name for "not filled". A cup is "full" of what is poured, not of things."""
    match domain.derived.get(trait.predicate):
        case [parts] if len(own := [t for t in parts if not domain.is_tag(t.predicate)]) == 1:
            return replace(own[0], holds=own[0].holds == trait.holds)
    is_a_vessel = trait.predicate == FULL and domain.is_a(category, PORTABLE)
    return replace(trait, predicate=FILLED) if is_a_vessel else trait
