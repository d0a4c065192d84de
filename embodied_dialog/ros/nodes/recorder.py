"""The agent's topics -> a rosbag2 MCAP bag, with each message at the time that it was sent."""

import time
from functools import partial
from typing import Any

from rcl_interfaces.srv import GetParameters
from rclpy.parameter import parameter_value_to_python
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
from rclpy.serialization import deserialize_message, serialize_message
from std_msgs.msg import Empty, String

from embodied_dialog.core.bodies import Failure
from embodied_dialog.core.files import InputError, user_path
from embodied_dialog.core.home.home import AS_IT_IS, Home
from embodied_dialog.ros import topics
from embodied_dialog.ros.bags.definitions import message_type
from embodied_dialog.ros.bags.recording import RECORDED
from embodied_dialog.ros.bags.utterances import missed_utterances
from embodied_dialog.ros.bags.writing import BagWriter
from embodied_dialog.ros.runtime.host import TICK, Host
from embodied_dialog.ros.runtime.main import run_node

_QUEUE = 200
_TALK = topics.USER_TEXT, topics.READINGS, topics.STEP_LOG


class _Recorder:
    def __init__(self, host: Host, writer: BagWriter) -> None:
        self._host, self._writer = host, writer
        self._subscriptions: dict[str, Any] = {}
        self._decoys: dict[str, Any] = {}
        self._heard: set[str] = set()
        self._talk = {topic.name: list[tuple[int, bytes]]() for topic in _TALK}
        host.cleanup.callback(self._complete)
        host.cleanup.callback(self._drain)

    def follow(self, topic: str, kind: Any, *, latched: bool, reliable: bool = True) -> None:
        """In the bag, a relative name has no namespace, so that it plays back in any."""
        qos = QoSProfile(
            depth=_QUEUE,
            reliability=ReliabilityPolicy.RELIABLE if reliable else ReliabilityPolicy.BEST_EFFORT,
            durability=DurabilityPolicy.TRANSIENT_LOCAL if latched else DurabilityPolicy.VOLATILE,
        )
        name = f"/{topic.lstrip('/')}"
        self._writer.add(name, topics.type_name(kind), latched=latched, reliable=reliable)
        self._subscriptions[topic] = self._host.node.create_subscription(
            kind, topic, partial(self._write, topic), qos, raw=True
        )

    def find(self, topic: str) -> str:
        """Follows a topic of any type as soon as something publishes it. Says if nothing does."""
        node = self._host.node
        offers = node.get_publishers_info_by_topic(name := node.resolve_topic_name(topic))
        if not offers and all(reader.topic_name != name for reader in node.subscriptions):
            # A Discovery Server tells a client only of topics that it uses, with whatever type.
            self._decoys[name] = node.create_subscription(Empty, name, lambda _: None, 1)
        if offers and topic not in self._subscriptions:
            if decoy := self._decoys.pop(name, None):
                node.destroy_subscription(decoy)
            try:
                kind = message_type(offers[0].topic_type)
            except (ImportError, AttributeError):
                raise InputError(f"{topic}: {offers[0].topic_type} is not installed") from None
            profiles = [offer.qos_profile for offer in offers]
            latched = all(qos.durability == DurabilityPolicy.TRANSIENT_LOCAL for qos in profiles)
            reliable = all(qos.reliability == ReliabilityPolicy.RELIABLE for qos in profiles)
            self.follow(topic, kind, latched=latched, reliable=reliable)
        return "" if topic in self._subscriptions else f"nothing publishes {topic}"

    def awaited(self) -> str:
        silent = {topics.BODY_INFO.name, topics.WORLD.name, topics.DIALOG_STATE.name} - self._heard
        return f"nothing has come on {', '.join(sorted(silent))}" if silent else ""

    def _write(self, topic: str, data: bytes, info: dict[str, int]) -> None:
        sent = info["source_timestamp"] or time.time_ns()
        if topic == topics.HOME.name and topic not in self._heard:
            home = deserialize_message(data, String).data
            if Home.model_validate_json(home, context=AS_IT_IS) != Home():
                self._writer.keep_home(home)
        self._heard.add(topic)
        self._writer.write(f"/{topic.lstrip('/')}", sent, data)
        if topic in self._talk:
            self._talk[topic].append((sent, data))

    def _complete(self) -> None:
        heard, readings, steps = (
            [(at, deserialize_message(data, topic.type)) for at, data in self._talk[topic.name]]
            for topic in _TALK
        )
        for at, text in missed_utterances(
            [at for at, _ in heard],
            [(at, reading.text) for at, reading in readings],
            [at for at, step in steps if step.failure == Failure.CANCELLED],
        ):
            self._writer.write(
                f"/{topics.USER_TEXT.name}", at, serialize_message(String(data=text))
            )

    def _drain(self) -> None:
        for topic, subscription in self._subscriptions.items():
            with (handle := subscription.handle):
                for _ in range(_QUEUE):
                    if (taken := handle.take_message(subscription.msg_type, True)) is None:
                        break
                    self._write(topic, *taken)


class _Settings:
    """Notes in the bag what the nodes were set up with, so that a replay can do the same."""

    def __init__(self, host: Host, writer: BagWriter) -> None:
        self._writer, self._known = writer, dict[str, str]()
        self._clients = {
            node: host.node.create_client(GetParameters, f"{node}/get_parameters")
            for node in ("nlu", "perception")
        }
        host.every(TICK, self._ask)

    def awaited(self) -> str:
        seeing = self._clients["perception"].service_is_ready()
        known = "domain" in self._known and ("model" in self._known or not seeing)
        return "" if known else "the nodes have not told their parameters"

    def _ask(self) -> None:
        wanted = [("nlu", "domain", "domain"), ("perception", "backend", "backend")]
        if backend := self._known.get("backend"):
            wanted += [("perception", f"{backend}.{key}", key) for key in ("threshold", "model")]
        for node, name, key in wanted:
            if key not in self._known and self._clients[node].service_is_ready():
                answer = self._clients[node].call_async(GetParameters.Request(names=[name]))
                answer.add_done_callback(partial(self._note, key))

    def _note(self, key: str, answer: Any) -> None:
        values = answer.result().values
        self._known[key] = str(parameter_value_to_python(values[0])) if values else ""
        self._writer.note({key: self._known[key]} if self._known[key] else {})
        # A shipped domain has no folder of that name, and nor has one on another host.
        if key == "domain" and (user_path(self._known[key]) / "objects.yaml").is_file():
            self._writer.keep_domain(user_path(self._known[key]))


def wire(host: Host) -> None:
    path = host.parameter("bag", "", "The folder to make.")
    more = host.parameter("topics", "", "More topics to record, with spaces between.").split()
    if not path:
        raise InputError("recorder: set the parameter bag")
    writer = BagWriter(user_path(path))
    host.cleanup.callback(writer.close)
    recorder = _Recorder(host, writer)
    for topic in RECORDED:
        recorder.follow(topic.name, topic.type, latched=topic.latched)
    host.health.warn_if(recorder.awaited)
    host.health.warn_if(_Settings(host, writer).awaited)
    for name in more:
        host.health.warn_if(partial(recorder.find, name))


if __name__ == "__main__":
    run_node("recorder", wire)
