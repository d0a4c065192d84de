"""Lets `ros2 bag play` set a replay's pace, so that its rate and its pause service work."""

from collections import defaultdict, deque
from collections.abc import Sequence
from functools import partial
from hashlib import blake2b

from rclpy.qos import QoSProfile, ReliabilityPolicy

from embodied_dialog.ros.bags.definitions import message_type
from embodied_dialog.ros.bags.reading import Bag
from embodied_dialog.ros.bags.setups import PLAYED
from embodied_dialog.ros.runtime.host import Host


class Pace:
    """An input is due once the player has published it or anything later, or has ended."""

    def __init__(self, host: Host, bag: Bag, names: Sequence[str]) -> None:
        self._reached, self._started = -1, False
        self._times: dict[tuple[str, bytes], deque[int]] = defaultdict(deque)
        for topic, time, data in bag.raw(*names):
            self._times[topic, _digest(data)].append(time)
        qos = QoSProfile(depth=100, reliability=ReliabilityPolicy.BEST_EFFORT)
        self._subscriptions = [
            host.node.create_subscription(
                message_type(bag.types[name]),
                f"{PLAYED}/{name.lstrip('/')}",
                partial(self._note, name),
                qos,
                raw=True,
            )
            for name in names
        ]

    def __call__(self, time: int) -> bool:
        playing = any(each.get_publisher_count() for each in self._subscriptions)
        self._started |= playing
        return time <= self._reached or (self._started and not playing)

    def _note(self, topic: str, data: bytes) -> None:
        self._started, times = True, self._times[topic, _digest(data)]
        while times and times[0] <= self._reached:
            times.popleft()
        self._reached = times.popleft() if times else self._reached


def _digest(data: bytes) -> bytes:
    """DDS may pad a message with zeros."""
    return blake2b(data[4:].rstrip(b"\0"), digest_size=16).digest()
