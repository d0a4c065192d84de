"""Subscribes to a robot's topic with whichever type and QoS its publishers have."""

from typing import Any, NamedTuple

from rclpy.event_handler import SubscriptionEventCallbacks
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
from rclpy.subscription import Subscription

from embodied_dialog.ros.convert.sensors import Sensor
from embodied_dialog.ros.runtime.host import TICK, Host
from embodied_dialog.ros.topics import type_name

_QUIET = SubscriptionEventCallbacks(use_default_callbacks=False)
"""rclpy would warn of each guess that is wrong."""


class _Terms(NamedTuple):
    type: str
    reliable: bool
    latched: bool


class AdaptiveSubscription:
    """A subscription that follows the type and QoS of the topic's publishers.

    Best effort would match any publisher, but it loses large images and latched messages.

    It starts with a guess, since a Discovery Server tells a client only of topics that it uses.
    """

    def __init__(self, host: Host, sensor: Sensor) -> None:
        self._host, self._sensor = host, sensor
        self._name = host.node.resolve_topic_name(sensor.topic)
        self._types = {type_name(kind): kind for kind in sensor.types}
        self._subscriptions: dict[_Terms, Subscription] = {}
        self.problem = ""
        compressed = self._name.rpartition("/")[2].startswith("compressed")
        likely = type_name(sensor.types[-1 if compressed else 0])
        self._subscribe({_Terms(likely, reliable=sensor.latched, latched=sensor.latched)})
        host.every(TICK, self._match)

    def _match(self) -> None:
        publishers = self._host.node.get_publishers_info_by_topic(self._name)
        fitting = [each for each in publishers if each.topic_type in self._types]
        if not fitting:
            if publishers:
                wanted = " or ".join(self._types)
                self.problem = f"{self._name} is a {publishers[0].topic_type}, not a {wanted}"
            return
        # One subscription cannot both hear a volatile publisher and get what another has latched.
        reliable: dict[bool, bool] = {}
        for qos in (publisher.qos_profile for publisher in fitting):
            latched = qos.durability == DurabilityPolicy.TRANSIENT_LOCAL
            offered = qos.reliability == ReliabilityPolicy.RELIABLE
            reliable[latched] = reliable.get(latched, True) and offered
        kind = min(publisher.topic_type for publisher in fitting)
        self._subscribe({_Terms(kind, reliable[latched], latched) for latched in reliable})

    def _subscribe(self, wanted: set[_Terms]) -> None:
        """Switches subscriptions, and keeps an old one until the new ones have matched."""
        node, held = self._host.node, self._subscriptions
        matched = all(terms in held and held[terms].get_publisher_count() for terms in wanted)
        for terms in held.keys() - wanted:
            if matched or terms.type not in (each.type for each in wanted):  # A topic has one type.
                node.destroy_subscription(held.pop(terms))
        for terms in wanted - self._subscriptions.keys():
            qos = QoSProfile(depth=self._sensor.queue)
            if not terms.reliable:
                qos.reliability = ReliabilityPolicy.BEST_EFFORT
            if terms.latched:
                qos.durability = DurabilityPolicy.TRANSIENT_LOCAL
            self._subscriptions[terms] = node.create_subscription(
                self._types[terms.type], self._name, self._receive, qos, event_callbacks=_QUIET
            )

    def _receive(self, message: Any) -> None:
        try:
            event, self.problem = self._sensor.from_ros(message), ""
        except ValueError as error:
            self.problem = f"{self._name}: {error}"
        else:
            self._host.handle(event)
