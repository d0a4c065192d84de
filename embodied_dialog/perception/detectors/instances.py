"""Makes a segmenter of a detector: the domain's names, and one owner for each pixel."""

import math
from collections.abc import Callable

import cv2
import numpy as np

from embodied_dialog.core.observations import NOTHING, Label, Segmentation, View, Wanted
from embodied_dialog.perception.colours import exposure_gain, name_colour
from embodied_dialog.perception.detectors.class_mapping import ClassMapping
from embodied_dialog.perception.detectors.depth_masks import DepthMasker
from embodied_dialog.perception.detectors.findings import DetectedBox, DetectedBoxes, Detector

SAME_OBJECT = 0.6
"""The overlap of two boxes, over their union, above which the less certain is dropped."""
Finder = Callable[[View, Wanted], DetectedBoxes]


def in_every_view(detector: Detector) -> Finder:
    return lambda view, _: DetectedBoxes(detector.detect(view.colour))


class DetectorSegmenter:
    def __init__(self, find: Finder, vocabulary: ClassMapping) -> None:
        self._find = find
        self._vocabulary = vocabulary

    def segment(self, view: View, wanted: Wanted = NOTHING) -> Segmentation:
        report = self._find(view, wanted)
        findings = _distinct(report.found)
        # Small things choose their pixels first, because a cup's lie within the table's box.
        findings.sort(key=lambda finding: math.prod(finding.extent[2:]))
        instances = np.zeros(view.depth.shape, np.uint16)
        labels = []
        cutter, gain = DepthMasker(view), exposure_gain(view.colour)
        for finding in findings:
            free = instances == 0
            mask = cutter.cut(finding.box, free) if finding.mask is None else finding.mask & free
            if not mask.any():
                continue
            # What the domain has no word for still keeps its pixels out of the other masks.
            name = self._vocabulary.label(finding.name) or ""
            name = self._vocabulary.narrowed(name, name_colour(view.colour[mask], gain))
            labels.append(Label(name, score=finding.score, judged=(), box=finding.box))
            instances[mask] = len(labels)
        return Segmentation(instances, tuple(labels), unchecked=report.unchecked)


def _distinct(findings: list[DetectedBox]) -> list[DetectedBox]:
    boxes, scores = [found.extent for found in findings], [found.score for found in findings]
    return [findings[index] for index in cv2.dnn.NMSBoxes(boxes, scores, 0.0, SAME_OBJECT)]
