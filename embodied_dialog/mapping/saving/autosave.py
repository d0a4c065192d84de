"""Saves the map as it changes, so that it survives a restart, a kill and a power cut."""

import math
import os
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from embodied_dialog.core.atomic_write import replace_file
from embodied_dialog.core.beliefs import FORGET_ALL, Belief, Source, Tell, World
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.files import InputError, read_json, validated
from embodied_dialog.core.home.map_fingerprint import still_has
from embodied_dialog.mapping.changes import Changes
from embodied_dialog.mapping.occupancy import Occupancy
from embodied_dialog.mapping.saving.map_file import map_text, object_text, read_map
from embodied_dialog.mapping.semantic_map import SemanticMap

_SOON, _SOME_TIME = 1.0, 60.0
"""Seconds between saves: after news, and after further sightings of what was known.

A camera that streams would otherwise wear out a memory card.
"""
_MOVED = 0.2
"""Metres."""
_SPARE_IDS, _SPARE_REVISIONS = 1000, 100_000
_Count = Annotated[int, Field(ge=0, lt=10**14)]


class _Counters(BaseModel):
    """No id or revision above these has been given out. They outlast a broken map."""

    version: Literal[1] = 1
    last_number: _Count = 0
    revision: _Count = 0


class Autosave:
    """Serialises the objects that have changed, and writes the file from a worker thread."""

    def __init__(
        self, semantic_map: SemanticMap, path: Path, on_problem: Callable[[str], object]
    ) -> None:
        self._map, self._path, self._on_problem = semantic_map, path, on_problem
        self._counters_path = path.with_suffix(".counters")
        self._reserved = _Counters()
        self._seen = self._saved = semantic_map.world
        self._texts: dict[str, str] = {}
        self._saved_at, self._has_news = -math.inf, False
        self._worker = ThreadPoolExecutor(1)
        self._writing: Future[None] | None = None
        self._problem = ""
        self._walls: str | None = None

    def restore(self, domain: Domain) -> bool:
        """Returns whether there was a map. One that cannot be read is moved aside."""
        snapshot, counters = None, None
        if os.path.lexists(self._path):
            try:
                snapshot = read_map(self._path, domain)
            except InputError as error:
                self._on_problem(f"{error}. The map starts empty; {self._set_aside()}")
        if self._counters_path.exists():
            try:
                counters = validated(_Counters, read_json(self._counters_path), "")
            except InputError:
                self._on_problem(f"{self._counters_path} cannot be read, and is written anew")
        if counters is None:
            counters = _Counters(last_number=snapshot.last_number + _SPARE_IDS if snapshot else 0)
        self._map.continue_from(counters.last_number, counters.revision)
        self._seen = self._saved = self._map.world
        if snapshot:
            self._seen = self._saved = world = self._map.restore(snapshot)
            self._texts = {each.id: object_text(self._map.track(each.id)) for each in world.beliefs}
        return snapshot is not None

    def follow_walls(self, fingerprint: str) -> list[World]:
        """Empties the map, and sets its file aside, if it was made in another of Nav2's maps.

        Only the first fingerprint is compared: a map that SLAM is correcting is still the same one.
        """
        path, worlds = self._path.with_suffix(".walls"), []
        if self._walls is None and self._map.world.beliefs:
            with suppress(OSError, UnicodeError):
                self._walls = path.read_text(encoding="ascii")
            if self._walls and not still_has(fingerprint, self._walls):
                self.flush()
                problem = "Nav2's map is not the one that the objects were mapped in"
                self._on_problem(f"{problem}. The map starts empty; {self._set_aside()}")
                self._map.handle(Tell("", Source.TOLD, 0, (FORGET_ALL,)))
                worlds.append(self._map.world)
        if fingerprint != self._walls:
            self._walls = fingerprint
            self._worker.submit(self._keep, path, fingerprint)
        return worlds

    def _set_aside(self) -> str:
        """Renames the saved map, and says to what."""
        self._await_writing()
        names = (self._path.with_suffix(f".old-{number}.json") for number in count(1))
        aside = next(name for name in names if not os.path.lexists(name))
        try:
            self._path.rename(aside)
        except OSError as error:
            raise InputError(f"{self._path}: cannot move it aside ({error.strerror})") from None
        return f"the old one is kept as {aside}"

    def note(self, world: World) -> None:
        """Reserves the ids of a new state of the map, and notes whether it needs saving.

        Call it before anybody else hears of `world`, so that its ids are never used again.
        """
        reserved, issued = self._reserved, self._map.last_number
        if issued > reserved.last_number or world.revision > reserved.revision:
            self._reserve(issued + _SPARE_IDS, world.revision + _SPARE_REVISIONS)
        changes, saved = Changes.between(self._seen, world), self._saved.by_id
        now, before, self._seen = world.moment, self._seen.moment, world
        told = now.stamp == before.stamp or now.episode != before.episode
        self._has_news |= (
            told
            or bool(changes.removed)
            or world.surveyed.keys() != self._saved.surveyed.keys()
            or any(_is_news(each, saved.get(each.id)) for each in changes.world.beliefs)
        )
        # None of these comes at the pace of a camera, so they need not wait.
        if self._has_news and (
            told or now.body.holding != before.body.holding or not now.body.pose
        ):
            self._saved_at = -math.inf
        self.tick()

    def tick(self) -> None:
        due = time.monotonic() - self._saved_at >= (_SOON if self._has_news else _SOME_TIME)
        if due and (self._writing is None or self._writing.done()):
            self.save()

    def save(self) -> None:
        """Starts to write what has changed, if anything has."""
        self._await_writing()
        world = self._map.world
        if self._saved is world and not self._problem:
            return None
        old, texts = self._saved.by_id, self._texts
        try:
            fresh = {
                name: texts[name] if old.get(name) is each else object_text(self._map.track(name))
                for name, each in world.by_id.items()
            }
            snapshot = self._map.snapshot()
            objects = [*fresh.values(), *(object_text(t, gone=True) for t in snapshot.gone)]
        except InputError as error:
            self._saved_at = time.monotonic()
            return self._complain(f"{self._path}: {error}")
        grid = Occupancy(snapshot.grid.cells.copy(), snapshot.grid.corner)
        rest = snapshot.run, snapshot.last_number, dict(snapshot.surveyed), grid
        self._texts, self._saved = fresh, world
        self._saved_at, self._has_news = time.monotonic(), False
        self._writing = self._worker.submit(self._write, lambda: map_text(objects, *rest))
        return None

    def flush(self) -> None:
        """Returns once the map is on the disk."""
        self.save()
        self._await_writing()

    def close(self) -> None:
        self.save()
        self._worker.shutdown()
        if self._reserved.revision:
            self._reserve(self._map.last_number, self._map.world.revision)

    def _await_writing(self) -> None:
        if self._writing:
            self._writing.result()

    def _write(self, text: Callable[[], str]) -> None:
        try:
            replace_file(self._path, text())
            self._problem = ""
        except (OSError, InputError) as error:
            self._has_news = True
            self._complain(f"{self._path}: cannot save the map ({error})")

    def _reserve(self, last_number: int, revision: int) -> None:
        self._reserved = _Counters(last_number=last_number, revision=revision)
        self._keep(self._counters_path, self._reserved.model_dump_json() + "\n")

    def _keep(self, path: Path, text: str) -> None:
        try:
            replace_file(path, text)
        except OSError as error:
            self._on_problem(f"{path}: cannot be written ({error.strerror})")

    def _complain(self, problem: str) -> None:
        """Reports a problem once, and not at every retry."""
        if not self._problem:
            self._on_problem(problem)
        self._problem = problem


def _is_news(belief: Belief, saved: Belief | None) -> bool:
    def gist(one: Belief) -> object:
        facts = {(fact.predicate, fact.value) for fact in one.facts}
        return one.category, one.room, one.seen_from, one.confirmed, one.box is None, facts

    if saved is None or gist(belief) != gist(saved):
        return True
    return bool(
        belief.box and saved.box and math.dist(belief.box.centre, saved.box.centre) > _MOVED
    )
