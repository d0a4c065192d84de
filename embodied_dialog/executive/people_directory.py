"""Who sits where, and so where to look for a person."""

import math
from collections.abc import Sequence

from embodied_dialog.core.bodies import Place
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.geometry import floor_distance
from embodied_dialog.core.home.home import Home
from embodied_dialog.core.home.tour_words import owner_in
from embodied_dialog.core.names import place_named, plain_words


def person_named(home: Home, name: str, *, exactly: bool = False) -> str:
    """Their key in the home. "Tom" is Tom Lee, unless there is another Tom."""
    said = plain_words(name)
    names = [(key, plain_words(n)) for key, p in home.people.items() for n in (key, *p.also)]
    found = [key for key, words in names if words == said]
    if said and not (found or exactly):
        found = [key for key, words in names if {*said} < {*words}]
    return found[0] if len({*found}) == 1 else ""


def names_of(name: str, domain: Domain) -> tuple[str, ...]:
    """All that the person may call themselves."""
    home = domain.home or Home()
    key = person_named(home, name)
    return (name, key, *home.people[key].also) if key else (name,)


def is_called(given: str, name: str, domain: Domain) -> bool:
    """Whether somebody who has given the one may be asked for by the other: "Tom Lee" as Tom."""
    words, known = set(plain_words(given)), [set(plain_words(n)) for n in names_of(name, domain)]
    return bool(words) and any(words <= own or own <= words for own in known)


def seat_of(name: str, domain: Domain) -> str:
    """The room or place that the home gives them, or else one that is named after them."""
    home = domain.home or Home()
    key = person_named(home, name)
    if key and (seat := place_named(home.people[key].sits, domain)):
        return seat
    said = plain_words(name)
    theirs = (
        place
        for place, entry in domain.rooms.items()
        if said and any(plain_words(owner_in(each)) == said for each in entry.names)
    )
    return next(theirs, "")


def where_to_look(name: str, domain: Domain, places: Sequence[Place]) -> list[str]:
    """Their seat, its room, and then the other rooms from there outwards. Empty with no seat."""
    seat = seat_of(name, domain)
    start = next((place for place in places if seat and seat in (place.id, place.room)), None)
    if start is None:
        return []

    def gap(place: Place) -> float:
        ends = place.position, start.position
        return floor_distance(ends[0], ends[1]) if ends[0] and ends[1] else math.inf

    rooms = (place.room for place in sorted(places, key=gap))
    return list(dict.fromkeys(filter(None, (seat, start.room, *rooms))))
