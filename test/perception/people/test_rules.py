"""The cases of posture and gesture that no rendered figure shows."""

import numpy as np
import pytest

from embodied_dialog.perception.people.gestures import Gestures
from embodied_dialog.perception.people.posture import Stature, judge_posture
from embodied_dialog.perception.people.skeleton import JOINTS, KNEES, Skeleton

UP, SECOND = np.array([0.0, -1.0, 0.0]), 10**9
WHOLE, BUST = (50, 10, 150, 190), (50, 10, 150, 90)


def skeleton(elbow=(-0.2, -0.2), wrist=(-0.2, 0.05), knee=(0.42, 0.0), hidden=()):
    """Facing the camera. The arm is their right, and a knee is so far down and forwards."""
    metres = np.zeros((JOINTS, 3))
    metres[11:17, :2] = (0.18, -0.5), (-0.18, -0.5), (0.2, -0.2), elbow, (0.2, 0.05), wrist
    metres[23:27] = (0.1, 0, 0), (-0.1, 0, 0), (0.1, knee[0], -knee[1]), (-0.1, knee[0], -knee[1])
    visible = np.ones(JOINTS, bool)
    visible[list(hidden)] = False
    return Skeleton(100 + 100 * metres[:, :2], metres, visible)


@pytest.mark.parametrize(
    ("joints", "box", "stature", "posture"),
    [
        (skeleton(hidden=KNEES), BUST, None, ""),
        (skeleton(hidden=KNEES), BUST, Stature(1.0, 0.5, 0.5), "sitting"),
        (skeleton(hidden=KNEES), BUST, Stature(1.4, 0.5, 0.5), "standing"),
        (skeleton(), WHOLE, Stature(0.9, 0.4, 0.3), "standing"),
        (skeleton(knee=(0.1, 0.4)), WHOLE, Stature(1.3, 0.5, 0.5), "sitting"),
    ],
    ids=["photo", "desk", "counter", "child", "bar stool"],
)
def test_height_and_legs_make_up_for_each_other(joints, box, stature, posture):
    assert judge_posture(joints, UP, box, stature) == posture


def test_a_hand_at_the_ear_is_no_wave():
    assert Gestures().judge(skeleton((-0.3, -0.35), (-0.12, -0.6))) == ""


@pytest.mark.parametrize(
    ("hands", "apart", "gesture"),
    [
        ((-0.3, -0.1, -0.3), 0.5, "waving"),
        ((-0.3, -0.2, -0.1), 0.5, "raising right arm"),
        ((-0.3, -0.1, -0.3), 10, "raising right arm"),
    ],
)
def test_a_straight_arm_waves_only_if_it_swings_there_and_back(hands, apart, gesture):
    gestures = Gestures()
    for number, x in enumerate(hands, 1):
        seen = gestures.judge(skeleton((-0.2, -0.78), (x, -1.02)), int(number * apart * SECOND))
    assert seen == gesture
