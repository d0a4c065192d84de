"""Runs skills on a body with a map and a planner, by turning each request into a goal."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from embodied_dialog.core import bodies
from embodied_dialog.core.bodies import Place, central_places
from embodied_dialog.core.close_ups import as_it_shows, shows_close_up
from embodied_dialog.core.domain import OPENABLE, SURFACE
from embodied_dialog.core.geometry import floor_distance
from embodied_dialog.core.names import HERE
from embodied_dialog.core.tasks import (
    SPEAKER,
    Condition,
    Goal,
    Quantifier,
    Reference,
    Relation,
    RelationKind,
    Task,
    carried_over,
)
from embodied_dialog.core.traits import (
    COLOUR,
    FILLED,
    HOLDING,
    IN,
    NAME,
    OF_A_PERSON,
    OPEN,
    SIZE,
    Trait,
)
from embodied_dialog.executive.answer_parsing import is_a_name
from embodied_dialog.executive.people_directory import is_called
from embodied_dialog.executive.requests import (
    Achieve,
    Listen,
    Pause,
    Recognise,
    Remember,
    Situation,
    Speak,
    Steps,
)
from embodied_dialog.executive.skill_context import MOST_THINGS, SkillContext
from embodied_dialog.executive.values import Description, Entity

_VERBS = {"pick": bodies.PICKUP, "put": bodies.PLACE}
_WITH_PEOPLE = ("say", "ask")
_MOST_STRANGERS = 20
_STOOD_STILL = 4.0
"""Seconds after which somebody who is followed has arrived. The speaker says when to stop."""
_SEEN_FROM = 3.5
"""Metres around a look within which no other is needed for something as large as a person."""
_ALONG = "guided person"
"""The key, which no variable can have, of the id of whoever has come along with the robot."""


class PlannedContext(SkillContext):
    def can(self, verb: str) -> bool:
        """A body that can neither follow nor hand over is taken to have no people around it."""
        if verb in _WITH_PEOPLE:
            return not {bodies.FOLLOW, bodies.HAND_OVER}.isdisjoint(self._verbs)
        return verb in ("look", "wait") or _VERBS.get(verb, verb) in self._verbs

    def can_tell(self, predicate: str) -> bool:
        always = NAME, COLOUR, SIZE, FILLED, HOLDING, *OF_A_PERSON
        predicate = as_it_shows(Trait(predicate), "", self.domain).predicate
        return predicate in (*always, *self.domain.states)

    def room(self) -> Steps[str]:
        return str((yield Situation())["room"])

    def go_to(self, place: str) -> Steps[None]:
        place = self._linked(place)
        yield Achieve(Task("", (), (Goal(verb=bodies.GO_TO, room=place),)), lasting=False)
        self._arrived(place)

    def go_back(self) -> Steps[None]:
        if goals := self._way_back():
            yield Achieve(Task("", (), goals, origin=self._origin.pose), lasting=False)
        self._arrived(self._start)

    def look(
        self, wanted: Description, at: str = "", *, first: bool = False
    ) -> Steps[list[Entity]]:
        wanted = self._placed(wanted, at)
        table = self._table(wanted).references
        since = (yield Situation())["stamp"] + 1
        holder = next((r.other for r in table[0].relations if r.kind is RelationKind.IN), None)
        if holder is not None and not wanted.known:
            return (yield from self._look_in(table, holder, since))
        room = table[0].room or next((each.place for each in wanted.known), "")
        places = central_places([p for p in self._places if room in ("", p.room, p.id)])
        places = _spaced(places) if wanted.is_person else places
        ways = [Goal(verb=bodies.GO_TO, room=place.id) for place in places]
        found: list[Entity] = []
        for way in ways or [Goal(verb=bodies.GO_TO, room=room)]:
            goals = (*[way] * bool(way.room), Goal(verb=self._looking))
            yield Achieve(Task("", (), goals), lasting=False)
            found = yield from self._recognised(wanted, table, since)
            if first and found:
                break
        return found

    def carry(
        self,
        wanted: Description,
        deliver: Callable[[Entity], Steps[None]],
        at: str = "",
        to: str = "",
    ) -> Steps[list[Entity]]:
        said, done = wanted.reference, list[Entity]()
        every = said.quantifier is Quantifier.ALL and not wanted.known
        for number in range(len(wanted.known) or (MOST_THINGS if every else said.count)):
            one = Description.of(wanted.known[number]) if wanted.known else self._placed(wanted, at)
            if one.reference.quantifier.is_plural:
                one = one.changed(quantifier=Quantifier.ANY, count=1)
            # "A cold soda" may have to be chilled first.
            wishes = [t for t in one.reference.traits if self._can_be_made(t, one.reference)]
            one = one.changed(traits=tuple(t for t in one.reference.traits if t not in wishes))
            conditions = tuple(Condition(0, trait) for trait in (*wishes, Trait(HOLDING)))
            task = self._table(one, done, Goal(conditions, verb=bodies.PICKUP, target=0))
            held = (yield Situation())["held"]
            if held and (held["id"],) == task.bindings.get(0):
                bound = [[held]]
            elif (bound := (yield Achieve(task, optional=every and bool(done)))) is None:
                break
            done.append(Entity(**bound[0][0]))
            self.bind(wanted, wanted.known or done)
            yield from deliver(done[-1])
        return done

    def put(self, thing: Entity, place: str = "") -> Steps[None]:
        task = self._table(Description.of(thing))
        goal = Goal((Condition(0, Trait(HOLDING, holds=False)),))
        if place:
            surface = Reference(SURFACE, room=self._linked(place), quantifier=Quantifier.ANY)
            task = replace(task, references=(*task.references, surface))
            goal = Goal((Condition(0, Trait(IN), 1),), verb=bodies.PLACE, target=1)
        yield Achieve(replace(task, goals=(goal,)))
        self._moved(thing, (yield from self.room()))

    def give(self, thing: Entity, person: Entity) -> Steps[None]:
        """A body that cannot hand over holds the thing out."""
        if bodies.HAND_OVER not in self._verbs:
            yield from self.go_back() if person.id == SPEAKER else self._go_up_to(person)
            yield from self.remark(self.words.act("reply.brought", thing=self.text(thing)))
            return
        references = Reference(thing.category), Reference(person.category)
        task = Task("", references, (), {0: (thing.id,), 1: (person.id,)})
        handing = Goal(verb=bodies.HAND_OVER, instrument=0, target=1)
        if person.id == SPEAKER:
            goals = (Goal((Condition(0, Trait(HOLDING)),)), *self._way_back())
            task = Task("", references[:1], goals, {0: (thing.id,)}, origin=self._origin.pose)
            handing = Goal(verb=bodies.HAND_OVER)
        yield Achieve(replace(task, goals=(*task.goals, handing)))
        yield from self.remark(self.words.act("reply.handed_over"))

    def say(self, text: str, person: Entity) -> Steps[None]:
        yield from self._go_up_to(person)
        yield Speak(text, closing=True, person=self._addressed(person))

    def guide(self, person: Entity, place: str) -> Steps[None]:
        yield from self.say(self.words.act("other.follow_me"), person)
        yield from self.go_to(place)
        self._arrived(self._linked(place), person)
        self._variables[_ALONG] = [person.id, self._linked(place)]

    def follow(self, person: Entity, place: str = "") -> Steps[None]:
        """The speaker is whoever is nearest, since the robot knows no faces."""
        anybody = Description((Reference(person.category, quantifier=Quantifier.ANY),))
        goal = Goal(verb=bodies.FOLLOW, target=0, room=self._linked(place))
        goal = goal if person.id == SPEAKER else replace(goal, amount=_STOOD_STILL)
        yield Achieve(
            self._table(anybody if person.id == SPEAKER else Description.of(person), (), goal)
        )
        self._arrived((yield from self.room()), person)

    def do(self, verb: str, target: Entity | None = None) -> Steps[Any]:
        if target is None or target.id in self.domain.rooms:
            yield Achieve(Task("", (), (Goal(verb=verb),)))
        else:
            yield Achieve(self._table(Description.of(target), (), Goal(verb=verb, target=0)))

    def judge(self, thing: Entity, *traits: Trait, ask: bool = False) -> Steps[Entity]:
        if not (due := self._for_a_close_up(thing.category, traits)):
            return thing
        goal = Goal(verb=bodies.CLOSE_UP, target=0, amount=float(ask))
        task = Task("", (Reference(thing.category, due),), (goal,), {0: (thing.id,)})
        return Entity(**(yield Achieve(task, lasting=False))[0][0])

    def _for_a_close_up(self, category: str, traits: Sequence[Trait]) -> tuple[Trait, ...]:
        shown = (t for t in traits if shows_close_up(self.domain, category, t.predicate))
        return tuple(shown) if bodies.CLOSE_UP in self._verbs else ()

    def _fitting(self, table: Sequence[Reference], since: int) -> Steps[list[Entity]]:
        """Of those seen since then. Nothing is counted in or out by a state that is unjudged."""
        said, *rest = table
        if due := self._for_a_close_up(said.category, said.traits):
            others = replace(said, traits=tuple(t for t in said.traits if t not in due))
            for each in (yield Recognise((others, *rest), since)):
                yield from self.judge(Entity(**each), *due)
        return [Entity(**each) for each in (yield Recognise(tuple(table), since))]

    def _search(self, wanted: Description, at: str) -> Steps[Entity]:
        if not wanted.known and (place := wanted.reference.category) in self.domain.rooms:
            yield from self.go_to(place)
            return Entity(place, place, place)
        if wanted.known and at:
            wanted = replace(wanted, known=())
        wanted, strangers = self._placed(wanted, at), list[Entity]()
        if wanted.called and not wanted.known:
            seen = (Entity(**each) for each in (yield Recognise(self._table(wanted).references, 0)))
            met = [each for each in seen if is_called(each.name, wanted.called, self.domain)]
            if named := (yield from self._visit(met[:1], wanted.called)):
                return named
        for _ in range(_MOST_STRANGERS):
            task = self._table(wanted, strangers, Goal(verb=bodies.APPROACH, target=0))
            anybody = bool(wanted.called and not wanted.known)
            if (bound := (yield Achieve(task, optional=anybody, lasting=False))) is None:
                break
            found = Entity(**bound[0][0])
            earlier = next((each for each in wanted.known if each.id == found.id), None)
            if earlier or not wanted.called:
                return replace(found, traits={**(earlier or found).traits, **found.traits})
            other = self._is_another(found, wanted.called)
            if not other and (named := (yield from self._named(found, wanted.called))):
                return named
            strangers.append(found)
            wanted = replace(wanted, known=())
        unasked = [each for each in strangers if self._is_another(each, wanted.called)]
        if named := (yield from self._visit(unasked, wanted.called)):
            return named
        raise self.failure("fallback.long_search", thing=wanted.called or self.text(wanted))

    def name_of(self, person: Entity) -> Steps[str]:
        known = person.name or person.id in self._names
        name = yield from super().name_of(person)
        if not known:
            yield Remember(person.id, name if is_a_name(name) else "")
        return name

    def _named(self, person: Entity, name: str) -> Steps[Entity | None]:
        """Clothes may mislead, so it asks before it gives up on them, or brings them a thing."""
        if person.name and (self._is_another(person, name) or (yield Situation())["held"]):
            person = replace(person, traits={k: v for k, v in person.traits.items() if k != NAME})
        named = yield from super()._named(person, name)
        if not person.name and (named or not self._names.get(person.id)):
            yield Remember(person.id, named.name if named else "")
        return named

    def _is_another(self, person: Entity, name: str) -> bool:
        """By their clothes."""
        return bool(person.name) and not is_called(person.name, name, self.domain)

    def _visit(self, people: Sequence[Entity], name: str) -> Steps[Entity | None]:
        """Goes up to each, until one has that name."""
        for person in people:
            task = self._table(Description.of(person), (), Goal(verb=bodies.APPROACH, target=0))
            bound = yield Achieve(task, optional=True, lasting=False)
            if bound and (named := (yield from self._named(Entity(**bound[0][0]), name))):
                return named
        return None

    def _ask(self, person: Entity, question: str, options: Sequence[str]) -> Steps[str]:
        yield from self._go_up_to(person)
        return str((yield Listen(question, of_the_speaker=False, person=self._addressed(person))))

    def _pause(self, seconds: float) -> Steps[None]:
        yield Pause(seconds)

    @property
    def _looking(self) -> str:
        return bodies.SURVEY if bodies.SURVEY in self._verbs else bodies.LOOK

    def _way_back(self) -> tuple[Goal, ...]:
        """In a simulator the speaker sees through the robot's camera, so the room will do."""
        if self.can("say") and self._origin.pose:
            return (Goal(verb=bodies.GO_BACK),)
        return (Goal(verb=bodies.GO_TO, room=self._start),) * bool(self._start)

    def _go_up_to(self, person: Entity) -> Steps[None]:
        """Whoever has been guided is still with the robot."""
        if person.id == SPEAKER:
            if self.can("say"):
                yield from self.go_back()
        elif self._variables.get(_ALONG) != [person.id, self._variables.get(HERE)]:
            task = self._table(Description.of(person), (), Goal(verb=bodies.APPROACH, target=0))
            yield Achieve(task, lasting=False)

    def _placed(self, wanted: Description, at: str) -> Description:
        return wanted.changed(room="" if wanted.known and not at else self._place_of(wanted, at))

    def _table(self, wanted: Description, besides: Sequence[Entity] = (), *goals: Goal) -> Task:
        """A name is no trait that the planner can see, so any person may be the one."""
        first, *rest = (replace(r, room=self._linked(r.room)) for r in wanted.references)
        if wanted.called:
            traits = tuple(trait for trait in first.traits if trait.predicate != NAME)
            first = replace(first, traits=traits, quantifier=Quantifier.ANY)
        if wanted.known:
            first, rest = Reference(wanted.known[0].category, room=first.room), []
        others = range(1 + len(rest), 1 + len(rest) + len(besides))
        relations = (*first.relations, *(Relation(RelationKind.OTHER, at) for at in others))
        table = (
            replace(first, relations=relations),
            *rest,
            *(Reference(e.category) for e in besides),
        )
        bindings = {at: (entity.id,) for at, entity in zip(others, besides, strict=True)}
        bindings |= {0: (wanted.known[0].id,)} if wanted.known else {}
        return Task("", table, goals, bindings)

    def _can_be_made(self, trait: Trait, reference: Reference) -> bool:
        state = self.domain.states.get(trait.predicate)
        one_way = bool(state and state.verbs and not state.undo_verbs)
        wished = trait.holds and (one_way or trait.predicate == FILLED)
        return wished and reference.quantifier is Quantifier.ANY

    def _recognised(
        self, wanted: Description, table: tuple[Reference, ...], since: int
    ) -> Steps[list[Entity]]:
        seen = yield from self._fitting(table, since)
        if wanted.known:
            return [each for each in seen if any(each.id == known.id for known in wanted.known)]

        def rank(person: Entity) -> int:
            return 1 if self._is_another(person, wanted.called) else -bool(person.name)

        for person in sorted(seen, key=rank) if wanted.called else ():
            if named := (yield from self._named(replace(person, place=""), wanted.called)):
                return [replace(named, place=person.place)]
        return [] if wanted.called else seen

    def _look_in(self, table: Sequence[Reference], holder: int, since: int) -> Steps[list[Entity]]:
        """It closes again what it had to open."""
        own = [Reference()]
        own[0] = carried_over(table, holder, own)
        own[0] = replace(own[0], room=own[0].room or table[0].room)
        goals = Goal(verb=bodies.APPROACH, target=0), Goal(verb=self._looking)
        bound = yield Achieve(Task("", tuple(own), goals), lasting=False)
        found = Entity(**bound[0][0])
        shut = self.domain.is_a(found.category, OPENABLE) and not found.traits.get(OPEN)
        if self._for_a_close_up(found.category, [Trait(OPEN)]):
            found = yield from self.judge(found, Trait(OPEN), ask=True)
            shut = not found.traits.get(OPEN)

        def move_door(opened: bool) -> Achieve:
            goal = Goal((Condition(0, Trait(OPEN, holds=opened)),))
            return Achieve(self._table(Description.of(found), (), goal))

        if shut:
            yield move_door(True)
        seen = yield from self._fitting(table, since)
        if shut:
            yield move_door(False)
        return seen


def _spaced(places: Sequence[Place]) -> list[Place]:
    kept: list[Place] = []
    for place in places:
        others = (each.position for each in kept if each.position and each.room == place.room)
        here = place.position
        if not (here and any(floor_distance(here, other) < _SEEN_FROM for other in others)):
            kept.append(place)
    return kept
