"""The `map` suite: the map's accuracy after a tour, its update time, and its size."""

import math
import pickle
import statistics
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import cycle, islice

import numpy as np
from scipy.optimize import linear_sum_assignment

from embodied_dialog.core.beliefs import Belief
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.geometry import Box, Point, Pose
from embodied_dialog.core.observations import Detections
from embodied_dialog.mapping.semantic_map import SemanticMap
from embodied_dialog.perception.perceiver import Perceiver
from embodied_dialog.tools.bench.mapping.detector_noise import DetectorNoise
from embodied_dialog.tools.bench.mapping.map_tour import Tour, Truth, take_tour

SEEN_PIXELS = 20
"""An object counts as seen if one view showed this much of it."""
COPIES = 10
_SAME_PLACE = 0.15
"""Metres between the box of a belief and that of the object that it stands for."""
_PLOT = 50.0
"""Metres between the copies of the building."""
_NO_MATCH = 1e6


@dataclass(frozen=True)
class Score:
    seen: int
    held: int
    """Those of the seen that have a belief in their place, of their category or a wider one."""
    exact: int
    """Those of the held whose category is exact."""
    right_room: int
    beliefs: int
    duplicates: int
    """Further beliefs about an object that has one."""
    false: int
    """Beliefs where there is no such object."""
    confirmed: int
    false_confirmed: int
    errors_m: tuple[float, ...]
    """For each of the held, between the centres of the two boxes."""


@dataclass(frozen=True)
class Timing:
    few: int
    many: int
    """Beliefs."""
    few_ms: float
    many_ms: float
    """CPU time for one observation, and the `World` that follows."""


@dataclass(frozen=True)
class Result:
    id: str
    score: Score
    timing: Timing
    sizes: list[int]


def run_tours(
    domain: Domain, perceiver: Perceiver, layouts: list[str], seed: int, noise: bool, frames: int
) -> Iterator[Result]:
    for number, layout in enumerate(layouts, seed):
        clean = take_tour(domain, perceiver, layout, number)
        tour = spoilt(domain, clean, number) if noise else clean
        sizes = sizes_over(domain, clean, frames * (number == seed), DetectorNoise(domain, seed))
        yield Result(f"{layout}-{number}", score(domain, tour), time_updates(domain, tour), sizes)


def mapped(domain: Domain, tour: Tour) -> SemanticMap:
    semantic_map = SemanticMap(domain)
    for event in (tour.info, *tour.frames):
        semantic_map.handle(event)
    return semantic_map


def spoilt(domain: Domain, tour: Tour, seed: int) -> Tour:
    return replace(tour, frames=list(map(DetectorNoise(domain, seed).spoil, tour.frames)))


def _pair_up(
    domain: Domain, beliefs: Sequence[Belief], truths: Sequence[Truth]
) -> tuple[dict[Belief, Truth], list[Belief]]:
    """The beliefs that stand for an object each, and the duplicates."""

    def cost(belief: Belief, truth: Truth) -> float:
        if not (belief.box and domain.is_a(truth.category, belief.category)):
            return _NO_MATCH
        near = belief.box.gap(truth.box) <= _SAME_PLACE
        return math.dist(belief.box.centre, truth.box.centre) ** 2 if near else _NO_MATCH

    costs = np.array([[cost(belief, truth) for truth in truths] for belief in beliefs])
    costs = costs.reshape(len(beliefs), len(truths))
    best = zip(*linear_sum_assignment(costs), strict=True)
    pairs = {beliefs[row]: truths[column] for row, column in best if costs[row, column] < _NO_MATCH}
    real = (belief for belief, row in zip(beliefs, costs, strict=True) if row.min() < _NO_MATCH)
    return pairs, [belief for belief in real if belief not in pairs]


def score(domain: Domain, tour: Tour) -> Score:
    beliefs = mapped(domain, tour).world.beliefs
    # What never showed cannot excuse a duplicate of its neighbour.
    pairs, duplicates = _pair_up(domain, beliefs, [truth for truth in tour.truths if truth.pixels])
    held = [(belief, truth) for belief, truth in pairs.items() if truth.pixels >= SEEN_PIXELS]
    false = set(beliefs).difference(pairs, duplicates)
    return Score(
        seen=sum(truth.pixels >= SEEN_PIXELS for truth in tour.truths),
        held=len(held),
        exact=sum(belief.category == truth.category for belief, truth in held),
        right_room=sum(belief.room == truth.room for belief, truth in held),
        beliefs=len(beliefs),
        duplicates=len(duplicates),
        false=len(false),
        confirmed=sum(belief.confirmed for belief in beliefs),
        false_confirmed=sum(belief.confirmed for belief in false),
        errors_m=tuple(round(math.dist(b.box.centre, t.box.centre), 3) for b, t in held if b.box),
    )


def time_updates(domain: Domain, tour: Tour) -> Timing:
    """Repeats the tour in a map of this building, and in one that holds ten such buildings."""
    few, many = mapped(domain, tour), mapped(domain, tour)
    frames = _again(tour)
    for copy in range(1, COPIES):
        row, column = divmod(copy, 4)
        for frame in islice(frames, len(tour.frames)):
            many.handle(_shifted(frame, (column * _PLOT, row * _PLOT, 0.0)))
    seconds: tuple[list[float], list[float]] = [], []
    for frame in islice(frames, len(tour.frames)):
        for semantic_map, times in zip((few, many), seconds, strict=True):
            start = time.process_time()
            semantic_map.handle(frame)
            times.append(time.process_time() - start)
    few_ms, many_ms = (round(1000 * statistics.mean(times), 2) for times in seconds)
    return Timing(len(few.world.beliefs), len(many.world.beliefs), few_ms, many_ms)


def sizes_over(domain: Domain, tour: Tour, frames: int, noise: DetectorNoise) -> list[int]:
    """The bytes that all of the map pickles to after each round of the tour, with fresh errors."""
    semantic_map, sizes = mapped(domain, tour), []
    for number, frame in enumerate(islice(_again(tour), frames), 1):
        semantic_map.handle(noise.spoil(frame))
        if number % len(tour.frames) == 0:
            sizes.append(len(pickle.dumps(semantic_map)))
    return sizes


def _again(tour: Tour) -> Iterator[Detections]:
    for stamp, frame in enumerate(cycle(tour.frames), tour.frames[-1].moment.stamp + 1):
        items = (replace(i, sighting=replace(i.sighting, stamp=stamp)) for i in frame.items)
        yield replace(frame, moment=replace(frame.moment, stamp=stamp), items=tuple(items))


def _shifted(frame: Detections, offset: Point) -> Detections:
    def point(at: Point) -> Point:
        return at[0] + offset[0], at[1] + offset[1], at[2] + offset[2]

    def pose(old: Pose) -> Pose:
        return replace(old, position=point(old.position))

    body = frame.moment.body
    return Detections(
        replace(frame.moment, body=replace(body, pose=body.pose and pose(body.pose))),
        tuple(
            replace(i, box=i.box and Box(point(i.box.low), point(i.box.high))) for i in frame.items
        ),
        tuple(replace(scan, pose=pose(scan.pose)) for scan in frame.scans),
    )
