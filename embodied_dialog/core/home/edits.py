"""Requests to change a home, and the functions that apply them."""

from dataclasses import dataclass
from enum import StrEnum, auto

from embodied_dialog.core.geometry import floor_distance
from embodied_dialog.core.home.floor_pose import FloorPose
from embodied_dialog.core.home.home import Home, HomePlace, HomeRoom
from embodied_dialog.core.names import same_name
from embodied_dialog.core.tasks import Reference
from embodied_dialog.core.traits import NAME, Trait

ON_A_TOUR, IN_DOUBT = 0.5, 0.25
"""A reading's confidences: in a name that is asked about except on a tour, or always."""
SAME_SPOT = 1.0
"""Metres within which a spot cannot be in two rooms."""


class Change(StrEnum):
    ROOM = auto()
    PLACE = auto()
    DOCK = auto()
    SEAT = auto()
    """The person `name` sits at `target`, or with none at the spot."""
    RENAME = auto()
    REMOVE = auto()
    FORGET_PLACES = auto()
    FORGET_PERSON = auto()
    """Unlike REMOVE, never a place of the same name."""
    KEEP_MAP = auto()
    SPEAKER = auto()
    """The speaker is the person `name`. It changes nothing that is kept."""
    SHOW = auto()
    """The thing at `pixel`, or else what is held up, is `name`. With no name it only points."""
    FORGET_THING = auto()
    """How the thing `target` looks."""


@dataclass(frozen=True)
class HomeEdit:
    change: Change
    name: str = ""
    target: str = ""
    """The room, place or person that it is about."""
    spot: FloorPose | None = None
    """Where the robot stands, if none is given."""
    pixel: tuple[float, float] | None = None
    """In the camera's picture, as shares of its width and its height."""

    def as_reference(self) -> Reference:
        """How a reading carries it."""
        return Reference(self.change.value, (Trait(NAME, self.name),), room=self.target)

    @classmethod
    def of(cls, said: Reference) -> "HomeEdit":
        return cls(Change(said.category), said.traits[0].value, said.room)


@dataclass(frozen=True)
class HomeRead:
    """The home's file has been edited by hand."""

    home: Home


@dataclass(frozen=True)
class HomeFault:
    """The home's file cannot be read or written."""

    cause: str
    unsaved: bool
    """Whether something that the robot has learned is missing from it."""


def with_room_at(home: Home, name: str, spot: FloorPose) -> Home:
    """The spot is taken from whichever room had it. A place of that name becomes the room."""
    rooms = {
        key: room.model_copy(update={"at": tuple(each for each in room.at if _apart(each, spot))})
        for key, room in home.rooms.items()
    }
    room = rooms.get(name) or HomeRoom(also=home.places.get(name, HomePlace()).also)
    rooms[name] = room.model_copy(update={"at": (*room.at, spot)})
    return home.model_copy(update={"rooms": rooms}).with_entry("places", name, None)


def with_place_at(home: Home, name: str, spot: FloorPose) -> Home:
    """One that has moved is in the room that it has moved to."""
    place = home.places.get(name) or HomePlace(also=home.rooms.get(name, HomeRoom()).also)
    room = place.room if place.at is None or not _apart(place.at, spot) else ""
    moved = place.model_copy(update={"at": spot, "room": room})
    return home.with_entry("places", name, moved).with_entry("rooms", name, None)


def only_at(home: Home, spot: FloorPose) -> list[str]:
    """The rooms that have no other spot than this."""
    rooms = home.rooms.items()
    return [key for key, room in rooms if room.at and not any(_apart(s, spot) for s in room.at)]


def renamed(home: Home, old: str, new: str) -> Home:
    """With all that refers to it. An empty name removes it."""

    def now(name: str) -> str:
        return new if same_name(name, old) else name

    def entries(section: str, field: str = "") -> dict[str, object]:
        changed = {}
        for key, entry in getattr(home, section).items():
            if field:
                was = getattr(entry, field)
                value = now(was) if isinstance(was, str) else tuple(filter(None, map(now, was)))
                entry = entry.model_copy(update={field: value})
            changed[new if key == old and section in ("rooms", "places") else key] = entry
        changed.pop("", None)
        return changed

    fields = {"rooms": "", "places": "room", "people": "sits", "kinds": "kept", "things": "kept"}
    return home.model_copy(update={name: entries(name, field) for name, field in fields.items()})


def without_poses(home: Home) -> Home:
    """Names that were written by hand stay, as do the seats, for the next tour to find again."""
    rooms = {key: HomeRoom(also=room.also) for key, room in home.rooms.items() if room.also}
    places = {
        key: place.model_copy(update={"at": None})
        for key, place in home.places.items()
        if place.also or place.room
    }
    return home.model_copy(update={"rooms": rooms, "places": places, "dock": None})


def _apart(one: FloorPose, other: FloorPose) -> bool:
    return floor_distance(one.point, other.point) > SAME_SPOT
