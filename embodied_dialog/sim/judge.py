"""Decides which of a mission's goals are finished."""

from collections.abc import Sequence

from embodied_dialog.sim.conditions import Condition, Flag, Held
from embodied_dialog.sim.mission import MissionGoal
from embodied_dialog.sim.things import SimObject, State, matches
from embodied_dialog.sim.world import SimWorld


class Judge:
    def __init__(self, goals: Sequence[MissionGoal], world: SimWorld) -> None:
        self.finished = dict.fromkeys(goals, False)
        self._world = world
        self._happened: set[Condition] = set()
        self.update()

    def update(self, instant: Sequence[SimObject] = ()) -> None:
        """`instant` is what is switched on only for this moment."""
        for goal, finished in self.finished.items():
            if goal.can_reset or not finished:
                met = [self._met(term, goal, instant) for term in goal.terms]
                self.finished[goal] = all(met) if goal.needs_all else any(met)

    def _met(self, term: Condition, goal: MissionGoal, instant: Sequence[SimObject]) -> bool:
        """Whether a term holds now, or is a remembered press or pick-up.

        Real goals join three things picked up by one hand, so such events are remembered.
        """
        holds = term.holds(self._world)
        pressed = (
            isinstance(term, Flag)
            and term.state is State.TOGGLED
            and any(matches(term.target, thing) for thing in instant)
        )
        if holds and (pressed or (isinstance(term, Held) and not goal.can_reset)):
            self._happened.add(term)
        remembered = term in self._happened and not (isinstance(term, Held) and goal.can_reset)
        return holds or remembered
