"""The map: the only owner of beliefs about the world."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count

from embodied_dialog.core.beliefs import Source, Statement, Tell, Told, World
from embodied_dialog.core.bodies import BodyInfo
from embodied_dialog.core.domain import GLAZED, OPENABLE, PORTABLE, RECEPTACLE, Domain
from embodied_dialog.core.observations import Detection, Detections, Moment
from embodied_dialog.core.traits import GONE, HOLDING, IN, ON, OPEN, SEARCHED, Trait
from embodied_dialog.world.association import Whereabouts, associate, share_inside
from embodied_dialog.world.rooms import Rooms
from embodied_dialog.world.tracks import Track

_ARM_SPAN = 3.5
"""Metres from the body within which something that it let go of turns up."""
_SHIFT = 1.0
"""Metres that a drawer or a machine may move its contents."""
_CLOSE_LOOK = 1.8
_SAME_OBJECT = 0.7
"""The share of one box inside another that makes them two views of one object."""


class SemanticMap:
    def __init__(self, domain: Domain) -> None:
        self._domain = domain
        self._numbers = count(1)
        self._revisions = count(1)
        self._rooms = Rooms()
        self._moment = Moment()
        self._tracks: dict[str, Track] = {}
        self._surveyed: dict[str, int] = {}
        self._held: Track | None = None

    def handle(self, event: object) -> list[object]:
        match event:
            case BodyInfo():
                self._rooms = Rooms(event.places)
            case Detections(moment) if self._is_news(moment):
                self._absorb(event)
                return [self._world()]
            case Tell():
                for statement in event.statements:
                    self._accept(statement, event)
                world = self._world()
                return [world, Told(event.id, world.revision)]
        return []

    def _is_news(self, moment: Moment) -> bool:
        return moment.episode != self._moment.episode or moment.stamp > self._moment.stamp

    def _world(self) -> World:
        beliefs = tuple(track.belief() for track in self._tracks.values())
        return World(next(self._revisions), self._moment, beliefs, dict(self._surveyed))

    def _absorb(self, detections: Detections) -> None:
        moment, before = detections.moment, self._moment.stamp
        if moment.episode != self._moment.episode:
            self._tracks, self._surveyed, self._held = {}, {}, None
        self._moment = moment
        if moment.survey and moment.body.place:
            self._surveyed[moment.body.place] = moment.stamp
        meaning = self._domain.recognise(moment.body.holding)
        in_hand = meaning[0] if meaning else moment.body.holding
        if self._held and not (in_hand and self._held.category == in_hand):
            self._release(self._held)
        tracks = self._follow(detections.items)
        for index, detection in enumerate(detections.items):
            if detection.support is not None and detection.support in tracks:
                holder = tracks[detection.support]
                # What shows while a cabinet is closed stands on top of it, or on its neighbour.
                if not self._is_closed(holder) or self._domain.is_a(holder.category, GLAZED):
                    tracks[index].see_on(holder.id, detection)
                    tracks[index].room = holder.room
        if in_hand and not self._held:
            self._grasp(self._vanished(in_hand, before))
        if self._held:
            for track in (self._held, *self._contents(self._held)):
                track.room = moment.body.room

    def _follow(self, items: Sequence[Detection]) -> dict[int, Track]:
        """The track of each detection. Fixtures go first, as they may have moved what they hold."""
        groups: dict[tuple[bool, int, str], list[int]] = defaultdict(list)
        for index, item in enumerate(items):
            portable = self._domain.is_a(item.category, PORTABLE)
            groups[portable, item.sighting.view, item.category].append(index)
        kinds: dict[str, list[Track]] = defaultdict(list)
        for track in self._tracks.values():
            if track is not self._held:
                kinds[track.category].append(track)
        found: dict[int, Track] = {}
        for (_, _, category), indices in sorted(groups.items()):
            seen = [items[index] for index in indices]
            tracks = self._identify(seen, kinds[category])
            found.update(zip(indices, tracks, strict=True))
            for track, detection in zip(tracks, seen, strict=True):
                self._update(track, detection, [other for other in seen if other is not detection])
                track.apart.update(other.id for other in tracks if other is not track)
            for kept, duplicate in self._duplicates(tracks, kinds[category]):
                kinds[category].remove(duplicate)
                self._merge(kept, duplicate)
                found = {i: kept if track is duplicate else track for i, track in found.items()}
        return found

    def _identify(self, seen: list[Detection], known: list[Track]) -> list[Track]:
        pairs = associate(seen, [track.candidate() for track in known])
        by_handle = {track.handle: track for track in known if track.handle}
        tracks = []
        for index, detection in enumerate(seen):
            track = by_handle.get(detection.sighting.handle)
            if track is None and index in pairs:
                track = known[pairs[index]]
            if track is None:
                known.append(track := self._create(detection.category))
            tracks.append(track)
        return tracks

    def _create(self, category: str) -> Track:
        name = "".join(c if c.isascii() and c.isalnum() else "_" for c in category.lower())
        track = Track(f"{name}_{next(self._numbers)}", category, self._moment.stamp)
        if category in self._domain.categories:
            for trait in self._domain.categories[category].starts:
                track.record(trait, Source.ASSUMED, self._moment.stamp)
        self._tracks[track.id] = track
        return track

    def _update(self, track: Track, detection: Detection, beside: list[Detection]) -> None:
        body, stamp = self._moment.body, self._moment.stamp
        box = track.box
        if box and any(o.box and share_inside(o.box, box) > _SAME_OBJECT for o in beside):
            track.box = None  # It had grown over a neighbour.
        stood = track.fact(OPEN) is None, track.fact(ON) is None
        track.see(detection, body.place)
        if stood != (track.fact(OPEN) is None, track.fact(ON) is None):
            self._unsettle_contents(track)
        distance = track.box.floor_gap(body.pose.position) if track.box and body.pose else 0.0
        if distance <= track.closest:
            track.room, track.closest = self._rooms.locate(track.box, body), distance
        # From the side, even an open cabinet hides what it holds.
        tags = self._domain.tags(track.category)
        exposed = RECEPTACLE in tags and OPENABLE not in tags
        if exposed and (track.box or body.place) and distance < _CLOSE_LOOK:
            track.record(Trait(SEARCHED), Source.SEEN, stamp)

    def _is_closed(self, track: Track) -> bool:
        return self._domain.is_a(track.category, OPENABLE) and track.fact(OPEN) is None

    def _unsettle_contents(self, holder: Track) -> None:
        for track in self._contents(holder):
            if track.box:
                track.whereabouts = Whereabouts(track.box.centre, _SHIFT)

    def _duplicates(self, seen: list[Track], known: list[Track]) -> Iterator[tuple[Track, Track]]:
        for track in seen:
            for other in list(known):
                if other is track or other.id in track.apart or not (track.box and other.box):
                    continue
                share = max(share_inside(other.box, track.box), share_inside(track.box, other.box))
                if share > _SAME_OBJECT and track.id in self._tracks:
                    if other.first_seen < track.first_seen:
                        other.sighting, other.judged = track.sighting, track.judged
                        other.clear(*track.judged)
                        other.facts.update(track.facts)
                        yield other, track
                    else:
                        yield track, other

    def _merge(self, kept: Track, duplicate: Track) -> None:
        if kept.box and duplicate.box:
            kept.box = kept.box.union(duplicate.box)
        kept.apart |= duplicate.apart
        if not kept.seen_from:
            kept.seen_from = duplicate.seen_from
        for track in self._tracks.values():
            if (fact := track.fact(IN)) and fact.value == duplicate.id:
                track.record(Trait(IN, kept.id), fact.source, fact.stamp, fact.confidence)
        del self._tracks[duplicate.id]

    def _contents(self, holder: Track) -> list[Track]:
        return [track for track in self._tracks.values() if (IN, holder.id) in track.facts]

    def _vanished(self, category: str, before: int) -> Track:
        """What has just been picked up: the nearest of its kind that was in view and is not now."""
        pose = self._moment.body.pose
        return min(
            (
                track
                for track in self._tracks.values()
                if track.category == category and track.sighting and track.sighting.stamp == before
            ),
            key=lambda track: track.box.floor_gap(pose.position) if track.box and pose else 0.0,
            default=None,
        ) or self._create(category)

    def _grasp(self, track: Track) -> None:
        self._held = track
        track.clear(IN)
        track.record(Trait(HOLDING), Source.SEEN, self._moment.stamp)
        for carried in (track, *self._contents(track)):
            carried.displace(None)

    def _release(self, track: Track) -> None:
        body = self._moment.body
        self._held = None
        track.clear(HOLDING)
        for carried in (track, *self._contents(track)):
            carried.displace(Whereabouts(body.pose.position, _ARM_SPAN) if body.pose else None)
            carried.room, carried.seen_from = body.room, body.place

    def _accept(self, statement: Statement, tell: Tell) -> None:
        track, trait = self._tracks.get(statement.subject), statement.trait
        if track is None:
            return
        seen_since = track.sighting is not None and track.sighting.stamp >= tell.stamp
        if trait.predicate == GONE:
            if not seen_since and track is not self._held:
                self._forget(track)
        elif trait.predicate == HOLDING:
            self._correct_hand(track, trait.holds)
        elif trait.predicate == IN and trait.holds:
            holder = self._tracks.get(trait.value)
            if holder and holder is not track and track is not self._held:
                track.record(trait, tell.source, tell.stamp)
                track.room = holder.room
                if track.whereabouts and holder.box:
                    radius = max(holder.box.size[:2])
                    track.whereabouts = Whereabouts(holder.box.centre, radius + _SHIFT)
        elif not (seen_since and trait.predicate in track.judged):
            track.record(trait, tell.source, tell.stamp)
            if trait.predicate in (OPEN, ON):
                self._unsettle_contents(track)

    def _correct_hand(self, track: Track, holds: bool) -> None:
        """The body says whether it holds something, and of what kind. A statement says which."""
        guess = self._held
        if holds and guess and guess is not track and guess.category == track.category:
            self._release(guess)
            if guess.sighting is None:
                self._forget(guess)
            self._grasp(track)

    def _forget(self, track: Track) -> None:
        for content in self._contents(track):
            content.clear(IN)
        del self._tracks[track.id]
