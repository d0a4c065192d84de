"""Every part of the ROS graph in one process, for benchmarks and tests."""

from collections.abc import Callable
from copy import copy
from typing import Self

from embodied_dialog.agent.event_loop import Body, EventLoop
from embodied_dialog.agent.home_parser import HomeParser
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.events import Part, Solve
from embodied_dialog.core.llm_requests import LlmRequest, LlmResult, PlannerMode
from embodied_dialog.dialog.manager import DialogManager
from embodied_dialog.mapping.semantic_map import SemanticMap
from embodied_dialog.perception.perceiver import Perceiver
from embodied_dialog.perception.recognition.examiner import Examiner
from embodied_dialog.perception.segmenters import OracleSegmenter, Segmenter
from embodied_dialog.planning.pddl.solver import FastDownward
from embodied_dialog.planning.planner import TaskPlanner


class PlanningAgent(EventLoop):
    def __init__(
        self,
        domain: Domain,
        body: Body,
        segmenter: Segmenter | None = None,
        solver: FastDownward | None = None,
        mode: PlannerMode = PlannerMode.OFF,
        advise: Callable[[LlmRequest], LlmResult] | None = None,
    ) -> None:
        """Without a `segmenter` it sees by the oracle. A `solver` that is passed in stays open.

        `advise` is an optional model, which the dialog asks as `mode` says.
        """
        domain = copy(domain)  # A tour changes it.
        self.dialog = DialogManager(domain, mode=mode if advise else PlannerMode.OFF)
        self._advise = advise
        self._solver, self._owns_solver = solver or FastDownward(), solver is None
        parts: dict[str, Part] = {
            "dialog": self.dialog,
            "language": HomeParser(domain),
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
        elif isinstance(event, LlmRequest) and self._advise:
            self.post(self._advise(event))
        super()._dispatch(event)
