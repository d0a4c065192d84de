"""An action server that works on one goal at a time, as Nav2's does."""

from collections.abc import Callable
from typing import Any

from rclpy.action import ActionServer, CancelResponse
from rclpy.action.server import ServerGoalHandle
from rclpy.task import Future

from embodied_dialog.ros.runtime.host import Host


class SingleGoalServer:
    """A new goal aborts the one before. `stop` is called whenever a goal ends."""

    def __init__(
        self,
        host: Host,
        action: Any,
        name: str,
        *,
        start: Callable[[Any], object],
        stop: Callable[[], object],
    ) -> None:
        self._action, self._start, self._stop = action, start, stop
        self._ends: dict[bytes, Future] = {}
        self.running: ServerGoalHandle | None = None
        server = ActionServer(
            host.node,
            action,
            name,
            self._await_result,
            handle_accepted_callback=self._accept,
            cancel_callback=self._cancel,
            result_timeout=60,
        )
        host.cleanup.callback(server.destroy)

    def finish(self, *, succeeded: bool, **result: object) -> None:
        if handle := self.running:
            self.running = None
            self._stop()
            self._ends[bytes(handle.goal_id.uuid)].set_result((succeeded, result))

    def _accept(self, handle: ServerGoalHandle) -> None:
        """As in Nav2, the new goal is listed as running before the old one is aborted."""
        self._ends[bytes(handle.goal_id.uuid)] = Future()
        handle.execute()
        self.finish(succeeded=False)
        self.running = handle
        self._start(handle.request)

    def _cancel(self, handle: ServerGoalHandle) -> CancelResponse:
        if handle is self.running:
            self.finish(succeeded=False)
        return CancelResponse.ACCEPT

    async def _await_result(self, handle: ServerGoalHandle) -> object:
        succeeded, result = await self._ends[bytes(handle.goal_id.uuid)]
        del self._ends[bytes(handle.goal_id.uuid)]
        if succeeded:
            handle.succeed()
        elif handle.is_cancel_requested:
            handle.canceled()
        else:
            handle.abort()
        return self._action.Result(**result)
