"""Watches the stand-in robot from outside the agent, and moves its person, for benchmarks."""

import json
import math
from typing import Any

from geometry_msgs.msg import PoseStamped
from rclpy.node import Node
from std_msgs.msg import Empty, String
from tf2_msgs.msg import TFMessage
from vision_msgs.msg import Detection3DArray

from embodied_dialog.ros import topics
from embodied_dialog.ros.convert import fields
from embodied_dialog.ros.stand_in.sensors import DEEDS, SCENE, TRUTH
from embodied_dialog.ros.topics import Topic

Spot = tuple[float, float]


class StandInProbe:
    """Times are those of `time.time`, from the stand-in's own stamps on this host."""

    def __init__(self, node: Node) -> None:
        self.robot: Spot = (0.0, 0.0)
        self.person: Spot = (0.0, 0.0)
        self.room = ""
        """The robot's."""
        self.driven = 0.0
        """Metres."""
        self.moved_at = self.heard_at = 0.0
        self.mapped_at = 0.0
        """Of the newest observation that has reached the dialog."""
        self.record: dict[str, Any] = {}
        self._transform: object = None
        self._scene = SCENE.publisher(node)
        self._stop = topics.STOP.publisher(node)
        self._walk = Topic("person_goal", PoseStamped).publisher(node)
        topics.TF.subscription(node, self._locate)
        TRUTH.subscription(node, self._note_truth)
        DEEDS.subscription(node, lambda text: setattr(self, "record", json.loads(text.data)))
        topics.DIALOG_STATE.subscription(node, self._note_the_map)

    @property
    def ready(self) -> bool:
        heard = all(each.get_subscription_count() for each in (self._walk, self._scene))
        return bool(self.room and self.heard_at and heard)

    @property
    def still_for(self) -> float:
        return self.heard_at - self.moved_at

    def press_stop(self) -> None:
        self._stop.publish(Empty())

    def send_person(self, spot: Spot) -> None:
        goal = PoseStamped()
        goal.pose.position.x, goal.pose.position.y = map(float, spot)
        self._walk.publish(goal)

    def set_scene(self, scene: str) -> None:
        self._scene.publish(String(data=scene))

    def _note_the_map(self, state: Any) -> None:
        self.mapped_at = fields.stamp_from_ros(state.stamp) / 1e9

    def _locate(self, message: TFMessage) -> None:
        link = message.transforms[-1]
        self.heard_at = fields.stamp_from_ros(link.header.stamp) / 1e9
        if link.transform != self._transform:
            spot = link.transform.translation.x, link.transform.translation.y
            self.driven += math.dist(spot, self.robot) if self._transform else 0.0
            self.robot, self._transform, self.moved_at = spot, link.transform, self.heard_at

    def _note_truth(self, truth: Detection3DArray) -> None:
        self.room = truth.detections[0].results[1].hypothesis.class_id
        for person in truth.detections[1:2]:
            self.person = person.bbox.center.position.x, person.bbox.center.position.y
