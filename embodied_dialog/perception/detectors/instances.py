"""Turns a detector's boxes into instance masks that do not overlap, with the domain's labels."""

import math
from collections.abc import Callable

import cv2
import numpy as np

from embodied_dialog.core.observations import NOTHING, Label, Segmentation, View, Wanted
from embodied_dialog.perception.colours import exposure_gain, name_colour
from embodied_dialog.perception.detectors.boxes import DetectedBox, DetectedBoxes, Detector
from embodied_dialog.perception.detectors.class_mapping import ClassMapping
from embodied_dialog.perception.detectors.depth_masks import DepthMasker

SAME_OBJECT = 0.6
"""The overlap of two boxes, over their union, above which the less certain is dropped."""
Finder = Callable[[View, Wanted], DetectedBoxes]


def in_every_view(detector: Detector) -> Finder:
    return lambda view, _: DetectedBoxes(detector.detect(view.colour))


class DetectorSegmenter:
    def __init__(self, find: Finder, classes: ClassMapping) -> None:
        self._find = find
        self._classes = classes

    def segment(self, view: View, wanted: Wanted = NOTHING) -> Segmentation:
        report = self._find(view, wanted)
        detected = _distinct(report.found)
        # Small things choose their pixels first, because a cup's lie within the table's box.
        detected.sort(key=lambda found: math.prod(found.extent[2:]))
        instances = np.zeros(view.depth.shape, np.uint16)
        labels = []
        masker, gain = DepthMasker(view), exposure_gain(view.colour)
        for found in detected:
            free = instances == 0
            mask = masker.cut(found.box, free) if found.mask is None else found.mask & free
            if not mask.any():
                continue
            # What the domain has no word for still keeps its pixels out of the other masks.
            name = self._classes.label(found.name) or ""
            name = self._classes.narrowed(name, name_colour(view.colour[mask], gain))
            labels.append(Label(name, score=found.score, judged=(), box=found.box))
            instances[mask] = len(labels)
        return Segmentation(instances, tuple(labels), unchecked=report.unchecked)


def _distinct(detected: list[DetectedBox]) -> list[DetectedBox]:
    boxes, scores = [found.extent for found in detected], [found.score for found in detected]
    return [detected[index] for index in cv2.dnn.NMSBoxes(boxes, scores, 0.0, SAME_OBJECT)]
