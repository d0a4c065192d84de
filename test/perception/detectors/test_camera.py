"""When the backend `onnx` runs which detector. Both are told what to find."""

from dataclasses import replace

import cv2
import numpy as np
import pytest
from perception.scenes import CAMERA, DESK, arena, view_of

from embodied_dialog.core.observations import NOTHING, Wanted
from embodied_dialog.perception.detectors.boxes import DetectedBox
from embodied_dialog.perception.detectors.camera import CameraDetector
from embodied_dialog.perception.detectors.class_mapping import ClassMapping

PERSON, APPLE = (
    DetectedBox("person", 0.9, (100, 60, 180, 240)),
    DetectedBox("apple", 0.9, (10, 10, 40, 40)),
)
STREAM, TENTH = Wanted(streaming=True), 10**8


class Told:
    def __init__(self, *boxes):
        self.boxes, self.calls = boxes, 0

    def detect(self, colour):
        self.calls += 1
        return list(self.boxes)


def detector(fast, second=None):
    return CameraDetector(fast, ["person", "apple"], lambda: second, ClassMapping(arena()))


def frame(shift=0, stamp=TENTH, seed=0):
    noise = np.random.default_rng(seed).integers(0, 256, (38, 38, 3), np.uint8)
    colour = np.roll(cv2.resize(noise, (300, 300)), shift, axis=1)
    return replace(view_of(CAMERA, DESK), colour=colour, stamp=stamp)


def test_the_open_vocabulary_is_only_for_a_wanted_name_that_the_fast_detector_lacks():
    hammer = DetectedBox("hammer", 0.6, (11, 10, 40, 41))
    second = Told(hammer, DetectedBox("mug", 0.7, (200, 200, 230, 230)))
    camera = detector(Told(PERSON, APPLE), second)

    usual = camera.find(frame(), Wanted(("apple",)))
    assert (usual.found, second.calls) == ([PERSON, APPLE], 0)
    assert {"hammer", "mug"} <= set(usual.unchecked) and "apple" not in usual.unchecked

    sought = camera.find(frame(), Wanted(("hammer",)))
    assert sought.found == [PERSON, hammer]
    assert set(usual.unchecked) - set(sought.unchecked) == {"hammer"}


def test_without_its_model_the_wanted_name_stays_unchecked():
    assert "hammer" in detector(Told()).find(frame(), Wanted(("hammer",))).unchecked


def test_a_frame_is_skipped_only_while_nothing_in_it_has_changed():
    camera, view = detector(fast := Told(APPLE)), frame()
    camera.find(view, NOTHING)
    noise = np.random.default_rng(1).normal(0, 4, view.colour.shape)
    noisy = replace(view, colour=(view.colour + noise).clip(0, 255).astype(np.uint8))
    assert (camera.find(noisy, NOTHING).found, fast.calls) == ([APPLE], 1)
    noisy.colour[150:160, 150:160] = 0
    camera.find(noisy, NOTHING)
    assert fast.calls == 2


def test_in_a_stream_people_are_tracked_for_a_second_and_nothing_else_is_claimed():
    camera = detector(fast := Told(PERSON, APPLE))
    camera.find(frame(), STREAM)
    for step in (1, 2):
        report = camera.find(frame(12 * step, (1 + 3 * step) * TENTH), STREAM)
    (person,) = report.found
    assert person.box == pytest.approx((124, 60, 204, 240), abs=1)
    assert (report.unchecked, fast.calls) == (("",), 1)
    camera.find(frame(36, 12 * TENTH), STREAM)
    assert fast.calls == 2


@pytest.mark.parametrize(("seed", "wanted"), [(0, NOTHING), (1, STREAM)])
def test_a_look_or_a_lost_track_gets_the_detector(seed, wanted):
    camera = detector(Told(PERSON, APPLE))
    camera.find(frame(), STREAM)
    assert camera.find(frame(12, 2 * TENTH, seed), wanted).found == [PERSON, APPLE]
