"""Finds beliefs by description and relation: the nearest red mug on a desk."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from embodied_dialog.core.beliefs import Belief, World
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.files import InputError
from embodied_dialog.core.landmark_index import Landmarks
from embodied_dialog.core.names import same_name
from embodied_dialog.core.spatial_relations import (
    NEAR,
    OVER,
    STACKED,
    gap_between,
    singled_out,
    stands,
)
from embodied_dialog.core.tasks import Reference, Side, SortOrder
from embodied_dialog.core.traits import COLOUR, Trait

_INSIDE, _BESIDE, _HOLDING = ("on", "in"), "next to", "holding"
_SIDES = {
    "left of": Side.LEFT,
    "right of": Side.RIGHT,
    "in front of": Side.FRONT,
    "behind": Side.BEHIND,
    "above": Side.ABOVE,
    "below": Side.BELOW,
}
_RELATIONS = (*_INSIDE, _BESIDE, *_SIDES, _HOLDING)
_ORDERS = {order.name.lower(): order for order in SortOrder if order}


@dataclass(frozen=True)
class Query:
    what: str = ""
    """An id, a name that the user gave, or a kind after any colour and states."""
    room: str = ""
    relation: str = ""
    landmark: str = ""
    """Described like `what`."""
    order: str = ""
    """Picks one."""


def answer(query: Query, domain: Domain, world: World) -> list[Belief]:
    """The matching beliefs, nearest first: to the landmark if any, or else to the robot."""
    relation, order = _plain(query.relation), _plain(query.order)
    for word, choices in ((relation, _RELATIONS), (order, _ORDERS)):
        if word and word not in choices:
            raise InputError(f"'{word}' is not one of: {', '.join(choices)}")
    if relation and not query.landmark:
        raise InputError(f"{relation} what? Give a landmark")
    if query.landmark and not (relation or order in ("nearest", "farthest")):
        raise InputError("a landmark needs a relation, or the order nearest or farthest")
    found = _described(query.what, domain, world)
    if query.room:
        room = room_called(domain, query.room) or query.room
        if room not in {*domain.rooms, *(known.name for known in world.rooms)}:
            raise InputError(f"no room '{query.room}': choose from {', '.join(domain.rooms)}")
        found = _at(room, found, domain)
    gaps: dict[str, float] = {}
    if not domain.plans and relation in _INSIDE and (place := room_called(domain, query.landmark)):
        found = _at(place, found, domain)  # Its furniture are places, and not beliefs.
    elif query.landmark:
        gaps = dict(_gaps(found, relation, _described(query.landmark, domain, world), world))
        found = [belief for belief in found if belief.id in gaps]
    found.sort(key=lambda belief: (gaps.get(belief.id, 0.0), world.distance(belief)))
    if order in ("nearest", "farthest"):
        return found[:1] if order == "nearest" else found[-1:]
    if order:
        return singled_out(found, Reference(order=_ORDERS[order]), lambda _: (), world)
    return found


def category_called(domain: Domain, text: str) -> str:
    return _called({name: entry.names for name, entry in domain.categories.items()}, text)


def room_called(domain: Domain, text: str) -> str:
    return _called({name: entry.names for name, entry in domain.rooms.items()}, text)


def _at(place: str, found: Sequence[Belief], domain: Domain) -> list[Belief]:
    return [b for b in found if b.room == place or (not domain.plans and b.seen_from == place)]


def _gap(belief: Belief, other: Belief) -> float:
    return belief.box.gap(other.box) if belief.box and other.box else gap_between(belief, other)


def _gaps(
    found: Sequence[Belief], relation: str, landmarks: Sequence[Belief], world: World
) -> Iterator[tuple[str, float]]:
    """The id of each belief that has the relation to a landmark, and its gap to the nearest."""
    if relation in (*_INSIDE, _HOLDING):
        inner, outer = (landmarks, found) if relation == _HOLDING else (found, landmarks)
        holders, least = {each.id for each in outer}, dict[str, float]()
        for thing in inner:
            for holder in (each for each in world.holders(thing) if each.id in holders):
                name = holder.id if relation == _HOLDING else thing.id
                least[name] = min(least.get(name, math.inf), _gap(thing, holder))
        yield from least.items()
        return
    side, placed = _SIDES.get(relation), world.moment.body.pose is not None
    reach = NEAR if relation == _BESIDE else OVER if side in STACKED and placed else None
    by_room: dict[str, list[Belief]] = defaultdict(list)
    for landmark in landmarks:
        by_room[landmark.room if relation else ""].append(landmark)
    indices = {room: Landmarks(each) for room, each in by_room.items()}

    def gap(belief: Belief, other: Belief) -> float | None:
        if other.id == belief.id or (side and not stands(belief, side, other, world)):
            return None
        metres = _gap(belief, other)
        if relation == _BESIDE and (metres > NEAR or _is_stacked(belief, other, world)):
            return None
        return metres

    for belief in found:
        if index := indices.get(belief.room if relation else ""):
            nearest = index.least(belief, partial(gap, belief), reach)
            if nearest is not None:
                yield belief.id, nearest


def _is_stacked(one: Belief, other: Belief, world: World) -> bool:
    return stands(one, Side.AROUND, other, world) or stands(other, Side.AROUND, one, world)


def _plain(text: str) -> str:
    return " ".join(text.casefold().replace("_", " ").split())


def _called(names: Mapping[str, Sequence[str]], text: str) -> str:
    wanted = _plain(text)
    own = (key for key in names if _plain(key) == wanted)
    other = (key for key, words in names.items() if wanted in map(_plain, words))
    return next(own, "") or next(other, "")


def _described(text: str, domain: Domain, world: World) -> list[Belief]:
    if belief := world.by_id.get(text.strip()):
        return [belief]
    names = (each for name, each in world.by_name.items() if _plain(name) == _plain(text))
    if named := [belief for each in names for belief in each]:
        return named
    adjectives = {
        word: Trait(COLOUR, name) for name, words in domain.colours.items() for word in words
    }
    for name, state in domain.states.items():
        adjectives |= dict.fromkeys((name, *state.names), Trait(name))
        adjectives |= dict.fromkeys((f"not {name}", *state.opposites), Trait(name, holds=False))
    told = {_plain(category): category for category in world.by_category}
    rest, traits = _plain(text).removeprefix("the "), []
    while rest:
        plain_tag = rest if rest in domain.affordances else ""
        if kind := category_called(domain, rest) or told.get(rest) or plain_tag:
            break
        word = max((w for w in adjectives if f"{rest} ".startswith(f"{w} ")), key=len, default="")
        if not (word or domain.plans):  # Its body may know kinds that no file lists.
            kind = next((each for each in world.by_category if same_name(each, rest)), rest)
            break
        if not word:
            raise InputError(f"'{rest}' is not an id, a name, or a kind of thing in this domain")
        traits.append(adjectives[word])
        rest = rest[len(word) :].strip()
    else:
        kind = ""
    kinds = {each for each in world.by_category if each == kind or domain.is_a(each, kind)}
    of_the_kind = (belief for belief in world.beliefs if belief.category in kinds)
    return [b for b in of_the_kind if all(map(b.shows, traits))] if traits else list(of_the_kind)
