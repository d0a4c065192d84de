import math

import numpy as np
import pytest

from embodied_dialog.core.geometry import Box, Pose, floor_distance

ORIGIN = (0.0, 0.0, 0.0)
CUBE = Box(ORIGIN, (1.0, 1.0, 1.0))


@pytest.mark.parametrize("yaw", [0, 0.4, math.pi / 2, -2.5, 3.1])
def test_a_pose_faces_the_way_it_was_turned(yaw):
    pose = Pose.facing(ORIGIN, yaw)
    assert pose.yaw == pytest.approx(yaw)
    assert pose.rotation @ (1, 0, 0) == pytest.approx([math.cos(yaw), math.sin(yaw), 0])


def test_a_level_camera_has_x_to_the_right_y_down_and_z_ahead():
    right, down, ahead = Pose.optical(ORIGIN, math.pi / 2).rotation.T
    assert np.array([right, down, ahead]) == pytest.approx(
        np.array([(1, 0, 0), (0, 0, -1), (0, 1, 0)])
    )


def test_a_positive_pitch_looks_down_without_rolling():
    right, _, ahead = Pose.optical(ORIGIN, math.pi / 2, math.radians(30)).rotation.T
    assert ahead == pytest.approx([0, math.sqrt(3) / 2, -0.5])
    assert right == pytest.approx([1, 0, 0])


def test_distance_along_the_floor_ignores_height():
    assert floor_distance(ORIGIN, (3, 4, 9)) == 5
    assert CUBE.floor_gap((4, 5, 9)) == 5
    assert CUBE.floor_gap((0.5, 0.5, 9)) == 0


def test_a_union_spans_both_boxes():
    union = CUBE.union(Box((2, -1, 0.5), (3, 0, 2)))
    assert (union.centre, union.size) == ((1.5, 0, 1), (3, 2, 2))


@pytest.mark.parametrize(
    ("other", "gap"),
    [(Box((0.2, 0.2, 0.2), (0.4, 0.4, 0.4)), 0), (Box((1, 0, 0), (2, 1, 1)), 0),
     (Box((4, 0, 5), (6, 1, 6)), 5)],
    ids=["inside", "touching", "apart"],
)  # fmt: skip
def test_the_gap_between_boxes_is_the_same_from_either(other, gap):
    assert CUBE.gap(other) == other.gap(CUBE) == gap
