"""Replays a run to the whole agent, with the bag in place of both the user and the body."""

from collections import deque
from collections.abc import Collection
from typing import Any

import embodied_dialog.msg as msg
from embodied_dialog.core.bodies import Failure, Step, StepResult
from embodied_dialog.core.task_reports import OrderStatus
from embodied_dialog.ros import graph, topics
from embodied_dialog.ros.bags.body import BagBody
from embodied_dialog.ros.bags.differences import DifferenceError, require_same
from embodied_dialog.ros.bags.node_replay import MessageCursor, stamp_of
from embodied_dialog.ros.bags.recording import Recording
from embodied_dialog.ros.bags.replay_io import ReplayIO, Script, Wait
from embodied_dialog.ros.bags.timeline import EntryKind, TimelineEntry, sight_topic
from embodied_dialog.ros.convert.bodies import step_log_to_ros
from embodied_dialog.ros.convert.fields import stamp_from_ros

IGNORABLE = ("readings", "detections", "replies")
_OVERTAKING = 3.0
"""Seconds that a message gets to arrive, once one that was sent after it has."""
_NODES = ("nlu", "dialog_manager", "task_planner", "semantic_map")
_OF_THE_RUN = ("id", "task", "belief", "beliefs", "lessons")
"""Fields that need not be the same. An object's id depends on all that was ever seen."""
_OF_THE_TASK = ("bindings", "finished", "reference")
"""Fields of an outcome that are indices into its task."""


