"""The robot's bridge as a process, on the fake robot."""

import os
import subprocess
import sys
from contextlib import ExitStack, contextmanager
from unittest import mock

import psutil
from embodied_dialog.action import Act
from graph import fake_robot
from graph.scenario import result_of, until
from nav2_msgs.action import NavigateToPose
from rclpy.action import ActionClient

from embodied_dialog.core.bodies import GO_TO, Failure, Step
from embodied_dialog.core.geometry import Pose
from embodied_dialog.ros import graph
from embodied_dialog.ros.clients.agent_client import AgentClient
from embodied_dialog.ros.convert.bodies import step_to_ros
from embodied_dialog.ros.startup import dds
from embodied_dialog.ros.startup.processes import NodeProcesses

THERE = Step("", GO_TO, pose=Pose.facing((4.0, 2.0, 0.0), 1.0))
SETTINGS = {
    "verbs": ["look", "go_to", "pickup"],
    "heartbeat_timeout": 2.0,
    **{f"timeouts.{name}": 2.0 for name in ("tf", "camera", "dialog")},
}


class Robot:
    def __init__(self, client, nodes, names):
        self.client, self.watch = client, nodes.check
        self.sensors = fake_robot.Sensors(client.node, names)
        self.nav2 = fake_robot.Nav2(client.node)
        self._rviz = ActionClient(client.node, NavigateToPose, "navigate_to_pose")
        self._act = ActionClient(client.node, Act, "act")

    def until_ready(self, node="/robot_bridge"):
        def ready():
            status = self.client.health.get(node)
            return status and status.message == "ready" and self._act.server_is_ready()

        self.client.health.clear()
        until(self.client, ready)

    def send(self, step=THERE):
        self.until_ready()
        return result_of(self.client, self._act.send_goal_async(step_to_ros(step)))

    def end_of(self, handle):
        result = result_of(self.client, handle.get_result_async()).result
        return Failure(result.failure), result.message

    def drive_off(self):
        self.nav2.behaviour = "drive"
        handle = self.send()
        until(self.client, lambda: self.nav2.driving)
        return handle

    def take_over(self):
        """As an operator does from RViz."""
        self.nav2.behaviour = "drive"
        until(self.client, self._rviz.server_is_ready)
        return result_of(self.client, self._rviz.send_goal_async(NavigateToPose.Goal()))

    def until_still(self):
        until(self.client, lambda: not self.nav2.driving)


@contextmanager
def running(*more_nodes, names=fake_robot.TOPICS, told=fake_robot.TOPICS, join=None, **settings):
    """The robot publishes on `names`, and the bridge is `told`. `join` may change DDS settings."""
    with ExitStack() as stack:
        stack.enter_context(mock.patch.dict(os.environ))
        os.environ["ROS_DOMAIN_ID"] = str(stack.enter_context(dds.spare_domain()))
        dds.stay_on_loopback()
        if join:
            stack.enter_context(join())
        settings |= {f"topics.{role}": name for role, name in told.items()}
        bridge = graph.NodeSpec("robot_bridge", SETTINGS | settings)
        nodes = stack.enter_context(NodeProcesses([bridge, *more_nodes]))
        client = stack.enter_context(AgentClient(check=lambda: robot.watch()))
        robot = Robot(client, nodes, names)
        yield robot


@contextmanager
def program(*arguments):
    with subprocess.Popen([sys.executable, "-P", *arguments], stdout=subprocess.PIPE) as process:
        os.set_blocking(process.stdout.fileno(), False)
        try:
            yield process
        finally:
            process.kill()


def process_of(node):
    (found,) = (p for p in psutil.Process().children() if f"nodes.{node}" in str(p.cmdline()))
    return found
