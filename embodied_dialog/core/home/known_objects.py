"""Stores the photos of objects that the user has taught, in a folder for each name."""

import os
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import unquote

from pydantic import BaseModel, ConfigDict

from embodied_dialog.core.domain_files import Version
from embodied_dialog.core.files import InputError, read_yaml
from embodied_dialog.core.home.home import checked_name
from embodied_dialog.core.names import same_name

KNOWN_OBJECTS, VERSION_FILE = "known_objects", "version.yaml"
FORGOTTEN = ".forgotten"
"""Where the photos of what is forgotten go, so that it can be undone."""
_PHOTO = re.compile(r"\.(jpe?g|jfif|png|webp|bmp|tiff?|p[pg]m|gif|hei[cf]|avif)", re.IGNORECASE)
"""Some cannot be decoded. They are listed all the same, so that their owner is told."""
_CLASS_MARK = "!"
"""RoboCup@Home may name a class's folder `drinks!drink`."""


class _VersionFile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    version: Version


@dataclass(frozen=True)
class NewPhoto:
    """To be kept, once the home lists it."""

    file: str
    jpeg: bytes


def photos_under(folder: Path) -> Iterator[Path]:
    """At any depth, in order, without what is hidden."""
    visited = set[str]()
    for parent, folders, files in os.walk(folder, followlinks=True):
        looped = os.path.realpath(parent) in visited
        visited.add(os.path.realpath(parent))
        folders[:] = [] if looped else sorted(filter(_is_shown, folders))
        for name in () if looped else sorted(filter(_is_shown, files)):
            if _PHOTO.fullmatch(Path(name).suffix):
                yield Path(parent, name)


def read_known_objects(
    folder: Path, things: Collection[str] = (), kinds: Collection[str] = ()
) -> dict[str, tuple[str, ...]]:
    """Each name with its files, relative to the folder. `things` and `kinds` are the home's.

    A photo is `NAME/any.jpg`, `NAME.jpg`, `KIND/NAME.jpg` or `KIND/NAME/any.jpg`.
    """
    if (folder / VERSION_FILE).exists():
        read_yaml(folder / VERSION_FILE, _VersionFile)
    found: dict[str, tuple[str, ...]] = {}
    for path in photos_under(folder):
        file = path.relative_to(folder)
        first, *rest = (*file.parent.parts, file.stem)
        in_a_kind = _CLASS_MARK in first or any(same_name(first, kind) for kind in kinds)
        listed = rest and any(same_name(rest[0], thing) for thing in things)
        is_a_thing = any(same_name(first, thing) for thing in things)
        written = rest[0] if rest and (in_a_kind or listed) and not is_a_thing else first
        try:
            name = checked_name(unquote(written.replace("_", " ")))
            file.as_posix().encode()
        except ValueError as error:
            cause = "its name is not UTF-8" if isinstance(error, UnicodeError) else error
            raise InputError(f"{path}: {cause}") from None
        name = next((known for known in (*things, *found) if same_name(known, name)), name)
        found[name] = (*found.get(name, ()), file.as_posix())
    return found


def folder_name(name: str) -> str:
    """One that `read_known_objects` reads as that name, and that is no path."""
    return re.sub(r'^\.|[%/\\_!:*?"<>\x00-\x1f]', lambda mark: f"%{ord(mark[0]):02X}", name)


def is_own(file: str) -> bool:
    """Whether it is in the home's own folder, and not in one that is only read."""
    return not Path(file).is_absolute()


def _is_shown(name: str) -> bool:
    return not name.startswith((".", "__MACOSX"))
