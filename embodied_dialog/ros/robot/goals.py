"""Sends the bridge's goals to Nav2 and to the arm, and brings back how each ended."""

import json
import math
import time
from collections.abc import Callable
from typing import Any

from action_msgs.msg import GoalStatus, GoalStatusArray
from action_msgs.srv import CancelGoal as CancelService
from geometry_msgs.msg import Point, PointStamped, PoseStamped, Vector3
from irobot_create_msgs import action as create
from nav2_msgs import action as nav2
from rclpy.duration import Duration
from std_msgs.msg import Header, String
from unique_identifier_msgs.msg import UUID

import embodied_dialog.action as action
from embodied_dialog.bodies.robot.controls import (
    CancelGoal,
    Dock,
    Drive,
    Ended,
    Ending,
    Manipulate,
    Navigate,
    Spin,
    Undock,
)
from embodied_dialog.bodies.robot.settings import RobotSettings
from embodied_dialog.core.bodies import Failure
from embodied_dialog.ros import topics
from embodied_dialog.ros.convert import fields
from embodied_dialog.ros.robot.guard import MARK, cancel_request, live_goals, marked_id
from embodied_dialog.ros.robot.nav2_errors import aborted
from embodied_dialog.ros.runtime.action_clients import GoalCaller
from embodied_dialog.ros.runtime.host import Host
from embodied_dialog.ros.topics import Topic

_ENDINGS = {
    GoalStatus.STATUS_SUCCEEDED: Ending.SUCCEEDED,
    GoalStatus.STATUS_CANCELED: Ending.CANCELLED,
}
_DOCKING = (
    (nav2.DockRobot, "dock_robot"),
    (nav2.UndockRobot, "undock_robot"),
    (create.Dock, "dock"),
    (create.Undock, "undock"),
)
_TO_STOP = 3.0
"""Seconds that a bridge which is shut down waits for its goals to end."""
_RENEW_EVERY = 0.2
_FAILURES = {failure.value: failure for failure in Failure}


def call_robot(host: Host, settings: RobotSettings) -> None:
    # With no stamp, a goal is taken at the latest transform, whatever this host's clock says.
    header, names = Header(frame_id=settings.frames.map), settings.topics
    allowance = Duration(seconds=settings.timeouts.navigation).to_msg()

    def navigate(goal: Navigate) -> None:
        pose = PoseStamped(header=header, pose=fields.pose_to_ros(goal.pose))
        base.send(nav2.NavigateToPose.Goal(pose=pose), goal.id)

    def spin(goal: Spin) -> None:
        spinner.offer(nav2.Spin.Goal(target_yaw=goal.angle, time_allowance=allowance), goal.id)

    def drive(goal: Drive) -> None:
        caller, kind = (forward, nav2.DriveOnHeading) if goal.metres > 0 else (back, nav2.BackUp)
        target, speed = Point(x=goal.metres), math.copysign(settings.move_speed, goal.metres)
        caller.offer(kind.Goal(target=target, speed=speed, time_allowance=allowance), goal.id)

    def manipulate(goal: Manipulate) -> None:
        centre = PointStamped(header=header, point=fields.point_to_ros(goal.box.centre))
        x, y, z = map(float, goal.box.size)
        about = {"verb": goal.verb, "label": goal.label, "holding": goal.holding}
        size = Vector3(x=x, y=y, z=z)
        arm.send(action.Manipulate.Goal(centre=centre, size=size, **about), goal.id)

    def dock(goal: Dock) -> None:
        """Sends a Create 3's own docking goal where possible, and otherwise Nav2's.

        Nav2 starts a docking server by default, also on a Create 3, where it finds no dock.
        """
        if goal.near and create_dock.is_served:
            return create_dock.send(create.Dock.Goal(), goal.id)
        request = nav2.DockRobot.Goal(
            use_dock_id=bool(settings.dock_id),
            dock_id=settings.dock_id,
            dock_type=settings.dock_type,
            navigate_to_staging_pose=bool(settings.dock_id),
            max_staging_time=settings.timeouts.navigation,
        )
        if goal.pose:
            request.dock_pose = PoseStamped(header=header, pose=fields.pose_to_ros(goal.pose))
        return nav2_dock.offer(request, goal.id)

    def undock(goal: Undock) -> None:
        if create_undock.is_served:
            create_undock.send(create.Undock.Goal(), goal.id)
        else:
            nav2_undock.offer(nav2.UndockRobot.Goal(dock_type=settings.dock_type), goal.id)

    def stop() -> None:
        """Cancels every goal and waits, since DDS may drop a request whose sender is gone."""
        deadline = time.monotonic() + _TO_STOP
        while any(caller.running for caller in callers) and time.monotonic() < deadline:
            for caller in callers:
                for goal in caller.running:
                    caller.cancel(goal)
            host.node.executor.spin_once(timeout_sec=0.1)

    base = _Caller(host, nav2.NavigateToPose, names.navigate)
    spinner = _Caller(host, nav2.Spin, names.beside_navigate("spin"), required=False)
    forward, back = (
        _Caller(host, kind, names.beside_navigate(name), required=False)
        for kind, name in ((nav2.DriveOnHeading, "drive_on_heading"), (nav2.BackUp, "backup"))
    )
    nav2_dock, nav2_undock, create_dock, create_undock = docks = [
        _Caller(host, kind, names.beside_navigate(name), required=False) for kind, name in _DOCKING
    ]
    callers = [base, spinner, forward, back, *docks]
    host.route(Dock, dock)
    host.route(Undock, undock)
    host.route(Navigate, navigate)
    host.route(Spin, spin)
    host.route(Drive, drive)
    if settings.arm:
        arm = _Caller(host, action.Manipulate, names.manipulate)
        callers.append(arm)
        host.route(Manipulate, manipulate)
    _renew_leases(host, callers)
    host.cleanup.callback(stop)


