"""Finds a robot's home, and reads it: the package's own folder, RoboCup@Home's, or a domain's."""

import hashlib
import os
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import quote

from embodied_dialog.core.domain import PORTABLE, Domain
from embodied_dialog.core.files import InputError, read_text, read_yaml, user_path
from embodied_dialog.core.home.home import (
    SECTIONS,
    Home,
    HomePerson,
    HomePlace,
    HomeRoom,
    HomeThing,
)
from embodied_dialog.core.home.known_objects import KNOWN_OBJECTS, read_known_objects
from embodied_dialog.core.home.robocup import is_robocup, read_robocup
from embodied_dialog.core.names import ANY_THING, same_name

HOME_VARIABLE = "EMBODIED_DIALOG_HOME"
NO_HOME = "none"
HOME_FILE, FINGERPRINT_FILE = "home.yaml", "map_fingerprint.txt"


@dataclass(frozen=True)
class HomeFolder:
    path: Path
    """Where everything that the robot learns is kept. It need not exist yet."""
    source: Path | None = None
    """A folder of another layout, which is only read. `path` adds to it."""

    @classmethod
    def at(cls, folder: Path) -> "HomeFolder":
        if folder.exists() and not folder.is_dir():
            if folder.name != HOME_FILE:
                raise InputError(f"{folder}: a home is a folder, with {HOME_FILE} in it")
            folder = folder.parent
        folder = folder.resolve()
        foreign = (folder / "objects.yaml").is_file() or is_robocup(folder)
        if (folder / HOME_FILE).exists() or not foreign:
            return cls(folder)
        mark = hashlib.sha256(os.fsencode(folder)).hexdigest()[:8]
        return cls(_homes() / f"{folder.name}-{mark}", folder)

    @classmethod
    def chosen(cls, given: str, robot: str) -> "HomeFolder | None":
        """`given` is a folder or `none`. Without it the environment says, or else the default."""
        text = (given or os.environ.get(HOME_VARIABLE, "")).strip()
        if text.lower() == NO_HOME:
            return None
        return cls.at(user_path(text) if text else default_home(robot))

    def read(self) -> Home:
        """The photos of `source` have their whole paths."""
        home, photos = self._read_lists(), dict[str, tuple[str, ...]]()
        for folder in self.photo_folders():
            found = read_known_objects(folder, (*home.things, *photos), home.kinds)
            for name, files in found.items():
                own = folder.parent == self.path
                more = files if own else (str(folder / file) for file in files)
                photos[name] = (*photos.get(name, ()), *more)
        return home.model_copy(update={"photos": photos})

    def photo_folders(self) -> list[Path]:
        patterns = KNOWN_OBJECTS, f"*/{KNOWN_OBJECTS}"
        given = [f for each in patterns for f in self.source.glob(each)] if self.source else []
        return [*sorted(given), self.path / KNOWN_OBJECTS]

    def _read_lists(self) -> Home:
        file, fingerprint = self.path / HOME_FILE, self.path / FINGERPRINT_FILE
        home = read_yaml(file, Home) if os.path.lexists(file) else Home()
        if fingerprint.exists():
            home = home.model_copy(update={"map": read_text(fingerprint).strip()})
        if self.source is None:
            return home
        given = read_foreign(self.source)
        both = {name: getattr(given, name) | getattr(home, name) for name in SECTIONS}
        taken = home.rooms.keys() - home.places.keys()
        both["places"] = {name: each for name, each in both["places"].items() if name not in taken}
        return home.model_copy(update=both)


def default_home(robot: str) -> Path:
    """`robot` is its name or its namespace."""
    return _homes() / (quote(robot.strip("/"), safe=" ").replace(".", "%2E") or "robot")


def read_foreign(folder: Path) -> Home:
    if (folder / "objects.yaml").is_file():
        domain = Domain(folder)
        rooms = {key: HomeRoom(also=room.names) for key, room in domain.rooms.items()}
        return Home.model_construct(rooms=rooms, things=dict(_portable_things(domain)))
    listed = read_robocup(folder)
    kinds, things = dict[str, HomeThing](), dict[str, HomeThing]()
    for group in listed.classes:
        kept = tuple(
            place
            for place, held in listed.locations.items()
            if any(same_name(held, name) for name in group.names)
        )
        kinds[group.names[0]] = HomeThing(also=group.names[1:], kept=kept)
        things |= dict.fromkeys(group.objects, HomeThing(kind=group.names[0], kept=kept))
    return Home.model_construct(
        rooms=dict.fromkeys(listed.rooms, HomeRoom()),
        places={name: HomePlace() for name in listed.locations if name not in listed.rooms},
        people=dict.fromkeys(listed.people, HomePerson()),
        kinds=kinds,
        things=things,
    )


def _portable_things(domain: Domain) -> Iterator[tuple[str, HomeThing]]:
    """A domain's furniture counts only as the name of a place."""
    entries = domain.categories
    for key in (key for key in entries if domain.is_a(key, PORTABLE) and key != ANY_THING):
        entry = entries[key]
        holders = (entries[kind].names[0] for kind in entry.holders if kind in entries)
        wider = entry.kind if entry.kind and domain.is_a(entry.kind, PORTABLE) else ""
        also, kept = (*entry.names[1:], *entry.labels, key), (*holders, *entry.rooms)
        kind = wider and entries[wider].names[0]
        yield entry.names[0], HomeThing.model_construct(also=also, kind=kind, kept=kept)


def _homes() -> Path:
    data = Path(os.environ.get("XDG_DATA_HOME") or "~/.local/share")
    return user_path(data / "embodied_dialog" / "homes")
