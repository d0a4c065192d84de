"""Builds a goal's initial state from the beliefs, with placeholders for unseen objects."""

from collections.abc import Iterator
from dataclasses import replace

from embodied_dialog.core.domain import MOMENTARY, PORTABLE
from embodied_dialog.core.task_reports import Trouble, TroubleKind
from embodied_dialog.core.tasks import Goal, Quantifier
from embodied_dialog.core.traits import FILLED, HOLDING, Trait
from embodied_dialog.planning.event_io import GoalError
from embodied_dialog.planning.grounding.binding import Binder, references_of
from embodied_dialog.planning.grounding.grounded_goal import GroundedGoal, ground_goal
from embodied_dialog.planning.pddl.actions import Literal
from embodied_dialog.planning.pddl.pddl_state import PddlState, UnseenObject
from embodied_dialog.planning.search.object_search import search_target
from embodied_dialog.planning.search.search_ranking import SearchTarget, search_cost
from embodied_dialog.planning.task_context import TaskContext

_PLACEHOLDER = "reference-"
_OTHER_CONTENTS = "What I was to pour from holds something else."


def reference_behind(name: str) -> int | None:
    """The unbound reference that a placeholder stands for, if it stands for one."""
    return int(name.removeprefix(_PLACEHOLDER)) if name.startswith(_PLACEHOLDER) else None


class ProblemBuilder:
    def __init__(self, context: TaskContext, binder: Binder, goal: Goal) -> None:
        self._context, self._binder, self._goal = context, binder, goal
        self._poured: list[Trait] = []
        """What the instrument held at the start, which is what "pour it in" asks for."""

    def __call__(self) -> tuple[GroundedGoal, PddlState]:
        binder, goal = self._binder, self._goal
        binder.bind(goal)
        unbound = [index for index in references_of(goal) if index not in binder.bound]
        names = binder.bound | {index: f"{_PLACEHOLDER}{index}" for index in unbound}
        pddl_state = self._pddl_state({names[index]: self._placeholder(index) for index in unbound})
        if goal.instrument is not None and not self._poured:
            self._poured = [
                Trait(FILLED, s) for s in pddl_state.values(names[goal.instrument], FILLED)
            ]
            self._check_source(names[goal.instrument], pddl_state)
        conditions = (
            replace(c, trait=self._poured[0]) if self._poured and c.trait == Trait(FILLED) else c
            for c in goal.conditions
        )
        grounded = ground_goal(replace(goal, conditions=tuple(conditions)), names, pddl_state)
        pddl_state.sealed = grounded.only_runs and not goal.anytime
        return grounded, pddl_state

    def _pddl_state(self, placeholders: dict[str, UnseenObject]) -> PddlState:
        context = self._context
        later = (
            g
            for i, g in enumerate(context.task.goals)
            if i not in context.finished and i != context.goal
        )
        wanted = {self._binder.references[i].category for g in later for i in references_of(g)}
        wanted.update(self._achievements())

        def cost(category: str) -> int | None:
            return search_cost(context, SearchTarget(category, another=True))

        return PddlState(context.domain, context.world, cost, placeholders, context.shunned, wanted)

    def _achievements(self) -> Iterator[str]:
        """The objects that earlier goals changed or delivered, but not into a machine."""
        context, binder = self._context, self._binder
        for condition in (
            c for number in context.finished for c in context.task.goals[number].conditions
        ):
            holder = "" if condition.other is None else binder.references[condition.other].category
            if condition.trait.predicate != HOLDING and not context.domain.is_a(holder, MOMENTARY):
                yield from binder.bindings.get(condition.subject, ())

    def _check_source(self, source: str, pddl_state: PddlState) -> None:
        """Asked to pour water from a mug of coffee, the robot does not tip the coffee away."""
        asked = [c.trait for c in self._goal.conditions if c.trait.predicate == FILLED]
        lacking = asked and all(t.holds and t.value and t not in self._poured for t in asked)
        if self._poured and lacking and pddl_state.holds(Literal((PORTABLE, source))):
            subject = self._context.mention(source)
            raise GoalError(Trouble(TroubleKind.NO_EFFECT, subject=subject, detail=_OTHER_CONTENTS))

    def _placeholder(self, index: int) -> UnseenObject:
        context, reference = self._context, self._binder.references[index]
        kinds = context.domain.kinds_of(reference.category)
        category = reference.category if reference.category in kinds or not kinds else kinds[0]
        cost = (
            None
            if reference.made
            else search_cost(context, search_target(context, self._binder, index))
        )
        plain = not (reference.traits or reference.room or reference.relations)
        # "A hammer" may be a new one. "The hammer" exists, unless a whole search says otherwise.
        indefinite = reference.quantifier in (Quantifier.ANY, Quantifier.COUNT)
        missing = reference.quantifier is Quantifier.THE and self._goal.anytime and cost is None
        makeable = reference.made or (plain and (indefinite or missing))
        return UnseenObject(category, reference.traits, cost, makeable)
