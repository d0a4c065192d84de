"""Gets a plan for a grounded goal from the solver, or the reason why there is none."""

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
from embodied_dialog.planning.pddl.plan_optimizer import optimize
from embodied_dialog.planning.pddl.problem import Problem, formulate
from embodied_dialog.planning.pddl.writer import to_pddl
from embodied_dialog.planning.task_context import TaskContext


def plan_of(solved: Solved, problem: Problem, pddl_state: PddlState) -> Plan | None:
    if solved.plan is None:
        return None
    return optimize(
        tuple(Move(name, tuple(rest)) for name, *rest in solved.plan), problem, pddl_state
    )


class PlanRequest:
    """Keeps its plan for as long as that still works."""

    def __init__(self, context: TaskContext) -> None:
        self._context = context
        self._objects: Iterable[str] = ()
        self._last: tuple[tuple[str, str], Solved] | None = None
        self.plan: Plan = ()

    def consider(
        self, grounded: GroundedGoal, pddl_state: PddlState, watched: list[str]
    ) -> Script[Problem | Trouble]:
        """The problem that `plan` solves. Side effects on `watched` objects are tracked too."""
        context = self._context
        if self.plan:
            objects = [*self._objects, *grounded.objects]
            for name in objects:
                pddl_state.revive(name)
            problem = formulate(context.rules, pddl_state, grounded, objects, context.banned)
            usable = not any(name in context.shunned for m in self.plan for name in m.arguments[:1])
            if usable and problem.solved_by(self.plan):
                return problem
        pruning = ObjectPruning(context.rules, pddl_state, grounded, context.banned)
        if all(is_contradictory(option.literals, context.rules) for option in grounded.options):
            raise GoalError(explain(grounded, pruning, pddl_state))
        problem = yield from self._solve(
            grounded, pddl_state, [*pruning.objects, *watched, *self._faulty()]
        )
        if not self.plan and is_within_reach(grounded, pruning, pddl_state):
            more = ObjectPruning(
                context.rules, pddl_state, grounded, context.banned, wide=True
            ).objects
            problem = yield from self._solve(grounded, pddl_state, [*self._objects, *more])
        return problem if self.plan else self._cause(grounded, pruning, pddl_state)

    def _faulty(self) -> list[str]:
        """Objects with a fault that does not show, so that only a plan's effects can clear it."""
        domain = self._context.domain
        faults = {trait.predicate for trait in domain.failure_traits.values()} - {FULL}
        hidden = [
            name for name in faults if name in domain.states and not domain.states[name].visible
        ]
        return [belief.id for belief in self._context.world.beliefs if any(map(belief.has, hidden))]

    def _solve(
        self, grounded: GroundedGoal, pddl_state: PddlState, objects: list[str]
    ) -> Script[Problem]:
        context, self._objects = self._context, objects
        problem = formulate(context.rules, pddl_state, grounded, objects, context.banned)
        text = to_pddl(problem)
        if self._last is None or self._last[0] != text:
            self._last = text, (yield from context.io.solve(*text))
        self.plan = plan_of(self._last[1], problem, pddl_state) or ()
        return problem

    def _cause(
        self, grounded: GroundedGoal, pruning: ObjectPruning, pddl_state: PddlState
    ) -> Trouble:
        """What went wrong with a way that would have worked, or else what was never possible."""
        context = self._context
        for name in pruning.objects:
            if name in context.shunned:
                return context.shunned[name]
        for move, trouble in reversed(context.banned.items()):
            if move in pruning.passed_over:
                return trouble
        return explain(grounded, pruning, pddl_state)
