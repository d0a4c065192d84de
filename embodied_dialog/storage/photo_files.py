"""Adds photos to a home's `known_objects`, and sets aside those of what is forgotten."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from embodied_dialog.core.atomic_write import replace_file
from embodied_dialog.core.home.folder import HomeFolder
from embodied_dialog.core.home.known_objects import (
    FORGOTTEN,
    KNOWN_OBJECTS,
    VERSION_FILE,
    NewPhoto,
    is_own,
    photos_under,
)

_Photos = Mapping[str, tuple[str, ...]]


class PhotoFiles:
    def __init__(self, folder: HomeFolder) -> None:
        self._own, self._all = folder.path / KNOWN_OBJECTS, folder.photo_folders()
        self._unsaved: dict[str, bytes] = {}

    def add(self, photo: NewPhoto) -> None:
        self._unsaved[photo.file] = photo.jpeg

    def listed(self) -> list[Path]:
        return [path for folder in self._all for path in photos_under(folder)]

    def change(self, found: _Photos, wanted: _Photos) -> None:
        """Each file is written or moved whole, and none is deleted."""
        old, new = _own_files(found), _own_files(wanted)
        if new - old and not (self._own / VERSION_FILE).exists():
            replace_file(self._own / VERSION_FILE, "version: 1\n")
        for file in sorted(new - old):
            if file in self._unsaved:
                replace_file(self._own / file, self._unsaved[file])
                del self._unsaved[file]
            elif (self._own / FORGOTTEN / file).exists():
                _move(self._own / FORGOTTEN / file, self._own / file)
        for file in sorted(old - new):
            _move(self._own / file, self._own / FORGOTTEN / file)


def _own_files(photos: _Photos) -> set[str]:
    return {file for files in photos.values() for file in files if is_own(file)}


def _move(old: Path, new: Path) -> None:
    new.parent.mkdir(parents=True, exist_ok=True)
    old.replace(new)
    with suppress(OSError):  # Only an empty folder goes.
        old.parent.rmdir()
