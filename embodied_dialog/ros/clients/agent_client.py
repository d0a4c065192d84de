"""Talks to a running agent from Python, as the terminal commands and the tests do."""

import os
import time
from collections.abc import Callable, Iterable
from typing import Any, Self

import rclpy
from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus
from rclpy.action import ActionClient, ActionServer
from rclpy.executors import SingleThreadedExecutor
from rclpy.signals import SignalHandlerOptions
from std_msgs.msg import String

import embodied_dialog.msg as msg
import embodied_dialog.srv as srv
from embodied_dialog.bodies.simulators import MissionStatus
from embodied_dialog.core.files import InputError
from embodied_dialog.core.task_reports import OrderState
from embodied_dialog.ros import graph, topics
from embodied_dialog.ros.clients.own_order import OwnOrder
from embodied_dialog.ros.convert.fields import stamp_from_ros
from embodied_dialog.ros.convert.missions import mission_status_from_ros
from embodied_dialog.ros.convert.reports import order_from_ros
from embodied_dialog.ros.runtime.health import ENDING

_LOSS_PATIENCE = 10.0
"""Seconds without progress after a flood, after which the rest are taken to have been dropped."""


class AgentClient:
    """Says things to a running agent, and waits for its replies.

    It counts utterances to know when the robot has answered, so two must not speak at once.
    """

    def __init__(
        self,
        namespace: str = "",
        *,
        on_reply: Callable[[str], object] = lambda text: None,
        check: Callable[[], object] = lambda: None,
    ) -> None:
        """`check` is called throughout every wait, and raises to end it."""
        self.replies: list[str] = []
        self.health: dict[str, DiagnosticStatus] = {}
        """The latest report of each node, by its full name."""
        self._namespace = graph.full_name(namespace, "")
        self._on_reply = on_reply
        self._check = check
        self._spoken = 0
        self._earlier_replies = 0
        """Those of the dialog manager's runs before this one."""
        self._flooded = False
        """More has been waiting than the queues hold, so the counts may never meet."""
        self._progress_at = 0.0
        self._dialog = msg.DialogState()
        self._own: OwnOrder | None = None
        self._mission = msg.MissionStatus()
        self._services: dict[str, Any] = {}

    def __enter__(self) -> Self:
        self._context = rclpy.Context()
        rclpy.init(
            args=["--ros-args", "--disable-external-lib-logs"],
            context=self._context,
            signal_handler_options=SignalHandlerOptions.NO,
        )
        self.node = rclpy.create_node(
            f"client_{os.getpid()}", namespace=self._namespace, context=self._context
        )
        self._executor = SingleThreadedExecutor(context=self._context)
        self._executor.add_node(self.node)
        self._voice = topics.USER_TEXT.publisher(self.node)
        for topic, receive in (
            (topics.ROBOT_TEXT, self._hear),
            (topics.DIALOG_STATE, self._note_state),
            (topics.MISSION_STATUS, lambda status: setattr(self, "_mission", status)),
            (topics.DIAGNOSTICS, self._note_health),
        ):
            topic.subscription(self.node, receive)
        return self

    def __exit__(self, *_: object) -> None:
        self._executor.shutdown()
        # An action client or server that is left would keep the node on the network.
        for waitable in list(self.node.waitables):
            if isinstance(waitable, ActionClient | ActionServer):
                waitable.destroy()
        self.node.destroy_node()
        self._context.shutdown()

    @property
    def mission(self) -> MissionStatus:
        return mission_status_from_ros(self._mission)

    @property
    def own_nodes(self) -> set[str]:
        """The agent's that run. A user's node that stands in for one may have the same name."""
        beating = topics.publishing(self.node, topics.NODE_HEARTBEAT)
        return beating & {node.name for node in graph.AGENT}

    @property
    def asking(self) -> bool:
        return bool(self._dialog.asking)

    @property
    def answered(self) -> bool:
        """The robot has dealt with all that was said, and its replies are here."""
        said = self._earlier_replies + self._dialog.said
        return bool(self._dialog.heard >= self._spoken and len(self.replies) >= said)

    @property
    def idle(self) -> bool:
        """No order runs, and `mission` includes the last step, if the body plays one."""
        judged = stamp_from_ros(self._mission.stamp) >= stamp_from_ros(self._dialog.stamp)
        judged |= not self.node.count_publishers(topics.MISSION_STATUS.name)
        return self.answered and judged and not self._dialog.busy

    @property
    def orders(self) -> list[OrderState]:
        return [order_from_ros(order) for order in self._dialog.orders]

    @property
    def order(self) -> OrderState | None:
        """The one that this client's latest utterance bore on."""
        return self._own.state if self._own else None

    @property
    def served(self) -> bool:
        """`order` has ended or is asking. With no such order, the robot has answered."""
        if not self._own or not (order := self._own.state):
            aside = bool(self._own and self._own.was_an_aside(self.orders))
            return self.idle or (aside and self.answered)
        if self._dialog.busy:
            return self.answered and self._own.has_made_way(self.orders)
        return self.idle and not order.status.is_under_way

    def say(self, text: str) -> None:
        text = text.encode(errors="replace").decode()
        self._own = OwnOrder(text, self.orders)
        self._spoken = max(self._spoken, self._dialog.heard) + 1
        self._flooded |= self._spoken - self._dialog.heard > topics.ROBOT_TEXT.depth
        self._progress_at = time.monotonic()
        self._voice.publish(String(data=text))

    def start_over(self, timeout: float = 10.0) -> bool:
        """Ends the conversation and empties the map. Returns whether that was done in time."""
        try:
            self.call(srv.StartOver, "start_over", timeout)
        except InputError:
            return False
        return True

    def load_mission(self, mission: str, timeout: float) -> str:
        """Returns its briefing, once the agent has had its first sight of it."""

        def seen() -> bool:
            known = stamp_from_ros(self._dialog.stamp) >= stamp_from_ros(self._mission.stamp)
            return self._mission.episode != episode and known and self.idle

        episode = self._mission.episode
        response = self.call(srv.LoadMission, "load_mission", timeout, mission=mission)
        if not response.success:
            raise InputError(response.message)
        if not self.wait(seen, timeout):
            raise InputError(f"{mission} was loaded, but the agent has not seen it")
        return str(response.message)

    def call(self, kind: Any, name: str, timeout: float, /, **request: object) -> Any:
        """Raises if the service is absent or does not answer."""
        if name not in self._services:
            self._services[name] = self.node.create_client(kind, name)
        service = self._services[name]
        if not self.wait(service.service_is_ready, timeout):
            raise InputError(f"nothing serves {name}")
        future = service.call_async(kind.Request(**request))
        if not self.wait(future.done, timeout):
            raise InputError(f"{name} has not answered in {timeout:g} s")
        return future.result()

    def wait(self, condition: Callable[[], object], timeout: float) -> bool:
        """Returns whether `condition` came true in time."""
        deadline = time.monotonic() + timeout
        while not condition():
            if time.monotonic() > deadline:
                return False
            self._check()
            self._executor.spin_once(timeout_sec=0.05)
        return True

    def wait_until_ready(self, nodes: Iterable[str], timeout: float = 180.0) -> None:
        """`nodes` are full names. Raises if one reports an error or is not ready in time."""
        names = list(nodes)

        def problems() -> list[str]:
            found = []
            for name in names:
                status = self.health.get(name)
                # A node that is ending prints its own reason, and its runner then raises.
                if (
                    status
                    and status.level == DiagnosticStatus.ERROR
                    and ENDING not in status.values
                ):
                    raise InputError(status.message)
                if not status or status.level != DiagnosticStatus.OK:
                    found.append(f"{name}: {status.message if status else 'no report'}")
            if not topics.is_attended(self.node, self._voice):
                found.append(f"nothing listens to {self._voice.topic_name}")
            elif not self._dialog.run:  # An old order could then pass for this client's own.
                found.append(f"nothing has come on {topics.DIALOG_STATE.name}")
            return found

        if not self.wait(lambda: not problems(), timeout):
            raise InputError(f"the agent was not ready in {timeout:.0f} s: {'; '.join(problems())}")

    def _hear(self, text: String) -> None:
        self.replies.append(text.data)
        self._on_reply(text.data)

    def _note_state(self, state: msg.DialogState) -> None:
        if not self._dialog.run:  # Only so many replies are kept for a latecomer.
            self._earlier_replies = min(topics.ROBOT_TEXT.depth - state.said, 0)
        elif self._dialog.run != state.run:
            self._spoken, self._earlier_replies = 0, self._earlier_replies + self._dialog.said
        if (state.heard, state.said) != (self._dialog.heard, self._dialog.said):
            self._progress_at = time.monotonic()
        elif self._flooded and time.monotonic() - self._progress_at > _LOSS_PATIENCE:
            self._spoken, self._earlier_replies = state.heard, len(self.replies) - state.said
            self._flooded = False
        self._dialog = state
        if self._own and state.heard >= self._spoken:
            self._own.follow(self.orders)

    def _note_health(self, report: DiagnosticArray) -> None:
        self.health.update({status.name: status for status in report.status})
