"""Finds publishers on a node's topics that it cannot hear, as their type or QoS differs."""

from typing import Any

from rclpy.node import Node
from rclpy.qos import DurabilityPolicy, ReliabilityPolicy
from rclpy.subscription import Subscription

from embodied_dialog.ros import graph, topics

# What a subscriber asks for, and the offer that falls short of it.
_SHORTFALLS = (
    ("reliability", ReliabilityPolicy.RELIABLE, ReliabilityPolicy.BEST_EFFORT),
    ("durability", DurabilityPolicy.TRANSIENT_LOCAL, DurabilityPolicy.VOLATILE),
)


def mismatches(node: Node) -> list[str]:
    """A node may subscribe to a topic twice, and then a publisher need suit only one."""
    found = set()
    for name in {s.topic_name for s in node.subscriptions if _has_unheard_publisher(node, s)}:
        readers = [reader for reader in node.subscriptions if reader.topic_name == name]
        for publisher in node.get_publishers_info_by_topic(name):
            if all(causes := [_mismatch(reader, publisher) for reader in readers]):
                found.add(causes[0])
    return sorted(found)


def _has_unheard_publisher(node: Node, subscription: Subscription) -> bool:
    name = subscription.topic_name
    if name == topics.DIAGNOSTICS.name:  # The whole robot writes there, as it likes.
        return False
    return bool(node.count_publishers(name) > subscription.get_publisher_count())


def _mismatch(subscription: Subscription, publisher: Any) -> str:
    topic, wanted = subscription.topic_name, topics.type_name(subscription.msg_type)
    sender = graph.full_name(publisher.node_namespace, publisher.node_name)
    if publisher.topic_type != wanted:
        return f"type mismatch on {topic}: {sender} sends {publisher.topic_type}, not {wanted}"
    for policy, asked, offered in _SHORTFALLS:
        terms = getattr(subscription.qos_profile, policy), getattr(publisher.qos_profile, policy)
        if terms == (asked, offered):
            return (
                f"QoS mismatch on {topic}: the {policy} of {sender} is {offered.name.lower()}, "
                f"and must be {asked.name.lower()}"
            )
    return ""
