"""user_text and readings -> robot_text, by calling execute_task and tell. Serves start_over."""

import os
from functools import partial
from uuid import uuid4

from std_msgs.msg import String

import embodied_dialog.msg as msg
import embodied_dialog.srv as srv
from embodied_dialog.action import ExecuteTask
from embodied_dialog.core.beliefs import World
from embodied_dialog.core.close_ups import PhotoProblem, PhotoRequest, PhotoResult
from embodied_dialog.core.events import (
    CancelTask,
    Elapsed,
    Heard,
    Missed,
    Picked,
    Say,
    StartOver,
    Stop,
    TaskLost,
)
from embodied_dialog.core.files import user_path
from embodied_dialog.core.home.home import Home
from embodied_dialog.core.observations import OpenVocabulary
from embodied_dialog.core.program_syntax import ProgramError
from embodied_dialog.core.readings import Definitions, DialogAct, Reading
from embodied_dialog.core.stored_records import Record
from embodied_dialog.core.task_reports import Outcome
from embodied_dialog.core.tasks import Task
from embodied_dialog.dialog.generation.replies import read_replies
from embodied_dialog.dialog.journal import mark_of
from embodied_dialog.dialog.manager import DialogManager
from embodied_dialog.ros import graph, topics
from embodied_dialog.ros.convert import json_text
from embodied_dialog.ros.convert.bodies import body_info_from_ros
from embodied_dialog.ros.convert.fields import stamp_to_ros
from embodied_dialog.ros.convert.readings import definitions_to_ros, reading_from_ros
from embodied_dialog.ros.convert.reports import (
    mention_to_ros,
    order_to_ros,
    outcome_from_ros,
    progress_from_ros,
)
from embodied_dialog.ros.convert.tasks import task_to_ros
from embodied_dialog.ros.runtime.action_clients import GoalCaller, TellCaller
from embodied_dialog.ros.runtime.host import Host
from embodied_dialog.ros.runtime.inbox import Inbox
from embodied_dialog.ros.runtime.main import run_node
from embodied_dialog.ros.wiring.body_calls import BodyCaller
from embodied_dialog.ros.wiring.close_ups import ask_for_close_ups
from embodied_dialog.ros.wiring.dialog_feed import DialogFeed
from embodied_dialog.ros.wiring.home_sync import keep_home
from embodied_dialog.ros.wiring.llm_worker import serve_llm_requests
from embodied_dialog.ros.wiring.world_sync import WorldSubscriber
from embodied_dialog.storage.address import database_url
from embodied_dialog.storage.recorder import Recorder
from embodied_dialog.storage.store import Store

_RECALL_PATIENCE = 10.0
_WRITE_PATIENCE = 1.0
"""Seconds that a reply waits to be stored first, while the database keeps up."""


def wire(host: Host) -> None:
    own = host.parameter("replies", "", "A folder of wordings that replace the shipped ones.")
    domain, replies = host.domain_at_start(), read_replies(user_path(own) if own else None)
    building = str(host.home_folder() or "")
    dialog = DialogManager(domain, replies, serve_llm_requests(host, domain), building=building)
    host.run(dialog)
    keep_home(host, domain.home or Home())
    host.publish(Say, topics.ROBOT_TEXT, lambda say: String(data=say.text))
    if host.parameter("ssml", False, "Also publish each reply as SSML, on robot_ssml."):
        host.publish(Say, topics.ROBOT_SSML, lambda say: String(data=say.ssml))
    definitions = host.publish(Definitions, topics.DEFINITIONS, definitions_to_ros)
    # nlu may have outlived a dialog manager whose lessons were not stored.
    definitions.publish(definitions_to_ros(Definitions()))
    texts = Inbox(
        host.node,
        topics.USER_TEXT,
        lambda text: host.handle(Heard(text.data)),
        lost=lambda _: host.handle(Missed(everything=False)),
    )

    def stop(_: object) -> None:
        """It also overtakes the orders that have come and are yet to be taken."""
        texts.catch_up()
        host.handle(Stop())

    stops = Inbox(host.node, topics.STOP, stop)
    take_input = partial(host.take, topics.USER_INPUT, json_text.USER_INPUT.from_ros)
    inputs = Inbox(host.node, topics.USER_INPUT, take_input)

    def after_any_stop(reading: msg.Reading) -> Reading:
        """An order must not start if a stop has been said since, nor without its clicks."""
        inputs.catch_up()
        stops.catch_up()
        texts.catch_up()
        return _checked_reading(host, reading)

    host.subscribe(topics.USER_CHOICE, lambda belief: Picked(belief.data), required=False)
    host.subscribe(topics.READINGS, after_any_stop)
    # While a task runs, the map matters only when there is something to say.
    worlds = WorldSubscriber(host, eager=lambda: not (dialog.busy and domain.plans))
    host.before_each(worlds.catch_up)
    host.subscribe(topics.OPEN_VOCABULARY, lambda flag: OpenVocabulary(flag.data), required=False)
    host.subscribe(topics.BODY_INFO, body_info_from_ros, required=False)
    TellCaller(host)
    if domain.plans:
        _Tasks(host)
        ask_for_close_ups(host, PhotoRequest, partial(PhotoResult, problem=PhotoProblem.NO_VIEW))
    else:
        BodyCaller(host, lambda: dialog.busy)
    _StateFeed(host, dialog)
    _tell_the_time(host, dialog)
    _keep_records(host, building, DialogFeed(host, dialog))

    def start_over(_: object, response: srv.StartOver.Response) -> srv.StartOver.Response:
        host.handle(StartOver())
        response.conversation = dialog.conversation
        return response

    host.node.create_service(srv.StartOver, "start_over", start_over)


