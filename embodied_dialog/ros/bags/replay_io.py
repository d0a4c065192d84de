"""Runs a replay's script in a node: publishes inputs, collects outputs and waits on conditions.

A script is a generator of waits. Each input goes out only once the nodes have dealt with the one
before, so the result does not depend on how fast this computer is.
"""

import time
from collections import Counter, deque
from collections.abc import Callable, Generator, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus
from rclpy.duration import Duration

from embodied_dialog.ros import graph, topics
from embodied_dialog.ros.bags.differences import DifferenceError
from embodied_dialog.ros.runtime.host import Host
from embodied_dialog.ros.topics import Topic

_PATIENCE = 180.0
_START = 900.0
"""Seconds. A detector may have to be downloaded first."""
_POLL = 0.02


@dataclass(frozen=True)
class Wait:
    condition: Callable[[], object]
    complaint: str = ""
    """What is wrong once time has run out. With none, the script just goes on."""
    seconds: float = _PATIENCE


Script = Generator[Wait, None, None]


class ReplayIO:
    def __init__(self, host: Host) -> None:
        self.host = host
        self.tally = Counter[str]()
        """What has been compared or fed so far, by its name in the plural."""
        self.ended = False
        self.difference = ""
        self.played: Callable[[int], bool] = lambda time: True
        """Whether the bag has been played up to a time, where something else sets the pace."""
        self._publishers: dict[Topic, Any] = {}
        self._health: dict[str, DiagnosticStatus] = {}
        topics.DIAGNOSTICS.subscription(host.node, self._note_health)

    def play(self, script: Script) -> None:
        wait, deadline = Wait(lambda: True), 0.0

        def advance() -> None:
            nonlocal wait, deadline
            try:
                while (met := wait.condition()) or time.monotonic() > deadline:
                    if wait.complaint and not met:
                        raise DifferenceError(f"{wait.complaint} in {wait.seconds:g} s")
                    wait = next(script)
                    deadline = time.monotonic() + wait.seconds
            except (StopIteration, DifferenceError) as end:
                timer.cancel()
                self.ended, self.difference = True, str(end)

        timer = self.host.every(_POLL, advance)

    def inbox(self, topic: Topic, keep: Callable[[Any], object] = lambda _: True) -> deque[Any]:
        messages, qos = deque[Any](), topic.qos
        qos.depth = 100

        def receive(message: Any) -> None:
            if keep(message):
                messages.append(message)

        self.host.node.create_subscription(topic.type, topic.name, receive, qos)
        return messages

    def offer(self, *offered: Topic) -> None:
        self._publishers |= {topic: self.host.publisher(topic) for topic in offered}

    def send(self, topic: Topic, message: Any, recorded_at: int = 0, readers: int = 1) -> Script:
        publisher = self._publishers[topic]
        yield Wait(lambda: self.played(recorded_at), "", float("inf"))
        yield Wait(
            lambda: publisher.get_subscription_count() >= readers,
            f"the nodes did not listen to {topic.name}",
            _START,
        )
        publisher.publish(message)

    def deliver(self, topic: Topic, message: Any) -> Script:
        """Sends what has no answer to wait for, so that nothing on another topic overtakes it."""
        yield from self.send(topic, message)
        arrived = partial(self._publishers[topic].wait_for_all_acked, Duration(seconds=_POLL))
        yield Wait(arrived, f"the nodes did not take {topic.name}")

    def until_ready(self, nodes: Iterable[str]) -> Script:
        def is_ready(name: str) -> bool:
            return name in self._health and self._health[name].level == DiagnosticStatus.OK

        for node in nodes:
            name = graph.full_name(self.host.node.get_namespace(), node)
            yield Wait(partial(is_ready, name), f"{node} was not ready", _START)

    def _note_health(self, report: DiagnosticArray) -> None:
        self._health.update({status.name: status for status in report.status})
