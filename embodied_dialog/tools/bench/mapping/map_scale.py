"""The `map-scale` suite: what a query and an update cost in a small map and in a large one."""

import gc
import math
import statistics
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Protocol

import numpy as np

from embodied_dialog.core.beliefs import Belief, World
from embodied_dialog.core.bodies import BodyInfo, BodyState, Place, SightingRef
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.events import Part
from embodied_dialog.core.geometry import Box, Pose
from embodied_dialog.core.masks import Mask
from embodied_dialog.core.observations import Detection, Detections, Moment
from embodied_dialog.dialog.manager import DialogManager
from embodied_dialog.mapping.changes import Changes
from embodied_dialog.mapping.queries import Query, answer
from embodied_dialog.mapping.saving.autosave import Autosave
from embodied_dialog.mapping.semantic_map import SemanticMap
from embodied_dialog.planning.planner import TaskPlanner

SIZES = 300, 3000
QUERIES = {
    "next to the table": Query(relation="next to", landmark="table"),
    "on the table": Query(relation="on", landmark="table"),
    "the mug left of the table": Query("mug", relation="left of", landmark="table"),
    "the mug nearest to a table": Query("mug", landmark="table", order="nearest"),
}
_ON_IT, _AROUND_IT = ("mug", "bowl", "apple", "book", "plate"), ("chair", "chair", "mug", "book")
_APART = 4.0
"""Metres between tables, which are all in one room."""
_ROOM = "kitchen"
_MASK = Mask(300, 300, tuple([280, 20] * 20))


class Wire(Protocol):
    """Each converts to a message, serialises it, and reads it back as a subscriber does."""

    def changes(self, changes: Changes) -> Changes: ...
    def world(self, world: World) -> World: ...
    def beliefs(self, beliefs: Sequence[Belief]) -> object: ...


@dataclass(frozen=True)
class Result:
    id: str
    few_ms: float
    many_ms: float
    ratio: float


def run(domain: Domain, wire: Callable[[], Wire], rounds: int) -> Iterator[Result]:
    """The two maps take turns, so a busy machine slows both. Each figure is a median."""
    with TemporaryDirectory() as folder:
        maps = [_Building(domain, size, Path(folder, f"{size}.json"), wire()) for size in SIZES]
        gc.freeze()  # As a node does, with what it has loaded.
        jobs: dict[str, Callable[[_Building], object]] = {
            "an update": _Building.update,
            "an update, saved at once": _Building.update_and_save,
            "an update, while something reads world": _Building.update_whole,
            **{f"the query '{text}'": partial(_ask, query) for text, query in QUERIES.items()},
        }
        for name, job in jobs.items():
            turns = [[_seconds(job, each) for each in maps] for _ in range(rounds)]
            few, many = (1000 * statistics.median(times) for times in zip(*turns, strict=True))
            yield Result(name, round(few, 2), round(many, 2), round(many / few, 1))
        for each in maps:
            each.autosave.close()


class _Building:
    """A map, the nodes that follow it, and a robot that goes from table to table."""

    def __init__(self, domain: Domain, size: int, path: Path, wire: Wire) -> None:
        self.domain, self.map, self.wire = domain, SemanticMap(domain), wire
        self.autosave = Autosave(self.map, path, _fail)
        self._tables, self._stamp = size // (1 + len(_ON_IT) + len(_AROUND_IT)), 0
        self._parts: tuple[Part, ...] = TaskPlanner(domain), DialogManager(domain)
        self.map.handle(BodyInfo(1, (), (Place("middle", _ROOM, (0.0, 0.0, 0.0)),)))
        for _ in range(2 * self._tables):
            self.map.handle(self._next_view())
        self._followed = [self.map.world] * len(self._parts)
        self.autosave.note(self.map.world)
        self.autosave.flush()
        if len(self.map.world.beliefs) != size:
            _fail(f"the map has {len(self.map.world.beliefs)} objects, and not {size}")

    def update(self) -> None:
        before = self.map.world
        self.map.handle(self._next_view())
        self.autosave.note(self.map.world)
        changes = Changes.between(before, self.map.world)
        for at, part in enumerate(self._parts):
            self._followed[at] = self.wire.changes(changes).applied_to(self._followed[at])
            part.handle(self._followed[at])

    def update_and_save(self) -> None:
        self.update()
        self.autosave.flush()

    def update_whole(self) -> None:
        self.update()
        self.wire.world(self.map.world)

    def _next_view(self) -> Detections:
        self._stamp += 1
        row, column = divmod(self._stamp % self._tables, math.ceil(math.sqrt(self._tables)))
        x, y = column * _APART, row * _APART
        seen = partial(Detection, sighting=SightingRef(self._stamp, mask=_MASK))
        items = [seen("dining_table", box=Box((x - 0.6, y - 0.4, 0.0), (x + 0.6, y + 0.4, 0.75)))]
        for kind, along in zip(_ON_IT, np.linspace(-0.5, 0.5, len(_ON_IT)).tolist(), strict=True):
            items.append(seen(kind, box=_cube(x + along, y, 0.75), support=0))
        for number, kind in enumerate(_AROUND_IT):
            angle = math.tau * number / len(_AROUND_IT)
            items.append(seen(kind, box=_cube(x + math.cos(angle), y + math.sin(angle), 0.0)))
        body = BodyState(_ROOM, pose=Pose((x - 1.5, y - 1.5, 0.0)))
        return Detections(Moment(self._stamp, 1, body, streaming=True), tuple(items))


def _ask(query: Query, building: _Building) -> None:
    """Of a world that has built none of its indices, as after an update."""
    if not (found := answer(query, building.domain, replace(building.map.world))):
        _fail(f"nothing answers {query}")
    building.wire.beliefs(found)


def _seconds(job: Callable[[_Building], object], building: _Building) -> float:
    start = time.process_time()
    job(building)
    return time.process_time() - start


def _cube(x: float, y: float, z: float) -> Box:
    return Box((x - 0.05, y - 0.05, z), (x + 0.05, y + 0.05, z + 0.1))


def _fail(problem: str) -> None:
    raise RuntimeError(problem)