def _tell_the_time(host: Host, dialog: DialogManager) -> None:
    parsers = partial(host.publishers_of, topics.READINGS.name)
    at_the_latest_utterance = frozenset[bytes]()

    def note(event: object) -> None:
        nonlocal at_the_latest_utterance
        if isinstance(event, Heard):
            at_the_latest_utterance = parsers()

    def tick() -> None:
        if dialog.waiting:
            now = parsers()
            host.handle(Elapsed(host.tick, not now or not now <= at_the_latest_utterance))

    host.after_each(note)
    host.each_tick(tick)


def _checked_reading(host: Host, reading: msg.Reading) -> Reading:
    """The speaker is waiting for an answer, so a malformed program counts as not understood."""
    try:
        return reading_from_ros(reading)
    except ProgramError as error:
        host.log.warning(f"the program for {reading.text!r} is malformed: {error}")
        return Reading(reading.text, DialogAct.UNKNOWN, unread=(reading.text,), confidence=0.0)


def _keep_records(host: Host, building: str, feed: DialogFeed) -> None:
    url = database_url(host.parameter("database", "", "An SQLite file, a URL, or 'none'."))
    robot = host.parameter("robot", "", "Its name in the database. Its namespace by default.")
    if url is None:
        host.route(Record, feed.transcribe)
        return
    robot = robot or os.environ.get(graph.ROBOT_VARIABLE) or host.node.get_namespace()
    # Only logged: a node whose health is not good would keep the agent from becoming ready.
    recorder = Recorder(
        Store(url), robot, on_recall=host.post, on_problem=host.log.error, mark=mark_of(building)
    )

    def keep(record: Record) -> None:
        recorder.add(record, _WRITE_PATIENCE if record.standing else 0.0, feed.transcribe(record))

    host.route(Record, keep)
    recorder.start(_RECALL_PATIENCE)
    host.cleanup.callback(recorder.close)


class _Tasks:
    """Hands the dialog every report of a task once, in order, and before the outcome."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._reported: dict[str, int] = {}
        self._planner = GoalCaller(
            host,
            ExecuteTask,
            "execute_task",
            on_result=self._ended,
            on_withdrawn=lambda task: self._close(task, TaskLost(task)),
            on_lost=lambda task, _, reason: self._close(task, TaskLost(task, reason)),
            on_feedback=self._report,
        )
        host.route(Task, self._send)
        host.route(CancelTask, lambda cancel: self._planner.cancel(cancel.id))

    def _send(self, task: Task) -> None:
        self._reported[task.id] = 0
        self._planner.send(task_to_ros(task))

    def _report(self, feedback: ExecuteTask.Feedback) -> None:
        task = feedback.state.task
        if task in self._reported and feedback.index >= self._reported[task]:
            self._reported[task] = feedback.index + 1
            self._host.handle(progress_from_ros(feedback.state))

    def _ended(self, task: str, result: ExecuteTask.Result) -> None:
        for state in result.reports[self._reported[task] :]:
            self._host.handle(progress_from_ros(state))
        self._close(task, outcome_from_ros(result.outcome))

    def _close(self, task: str, ending: Outcome | TaskLost) -> None:
        self._reported.pop(task, None)
        self._host.handle(ending)


class _StateFeed:
    def __init__(self, host: Host, dialog: DialogManager) -> None:
        self._dialog = dialog
        self._state = msg.DialogState(run=uuid4().hex)
        self._publisher = host.publisher(topics.DIALOG_STATE)
        host.route(Say, self._count)
        host.after_each(self._update)
        # A robot moves only while these come: without the dialog, nothing would hear a stop.
        host.each_tick(lambda: self._publisher.publish(self._state))

    def _count(self, _: Say) -> None:
        self._state.said += 1

    def _update(self, event: object) -> None:
        state = self._state
        state.busy, state.asking = bool(self._dialog.busy), bool(self._dialog.asking)
        question = self._dialog.question
        state.conversation, state.question = self._dialog.conversation, self._dialog.question_text
        state.candidates = [mention_to_ros(c) for c in (question.candidates if question else ())]
        state.heard = self._dialog.heard
        state.orders = [order_to_ros(order) for order in self._dialog.orders]
        if isinstance(event, World):
            state.stamp = stamp_to_ros(event.moment.stamp)
        self._publisher.publish(state)


if __name__ == "__main__":
    run_node("dialog_manager", wire)
