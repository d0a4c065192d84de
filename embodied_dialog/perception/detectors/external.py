"""Matches the 2D or 3D boxes of a user's detector node to a view, by stamp and TF frame."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace

import cv2
import numpy as np

from embodied_dialog.core.geometry import Point, Pose
from embodied_dialog.core.observations import View
from embodied_dialog.perception.detectors.boxes import DetectedBox
from embodied_dialog.perception.point_cloud import unproject

OWN_FRAME = "detector_optical_frame"
"""That of the images which perception offers. Boxes in any other are in the camera's own pixels."""
_KEPT = 4000
"""Reports. A look all around takes a minute or two, and is perceived only once it has ended."""
_MARGIN = 0.02
"""Metres by which a surface may lie outside its 3D box."""


@dataclass(frozen=True)
class Solid:
    name: str
    score: float
    centre: Pose
    size: Point


@dataclass(frozen=True)
class Report:
    stamp: int
    frame: str
    rectangles: tuple[DetectedBox, ...] = ()
    solids: tuple[Solid, ...] = ()


class Reports:
    def __init__(self, max_skew: int) -> None:
        """`max_skew` is in nanoseconds."""
        self._kept, self._max_skew = deque[Report](maxlen=_KEPT), max_skew

    def __bool__(self) -> bool:
        return bool(self._kept)

    def add(self, report: Report) -> None:
        self._kept.append(report)

    def exactly(self, stamp: int) -> Report | None:
        return next((each for each in reversed(self._kept) if each.stamp == stamp), None)

    def have_passed(self, stamp: int) -> bool:
        return bool(self._kept) and self._kept[-1].stamp > stamp

    def nearest(self, stamp: int) -> Report | None:
        """For a node that reads the camera itself, and may have skipped that frame."""
        near = (x for x in self._kept if x.frame != OWN_FRAME)
        best = min(near, key=lambda each: abs(each.stamp - stamp), default=None)
        return best if best and abs(best.stamp - stamp) <= self._max_skew else None


def boxes_in(report: Report, view: View, locate: Callable[[str, int], Pose]) -> list[DetectedBox]:
    """`locate` gives the pose in the map of a TF frame at a stamp."""
    own = report.frame == OWN_FRAME
    found = [each if own else _in_view(each, view) for each in report.rectangles]
    if report.solids:
        frame = view.pose if own else locate(report.frame, report.stamp)
        points = (unproject(view, np.arange(view.depth.size)) - frame.position) @ frame.rotation
        for solid in report.solids:
            offsets = np.abs((points - solid.centre.position) @ solid.centre.rotation)
            inside = (offsets <= np.divide(solid.size, 2) + _MARGIN).all(axis=1)
            mask = np.reshape(inside, view.depth.shape)
            left, top, width, height = cv2.boundingRect(mask.astype(np.uint8))
            box = left, top, left + width, top + height
            found.append(DetectedBox(solid.name, solid.score, box, mask))
    return [each for each in found if min(each.extent[2:]) > 0]


def _in_view(found: DetectedBox, view: View) -> DetectedBox:
    left, top, right, bottom = (edge * view.scale for edge in found.box)
    rows, columns = view.depth.shape[:: -1 if view.turns % 2 else 1]
    for _ in range(view.turns):
        left, top, right, bottom = top, columns - right, bottom, columns - left
        rows, columns = columns, rows
    return replace(found, box=(left, top, right, bottom))
