"""A bag of the agent's own topics, under whatever namespace it ran in."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from embodied_dialog.core.files import InputError
from embodied_dialog.ros import graph, topics
from embodied_dialog.ros.bags.reading import Bag
from embodied_dialog.ros.topics import Topic

RECORDED = (
    topics.USER_TEXT,
    topics.USER_CHOICE,
    topics.USER_INPUT,
    topics.DEFINITIONS,
    topics.WANTED,
    topics.READINGS,
    topics.ROBOT_TEXT,
    topics.DIALOG_STATE,
    topics.TASK_STATE,
    topics.HOME,
    topics.BODY_INFO,
    topics.OBSERVATION,
    topics.DETECTIONS,
    topics.WORLD,
    topics.STEP_LOG,
    topics.TELL_LOG,
    topics.MISSION_STATUS,
)


def namespaces(bag: Bag) -> list[str]:
    """Those of the agents in it."""
    own = (topic for topic, kind in bag.types.items() if kind.startswith(f"{graph.PACKAGE}/"))
    parts, names = (topic.rpartition("/") for topic in own), {topic.name for topic in RECORDED}
    return sorted({namespace or "/" for namespace, _, name in parts if name in names})


class Recording:
    def __init__(self, bag: Bag, namespace: str = "") -> None:
        found = namespaces(bag)
        wanted = graph.full_name(namespace, "") if namespace or len(found) != 1 else found[0]
        if wanted not in found or (len(found) > 1 and not namespace):
            agents = f"agents in {', '.join(found)}: choose one with --namespace"
            raise InputError(f"{bag.path}: has {agents if found else 'no topic of the agent'}")
        self.bag, self._namespace = bag, wanted
        for topic in RECORDED:
            bag.check_type(self.name(topic), topic.type)

    def name(self, topic: Topic) -> str:
        return graph.full_name(self._namespace, topic.name)

    def has(self, topic: Topic) -> bool:
        return self.name(topic) in self.bag.types

    def require(self, purpose: str, *needed: Topic) -> None:
        if missing := [self.name(topic) for topic in needed if not self.has(topic)]:
            raise InputError(
                f"{self.bag.path}: has no messages on {', '.join(missing)}, "
                f"which a replay of {purpose} needs"
            )

    def require_every_utterance(self) -> None:
        heard = sum(1 for _ in self.read(topics.USER_TEXT))
        read = sum(1 for _ in self.read(topics.READINGS))
        if 0 < heard < read:
            raise InputError(
                f"{self.bag.path}: {self.name(topics.USER_TEXT)} has {heard} of the {read} "
                "utterances that were read: its publisher must wait for the recorder"
            )

    def read(self, topic: Topic) -> Iterator[tuple[int, Any]]:
        """The time of each message, and the message."""
        return self.bag.messages(self.name(topic), topic.type)

    @property
    def has_python_body(self) -> bool:
        return self.bag.settings.get("domain") == graph.ANY_HOME

    @property
    def was_told(self) -> bool:
        """Whether the map changed between two observations."""
        stamps = (world.moment.stamp for _, world in self.read(topics.WORLD))
        return any(before == after for before, after in pairwise(stamps))

    @property
    def began_late(self) -> bool:
        """Whether the map had absorbed something that is not in the bag."""
        first = next((world for _, world in self.read(topics.WORLD)), None)
        if first is None or not self.has(topics.DETECTIONS):
            return False
        stamp = first.moment.stamp.sec, first.moment.stamp.nanosec
        seen = 0
        for _, detections in self.read(topics.DETECTIONS):
            if (detections.moment.stamp.sec, detections.moment.stamp.nanosec) > stamp:
                break
            seen += 1
        return bool(first.revision > seen)
