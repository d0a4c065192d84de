"""The perception node: as a process beside the bridge, and here with a backend that can be held."""

import threading
from types import SimpleNamespace

import numpy as np
import pytest
from graph.scenario import PATIENCE, listen, until
from perception.scenes import CAMERA, DESK, arena, on_desk, view_of

from embodied_dialog.core.observations import Moment, Observation
from embodied_dialog.perception.perceiver import Perceiver
from embodied_dialog.ros import graph, topics
from embodied_dialog.ros.convert import images
from embodied_dialog.ros.convert.observations import observation_to_ros
from embodied_dialog.ros.nodes.perception import serve
from embodied_dialog.ros.runtime.host import Host
from embodied_dialog.ros.startup.processes import NodeDied

# Those of the released vision_msgs, which other programs are built with.
REAL_HASHES = {
    "detections_2d": "RIHS01_214274120007f4a683866481336b70310268cfa107aebe9d594a6acf75bda968",
    "detections_3d": "RIHS01_793f5eab9595ac1c0da07873cc859db42eae51f0ee76056db8562515d830e018",
}


@pytest.mark.long
def test_standard_tools_get_boxes_and_a_picture(start, client):
    start(*graph.seeing_by([graph.NodeSpec("perception")], "oracle"))
    flat, solid, pictures = (
        listen(client, topic)
        for topic in (topics.DETECTIONS_2D, topics.DETECTIONS_3D, topics.ANNOTATED)
    )
    front = view_of(CAMERA, DESK, on_desk("Cereal_Box_01", x=0.5))
    observation = Observation(Moment(stamp=7), (front, view_of(CAMERA, on_desk("Apple"))))
    Host(client.node).publisher(topics.OBSERVATION).publish(observation_to_ros(observation))
    until(client, lambda: flat and solid and pictures)

    (_, cereal), (_, cereal_3d, apple_3d) = flat[0].detections, solid[0].detections
    rows, columns = np.nonzero(front.oracle.instances == 2)
    assert cereal.results[0].hypothesis.class_id == "cereal_box" and cereal.id == cereal_3d.id
    assert cereal.bbox.center.position.x == (columns.min() + columns.max() + 1) / 2
    assert cereal.bbox.size_y == np.ptp(rows) + 1
    centre = cereal_3d.bbox.center.position
    assert (centre.x, centre.y, centre.z) == pytest.approx((1.5, -0.5, 0.975), abs=0.02)
    assert apple_3d.results[0].hypothesis.class_id == "apple"
    headers = [(m[0].header.frame_id, m[0].header.stamp.nanosec) for m in (solid, flat, pictures)]
    assert headers == [("map", 7), ("camera_optical_frame", 7), ("camera_optical_frame", 7)]
    drawn = images.image_from_ros(pictures[0], images.COLOUR)[::2, ::2]
    changed = (drawn != front.colour).any(axis=2)
    assert changed[rows.min(), columns].any() and changed.mean() < 0.1
    for topic, real in REAL_HASHES.items():
        (publisher,) = client.node.get_publishers_info_by_topic(topic)
        assert str(publisher.topic_type_hash) == real


@pytest.mark.parametrize(("streaming", "expected"), [(True, [1, 9]), (False, [*range(1, 10)])])
def test_a_slow_backend_drops_only_a_streams_frames(client, streaming, expected):
    host, released, heard = Host(client.node), threading.Event(), []
    slow = SimpleNamespace(segment=lambda view, _: released.wait(PATIENCE) and view.oracle)
    with host.cleanup:
        serve(host, Perceiver(arena(), slow))
        host.cleanup.callback(released.set)
        host.after_each(heard.append)
        camera, views = host.publisher(topics.OBSERVATION), (view_of(CAMERA, DESK),)
        stamps = []
        client.node.create_subscription(
            topics.DETECTIONS.type,
            topics.DETECTIONS.name,
            lambda message: stamps.append(message.moment.stamp.nanosec),
            20,
        )
        for stamp in range(1, 10):
            camera.publish(
                observation_to_ros(Observation(Moment(stamp, streaming=streaming), views))
            )
            until(client, lambda stamp=stamp: len(heard) == stamp)
        released.set()
        until(client, lambda: 9 in stamps)
    assert stamps == expected


@pytest.mark.long
def test_a_backends_own_parameters_are_checked(start, client, capfd):
    nodes = start(graph.NodeSpec("perception", {"backend": "detr", "detr.threshold": 80}))
    with pytest.raises(NodeDied):
        until(client, nodes.check)
    assert "detr: threshold is 80.0" in capfd.readouterr().err
