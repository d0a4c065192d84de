"""Publishes and subscribes to `world_changes`, which keeps each node's copy of the map current."""

from collections.abc import Callable
from typing import Any
from uuid import uuid4

from std_msgs.msg import Empty

import embodied_dialog.msg as msg
from embodied_dialog.core.beliefs import World
from embodied_dialog.mapping.changes import Changes
from embodied_dialog.ros import topics
from embodied_dialog.ros.convert.beliefs import (
    WorldMessages,
    changes_from_ros,
    changes_to_ros,
    world_from_ros,
)
from embodied_dialog.ros.runtime.displays import Display
from embodied_dialog.ros.runtime.host import Host

_ASKING_AGAIN = 2.0
"""Seconds. It is also how long DDS gets to find the map, before `world` is tried."""


class WorldPublisher:
    """Sends each change. The whole map goes only to those who read `world`, or have lost track."""

    def __init__(self, host: Host) -> None:
        self._run, self._latest, self._wanted = uuid4().hex, World(), False
        self._changes = host.publisher(topics.WORLD_CHANGES)
        self._whole, self._messages = Display(host, topics.WORLD), WorldMessages()
        topics.WORLD_REQUEST.subscription(host.node, lambda _: setattr(self, "_wanted", True))
        host.route(World, self._publish)
        host.each_tick(self._repeat)

    def _publish(self, world: World) -> None:
        before, self._latest = self._latest, world
        self._changes.publish(changes_to_ros(self._run, Changes.between(before, world)))
        self._whole.show(lambda: self._messages.to_ros(world))

    def _repeat(self) -> None:
        if self._wanted and self._latest.revision:
            self._changes.publish(changes_to_ros(self._run, Changes(0, self._latest)))
        self._wanted = False


class WorldSubscriber:
    """Hands the part each state of the map.

    Unless the node is `eager`, that waits for the next tick or `catch_up`, and only the latest
    state is handed over.
    """

    def __init__(
        self, host: Host, eager: Callable[[], bool] = lambda: True, *, required: bool = True
    ) -> None:
        self._host, self._eager = host, eager
        self._run, self._world = "", World()
        self._given = self._world
        self._behind, self._waited = False, 0.0
        self._requests = host.publisher(topics.WORLD_REQUEST)
        self._changes = topics.WORLD_CHANGES.subscription(host.node, self._apply)
        self._whole: Any = None
        host.each_tick(self._tick)
        if required:
            host.health.warn_if(self._silence)

    def catch_up(self) -> None:
        if self._given is not self._world:
            self._given = self._world
            self._host.handle(self._world)

    def _apply(self, message: msg.WorldChanges) -> None:
        same = message.run == self._run
        if same and message.world.revision <= self._world.revision:
            return
        if message.base and not (same and message.base == self._world.revision):
            if not self._behind:
                self._behind, self._waited = True, 0.0
                self._requests.publish(Empty())
            return
        self._run, self._behind = message.run, False
        self._take(lambda: changes_from_ros(message).applied_to(self._world))

    def _take(self, read: Callable[[], World]) -> None:
        try:
            self._world = read()
        except ValueError as error:
            self._host.log.warning(f"ignored a state of the map: {error}")
        if self._eager() or not self._given.revision:
            self.catch_up()

    def _tick(self) -> None:
        self.catch_up()
        self._waited += self._host.tick
        if self._waited < _ASKING_AGAIN:
            return
        self._waited, node = 0.0, self._host.node
        if self._behind:
            self._requests.publish(Empty())
        # A bag that is played, or a map of somebody's own, has only the whole world.
        if not (self._changes.get_publisher_count() or self._whole):
            self._whole = topics.WORLD.subscription(node, self._replace)
        elif self._changes.get_publisher_count() and self._whole:
            node.destroy_subscription(self._whole)
            self._whole = None

    def _replace(self, message: msg.World) -> None:
        if not self._changes.get_publisher_count():
            self._run = ""
            self._take(lambda: world_from_ros(message))

    def _silence(self) -> str:
        name = self._host.node.resolve_topic_name(topics.WORLD.name)
        if not any(each and each.get_publisher_count() for each in (self._changes, self._whole)):
            return f"nothing publishes {name}"
        return "" if self._given.revision else f"nothing has come on {name}"
