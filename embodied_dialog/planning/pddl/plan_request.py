"""From an aim to a plan, or to the reason why there is none."""

from collections.abc import Iterable

from embodied_dialog.core.events import Solved
from embodied_dialog.core.task_reports import Trouble
from embodied_dialog.core.traits import FULL
from embodied_dialog.planning.event_io import GoalError, Script
from embodied_dialog.planning.grounding.contradictions import is_contradictory
from embodied_dialog.planning.grounding.grounded_goal import GroundedGoal
from embodied_dialog.planning.pddl.actions import Move, Plan
from embodied_dialog.planning.pddl.failure_explanation import explain, is_within_reach
from embodied_dialog.planning.pddl.object_pruning import ObjectPruning
from embodied_dialog.planning.pddl.pddl_state import PddlState
from embodied_dialog.planning.pddl.plan_optimizer import polish
from embodied_dialog.planning.pddl.problem import Problem, formulate
from embodied_dialog.planning.pddl.writer import to_pddl
from embodied_dialog.planning.task_context import TaskContext


def plan_of(solved: Solved, problem: Problem, scene: PddlState) -> Plan | None:
    if solved.plan is None:
        return None
    return polish(tuple(Move(name, tuple(rest)) for name, *rest in solved.plan), problem, scene)


class PlanRequest:
    """Keeps its plan for as long as that still works."""

    def __init__(self, job: TaskContext) -> None:
        self._job = job
        self._objects: Iterable[str] = ()
        self._last: tuple[tuple[str, str], Solved] | None = None
        self.plan: Plan = ()

    def consider(
        self, aim: GroundedGoal, scene: PddlState, watched: list[str]
    ) -> Script[Problem | Trouble]:
        """The problem that `plan` solves. Side effects on `watched` objects are tracked too."""
        job = self._job
        if self.plan:
            objects = [*self._objects, *aim.objects]
            for name in objects:
                scene.revive(name)
            problem = formulate(job.rules, scene, aim, objects, job.banned)
            usable = not any(name in job.shunned for m in self.plan for name in m.arguments[:1])
            if usable and problem.solved_by(self.plan):
                return problem
        relevance = ObjectPruning(job.rules, scene, aim, job.banned)
        if all(is_contradictory(option.literals, job.rules) for option in aim.options):
            raise GoalError(explain(aim, relevance, scene))
        problem = yield from self._solve(
            aim, scene, [*relevance.objects, *watched, *self._faulty()]
        )
        if not self.plan and is_within_reach(aim, relevance, scene):
            more = ObjectPruning(job.rules, scene, aim, job.banned, wide=True).objects
            problem = yield from self._solve(aim, scene, [*self._objects, *more])
        return problem if self.plan else self._cause(aim, relevance, scene)

    def _faulty(self) -> list[str]:
        """Objects with a fault that does not show, so that only a plan's effects can clear it."""
        domain = self._job.domain
        faults = {trait.predicate for trait in domain.failure_traits.values()} - {FULL}
        hidden = [
            name for name in faults if name in domain.states and not domain.states[name].visible
        ]
        return [belief.id for belief in self._job.world.beliefs if any(map(belief.has, hidden))]

    def _solve(self, aim: GroundedGoal, scene: PddlState, objects: list[str]) -> Script[Problem]:
        job, self._objects = self._job, objects
        problem = formulate(job.rules, scene, aim, objects, job.banned)
        text = to_pddl(problem)
        if self._last is None or self._last[0] != text:
            self._last = text, (yield from job.link.solve(*text))
        self.plan = plan_of(self._last[1], problem, scene) or ()
        return problem

    def _cause(self, aim: GroundedGoal, relevance: ObjectPruning, scene: PddlState) -> Trouble:
        """What went wrong with a way that would have worked, or else what was never possible."""
        job = self._job
        for name in relevance.objects:
            if name in job.shunned:
                return job.shunned[name]
        for move, trouble in reversed(job.banned.items()):
            if move in relevance.passed_over:
                return trouble
        return explain(aim, relevance, scene)
