"""Priors on where each category is found, from `places.yaml` and from experience."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import groupby
from pathlib import Path

from pydantic import BaseModel, ConfigDict, NonNegativeInt

from embodied_dialog.core.atomic_write import replace_file
from embodied_dialog.core.beliefs import Source, World
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.domain_files import Name, Version
from embodied_dialog.core.files import InputError, read_yaml
from embodied_dialog.core.traits import CAME_FROM, IN, OPEN, SEARCHED

PLACES = "places.yaml"
_Counts = Counter[tuple[str, str]]
_HEADER = (
    "# For each kind of thing and of receptacle: in how many it was found, and how many were\n"
    "# looked in. Only rooms that had the thing count."
)


class _File(BaseModel):
    model_config = ConfigDict(extra="forbid")
    version: Version
    things: dict[Name, dict[Name, tuple[NonNegativeInt, NonNegativeInt]]] = {}


class LocationCounts:
    def __init__(self, *parts: "LocationCounts") -> None:
        """The sum of `parts`."""
        self.found: _Counts = sum((part.found for part in parts), Counter())
        self.looked: _Counts = sum((part.looked for part in parts), Counter())

    @classmethod
    def read(cls, path: Path) -> "LocationCounts":
        counts = cls()
        for thing, holders in read_yaml(path, _File).things.items():
            for holder, (found, looked) in holders.items():
                if found > looked:
                    raise InputError(f"{path}: things.{thing}.{holder}: more finds than looks")
                counts.found[thing, holder], counts.looked[thing, holder] = found, looked
        return counts

    def write(self, path: Path) -> None:
        lines = [_HEADER, "version: 1", "things:" if self.looked else "things: {}"]
        for thing, pairs in groupby(sorted(self.looked), key=lambda pair: pair[0]):
            entries = [f"{pair[1]}: [{self.found[pair]}, {self.looked[pair]}]" for pair in pairs]
            rows = (", ".join(entries[at : at + 3]) for at in range(0, len(entries), 3))
            lines += [f"  {thing}:", "    {" + ",\n     ".join(rows) + "}"]
        try:
            replace_file(path, "\n".join([*lines, ""]))
        except OSError as error:
            raise InputError(f"{path}: cannot write it ({error.strerror})") from None

    def add_room(self, receptacles: Iterable[tuple[str, set[str]]]) -> None:
        """Each of `receptacles` is a category, with the categories of what it held."""
        listed = list(receptacles)
        for thing in set[str]().union(*(held for _, held in listed)):
            for holder, held in listed:
                self.looked[thing, holder] += 1
                self.found[thing, holder] += thing in held


class LocationPriors:
    """In a domain with no `places.yaml` it knows nothing, and learns nothing."""

    def __init__(self, domain: Domain, experience: LocationCounts | None = None) -> None:
        path = domain.folder / PLACES
        self._given = LocationCounts.read(path) if path.exists() else None
        self._earlier = experience or LocationCounts()
        self._episode = 0
        self._looked_in: dict[str, tuple[str, str]] = {}
        """This episode's receptacles, each with its room and category."""
        self._origins: dict[str, tuple[str, str]] = {}
        """This episode's things, each with its category and where it first was."""
        self._chances = self._estimate()

    @property
    def experience(self) -> LocationCounts:
        counts = LocationCounts(self._earlier)
        for room in {room for room, _ in self._looked_in.values()}:
            counts.add_room(
                (kind, {thing for thing, holder in self._origins.values() if holder == name})
                for name, (own_room, kind) in self._looked_in.items()
                if own_room == room
            )
        return counts

    def chances(self, kinds: Iterable[str]) -> Mapping[str, float]:
        """That one receptacle of a category holds any of `kinds`. Empty if nothing is known."""
        total: dict[str, float] = {}
        for kind in kinds:
            for holder, chance in self._chances.get(kind, {}).items():
                total[holder] = min(total.get(holder, 0.0) + chance, 1.0)
        return total

    def observe(self, world: World) -> None:
        """Within an episode the map knows better, so what is seen counts from the next one on."""
        if self._given is None:
            return
        if world.moment.episode != self._episode:
            self._earlier, self._episode = self.experience, world.moment.episode
            if self._looked_in:
                self._chances = self._estimate()
            self._looked_in, self._origins = {}, {}
        for belief in world.beliefs:
            seen_in = any(f.predicate == IN and f.source is Source.SEEN for f in belief.facts)
            if seen_in and not belief.has(CAME_FROM):
                self._origins.setdefault(belief.id, (belief.category, belief.holder))
            if not belief.holder and (belief.has(SEARCHED) or belief.has(OPEN)):
                self._looked_in[belief.id] = belief.room, belief.category

    def _estimate(self) -> dict[str, dict[str, float]]:
        """A pair that is rare, or new, leans on how often its receptacle holds anything."""
        counts = LocationCounts(self._given, self._earlier) if self._given else LocationCounts()
        found, looked = Counter[str](), Counter[str]()
        for (thing, holder), count in counts.looked.items():
            found[holder] += counts.found[thing, holder]
            looked[holder] += count
        return {
            thing: {
                holder: (counts.found[thing, holder] + found[holder] / looked[holder])
                / (counts.looked[thing, holder] + 1)
                for holder in looked
            }
            for thing in {thing for thing, _ in counts.looked}
        }
