"""Merges a home's rooms, places, people and things into a domain."""

import re
from collections.abc import Iterable, Mapping
from copy import copy
from functools import cache, partial
from pathlib import Path

from embodied_dialog.core.domain import PORTABLE, Domain
from embodied_dialog.core.domain_files import Category, ObjectsFile, RoomEntry
from embodied_dialog.core.files import InputError, read_yaml, share_folder
from embodied_dialog.core.home.folder import HOME_FILE, HomeFolder
from embodied_dialog.core.home.home import Home, HomeThing
from embodied_dialog.core.home.shown_things import forgotten, with_shown
from embodied_dialog.core.names import ANY_THING, is_of_kind, plain_words, same_name, spellings

ANY_HOME = "any_home"
"""In place of a domain's name: that of a body of named places, which has no actions."""
_Names = dict[str, tuple[str, ...]]


def load_domain(name: str) -> Domain:
    return Domain(Path(), _base()) if name == ANY_HOME else Domain.load(name)


def home_domain(places: Mapping[str, str], folder: Path | None) -> Domain:
    """For a body of named places. `places` has the room of each, as the body gives it."""
    if not (isinstance(places, Mapping) and places):
        raise InputError("the body's places() must give each place with its room")
    home = Home()
    if folder is not None:
        if not folder.exists():
            raise InputError(f"{folder}: no such folder")
        found = HomeFolder.at(folder)
        if not (found.source or (found.path / HOME_FILE).exists()) and any(folder.glob("[!.]*")):
            raise InputError(
                f"{folder}: has neither {HOME_FILE}, objects.yaml, nor RoboCup@Home's files"
            )
        home = found.read()
    return with_home(load_domain(ANY_HOME), home, places)


def with_home(domain: Domain, home: Home, places: Mapping[str, str] | None = None) -> Domain:
    """Like `move_in`, on a copy."""
    changed = copy(domain)
    move_in(changed, home, places)
    return changed


def move_in(domain: Domain, home: Home, places: Mapping[str, str] | None = None) -> None:
    """Changes `domain` itself, for all the parts that share it. It undoes any earlier home.

    `places` has the room of each of the body's places. With it, a shipped domain keeps only the
    rooms that the body can go to: the others are those of some other building.
    """
    written = domain.written
    if domain.plans:
        names, room_of = _mapped_places(domain, home, places)
    else:
        names, room_of = _named_places(home, places or {})
    rooms = {key: RoomEntry(names=each) for key, each in names.items()}
    categories = {key: _in_rooms(each, written, names) for key, each in written.categories.items()}
    categories = _with_things(categories, home, domain, names, room_of)
    categories, domain.shown = with_shown(
        categories, home.photos, partial(_key, for_pddl=domain.plans)
    )
    categories |= forgotten(domain.categories, categories)
    domain.define(written.model_copy(update={"rooms": rooms, "categories": categories}))
    domain.people = tuple(name for key, each in home.people.items() for name in (key, *each.also))
    domain.room_of, domain.home = room_of, home


def differ(domain: Domain, places: Mapping[str, str], others: Mapping[str, str]) -> bool:
    """Whether `move_in` would tell them apart. A robot's viewpoints come and go as it explores."""
    if not domain.plans:
        return places != others
    named = domain.home.places if domain.home else ()
    moved = any(places.get(key) != others.get(key) for key in named)
    return moved or {*places.values()} != {*others.values()}


@cache
def _base() -> ObjectsFile:
    return read_yaml(share_folder() / "config" / "any_home.yaml", ObjectsFile)


def _named_places(home: Home, places: Mapping[str, str]) -> tuple[_Names, dict[str, str]]:
    """The body says which places there are. The home may give them more names."""
    room_of = {str(place): str(room or place) for place, room in places.items()}
    entries = {**home.rooms, **home.places}
    names = {
        key: (
            key.replace("_", " "),
            *(name for own in entries if same_name(own, key) for name in entries[own].also),
        )
        for key in dict.fromkeys([*room_of.values(), *room_of])
    }
    return names, room_of


def _mapped_places(
    domain: Domain, home: Home, places: Mapping[str, str] | None
) -> tuple[_Names, dict[str, str]]:
    """A place with no pose is nowhere to go. `room_of` has only the places within rooms."""
    given = places or {}
    posed = {key: place for key, place in home.places.items() if place.at or key in given}
    own = {key: (key.replace("_", " "), *each.also) for key, each in (home.rooms | posed).items()}
    said = [name for key in own if key not in domain.written.rooms for name in own[key]]
    reached = domain.written.rooms if places is None or not domain.shipped else {*places.values()}
    names: _Names = {}
    for key, room in domain.written.rooms.items():
        if key in reached or key in own:
            # "The office" is no longer this one, once the home has an office of its own.
            free = [name for name in room.names if not any(_claims(each, name) for each in said)]
            also = own.pop(key, ("",))[1:]
            names[key] = (*(free or [f"{room.names[0]} ({key})"]), *also)
    names |= own
    room_of = {
        key: _called(names, [place.room or given.get(key, "")]) for key, place in posed.items()
    }
    return names, {key: rooms[0] for key, rooms in room_of.items() if rooms}


