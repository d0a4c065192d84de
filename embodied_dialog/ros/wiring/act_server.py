"""A body's `act` server, which halts on `stop`, and when the planner's heartbeat stops."""

from collections.abc import Callable

from embodied_dialog.action import Act
from embodied_dialog.core.bodies import Failure, Step, StepResult
from embodied_dialog.core.events import CancelStep
from embodied_dialog.ros import topics
from embodied_dialog.ros.convert.bodies import step_from_ros, step_log_to_ros, step_result_to_ros
from embodied_dialog.ros.runtime.action_server import GoalServer
from embodied_dialog.ros.runtime.host import Host
from embodied_dialog.ros.runtime.stop_listener import StopListener


class ActServer:
    def __init__(
        self,
        host: Host,
        *,
        spoken_stops: bool = False,
        on_other_words: Callable[[], object] = lambda: None,
    ) -> None:
        """With `spoken_stops`, it also spots a stop in `user_text` itself."""
        self._host = host
        self._timeout = host.parameter(
            "heartbeat_timeout", 5.0, "Seconds without the planner before a step is cancelled."
        )
        self._silence = 0.0
        self._heard = False
        self._task = ""
        """That of the latest step."""
        self._stopped = False
        """A stop has come, and no result has yet told the planner of it."""
        self._stops = StopListener(
            host, self._stop, spoken=spoken_stops, on_other_words=on_other_words
        )
        self._log = host.publish(StepResult, topics.STEP_LOG, step_log_to_ros)
        self._server = GoalServer(
            host,
            Act,
            "act",
            from_ros=step_from_ros,
            cancellation=CancelStep,
            on_start=self._start,
            refusal=self._refusal,
        )
        self._beats = topics.HEARTBEAT.subscription(host.node, self._beat)
        host.route(StepResult, self._finish)
        host.each_tick(self._tick)
        host.cleanup.callback(self._cancel, "the node is shutting down")
        host.health.warn_if(
            lambda: "" if self._heard else f"nothing is coming on {self._beats.topic_name}"
        )

    def _refusal(self, step: Step) -> StepResult | None:
        """Cancels a task's next step if a stop came between two steps, or too late for one."""
        self._stops.catch_up()
        task = step.id.rpartition(".")[0]  # The planner numbers a task's steps after its id.
        self._stopped &= bool(task) and task == self._task
        self._task = task
        return StepResult(step.id, Failure.CANCELLED) if self._stopped else None

    def _finish(self, result: StepResult) -> None:
        if result.failure is Failure.CANCELLED:
            self._stopped = False
        self._server.finish(result.id, step_result_to_ros(result), succeeded=not result.failure)

    def _start(self, step: Step) -> None:
        """Logs the step and resets the watchdog, so one sent by hand gets the whole timeout."""
        self._silence = 0.0
        self._log.publish(step_log_to_ros(step))

    def _beat(self, _: object) -> None:
        self._silence, self._heard = 0.0, True

    def _tick(self) -> None:
        self._silence += self._host.tick
        if self._silence <= self._timeout:
            return
        self._silence, self._heard = 0.0, False
        self._cancel(f"{self._beats.topic_name} is silent")

    def _stop(self, reason: str) -> None:
        self._stopped = True
        self._cancel(reason)

    def _cancel(self, reason: str) -> None:
        for step in self._server.running:
            self._host.log.warning(f"cancelling step {step}: {reason}")
            self._host.handle(CancelStep(step))
