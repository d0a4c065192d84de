"""Tracks which object is in the gripper, given only the label that the body reports."""

from embodied_dialog.core.beliefs import ROOM, Source
from embodied_dialog.core.bodies import SightingRef
from embodied_dialog.core.observations import Moment
from embodied_dialog.core.traits import HOLDING, IN, Trait
from embodied_dialog.mapping.store import TrackStore
from embodied_dialog.mapping.tracking.category_votes import Votes
from embodied_dialog.mapping.tracking.tracks import ToldLocation, Track

_ARM_SPAN = 3.5
"""Metres from the body within which something that it let go of turns up."""


class Hand:
    def __init__(self, store: TrackStore) -> None:
        self._store = store
        self.name = ""
        """The id of what it holds."""

    @property
    def held(self) -> Track | None:
        return self._store.get(self.name)

    def let_go(self, moment: Moment) -> None:
        """Releases the held track, if the body no longer reports holding it."""
        if not (held := self.held):
            return
        by_handle = not self._store.domain.plans
        if (
            held.handle != moment.body.holding
            if by_handle
            else held.category != self._category(moment)
        ):
            self._release(held, moment)

    def take_hold(self, moment: Moment, before: int) -> bool:
        """True if the body has just picked something up. `before` is the previous stamp."""
        new = bool(self._category(moment) and not self.held)
        if new:
            track = self._by_handle(moment) or self._vanished(moment, before)
            self._grasp(track, moment)
            if not self._store.domain.plans:
                track.handle = moment.body.holding
                track.sighting = track.sighting or SightingRef(moment.stamp, handle=track.handle)
        if held := self.held:
            for track in (held, *self._store.contents(held)):
                track.room = moment.body.room
        return new

    def correct(self, track: Track, moment: Moment) -> None:
        """Makes `track` the held one, when a statement says so and the map had guessed another."""
        guess = self.held
        if guess is None or guess is track:
            return
        # If it was mistaken for something else, it has at least left its place.
        if guess.category == track.category or not track.seen_at(moment.stamp):
            self._release(guess, moment)
            if guess.sighting is None:
                self._store.remove(guess)
            self._grasp(track, moment)

    def _by_handle(self, moment: Moment) -> Track | None:
        """A body of named places says which thing it holds."""
        return None if self._store.domain.plans else self._store.with_handle(moment.body.holding)

    def _category(self, moment: Moment) -> str:
        if known := self._by_handle(moment):
            return known.category
        meaning = self._store.domain.recognise(moment.body.holding)
        return meaning[0] if meaning else moment.body.holding

    def _vanished(self, moment: Moment, before: int) -> Track:
        """The nearest of its kind that was in view and is not now."""
        pose, category, store = moment.body.pose, self._category(moment), self._store
        nearest = min(
            (
                track
                for track in store
                if store.hierarchy.narrows(category, track.category)
                and track.sighting
                and track.sighting.stamp == before
            ),
            key=lambda track: track.box.floor_gap(pose.position) if track.box and pose else 0.0,
            default=None,
        )
        return (nearest and store.get(nearest.id)) or store.create(category, moment.stamp)

    def _grasp(self, track: Track, moment: Moment) -> None:
        self.name = track.id
        self._store.recount(track, moment.stamp, Votes.certain(self._category(moment)))
        track.looks, track.trust = max(track.looks, 2), 1.0
        track.facts.clear(IN)
        track.facts.clear(ROOM)
        track.facts.record(Trait(HOLDING), Source.SEEN, moment.stamp)
        for carried in (track, *self._store.contents(track)):
            carried.displace(None)

    def _release(self, track: Track, moment: Moment) -> None:
        body, self.name = moment.body, ""
        track.facts.clear(HOLDING)
        for carried in (track, *self._store.contents(track)):
            carried.displace(ToldLocation(body.pose.position, _ARM_SPAN) if body.pose else None)
            carried.room, carried.seen_from = body.room, body.place
