"""Synchronises a home's file with the running robot's home, merging edits made to either."""

import io
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from ruamel.yaml import YAML
from ruamel.yaml.comments import CommentedMap
from ruamel.yaml.error import YAMLError

from embodied_dialog.core.atomic_write import replace_file
from embodied_dialog.core.files import InputError, read_yaml_text, validated
from embodied_dialog.core.home.edits import HomeFault, HomeRead
from embodied_dialog.core.home.folder import FINGERPRINT_FILE, HOME_FILE, HomeFolder
from embodied_dialog.core.home.home import SECTIONS, Home
from embodied_dialog.core.home.known_objects import NewPhoto
from embodied_dialog.storage.photo_files import PhotoFiles

_NEW_FILE = """\
# What the robot knows of this building. You may edit it, even while the robot runs.
# Poses are in the frame of Nav2's map, in metres and radians.
version: 1
"""


class HomeFile:
    def __init__(self, folder: HomeFolder, home: Home) -> None:
        """`home` is what was read from the folder."""
        self._folder, self._path = folder, folder.path / HOME_FILE
        self._stored = self._wanted = home
        self._stamp: object = ()
        self._fault: HomeFault | None = None
        self._photos = PhotoFiles(folder)
        self._listed: object = ()

    def add_photo(self, photo: NewPhoto) -> None:
        """It is written when a home that lists it is saved."""
        self._photos.add(photo)

    def save(self, home: Home) -> list[HomeRead | HomeFault]:
        if home != self._wanted:
            self._wanted, self._fault = home, None
        return self.sync()

    def sync(self) -> list[HomeRead | HomeFault]:
        """Takes in any hand edit, and writes whatever is unsaved. It is cheap when neither is."""
        stamp, unsaved = self._stamped(), self._wanted != self._stored
        listed = self._photos.listed()
        if (stamp, listed) == (self._stamp, self._listed) and not unsaved:
            return []
        self._stamp, self._listed = stamp, listed
        try:
            found = self._folder.read()
            merged = _merged(self._stored, self._wanted, found)
            if merged != found and not self._write(found, merged):
                return []
        except (InputError, OSError, YAMLError) as error:
            cause = f"{self._path}: {error.strerror}" if isinstance(error, OSError) else str(error)
            earlier, self._fault = self._fault, HomeFault(" ".join(cause.split()), unsaved)
            return [self._fault] * (self._fault != earlier)
        edited, self._fault = merged != self._wanted, None
        self._stored = self._wanted = merged
        return [HomeRead(merged)] * edited

    def _stamped(self) -> object:
        with suppress(OSError):
            status = self._path.stat()
            return status.st_mtime_ns, status.st_size, status.st_ino
        return None

    def _write(self, found: Home, home: Home) -> bool:
        """Writes only the entries that differ, so that the owner's comments and spelling stay."""
        yaml = YAML()
        yaml.preserve_quotes, yaml.width = True, 200
        document = yaml.load(read_yaml_text(self._path) if self._stamp else _NEW_FILE)
        for section in SECTIONS:
            if changes := dict(_changes(getattr(found, section), getattr(home, section))):
                _update(document, section, changes)
        if home.dock != found.dock:
            _set(document, "dock", home.dock and _flowing(home.dock.model_dump(exclude_none=True)))
        yaml.dump(document, text := io.StringIO())
        validated(Home, YAML(typ="base").load(text.getvalue()), str(self._path))
        if self._stamped() != self._stamp:
            return False  # Somebody has saved it meanwhile.
        if home.map != found.map:
            replace_file(self._folder.path / FINGERPRINT_FILE, f"{home.map}\n")
        self._photos.change(found.photos, home.photos)
        if home.model_copy(update={"map": found.map, "photos": found.photos}) != found:
            replace_file(self._path, text.getvalue())
            self._stamp = self._stamped()
        return True


def _merged(base: Home, own: Home, found: Home) -> Home:
    """A three-way merge. Where both sides have changed an entry, the hand edit wins."""
    fields: dict[str, Any] = {
        name: getattr(own if getattr(found, name) == getattr(base, name) else found, name)
        for name in ("dock", "map")
    }
    for section in (*SECTIONS, "photos"):
        old, mine, theirs = (getattr(home, section) for home in (base, own, found))
        both = mine | dict(_changes(old, theirs))
        fields[section] = {name: entry for name, entry in both.items() if entry is not None}
    return found.model_copy(update=fields)


def _changes(old: dict[str, Any], new: dict[str, Any]) -> Iterator[tuple[str, Any]]:
    """None for an entry that has gone."""
    return ((name, new.get(name)) for name in old | new if old.get(name) != new.get(name))


def _update(document: CommentedMap, section: str, changes: dict[str, Any]) -> None:
    written = document.get(section)
    if isinstance(written, list):
        named = (each if isinstance(each, dict) else {"name": each} for each in written)
        written = document[section] = CommentedMap((each.pop("name"), each) for each in named)
    elif not written:
        written = document[section] = CommentedMap()
    keys = {" ".join(str(key).split()): key for key in written}
    for name, entry in changes.items():
        _set(written, keys.get(name, name), entry and _as_written(entry))


def _set(block: CommentedMap, key: object, value: object) -> None:
    if value is not None:
        block[key] = value
    elif key in block:
        _remove(block, key)


def _remove(block: CommentedMap, key: object) -> None:
    """Removes an entry but not the comment lines after it, which ruamel.yaml keeps with it."""
    keys, after = list(block), (block.ca.items.get(key) or [None] * 4)[2]
    at, lines = keys.index(key), after.value.partition("\n")[2] if after else ""
    del block[key]
    block.ca.items.pop(key, None)
    if lines.strip() and at:
        notes = block.ca.items.setdefault(keys[at - 1], [None] * 4)
        after.value = (notes[2].value if notes[2] else "\n") + lines
        notes[2] = after
    elif lines.strip() and len(keys) > 1:
        said = "\n".join(each.strip().lstrip("# ") for each in lines.strip().splitlines())
        block.yaml_set_comment_before_after_key(keys[1], before=said, indent=2)


def _as_written(entry: Any) -> CommentedMap:
    """One pose is written in line with the other fields."""
    fields = entry.model_dump(mode="json", exclude_defaults=True)
    spots = fields.pop("at", [])
    spots = [spots] if isinstance(spots, dict) else spots
    return _flowing((spots[0] if len(spots) == 1 else {"at": spots} if spots else {}) | fields)


def _flowing(fields: dict[str, Any]) -> CommentedMap:
    block = CommentedMap(fields)
    block.fa.set_flow_style()
    return block
