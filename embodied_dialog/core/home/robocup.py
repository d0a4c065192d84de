"""Reads the folder in which a RoboCup@Home competition lists its objects, places and names."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from embodied_dialog.core.files import InputError, read_text
from embodied_dialog.core.names import plain_words

_OBJECTS, _LOCATIONS, _NAMES = "objects.md", "location_names.md", "names.md"
_ROOMS = "room_names.md"
_CLASS = re.compile(
    r"#+\s*class\s+(?P<plural>[^(]+?)\s*(?:\((?P<singular>[^)]*)\).*)?", re.IGNORECASE
)
_IMAGE = re.compile(r"!\[[^\]]*\]\([^)]*\)|<img[^>]*>")
_RULE = re.compile(r"[\s|:]*-{2,}[\s|:-]*")
_PLACEABLE = re.compile(r"\(\s*p\s*\)", re.IGNORECASE)
_Row = dict[str, str]


@dataclass(frozen=True)
class ObjectClass:
    names: tuple[str, ...]
    """The singular first, if the heading gives one."""
    objects: list[str] = field(default_factory=list)


@dataclass(frozen=True)
class RoboCupHome:
    classes: tuple[ObjectClass, ...]
    locations: dict[str, str]
    """Each with the class that is kept there, if any. The body says which room it is in."""
    people: tuple[str, ...]
    rooms: tuple[str, ...]


def is_robocup(folder: Path) -> bool:
    return not _files(folder).keys().isdisjoint((_OBJECTS, _LOCATIONS, _NAMES))


def read_robocup(folder: Path) -> RoboCupHome:
    if not folder.is_dir():
        raise InputError(f"{folder}: no such folder")
    if not is_robocup(folder):
        raise InputError(
            f"{folder}: has neither objects.yaml, nor {_OBJECTS}, {_LOCATIONS} or {_NAMES}"
        )
    files = _files(folder)

    def rows(name: str) -> list[tuple[str, _Row]]:
        return list(_rows(files[name])) if name in files else []

    classes: dict[str, ObjectClass] = {}
    for heading, row in rows(_OBJECTS):
        match = _CLASS.fullmatch(heading)
        said = (match["singular"], match["plural"]) if match else (heading.strip("# "),)
        names = tuple(_spaced(name) for name in said if name and name.strip())
        if name := _cell(row, "name", "object"):
            if not names:
                raise InputError(f"{files[_OBJECTS]}: '{name}' has no '# Class' heading above it")
            classes.setdefault(names[-1], ObjectClass(names)).objects.append(name)
    locations = {
        name: _cell(row, "categor", "class", or_first=False)
        for _, row in rows(_LOCATIONS)
        if (name := _cell(row, "name", "location"))
    }
    people = (cell for _, row in rows(_NAMES) for key, cell in row.items() if not cell.isdigit())
    rooms = (_cell(row, "name", "room") for _, row in rows(_ROOMS))
    return RoboCupHome(
        tuple(classes.values()),
        locations,
        tuple(dict.fromkeys(filter(plain_words, people))),
        tuple(dict.fromkeys(filter(None, rooms))),
    )


def _files(folder: Path) -> dict[str, Path]:
    paths = sorted(folder.glob("*/*")) + sorted(folder.glob("*"))
    return {path.name.lower(): path for path in paths}


def _rows(path: Path) -> Iterator[tuple[str, _Row]]:
    """Of every Markdown table, each with the heading that it is under."""
    lines = [_IMAGE.sub("", line).strip() for line in read_text(path).splitlines()]
    lines = [line for line in lines if line]
    heading, columns, found = "", list[str](), False
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        cells = [
            cell.strip().strip("*`") for cell in line.removeprefix("|").removesuffix("|").split("|")
        ]
        if line.startswith("#"):
            heading, columns = line, []
        elif _RULE.fullmatch(following) and not _RULE.fullmatch(line):
            columns, found = [f"{cell.lower()} {at}" for at, cell in enumerate(cells)], True
        elif columns and "|" in line and not _RULE.fullmatch(line):
            yield heading, dict(zip(columns, cells, strict=False))
    if not found:
        raise InputError(f"{path}: has no table: a heading row, a row of dashes, and then the rows")


def _cell(row: _Row, *headings: str, or_first: bool = True) -> str:
    """Empty for a dash, which some years have in place of a name."""
    named = (cell for heading in headings for key, cell in row.items() if heading in key)
    text = _spaced(_PLACEABLE.sub("", next(named, next(iter(row.values())) if or_first else "")))
    return text if plain_words(text) else ""


def _spaced(name: str) -> str:
    return " ".join(name.replace("\\_", " ").replace("_", " ").split())
