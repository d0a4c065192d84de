"""Serves `act` in place of the bridge during a replay, with the results that the script gives."""

from collections import deque

from embodied_dialog.action import Act
from embodied_dialog.core.bodies import LOOK, Failure, Step, StepResult
from embodied_dialog.core.events import CancelStep
from embodied_dialog.ros.convert.bodies import step_from_ros, step_result_to_ros
from embodied_dialog.ros.runtime.action_server import GoalServer
from embodied_dialog.ros.runtime.host import Host


class BagBody:
    def __init__(self, host: Host) -> None:
        self.steps = deque[Step]()
        """Those that the script has yet to take."""
        self.cancelled: set[str] = set()
        self._server = GoalServer(host, Act, "act", from_ros=step_from_ros, cancellation=CancelStep)
        self._retired = False
        host.run(self)

    @property
    def busy(self) -> bool:
        return bool(self._server.running)

    def handle(self, event: object) -> list[object]:
        if isinstance(event, Step) and self._retired:
            failure = Failure.NONE if event.verb == LOOK else Failure.UNAVAILABLE
            self.answer(StepResult(event.id, failure, "a bag cannot act"))
        elif isinstance(event, Step):
            self.steps.append(event)
        elif isinstance(event, CancelStep):
            self.cancelled.add(event.id)
        return []

    def retire(self) -> None:
        """From now on it refuses every step at once."""
        self._retired = True

    def answer(self, result: StepResult) -> None:
        self._server.finish(result.id, step_result_to_ros(result), succeeded=not result.failure)