def watch_goals(host: Host, name: str, receive: Callable[[set[bytes]], object]) -> str:
    """`receive` gets the ids of the running goals, whoever sent them. Returns the topic."""
    status = Topic(f"{name}/_action/status", GoalStatusArray, latched=True)
    status.subscription(host.node, lambda message: receive(live_goals(message)))
    return status.name


def _renew_leases(host: Host, callers: list["_Caller"]) -> None:
    """Renews the goals' leases from the node's own thread, so that they lapse if it hangs."""
    publisher, last = host.publisher(topics.GOAL_LEASE), ""

    def renew() -> None:
        nonlocal last
        leased = {caller.name: [goal.hex() for goal in caller.leased] for caller in callers}
        if (text := json.dumps(leased)) != last or any(leased.values()):
            publisher.publish(String(data=text))
        last = text

    host.every(_RENEW_EVERY, renew)


class _Caller(GoalCaller):
    def __init__(self, host: Host, kind: Any, name: str, *, required: bool = True) -> None:
        self.name = host.node.resolve_topic_name(name)
        self._uuids: dict[str, bytes] = {}
        self._canceller = host.node.create_client(CancelService, f"{name}/_action/cancel_goal")
        self._live: set[bytes] = set()

        def lost(goal: str, sent: bool, reason: str) -> None:
            host.handle(Ended(goal, Ending.LOST if sent else Ending.REFUSED, reason))

        super().__init__(
            host,
            kind,
            name,
            on_result=lambda _, ended: host.handle(ended),
            on_withdrawn=lambda goal: host.handle(Ended(goal, Ending.CANCELLED)),
            on_lost=lost,
            required=required,
        )
        host.route(CancelGoal, lambda cancel: self.cancel(cancel.id))
        watch_goals(host, name, lambda goals: setattr(self, "_live", goals))
        host.each_tick(self._cancel_strays)

    @property
    def leased(self) -> set[bytes]:
        self._uuids = {goal: self._uuids[goal] for goal in self.running if goal in self._uuids}
        return set(self._uuids.values())

    @property
    def is_served(self) -> bool:
        return not self._absence()

    def offer(self, goal: Any, goal_id: str) -> None:
        """Like `send`, for an action that a robot need not serve."""
        if self._absence():
            self._host.handle(Ended(goal_id, Ending.UNSERVED))
        else:
            self.send(goal, goal_id)

    def uuid_for(self, goal_id: str) -> UUID:
        self._uuids[goal_id] = marked_id()
        return UUID(uuid=list(self._uuids[goal_id]))

    def _cancel_strays(self) -> None:
        """Cancels the agent's orphaned goals: a killed bridge's, or those lost with the link."""
        if self._live and self._canceller.service_is_ready():
            for goal in self._live - self.leased:
                if goal.startswith(MARK):
                    self._live.discard(goal)
                    self._canceller.call_async(cancel_request(goal))

    def result_of(self, goal_id: str, response: Any) -> Ended:
        """Judged by its status, for Nav2 often aborts with no error code."""
        ending, result = _ENDINGS.get(response.status, Ending.ABORTED), response.result
        if isinstance(result, action.Manipulate.Result):
            failure = _FAILURES.get(result.failure, Failure.NONE)
            return Ended(goal_id, ending, result.message, failure)
        if ending is not Ending.CANCELLED and hasattr(result, "is_docked"):
            done = result.is_docked == isinstance(result, create.Dock.Result)
            return Ended(
                goal_id,
                Ending.SUCCEEDED if done else Ending.ABORTED,
                "the base gave up" * (not done),
            )
        # Nav2 aborts with no code when it is told to leave a dock that it is not on.
        if (
            ending is Ending.ABORTED
            and isinstance(result, nav2.UndockRobot.Result)
            and not result.error_code
        ):
            return Ended(goal_id, Ending.SUCCEEDED)
        if ending is Ending.ABORTED:
            return aborted(goal_id, result.error_code, result.error_msg)
        return Ended(goal_id, ending)
