"""Queues observations for the backend, and drops stale frames when it falls behind."""

from collections import deque
from dataclasses import dataclass

from embodied_dialog.core.observations import NOTHING, Observation, Wanted

LONGEST = 32
"""Observations that may wait. A simulator's never come near it: it takes one step at a time."""


@dataclass(frozen=True)
class Perceive:
    """Asks whoever runs the part to perceive this elsewhere, and to answer with `Perceived`."""

    observation: Observation
    wanted: Wanted = NOTHING


@dataclass(frozen=True)
class Perceived:
    pass


@dataclass(frozen=True)
class Overflow:
    """An observation that was not part of a stream had to be dropped."""


class FrameQueue:
    """Releases one observation at a time. Of a stream's frames, only the newest waits."""

    def __init__(self) -> None:
        self._waiting: deque[Observation] = deque()
        self._busy = False
        self._wanted = NOTHING

    def handle(self, event: object) -> list[object]:
        outputs: list[object] = []
        if isinstance(event, Perceived):
            self._busy = False
        elif isinstance(event, Wanted):
            self._wanted = event
        elif isinstance(event, Observation):
            if self._waiting and self._waiting[-1].moment.streaming:
                self._waiting.pop()
            elif len(self._waiting) == LONGEST:
                self._waiting.popleft()
                outputs.append(Overflow())
            self._waiting.append(event)
        if self._waiting and not self._busy:
            self._busy = True
            outputs.append(Perceive(self._waiting.popleft(), self._wanted))
        return outputs
