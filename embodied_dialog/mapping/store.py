"""Holds the tracks, with a spatial index so that an update's cost depends on what is in view."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import numpy as np

from embodied_dialog.core.beliefs import Belief, Conflict, Source
from embodied_dialog.core.domain import OPAQUE, OPENABLE, PORTABLE, Domain
from embodied_dialog.core.geometry import Box
from embodied_dialog.core.traits import COLOUR, FILLED, IN, OF_A_PERSON, OPEN, PERSON, Trait
from embodied_dialog.mapping.tracking.category_votes import CategoryHierarchy, Votes
from embodied_dialog.mapping.tracking.people import People
from embodied_dialog.mapping.tracking.tracks import ToldLocation, Track

SHIFT = 1.0
"""Metres that a drawer or a machine may move its contents."""
_NOWHERE = (np.inf,) * 3 + (-np.inf,) * 3
_MOST_UNSURE = 200
"""A false detection in a corner that is never seen again would otherwise stay for good."""


class TrackStore:
    """All the tracks of the map, and the beliefs that are published from them.

    A track that it hands out may be changed, until the next call of `beliefs`.
    """

    def __init__(self, domain: Domain) -> None:
        self.domain, self.hierarchy = domain, CategoryHierarchy(domain)
        self._visible = (*domain.visible_states, COLOUR)
        self.last_number = 0
        self.issued: dict[str, int] = {}
        """The highest number that each stem of an id has had."""
        self.clear()

    def clear(self) -> None:
        self.people = People()
        self.lost: dict[str, Belief] = {}
        self.disputed: dict[str, Track] = {}
        """The tracks with claims of the user's, also those forgotten against such a claim."""
        self._tracks: dict[str, Track] = {}
        self._beliefs: dict[str, Belief] = {}
        self._out: dict[str, Track] = {}
        self._filed: dict[str, tuple[Box | None, ToldLocation | None, str, str]] = {}
        self._contents: dict[str, dict[str, None]] = defaultdict(dict)
        self._handles: dict[str, str] = {}
        self._rumours: dict[str, Track] = {}
        self._unsure: dict[str, Track] = {}
        self._rows: dict[str, int] = {}
        self._names: list[str] = []
        self._bounds = np.empty((6, 64))
        """A column for each of `_names`: the corners of where it could next be seen."""

    def __iter__(self) -> Iterator[Track]:
        """For reading only."""
        return iter(self._tracks.values())

    def __contains__(self, track: Track) -> bool:
        return track.id in self._tracks

    def get(self, name: str) -> Track | None:
        return self._take(name) if name in self._tracks else None

    def peek(self, name: str) -> Track:
        """For reading only."""
        return self._tracks[name]

    def with_handle(self, handle: str) -> Track | None:
        self._file()
        return self.get(self._handles.get(handle, ""))

    def rumours(self) -> list[Track]:
        """The tracks whose position is known only from a stated receptacle or room."""
        return [self._take(name) for name, track in self._rumours.items() if track.rumoured]

    def contents(self, holder: Track) -> list[Track]:
        self._file()
        return [self._take(name) for name in self._contents.get(holder.id, ())]

    def holders(self, track: Track) -> Iterator[Track]:
        """For reading only. What it is on or in, then what that is on or in, and so on."""
        passed = {track.id}
        while (holder := self._tracks.get(track.holder)) and holder.id not in passed:
            passed.add(holder.id)
            yield (track := holder)

    def touching(self, boxes: Sequence[Box], margin: float = 0.0) -> list[list[Track]]:
        """For each box, the tracks that could be within `margin` of it."""
        if not boxes:
            return []
        self._file()
        lows = np.array([box.low for box in boxes]) - margin
        highs = np.array([box.high for box in boxes]) + margin
        known = self._bounds[:, : len(self._names)]
        around = (known[:3] <= highs.max(0)[:, None]) & (known[3:] >= lows.min(0)[:, None])
        rows = np.flatnonzero(around.all(0))
        near = known[:, rows]
        meets = ((near[:3] <= highs[..., None]) & (near[3:] >= lows[..., None])).all(1)
        return [[self._take(self._names[row]) for row in rows[line]] for line in meets]

    def is_closed(self, track: Track) -> bool:
        return self.domain.is_a(track.category, OPENABLE) and OPEN not in track.facts.held

    def unsettle_contents(self, holder: Track) -> None:
        """Widens where its contents may next be seen, since a drawer or machine may move them."""
        for track in self.contents(holder):
            if track.box and not track.rumoured:
                track.whereabouts = ToldLocation(track.box.centre, SHIFT)

    def new_id(self, category: str) -> str:
        stem = "".join(c if c.isascii() and c.isalnum() else "_" for c in category.lower())
        self.last_number += 1
        self.issued[stem] = self.last_number
        return f"{stem}_{self.last_number}"

    def create(self, category: str, stamp: int) -> Track:
        track = Track(self.new_id(category), "", stamp)
        self.classify(track, category, stamp)
        self.add(track)
        return track

    def add(self, track: Track) -> None:
        if len(self._names) == self._bounds.shape[1]:
            self._bounds = np.hstack([self._bounds, self._bounds])
        self._rows[track.id] = len(self._names)
        self._bounds[:, len(self._names)] = _NOWHERE
        self._names.append(track.id)
        self._tracks[track.id] = self._out[track.id] = track
        self._filed[track.id] = None, None, "", ""
        self._beliefs[track.id] = self.belief(track)

    def classify(self, track: Track, category: str, stamp: int) -> None:
        """Sets its category, and replaces the old category's default facts with the new one's."""
        old, new = (self.domain.categories.get(name) for name in (track.category, category))
        if old and old.colour and not (new and new.colour):
            track.facts.clear(COLOUR)
        if track.category and new and new.colour:
            track.facts.record(Trait(COLOUR, new.colour), Source.SEEN, stamp)
        if (old.starts if old else ()) != (starts := new.starts if new else ()):
            for fact in track.facts.all():
                if fact.source is Source.ASSUMED:
                    track.facts.clear(fact.predicate)
            for trait in starts:
                track.facts.record(trait, Source.ASSUMED, stamp)
        held = track.facts.first(IN)
        if held and held.source is Source.SEEN and not self.domain.is_a(category, PORTABLE):
            track.facts.clear(IN)
        track.category = category

    def recount(self, track: Track, stamp: int, votes: Votes | None = None) -> None:
        """Sets its category to the winner of its votes."""
        track.votes = votes or track.votes
        category, track.agreement = track.votes.winner(self.hierarchy)
        if category != track.category:
            self.classify(track, category, stamp)

    def merge(self, older: Track, newer: Track, stamp: int) -> None:
        older.absorb(newer)
        for category, weight in newer.votes.weights.items():
            older.votes.cast(self.hierarchy, category, weight, newer.votes.nearest[category])
        self.recount(older, stamp)
        for name, weight in newer.apart.items():
            if name != older.id and (other := self.get(name)):
                older.apart[name] = other.apart[older.id] = max(weight, older.apart.get(name, 0))
        for track in self.contents(newer):
            if track is not older and (fact := track.facts.first(IN)):
                track.facts.record(Trait(IN, older.id), fact.source, fact.stamp, fact.confidence)
                if (claim := track.facts.claims.get(IN)) and claim.said.value == newer.id:
                    claim.said = Trait(IN, older.id)
        self.remove(newer)

    def remove(self, track: Track) -> None:
        for content in self.contents(track):
            if content.holder == track.id:
                content.facts.clear(IN)
        for other in filter(None, map(self.get, track.apart)):
            other.apart.pop(track.id, None)
        self._refile(track.id, "", "")
        row, last = self._rows.pop(track.id), self._names.pop()
        if last != track.id:
            self._names[row], self._rows[last] = last, row
            self._bounds[:, row] = self._bounds[:, len(self._names)]
        tables = self._tracks, self._beliefs, self._out, self._filed, self._contents
        for table in (*tables, self._rumours, self._unsure, self.disputed):
            table.pop(track.id, None)

    def drop_forgotten(self, held: Track | None) -> bool:
        """Objects that were known by photos which have gone. Returns whether there were any."""
        forgotten = self.domain.is_forgotten
        self.lost = {name: belief for name, belief in self.lost.items() if not forgotten(name)}
        gone = [t for t in self if t is not held and any(map(forgotten, t.votes.weights))]
        for track in gone:
            self.remove(track)
        return bool(gone)

    def give_up(self, track: Track, stamp: int) -> None:
        """Removes a track that has gone missing. If the user had placed it, records a conflict."""
        self.remove(track)
        self.people.leave(track)
        claim = track.facts.claims.get(IN)
        if claim and claim.said.holds and not (claim.seen or claim.insisted):
            track.facts.check(claim, Trait(IN, claim.said.value, holds=False), stamp)
            track.facts.claims = {IN: claim}
            self.disputed[track.id] = track

    def belief(self, track: Track) -> Belief:
        if track.box and self.domain.is_a(track.category, PERSON):
            return track.belief((*self._visible, FILLED, *OF_A_PERSON))
        opaque = self.domain.is_a(track.category, OPAQUE)
        return track.belief(self._visible if opaque else (*self._visible, FILLED))

    def beliefs(self) -> tuple[Belief, ...]:
        """A belief that has not changed is the same Python object as before."""
        for name, track in self._out.items():
            _enlist(self._unsure, track, track.unsure and not track.facts.claims)
            _enlist(self._rumours, track, track.rumoured)
            _enlist(self.disputed, track, bool(track.facts.claims))
            if self._beliefs[name] != (belief := self.belief(track)):
                self._beliefs[name] = belief
        self._file()
        self._out = {}
        if len(self._unsure) > _MOST_UNSURE:
            for track in list(self._unsure.values())[:-_MOST_UNSURE]:
                self.remove(track)
            return self.beliefs()
        return tuple(self._beliefs.values())

    def conflicts(self) -> tuple[Conflict, ...]:
        found = (
            Conflict(track.id, track.category, claim.said, claim.seen, claim.stamp)
            for track in self.disputed.values()
            for claim in track.facts.claims.values()
            if claim.seen
        )
        return tuple(sorted(found, key=lambda conflict: conflict.stamp))

    def _take(self, name: str) -> Track:
        track = self._out[name] = self._tracks[name]
        return track

    def _file(self) -> None:
        for name, track in self._out.items():
            entry = track.box, track.whereabouts, track.holder, track.handle
            if entry != self._filed[name]:
                self._refile(name, track.holder, track.handle)
                self._filed[name] = entry
                self._bounds[:, self._rows[name]] = _reach(track)

    def _refile(self, name: str, holder: str, handle: str) -> None:
        *_, old_holder, old_handle = self._filed[name]
        if holder != old_holder:
            self._contents.get(old_holder, {}).pop(name, None)
            if holder:
                self._contents[holder][name] = None
        if self._handles.get(old_handle) == name:
            del self._handles[old_handle]
        if handle:
            self._handles[handle] = name


def _enlist(table: dict[str, Track], track: Track, belongs: bool) -> None:
    if belongs:
        table[track.id] = track
    else:
        table.pop(track.id, None)


def _reach(track: Track) -> tuple[float, ...]:
    box = track.box
    if around := track.whereabouts:
        (x, y, _), radius = around.centre, around.radius
        circle = Box((x - radius, y - radius, -np.inf), (x + radius, y + radius, np.inf))
        box = circle.union(box or circle)
    return box.low + box.high if box else _NOWHERE
