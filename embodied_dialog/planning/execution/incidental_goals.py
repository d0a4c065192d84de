"""Notices when a mission's subgoal is met on the way to another."""

from itertools import product

from embodied_dialog.core.domain import SURFACE
from embodied_dialog.core.tasks import Goal, Quantifier
from embodied_dialog.planning.grounding.binding import Binder, references_of
from embodied_dialog.planning.grounding.grounded_goal import ground_goal
from embodied_dialog.planning.pddl.actions import Atom, Move
from embodied_dialog.planning.pddl.pddl_state import PddlState
from embodied_dialog.planning.task_context import TaskContext


class IncidentalGoals:
    def __init__(self, context: TaskContext, binder: Binder) -> None:
        self._context, self._binder = context, binder

    def claim(self, move: Move) -> None:
        """A mission describes things as they first were, so they are bound before a change."""
        context, binder = self._context, self._binder
        beliefs = [
            context.world.by_id[name] for name in move.arguments if name in context.world.by_id
        ]
        for goal in self._waiting().values():
            context.first_rooms = {b.id: b.room for b in beliefs} | context.first_rooms
            for index, belief in product(references_of(goal), beliefs):
                if (
                    index not in binder.bound
                    and binder.references[index].quantifier is Quantifier.THE
                    and not context.domain.is_a(belief.category, SURFACE)
                    and binder.fits(index, belief)
                    and not binder.ambiguity.needs_a_yes(index)
                ):
                    binder.assign(index, belief)

    def notice(self, move: Move, runs: frozenset[Atom]) -> None:
        context = self._context
        pddl_state = PddlState(context.domain, context.world, extra=runs)
        for number, goal in self._waiting().items():
            options = {condition.option for condition in goal.conditions}
            if any(self._met(goal, option, move, pddl_state) for option in options):
                context.finished.add(number)

    def _waiting(self) -> dict[int, Goal]:
        context = self._context
        return {
            number: goal
            for number, goal in enumerate(context.task.goals)
            if goal.anytime and number not in context.finished and number != context.goal
        }

    def _met(self, goal: Goal, option: int, move: Move, pddl_state: PddlState) -> bool:
        world, binder = self._context.world, self._binder
        part = Goal(tuple(c for c in goal.conditions if c.option == option))
        touched = [world.by_id[name] for name in move.arguments if name in world.by_id]
        touched += [item for b in touched for item in world.contents.get(b.id, ())]
        names = {}
        for index in references_of(part):
            fitting = (belief.id for belief in touched if binder.fits(index, belief))
            names[index] = binder.bound.get(index) or next(fitting, "")
            if binder.is_plural(index) or names[index] not in world.by_id:
                return False
        met = ground_goal(part, names, pddl_state).met(pddl_state)
        if met is None or met.deeds:
            return False
        for index, name in names.items():
            binder.assign(index, world.by_id[name])
        return True
