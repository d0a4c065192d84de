"""Makes bags for the tests: changed copies of a recorded one, and those of a camera."""

from array import array
from contextlib import closing
from pathlib import Path

import cv2
import numpy as np
from rclpy.serialization import deserialize_message, serialize_message
from rosbags.rosbag2 import StoragePlugin
from sensor_msgs.msg import CompressedImage
from tf2_msgs.msg import TFMessage

from embodied_dialog.ros.bags.definitions import message_type
from embodied_dialog.ros.bags.reading import Bag
from embodied_dialog.ros.bags.writing import BagWriter
from embodied_dialog.ros.convert import camera, images
from embodied_dialog.ros.topics import type_name

_BAGS = Path(__file__).parents[1] / "bags"
CURRENT = _BAGS / "current"
ERRAND, DELIVERY = _BAGS / "errand", _BAGS / "delivery"
"""Both are in the first format."""


def write(path, messages, storage=StoragePlugin.MCAP, settings=None):
    with closing(BagWriter(path, storage)) as writer:
        writer.note(settings or {})
        for topic, kind in {topic: type(message) for topic, _, message in messages}.items():
            writer.add(topic, type_name(kind))
        for topic, time, message in messages:
            writer.write(topic, time, serialize_message(message))
    return path


def changed(path, change=lambda topic, message: None, without=(), prefix="", source=CURRENT):
    with closing(Bag(source)) as bag:
        messages = [
            (prefix + topic, time, deserialize_message(data, message_type(bag.types[topic])))
            for topic, time, data in bag.raw(*bag.types.keys() - without)
        ]
        for topic, _, message in messages:
            change(topic, message)
        return write(path, messages, settings=bag.settings)


def filmed(views):
    """As a RealSense names its topics, with JPEG colour, and depth in millimetres that is late."""
    messages = []
    for number, view in enumerate(views, 1):
        stamp = number * 10**8
        colour, _, info = camera.camera_to_ros(view, stamp)
        jpeg = array("B", cv2.imencode(".jpg", view.colour[..., ::-1])[1].tobytes())
        packed = CompressedImage(header=colour.header, format="jpeg", data=jpeg)
        depth = images.image_to_ros(
            np.rint(np.where(view.depth < 65, view.depth, 0) * 1000), "16UC1"
        )
        depth.header = colour.header
        link = camera.link_to_ros("odom", camera.CAMERA_FRAME, view.pose, stamp)
        messages += [
            ("/camera/color/image_raw/compressed", stamp, packed),
            ("/camera/color/camera_info", stamp, info),
            ("/camera/aligned_depth_to_color/image_raw", stamp + 15 * 10**7, depth),
            ("/tf", stamp + 3 * 10**8, TFMessage(transforms=[link])),
        ]
    return sorted(messages, key=lambda entry: entry[1])
