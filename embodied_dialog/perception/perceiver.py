"""The perception part: an observation in, its detections out."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from embodied_dialog.core.bodies import SightingRef
from embodied_dialog.core.domain import OPAQUE, PORTABLE, Domain
from embodied_dialog.core.geometry import Box
from embodied_dialog.core.masks import Mask
from embodied_dialog.core.observations import (
    NOTHING,
    Detection,
    Detections,
    Label,
    Observation,
    Scan,
    Segmentation,
    View,
    Wanted,
)
from embodied_dialog.core.traits import (
    COLOUR,
    FILLED,
    GESTURE,
    OF_A_PERSON,
    POSTURE,
    UNSURE,
    WEARING,
    WEIGHT,
    Trait,
)
from embodied_dialog.perception.colours import exposure_gain, name_colour
from embodied_dialog.perception.people.clothes import Clothes
from embodied_dialog.perception.point_cloud import bounding_box, known_depth
from embodied_dialog.perception.segmenters import Segmenter
from embodied_dialog.perception.support import find_support

_OVERHANG = 0.05
"""Metres by which the middle of a thing may seem to be off the dish that carries it."""
_MIN_PIXELS = 4
_MIN_PIXELS_FOR_COLOUR = 8


@dataclass(frozen=True)
class _Seen:
    """What the detections of one view share."""

    view: View
    sighting: SightingRef
    gain: float
    exact: bool
    """The masks are a simulator's own, so every pixel of them can be trusted."""


class Perceiver:
    def __init__(self, domain: Domain, segmenter: Segmenter) -> None:
        self._domain = domain
        self._segmenter = segmenter
        self._wanted = NOTHING

    def handle(self, event: object) -> list[object]:
        if isinstance(event, Wanted):
            self._wanted = event
        return [self.perceive(event, self._wanted)] if isinstance(event, Observation) else []

    def perceive(self, observation: Observation, wanted: Wanted = NOTHING) -> Detections:
        items: list[Detection] = []
        scans, unchecked = [], set[str]()
        wanted = replace(wanted, streaming=observation.moment.streaming)
        for index, view in enumerate(observation.views):
            # A simulator's views have no stamps of their own.
            view = replace(view, stamp=view.stamp or observation.moment.stamp + index)
            segmentation = self._segmenter.segment(view, wanted)
            unchecked.update(segmentation.unchecked)
            exact = segmentation is view.oracle
            if segmentation.depth is not None and np.isnan(known_depth(view.depth)).all():
                view = replace(view, depth=segmentation.depth)
            sighting = SightingRef(observation.moment.stamp, index)
            seen = _Seen(view, sighting, exposure_gain(view.colour), exact)
            items += self._detect(seen, segmentation, len(items))
            scans.append(Scan.of(view))
        return Detections(observation.moment, tuple(items), tuple(scans), tuple(sorted(unchecked)))

    def _detect(self, seen: _Seen, segmentation: Segmentation, first_index: int) -> list[Detection]:
        flat = segmentation.instances.ravel()
        size = len(segmentation.labels) + 1
        ends = np.cumsum(np.bincount(flat, minlength=size))
        pixels = np.split(np.argsort(flat, kind="stable"), ends[:-1])
        found = {
            number: detection
            for number, label in enumerate(segmentation.labels, 1)
            if (detection := self._describe(seen, label, pixels[number]))
        }
        indices = {number: index for index, number in enumerate(found, first_index)}
        for number, item in found.items():
            if item.box and self._domain.is_a(item.category, PORTABLE):
                can_hold = np.zeros(len(ends), dtype=np.bool_)
                for other, holder in found.items():
                    can_hold[other] = self._may_hold(holder, item.category, item.box)
                support = find_support(
                    seen.view, segmentation.instances, pixels[number], item.box, can_hold
                )
                found[number] = replace(item, support=indices.get(support))
        return list(found.values())

    def _may_hold(self, holder: Detection, category: str, box: Box) -> bool:
        if not self._domain.may_hold(holder.category, category):
            return False
        # Furniture may be mostly out of sight, but a cup does not carry the book beside it.
        small = holder.box if self._domain.is_a(holder.category, PORTABLE) else None
        return small is None or small.floor_gap(box.centre) < _OVERHANG

    def _describe(self, seen: _Seen, label: Label, pixels: NDArray[np.intp]) -> Detection | None:
        meaning = self._domain.recognise(label.name)
        if meaning is None or len(pixels) < _MIN_PIXELS:
            return None
        category, implied = meaning
        opaque = self._domain.is_a(category, OPAQUE)
        shown = self._domain.visible_states + (() if opaque else (FILLED,))
        told = shown if label.judged is None else (*label.judged, *(t.predicate for t in implied))
        judged = tuple(predicate for predicate in shown if predicate in told)
        # A gesture that has ended must be seen to have, so a posture with no gesture says so.
        reported = {trait.predicate for trait in label.traits}
        also = (GESTURE,) * (POSTURE in reported) if label.judged is None else label.judged
        judged += tuple(name for name in OF_A_PERSON if name in reported or name in also)
        judged += (WEIGHT,) * (WEIGHT in reported)
        judged += (UNSURE,) * self._domain.needs_photos(category)
        traits = [trait for trait in label.traits + implied if trait.predicate in judged]
        own = {trait.predicate: trait.value for trait in traits}
        # "The person in red" speaks of their top.
        worn = (word for word in own.get(WEARING, "").split() if word in self._domain.colours)
        colour = next(worn, self._domain.categories[category].colour)
        appearance = label.appearance
        if POSTURE in own and not appearance:
            appearance = Clothes.by_height(seen.view, pixels, own[POSTURE]).appearance(seen.gain)
        if colour is None and len(pixels) >= _MIN_PIXELS_FOR_COLOUR:
            colour = name_colour(seen.view.colour.reshape(-1, 3)[pixels], seen.gain)
        if colour in self._domain.colours:
            judged += (COLOUR,)
            traits.append(Trait(COLOUR, colour))
        height, width = seen.view.depth.shape
        return Detection(
            category,
            replace(seen.sighting, mask=Mask.from_indices(height, width, pixels)),
            tuple(dict.fromkeys(traits)),
            judged,
            bounding_box(seen.view, pixels, exact=seen.exact),
            score=label.score,
            appearance=appearance,
        )
