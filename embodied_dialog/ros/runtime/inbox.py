"""A subscription that drains its queue, since the executor takes only one message a turn."""

from collections.abc import Callable
from typing import Any

from rclpy.node import Node

from embodied_dialog.ros.topics import Topic


class Inbox:
    def __init__(
        self,
        node: Node,
        topic: Topic,
        receive: Callable[[Any], object],
        lost: Callable[[Any], object] | None = None,
    ) -> None:
        self._topic, self._receive = topic, receive
        self._subscription = topic.subscription(node, self._take, lost=lost)

    def catch_up(self) -> None:
        """Hands over what has come, so that it is dealt with before a message on another topic."""
        with (handle := self._subscription.handle):
            # An endless flood must not keep the node from its other work.
            for _ in range(self._topic.depth):
                if (taken := handle.take_message(self._topic.type, False)) is None:
                    return
                self._receive(taken[0])

    def _take(self, message: Any) -> None:
        self._receive(message)
        self.catch_up()
