"""The interface to a robot body: its verbs and places, the steps it takes, and their results."""

from dataclasses import dataclass
from enum import IntEnum
from typing import Any

from embodied_dialog.core.geometry import Point, Pose, floor_distance
from embodied_dialog.core.masks import Mask

# The verbs that the planner itself relies on. A domain's actions name the others.
GO_TO = "go_to"
"""Travel to `Step.place`, or to `Step.pose`."""
APPROACH = "approach"
"""Stand within reach of the target, facing it."""
SURVEY = "survey"
"""Look all around."""
LOOK = "look"
"""Take a fresh observation without moving."""
MOVE = "move"
"""Drive `Step.amount` metres; backwards when negative."""
TURN = "turn"
"""Turn `Step.amount` radians; to the left when positive."""
TILT = "tilt"
"""Tilt the camera by `Step.amount` radians; down when positive."""
PICKUP = "pickup"
PLACE = "place"
OPEN_UP = "open"
CLOSE = "close"
TOGGLE = "toggle"
HIGHLIGHT = "highlight"
"""Show the user which object the target is."""
EXAMINE = "examine"
"""Read the target. The result's message is its text."""
CLOSE_UP = "close_up"
"""Face the target and observe it. On a body that has this, no state is taken for granted.

As a goal: find out the states that the target's reference names. With an `amount`, ask if need be.
"""
FOLLOW = "follow"
"""Go one leg after the target, which moves, at most until it is at `Step.place`.

With `Step.amount`, the target has arrived only once it has stood for that many seconds.
"""
ARRIVED = "arrived"
"""The message of a `follow` that has ended so."""
HAND_OVER = "hand_over"
"""Give what is held to the target, or with none to whoever stands in front."""
NAME_PLACE = "name_place"
"""Observe from where the body stands, so that the dialog can give that pose a name."""
DOCK = "dock"
"""Go to the dock, and on to it. A body leaves its dock by itself when a step needs that."""
RECHARGE = "recharge"
"""Only in reports: a `dock` because the battery is low."""
GO_BACK = "go_back"
"""Only in goals and reports: a `go_to` to where the robot was asked."""


class Failure(IntEnum):
    """How a step ended, in the same words for every body."""

    NONE = 0
    UNSUPPORTED = 1
    """The verb does not work on this target as things stand."""
    NO_ROUTE = 2
    INACCESSIBLE = 3
    OUT_OF_REACH = 4
    HAND_FULL = 5
    HAND_EMPTY = 6
    RECEPTACLE_FULL = 7
    RECEPTACLE_CLOSED = 8
    UNPOWERED = 9
    OVERLOADED = 10
    HAZARD = 11
    INTERRUPTED = 12
    """Nothing happened, and trying again may work."""
    STALE_TARGET = 13
    """The sighting is not of the latest observation, or matches nothing in it."""
    INVALID = 14
    CANCELLED = 15
    UNKNOWN = 16
    """The step may or may not have happened."""
    UNAVAILABLE = 17
    """The body cannot be reached."""
    NEEDS_HELP = 18
    """Only a person can do it. Once one has, send it again with `helped`."""
    LOW_BATTERY = 19
    NO_DOCK = 20
    """The body does not know where its dock is."""
    NOT_DOCKED = 21
    """It tried to get on its dock, and failed."""
    WRONG_MAP = 22
    """The poses of its home belong to another map than the one that it navigates by."""


MAY_STILL_MOVE = (Failure.UNKNOWN, Failure.UNAVAILABLE)
"""The endings that do not confirm a stop."""


@dataclass(frozen=True)
class Place:
    """Somewhere that the body can be sent: a viewpoint, a receptacle or a frontier."""

    id: str
    room: str
    position: Point | None = None
    cost: float = 1.0
    """Of going there, in steps."""


def central_places(places: list[Place]) -> list[Place]:
    """From the middle of the room outwards."""
    points = [place.position for place in places if place.position]
    return sorted(
        places,
        key=lambda p: sum(floor_distance(p.position, q) for q in points) if p.position else p.cost,
    )


@dataclass(frozen=True)
class BodyInfo:
    episode: int
    verbs: tuple[str, ...]
    places: tuple[Place, ...]
    reach: float = 0.0
    """A target in view and this near, in metres, needs no approach."""
    tidy: bool = True
    """Whether to close and switch back what the robot disturbs for its own ends."""


@dataclass(frozen=True)
class BodyState:
    room: str = ""
    place: str = ""
    """The place that the body is at, if any."""
    pose: Pose | None = None
    holding: str = ""
    """The label of what is in the hand; empty when the hand is."""


@dataclass(frozen=True)
class SightingRef:
    """Points to an object in one observation, which is how a step names its target."""

    stamp: int
    view: int = 0
    mask: Mask | None = None
    handle: str = ""
    """Stands for the mask on a body with no camera. One that is a place's id stands there."""


@dataclass(frozen=True)
class Step:
    id: str
    verb: str
    target: SightingRef | None = None
    place: str = ""
    amount: float = 0.0
    label: str = ""
    """The category of the target."""
    pose: Pose | None = None
    helped: bool = False


@dataclass(frozen=True)
class StepResult:
    id: str
    failure: Failure = Failure.NONE
    message: str = ""
    stamp: int = 0
    """Of the observation that followed the step; zero when there was none."""


@dataclass(frozen=True)
class BodyCall:
    """Calls a method of a body that is a Python object."""

    method: str
    arguments: tuple[Any, ...] = ()
    lasting: bool = True
    """It changes the world, so it is never made twice."""
    id: str = ""
    person: str = ""
    """Whom it speaks to, in words, unless that is the speaker."""


@dataclass(frozen=True)
class BodyResult:
    id: str
    value: Any = None
    """Made of JSON's types."""
    error: str = ""
    made: bool = True
    """False if the robot was stopped before the call, or in the middle of it."""
