"""The dialog's `act` client for a Python body, whose methods a program calls with no planner."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from std_msgs.msg import Empty

from embodied_dialog.action import Act
from embodied_dialog.bodies.python_bridge import result_of, step_for
from embodied_dialog.core.beliefs import World
from embodied_dialog.core.bodies import BodyCall, Failure, StepResult
from embodied_dialog.core.events import CancelStep, CancelTask
from embodied_dialog.core.tasks import Task
from embodied_dialog.ros import topics
from embodied_dialog.ros.convert.bodies import step_result_from_ros, step_to_ros
from embodied_dialog.ros.runtime.action_clients import GoalCaller
from embodied_dialog.ros.runtime.host import Host

_PATIENCE = 30.0
"""Seconds that a result waits for the map, which is long enough for that to be restarted."""


@dataclass
class _Held:
    result: StepResult
    waited: float = 0.0


class BodyCaller:
    """Hands the dialog each result once the map has reached the observation that followed it."""

    def __init__(self, host: Host, busy: Callable[[], bool]) -> None:
        self._host, self._busy = host, busy
        self._spell = 0
        """Counts the times that the dialog has been at rest. The body takes a spell for a task."""
        self._mapped = 0
        self._held: list[_Held] = []
        self._body = GoalCaller(
            host,
            Act,
            "act",
            on_result=self._ended,
            on_withdrawn=lambda step: self._hold(StepResult(step, Failure.CANCELLED)),
            on_lost=lambda step, _, reason: self._hold(StepResult(step, Failure.UNKNOWN, reason)),
        )
        self._heartbeat = host.publisher(topics.HEARTBEAT)
        host.route(BodyCall, self._send)
        host.route(CancelStep, self._cancel)
        for for_a_planner in (Task, CancelTask):
            host.route(for_a_planner, lambda _: None)
        host.after_each(self._follow)
        host.each_tick(self._tick)

    def _send(self, call: BodyCall) -> None:
        self._body.send(step_to_ros(step_for(call, f"{self._spell}.{call.id}")))

    def _cancel(self, cancel: CancelStep) -> None:
        for step in self._body.running:
            if step.partition(".")[2] == cancel.id:
                self._body.cancel(step)

    def _ended(self, step: str, result: Any) -> None:
        self._hold(step_result_from_ros(step, result))

    def _hold(self, result: StepResult) -> None:
        self._held.append(_Held(result))
        self._release()

    def _follow(self, event: object) -> None:
        self._spell += not self._busy()
        if isinstance(event, World):
            self._mapped = event.moment.stamp
            self._release()

    def _tick(self) -> None:
        self._heartbeat.publish(Empty())
        if self._body.running:
            self._host.stir()
        for held in self._held:
            held.waited += self._host.tick
        self._release()

    def _release(self) -> None:
        while self._held and (
            self._held[0].result.stamp <= self._mapped or self._held[0].waited > _PATIENCE
        ):
            result = self._held.pop(0).result
            self._host.handle(result_of(result.id.partition(".")[2], result))
