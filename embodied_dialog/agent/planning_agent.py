"""Every part of the ROS graph in one process, for benchmarks and tests."""

from collections.abc import Callable
from copy import copy
from typing import Self

from embodied_dialog.agent.event_loop import Body, EventLoop
from embodied_dialog.agent.home_understander import HomeUnderstander
from embodied_dialog.core.advice import Advice, Consult, Mode
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.events import Part, Solve
from embodied_dialog.dialog.manager import DialogManager
from embodied_dialog.perception.perceiver import Perceiver
from embodied_dialog.perception.recognition.examiner import Examiner
from embodied_dialog.perception.segmenters import OracleSegmenter, Segmenter
from embodied_dialog.planning.planner import TaskPlanner
from embodied_dialog.planning.solver import FastDownward
from embodied_dialog.world.semantic_map import SemanticMap


class PlanningAgent(EventLoop):
    def __init__(
        self,
        domain: Domain,
        body: Body,
        segmenter: Segmenter | None = None,
        solver: FastDownward | None = None,
        mode: Mode = Mode.OFF,
        advise: Callable[[Consult], Advice] | None = None,
    ) -> None:
        """Without a `segmenter` it sees by the oracle. A `solver` that is passed in stays open.

        `advise` is an optional model, which the dialog consults as `mode` says.
        """
        domain = copy(domain)  # A tour changes it.
        self.dialog = DialogManager(domain, mode=mode if advise else Mode.OFF)
        self._advise = advise
        self._solver, self._owns_solver = solver or FastDownward(), solver is None
        parts: dict[str, Part] = {
            "dialog": self.dialog,
            "language": HomeUnderstander(domain),
            "planner": TaskPlanner(domain),
            "perception": Perceiver(domain, segmenter or OracleSegmenter()),
            "close-ups": Examiner(domain),
            "map": SemanticMap(domain),
        }
        super().__init__(parts, body)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._owns_solver:
            self._solver.close()

    def _dispatch(self, event: object) -> None:
        if isinstance(event, Solve):
            self.post(self._timed("solver", self._solver.solve, event))
        elif isinstance(event, Consult) and self._advise:
            self.post(self._advise(event))
        super()._dispatch(event)
