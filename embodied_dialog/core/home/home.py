"""A home: what is true of one building. docs/your-building.md describes its file."""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any, ClassVar, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    ValidationInfo,
    field_validator,
    model_validator,
)

from embodied_dialog.core.domain_files import Version
from embodied_dialog.core.home.floor_pose import SPOT_KEYS, FloorPose
from embodied_dialog.core.names import EITHER, plain_words, spellings

SECTIONS = ("rooms", "places", "people", "kinds", "things")
"""The fields of a home that list entries by name."""
LONGEST_NAME = 80
AS_IT_IS = object()
"""As the context of a validation: the home has been read before, perhaps from another layout."""
_NOTHING = (None, "", "~", "null")


def checked_name(text: str) -> str:
    name = " ".join(text.split())
    if not plain_words(name) or EITHER in name or len(name) > LONGEST_NAME:
        raise ValueError(
            f"a name needs a letter or a digit, at most {LONGEST_NAME} characters, and no {EITHER}"
        )
    return name


def _listed(value: object) -> object:
    return () if value in _NOTHING else (value,) if isinstance(value, str) else value


def _spots(value: object) -> object:
    several = isinstance(value, list | tuple) and not (
        value and isinstance(value[0], str | int | float)
    )
    return value if several else () if value in _NOTHING else (value,)


_Name = Annotated[str, AfterValidator(checked_name)]
_Names = Annotated[tuple[_Name, ...], BeforeValidator(_listed)]


class _Entry(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")
    _main: ClassVar[str]
    """The field that may be written in place of the whole entry."""

    also: _Names = ()
    """Its other names."""

    @model_validator(mode="before")
    @classmethod
    def _in_full(cls, written: object) -> object:
        if not isinstance(written, Mapping):
            return {} if written in _NOTHING else {cls._main: written}
        spot = {key: written[key] for key in written if key in SPOT_KEYS}
        if spot and cls._main == "at" and "at" not in written:
            return {key: written[key] for key in written if key not in spot} | {"at": spot}
        return written


class HomeRoom(_Entry):
    _main: ClassVar[str] = "at"

    at: Annotated[tuple[FloorPose, ...], BeforeValidator(_spots)] = ()
    """Where the robot stands to look round it."""


class HomePlace(_Entry):
    """Somewhere within a room: a desk, a shelf, a door."""

    _main: ClassVar[str] = "at"

    room: str = ""
    at: FloorPose | None = None


class HomePerson(_Entry):
    _main: ClassVar[str] = "sits"

    sits: str = ""
    """A room or a place."""


class HomeThing(_Entry):
    _main: ClassVar[str] = "kept"

    kind: str = ""
    """One of the home's kinds or things, or a category of the domain."""
    kept: _Names = ()
    """Rooms or places."""


class Home(BaseModel):
    """Every entry is under the name that the robot calls it by."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    version: Version = "1"
    rooms: dict[_Name, HomeRoom] = {}
    places: dict[_Name, HomePlace] = {}
    people: dict[_Name, HomePerson] = {}
    kinds: dict[_Name, HomeThing] = {}
    things: dict[_Name, HomeThing] = {}
    dock: FloorPose | None = None
    photos: dict[_Name, tuple[str, ...]] = {}
    """The files of each thing that has been shown, as `known_objects` lists them."""
    map: str = ""
    """The fingerprint of the map that the poses belong to. Empty until one has been seen."""

    @field_validator(*SECTIONS, mode="before")
    @classmethod
    def _by_name(cls, section: Any) -> object:
        """A section may be a list, of names or of entries that each have a `name`."""
        if not isinstance(section, list):
            return {} if section in _NOTHING else section
        entries = [dict(each) if isinstance(each, Mapping) else {"name": each} for each in section]
        names = [str(entry.pop("name", "")) for entry in entries]
        if twice := [name for name in names if name and names.count(name) > 1]:
            raise ValueError(f"'{twice[0]}' is defined twice")
        return dict(zip(names, entries, strict=True))

    @model_validator(mode="after")
    def _names_are_distinct(self, info: ValidationInfo) -> Self:
        if info.context is AS_IT_IS:
            return self
        owners: dict[str, tuple[str, str]] = {}
        for section in ("rooms", "places"):
            for key, entry in getattr(self, section).items():
                for spelling in (each for name in (key, *entry.also) for each in spellings(name)):
                    first = owners.setdefault(spelling, (section, key))
                    if first != (section, key):
                        raise ValueError(f"{'.'.join(first)} and {section}.{key} share a name")
        return self

    def spots(self) -> Iterator[tuple[str, FloorPose]]:
        """Each with the name of its room or place. The dock is not among them."""
        yield from ((name, spot) for name, room in self.rooms.items() for spot in room.at)
        yield from ((name, place.at) for name, place in self.places.items() if place.at)

    @property
    def has_poses(self) -> bool:
        return self.dock is not None or any(self.spots())

    def with_entry(self, section: str, name: str, entry: _Entry | None) -> "Home":
        """None removes it."""
        entries = {**getattr(self, section), name: entry}
        return self.model_copy(update={section: {k: v for k, v in entries.items() if v}})
