"""The graph's topics -> the web page. What its user types, says and clicks -> the graph."""

import time
from typing import Any

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus
from std_msgs.msg import Empty, String

import embodied_dialog.msg as msg
from embodied_dialog.console.access import Access
from embodied_dialog.console.captions import Captions
from embodied_dialog.console.live import Condition, Line, LiveView, Speech
from embodied_dialog.console.monitor import Monitor
from embodied_dialog.console.server import ConsoleServer
from embodied_dialog.core.events import Heard, Picked, Stop
from embodied_dialog.core.home_edits import HomeEdit
from embodied_dialog.ros import graph, topics
from embodied_dialog.ros.archiving import ArchiveLink
from embodied_dialog.ros.convert import console as convert
from embodied_dialog.ros.convert.bodies import body_info_from_ros
from embodied_dialog.ros.convert.homes import edit_to_ros
from embodied_dialog.ros.convert.sounds import sound_from_ros, sound_to_ros
from embodied_dialog.ros.host import Host
from embodied_dialog.ros.program import run_node
from embodied_dialog.ros.worlds import WorldFollower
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
    _Voice(host, view, captions)
    ArchiveLink(host, view, monitor)
    host.cleanup.enter_context(server)
    for topic, from_ros in (
        (topics.DIALOG_STATE, convert.talk_from_ros),
        (topics.TASK_STATE, convert.report_from_ros),
        (topics.MISSION_STATUS, convert.mission_from_ros),
        (topics.SPEECH_STATE, convert.speech_from_ros),
        (topics.OBSERVATION, convert.frames_from_ros),
        (topics.BODY_INFO, body_info_from_ros),
        (topics.GRID, convert.grid_from_ros),
        (topics.ROBOT_AUDIO, lambda audio: server.play(sound_from_ros(audio))),
    ):
        host.subscribe(topic, from_ros, required=False)
    WorldFollower(host, eager=lambda: server.watched, required=False)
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
    """Speaks for the page's user, and follows the conversation and whether anybody listens."""

    def __init__(self, host: Host, view: LiveView, captions: Captions) -> None:
        self._host, self._view, self._captions = host, view, captions
        self._text, self._choice, self._audio, self._stop = map(
            host.publisher, (topics.USER_TEXT, topics.USER_CHOICE, topics.USER_AUDIO, topics.STOP)
        )
        self._edits = host.publisher(topics.HOME_EDITS)
        self._reports: dict[str, tuple[float, str]] = {}
        """When each node last reported, and its problem."""
        # Readings, not user_text: whoever speaks counts that topic's readers to know it is heard.
        for topic, receive in (
            (topics.READINGS, self._note_reading),
            (topics.ROBOT_TEXT, self._note_reply),
            (topics.DIAGNOSTICS, self._note_health),
        ):
            topic.subscription(host.node, receive)
        host.after_each(self._pass_on)
        host.each_tick(self._assess)

    def _pass_on(self, event: object) -> None:
        match event:
            case Stop():
                self._stop.publish(Empty())
            case Heard():
                self._text.publish(String(data=event.text))
            case HomeEdit():
                self._edits.publish(edit_to_ros(event))
            case Sound():
                self._audio.publish(sound_to_ros(event))
            case Picked():
                for candidate in self._view.talk.candidates:
                    if candidate.belief == event.belief:
                        text = self._captions.namer.described(candidate)
                        self._view.handle(Line(time.time(), "user", text))
                self._choice.publish(String(data=event.belief))

    def _note_reading(self, reading: msg.Reading, about: dict[str, Any]) -> None:
        self._host.handle(Line(about["source_timestamp"] / 1e9, "user", reading.text))

    def _note_reply(self, text: String, about: dict[str, Any]) -> None:
        self._host.handle(Line(about["source_timestamp"] / 1e9, "robot", text.data))

    def _note_health(self, report: DiagnosticArray) -> None:
        for status in report.status:
            if status.hardware_id == self._host.node.get_namespace():
                problem = "" if status.level == DiagnosticStatus.OK else status.message
                self._reports[status.name.rpartition("/")[2]] = time.monotonic(), problem

    def _assess(self) -> None:
        if not self._audio.get_subscription_count():
            self._host.handle(Speech())
        problems = [
            f"{name}: {problem}"
            for name, (reported, said) in sorted(self._reports.items())
            if (problem := "has gone silent" if time.monotonic() - reported > _SILENT else said)
        ]
        attentive = topics.is_attended(self._host.node, self._text)
        self._host.handle(Condition(self._host.node.get_namespace(), attentive, tuple(problems)))


if __name__ == "__main__":
    run_node("console", wire)
