"""The stand-in robot's ends of Nav2's actions: NavigateToPose, Spin, DriveOnHeading and BackUp."""

import math
import time
from collections.abc import Callable
from typing import Any

from nav2_msgs.action import BackUp, DriveOnHeading, NavigateToPose, Spin

from embodied_dialog.ros.convert import fields
from embodied_dialog.ros.convert.camera import MAP_FRAME, ODOM_FRAME
from embodied_dialog.ros.robot.single_goal_server import SingleGoalServer
from embodied_dialog.ros.runtime.host import Host
from embodied_dialog.ros.stand_in.dock import Result, serve_dock
from embodied_dialog.ros.stand_in.sensors import StandInSensors
from embodied_dialog.sim.robot.nav2 import ErrorCode
from embodied_dialog.sim.robot.robot import StandInRobot

_STEP = 0.05
_LONGEST_STEP = 0.3
"""Seconds. Drawing delays the timer, and the robot must keep its speed all the same."""


def serve_nav2(host: Host, robot: StandInRobot, sensors: StandInSensors, dock: str) -> None:
    """As in Jazzy, an abort has an `error_code` and never an `error_msg`."""
    nav2, servers, advanced_at = robot.nav2, dict[Any, SingleGoalServer](), time.monotonic()
    results: dict[Any, Result] = {}

    def navigate(goal: NavigateToPose.Goal) -> None:
        pose = fields.pose_from_ros(goal.pose.pose)
        if goal.pose.header.frame_id in (MAP_FRAME, ODOM_FRAME) and math.isfinite(pose.yaw):
            nav2.navigate(pose.position[:2], pose.yaw)
        else:
            nav2.fail(ErrorCode.TF_ERROR)

    def drive(goal: DriveOnHeading.Goal) -> None:
        if goal.target.y or goal.target.z or (goal.target.x > 0) != (goal.speed > 0):
            refuse(DriveOnHeading)
        else:
            nav2.drive(goal.target.x, goal.speed)

    def back_up(goal: BackUp.Goal) -> None:
        if goal.target.y or goal.target.z:
            refuse(BackUp)
        else:
            nav2.drive(-abs(goal.target.x), goal.speed)

    def refuse(action: Any) -> None:
        servers[action].finish(succeeded=False, error_code=action.Result.INVALID_INPUT)

    def serve(
        action: Any, name: str, begin: Callable[[Any], object], result: Result = _coded
    ) -> None:
        def start(goal: Any) -> None:
            for other in servers.keys() - {action}:  # There is only one base.
                servers[other].finish(succeeded=False)
            begin(goal)

        results[action] = result
        servers[action] = SingleGoalServer(host, action, name, start=start, stop=nav2.cancel)

    def advance() -> None:
        nonlocal advanced_at
        before, advanced_at = advanced_at, time.monotonic()
        code = robot.advance(min(advanced_at - before, _LONGEST_STEP))
        sensors.locate()
        if code is not None:
            for action, server in servers.items():
                server.finish(succeeded=not code, **results[action](int(code)))
        elif handle := servers[NavigateToPose].running:
            feedback = NavigateToPose.Feedback(distance_remaining=float(robot.base.remaining))
            feedback.current_pose.header.frame_id = MAP_FRAME
            feedback.current_pose.pose = fields.pose_to_ros(sensors.pose)
            handle.publish_feedback(feedback)

    serve(NavigateToPose, "navigate_to_pose", navigate)
    serve(Spin, "spin", lambda goal: nav2.spin(goal.target_yaw))
    serve(DriveOnHeading, "drive_on_heading", drive)
    serve(BackUp, "backup", back_up)
    serve_dock(host, robot, dock, serve)
    host.every(_STEP, advance)


def _coded(code: int) -> dict[str, object]:
    return {"error_code": code}
