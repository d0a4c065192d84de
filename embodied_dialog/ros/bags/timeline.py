"""Orders a recorded run's inputs, steps and results as the agent processed them."""

import math
from bisect import bisect_left
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any

from embodied_dialog.core.files import InputError
from embodied_dialog.core.user_input import Pointed
from embodied_dialog.perception.backends import BackendName
from embodied_dialog.ros import topics
from embodied_dialog.ros.bags.node_replay import stamp_of
from embodied_dialog.ros.bags.recording import Recording
from embodied_dialog.ros.convert.fields import stamp_from_ros
from embodied_dialog.ros.convert.json_text import USER_INPUT
from embodied_dialog.ros.topics import Topic


class EntryKind(Enum):
    INFO = auto()
    SIGHT = auto()
    """Its message is only a stamp, for images are too large to hold."""
    REST = auto()
    """The robot has dealt with all that was said. Its message is the last reply, if any."""
    TEXT = auto()
    CLICK = auto()
    INPUT = auto()
    STEP = auto()
    RESULT = auto()
    OUTCOME = auto()


@dataclass(frozen=True)
class TimelineEntry:
    time: float
    kind: EntryKind
    message: Any


def sight_topic(recording: Recording) -> Topic:
    """The topic that a replay feeds in as the robot's view: observations or detections.

    A body with no camera publishes detections itself, and they have handles for masks.
    """
    items = (item for _, seen in recording.read(topics.DETECTIONS) for item in seen.items)
    handles = recording.has_python_body or any(item.sighting.handle for item in items)
    blind = handles and not recording.has(topics.OBSERVATION)
    # A user's own detector is not part of a replay.
    blind |= recording.bag.settings.get("backend") == BackendName.EXTERNAL
    return topics.DETECTIONS if blind else topics.OBSERVATION


def timeline(recording: Recording) -> list[TimelineEntry]:
    def entries(topic: Topic, kind: EntryKind) -> list[TimelineEntry]:
        return [TimelineEntry(time, kind, message) for time, message in recording.read(topic)]

    recording.require("the graph", topics.USER_TEXT, topics.BODY_INFO, sight_topic(recording))
    said = entries(topics.USER_TEXT, EntryKind.TEXT) + entries(topics.USER_CHOICE, EntryKind.CLICK)
    said += _ahead_of_their_text(entries(topics.USER_INPUT, EntryKind.INPUT), said)
    # Latched topics bring older tasks with them, whose commands are not in the bag.
    start = min(entry.time for entry in said)
    states = [e for e in entries(topics.TASK_STATE, EntryKind.OUTCOME) if e.time > start]
    steps = [e for e in entries(topics.STEP_LOG, EntryKind.STEP) if e.time > start]
    if steps and not recording.has_python_body:
        recording.require("the graph", topics.TASK_STATE)
    if any(e.message.status == e.message.RUNNING and e.message.verb for e in states):
        recording.require("the graph", topics.STEP_LOG)
    begun = {e.message.id for e in steps if not e.message.ended}
    results = [
        TimelineEntry(e.time, EntryKind.RESULT, e.message)
        for e in steps
        if e.message.ended and e.message.id in begun
    ]
    every = [
        *entries(topics.BODY_INFO, EntryKind.INFO),
        *_sights(recording, {stamp_from_ros(result.message.stamp) for result in results}),
        *_rests(recording, sorted(said, key=lambda entry: entry.time)),
        *said,
        *(e for e in steps if not e.message.ended),
        *results,
        *(e for e in states if e.message.status != e.message.RUNNING),
    ]
    return sorted(every, key=lambda entry: entry.time)


def _ahead_of_their_text(
    inputs: list[TimelineEntry], said: list[TimelineEntry]
) -> list[TimelineEntry]:
    """Moves clicks ahead of their utterance, which the recorder may have received first."""

    def placed(entry: TimelineEntry) -> TimelineEntry:
        value = USER_INPUT.from_ros(entry.message)
        own = (e.time for e in said if isinstance(value, Pointed) and e.message.data == value.text)
        nearest = min(own, key=lambda time: abs(time - entry.time), default=math.inf)
        return replace(entry, time=min(entry.time, nearest - 1))

    return list(map(placed, inputs))


def _sights(recording: Recording, awaited: set[int]) -> list[TimelineEntry]:
    """`awaited` are the stamps that steps ended with."""
    topic = sight_topic(recording)
    perceived = {stamp_of(seen): time for time, seen in recording.read(topics.DETECTIONS)}
    moments = [(time, message.moment) for time, message in recording.read(topic)]
    if lost := awaited - {0, *(stamp_from_ros(moment.stamp) for _, moment in moments)}:
        raise InputError(
            f"{recording.bag.path}: {recording.name(topic)} lacks {len(lost)} of the messages "
            "that steps ended with: the recorder did not keep up"
        )
    sights, following = [], math.inf
    for time, moment in reversed(moments):
        stamp = stamp_from_ros(moment.stamp)
        # A slow detector passes over most of a stream, and the agent learns of the rest late.
        if not moment.streaming or stamp in perceived or not perceived:
            following = min(perceived.get(stamp, time) if moment.streaming else time, following)
            sights.append(TimelineEntry(following, EntryKind.SIGHT, stamp))
    return sights[::-1]


def _rests(recording: Recording, said: list[TimelineEntry]) -> list[TimelineEntry]:
    states, replies = (list(recording.read(t)) for t in (topics.DIALOG_STATE, topics.ROBOT_TEXT))
    times = [time for time, _ in states]

    def state_before(time: float) -> Any:
        return states[max(bisect_left(times, time) - 1, 0)][1]

    rests, heard = [], state_before(said[0].time).heard if states else 0
    for entry, end in zip(said, [*(entry.time for entry in said[1:]), math.inf], strict=True):
        heard += entry.kind is EntryKind.TEXT
        if states and not state_before(end).busy and state_before(end).heard >= heard:
            turn = [reply.data for time, reply in replies if entry.time < time < end]
            rests.append(TimelineEntry(end, EntryKind.REST, turn[-1] if turn else None))
    return rests
