"""Detections as the messages that standard tools know: `vision_msgs` and an annotated image."""

import math
from collections.abc import Iterator, Mapping
from typing import Any

import vision_msgs.msg as vision
from geometry_msgs.msg import Vector3
from sensor_msgs.msg import Image
from std_msgs.msg import Header

from embodied_dialog.core.geometry import Pose
from embodied_dialog.core.observations import Detection, Detections, View
from embodied_dialog.perception.annotation import annotate, bounds
from embodied_dialog.perception.detectors.boxes import DetectedBox
from embodied_dialog.perception.detectors.external import Report, Solid
from embodied_dialog.ros.convert import fields, images
from embodied_dialog.ros.convert.camera import CAMERA_FRAME, MAP_FRAME


def annotated_to_ros(front: View, detections: Detections) -> Image:
    drawn = annotate(front.colour, [item for _, item in _in_front(detections)])
    image = images.image_to_ros(drawn, images.COLOUR)
    image.header = _header(detections, CAMERA_FRAME)
    return image


def detections_2d_to_ros(detections: Detections) -> vision.Detection2DArray:
    """Those of the first view, which is the one on the camera's topics."""
    array = vision.Detection2DArray(header=_header(detections, CAMERA_FRAME))
    for index, item in _in_front(detections):
        if item.sighting.mask:
            left, top, width, height = bounds(item.sighting.mask)
            centre = vision.Point2D(x=left + width / 2, y=top + height / 2)
            box = vision.BoundingBox2D(
                center=vision.Pose2D(position=centre), size_x=float(width), size_y=float(height)
            )
            array.detections.append(
                vision.Detection2D(
                    header=array.header, results=[_result(item)], bbox=box, id=str(index)
                )
            )
    return array


def detections_3d_to_ros(detections: Detections) -> vision.Detection3DArray:
    """Those of every view. An id is an index into `detections`, and lasts for one stamp."""
    array = vision.Detection3DArray(header=_header(detections, MAP_FRAME))
    for index, item in enumerate(detections.items):
        if item.box:
            x, y, z = map(float, item.box.size)
            result = _result(item)
            centre = result.pose.pose = fields.pose_to_ros(Pose(item.box.centre))
            box = vision.BoundingBox3D(center=centre, size=Vector3(x=x, y=y, z=z))
            array.detections.append(
                vision.Detection3D(header=array.header, results=[result], bbox=box, id=str(index))
            )
    return array


def report_from_ros(array: Any, names: Mapping[str, str]) -> Report:
    """Of a user's detector, in 2D or 3D. `names` are those of classes that it gives by number."""
    rectangles, solids = [], []
    for item in (each for each in array.detections if each.results):
        best = max((each.hypothesis for each in item.results), key=lambda each: each.score)
        name, box = names.get(best.class_id, best.class_id), item.bbox
        centre = box.center.position
        if isinstance(item, vision.Detection2D):
            x, y = box.size_x / 2, box.size_y / 2
            numbers: tuple[float, ...] = centre.x - x, centre.y - y, centre.x + x, centre.y + y
            rectangles.append(DetectedBox(name, best.score, numbers))  # type: ignore[arg-type]
        else:
            size, pose = (box.size.x, box.size.y, box.size.z), fields.pose_from_ros(box.center)
            numbers = *size, *pose.position
            solids.append(Solid(name, best.score, pose, size))
        if not (math.isfinite(sum(numbers)) and 0 <= best.score <= 1):
            raise ValueError(f"'{name}' needs a finite box and a score from 0 to 1")
    stamp = fields.stamp_from_ros(array.header.stamp)
    return Report(stamp, array.header.frame_id, tuple(rectangles), tuple(solids))


def _in_front(detections: Detections) -> Iterator[tuple[int, Detection]]:
    return (pair for pair in enumerate(detections.items) if pair[1].sighting.view == 0)


def _header(detections: Detections, frame: str) -> Header:
    return Header(frame_id=frame, stamp=fields.stamp_to_ros(detections.moment.stamp))


def _result(item: Detection) -> vision.ObjectHypothesisWithPose:
    hypothesis = vision.ObjectHypothesis(class_id=item.category, score=float(item.score))
    return vision.ObjectHypothesisWithPose(hypothesis=hypothesis)
