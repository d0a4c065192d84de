"""A stage after a detector: adds posture, gesture and clothes to each person that it has found."""

import math
from dataclasses import replace

import cv2
import numpy as np
from numpy.typing import NDArray

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.observations import NOTHING, Label, Segmentation, View, Wanted
from embodied_dialog.core.traits import GESTURE, PERSON, POSTURE, TOP, WEARING, Trait
from embodied_dialog.perception.colours import exposure_gain
from embodied_dialog.perception.people.clothes import Clothes
from embodied_dialog.perception.people.gestures import Gestures
from embodied_dialog.perception.people.posture import Stature, judge_posture
from embodied_dialog.perception.people.skeleton import (
    HIPS,
    SHOULDERS,
    Estimator,
    Rectangle,
    Skeleton,
)
from embodied_dialog.perception.point_cloud import unproject
from embodied_dialog.perception.segmenters import Segmenter

_MOST_SKELETONS = {False: 8, True: 3}
"""Of a view, by whether it is one of a stream. They go to the largest people."""
_LEAST_SIDE = 40
"""Pixels, of a box's longer side, for a skeleton."""
_HEAD = 0.3
"""Metres from the shoulders to the crown."""
_SAMPLES = 2000


class PeopleSegmenter:
    def __init__(self, inner: Segmenter, domain: Domain, estimator: Estimator | None) -> None:
        """Without an `estimator`, posture and clothes come from depth alone, and no gesture."""
        self._inner, self._domain, self._estimator = inner, domain, estimator
        self._gestures = Gestures()

    def segment(self, view: View, wanted: Wanted = NOTHING) -> Segmentation:
        found = self._inner.segment(view, wanted)
        labels = list(found.labels)
        masks = {
            index: mask
            for index, label in enumerate(labels)
            if self._is_person(label) and (mask := found.instances == index + 1).any()
        }
        for rank, index in enumerate(sorted(masks, key=lambda index: -int(masks[index].sum()))):
            closely = rank < _MOST_SKELETONS[wanted.streaming]
            labels[index] = self.describe(view, labels[index], masks[index], closely)
        return replace(found, labels=tuple(labels))

    def describe(
        self, view: View, label: Label, mask: NDArray[np.bool_], closely: bool = True
    ) -> Label:
        """Adds posture, gesture and clothes, but keeps any that a user's detector has given."""
        left, top, width, height = cv2.boundingRect(mask.astype(np.uint8))
        box = label.box or (left, top, left + width, top + height)
        large = max(box[2] - box[0], box[3] - box[1]) >= _LEAST_SIDE
        estimator = self._estimator if closely and large else None
        skeleton = estimator(view.colour, box) if estimator else None
        pixels, gain = np.flatnonzero(mask), exposure_gain(view.colour)
        stature = _stature(view, pixels, box, skeleton)
        posture = judge_posture(skeleton, view.pose.rotation[2], box, stature)
        if skeleton:
            clothes = Clothes.by_joints(view, mask, skeleton)
        else:
            clothes = Clothes.by_height(view, pixels, posture)
        colour = clothes.top_colour(gain)
        values = {
            POSTURE: posture or None,
            GESTURE: self._gestures.judge(skeleton, view.stamp) if skeleton else None,
            WEARING: f"{colour} {TOP}" if colour else None,
        }
        said = {trait.predicate for trait in label.traits}
        new = {name: v for name, v in values.items() if v is not None and name not in said}
        return replace(
            label,
            traits=(*label.traits, *(Trait(name, value) for name, value in new.items() if value)),
            judged=(*(label.judged or ()), *new),
            appearance=clothes.appearance(gain),
        )

    def _is_person(self, label: Label) -> bool:
        meaning = self._domain.recognise(label.name)
        return meaning is not None and self._domain.is_a(meaning[0], PERSON)


def _stature(
    view: View, pixels: NDArray[np.intp], box: Rectangle, skeleton: Skeleton | None
) -> Stature | None:
    """None without depth, or if the image ends below their shoulders."""
    pixels = pixels[:: 1 + len(pixels) // _SAMPLES]
    points = unproject(view, pixels)
    known = np.isfinite(points[:, 2])
    if known.sum() < len(pixels) / 4:
        return None
    pixels, points = pixels[known], points[known]
    low, high = np.percentile(points, (2, 98), axis=0)
    length = math.dist(low[:2], high[:2])
    if skeleton and skeleton.visible[SHOULDERS].any():
        # The crown will not do, for a hand may be above it.
        rows, columns = np.divmod(pixels, view.depth.shape[1])
        neck, hips = (skeleton.pixels[pair].mean(axis=0) for pair in (SHOULDERS, HIPS))
        near = np.argsort(np.hypot(columns - neck[0], rows - neck[1]))[:9]
        metres = float(np.median(view.depth.ravel()[pixels[near]])) / view.intrinsics.fy
        return Stature(float(np.median(points[near, 2])), length, metres * math.dist(neck, hips))
    return Stature(float(high[2]) - _HEAD, length) if box[1] > 1 else None
