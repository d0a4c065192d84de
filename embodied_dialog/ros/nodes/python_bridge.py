"""Serves act by calling a Python object's methods, and publishes what it sees as detections."""

import os
import queue
import sys
import threading
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from dataclasses import dataclass
from typing import Any

from rclpy.signals import uninstall_signal_handlers

from embodied_dialog.bodies.loading import make_body
from embodied_dialog.bodies.python import PythonBody
from embodied_dialog.bodies.python_bridge import PythonBridge
from embodied_dialog.core.bodies import BodyInfo, Failure, Step, StepResult
from embodied_dialog.core.events import CancelStep
from embodied_dialog.core.files import InputError
from embodied_dialog.core.home.domain_merge import move_in
from embodied_dialog.core.observations import Detections
from embodied_dialog.core.plugin_errors import blaming, described
from embodied_dialog.ros import topics
from embodied_dialog.ros.convert.bodies import body_info_to_ros
from embodied_dialog.ros.convert.observations import detections_to_ros
from embodied_dialog.ros.runtime.host import Host
from embodied_dialog.ros.runtime.main import run_node
from embodied_dialog.ros.wiring.act_server import ActServer

_ENDING_SECONDS = 3.0


@dataclass(frozen=True)
class _Returned:
    outputs: list[object]


class _Caller:
    """The body is made and called on one thread of its own, so the node goes on listening."""

    def __init__(self, host: Host, spec: str, arguments: str) -> None:
        self._host, self._domain = host, host.domain()
        self._work: queue.SimpleQueue[Callable[[], list[object]]] = queue.SimpleQueue()
        self._running: str | None = None
        """The id of the step, or empty while it only asks where the robot is."""
        self._next: Step | None = None
        self._stopper: threading.Thread | None = None
        made: Future[list[object]] = Future()
        threading.Thread(target=self._serve, args=[spec, arguments, made], daemon=True).start()
        for output in made.result():
            host.send(output)

    def handle(self, event: object) -> list[object]:
        outputs: list[object] = []
        match event:
            case Step():
                outputs += self._withdraw()
                self._next = event
                self._halt()
            case CancelStep(name) if self._next and name == self._next.id:
                outputs += self._withdraw()
            case CancelStep(name) if name == self._running:
                self._halt()
            case _Returned():
                outputs, self._running = event.outputs, None
        if (step := self._next) and self._running is None:
            self._next = None
            self._begin(step.id, lambda: self._bridge.do(step))
        return outputs

    def locate(self) -> None:
        if self._running is None:
            self._begin("", self._bridge.locate)

    def close(self) -> None:
        self._halt()
        if self._stopper:
            self._stopper.join(_ENDING_SECONDS)

    def _withdraw(self) -> list[object]:
        step, self._next = self._next, None
        return [StepResult(step.id, Failure.CANCELLED)] if step else []

    def _begin(self, name: str, work: Callable[[], list[object]]) -> None:
        self._running, self._body.halted = name, False
        self._work.put(work)

    def _halt(self) -> None:
        if self._running and not self._body.halted:
            self._body.halted = True
            if callable(getattr(self._own, "stop", None)):
                self._stopper = threading.Thread(target=self._stop, daemon=True)
                self._stopper.start()

    def _stop(self) -> None:
        try:
            self._own.stop()
        except Exception as error:  # It is somebody else's code.
            self._host.log.error(f"the body's stop failed: {described(error)}")

    def _serve(self, spec: str, arguments: str, made: Future[list[object]]) -> None:
        try:
            made.set_result(self._make(spec, arguments))
        except Exception as error:
            made.set_exception(error)
        while True:
            work = self._work.get()
            if self._stopper:  # A late stop must not end the next call.
                self._stopper.join(_ENDING_SECONDS)
            self._host.post(_Returned(work()))

    def _make(self, spec: str, arguments: str) -> list[object]:
        self._own: Any = make_body(spec, arguments)
        with blaming(f"the body {spec}"):
            if not (isinstance(places := self._own.places(), Mapping) and places):
                raise InputError("places() must give a dictionary of each place with its room")
            move_in(self._domain, self._host.home(), places)
            self._body, clock = PythonBody(self._own, self._domain), self._host.node.get_clock()
            self._bridge = PythonBridge(self._body, self._domain, lambda: clock.now().nanoseconds)
            return self._bridge.start()


def wire(host: Host) -> None:
    spec = host.parameter("body", "", "FILE.py:NAME, module:NAME or an entry point's name.")
    arguments = host.parameter("body_args", "", "KEY=VALUE, with spaces between.")
    if not spec:
        raise InputError("python_bridge: set the parameter body")
    host.publish(BodyInfo, topics.BODY_INFO, body_info_to_ros)
    host.publish(Detections, topics.DETECTIONS, detections_to_ros)
    caller = _Caller(host, spec, arguments)
    host.run(caller)
    # If the body calls rclpy.init, a signal would end ROS before the body could be stopped.
    host.each_tick(uninstall_signal_handlers)
    host.cleanup.callback(caller.close)
    ActServer(host, spoken_stops=True, on_other_words=caller.locate)
    host.route(StepResult, lambda r: r.failure is Failure.UNKNOWN and host.log.error(r.message))


if __name__ == "__main__":
    # The body may be a ROS client itself, and call rclpy.init.
    run_node("python_bridge", wire, own_context=True)
    sys.stdout.flush()
    os._exit(0)  # The body may have threads that never end.
