"""Publishes to viewers such as RViz, and builds the messages only while somebody subscribes."""

from collections.abc import Callable

from embodied_dialog.ros.runtime.host import Host
from embodied_dialog.ros.topics import Topic


class Display:
    """A topic for viewers. A new subscriber gets the latest value within a tick."""

    def __init__(self, host: Host, topic: Topic) -> None:
        self._node, self._topic = host.node, topic
        self._publisher = host.publisher(topic)
        self._make: Callable[[], object] | None = None
        self._latched = False
        host.each_tick(self._flush)

    def show(self, make: Callable[[], object]) -> None:
        self._make = make
        if self._latched and not self._publisher.get_subscription_count():
            # Only a new publisher forgets the stale message, which a newcomer must not get.
            stale, self._publisher = self._publisher, self._topic.publisher(self._node)
            self._node.destroy_publisher(stale)
            self._latched = False
        self._flush()

    def _flush(self) -> None:
        if self._make and self._publisher.get_subscription_count():
            make, self._make, self._latched = self._make, None, True
            self._publisher.publish(make())
