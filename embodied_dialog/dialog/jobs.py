"""A request of the user's, through all the tasks that it is submitted as."""

from dataclasses import dataclass, field, replace

from embodied_dialog.core.bodies import APPROACH, GO_TO, PICKUP
from embodied_dialog.core.reports import Outcome, TroubleKind
from embodied_dialog.core.tasks import Goal, Quantifier, Task
from embodied_dialog.dialog.naming import Namer, mention_of_reference
from embodied_dialog.dialog.references import needed_by
from embodied_dialog.dialog.replies import Tasks


@dataclass
class Job:
    task: Task
    """As it was last submitted, with what the planner has reported since."""
    understood: bool = True
    """Whether all of the request was."""
    asked: str = ""
    """Its first line."""
    reached: int = 0
    """The index of the goal that was last reported on."""
    declined: set[tuple[TroubleKind, int]] = field(default_factory=set)
    """The questions that the user could not answer."""
    given_up: set[int] = field(default_factory=set)
    """Goals that are not done, but are submitted as finished so that the others can go on."""
    skipped: set[int] = field(default_factory=set)
    """Goals whose failure the user has been told of."""

    @property
    def is_mission(self) -> bool:
        return all(goal.anytime for goal in self.task.goals)

    def goal(self, index: int) -> Goal | None:
        return self.task.goals[index] if 0 <= index < len(self.task.goals) else None

    def absorb(self, outcome: Outcome) -> None:
        task = self.task
        bindings = {**task.bindings, **outcome.bindings}
        self.task = replace(task, bindings=bindings, finished=task.finished | outcome.finished)

    def give_up_on(self, reference: int) -> bool:
        """Whether other goals are left that can do without it."""
        task = self.task
        left = set(range(len(task.goals))) - task.finished
        stuck = {at for at in left if reference in needed_by(task.goals[at], task.references)}
        if not self.is_mission or not stuck or stuck == left:
            return False
        self.given_up |= stuck
        self.task = replace(task, finished=task.finished | stuck)
        return True

    def reopen(self) -> None:
        """For another try at everything that is not done."""
        self.task = replace(self.task, finished=self.task.finished - self.given_up)
        self.given_up.clear()
        self.skipped.clear()

    @property
    def is_complete(self) -> bool:
        return not self.given_up and self.skipped <= self.task.finished

    def report(self, words: Tasks, namer: Namer) -> str:
        """What to say when the planner is done."""
        if self.is_mission:
            done = words.mission_done if self.understood else words.understood_done
            return done() if self.is_complete else words.partly_done()
        goal = self.task.goals[-1]
        if goal.verb == GO_TO:
            return words.arrived(room=namer.room(goal.room))
        line = {APPROACH: words.reached, PICKUP: words.fetched}.get(goal.verb)
        if line is None or goal.target is None or len(goal.conditions) > 1:
            return words.done()
        if self.task.references[goal.target].quantifier in (Quantifier.COUNT, Quantifier.ALL):
            return words.done()
        return line(thing=namer.thing(mention_of_reference(self.task.references, goal.target)))
