"""What the stand-in robot publishes: TF, the map, an RGB-D camera, and the truth for tests."""

import json
from array import array
from collections.abc import Iterable

import numpy as np
from geometry_msgs.msg import TransformStamped
from nav_msgs.msg import MapMetaData, OccupancyGrid
from rclpy.qos import qos_profile_sensor_data
from sensor_msgs.msg import CameraInfo, Image
from std_msgs.msg import Header, String
from tf2_msgs.msg import TFMessage
from vision_msgs.msg import (
    Detection2D,
    Detection2DArray,
    Detection3D,
    Detection3DArray,
    ObjectHypothesis,
    ObjectHypothesisWithPose,
)

from embodied_dialog.bodies.arena.camera import intrinsics
from embodied_dialog.core.geometry import Point, Pose
from embodied_dialog.core.observations import View
from embodied_dialog.ros import topics
from embodied_dialog.ros.convert import camera, fields, images
from embodied_dialog.ros.runtime.host import TICK, Host
from embodied_dialog.ros.topics import Topic
from embodied_dialog.sim.appearance import PERSON
from embodied_dialog.sim.robot.ground_truth import ground_truth
from embodied_dialog.sim.robot.plan import RESOLUTION
from embodied_dialog.sim.robot.robot import StandInRobot, spot_of
from embodied_dialog.sim.world import EYE_HEIGHT

TRUTH = Topic("ground_truth", Detection3DArray, latched=True)
DEEDS = Topic("ground_truth_deeds", String, latched=True)
SCENE = Topic("scene", String)
_PLACES = Topic("stand_in_places", Detection3DArray, latched=True)
_MAP = Topic("map", OccupancyGrid, latched=True)
_TF_STATIC = Topic("tf_static", TFMessage, latched=True)
_CAMERA = (
    (topics.COLOUR.name, Image),
    (topics.DEPTH.name, Image),
    (topics.COLOUR_INFO.name, CameraInfo),
    (topics.DEPTH_INFO.name, CameraInfo),
    ("camera/instances", Image),
    ("camera/labels", Detection2DArray),
)
_RANGE = 20.0
"""Metres, of the depth camera."""


class StandInSensors:
    def __init__(
        self,
        host: Host,
        robot: StandInRobot,
        frame_rate: float,
        *,
        mapping: bool,
        blind_on_dock: bool,
    ) -> None:
        self._robot, self._clock = robot, host.node.get_clock()
        self._blind_on_dock = blind_on_dock
        self._deeds = host.publisher(DEEDS)
        self._stamp = 0
        self._tf, self._map, self._truth = map(host.publisher, (topics.TF, _MAP, TRUTH))
        self._camera = [
            host.node.create_publisher(kind, name, qos_profile_sensor_data)
            for name, kind in _CAMERA
        ]
        self._mount = Pose.optical((0.0, 0.0, EYE_HEIGHT), 0.0)
        mount = camera.link_to_ros(camera.BASE_FRAME, camera.CAMERA_FRAME, self._mount, 0)
        host.publisher(_TF_STATIC).publish(TFMessage(transforms=[mount]))
        self.locate()
        self._show_places(host)
        host.every(1 / frame_rate, self._shoot)
        host.every(TICK, self._tell_truth)
        if mapping:
            host.every(TICK, self._scan)
        else:
            self._show_map()

    @property
    def pose(self) -> Pose:
        base = self._robot.base
        return Pose.facing((*base.spot, 0.0), base.yaw)

    def locate(self) -> None:
        """Call it after each move: an image takes the stamp of the pose that it is drawn from."""
        self._stamp = self._clock.now().nanoseconds
        links: list[TransformStamped] = [
            camera.link_to_ros(parent, child, pose, self._stamp)
            for parent, child, pose in (
                (camera.MAP_FRAME, camera.ODOM_FRAME, Pose((0.0, 0.0, 0.0))),
                (camera.ODOM_FRAME, camera.BASE_FRAME, self.pose),
            )
        ]
        self._tf.publish(TFMessage(transforms=links))

    def _shoot(self) -> None:
        if self._blind_on_dock and self._robot.dock.docked:
            return
        frame = self._robot.shoot()
        view = View(frame.colour, frame.depth, intrinsics(*frame.depth.shape), self._mount)
        colour, _, info = camera.camera_to_ros(view, self._stamp)
        millimetres = np.where(frame.depth < _RANGE, np.rint(frame.depth * 1000), 0)
        depth, numbers = (images.image_to_ros(x, "16UC1") for x in (millimetres, frame.instances))
        labels = Detection2DArray(
            detections=[Detection2D(results=_results(words)) for words in frame.labels]
        )
        depth.header = numbers.header = labels.header = colour.header
        messages = colour, depth, info, info, numbers, labels
        for publisher, message in zip(self._camera, messages, strict=True):
            publisher.publish(message)

    def _scan(self) -> None:
        if self._robot.plan.scan(self._robot.base.spot):
            self._show_map()

    def _show_map(self) -> None:
        plan = self._robot.plan
        (height, width), origin = plan.cells.shape, fields.pose_to_ros(Pose((*plan.origin, 0.0)))
        info = MapMetaData(resolution=RESOLUTION, width=width, height=height, origin=origin)
        cells = array("b", plan.cells.tobytes())
        self._map.publish(OccupancyGrid(header=self._header, info=info, data=cells))

    def _tell_truth(self) -> None:
        robot, world = self._robot, self._robot.world
        items = [_truth("robot", self.pose.position, "Robot", robot.room_at(robot.base.spot))]
        for person in robot.people:
            items.append(_truth(person.id, (*person.spot, 0.0), PERSON, robot.room_at(person.spot)))
        for thing in (*world.things.values(), *robot.given):
            if thing.can("PICKUPABLE"):
                holder = thing.holder.id if thing.holder else ""
                where = "given" if thing in robot.given else "held" * world.in_hand(thing) or holder
                position = (*spot_of(thing.pose), thing.pose.y)
                items.append(_truth(thing.id, position, thing.type, where))
        self._truth.publish(Detection3DArray(header=self._header, detections=items))
        self._deeds.publish(
            String(data=json.dumps(ground_truth(robot) | {"time": self._stamp / 1e9}))
        )

    def _show_places(self, host: Host) -> None:
        """Those of a building that it has laid out. A mission's are in the parameter file."""
        items = []
        for name, room, (x, y, yaw) in self._robot.premises.stands if self._robot.premises else ():
            items.append(_truth(name, (x, y, 0.0), room))
            items[-1].bbox.center = fields.pose_to_ros(Pose.facing((x, y, 0.0), yaw))
        host.publisher(_PLACES).publish(Detection3DArray(header=self._header, detections=items))

    @property
    def _header(self) -> Header:
        return Header(frame_id=camera.MAP_FRAME, stamp=fields.stamp_to_ros(self._stamp))


def _results(words: Iterable[str]) -> list[ObjectHypothesisWithPose]:
    guesses = (ObjectHypothesis(class_id=word, score=1.0) for word in words)
    return [ObjectHypothesisWithPose(hypothesis=guess) for guess in guesses]


def _truth(name: str, position: Point, *words: str) -> Detection3D:
    item = Detection3D(id=name, results=_results(words))
    item.bbox.center = fields.pose_to_ros(Pose(position))
    return item