def _claims(own: str, name: str) -> bool:
    return same_name(own, name) or is_of_kind(own, name)


def _called(names: _Names, wanted: Iterable[str]) -> tuple[str, ...]:
    said = frozenset[str]().union(*map(spellings, wanted))
    return tuple(key for key in names if any(spellings(n) & said for n in (key, *names[key])))


def _in_rooms(category: Category, written: ObjectsFile, names: _Names) -> Category:
    """What the domain expects in its kitchen is expected in the home's."""
    changes = {}
    for field in category.model_fields_set & {"rooms", "unblocks"}:
        found = (
            (key,) if key in names else _called(names, written.rooms[key].names)
            for key in getattr(category, field)
        )
        changes[field] = tuple(dict.fromkeys(key for keys in found for key in keys))
    return category.model_copy(update=changes) if changes else category


def _with_things(
    categories: dict[str, Category],
    home: Home,
    domain: Domain,
    names: _Names,
    room_of: Mapping[str, str],
) -> dict[str, Category]:
    written, added = domain.written, dict[str, Category]()
    known = {
        spelling: key
        for key, each in reversed(categories.items())
        for name in each.names
        for spelling in spellings(name)
    }
    reserved = {*categories, *written.affordances, *written.states, *written.derived}

    listed = {k for k in home.kinds for each in home.things.values() if same_name(k, each.kind)}

    def existing(name: str) -> str:
        return next((known[each] for each in sorted(spellings(name)) if each in known), "")

    def add(name: str, thing: HomeThing, suffix: str = "") -> str:
        kept = _called(names, thing.kept)
        if domain.plans:  # A planner searches room by room.
            rooms = [home.places[each].room for each in thing.kept if each in home.places]
            kept = (*(room_of.get(key, key) for key in kept), *_called(names, rooms))
        usual = {"rooms": tuple(dict.fromkeys(kept))} if kept else {}
        if (key := existing(name)) and name in listed and suffix and key != ANY_THING:
            # The home has said what its drinks or its dishes are, whatever the domain's are.
            own = frozenset[str]().union(*map(spellings, (name, *thing.also)))
            for other, entry in categories.items():
                free = tuple(each for each in entry.names if own.isdisjoint(spellings(each)))
                if free != entry.names:
                    renamed = free or (f"{entry.names[0]} ({other})",)
                    categories[other] = entry.model_copy(update={"names": renamed})
        elif key:
            # The robot calls it as the home does.
            said = dict.fromkeys((name, *categories[key].names, *thing.also))
            more = {"names": tuple(said)}
            categories[key] = categories[key].model_copy(update=more | usual)
            return key
        key = _key(name, domain.plans) + suffix
        while key in reserved or key in added:
            key += "_"
        fields = {"names": (name, *thing.also), "labels": (name,), **usual}
        added[key] = Category.model_construct(affordances=frozenset({PORTABLE}), **fields)  # type: ignore[arg-type]
        return key

    kinds = {name: add(name, kind, "-class") for name, kind in home.kinds.items()}
    things = {name: add(name, thing) for name, thing in home.things.items()}
    widest = ANY_THING if ANY_THING in categories else None
    parents: dict[str, str | None] = {}
    for keys, entries in ((kinds, home.kinds), (things, home.things)):
        for name, key in keys.items():
            said = entries[name].kind
            own = (k for n, k in (*kinds.items(), *things.items()) if said and same_name(n, said))
            wider = next(own, "") or existing(said)
            if said and not wider:
                wider = add(said, HomeThing(), "-class")
                known |= dict.fromkeys(spellings(said), wider)
            above: str | None = wider
            while above and above != key:
                above = parents.get(above)
            if key in added:
                parents[key] = wider if wider and not above else widest
            elif wider in added:  # It keeps the domain's kind too.
                tags = categories[key].affordances | {wider}
                categories[key] = categories[key].model_copy(update={"affordances": tags})
    added = {
        k: each.model_copy(update={"kind": parents.get(k, widest)}) for k, each in added.items()
    }
    return categories | added if domain.plans else added | categories


def _key(name: str, for_pddl: bool) -> str:
    key = re.sub(r"\W", "_", "_".join(plain_words(name)))
    if not for_pddl:
        return key
    key = re.sub(r"[^a-z0-9_]", lambda letter: f"u{ord(letter[0]):x}", key)
    return key if key[:1].isalpha() else f"thing_{key}"
