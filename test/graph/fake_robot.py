"""A robot that stands still, with a Nav2 that does as it is told. Run, it is that Nav2 alone."""

from array import array

import cv2
import embodied_dialog.msg as msg
import numpy as np
import rclpy
from nav2_msgs.action import NavigateToPose
from nav_msgs.msg import MapMetaData, OccupancyGrid
from rclpy.action import ActionServer, CancelResponse, GoalResponse
from rclpy.task import Future
from sensor_msgs.msg import CameraInfo, CompressedImage, Image
from std_msgs.msg import Empty
from tf2_msgs.msg import TFMessage

from embodied_dialog.core.geometry import Pose
from embodied_dialog.core.observations import Intrinsics, View
from embodied_dialog.ros import topics
from embodied_dialog.ros.convert import camera
from embodied_dialog.ros.topics import Topic

# Unlike the stand-in's in every way: reliable, compressed, in metres, and with TF elsewhere.
TOPICS = {
    "colour": "rgb/compressed",
    "colour_info": "rgb/info",
    "depth": "metres",
    "depth_info": "",
    "tf": "/fleet/one/tf",
    "tf_static": "/fleet/one/tf_static",
}
ORANGE = (250, 120, 10)
_VIEW = View(
    np.full((24, 32, 3), ORANGE, np.uint8),
    np.ones((24, 32), np.float32),
    Intrinsics(30, 30, 15.5, 11.5),
    Pose.optical((0.0, 0.0, 1.0), 0.0),
)


class Nav2:
    def __init__(self, node):
        self.behaviour = "succeed"
        """Or reject, abort or drive, which lasts until a cancel or another goal."""
        self.goals, self._ends = [], {}
        self.server = ActionServer(
            node,
            NavigateToPose,
            "navigate_to_pose",
            self._execute,
            goal_callback=self._vet,
            cancel_callback=self._cancel,
        )

    @property
    def driving(self):
        return bool(self._ends)

    def _vet(self, goal):
        self.goals.append(goal)
        return GoalResponse.REJECT if self.behaviour == "reject" else GoalResponse.ACCEPT

    def _cancel(self, handle):
        if end := self._ends.pop(bytes(handle.goal_id.uuid), None):
            end.set_result(None)
        return CancelResponse.ACCEPT

    async def _execute(self, handle):
        if self.behaviour == "abort":
            handle.abort()
            return NavigateToPose.Result(error_code=208)
        if self.behaviour == "drive":
            for end in self._ends.values():
                end.set_result(None)
            self._ends = {bytes(handle.goal_id.uuid): (end := Future())}
            print("driving", flush=True)
            await end
            (handle.canceled if handle.is_cancel_requested else handle.abort)()
        else:
            handle.succeed()
        return NavigateToPose.Result()


class Sensors:
    def __init__(self, node, names=TOPICS):
        self._names, self.silent = names, set()
        """Of tf, camera, planner and dialog."""
        self._node, self._publishers = node, {}
        mount = camera.link_to_ros("base_link", camera.CAMERA_FRAME, _VIEW.pose, 0)
        self._send(
            Topic(names["tf_static"], TFMessage, latched=True), TFMessage(transforms=[mount])
        )
        info = MapMetaData(resolution=0.1, width=60, height=60)
        grid = OccupancyGrid(info=info, data=array("b", bytes(3600)))
        self._send(Topic("map", OccupancyGrid, latched=True), grid)
        node.create_timer(0.1, self._publish)

    def _send(self, topic, message):
        if topic not in self._publishers:
            self._publishers[topic] = self._node.create_publisher(topic.type, topic.name, topic.qos)
        self._publishers[topic].publish(message)

    def _publish(self):
        now = self._node.get_clock().now().nanoseconds - 3600 * 10**9  # Its clock is an hour slow.
        colour, depth, info = camera.camera_to_ros(_VIEW, now)
        data = array("B", cv2.imencode(".png", _VIEW.colour[..., ::-1])[1].tobytes())
        packed = CompressedImage(
            header=colour.header, format="rgb8; png compressed bgr8", data=data
        )
        link = camera.link_to_ros("map", "base_link", Pose((1.0, 1.0, 0.0)), now)
        names = self._names
        for source, topic, message in (
            ("tf", Topic(names["tf"], TFMessage), TFMessage(transforms=[link])),
            ("camera", Topic(names["colour"], CompressedImage), packed),
            ("camera", Topic(names["depth"], Image), depth),
            ("camera", Topic(names["colour_info"], CameraInfo), info),
            ("camera", Topic(names["depth_info"] or "unused", CameraInfo), info),
            ("planner", topics.HEARTBEAT, Empty()),
            ("dialog", topics.DIALOG_STATE, msg.DialogState(busy=True)),
        ):
            if source not in self.silent:
                self._send(topic, message)


if __name__ == "__main__":
    rclpy.init(args=["--ros-args", "--disable-external-lib-logs"])
    Nav2(node := rclpy.create_node("nav2")).behaviour = "drive"
    rclpy.spin(node)
