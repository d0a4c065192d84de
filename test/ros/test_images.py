import math

import numpy as np
import pytest
from rclpy.serialization import deserialize_message, serialize_message
from sensor_msgs.msg import Image

from embodied_dialog import msg
from embodied_dialog.core.bodies import BodyState
from embodied_dialog.core.geometry import Pose
from embodied_dialog.core.observations import (
    Intrinsics,
    Label,
    Moment,
    Observation,
    Segmentation,
    View,
)
from embodied_dialog.core.traits import Trait
from embodied_dialog.ros.convert import camera, images
from embodied_dialog.ros.convert.observations import observation_from_ros, observation_to_ros

BODY = Pose.facing((2.0, -1.0, 0.0), math.pi / 2)


def make_view(oracle):
    random = np.random.default_rng(0)
    depth = random.random((4, 6), dtype=np.float32)
    depth[0, 0] = np.nan
    instances = random.integers(0, 1000, (4, 6), dtype=np.uint16)
    return View(
        random.integers(0, 256, (4, 6, 3), dtype=np.uint8)[:, ::-1],
        depth,
        Intrinsics(0.1, 0.2, 2.5, 1.5),
        Pose.optical((2.0, -1.0, 1.4), math.pi / 2),
        Segmentation(instances, (Label("Bowl", (Trait("broken"),)),)) if oracle else None,
    )


@pytest.mark.parametrize("oracle", [True, False])
def test_an_observation_comes_back_bit_for_bit(oracle):
    view = make_view(oracle)
    moment = Moment(10**18 + 1, 3, BodyState("Lab1", "Lab1_2", BODY, "Mug"), survey=True)
    wire = serialize_message(observation_to_ros(Observation(moment, (view,))))

    back = observation_from_ros(deserialize_message(wire, msg.Observation))

    (same,) = back.views
    assert (back.moment, same.intrinsics, same.pose) == (moment, view.intrinsics, view.pose)
    np.testing.assert_array_equal(same.colour, view.colour, strict=True)
    np.testing.assert_array_equal(same.depth, view.depth, strict=True)
    assert bool(same.oracle) == oracle
    if oracle:
        np.testing.assert_array_equal(same.oracle.instances, view.oracle.instances, strict=True)
        assert same.oracle.labels == view.oracle.labels


def test_padded_rows_and_big_endian_pixels_are_read():
    data = bytes([1, 0, 0, 2, 9, 0, 3, 0, 4, 9])
    image = Image(height=2, width=2, encoding="16UC1", is_bigendian=1, step=5, data=data)
    assert images.image_from_ros(image, "16UC1").tolist() == [[256, 2], [3, 4]]


@pytest.mark.parametrize(
    "image",
    [
        Image(height=1, width=1, encoding="bgr8", step=3, data=bytes(3)),
        Image(height=2, width=1, encoding="rgb8", step=3, data=bytes(3)),
        Image(encoding="rgb8"),
    ],
)
def test_a_malformed_image_is_refused(image):
    with pytest.raises(ValueError, match="image"):
        images.image_from_ros(image, "rgb8")


def test_camera_info_describes_the_images():
    colour, depth, info = camera.camera_to_ros(make_view(oracle=False), 7)
    assert (colour.encoding, depth.encoding) == ("rgb8", "32FC1")
    assert colour.header == depth.header == info.header
    assert (info.height, info.width) == (4, 6)
    assert list(info.k) == [0.1, 0, 2.5, 0, 0.2, 1.5, 0, 0, 1]


def test_transforms_chain_from_the_map_to_a_camera_that_looks_ahead():
    links = camera.transforms_to_ros(BODY, make_view(oracle=False).pose, 7).transforms
    assert [(link.header.frame_id, link.child_frame_id) for link in links] == [
        ("map", "odom"),
        ("odom", "base_link"),
        ("base_link", "camera_optical_frame"),
    ]
    assert links[1].transform.translation.x == 2.0
    offset, turn = links[2].transform.translation, links[2].transform.rotation
    assert (offset.x, offset.y, offset.z) == pytest.approx((0, 0, 1.4))
    optical_axis = Pose((0, 0, 0), (turn.x, turn.y, turn.z, turn.w)).rotation[:, 2]
    assert optical_axis == pytest.approx([1, 0, 0])
