"""Replays of one node: its recorded inputs go in, and each of its outputs is compared."""

import heapq
from collections import deque
from collections.abc import Iterator
from typing import Any

import embodied_dialog.msg as msg
import embodied_dialog.srv as srv
from embodied_dialog.ros import topics
from embodied_dialog.ros.bags.differences import require_same
from embodied_dialog.ros.bags.recording import Recording
from embodied_dialog.ros.bags.replay_io import ReplayIO, Script, Wait
from embodied_dialog.ros.convert.fields import stamp_from_ros

_NOT_IN_THE_FIRST_FORMAT = (
    "confidence",
    "urgent",
)


def stamp_of(message: Any) -> int:
    return stamp_from_ros(message.moment.stamp)


class MessageCursor:
    """Looks messages up in the order that they were recorded in, and so holds only one."""

    def __init__(self, messages: Iterator[tuple[int, Any]], key: Any = stamp_of) -> None:
        self._messages, self._key = (message for _, message in messages), key
        self._next = next(self._messages, None)

    def find(self, key: int) -> Any:
        while self._next is not None and self._key(self._next) < key:
            self._next = next(self._messages, None)
        return self._next if self._next is not None and self._key(self._next) == key else None


def replay_nlu(replay_io: ReplayIO, recording: Recording) -> Script:
    replay_io.offer(topics.USER_TEXT, topics.DEFINITIONS)
    readings, taught = replay_io.inbox(topics.READINGS), deque(recording.read(topics.DEFINITIONS))
    ignoring = _NOT_IN_THE_FIRST_FORMAT if recording.bag.is_migrated else ()
    yield from replay_io.send(topics.DEFINITIONS, msg.Definitions())
    yield from replay_io.until_ready(["nlu"])
    heard = zip(recording.read(topics.USER_TEXT), recording.read(topics.READINGS), strict=False)
    for (time, text), (_, recorded) in heard:
        while taught and taught[0][0] < time:
            yield from replay_io.deliver(topics.DEFINITIONS, taught.popleft()[1])
        what = f"the reading of {text.data!r}"
        yield from replay_io.send(topics.USER_TEXT, text, time)
        yield Wait(lambda: readings, f"{what} did not come")
        require_same(what, recorded, readings.popleft(), ignoring)
        replay_io.tally["readings"] += 1


def replay_perception(replay_io: ReplayIO, recording: Recording) -> Script:
    replay_io.offer(topics.OBSERVATION, topics.WANTED)
    wanted = deque(recording.read(topics.WANTED))
    live, expected = (
        replay_io.inbox(topics.DETECTIONS),
        MessageCursor(recording.read(topics.DETECTIONS)),
    )
    for number, (time, observation) in enumerate(recording.read(topics.OBSERVATION), 1):
        while wanted and wanted[0][0] < time:
            yield from replay_io.deliver(topics.WANTED, wanted.popleft()[1])
        if recorded := expected.find(stamp_of(observation)):
            what = f"the detections in observation {number}"
            yield from replay_io.send(topics.OBSERVATION, observation, time)
            yield Wait(lambda: live, f"{what} did not come")
            require_same(what, recorded, live.popleft())
            replay_io.tally["observations"] += 1


def replay_map(replay_io: ReplayIO, recording: Recording) -> Script:
    replay_io.offer(topics.BODY_INFO, topics.DETECTIONS)
    worlds, teller = (
        replay_io.inbox(topics.WORLD),
        replay_io.host.node.create_client(srv.Tell, "tell"),
    )
    expected = MessageCursor(recording.read(topics.WORLD), lambda world: world.revision)
    tells = deque(tell for _, tell in recording.read(topics.TELL_LOG))
    inputs = heapq.merge(
        ((time, topics.BODY_INFO, info) for time, info in recording.read(topics.BODY_INFO)),
        ((time, topics.DETECTIONS, seen) for time, seen in recording.read(topics.DETECTIONS)),
        key=lambda entry: entry[0],
    )

    def compare(cause: str) -> Script:
        yield Wait(lambda: worlds, f"no map came after {cause}")
        world = worlds.popleft()
        # The topic keeps one, so a recorder may miss a map that is soon replaced.
        if recorded := expected.find(world.revision):
            require_same(f"map {world.revision}, after {cause}", recorded, world)
            replay_io.tally["maps"] += 1

    latest, count = 0, 0
    for time, topic, message in inputs:
        if topic is topics.DETECTIONS and stamp_of(message) <= latest:
            continue  # A restarted perception repeats itself.
        if topic is topics.BODY_INFO:  # It must not be overtaken by what follows on another topic.
            yield from replay_io.deliver(topic, message)
        else:
            yield from replay_io.send(topic, message, time)
            latest, count = stamp_of(message), count + 1
            yield from compare(f"observation {count}")
        while tells and stamp_from_ros(tells[0].after) <= latest:
            tell, fields = tells.popleft(), srv.Tell.Request.get_fields_and_field_types()
            yield Wait(teller.service_is_ready, "nothing served tell")
            answer = teller.call_async(srv.Tell.Request(**{f: getattr(tell, f) for f in fields}))
            yield Wait(answer.done, "tell did not answer")
            what = f"a statement about {', '.join(dict.fromkeys(tell.subjects)) or 'everything'}"
            require_same(f"the refusal of {what}", "", answer.result().error)
            yield from compare(what)
