"""The backend `onnx`: a fast detector, and one with an open vocabulary for what that lacks."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from embodied_dialog.core.domain import MOBILE
from embodied_dialog.core.observations import View, Wanted
from embodied_dialog.perception.detectors.boxes import DetectedBox, DetectedBoxes, Detector
from embodied_dialog.perception.detectors.class_mapping import ClassMapping
from embodied_dialog.perception.detectors.frame_reuse import is_unchanged, tracked
from embodied_dialog.perception.detectors.instances import SAME_OBJECT

_TRACKED_FOR = 10**9
"""Nanoseconds after a detection, in which a stream's frames only follow the people in it."""


@dataclass(frozen=True)
class _Detected:
    view: View
    sought: frozenset[str]
    detected: DetectedBoxes


class CameraDetector:
    def __init__(
        self,
        fast: Detector,
        classes: Iterable[str],
        open_detector: Callable[[], Detector | None],
        vocabulary: ClassMapping,
    ) -> None:
        """`classes` are those of `fast`. `open_detector` is called only when it is needed."""
        self._fast, self._open, self._classes = fast, open_detector, vocabulary
        self._domain = domain = vocabulary.domain
        self._lacking = {*domain.kinds_of("")} - {vocabulary.category(name) for name in classes}
        self._last: _Detected | None = None
        self._people: tuple[NDArray[np.uint8], list[DetectedBox]] | None = None

    def find(self, view: View, wanted: Wanted) -> DetectedBoxes:
        kinds = {kind for name in wanted.categories for kind in self._domain.kinds_of(name)}
        sought, last = frozenset(kinds & self._lacking), self._last
        if last and last.sought == sought and is_unchanged(last.view.colour, view.colour):
            return last.detected
        recent = last and 0 < view.stamp - last.view.stamp < _TRACKED_FOR
        if wanted.streaming and recent and (people := self._track(view)):
            return DetectedBoxes(people, unchecked=("",))
        detected = self._detect(view.colour, sought)
        self._last = _Detected(view, sought, detected)
        self._people = view.colour, [each for each in detected.found if self._moves(each)]
        return detected

    def _detect(self, colour: NDArray[np.uint8], sought: frozenset[str]) -> DetectedBoxes:
        found = self._fast.detect(colour)
        if not (sought and (detector := self._open())):
            return DetectedBoxes(found, tuple(sorted(self._lacking)))
        # It chooses among all the domain's names, so it outranks a detector that lacks this one.
        more = [x for x in detector.detect(colour) if self._classes.category(x.name) in sought]
        found = [x for x in found if all(x.overlap(other) < SAME_OBJECT for other in more)]
        return DetectedBoxes(found + more, tuple(sorted(self._lacking - sought)))

    def _track(self, view: View) -> list[DetectedBox]:
        """The people's boxes moved by optical flow, or none if any of them is lost.

        Objects are not tracked, since the map would take a copied box for a new sighting.
        """
        if not self._people:
            return []
        before, people = self._people
        moved = [box for each in people if (box := tracked(each, before, view.colour))]
        self._people = view.colour, moved
        return moved if len(moved) == len(people) else []

    def _moves(self, found: DetectedBox) -> bool:
        return self._domain.is_a(self._classes.category(found.name), MOBILE)
