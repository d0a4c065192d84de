"""Tracks people by position and clothes, and re-identifies those who were met today.

How they look is kept only in memory.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from embodied_dialog.core.appearance import DIFFERENT, SAME, Appearance, blended, differ, similarity
from embodied_dialog.core.beliefs import Source
from embodied_dialog.core.geometry import Point, floor_distance
from embodied_dialog.core.observations import Detection
from embodied_dialog.core.traits import NAME, WEARING, Trait
from embodied_dialog.mapping.tracking.data_association import clashes_in_colour
from embodied_dialog.mapping.tracking.tracks import Track

_SECOND = 10**9
_TODAY = 12 * 3600 * _SECOND
"""For which a name is kept, and somebody who has left."""
_MOMENT, _WHILE = 3 * _SECOND, 60 * _SECOND
"""Out of sight for less, it is still the same person: the second if they have not moved."""
_WALKING = 1.5 / _SECOND
_A_STEP, _ON_THE_SPOT = 1.5, 0.5
"""Metres."""
_MOST_ABSENT = 50


@dataclass(frozen=True)
class _Sight:
    appearance: Appearance
    position: Point
    stamp: int


class People:
    def __init__(self) -> None:
        self.absent: dict[str, Track] = {}
        """Those that the map has missed, and will give the same id if they come back."""
        self._latest: dict[str, _Sight] = {}
        """By id."""
        self._named: dict[str, _Sight] = {}
        """By name, with the stamp at which it was learnt."""

    def match_score(self, detection: Detection, track: Track) -> float:
        """Above zero if they are dressed alike, and could have walked there in the time."""
        box, seen, last = detection.box, track.sighting, self._latest.get(track.id)
        if not (box and track.box and seen) or detection.category != track.category:
            return 0.0
        alike = similarity(detection.appearance, last.appearance) if last else None
        worn = {trait.value for trait in detection.traits if trait.predicate == WEARING}
        # A detector's name for a colour changes with the light.
        certain = alike is None or detection.score >= 1
        if worn and certain and track.facts.value(WEARING) not in ("", *worn):
            return 0.0
        distance, away = floor_distance(box.centre, track.box.centre), detection.sighting.stamp
        away -= seen.stamp
        if track.id in self.absent and (alike is None or alike < SAME or away > _TODAY):
            return 0.0
        if alike is None:
            alike = DIFFERENT if clashes_in_colour(detection, track) else SAME
        elif alike < DIFFERENT:  # A coat looks different from behind.
            return alike / 2 if distance < _ON_THE_SPOT else 0.0
        walks = alike >= SAME or (alike > DIFFERENT and away < _MOMENT)
        return 2 * alike / (1 + distance) if distance < _A_STEP + _WALKING * away * walks else 0.0

    def leave(self, track: Track) -> None:
        """Remembers somebody whom the map has removed, so that they get the same id on return."""
        if track.id in self._latest and not track.unsure:
            self.absent[track.id] = track
        for name in list(self.absent)[:-_MOST_ABSENT]:
            del self.absent[name]

    def learn(self, track: Track, name: str) -> None:
        """Gives the person a name, and forgets any name that they were mistakenly given."""
        self._named.pop(track.facts.value(NAME), None)
        track.facts.clear(NAME)
        if name and (last := self._latest.get(track.id)):
            self._named[name] = last
            track.facts.record(Trait(NAME, name), Source.TOLD, last.stamp)

    def see(self, seen: Mapping[Track, Detection], known: Collection[Track]) -> None:
        """Names the people of one observation. `known` are all that the map has."""
        names = {track: self._follow(track, detection) for track, detection in seen.items()}
        for track, name in names.items():
            if list(names.values()).count(name) > 1:  # Their clothes do not tell them apart.
                self._named.pop(name, None)
            if not (name in self._named and name == track.facts.value(NAME)):
                track.facts.clear(NAME)
            if name in self._named:
                track.facts.record(Trait(NAME, name), Source.SEEN, self._latest[track.id].stamp)
        kept = {track.id for track in known} | self.absent.keys()
        self._latest = {name: sight for name, sight in self._latest.items() if name in kept}

    def _follow(self, track: Track, detection: Detection) -> str:
        """Returns their name, if it is known."""
        if not detection.box:
            return ""
        now = _Sight(detection.appearance, detection.box.centre, detection.sighting.stamp)
        self._named = {n: s for n, s in self._named.items() if now.stamp - s.stamp < _TODAY}
        name, last = "", self._latest.pop(track.id, None)
        if last and _continues(last, now):
            name = track.facts.value(NAME)
            now = _Sight(blended(last.appearance, now.appearance), now.position, now.stamp)
        if appearance := now.appearance or (last and last.appearance):
            self._latest[track.id] = _Sight(appearance, now.position, now.stamp)
        return name or _only(
            name
            for name, known in self._named.items()
            if (similarity(now.appearance, known.appearance) or 0) >= SAME
        )


def _continues(last: _Sight, now: _Sight) -> bool:
    stayed = floor_distance(last.position, now.position) < _ON_THE_SPOT
    soon = now.stamp - last.stamp < (_WHILE if stayed else _MOMENT)
    return soon and not differ(last.appearance, now.appearance)


def _only(names: Iterable[str]) -> str:
    first, *rest = [*names] or [""]
    return "" if rest else first
