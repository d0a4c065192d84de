"""Saves and loads the map, as one JSON file. Neither touches anything until it cannot fail."""

import json
import math
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path

import numpy as np

from embodied_dialog.core.atomic_write import replace_file
from embodied_dialog.core.beliefs import Fact, Source
from embodied_dialog.core.bodies import SightingRef
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.files import InputError, read_json, validated
from embodied_dialog.core.traits import IN, NAME, Trait
from embodied_dialog.mapping.occupancy import Occupancy
from embodied_dialog.mapping.saving.map_schema import (
    FORMAT,
    VERSION,
    StoredGrid,
    StoredMap,
    StoredObject,
)
from embodied_dialog.mapping.saving.snapshots import Snapshot
from embodied_dialog.mapping.tracking.box_estimation import Extent, box_of
from embodied_dialog.mapping.tracking.category_votes import Votes
from embodied_dialog.mapping.tracking.facts import Claim, Facts
from embodied_dialog.mapping.tracking.tracks import ToldLocation, Track

_MAX_BYTES = 200_000_000


def write_map(path: Path, snapshot: Snapshot) -> None:
    _check_is_file(path)
    try:
        objects = [*map(object_text, snapshot.tracks)]
        objects += (object_text(track, gone=True) for track in snapshot.gone)
        rest = snapshot.run, snapshot.last_number, snapshot.surveyed, snapshot.grid
        replace_file(path, map_text(objects, *rest))
    except OSError as error:
        raise InputError(f"{path}: cannot save the map ({error.strerror})") from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None


def object_text(track: Track, *, gone: bool = False) -> str:
    """A track as JSON, validated so that an unloadable file never replaces a good one."""
    entry = _describe(track) | {"gone": gone}
    stored = validated(StoredObject, entry, f"cannot save the map: {track.id}")
    return json.dumps(stored.model_dump(exclude_defaults=True))


def map_text(
    objects: Iterable[str], run: str, last_number: int, surveyed: Mapping[str, int], grid: Occupancy
) -> str:
    """`objects` are from `object_text`. Each gets a line."""
    cells = grid.cells
    starts = np.flatnonzero(np.diff(cells.ravel(), prepend=-128))
    document = {
        "format": FORMAT,
        "version": VERSION,
        "run": run,
        "last_number": last_number,
        "objects": [],
        "surveyed": surveyed,
        "grid": {
            "corner": grid.corner,
            "width": cells.shape[1],
            "height": cells.shape[0],
            "values": cells.ravel()[starts].tolist(),
            "lengths": np.diff(starts, append=cells.size).tolist(),
        },
    }
    stored = validated(StoredMap, document, "cannot save the map")
    rest = json.dumps(stored.model_dump(exclude_defaults=True, exclude={"objects"}))
    return rest.removesuffix("}") + ', "objects": [\n' + ",\n".join(objects) + "\n]}\n"


def read_map(path: Path, domain: Domain) -> Snapshot:
    _check_is_file(path)
    document = read_json(path, _MAX_BYTES)
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise InputError(f"{path}: not a map that save_map wrote")
    if isinstance(version := document.get("version"), int) and version != VERSION:
        advice = ": update embodied_dialog" if version > VERSION else ""
        raise InputError(f"{path}: a map of version {version}, and this reads {VERSION}{advice}")
    stored = validated(StoredMap, document, str(path))
    tracks = [_revive(entry) for entry in stored.objects if not entry.gone]
    by_id = {track.id: track for track in tracks}
    for track in tracks:
        if track.holder and track.holder not in by_id:
            raise InputError(f"{path}: {track.id} is in '{track.holder}', which is not in the map")
        holders = [by_id[track.holder].category] if track.holder else []
        for category in (*holders, *((track.category, *track.votes.weights) if track.box else ())):
            if category not in domain.categories and not domain.is_forgotten(category):
                cause = f"the domain has no '{category}': use the one that the map was made with"
                raise InputError(f"{path}: {track.id}: {cause}")
        others = (other for other in map(by_id.get, track.apart) if other)
        track.apart = {o.id: track.apart[o.id] for o in others if track.id in o.apart}
    numbers = (int(entry.id.rpartition("_")[2]) for entry in stored.objects)
    return Snapshot(
        stored.run,
        max([stored.last_number, *numbers]),
        tracks,
        [_revive(entry) for entry in stored.objects if entry.gone],
        dict(stored.surveyed),
        _unroll(stored.grid),
    )


def _check_is_file(path: Path) -> None:
    """Refuses a path that is not an ordinary file.

    Reading a pipe would hang the node, and replacing a device would break the machine.
    """
    with suppress(OSError):
        if path.exists() and not path.is_file():
            raise InputError(f"{path}: not an ordinary file")


def _finite(distance: float) -> float | None:
    return distance if math.isfinite(distance) else None


def _describe(track: Track) -> dict[str, object]:
    votes, around = track.votes, track.whereabouts
    facts = [fact for fact in track.facts.all() if fact.predicate != NAME]  # It holds for a day.
    return {
        "id": track.id,
        "category": track.category,
        "room": track.room,
        "box": track.box and (track.box.low, track.box.high),
        "around": around and (around.centre, around.radius),
        "rumoured": track.rumoured,
        "facts": [asdict(f) | {"source": f.source.name.lower()} for f in facts],
        "certainty": track.facts.certainty,
        "claims": [asdict(claim) for claim in track.facts.claims.values()],
        "votes": {name: (w, _finite(votes.nearest[name])) for name, w in votes.weights.items()},
        "first_seen": track.first_seen,
        "last_seen": track.sighting and track.sighting.stamp,
        "handle": track.handle,
        "seen_from": track.seen_from,
        "best_area": track.best_area,
        "closest": _finite(track.closest),
        "farthest": track.farthest,
        "apart": track.apart,
        "looks": track.looks,
        "trust": track.trust,
        "doubt": track.doubt,
    }


def _revive(entry: StoredObject) -> Track:
    facts = Facts(certainty=dict(entry.certainty))
    for f in entry.facts:
        fact = Fact(f.predicate, f.value, Source[f.source.upper()], f.stamp, f.confidence)
        if f.predicate == IN:
            facts.held.pop(IN, None)
        facts.held.setdefault(f.predicate, {})[f.value] = fact
    for c in entry.claims:
        seen = Trait(**c.seen.model_dump()) if c.seen else None
        facts.claims[c.said.predicate] = Claim(
            Trait(**c.said.model_dump()), seen, c.stamp, c.insisted
        )
    votes = Votes(
        {name: weight for name, (weight, _) in entry.votes.items()},
        {name: math.inf if near is None else near for name, (_, near) in entry.votes.items()},
    )
    return Track(
        entry.id,
        entry.category,
        entry.first_seen,
        entry.room,
        entry.box and Extent(box_of(entry.box[0] + entry.box[1]), max(entry.best_area, 1)),
        entry.around and ToldLocation(*entry.around),
        entry.rumoured,
        facts,
        votes,
        sighting=None
        if entry.last_seen is None
        else SightingRef(entry.last_seen, handle=entry.handle),
        handle=entry.handle,
        seen_from=entry.seen_from,
        best_area=entry.best_area,
        closest=math.inf if entry.closest is None else entry.closest,
        farthest=entry.farthest,
        apart=dict(entry.apart),
        looks=entry.looks,
        trust=entry.trust,
        doubt=entry.doubt,
    )


def _unroll(grid: StoredGrid) -> Occupancy:
    cells = np.repeat(np.array(grid.values, np.int8), np.array(grid.lengths, np.intp))
    return Occupancy(cells.reshape(grid.height, grid.width), grid.corner)