class GraphReplay:
    def __init__(
        self, replay_io: ReplayIO, recording: Recording, ignoring: Collection[str]
    ) -> None:
        self._replay_io, self._ignoring, self._sight = replay_io, ignoring, sight_topic(recording)
        self._migrated = recording.bag.is_migrated
        self._nodes = graph.ON_EVERY_BODY if recording.has_python_body else _NODES
        self._body = BagBody(replay_io.host)
        replay_io.offer(
            topics.USER_TEXT, topics.USER_CHOICE, topics.USER_INPUT, topics.BODY_INFO, self._sight
        )
        self._readings = replay_io.inbox(topics.READINGS)
        self._detections = replay_io.inbox(topics.DETECTIONS)
        self._outcomes = replay_io.inbox(topics.TASK_STATE, lambda s: s.status != s.RUNNING)
        self._replies = replay_io.inbox(topics.ROBOT_TEXT)
        self._dialog = msg.DialogState()
        replay_io.inbox(topics.DIALOG_STATE, lambda state: setattr(self, "_dialog", state))
        self._sights = MessageCursor(recording.read(self._sight))
        self._seen = MessageCursor(recording.read(topics.DETECTIONS))
        self._read = deque(r for _, r in recording.read(topics.READINGS))
        self._spoken, self._latest, self._turn_begins = 0, "", 0
        self._running: dict[str, tuple[Step, int]] = {}
        """By its recorded id, each live step and how much had been said when it began."""

    def script(self, entries: list[TimelineEntry]) -> Script:
        for index, entry in enumerate(entries):
            time, message = int(min(entry.time, 2**63)), entry.message
            match entry.kind:
                case EntryKind.INFO:
                    yield from self._replay_io.send(topics.BODY_INFO, message, time, readers=3)
                case EntryKind.SIGHT:
                    yield from self._show(message, time)
                case EntryKind.TEXT | EntryKind.CLICK | EntryKind.INPUT:
                    yield from self._say(entry.kind, message, time)
                case EntryKind.STEP:
                    yield from self._expect_step(message)
                case EntryKind.RESULT:
                    yield from self._answer(message, _is_cancelled_next(entries, index))
                case EntryKind.OUTCOME:
                    yield from self._expect_outcome(message)
                case EntryKind.REST:
                    yield from self._expect_rest(message)
        self._body.retire()

    @property
    def _heard(self) -> bool:
        return bool(self._dialog.heard >= self._spoken and len(self._replies) >= self._dialog.said)

    @property
    def _resting(self) -> bool:
        return self._heard and not self._dialog.busy

    @property
    def _waiting(self) -> bool:
        """Whether the agent waits for the body, or in a program's pause, which is no task."""
        running = (each for each in self._dialog.orders if each.status == OrderStatus.RUNNING)
        return self._body.busy or any(not order.task for order in running)

    def _show(self, stamp: int, time: int) -> Script:
        tally, live = self._replay_io.tally, self._detections
        tally["observations"] += 1
        what = f"observation {tally['observations']}"
        live.clear()
        yield from self._replay_io.send(self._sight, self._sights.find(stamp), time)
        yield Wait(
            lambda: live and stamp_from_ros(self._dialog.stamp) >= stamp,
            f"{what} did not reach the map",
        )
        recorded = self._seen.find(stamp)
        if recorded and "detections" not in self._ignoring and stamp_of(live[-1]) == stamp:
            require_same(f"the detections in {what}", recorded, live[-1])

    def _say(self, kind: EntryKind, text: Any, time: int) -> Script:
        yield from self._replay_io.until_ready(self._nodes)
        yield Wait(lambda: self._resting or (self._heard and self._waiting), "it did not listen")
        self._turn_begins = len(self._replies)
        if kind is EntryKind.INPUT:
            yield from self._replay_io.deliver(topics.USER_INPUT, text)
            return
        if kind is EntryKind.CLICK:
            yield from self._replay_io.send(topics.USER_CHOICE, text, time)
            yield Wait(lambda: len(self._replies) > self._turn_begins, "", _OVERTAKING)
            return
        yield from self._replay_io.send(topics.USER_TEXT, text, time, len(topics.LISTENERS))
        self._spoken, self._latest = self._spoken + 1, text.data
        what = f"the reading of {text.data!r}"
        yield Wait(lambda: self._readings and self._heard, f"{what} did not come")
        live = self._readings.popleft()
        self._replay_io.tally["utterances"] += 1
        if self._read and "readings" not in self._ignoring:
            require_same(what, self._read.popleft(), live, _OF_THE_RUN)

    def _expect_step(self, recorded: msg.StepLog) -> Script:
        steps, what = self._body.steps, self._named("step")
        yield Wait(lambda: steps or self._resting, f"{what} did not come")
        yield Wait(lambda: steps, "", _OVERTAKING)
        if not steps:
            raise DifferenceError(f"{what} was {_described(recorded)}, and now {self._instead}")
        live = step_log_to_ros(step := steps.popleft())
        require_same(what, _described(recorded), _described(live))
        require_same(f"{what}, {_described(live)}", recorded, live, _OF_THE_RUN)
        self._running[recorded.id] = step, self._spoken
        self._replay_io.tally["steps"] += 1

    def _answer(self, recorded: msg.StepLog, cancelled_next: bool) -> Script:
        step, spoken = self._running.pop(recorded.id)
        if cancelled_next and self._spoken > spoken:
            yield from self._expect_cancel(step)
        failure, stamp = Failure(recorded.failure), stamp_from_ros(recorded.stamp)
        self._body.answer(StepResult(step.id, failure, recorded.message, stamp))

    def _expect_cancel(self, step: Step) -> Script:
        complaint = f"after {self._latest!r}, the step {step.verb} was not cancelled"
        yield Wait(lambda: step.id in self._body.cancelled, complaint, 10 * _OVERTAKING)

    def _expect_outcome(self, recorded: msg.TaskState) -> Script:
        outcomes, steps, what = self._outcomes, self._body.steps, self._named("outcome")
        if self._migrated:
            # It is that of a whole order, which may now take several tasks.
            yield Wait(lambda: steps or self._resting, f"{what} did not come")
            while len(outcomes) > 1:
                outcomes.popleft()
        yield Wait(lambda: outcomes or steps or self._resting, f"{what} did not come")
        yield Wait(lambda: outcomes, "", _OVERTAKING)
        if steps and not outcomes and recorded.status == recorded.CANCELLED:
            # The stop came between two steps, where a replay cannot put it.
            yield from self._expect_cancel(step := steps.popleft())
            self._body.answer(StepResult(step.id, Failure.CANCELLED))
            yield Wait(lambda: outcomes, f"{what} did not come")
        if not outcomes:
            raise DifferenceError(f"{what}: the task ended here, and now {self._instead}")
        ignoring = (*_OF_THE_RUN, *(_OF_THE_TASK if self._migrated else ()))
        require_same(what, recorded, outcomes.popleft(), ignoring)
        self._replay_io.tally["outcomes"] += 1

    def _expect_rest(self, reply: str | None) -> Script:
        what = f"the last reply to {self._latest!r}"
        yield Wait(lambda: self._resting or self._body.steps, f"{what} did not come")
        if self._body.steps:
            raise DifferenceError(f"after {self._latest!r} it did no more, and now {self._instead}")
        if reply is not None and "replies" not in self._ignoring:
            live = self._replies[-1].data if len(self._replies) > self._turn_begins else ""
            # Only a newcomer gets tips, and they come last.
            if not (live and (live.startswith(reply) or reply.startswith(live))):
                require_same(what, reply, live)
            self._replay_io.tally["replies"] += 1

    def _named(self, decision: str) -> str:
        return f"{decision} {self._replay_io.tally[f'{decision}s'] + 1}, after {self._latest!r}"

    @property
    def _instead(self) -> str:
        if self._body.steps:
            return f"it goes on with {_described(step_log_to_ros(self._body.steps[0]))}"
        return f"it does nothing, and says {self._replies[-1].data if self._replies else ''!r}"


def _is_cancelled_next(entries: list[TimelineEntry], index: int) -> bool:
    later = (entries[at] for at in range(index + 1, len(entries)))
    decision = next((e for e in later if e.kind in (EntryKind.STEP, EntryKind.OUTCOME)), None)
    if decision is None or decision.kind is EntryKind.STEP:
        return bool(entries[index].message.failure == Failure.CANCELLED)
    return bool(decision.message.status == msg.TaskState.CANCELLED)


def _described(step: msg.StepLog) -> str:
    return " ".join(filter(None, (step.verb, step.label, step.place)))
