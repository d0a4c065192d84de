"""Runs parts as the ROS graph does, but one event at a time, with no ROS and no threads."""

import time
from collections import defaultdict, deque
from collections.abc import Callable, Mapping, Sequence
from typing import Protocol, TypeVar

from embodied_dialog.core.beliefs import World
from embodied_dialog.core.events import Alarm, Heard, Part, Solve, Timeout
from embodied_dialog.core.llm_requests import LlmRequest
from embodied_dialog.core.observations import Detections, Observation

_BULKY = (Observation, Detections, World, Solve, LlmRequest)
_Result = TypeVar("_Result")


class Body(Part, Protocol):
    def wait(self) -> Sequence[object]:
        """Blocks until the body has something to report. Gives nothing when it is at rest."""


class EventLoop:
    """Every part is offered every event, and ignores those that are not for it."""

    def __init__(self, parts: Mapping[str, Part], body: Body) -> None:
        self.world = World()
        self.history: list[object] = []
        """The events so far, without the bulky ones: observations, maps and PDDL."""
        self.seconds: dict[str, float] = defaultdict(float)
        """The time spent so far in each part, in the solver and in waiting for the body."""
        self._body, self._parts = body, {**parts, "bridge": body}
        self._queue: deque[object] = deque()
        self._alarms: dict[str, Alarm] = {}

    def hear(self, text: str) -> None:
        self.post(Heard(text))

    def post(self, event: object) -> None:
        self._queue.append(event)

    def interrupt(self, event: object) -> None:
        """Like `post`, but ahead of all that is waiting."""
        self._queue.appendleft(event)

    def run(self, until: Callable[[object], bool] | None = None) -> bool:
        """Handles events until `until` is true of one, or until nothing is left to do (False)."""
        while self._queue or self._refill():
            event = self._queue.popleft()
            self._dispatch(event)
            if until and until(event):
                return True
        return False

    def _refill(self) -> bool:
        """No clock runs here: an alarm goes off when nothing else can happen."""
        self._queue += self._timed("simulator", self._body.wait)
        if not self._queue and self._alarms:
            self._queue.append(Timeout(self._alarms.popitem()[1].id))
        return bool(self._queue)

    def _dispatch(self, event: object) -> None:
        if isinstance(event, World):
            self.world = event
        if not isinstance(event, _BULKY):
            self.history.append(event)
        for name, part in self._parts.items():
            for output in self._timed(name, part.handle, event):
                if isinstance(output, Alarm):
                    self._alarms[name] = output
                else:
                    self._queue.append(output)

    def _timed(self, stage: str, work: Callable[..., _Result], *arguments: object) -> _Result:
        start = time.perf_counter()
        result = work(*arguments)
        self.seconds[stage] += time.perf_counter() - start
        return result
