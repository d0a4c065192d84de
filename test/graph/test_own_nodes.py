"""A user's own nodes: a detector beside perception, and one in place of a node of ours."""

import threading

import cv2
import numpy as np
import pytest
import vision_msgs.msg as vision
from cli.conftest import command  # noqa: F401
from dialog.conversation import read
from graph.scenario import PATIENCE, listen, until
from perception.scenes import CAMERA, DESK, on_desk, view_of
from rclpy.qos import qos_profile_sensor_data
from std_msgs.msg import Header
from tf2_msgs.msg import TFMessage

from embodied_dialog import Robot
from embodied_dialog.core.geometry import Pose
from embodied_dialog.core.observations import Detections, Moment, Observation
from embodied_dialog.ros import graph, topics
from embodied_dialog.ros.convert import fields
from embodied_dialog.ros.convert.camera import link_to_ros
from embodied_dialog.ros.convert.observations import (
    detections_from_ros,
    detections_to_ros,
    observation_from_ros,
    observation_to_ros,
)
from embodied_dialog.ros.convert.readings import reading_to_ros

pytestmark = pytest.mark.long

# ruff: noqa: F811
VIEW = view_of(CAMERA, DESK, on_desk("Cereal_Box_01", x=0.5))
CENTRE = 1.5, -0.5, 0.975
SECOND = 10**9


def result(name, score=0.9):
    hypothesis = vision.ObjectHypothesis(class_id=name, score=score)
    return vision.ObjectHypothesisWithPose(hypothesis=hypothesis)


def flat(header, name="cereal box"):
    left, top, width, height = cv2.boundingRect((VIEW.oracle.instances == 2).astype(np.uint8))
    item = vision.Detection2D(results=[result("apple", 0.1), result(name)])
    item.bbox.center.position = vision.Point2D(x=left + width / 2, y=top + height / 2)
    item.bbox.size_x, item.bbox.size_y = float(width), float(height)
    return vision.Detection2DArray(header=header, detections=[item])


@pytest.fixture
def perception(start, client):
    def run(**parameters):
        own = {f"external.{name}": value for name, value in parameters.items()}
        start(graph.NodeSpec("perception", {"backend": "external", **own}))
        camera = topics.OBSERVATION.publisher(client.node)

        def show(stamp, *views):
            camera.publish(observation_to_ros(Observation(Moment(stamp), views)))

        return show, listen(client, topics.DETECTIONS)

    return run


def assert_the_cereal(message, count=1):
    items = detections_from_ros(message).items
    assert [item.category for item in items] == ["cereal_box"] * count
    assert items[0].box.centre == pytest.approx(CENTRE, abs=0.08)


def test_a_node_that_starts_late_is_offered_each_view(perception, client):
    show, found = perception(classes="background, cereal box")
    show(SECOND, VIEW, VIEW)
    until(client, lambda: "/perception" in client.health)
    assert "nothing has come on /detector/detections" in client.health["/perception"].message

    node = client.node
    answers = node.create_publisher(vision.Detection2DArray, "detector/detections", 5)
    topics.DETECTOR_COLOUR.subscription(node, lambda x: answers.publish(flat(x.header, "1")))
    until(client, lambda: found)
    assert_the_cereal(found[0], count=2)


def test_a_cameras_own_3d_boxes_are_matched_by_stamp_and_silence_is_not_an_empty_view(
    perception, client
):
    show, found = perception(timeout=0.5)
    node = client.node
    boxes = node.create_publisher(
        vision.Detection3DArray, "detector/detections", qos_profile_sensor_data
    )
    tf = node.create_publisher(TFMessage, "tf_static", topics.HOME.qos)
    tf.publish(TFMessage(transforms=[link_to_ros("map", "lidar", Pose((1.0, 0.0, 0.0)), 0)]))
    item = vision.Detection3D(results=[result("cereal box")])
    item.bbox.center = fields.pose_to_ros(Pose((0.5, *CENTRE[1:])))
    item.bbox.size.x, item.bbox.size.y, item.bbox.size.z = 0.2, 0.3, 0.4

    def says(words):
        header = Header(frame_id="lidar", stamp=fields.stamp_to_ros(SECOND + SECOND // 50))
        boxes.publish(vision.Detection3DArray(header=header, detections=[item]))
        return "/perception" in client.health and words in client.health["/perception"].message

    until(client, lambda: says("nothing has come on /observation"))
    until(client, lambda: not says("detector/detections") and tf.get_subscription_count())
    show(SECOND, VIEW)
    until(client, lambda: found)
    assert_the_cereal(found[0])

    show(2 * SECOND, VIEW)
    until(client, lambda: says("no detections had a frame's stamp"))
    assert len(found) == 1


def test_scripts_and_doctor_accept_nodes_that_stand_in_for_ours(start, bridge, client, command):
    """One has the name of ours and never reports its health. The other has a name of its own."""
    import rclpy

    start(bridge(), *(n for n in graph.AGENT if n.name not in ("perception", "nlu")))
    own = rclpy.create_node("perception", context=client.node.context)
    detections = topics.DETECTIONS.publisher(own)

    def perceive(message):
        detections.publish(detections_to_ros(Detections(observation_from_ros(message).moment)))

    topics.OBSERVATION.subscription(own, perceive)
    client.node.executor.add_node(own)
    readings = topics.READINGS.publisher(client.node)
    topics.USER_TEXT.subscription(
        client.node, lambda text: readings.publish(reading_to_ros(read(text.data)))
    )
    ended = threading.Event()
    spinner = threading.Thread(target=client.wait, args=(ended.is_set, 2 * PATIENCE))
    spinner.start()
    try:
        with Robot(timeout=PATIENCE) as robot:
            assert robot.ask("turn left", timeout=PATIENCE).outcome == "done"
        checked = command("doctor").finish()
    finally:
        ended.set()
        spinner.join()
    assert checked.returncode == 0, checked.stdout
    assert "/dialog_manager: ready" in checked.stdout
