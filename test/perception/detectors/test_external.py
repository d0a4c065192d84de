from dataclasses import replace

import cv2
import numpy as np
import pytest
from perception.scenes import CAMERA, DESK, view_of

from embodied_dialog.perception.detectors.boxes import DetectedBox
from embodied_dialog.perception.detectors.external import OWN_FRAME, Report, Reports, boxes_in


@pytest.mark.parametrize("turns", range(4))
def test_a_box_in_the_cameras_image_is_scaled_and_turned_as_the_view_was(turns):
    own = np.zeros((400, 600), np.uint8)
    own[40:100, 200:500] = 1
    seen = np.rot90(own[::2, ::2], turns).copy()
    view = replace(view_of(CAMERA, DESK), depth=seen, scale=0.5, turns=turns)
    report = Report(1, "camera", (DetectedBox("cup", 1.0, (200, 40, 500, 100)),))
    (found,) = boxes_in(report, view, None)
    assert found.extent == cv2.boundingRect(seen)


def test_a_skipped_frame_takes_the_nearest_report_only_within_the_skew():
    reports = Reports(max_skew=10)
    for stamp, frame in ((100, "camera"), (112, "camera"), (130, OWN_FRAME)):
        reports.add(Report(stamp, frame))
    assert reports.nearest(107).stamp == 112
    assert reports.nearest(129) is None
