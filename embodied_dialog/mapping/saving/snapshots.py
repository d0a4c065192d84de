"""A snapshot of the map's state, with its stamps and ids adjustable for a later run."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from embodied_dialog.core.traits import CAME_FROM, IN, Trait
from embodied_dialog.mapping.occupancy import Occupancy
from embodied_dialog.mapping.tracking.tracks import Track

_ID_VALUED = (IN, CAME_FROM)


@dataclass
class Snapshot:
    run: str
    last_number: int
    """Of the latest id that was given out."""
    tracks: list[Track]
    gone: list[Track]
    """Those that are kept only for their conflicts."""
    surveyed: dict[str, int]
    grid: Occupancy

    def backdate(self, now: int) -> None:
        """Moves any stamp that is later than `now` into the past: the clock may have restarted."""

        def past(stamp: int) -> int:
            return stamp if stamp <= now else max(now - 1, 0)

        self.surveyed.update({place: past(stamp) for place, stamp in self.surveyed.items()})
        for track in (*self.tracks, *self.gone):
            track.first_seen = past(track.first_seen)
            if seen := track.sighting:
                track.sighting = replace(seen, stamp=past(seen.stamp))
            for values in track.facts.held.values():
                values.update({v: replace(f, stamp=past(f.stamp)) for v, f in values.items()})
            for claim in track.facts.claims.values():
                claim.stamp = past(claim.stamp)

    def rename(self, names: Mapping[str, str]) -> None:
        def new(name: str) -> str:
            return names.get(name, name)

        def renamed(trait: Trait) -> Trait:
            return replace(trait, value=new(trait.value))

        for track in (*self.tracks, *self.gone):
            track.id = new(track.id)
            track.apart = {new(name): weight for name, weight in track.apart.items()}
            for predicate in track.facts.held.keys() & _ID_VALUED:
                facts = track.facts.held[predicate].items()
                track.facts.held[predicate] = {new(v): replace(f, value=new(v)) for v, f in facts}
            if claim := track.facts.claims.get(IN):
                claim.said, claim.seen = renamed(claim.said), claim.seen and renamed(claim.seen)
