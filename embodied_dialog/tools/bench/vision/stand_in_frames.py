"""Scores a perception backend against the oracle, on frames of the stand-in."""

import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.observations import Detection, Moment, Observation, View
from embodied_dialog.core.traits import COLOUR, Trait
from embodied_dialog.perception.perceiver import Perceiver
from embodied_dialog.perception.pixels.labels import lineage
from embodied_dialog.perception.segmenters import OracleSegmenter, Segmenter
from embodied_dialog.tools.bench.vision.precision import Instance, Precision, mean_average_precision

NEAR_PIXELS = 100
"""The true area from which an object is near enough for its fine class and states to count."""
_SIZES = 36, 96
"""The sides that part small, medium and large objects in Arena's own evaluation."""
_FOUND = 0.5
"""The overlap from which a detection is of a true object."""


@dataclass(frozen=True)
class FrameComparison:
    """What the oracle and the backend made of one frame."""

    truths: tuple[Detection, ...]
    predictions: tuple[Detection, ...]
    pairs: tuple[tuple[Detection, Detection], ...]
    """Each true object that was found, and its detection, whatever that calls it."""


@dataclass(frozen=True)
class FrameResult:
    id: str
    objects: int
    detections: int
    found: int
    named: int
    """Of those found, with the right fine class."""
    cpu_s: float
    depth_error: float | None
    """The median relative error of the estimated depth, for a frame given without its own."""
    baseline_s: float | None = None


@dataclass(frozen=True)
class Tally:
    right: int
    cases: int

    def __str__(self) -> str:
        return f"{self.right / self.cases:.1%} of {self.cases}" if self.cases else "no case"


@dataclass(frozen=True)
class Scores:
    fine: Precision
    coarse: Precision
    found: Tally
    """Of near objects. The rest are of near objects that were found."""
    classes: Tally
    states: Tally
    """One case for each state that an object's category was ever truly seen in."""
    states_judged: Tally
    """Without those that the backend left for a closer look."""
    states_that_hold: Tally
    objects_with_all_states: Tally


class VisionRun:
    def __init__(self, domain: Domain, segmenter: Segmenter, with_depth: bool = True) -> None:
        self._domain, self._segmenter, self._with_depth = domain, segmenter, with_depth
        self._oracle = Perceiver(domain, OracleSegmenter())
        self._perceiver = Perceiver(domain, segmenter)
        self.comparisons: list[FrameComparison] = []

    def see(self, view: View) -> FrameResult:
        """Its time covers all of perception: masks, colours, boxes and supports."""
        truths = self._oracle.perceive(Observation(Moment(), (view,))).items
        shown = view if self._with_depth else replace(view, depth=np.zeros_like(view.depth))
        started = time.process_time()
        seen = self._perceiver.perceive(Observation(Moment(), (shown,))).items
        cpu_s = time.process_time() - started
        estimate = None if self._with_depth else self._segmenter.segment(shown).depth
        error = None if estimate is None else float(np.median(np.abs(estimate / view.depth - 1)))
        pairs = _pair(truths, seen, view.depth.size)
        self.comparisons.append(FrameComparison(truths, seen, pairs))
        named = sum(truth.category == guess.category for truth, guess in pairs)
        name = f"frame-{len(self.comparisons)}"
        return FrameResult(name, len(truths), len(seen), len(pairs), named, cpu_s, error)

    def scores(self) -> Scores:
        return _score(self._domain, self.comparisons)


def _score(domain: Domain, comparisons: Sequence[FrameComparison]) -> Scores:
    near = [pair for frame in comparisons for pair in frame.pairs if _is_near(pair[0])]
    possible: dict[str, set[Trait]] = {}
    for truth in (truth for frame in comparisons for truth in frame.truths):
        possible.setdefault(truth.category, set()).update(_states(truth))
    cases = [
        (state in truth.traits, state in seen.traits, state.predicate in seen.judged)
        for truth, seen in near
        for state in possible[truth.category]
    ]
    verdicts = Counter((holds, said) for holds, said, _ in cases)
    judged = [holds == said for holds, said, sure in cases if sure]
    stateful = [(truth, seen) for truth, seen in near if possible[truth.category]]
    return Scores(
        _precision(comparisons, lambda name: name),
        _precision(comparisons, lambda name: lineage(domain, name)[-1]),
        Tally(len(near), sum(_is_near(truth) for frame in comparisons for truth in frame.truths)),
        Tally(sum(truth.category == seen.category for truth, seen in near), len(near)),
        Tally(verdicts[True, True] + verdicts[False, False], verdicts.total()),
        Tally(sum(judged), len(judged)),
        Tally(verdicts[True, True], verdicts[True, True] + verdicts[True, False]),
        Tally(sum(_states(truth) == _states(seen) for truth, seen in stateful), len(stateful)),
    )


def _is_near(truth: Detection) -> bool:
    return truth.sighting.mask is not None and truth.sighting.mask.area >= NEAR_PIXELS


def _states(detection: Detection) -> set[Trait]:
    return {trait for trait in detection.traits if trait.predicate != COLOUR}


def _pixels(detection: Detection) -> NDArray[np.bool_]:
    mask = detection.sighting.mask
    assert mask
    pixels = np.zeros((mask.height, mask.width), np.bool_)
    pixels.flat[mask.indices()] = True
    return pixels


def _pair(
    truths: Sequence[Detection], predictions: Sequence[Detection], size: int
) -> tuple[tuple[Detection, Detection], ...]:
    owners = np.zeros(size, np.intp)
    for number, truth in enumerate(truths, 1):
        owners[_pixels(truth).ravel()] = number
    areas, pairs = np.bincount(owners), []
    for seen in predictions:
        shared = np.bincount(owners[_pixels(seen).ravel()])
        best = int(shared.argmax())
        if best and shared[best] / (areas[best] + shared.sum() - shared[best]) > _FOUND:
            pairs.append((truths[best - 1], seen))
    return tuple(pairs)


def _precision(comparisons: Sequence[FrameComparison], name: Callable[[str], str]) -> Precision:
    truths, predictions = (
        [
            Instance.of_mask(image, name(item.category), _pixels(item), item.score)
            for image, items in enumerate(side)
            for item in items
        ]
        for side in ([c.truths for c in comparisons], [c.predictions for c in comparisons])
    )
    return mean_average_precision(truths, predictions, _SIZES)
