"""Adds a trained detector's typical errors to the oracle's detections."""

import math
from dataclasses import replace
from random import Random

import numpy as np

from embodied_dialog.core.bodies import SightingRef
from embodied_dialog.core.domain import PORTABLE, Domain
from embodied_dialog.core.geometry import Box, as_point
from embodied_dialog.core.masks import Mask
from embodied_dialog.core.observations import Detection, Detections, Scan
from embodied_dialog.core.traits import COLOUR, Trait

_MISSED, _WRONG_CLASS, _SPLIT, _JOINED = 0.05, 0.03, 0.02, 0.03
"""The chance of each, for a detection."""
_INVENTED = 0.25
"""The chance, for a view, of a detection of nothing."""
_WRONG_STATE = 0.05
"""For a mask that is only just large enough to judge."""
_FAINT, _JUDGED, _FINE = 15, 25, 80
"""Pixels under which most are missed, states are not judged, and look-alikes get one name."""
_JITTER = 0.02
"""Metres: the standard deviation of each side of a box."""


class DetectorNoise:
    def __init__(self, domain: Domain, seed: int) -> None:
        self._domain, self._random = domain, Random(seed)
        self._kinds = domain.kinds_of("")

    def spoil(self, detections: Detections) -> Detections:
        kept: dict[int, Detection] = {}
        extra: list[Detection] = []
        for index, item in enumerate(detections.items):
            mask, box = item.sighting.mask, item.box
            if not (mask and box) or self._chance(_MISSED + math.exp(-mask.area / _FAINT)):
                continue
            item = self._misjudged(item, box, mask.area)
            if self._chance(_JOINED) and _join(item, kept):
                continue
            split = mask.area > _FINE and self._chance(_SPLIT)
            kept[index], *rest = _halves(item, box, mask) if split else [item]
            extra += rest
        for view, scan in enumerate(detections.scans):
            if self._chance(_INVENTED):
                extra.append(self._invented(scan, SightingRef(detections.moment.stamp, view)))
        numbers: dict[int | None, int] = {old: new for new, old in enumerate(kept)}
        items = (replace(i, support=numbers.get(i.support)) for i in (*kept.values(), *extra))
        return replace(detections, items=tuple(items))

    def _chance(self, probability: float) -> bool:
        return self._random.random() < probability

    def _misjudged(self, item: Detection, box: Box, area: int) -> Detection:
        domain, random = self._domain, self._random
        category, traits, judged = item.category, item.traits, item.judged
        score = random.uniform(0.6, 0.85) + 0.14 * min(area / (2 * _FINE), 1)
        wider = [k for k in self._kinds if k != category and domain.is_a(category, k)]
        if self._chance(_WRONG_CLASS):
            portable = domain.is_a(category, PORTABLE)
            others = [k for k in self._kinds if domain.is_a(k, PORTABLE) == portable]
            category, score = random.choice(others), random.uniform(0.5, 0.85)
        elif wider and area < _FINE:
            category = wider[-1]
        if area < _JUDGED:
            judged = tuple(name for name in judged if name == COLOUR)
        elif self._chance(_WRONG_STATE * _JUDGED / area):
            flipped = Trait(random.choice([name for name in judged if name in domain.states]))
            traits = tuple(t for t in (*traits, flipped) if t != flipped or flipped not in traits)
        traits = tuple(trait for trait in traits if trait.predicate in judged)
        sides = [[side + random.gauss(0, _JITTER) for side in end] for end in (box.low, box.high)]
        box = Box(as_point(np.min(sides, axis=0)), as_point(np.max(sides, axis=0)))
        return replace(item, category=category, traits=traits, judged=judged, box=box, score=score)

    def _invented(self, scan: Scan, sighting: SightingRef) -> Detection:
        """A patch of whatever surface is there, taken for something to carry."""
        random, camera, side = self._random, scan.intrinsics, self._random.randint(5, 12)
        height, width = (length * scan.stride for length in scan.depth.shape)
        top, left = random.randrange(height // 3, height - side), random.randrange(width - side)
        rows, columns = np.mgrid[top : top + side, left : left + side].reshape(2, -1) // scan.stride
        depths = scan.depth[rows, columns]
        rays = [(columns - camera.cx) / camera.fx, (rows - camera.cy) / camera.fy, np.ones(side**2)]
        points = (scan.pose.rotation @ (np.array(rays) * depths)).T + scan.pose.position
        points = points[np.abs(depths - depths[side**2 // 2]) < 0.2]
        pixels = np.add.outer(np.arange(top, top + side) * width, np.arange(left, left + side))
        return Detection(
            random.choice(self._domain.kinds_of(PORTABLE)),
            replace(sighting, mask=Mask.from_indices(height, width, pixels.ravel())),
            box=Box(as_point(points.min(axis=0)), as_point(points.max(axis=0))),
            score=random.uniform(0.5, 0.75),
        )


def _join(item: Detection, kept: dict[int, Detection]) -> bool:
    """Puts it in one mask with a close neighbour of about its size, if it has one."""
    for index, other in kept.items():
        own, theirs = item.sighting.mask, other.sighting.mask
        if not (own and theirs and item.box and other.box):
            continue
        alike = other.sighting.view == item.sighting.view and 0.5 < own.area / theirs.area < 2
        if alike and item.box.gap(other.box) < 0.15:
            pixels = np.union1d(own.indices(), theirs.indices())
            seen = replace(other.sighting, mask=Mask.from_indices(own.height, own.width, pixels))
            kept[index] = replace(other, sighting=seen, box=other.box.union(item.box))
            return True
    return False


def _halves(item: Detection, box: Box, mask: Mask) -> list[Detection]:
    longest = np.arange(3) == np.argmax(box.size)
    boxes = (
        Box(box.low, as_point(np.where(longest, box.centre, box.high))),
        Box(as_point(np.where(longest, box.centre, box.low)), box.high),
    )
    masks = (
        Mask.from_indices(mask.height, mask.width, part)
        for part in np.array_split(mask.indices(), 2)
    )
    return [
        replace(item, box=half, sighting=replace(item.sighting, mask=part))
        for half, part in zip(boxes, masks, strict=True)
    ]
