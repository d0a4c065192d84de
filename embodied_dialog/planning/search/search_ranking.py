"""Ranks where to search next, by the chance of a find for each step spent."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from embodied_dialog.core import bodies
from embodied_dialog.core.beliefs import ONE_LOOK, Belief, Source
from embodied_dialog.core.bodies import Place
from embodied_dialog.core.domain import GLAZED, PORTABLE, RECEPTACLE, SURFACE
from embodied_dialog.core.geometry import floor_distance
from embodied_dialog.core.traits import SEARCHED, Trait
from embodied_dialog.executive.belief_matching import shows
from embodied_dialog.planning.task_context import TaskContext

# Rough chances. Only the order that they give to options matters, and where the search gives up.
_STRAY = {True: 0.25, False: 0.03}
"""The weight of a room where it is not expected, against 1. By whether it is portable."""
_SIGHT = {True: 5.5, False: 10.0}
"""Metres over which the chance of spotting it falls off. By whether it is portable."""
_WALLED = 3.0
"""The same between places that are in no named room, for walls may stand between them."""
_PLAIN_SIGHT, _GLIMPSE = 0.85, 0.1
"""The chance of spotting it close by, and far away."""
_IN_NAMED, _IN_LIKELY, _IN_CLOSED, _IN_OPEN = 5.0, 0.6, 0.03, 0.005
"""That it is in a given receptacle, if it is in that room. Likely ones share their chance."""
_ANYWHERE = 0.003
"""Added to a chance that was learnt, so that what has never happened is still tried."""
_DELIVERED = 0.02
"""The weight of the kind of receptacle that it is only wanted in. Nobody asks for what is so."""
_UNJUDGED, _WIDER = 0.5, 0.2
"""That it is the one of its kind whose state did not show, or a speck of its wider category."""
_MISNAMED, _RELATED = 0.02, 0.4
"""That it is any small thing whose name is in doubt, or one of a related kind."""
_SPECK = 150
"""Pixels."""
_UNRECOGNISED = 0.5
"""That a shown thing is a given small thing, or is on a given surface."""
_SECOND = 0.02
"""That a room has a second machine of one kind."""
_CRAMPED = 0.3
"""The weight of a receptacle with room for one thing, such as an oven, against a cabinet."""
_HIDDEN = 0.3
"""The least that a room counts for its closed containers, which no look around shows."""
_AGAIN = 0.1
"""The weight of a receptacle that was searched before the thing went missing."""
_LAST_SEEN = 8.0
"""The weight of the room that it went missing from."""
_HOPELESS = 0.0005
"""Chance a step."""
_STEPS_PER_METRE = 0.03
_VISIT = 3.0
"""Steps to get to a receptacle in another room."""


@dataclass(frozen=True)
class SearchTarget:
    category: str
    room: str = ""
    """Where it is said to be."""
    rooms: tuple[str, ...] = ()
    """Where it is likely to be, if that is not where its category usually is."""
    holders: tuple[str, ...] = ()
    """The beliefs that it is said to be on or in."""
    another: bool = False
    """Those that are known will not do."""
    usual_holder: str = ""
    """The category of what the user has said that it is usually on or in."""
    traits: tuple[Trait, ...] = ()
    confined: bool = False
    """One that is anywhere but in `holders` will not do."""
    bound_for: str = ""
    """The category of where it is to be put, if nothing else is wanted of it."""


@dataclass(frozen=True)
class SearchOption:
    """With only a value, it is a look around from where the body stands."""

    value: float
    place: Place | None = None
    receptacle: Belief | None = None
    glimpse: Belief | None = None
    """Something that a closer look may show to be it."""


def search_cost(context: TaskContext, sought: SearchTarget) -> int | None:
    """Expected steps, rounded coarsely so that a plan outlasts small changes."""
    option = _likeliest(context, sought)
    return 1 << min(round(1 / option.value), 128).bit_length() if option else None


def best_option(context: TaskContext, sought: SearchTarget) -> SearchOption | None:
    best = _likeliest(context, sought)
    body = context.world.moment.body
    new_room = body.room not in context.glanced and not any(
        place.room == body.room and place.id in context.world.surveyed
        for place in context.io.info.places
    )
    on_the_spot = best and best.receptacle and best.value > _IN_LIKELY
    if best and new_room and sought.room in ("", body.room) and not on_the_spot:
        return SearchOption(best.value)
    return best


def _likeliest(context: TaskContext, sought: SearchTarget) -> SearchOption | None:
    domain = context.domain
    named = context.place(sought.room) if sought.room in domain.room_of else None
    if named and named.id not in context.glanced and named.id not in context.blocked:
        return SearchOption(1.0, named)  # However lately it has looked there.
    kinds = domain.kinds_of(sought.category) or [sought.category]
    portable = any(domain.is_a(kind, PORTABLE) for kind in kinds)
    lost = [belief for belief in context.world.lost if belief.category in kinds]
    since = max(
        *(context.stale.get(name, 0) for name in ("", *kinds)),
        *(belief.sighting.stamp for belief in lost if belief.sighting),
    )
    rooms = _open_rooms(context)
    usual = sought.rooms or {
        room
        for kind in kinds
        if kind in domain.categories
        for room in domain.categories[kind].rooms
    }
    # The places that are in no named room may be in any.
    weights = {room: 1.0 if room in usual or not room else _STRAY[portable] for room in rooms}
    for room in (*map(context.missed_in.get, kinds), *(belief.room for belief in lost)):
        if room in weights:
            weights[room] = _LAST_SEEN
    if sought.room:
        weights = {sought.room: 1.0} if sought.room in rooms else {}
    chances = {room: weight / sum(weights.values()) for room, weight in weights.items()}
    if sought.another and not portable:
        for belief in context.world.by_category.get(sought.category, ()):
            chances[belief.room] = min(chances.get(belief.room, 0.0), _SECOND)
    options = [
        option
        for room, chance in chances.items()
        if chance
        for option in _viewpoints(context, rooms[room], chance, _SIGHT[portable], since)
    ]
    options += _glimpses(context, sought, chances)
    options += _misnamed(context, kinds, chances) if portable else ()
    if portable or context.priors.chances(kinds):
        options += _receptacles(context, sought, kinds, chances, since)
    if own := [kind for kind in kinds if domain.needs_photos(kind)]:
        options += _close_ups(context, own, chances)
    hopeful = (option for option in options if context.thorough or option.value > _HOPELESS)
    return max(hopeful, key=lambda option: option.value, default=None)


def next_lookout(context: TaskContext, room: str, least: float) -> Place | None:
    """The best place to see more of a room from, if it may show a `least` share of it."""
    places = tuple(place for place in context.io.info.places if place.room == room)
    done = frozenset(place for place in places if place.id in context.world.surveyed)
    gains = _gains(places, done, _SIGHT[True])
    worthwhile = (p for p in gains if gains[p] >= least and p.id not in context.blocked)
    return max(worthwhile, key=gains.__getitem__, default=None)


def _open_rooms(context: TaskContext) -> dict[str, list[Place]]:
    """Two places out of reach, and none reached, mean a locked door."""
    rooms: dict[str, list[Place]] = defaultdict(list)
    for place in context.io.info.places:
        rooms[place.room].append(place)
    return {
        room: places
        for room, places in rooms.items()
        if room == context.world.moment.body.room
        or sum(place.id in context.blocked for place in places) < 2
        or any(place.id in context.world.surveyed for place in places)
    }


def _viewpoints(
    context: TaskContext, places: list[Place], chance: float, sight: float, since: int
) -> Iterator[SearchOption]:
    body, surveyed = context.world.moment.body, context.world.surveyed
    done = frozenset(place for place in places if surveyed.get(place.id, 0) > since)
    # A place that is a known receptacle shows only what that holds, and is an option as such.
    known = {belief.sighting.handle for belief in context.world.beliefs if belief.sighting}
    for place, share in _gains(tuple(places), done, sight).items():
        if place.id not in context.blocked and place.id not in known:
            steps = 1.0 if place.id == body.place else 1.0 + place.cost
            if body.pose and place.position:
                steps += _STEPS_PER_METRE * floor_distance(place.position, body.pose.position)
            yield SearchOption(chance * share / steps, place)


@lru_cache(maxsize=256)
def _gains(places: tuple[Place, ...], done: frozenset[Place], sight: float) -> dict[Place, float]:
    """For each place still to look from, the chance that it shows a thing that is in the room.

    The thing is near one of the places, and a look misses more of what is farther away.
    """

    def reveals(lookout: Place, spot: Place) -> float:
        if lookout.position is None or spot.position is None:
            # Such a place is a receptacle, and a look at one says nothing about the others.
            return float(lookout == spot)
        distance = floor_distance(lookout.position, spot.position)
        if not lookout.room:
            return _PLAIN_SIGHT * math.exp(-((distance / _WALLED) ** 2))
        return _GLIMPSE + (_PLAIN_SIGHT - _GLIMPSE) * math.exp(-((distance / sight) ** 2))

    missed = {spot: math.prod(1 - reveals(lookout, spot) for lookout in done) for spot in places}
    return {
        lookout: sum(missed[spot] * reveals(lookout, spot) for spot in places) / len(places)
        for lookout in places
        if lookout not in done
    }


def _glimpses(
    context: TaskContext, sought: SearchTarget, chances: dict[str, float]
) -> Iterator[SearchOption]:
    domain, world = context.domain, context.world
    for category, beliefs in world.by_category.items():
        wider = category != sought.category and domain.is_a(sought.category, category)
        for belief in beliefs if wider or domain.is_a(category, sought.category) else ():
            mask = belief.sighting and belief.sighting.mask
            missing = [t.predicate for t in sought.traits if not shows(belief, t, domain)]
            if not mask or belief.id in context.inspected or belief.id in context.shunned:
                continue
            if set(missing) <= set(belief.unjudged) and (mask.area < _SPECK if wider else missing):
                chance = chances.get(belief.room, 0.0) ** 0.5 * (_WIDER if wider else _UNJUDGED)
                if chance := chance * _credit(belief):
                    yield SearchOption(chance / _steps_to(context, belief), glimpse=belief)


def _misnamed(
    context: TaskContext, kinds: list[str], chances: dict[str, float]
) -> Iterator[SearchOption]:
    """What the detector is unsure of may be it, the more so if it is of a related kind."""
    relatives = {name for kind in kinds for name in context.domain.relatives(kind)} - set(kinds)
    for category, beliefs in context.world.by_category.items():
        if category in kinds or not context.domain.is_a(category, PORTABLE):
            continue
        share = _MISNAMED + (_RELATED / math.sqrt(len(relatives)) if category in relatives else 0)
        for belief in beliefs:
            mask = belief is not context.world.held and belief.sighting and belief.sighting.mask
            if mask and belief.id not in context.inspected and belief.id not in context.shunned:
                # A few pixels are more often a scrap of something else.
                doubt = (1 - _credit(belief)) * min(mask.area / _SPECK, 1.0)
                if chance := chances.get(belief.room, 0.0) ** 0.5 * share * doubt:
                    yield SearchOption(chance / _steps_to(context, belief), glimpse=belief)


def _credit(belief: Belief) -> float:
    """The chance that it is what the detector has called it."""
    return min(belief.confidence / ONE_LOOK, 1.0) ** 3 if belief.source is Source.SEEN else 1.0


def _close_ups(
    context: TaskContext, kinds: list[str], chances: dict[str, float]
) -> Iterator[SearchOption]:
    """A thing that was shown has any name, or none, until it is seen from close by."""
    domain = context.domain
    for category, beliefs in context.world.by_category.items():
        may_be_it = domain.is_a(category, PORTABLE) and not domain.needs_photos(category)
        if may_be_it or domain.is_a(category, SURFACE):
            wider = any(domain.is_a(kind, category) for kind in kinds)
            share = _UNJUDGED if wider else _UNRECOGNISED / math.sqrt(len(beliefs))
            for belief in beliefs:
                tried = belief.id in context.inspected or belief.id in context.shunned
                hidden = belief is context.world.held or any(
                    map(context.is_closed, context.world.holders(belief))
                )
                if belief.box and not (tried or hidden) and (chance := chances.get(belief.room)):
                    yield SearchOption(chance * share / _steps_to(context, belief), glimpse=belief)


def _steps_to(context: TaskContext, belief: Belief) -> float:
    world = context.world
    here = belief.room == world.moment.body.room
    return _VISIT - here - world.in_view(belief) + _STEPS_PER_METRE * world.distance(belief)


def _receptacles(
    context: TaskContext,
    sought: SearchTarget,
    kinds: list[str],
    chances: dict[str, float],
    since: int,
) -> Iterator[SearchOption]:
    domain, world = context.domain, context.world
    usual = {h for kind in kinds for h in domain.categories[kind].holders} - {SURFACE}
    learnt = context.priors.chances(kinds)
    can_open = bodies.OPEN_UP in context.io.info.verbs
    for category, beliefs in world.by_category.items():
        tags = domain.tags(category)
        if RECEPTACLE not in tags or PORTABLE in tags:
            continue
        likely = not tags.isdisjoint(usual)
        roomy = likely or any(domain.may_hold(category, kind) for kind in kinds)
        for belief in beliefs:
            named = belief.id in sought.holders or (
                sought.usual_holder in tags and belief.room in (sought.rooms or chances)
            )
            closed = context.is_closed(belief) and GLAZED not in tags
            searched = max((f.stamp for f in belief.facts if f.predicate == SEARCHED), default=0)
            if searched > since or belief.id in context.shunned or (closed and not can_open):
                continue
            if sought.confined and not named and belief.sighting and belief.sighting.handle:
                continue  # With no camera, a look in it shows nothing of the others.
            # A mission may have put it where it would not fit.
            share = (_IN_CLOSED if closed else _IN_OPEN) * (1.0 if roomy else 0.1 * closed)
            share *= _CRAMPED if domain.categories[category].capacity == 1 else 1.0
            share = max(_IN_LIKELY / len(beliefs) * likely, share)
            if category in learnt:
                share = learnt[category] * (_DELIVERED if sought.bound_for == category else 1.0)
                share += _ANYWHERE
            share = (_IN_NAMED if named else share) * _credit(belief)
            share *= _AGAIN if searched and not named else 1.0
            chance = 1.0 if named else chances.get(belief.room, 0.0)
            if closed and chance:
                chance = max(chance, _HIDDEN)
            if chance * share:
                steps = _steps_to(context, belief) + 2 * closed
                # With no camera there is no other way to see what it holds, so it is always tried.
                least = _HOPELESS if belief.sighting and belief.sighting.handle else 0.0
                yield SearchOption(least + chance * share / steps, receptacle=belief)
