"""An action server whose goals are a part's events, and whose results are its outputs."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from rclpy.action import ActionServer, CancelResponse, GoalResponse
from rclpy.action.server import ServerGoalHandle
from rclpy.task import Future

from embodied_dialog.ros.runtime.host import Host


@dataclass(frozen=True)
class _Running:
    handle: ServerGoalHandle
    ended: Future = field(default_factory=Future)


class GoalServer:
    """For an action whose goal has an `id`."""

    def __init__(
        self,
        host: Host,
        action: Any,
        name: str,
        *,
        from_ros: Callable[[Any], object],
        cancellation: Callable[[str], object],
        on_start: Callable[[Any], object] = lambda event: None,
        refusal: Callable[[Any], object | None] = lambda event: None,
    ) -> None:
        """`refusal` may give an output to end the goal with, which the part then never sees."""
        self._host = host
        self._name = name
        self._from_ros = from_ros
        self._cancellation = cancellation
        self._on_start = on_start
        self._refusal = refusal
        self._running: dict[str, _Running] = {}
        server = ActionServer(
            host.node,
            action,
            name,
            self._await_result,
            goal_callback=self._vet,
            handle_accepted_callback=self._start,
            cancel_callback=self._cancel,
            # Every step is a goal, and each change of status lists all the goals that are kept.
            result_timeout=60,
        )
        host.cleanup.callback(server.destroy)
        host.each_tick(self._stay_awake)

    @property
    def running(self) -> list[str]:
        return [name for name, goal in self._running.items() if not goal.ended.done()]

    def report(self, goal_id: str, feedback: object) -> None:
        if goal := self._running.get(goal_id):
            goal.handle.publish_feedback(feedback)

    def finish(self, goal_id: str, result: object, *, succeeded: bool) -> None:
        if goal_id in self.running:
            self._running[goal_id].ended.set_result((result, succeeded))

    def _stay_awake(self) -> None:
        """Keeps the heartbeat at its full rate during a goal, even one with no outputs."""
        if self._running:
            self._host.stir()

    def _vet(self, goal: Any) -> GoalResponse:
        try:
            if goal.id in self._running:
                raise ValueError(f"the id '{goal.id}' is in use")
            self._from_ros(goal)
        except ValueError as error:
            self._host.log.warning(f"rejected a goal on {self._name}: {error}")
            return GoalResponse.REJECT
        return GoalResponse.ACCEPT

    def _start(self, handle: ServerGoalHandle) -> None:
        goal = handle.request
        goal.id = goal.id or bytes(handle.goal_id.uuid).hex()
        refused = self._refusal(event := self._from_ros(goal))
        self._running[goal.id] = _Running(handle)
        handle.execute()
        self._on_start(event)
        if refused is None:
            self._host.handle(event)
        else:
            self._host.send(refused)

    def _cancel(self, handle: ServerGoalHandle) -> CancelResponse:
        self._host.handle(self._cancellation(handle.request.id))
        return CancelResponse.ACCEPT

    async def _await_result(self, handle: ServerGoalHandle) -> object:
        result, succeeded = await self._running[handle.request.id].ended
        del self._running[handle.request.id]
        if succeeded:
            handle.succeed()
        elif handle.is_cancel_requested:
            handle.canceled()
        else:
            handle.abort()
        return result
