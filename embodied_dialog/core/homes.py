"""The domain of a body of named places: its own places, and the things and people of a home."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from pathlib import Path

from embodied_dialog.core.domain import PORTABLE, Domain
from embodied_dialog.core.domain_files import Category, ObjectsFile, Room
from embodied_dialog.core.files import InputError, read_yaml, share_folder
from embodied_dialog.core.names import ANY_THING, plain_words, same_name
from embodied_dialog.core.robocup import RoboCupHome, read_robocup


def home_domain(places: Mapping[str, str], folder: Path | None) -> Domain:
    """`places` has the room of each place, as the body gives it."""
    if not (isinstance(places, Mapping) and places):
        raise InputError("the body's places() must give each place with its room")
    room_of = {str(place): str(room or place) for place, room in places.items()}
    base, people = _base(), tuple[str, ...]()
    aliases: dict[str, tuple[str, ...]] = {}
    if folder is None:
        categories = {}
    elif (folder / "objects.yaml").is_file():
        own = Domain(folder)
        categories = dict(_portable_things(own, room_of))
        aliases = {key: room.names for key, room in own.rooms.items()}
    else:
        home = read_robocup(folder)
        categories, people = dict(_robocup_things(home, room_of)), home.people
    rooms = {
        name: Room(names=(name.replace("_", " "), *aliases.get(name, ())))
        for name in dict.fromkeys([*room_of.values(), *room_of])
    }
    objects = base.model_copy(update={"rooms": rooms, "categories": categories | base.categories})
    return Domain(folder or Path(), objects, people, room_of)


@cache
def _base() -> ObjectsFile:
    return read_yaml(share_folder() / "config" / "any_home.yaml", ObjectsFile)


def _portable_things(domain: Domain, places: Mapping[str, str]) -> Iterator[tuple[str, Category]]:
    """Furniture is a place here. A thing's likely place counts if the body has that place."""
    kept = [key for key in domain.categories if domain.is_a(key, PORTABLE)]
    for key in kept:
        entry = domain.categories[key]
        holders = (
            domain.categories[kind].names[0] for kind in entry.holders if kind in domain.categories
        )
        kind = entry.kind if entry.kind in kept else ANY_THING
        yield key, _thing((*entry.names, *entry.labels), kind, _own(places, *holders, *entry.rooms))


def _robocup_things(home: RoboCupHome, places: Mapping[str, str]) -> Iterator[tuple[str, Category]]:
    for group in home.classes:
        usual = (
            place
            for place, kept in home.locations.items()
            if any(same_name(kept, n) for n in group.names)
        )
        kind, spots = f"{_key(group.names[0])}-class", _own(places, *usual)
        yield kind, _thing(group.names, ANY_THING, spots)
        yield from ((_key(name), _thing((name,), kind, spots)) for name in group.objects)


def _thing(names: tuple[str, ...], kind: str, usual: tuple[str, ...]) -> Category:
    return Category.model_construct(names=names, kind=kind, rooms=usual, labels=names[:1])


def _own(places: Mapping[str, str], *names: str) -> tuple[str, ...]:
    return tuple(place for place in places if any(same_name(place, name) for name in names))


def _key(name: str) -> str:
    return re.sub(r"\W", "_", "_".join(plain_words(name)))
