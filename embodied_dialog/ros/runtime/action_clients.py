"""Non-blocking clients for the actions and for `tell`. Each goal gets exactly one result."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from action_msgs.msg import GoalStatus
from rclpy.action import ActionClient
from rclpy.action.client import ClientGoalHandle
from rclpy.task import Future

import embodied_dialog.srv as srv
from embodied_dialog.core.beliefs import Tell, Told
from embodied_dialog.ros.convert.beliefs import tell_to_ros
from embodied_dialog.ros.runtime.host import Host

_PATIENCE = 30.0
"""Seconds that a goal may wait to be accepted."""


@dataclass
class _Call:
    id: str
    goal: Any
    sent: bool = False
    cancelled: bool = False
    handle: ClientGoalHandle | None = None
    waited: float = 0.0
    servers: frozenset[bytes] = frozenset()
    """Those that there were when it was sent."""


class GoalCaller:
    """An action client whose goals wait for the server to appear.

    Each goal ends in one call: `on_result` with its id and result, `on_withdrawn` with its id if
    it was cancelled before it could be sent, or `on_lost` with its id, whether it was sent, and
    why no result will come.
    """

    def __init__(
        self,
        host: Host,
        action: Any,
        name: str,
        *,
        on_result: Callable[[str, Any], object],
        on_withdrawn: Callable[[str], object],
        on_lost: Callable[[str, bool, str], object],
        on_feedback: Callable[[Any], object] = lambda feedback: None,
        required: bool = True,
    ) -> None:
        self._host = host
        self._name = host.node.resolve_topic_name(name)
        self._servers = partial(host.publishers_of, f"{name}/_action/status")
        self._on_result = on_result
        self._on_withdrawn = on_withdrawn
        self._on_lost = on_lost
        self._on_feedback = on_feedback
        self._calls: dict[str, _Call] = {}
        self._client = ActionClient(host.node, action, name)
        host.cleanup.callback(self._close)
        if required:
            host.health.warn_if(self._absence)
        host.each_tick(self._tick)

    @property
    def running(self) -> list[str]:
        return list(self._calls)

    def send(self, goal: Any, goal_id: str = "") -> None:
        """`goal_id` is for a goal that has no `id` of its own."""
        call = _Call(goal_id or goal.id, goal)
        self._calls[call.id] = call
        self._flush()

    def cancel(self, goal_id: str) -> None:
        call = self._calls.get(goal_id)
        if call is None or call.cancelled:
            return
        call.cancelled = True
        if call.handle:
            call.handle.cancel_goal_async()
        elif not call.sent:
            del self._calls[goal_id]
            self._on_withdrawn(goal_id)

    def result_of(self, goal_id: str, response: Any) -> object:
        """What `on_result` is given."""
        return response.result

    def uuid_for(self, goal_id: str) -> Any:
        """The id that ROS knows the goal by. None for a random one."""
        return None

    def _absence(self) -> str:
        return "" if self._client.server_is_ready() else f"nothing serves {self._name}"

    def _flush(self) -> None:
        for call in self._calls.values():
            if not call.sent and self._client.server_is_ready():
                call.sent, call.waited, call.servers = True, 0.0, self._servers()
                self._request(call)

    def _request(self, call: _Call) -> None:
        answer = self._client.send_goal_async(
            call.goal, lambda m: self._on_feedback(m.feedback), self.uuid_for(call.id)
        )
        answer.add_done_callback(lambda future: self._answered(call, future.result()))

    def _answered(self, call: _Call, handle: ClientGoalHandle) -> None:
        if not handle.accepted:
            call.sent = False
            self._lose(call, f"{self._name} rejected the goal")
            return
        call.handle = handle
        handle.get_result_async().add_done_callback(lambda done: self._ended(call, done.result()))
        if call.cancelled:
            handle.cancel_goal_async()

    def _ended(self, call: _Call, response: Any) -> None:
        if response.status == GoalStatus.STATUS_UNKNOWN:
            self._lose(call, f"{self._name} has forgotten the goal")
        elif self._calls.pop(call.id, None):
            self._on_result(call.id, self.result_of(call.id, response))

    def _lose(self, call: _Call, reason: str) -> None:
        call.cancelled = True  # in case it is accepted after all
        if self._calls.pop(call.id, None):
            self._on_lost(call.id, call.sent, reason)

    def _tick(self) -> None:
        self._flush()
        absence = self._absence()
        for call in list(self._calls.values()):
            call.waited += self._host.tick
            if call.sent and absence:
                self._lose(call, absence)
            elif call.servers and self._servers() - call.servers:
                self._lose(call, f"the server of {self._name} was restarted")
            elif call.handle is None and call.waited > _PATIENCE:
                self._lose(call, absence or f"{self._name} does not answer")

    def _close(self) -> None:
        for call in self._calls.values():
            if call.handle:
                call.handle.cancel_goal_async()
        self._calls.clear()
        self._client.destroy()


class TellCaller:
    """Sends the part's statements to the map, in order, once it is there."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._waiting: deque[Tell] = deque(maxlen=100)
        self._client = host.node.create_client(srv.Tell, "tell")
        name = host.node.resolve_service_name("tell")
        host.route(Tell, self._send)
        host.health.warn_if(
            lambda: "" if self._client.service_is_ready() else f"nothing serves {name}"
        )
        host.each_tick(self._flush)

    def _send(self, tell: Tell) -> None:
        self._waiting.append(tell)
        self._flush()

    def _flush(self) -> None:
        while self._waiting and self._client.service_is_ready():
            self._request(self._waiting.popleft())

    def _request(self, tell: Tell) -> None:
        def answered(future: Future) -> None:
            response = future.result()
            self._host.handle(Told(tell.id, response.revision, tuple(response.ids), response.error))

        self._client.call_async(tell_to_ros(tell)).add_done_callback(answered)
