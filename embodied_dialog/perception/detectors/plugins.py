"""Detectors of users' own packages, which are found by entry point. See docs/extending.md."""

import inspect
from importlib.metadata import entry_points
from typing import Any

import numpy as np
from numpy.typing import NDArray

from embodied_dialog.core.files import InputError
from embodied_dialog.core.plugin_errors import blaming
from embodied_dialog.perception.detectors.boxes import DetectedBox

ENTRY_POINTS = "embodied_dialog.detectors"


def installed_detectors() -> list[str]:
    return sorted(entry_points(group=ENTRY_POINTS).names)


class InstalledDetector:
    def __init__(self, name: str, threshold: float, **settings: object) -> None:
        """Its class or function gets those of the settings that it has arguments for."""
        self._name, self._threshold = name, threshold
        with blaming(f"the detector {name} cannot be loaded"):
            make = entry_points(group=ENTRY_POINTS)[name].load()
            taken = inspect.signature(make).parameters
            # With no model named, its own default stands.
            given = {k: v for k, v in (settings | {"threshold": threshold}).items() if v != ""}
            self._own = make(**{key: value for key, value in given.items() if key in taken})
        if not callable(getattr(self._own, "detect", None)):
            raise InputError(f"the detector {name} has no method detect")

    def detect(self, colour: NDArray[np.uint8]) -> list[DetectedBox]:
        found = [self._detected_box(each, colour.shape[:2]) for each in self._own.detect(colour)]
        return [
            each for each in found if each.score >= self._threshold and min(each.extent[2:]) > 0
        ]

    def _detected_box(self, entry: Any, shape: tuple[int, ...]) -> DetectedBox:
        try:
            name, score, box, *rest = entry
            corners = np.clip(np.array(box, float), 0, [shape[1], shape[0]] * 2)
            mask = np.asarray(rest[0], bool) if rest and rest[0] is not None else None
            if (
                0 <= score <= 1
                and np.isfinite(corners).all()
                and (mask is None or mask.shape == shape)
            ):
                left, top, right, bottom = corners.tolist()
                return DetectedBox(str(name), float(score), (left, top, right, bottom), mask)
        except (TypeError, ValueError):
            pass
        raise InputError(
            f"the detector {self._name} must give (name, score from 0 to 1, (left, top, right, "
            f"bottom)), and may add a mask of the image's size, but gave {entry!r:.100}"
        )
