"""Runs one part in one node: feeds it events one at a time, and routes each of its outputs."""

import os
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack
from functools import cached_property, partial
from pathlib import Path
from typing import Any, TypeVar

from rclpy.clock import Clock, ClockType
from rclpy.node import Node
from rclpy.publisher import Publisher
from rclpy.timer import Timer

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.events import Alarm, Part, Timeout
from embodied_dialog.core.home.domain_merge import differ, load_domain, move_in
from embodied_dialog.core.home.folder import HomeFolder
from embodied_dialog.core.home.home import Home
from embodied_dialog.ros import graph, topics
from embodied_dialog.ros.convert.homes import home_from_ros
from embodied_dialog.ros.runtime.health import Health
from embodied_dialog.ros.runtime.parameters import declare
from embodied_dialog.ros.topics import Topic

TICK = 0.5
"""Seconds between heartbeats, and between checks on the other nodes."""
_RESTING_TICK = 1.0
"""The same at rest. Most of what an idle node spends goes on waking up."""
_RESTS_AFTER = 5.0
"""Seconds for which the node has been well, and its part has had no output."""
_Value = TypeVar("_Value")


class Host:
    """A node's parameters, topics, timers and health, around the part that it runs.

    Everything but `post` and `wake` is for the one thread that spins the node.
    """

    def __init__(self, node: Node) -> None:
        self.node = node
        self.log = node.get_logger()
        self.health = Health(node)
        self.cleanup = ExitStack()
        """Unwound while the node still works."""
        self.tick = TICK
        """Seconds since the tick before. Waits add these up, as a pause of this process is not
        the fault of what it waits for."""
        self._quiet = 0.0
        self._tickers: list[Callable[[], object]] = []
        self._part: Part | None = None
        self._events: deque[object] = deque()
        self._handling = False
        self._routes: dict[type, list[Callable[[Any], object]]] = {}
        self._preparers: list[Callable[[], object]] = []
        self._watchers: list[Callable[[object], object]] = []
        self._domain: Domain | None = None
        self._places: dict[str, str] | None = None
        self._home_watchers: list[Callable[[Home], object]] = []
        self._alarm: Timer | None = None
        # Timeouts must still come when simulated time stands still.
        self._steady = Clock(clock_type=ClockType.STEADY_TIME)
        self._wake = node.create_guard_condition(self._drain)
        self.route(Alarm, self._set_alarm)
        self._ticks = self.every(TICK, self._tick)

    def parameter(self, name: str, default: _Value, description: str) -> _Value:
        return declare(self.node, name, default, description)

    def domain(self) -> Domain:
        """With the home in it. It changes in place when the home or the body's places do."""
        if self._domain is None:
            self._domain = self.domain_at_start()
            self.listen(topics.HOME, self._take_home, required=False)
            if self.home_folder() or not self._domain.plans:
                self.listen(topics.BODY_INFO, self._take_places, required=not self._domain.plans)
        return self._domain

    def domain_at_start(self) -> Domain:
        """In place of `domain`, for the part that keeps the home."""
        domain = load_domain(self.parameter("domain", "arena", "A shipped domain, or a folder."))
        if self.folder:
            move_in(domain, self.folder.read())
        return domain

    def home(self) -> Home:
        return self.domain().home or Home()

    def home_folder(self) -> Path | None:
        """Where a node keeps what is to outlast it. It may have to be made. None for no home."""
        return self.folder.path if self.folder else None

    def on_home(self, watcher: Callable[[Home], object]) -> None:
        """Calls `watcher` each time that `domain` has changed, for whatever was built from it."""
        self._home_watchers.append(watcher)

    def run(self, part: Part) -> None:
        self._part = part

    def handle(self, event: object) -> None:
        for prepare in self._preparers:
            prepare()
        self._events.append(event)
        self._drain()

    def post(self, event: object) -> None:
        """Like `handle`, from any thread."""
        self._events.append(event)
        self.wake()

    def send(self, output: object) -> None:
        """Sends it where the part's outputs of that kind go."""
        self.stir()
        for send in self._routes[type(output)]:
            send(output)

    def wake(self) -> None:
        """Ends the executor's wait, from any thread."""
        self._wake.trigger()

    def route(self, kind: type[_Value], send: Callable[[_Value], object]) -> None:
        self._routes.setdefault(kind, []).append(send)

    def before_each(self, preparer: Callable[[], object]) -> None:
        """Calls `preparer` ahead of each event that is given to `handle`."""
        self._preparers.append(preparer)

    def after_each(self, watcher: Callable[[object], object]) -> None:
        """Calls `watcher` with each event, once its outputs have been sent."""
        self._watchers.append(watcher)

    def every(self, seconds: float, callback: Callable[[], object]) -> Timer:
        return self.node.create_timer(seconds, callback, clock=self._steady)

    def each_tick(self, callback: Callable[[], object]) -> None:
        self._tickers.append(callback)

    def stir(self) -> None:
        """Keeps the node from resting for a while, as an output does."""
        self._quiet = 0.0

    def publisher(self, topic: Topic) -> Publisher:
        return topic.publisher(self.node)

    def publish(
        self, kind: type[_Value], topic: Topic, to_ros: Callable[[_Value], object]
    ) -> Publisher:
        publisher = self.publisher(topic)
        self.route(kind, lambda output: publisher.publish(to_ros(output)))
        return publisher

    def publishers_of(self, name: str) -> frozenset[bytes]:
        """The ids of a topic's publishers.

        DDS goes on listing a node that was killed, so only its successor gives that away.
        """
        found = self.node.get_publishers_info_by_topic(self.node.resolve_topic_name(name))
        return frozenset(bytes(publisher.endpoint_gid) for publisher in found)

    def subscribe(
        self, topic: Topic, from_ros: Callable[[Any], object], *, required: bool = True
    ) -> None:
        self.listen(topic, partial(self.take, topic, from_ros), required=required)

    def take(self, topic: Topic, from_ros: Callable[[Any], object], message: object) -> bool:
        """Converts a message and handles it. Returns False if it was malformed."""
        try:
            event = from_ros(message)
        except ValueError as error:
            self.log.warning(f"ignored a message on {topic.name}: {error}")
            return False
        self.handle(event)
        return True

    def listen(
        self, topic: Topic, take: Callable[[Any], bool], *, required: bool, raw: bool = False
    ) -> None:
        """A required topic is reported while it lacks a publisher or, if latched, a message."""
        received = False

        def receive(message: object) -> None:
            nonlocal received
            received = take(message) or received

        def silence() -> str:
            if not subscription.get_publisher_count():
                return f"nothing publishes {subscription.topic_name}"
            waiting = topic.latched and not received
            return f"nothing has come on {subscription.topic_name}" if waiting else ""

        subscription = topic.subscription(self.node, receive, raw=raw)
        if required:
            self.health.warn_if(silence)

    @cached_property
    def folder(self) -> HomeFolder | None:
        given = self.parameter("home", "", "The folder of its building, or 'none'.")
        robot = os.environ.get(graph.ROBOT_VARIABLE) or self.node.get_namespace()
        return HomeFolder.chosen(
            given, " ".join(filter(None, [robot.strip("/"), self.default_home]))
        )

    @cached_property
    def default_home(self) -> str:
        """Empty on a real robot with Nav2."""
        return self.parameter("default_home", "", "Sets this body's default home apart.")

    def _take_home(self, message: Any) -> bool:
        try:
            home = home_from_ros(message)
        except ValueError as error:
            self.log.warning(f"ignored a message on {topics.HOME.name}: {error}")
            return False
        if home != self.home():
            self._move_in(home)
        return True

    def _take_places(self, info: Any) -> bool:
        before, self._places = self._places, {place.id: place.room for place in info.places}
        if before is None or differ(self.domain(), before, self._places):
            self._move_in(self.home())
        return True

    def _move_in(self, home: Home) -> None:
        move_in(self.domain(), home, self._places)
        for watcher in self._home_watchers:
            watcher(home)

    def _tick(self) -> None:
        for callback in self._tickers:
            callback()
        self._quiet = self._quiet + self.tick if self.health.report() else 0.0
        tick = _RESTING_TICK if self._quiet >= _RESTS_AFTER else TICK
        if tick != self.tick:
            self.tick, self._ticks.timer_period_ns = tick, round(tick * 1e9)
            self._ticks.reset()

    def _drain(self) -> None:
        # Sending an output may raise an event, which must wait for the outputs before it.
        if self._handling or self._part is None:
            return
        self._handling = True
        try:
            while self._events:
                event = self._events.popleft()
                for output in self._part.handle(event):
                    self.send(output)
                for watcher in self._watchers:
                    watcher(event)
        finally:
            self._handling = False

    def _set_alarm(self, alarm: Alarm) -> None:
        def ring() -> None:
            timer.cancel()
            self.handle(Timeout(alarm.id))

        if self._alarm:
            self.node.destroy_timer(self._alarm)
        timer = self._alarm = self.every(max(alarm.seconds, 0.001), ring)
