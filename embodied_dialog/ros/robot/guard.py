"""Cancels the agent's Nav2 and arm goals when their lease lapses, or when `stop` comes.

This file needs only ROS 2, so that a copy can run on the robot and outlast the link to the agent:

    python3 guard.py --ros-args -r __ns:=/NAMESPACE
"""

import json
import os
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

import rclpy
from action_msgs.msg import GoalStatus, GoalStatusArray
from action_msgs.srv import CancelGoal
from rclpy.clock import Clock, ClockType
from rclpy.executors import ExternalShutdownException
from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, QoSProfile, qos_profile_action_status_default
from std_msgs.msg import Empty, String

MARK = b"dialog"
"""The agent's goal ids begin with this, so that nobody else's goal is ever cancelled."""
STOP, LEASE = "stop", "goal_lease"
LEASE_SECONDS = 1.4
_USUAL_ACTIONS = (
    *("navigate_to_pose", "spin", "drive_on_heading", "backup", "manipulate"),
    *("dock_robot", "undock_robot", "dock", "undock"),
)
_LIVE = (GoalStatus.STATUS_ACCEPTED, GoalStatus.STATUS_EXECUTING)
_CHECK_EVERY, _ASK_AGAIN_AFTER = 0.05, 0.5


def marked_id() -> bytes:
    return MARK + os.urandom(16 - len(MARK))


def live_goals(status: GoalStatusArray) -> set[bytes]:
    return {bytes(g.goal_info.goal_id.uuid) for g in status.status_list if g.status in _LIVE}


def cancel_request(goal: bytes) -> CancelGoal.Request:
    request = CancelGoal.Request()
    request.goal_info.goal_id.uuid = list(goal)
    return request


class _Action:
    """The agent's goals on one action server, each with the time at which to cancel it."""

    def __init__(self, node: Node, name: str, seconds: float, wake: Callable[[], object]) -> None:
        self.deadlines: dict[bytes, float] = {}
        self._doomed: set[bytes] = set()
        self._log, self._name, self._seconds, self._wake = node.get_logger(), name, seconds, wake
        self._canceller = node.create_client(CancelGoal, f"{name}/_action/cancel_goal")
        status = f"{name}/_action/status"
        node.create_subscription(
            GoalStatusArray, status, self._note, qos_profile_action_status_default
        )

    def renew(self, goals: set[bytes]) -> None:
        for goal in (goals & self.deadlines.keys()) - self._doomed:
            self.deadlines[goal] = time.monotonic() + self._seconds

    def cancel(self, reason: str, *, lapsed_only: bool = False) -> None:
        """The request is repeated until the server shows that it has come."""
        now = time.monotonic()
        for goal, deadline in self.deadlines.items():
            if lapsed_only and now < deadline:
                continue
            if self._canceller.service_is_ready():
                self._canceller.call_async(cancel_request(goal)).add_done_callback(
                    partial(self._answered, goal)
                )
            self.deadlines[goal] = now + _ASK_AGAIN_AFTER
            if goal not in self._doomed:
                self._doomed.add(goal)
                self._log.warning(f"cancelling a goal on {self._name}: {reason}")

    def _answered(self, goal: bytes, answer: rclpy.Future) -> None:
        """Forgets a goal that the server does not know, as after its restart."""
        if answer.result().return_code == CancelGoal.Response.ERROR_UNKNOWN_GOAL_ID:
            self.deadlines.pop(goal, None)

    def _note(self, status: GoalStatusArray) -> None:
        """Tracks the agent's live goals. A new one gets a whole term, as its lease may lag."""
        term = time.monotonic() + self._seconds
        ours = {goal for goal in live_goals(status) if goal.startswith(MARK)}
        self.deadlines = {goal: self.deadlines.get(goal, term) for goal in ours}
        self._doomed &= ours
        self._wake()


class Guard:
    """A lease is JSON: for each action's name, the ids of the goals that may run, in hex."""

    def __init__(self, node: Node, seconds: float) -> None:
        self._node, self._seconds = node, seconds
        self._actions: dict[str, _Action] = {}
        steady = Clock(clock_type=ClockType.STEADY_TIME)
        self._timer = node.create_timer(_CHECK_EVERY, self._check, clock=steady)
        for name in _USUAL_ACTIONS:
            self._action(name)
        latched = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
        node.create_subscription(String, LEASE, self._renew, latched)

    def stop(self, reason: str) -> None:
        for action in self._actions.values():
            action.cancel(reason)

    def _action(self, name: str) -> _Action:
        name = self._node.resolve_topic_name(name)
        if name not in self._actions:
            self._actions[name] = _Action(self._node, name, self._seconds, self._wake)
        return self._actions[name]

    def _renew(self, lease: String) -> None:
        try:
            for name, goals in json.loads(lease.data).items():
                self._action(name).renew(set(map(bytes.fromhex, goals)))
        except (ValueError, TypeError, AttributeError, RuntimeError) as error:
            self._node.get_logger().warning(f"ignored a message on {LEASE}: {error}")

    def _wake(self) -> None:
        if self._timer.is_canceled():
            self._timer.reset()

    def _check(self) -> None:
        for action in self._actions.values():
            action.cancel("its lease has lapsed", lapsed_only=True)
        if not any(action.deadlines for action in self._actions.values()):
            self._timer.cancel()


def main() -> None:
    rclpy.init()
    node = Node("onboard_guard")
    guard = Guard(node, node.declare_parameter("lease", LEASE_SECONDS).value)
    node.create_subscription(Empty, STOP, lambda _: guard.stop("told to stop"), 10)
    with suppress(KeyboardInterrupt, ExternalShutdownException):
        rclpy.spin(node)


if __name__ == "__main__":
    main()
