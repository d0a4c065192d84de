"""Converts a robot's standard sensor messages, live or from a bag, into its bridge's events."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from nav_msgs.msg import OccupancyGrid
from sensor_msgs.msg import CameraInfo, CompressedImage, Image
from tf2_msgs.msg import TFMessage
from vision_msgs.msg import Detection2DArray

from embodied_dialog.bodies.robot.camera import Calibration, CameraImage, Stream
from embodied_dialog.bodies.robot.floor import Grid
from embodied_dialog.bodies.robot.registration import Lens
from embodied_dialog.bodies.robot.robot_state import TfLinks
from embodied_dialog.bodies.robot.settings import Topics
from embodied_dialog.bodies.robot.transforms import TfLink
from embodied_dialog.core.geometry import Pose
from embodied_dialog.core.observations import Intrinsics, Label
from embodied_dialog.core.traits import Trait
from embodied_dialog.ros.convert import camera_images, fields, images

_IMAGES = Image, CompressedImage
_TERMS = {"plumb_bob": (4, 5, 8), "rational_polynomial": (8, 12, 14), "equidistant": (4,)}


@dataclass(frozen=True)
class Sensor:
    topic: str
    types: tuple[Any, ...]
    from_ros: Callable[[Any], object]
    """It raises `ValueError` for a message that makes no sense."""
    queue: int = 5
    latched: bool = False
    """It is usually sent once, and kept for whoever subscribes later."""


def sensors(topics: Topics) -> Iterator[Sensor]:
    def picture(stream: Stream, decode: Callable[[Any], object]) -> Callable[[Any], CameraImage]:
        return lambda message: CameraImage(
            stream,
            fields.stamp_from_ros(message.header.stamp),
            message.header.frame_id,
            partial(decode, message),
        )

    def lens(stream: Stream, image_topic: str) -> Callable[[CameraInfo], Calibration]:
        # Both images share one camera info, and only their names tell them apart.
        rectified = "image_rect" in image_topic
        return lambda info: Calibration(stream, _lens_from_ros(info, rectified=rectified))

    numbers = partial(images.image_from_ros, encoding=images.INSTANCES)
    every = (
        Sensor(topics.tf, (TFMessage,), partial(_links_from_ros, static=False), 200),
        Sensor(
            topics.tf_static, (TFMessage,), partial(_links_from_ros, static=True), 200, latched=True
        ),
        Sensor(topics.colour, _IMAGES, picture(Stream.COLOUR, camera_images.colour_from_ros)),
        Sensor(topics.depth, _IMAGES, picture(Stream.DEPTH, camera_images.depth_from_ros)),
        Sensor(topics.colour_info, (CameraInfo,), lens(Stream.COLOUR, topics.colour)),
        Sensor(topics.depth_info, (CameraInfo,), lens(Stream.DEPTH, topics.depth)),
        Sensor(topics.instances, (Image,), picture(Stream.INSTANCES, numbers)),
        Sensor(topics.labels, (Detection2DArray,), picture(Stream.LABELS, _labels_from_ros)),
        Sensor(topics.map, (OccupancyGrid,), _grid_from_ros, 1, latched=True),
    )
    return (sensor for sensor in every if sensor.topic)


def _links_from_ros(message: TFMessage, *, static: bool) -> TfLinks:
    def link(stamped: Any) -> TfLink:
        shift, turn = stamped.transform.translation, stamped.transform.rotation
        pose = Pose((shift.x, shift.y, shift.z), (turn.x, turn.y, turn.z, turn.w))
        stamp = None if static else fields.stamp_from_ros(stamped.header.stamp)
        return TfLink(stamped.header.frame_id, stamped.child_frame_id, pose, stamp)

    return TfLinks(tuple(map(link, message.transforms)))


def _lens_from_ros(info: CameraInfo, *, rectified: bool) -> Lens:
    matrix = np.reshape(info.p, (3, 4)) if rectified and info.p[0] else np.reshape(info.k, (3, 3))
    (fx, _, cx, *_), (_, fy, cy, *_), _ = matrix.tolist()
    width, height, window = info.width, info.height, info.roi
    if window.width and window.height:
        width, height = window.width, window.height
        cx, cy = cx - window.x_offset, cy - window.y_offset
    if not (fx > 0 and fy > 0 and width and height and math.isfinite(fx + fy + cx + cy)):
        raise ValueError("the camera is not calibrated")
    terms = () if rectified or not any(info.d) else tuple(map(float, info.d))
    if terms and len(terms) not in _TERMS.get(info.distortion_model, ()):
        raise ValueError(f"{len(terms)} terms of '{info.distortion_model}' are no known distortion")
    fisheye = info.distortion_model == "equidistant"
    return Lens(width, height, Intrinsics(fx, fy, cx, cy), terms, fisheye)


def _labels_from_ros(message: Detection2DArray) -> tuple[Label, ...]:
    """The nth is of the instance n. Its first result is its class, and the rest are its states."""
    names = ([r.hypothesis.class_id for r in item.results] or [""] for item in message.detections)
    return tuple(
        Label(name, tuple(Trait.read(state.lower()) for state in states)) for name, *states in names
    )


def _grid_from_ros(message: OccupancyGrid) -> Grid:
    info = message.info
    if not (info.resolution > 0 and 0 < len(message.data) == info.width * info.height):
        raise ValueError("the map is empty, or its size does not match its data")
    cells = np.frombuffer(message.data, np.int8).reshape(info.height, info.width)
    return Grid(cells, float(info.resolution), fields.pose_from_ros(info.origin))
