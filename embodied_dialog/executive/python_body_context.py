"""Runs skills on a Python body, by calling its methods directly, with no planner."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import Any

from embodied_dialog.core.bodies import BodyCall
from embodied_dialog.core.names import plain_words, spellings
from embodied_dialog.core.tasks import SPEAKER, Quantifier
from embodied_dialog.executive.answer_parsing import option_in
from embodied_dialog.executive.requests import (
    Listen,
    Situation,
    SkillError,
    Speak,
    Steps,
    Whereabouts,
    is_failure,
)
from embodied_dialog.executive.sighting_matching import fits, names_to_look_for, telling_words
from embodied_dialog.executive.skill_context import MOST_THINGS, SkillContext
from embodied_dialog.executive.values import Description, Entity

_REPEATABLE = ("where", "go_to", "look")
_TRIES = 2


class DirectContext(SkillContext):
    def can(self, verb: str) -> bool:
        return verb in self._verbs

    def can_tell(self, predicate: str) -> bool:
        return True

    def room(self) -> Steps[str]:
        return self._room_of((yield from self._where()))

    def go_to(self, place: str) -> Steps[None]:
        yield from self._travel(place := self._linked(place))
        self._arrived(place)

    def go_back(self) -> Steps[None]:
        yield from self.go_to(self._start)

    def look(
        self, wanted: Description, at: str = "", *, first: bool = False
    ) -> Steps[list[Entity]]:
        spots = yield from self._spots(wanted, self._place_of(wanted, at))
        found: dict[str, Entity] = {}
        for spot in spots:
            yield from self._travel(spot)
            found = {each.id: each for each in (yield from self._seen(wanted, spot))} | found
            if first and found:
                break
        return list(found.values())

    def carry(
        self,
        wanted: Description,
        deliver: Callable[[Entity], Steps[None]],
        at: str = "",
        to: str = "",
    ) -> Steps[list[Entity]]:
        said, done = wanted.reference, list[Entity]()
        for thing in wanted.known:
            done.append((yield from self._pick_up(Description.of(thing), at)))
            yield from deliver(done[-1])
        if not wanted.known:
            spots = yield from self._spots(wanted, self._place_of(wanted, at))
            spots = [spot for spot in spots if spot != self._linked(to)] or spots
            last = self._linked(to) if said.count == 1 and not self._place_of(wanted, at) else ""
            every = said.quantifier is Quantifier.ALL
            for _ in range(MOST_THINGS if every else said.count):
                optional = (every and bool(done)) or bool(last and not done)
                taken = yield from self._take_next(wanted, spots, done, optional=optional)
                if taken is None and not done:
                    if (yield from self._next(wanted, [last], ())):
                        raise self.failure("fallback.only_there", thing=self.text(wanted))
                    taken = yield from self._grasp((yield from self._ask_where(wanted)))
                if taken is None:
                    break
                done.append(taken)
                self.bind(wanted, done)
                yield from deliver(taken)
                if not (yield from self._held()) and not self._took_it(to):
                    here = yield from self._where()  # What has been put down is not taken again.
                    spots[:] = [spot for spot in spots if spot != here]
        return done

    def put(self, thing: Entity, place: str = "") -> Steps[None]:
        if place:
            yield from self._travel(self._linked(place))
        yield from self._call("put", thing.id, doing="fallback.cannot_put", thing=self.text(thing))
        self._moved(thing, (yield from self._where()))

    def give(self, thing: Entity, person: Entity) -> Steps[None]:
        yield from self._reach(person)
        if not self.can("give"):
            return (yield from self.put(thing))
        slots = {"thing": self.text(thing)}
        yield from self._call("give", thing.id, person.id, doing="fallback.cannot_give", **slots)
        return self._moved(thing, (yield from self._where()))

    def say(self, text: str, person: Entity) -> Steps[None]:
        yield from self._reach(person)
        yield from self._call(
            "say", text, person.id, doing="fallback.cannot_speak", person=self._addressed(person)
        )
        if person.id == SPEAKER:
            yield Speak(text, closing=True)

    def guide(self, person: Entity, place: str) -> Steps[None]:
        place = self._linked(place)
        yield from self._reach(person)
        if self.can("guide"):
            slots = {"room": self.words.room(place)}
            yield from self._call("guide", person.id, place, doing="fallback.cannot_go", **slots)
        else:
            yield from self.say(self.words.act("other.follow_me"), person)
            yield from self._travel(place)
        self._arrived(place, person)

    def follow(self, person: Entity, place: str = "") -> Steps[None]:
        yield from self._reach(person)
        yield from self._call("follow", person.id, doing="fallback.cannot_keep_up")
        end, place = (yield from self._where()), self._linked(place)
        self._arrived(end, person)
        if place and place not in (end, self._room_of(end)):
            raise self.failure("fallback.stopped_early", room=self.words.room(end))

    def do(self, verb: str, target: Entity | None = None) -> Steps[Any]:
        arguments = [target.id] if target else []
        return (yield from self._call(verb, *arguments, doing="fallback.cannot_do", verb=verb))

    @property
    def _start(self) -> str:
        return self._origin.place

    def _search(self, wanted: Description, at: str) -> Steps[Entity]:
        if not wanted.known and (place := wanted.reference.category) in self.domain.rooms:
            yield from self.go_to(place)
            return Entity(place, place, place)
        if wanted.known and not at:
            known = wanted.known[0]
            held = None if wanted.is_person else (yield from self._held())
            if (held and held.id == known.id) or known.place == (yield from self._where()):
                return known
        place = self._linked(at) if wanted.known else self._place_of(wanted, at)
        found = yield from self._next(wanted, (yield from self._spots(wanted, place)), ())
        return found or (yield from self._ask_where(wanted))

    def _ask(self, person: Entity, question: str, options: Sequence[str]) -> Steps[str]:
        yield from self._reach(person)
        arguments = person.id, question, list(options)
        reply = yield from self._call(
            "ask", *arguments, doing="fallback.cannot_speak", person=self._addressed(person)
        )
        return str(reply or "")

    def _pause(self, seconds: float) -> Steps[None]:
        yield from self._call("wait", seconds, doing="fallback.cannot_do", verb="wait")

    def _call(
        self, method: str, /, *arguments: Any, doing: str, person: str = "", **slots: str
    ) -> Steps[Any]:
        """`doing` is the act that reports a failure, and `person` whom it speaks to."""
        for _ in range(_TRIES if method in _REPEATABLE else 1):
            result = yield BodyCall(
                method, arguments, lasting=method not in _REPEATABLE, person=person
            )
            if not is_failure(result):
                return result["value"]
        raise self.failure(doing, reason=result["error"].rstrip("."), **slots)

    def _where(self) -> Steps[str]:
        return str((yield from self._call("where", doing="fallback.cannot_look")))

    def _held(self) -> Steps[Entity | None]:
        held = (yield Situation())["held"]
        return Entity(**held) if held else None

    def _room_of(self, place: str) -> str:
        return next((each.room for each in self._places if each.id == place), place)

    def _travel(self, place: str) -> Steps[None]:
        """A body need not list a room as a place, and one of its places then stands for it."""
        spots = [p.id for p in self._places if p.id == place] or self._within(place)
        if (yield from self._where()) not in spots:
            room = self.words.room(place)
            yield from self._call("go_to", spots[0], doing="fallback.cannot_go", room=room)

    def _within(self, place: str) -> list[str]:
        spots = (each.id for each in self._places if place in (each.id, each.room))
        return sorted(spots, key=place.__ne__) or [place]

    def _reach(self, person: Entity) -> Steps[None]:
        place = self._start if person.id == SPEAKER else person.place
        if place:
            yield from self._travel(place)

    def _took_it(self, to: str) -> bool:
        return not to and self.can("give")

    def _spots(self, wanted: Description, place: str) -> Steps[list[str]]:
        """Where to look from, the likeliest first."""
        here, said = (yield from self._where()), wanted.reference
        spots = self._within(place) if place else [each.id for each in self._places]
        entry, owner = self.domain.categories.get(said.category), plain_words(wanted.called)
        usual = (said.usual_room, *(entry.rooms if entry else ()))
        seat, *around = ((yield Whereabouts(wanted.called)) if owner else []) or [""]

        def rank(spot: str) -> tuple[bool, ...]:
            room = self._room_of(spot)
            return (
                all(known.place != spot for known in wanted.known),
                spot != seat,
                not (owner and plain_words(spot)[: len(owner)] == owner),
                room not in (seat, *around[: self._room_of(seat) != seat]),
                spot != here or (here == self._start and not place and spot not in usual),
                spot not in usual and room not in usual,
                wanted.is_person and spot != room,
                room != self._room_of(here),
            )

        return sorted(spots, key=rank)

    def _seen(self, wanted: Description, spot: str) -> Steps[list[Entity]]:
        """What fits, of all that shows from where the robot stands."""
        said, ids = wanted.reference, [each.id for each in wanted.known]
        seen: list[Entity] = []
        for name in names_to_look_for(said, self.domain):
            sightings = yield from self._call("look", name, doing="fallback.cannot_look")
            entities = (Entity(place=spot, **each) for each in sightings if each["id"] != SPEAKER)
            if seen := [e for e in entities if fits(e, said, self._room_of(spot), self.domain)]:
                break
        if same := [each for each in seen if each.id in ids]:
            earlier = {each.id: each.traits for each in wanted.known}
            return [replace(each, traits={**earlier[each.id], **each.traits}) for each in same]
        if name := wanted.called:
            for person in sorted(seen, key=lambda each: not each.name):
                if named := (yield from self._named(person, name)):
                    return [named]
        # A body that has no lasting ids names a thing anew where it was put.
        moved = not wanted.is_person and any(each.place == spot for each in wanted.known)
        return [] if name or (ids and not moved) else seen

    def _next(
        self, wanted: Description, spots: list[str], done: Collection[Entity]
    ) -> Steps[Entity | None]:
        """Takes from `spots` those where there is none. A place out of reach is passed over."""
        blocked, reached = None, False
        while spots:
            try:
                yield from self._travel(spots[0])
            except SkillError as error:
                blocked = blocked or error
            else:
                reached, seen = True, (yield from self._seen(wanted, spots[0]))
                if left := [e for e in seen if all(e.id != d.id or e == d for d in done)]:
                    return (yield from self._choose(wanted, left))
            del spots[0]
        # With a place unsearched, nobody can say that all have been found.
        if blocked and (done or not reached):
            raise blocked
        return None

    def _choose(self, wanted: Description, found: Sequence[Entity]) -> Steps[Entity]:
        if wanted.reference.quantifier is not Quantifier.THE or wanted.known:
            return found[0]
        options = {self.words.referred(telling_words(each, found)): each for each in found[::-1]}
        if len(options) == 1:
            return found[0]
        names, kind = list(options)[::-1], self.words.kind(wanted.reference.category)
        asked = self.words.act("select.object", kind=kind, choices=self.words.either(names))
        for _ in range(_TRIES):
            if (reply := (yield Listen(asked))) is None:
                return found[0]
            if chosen := option_in(reply, names):
                yield from self._travel(options[chosen].place)
                return options[chosen]
        raise self.failure("fallback.which", kind=kind)

    def _ask_where(self, wanted: Description) -> Steps[Entity]:
        thing = self.text(wanted)
        question = self.words.act("ask.where", thing=thing)
        while reply := (yield Listen(question, missing=thing)):
            words = plain_words(reply)
            spans = (words[a:b] for a in range(len(words)) for b in range(a + 1, a + 6))
            said = frozenset[str]().union(*(spellings(" ".join(span)) for span in spans))
            named = [key for key in self.domain.rooms if spellings(key) & said]
            if not named:
                break
            spots = yield from self._spots(wanted, max(named, key=len))
            if found := (yield from self._next(wanted, spots, ())):
                return found
        raise self.failure("fallback.long_search", thing=thing)

    def _take_next(
        self, wanted: Description, spots: list[str], done: Collection[Entity], *, optional: bool
    ) -> Steps[Entity | None]:
        held, said = (yield from self._held()), wanted.reference
        if held and not done and fits(held, said, self._room_of(held.place), self.domain):
            return held
        found = yield from self._next(wanted, spots, done)
        if found is None and optional:
            return None
        return (yield from self._grasp(found or (yield from self._ask_where(wanted))))

    def _pick_up(self, known: Description, at: str) -> Steps[Entity]:
        held = yield from self._held()
        if held and held.id == known.known[0].id:
            return held
        spots = yield from self._spots(known, self._linked(at))
        found = yield from self._next(known, spots, ())
        return (yield from self._grasp(found or (yield from self._ask_where(known))))

    def _grasp(self, thing: Entity) -> Steps[Entity]:
        """After a failure it looks, and tries again only if the thing is still there."""
        if held := (yield from self._held()):
            yield from self.put(held)
        slots = {"thing": self.text(thing)}
        try:
            yield from self._call("pick", thing.id, doing="fallback.cannot_pick", **slots)
        except SkillError:
            seen = yield from self._seen(Description.of(thing), thing.place)
            if all(each.id != thing.id for each in seen):
                raise
            yield from self._call("pick", thing.id, doing="fallback.cannot_pick", **slots)
        return thing
