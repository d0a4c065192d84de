"""The graph's topics -> the web page. What its user types, says and clicks -> the graph."""

import time

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus
from std_msgs.msg import Empty, String

from embodied_dialog.console.access import Access
from embodied_dialog.console.captions import Captions
from embodied_dialog.console.live import GraphStatus, LiveView, PlannerRestarted, Speech
from embodied_dialog.console.monitor import Monitor
from embodied_dialog.console.server import ConsoleServer
from embodied_dialog.core.events import Heard, Picked, Stop
from embodied_dialog.core.home.edits import HomeEdit
from embodied_dialog.core.user_input import ForgetLesson, MissionSeenDone, Pointed, Withdraw
from embodied_dialog.ros import graph, topics
from embodied_dialog.ros.convert import console as convert
from embodied_dialog.ros.convert import json_text
from embodied_dialog.ros.convert.bodies import body_info_from_ros
from embodied_dialog.ros.convert.homes import edit_to_ros
from embodied_dialog.ros.convert.sounds import sound_from_ros, sound_to_ros
from embodied_dialog.ros.runtime.host import Host
from embodied_dialog.ros.runtime.main import run_node
from embodied_dialog.ros.wiring.database_link import ArchiveLink
from embodied_dialog.ros.wiring.world_sync import WorldSubscriber
from embodied_dialog.speech.sound import Sound

_REFRESH = 0.1
_SILENT = 10.0
"""Seconds without a node's report. One may be busy loading a model for some of them."""


def wire(host: Host) -> None:
    captions = Captions(host.domain())
    view, monitor = LiveView(captions), Monitor(captions)
    host.cleanup.callback(monitor.close)
    access = Access(
        host.parameter("host", graph.LOOPBACK, "The address to listen on."),
        host.parameter("names", "", "More host names for the page, with commas between.").split(
            ","
        ),
    )
    port = host.parameter("port", 0, "Zero takes the first that is free, from 8420 up.")
    server = ConsoleServer(access, port, monitor, host.post)
    host.run(view)
    host.on_home(host.handle)
    voice = _Voice(host)
    # Otherwise the mission is a script's, or that of somebody in a terminal.
    host.route(MissionSeenDone, lambda done: voice.pass_on(done) if server.watched else None)
    _Watch(host, voice)
    ArchiveLink(host, view, monitor)
    host.cleanup.enter_context(server)
    for topic, from_ros in (
        (topics.DIALOG_STATE, convert.talk_from_ros),
        (topics.OVERVIEW, json_text.OVERVIEW.from_ros),
        (topics.TRANSCRIPT, json_text.UTTERANCE.from_ros),
        (topics.TASK_STATE, convert.report_from_ros),
        (topics.MISSION_STATUS, convert.mission_from_ros),
        (topics.SPEECH_STATE, convert.speech_from_ros),
        (topics.OBSERVATION, convert.frames_from_ros),
        (topics.BODY_INFO, body_info_from_ros),
        (topics.GRID, convert.grid_from_ros),
        (topics.ROBOT_AUDIO, lambda audio: server.play(sound_from_ros(audio))),
    ):
        host.subscribe(topic, from_ros, required=False)
    WorldSubscriber(host, eager=lambda: server.watched, required=False)
    _refresh_while_watched(host, view, server)
    host.publisher(topics.CONSOLE_ADDRESS).publish(String(data=server.address))
    print(f"The console is at {server.address}", flush=True)  # Whatever the log level.


def _refresh_while_watched(host: Host, view: LiveView, server: ConsoleServer) -> None:
    def pace() -> None:
        if not server.watched:
            refresh.cancel()
        elif refresh.is_canceled():
            refresh.reset()

    refresh = host.every(_REFRESH, lambda: server.show(view.changes()))
    host.each_tick(pace)


class _Voice:
    """Publishes what the page's user types, says and clicks."""

    def __init__(self, host: Host) -> None:
        self.text, self.audio = map(host.publisher, (topics.USER_TEXT, topics.USER_AUDIO))
        self._choice, self._input, self._stop, self._edits = map(
            host.publisher, (topics.USER_CHOICE, topics.USER_INPUT, topics.STOP, topics.HOME_EDITS)
        )
        host.after_each(self.pass_on)

    def pass_on(self, event: object) -> None:
        match event:
            case Stop():
                self._stop.publish(Empty())
            case Heard():
                self.text.publish(String(data=event.text))
            case Pointed():
                self._input.publish(json_text.USER_INPUT.to_ros(event))
                self.text.publish(String(data=event.text))
            case Withdraw() | ForgetLesson() | MissionSeenDone():
                self._input.publish(json_text.USER_INPUT.to_ros(event))
            case HomeEdit():
                self._edits.publish(edit_to_ros(event))
            case Sound():
                self.audio.publish(sound_to_ros(event))
            case Picked():
                self._choice.publish(String(data=event.belief))


class _Watch:
    """Follows the nodes' health, and whether anybody listens."""

    def __init__(self, host: Host, voice: _Voice) -> None:
        self._host, self._voice = host, voice
        self._reports: dict[str, tuple[float, str]] = {}
        """When each node last reported, and its problem."""
        self._planners = frozenset[bytes]()
        topics.DIAGNOSTICS.subscription(host.node, self._note_health)
        host.each_tick(self._assess)

    def _note_health(self, report: DiagnosticArray) -> None:
        for status in report.status:
            if status.hardware_id == self._host.node.get_namespace():
                problem = "" if status.level == DiagnosticStatus.OK else status.message
                self._reports[status.name.rpartition("/")[2]] = time.monotonic(), problem

    def _assess(self) -> None:
        host, now, reports = self._host, time.monotonic(), sorted(self._reports.items())
        if not self._voice.audio.get_subscription_count():
            host.handle(Speech())
        before, self._planners = self._planners, host.publishers_of(topics.TASK_STATE.name)
        if before and before != self._planners:
            host.handle(PlannerRestarted())
        silent = tuple(name for name, (reported, _) in reports if now - reported > _SILENT)
        problems = tuple(
            f"{name}: {problem}"
            for name, (_, said) in reports
            if (problem := "has gone silent" if name in silent else said)
        )
        attentive = topics.is_attended(host.node, self._voice.text)
        host.handle(GraphStatus(host.node.get_namespace(), attentive, problems, silent))


if __name__ == "__main__":
    run_node("console", wire)
