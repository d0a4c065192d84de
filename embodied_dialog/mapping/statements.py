"""Applies statements to the map: the expected effects of actions, and what the user says."""

from collections.abc import Iterator
from dataclasses import replace

from embodied_dialog.core.beliefs import FORGET_ALL, NAMED, ROOM, Source, Statement, Tell
from embodied_dialog.core.domain import RECEPTACLE
from embodied_dialog.core.files import InputError
from embodied_dialog.core.observations import Moment
from embodied_dialog.core.traits import (
    COLOUR,
    FILLED,
    GONE,
    HOLDING,
    IN,
    NAME,
    ON,
    OPEN,
    SEARCHED,
    Trait,
)
from embodied_dialog.mapping.queries import category_called, room_called
from embodied_dialog.mapping.rooms import Rooms
from embodied_dialog.mapping.store import SHIFT, TrackStore
from embodied_dialog.mapping.tracking.facts import Claim
from embodied_dialog.mapping.tracking.held_object import Hand
from embodied_dialog.mapping.tracking.track_update import TrackUpdater
from embodied_dialog.mapping.tracking.tracks import ToldLocation, Track


class StatementHandler:
    """Validates the statements of one `Tell`, and applies them to the tracks."""

    def __init__(
        self, store: TrackStore, rooms: Rooms, hand: Hand, moment: Moment, tell: Tell
    ) -> None:
        self._store, self._rooms, self._hand, self._moment = store, rooms, hand, moment
        self._domain, self._tell = store.domain, tell
        self._stamp = tell.stamp or moment.stamp + 1
        self._kinds = {n: category_called(self._domain, n) or n.strip() for n in tell.unseen}

    def accept(self) -> tuple[str, ...]:
        """Returns the ids of the unseen objects. An `InputError` leaves the map as it was."""
        statements = [self._spelt_out(s) for s in self._tell.statements if s != FORGET_ALL]
        for problem in self._problems(statements):
            raise InputError(problem)
        if FORGET_ALL in self._tell.statements:
            self._forget_all()
        ids = {name: self._introduce(kind).id for name, kind in self._kinds.items()}
        # What holds a thing gets its room first, and passes that on.
        for statement in sorted(statements, key=lambda s: s.trait.predicate != ROOM):
            name, trait = ids.get(statement.subject, statement.subject), statement.trait
            if trait.predicate == IN:
                trait = replace(trait, value=ids.get(trait.value, trait.value))
            if self._tell.source is Source.TOLD:
                self._hear(name, trait)
            elif track := self._store.get(name):
                self._expect(track, trait)
        return tuple(ids.values())

    def _forget_all(self) -> None:
        held = self._hand.held
        carried = [held, *self._store.contents(held)] if held else []
        self._store.clear()
        for track in carried:
            self._store.add(track)

    def _spelt_out(self, statement: Statement) -> Statement:
        trait = statement.trait
        if trait.predicate == ROOM:
            trait = replace(trait, value=room_called(self._domain, trait.value) or trait.value)
        return replace(statement, trait=trait)

    def _problems(self, statements: list[Statement]) -> Iterator[str]:
        """Validates only the user's statements: the planner may name an object just forgotten."""
        if not all(self._kinds.values()) or len(self._kinds) < len(self._tell.unseen):
            yield "each unseen object needs a kind, and a different one from the others"
        domain = self._domain
        values = {COLOUR: list(domain.colours), FILLED: list(domain.substances)}
        known = (*domain.states, *values, IN, ROOM, NAMED, GONE, HOLDING, SEARCHED)
        for statement in statements if self._tell.source is Source.TOLD else ():
            name, trait = statement.subject, statement.trait
            track = self._store.get(name) or self._store.disputed.get(name)
            claim = track.facts.claims.get(trait.predicate) if track else None
            if not (track or name in self._kinds):
                yield f"no object has the id '{name}': query the map, or list it under unseen"
            elif claim and claim.seen == trait:
                continue
            elif trait.predicate not in known:
                yield f"'{trait.predicate}' cannot be told: use one of {', '.join(known)}"
            elif trait.predicate == ROOM:
                if not (
                    trait.holds and (trait.value in domain.rooms or trait.value in self._rooms)
                ):
                    yield f"'{trait.value}' is not a room that something can be said to be in"
            elif trait.predicate in (IN, NAMED, *values) and trait.holds and not trait.value:
                yield f"'{trait.predicate}' needs a value"
            elif trait.predicate == IN and trait.holds:
                yield from self._misplacements(name, trait.value)
            elif trait.predicate in values and trait.value not in ("", *values[trait.predicate]):
                yield f"'{trait.value}' is not one of {', '.join(values[trait.predicate])}"
            elif trait.value and trait.predicate not in (IN, NAMED, *values):
                yield f"'{trait.predicate}' takes no value"

    def _misplacements(self, name: str, place: str) -> Iterator[str]:
        holder = self._store.get(place)
        if not (holder or place in self._kinds):
            yield f"no object has the id '{place}': query the map, or list it under unseen"
        elif not self._domain.is_a(holder.category if holder else self._kinds[place], RECEPTACLE):
            yield f"'{place}' does not hold things"
        elif name in (place, *(t.id for t in (self._store.holders(holder) if holder else ()))):
            yield f"'{name}' cannot be inside itself"
        elif name == self._hand.name:
            yield f"'{name}' is in the robot's hand"

    def _introduce(self, category: str) -> Track:
        track = self._store.create(category, self._stamp)
        track.rumoured = True
        entry = self._domain.categories.get(category)
        track.seen_from = self._rooms.middle(entry.rooms[0]) if entry and entry.rooms else ""
        return track

    def _expect(self, track: Track, trait: Trait) -> None:
        seen_since, held = track.seen_at(self._stamp), track.id == self._hand.name
        if trait.predicate == GONE:
            if not (seen_since or held):
                self._store.give_up(track, self._stamp)
            elif seen_since and (product := track.mismatch):
                # What looked like the detector's mistake is what the thing was turned into.
                self._store.remove(track)
                new = self._store.create(product.category, product.sighting.stamp)
                TrackUpdater(self._store, self._rooms, self._moment).update(new, product)
        elif trait.predicate == HOLDING:
            if trait.holds:
                self._hand.correct(track, self._moment)
        elif trait.predicate == ROOM:
            track.room = trait.value
        elif trait.predicate == NAME:
            self._store.people.learn(track, trait.value)
        elif trait.predicate == IN and trait.holds:
            if (holder := self._store.get(trait.value)) and holder is not track and not held:
                track.facts.claims.pop(IN, None)
                track.facts.record(trait, self._tell.source, self._stamp)
                track.room = holder.room
                if track.whereabouts and holder.box:
                    radius = max(holder.box.size[:2])
                    track.whereabouts = ToldLocation(holder.box.centre, radius + SHIFT)
        else:
            track.facts.claims.pop(trait.predicate, None)
            if not (seen_since and trait.predicate in track.settled):
                self._record(track, trait)

    def _record(self, track: Track, trait: Trait) -> None:
        track.facts.record(trait, self._tell.source, self._stamp)
        if trait.predicate in (OPEN, ON):
            self._store.unsettle_contents(track)

    def _hear(self, name: str, trait: Trait) -> None:
        store, predicate = self._store, trait.predicate
        if (track := store.get(name) or store.disputed.get(name)) is None:
            return
        claim = track.facts.claims.pop(predicate, None)
        if (claim and claim.seen == trait) or (predicate == GONE and track not in store):
            if track not in store:
                del store.disputed[name]
            return
        if track not in store:
            track.doubt = 0.0
            store.people.absent.pop(name, None)
            store.lost.pop(track.category, None)
            store.add(track)
        if predicate in (GONE, HOLDING):
            if trait.holds:
                self._expect(track, trait)
            return
        insisted = bool(claim and claim.said == trait and (claim.seen or claim.insisted))
        instead = self._against(track, trait)
        evident = predicate in (IN, ROOM, *track.settled)
        in_view = track.seen_at(min(self._stamp, self._moment.stamp))
        if instead and evident and in_view and not insisted:
            track.facts.claims[predicate] = Claim(trait, instead, self._moment.stamp)
            return
        if predicate == ROOM or (predicate == IN and trait.holds):
            self._relocate(track, trait, moved=bool(instead) and not in_view)
        elif instead or not (trait.holds or predicate in track.settled):
            self._record(track, trait)
        if predicate != NAMED and (trait.holds or predicate != IN):
            track.facts.claims[predicate] = Claim(trait, insisted=insisted)

    def _against(self, track: Track, trait: Trait) -> Trait | None:
        """What the map believes instead."""
        if trait.predicate == ROOM:
            return None if track.room == trait.value else Trait(ROOM, track.room)
        if trait.predicate == IN and trait.holds and (said := self._store.get(trait.value)):
            unplaced = not (track.holder or track.rumoured) and (track.is_at(said) or not track.box)
            if unplaced or said in self._store.holders(track):
                return None
        return track.facts.contrary(trait)

    def _relocate(self, track: Track, trait: Trait, moved: bool) -> None:
        holder = self._store.get(trait.value) if trait.predicate == IN else None
        if track.id == self._hand.name:
            return
        if moved:
            track.rumoured, track.whereabouts = True, None
            track.forget_views()
            track.facts.clear(IN)
            track.facts.clear(ROOM)
        if holder and holder not in self._store.holders(track):
            track.facts.record(trait, Source.TOLD, self._stamp)
        for thing in (track, *self._store.contents(track)):
            thing.room = holder.room if holder else trait.value
        if track.rumoured:
            track.seen_from = holder.seen_from if holder else self._rooms.middle(track.room)
