"""Notices when a mission's subgoal is met on the way to another."""

from itertools import product

from embodied_dialog.core.domain import SURFACE
from embodied_dialog.core.tasks import Goal, Quantifier
from embodied_dialog.planning.grounding.binding import Binder, references_of
from embodied_dialog.planning.grounding.grounded_goal import make_aim
from embodied_dialog.planning.pddl.actions import Atom, Move
from embodied_dialog.planning.pddl.pddl_state import PddlState
from embodied_dialog.planning.task_context import TaskContext


class IncidentalGoals:
    def __init__(self, job: TaskContext, binder: Binder) -> None:
        self._job, self._binder = job, binder

    def claim(self, move: Move) -> None:
        """A mission describes things as they first were, so they are bound before a change."""
        job, binder = self._job, self._binder
        beliefs = [job.world.by_id[name] for name in move.arguments if name in job.world.by_id]
        for goal in self._waiting().values():
            job.first_rooms = {b.id: b.room for b in beliefs} | job.first_rooms
            for index, belief in product(references_of(goal), beliefs):
                if (
                    index not in binder.bound
                    and binder.references[index].quantifier is Quantifier.THE
                    and not job.domain.is_a(belief.category, SURFACE)
                    and binder.fits(index, belief)
                    and not binder.doubts.needs_a_yes(index)
                ):
                    binder.assign(index, belief)

    def notice(self, move: Move, runs: frozenset[Atom]) -> None:
        job = self._job
        scene = PddlState(job.domain, job.world, extra=runs)
        for number, goal in self._waiting().items():
            options = {condition.option for condition in goal.conditions}
            if any(self._met(goal, option, move, scene) for option in options):
                job.finished.add(number)

    def _waiting(self) -> dict[int, Goal]:
        job = self._job
        return {
            number: goal
            for number, goal in enumerate(job.task.goals)
            if goal.anytime and number not in job.finished and number != job.goal
        }

    def _met(self, goal: Goal, option: int, move: Move, scene: PddlState) -> bool:
        world, binder = self._job.world, self._binder
        part = Goal(tuple(c for c in goal.conditions if c.option == option))
        touched = [world.by_id[name] for name in move.arguments if name in world.by_id]
        touched += [item for b in touched for item in world.contents.get(b.id, ())]
        names = {}
        for index in references_of(part):
            fitting = (belief.id for belief in touched if binder.fits(index, belief))
            names[index] = binder.bound.get(index) or next(fitting, "")
            if binder.is_plural(index) or names[index] not in world.by_id:
                return False
        met = make_aim(part, names, scene).met(scene)
        if met is None or met.deeds:
            return False
        for index, name in names.items():
            binder.assign(index, world.by_id[name])
        return True
