"""A request of the user's, through all the tasks that it is submitted as."""

from dataclasses import dataclass, field, replace

from embodied_dialog.core.reports import Outcome, Phase, Progress
from embodied_dialog.core.tasks import Goal, Task
from embodied_dialog.core.tasks import needed_by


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
    done: set[int] = field(default_factory=set)
    """Goals that were reported done. The task's own count comes only with an outcome."""
    already: set[int] = field(default_factory=set)
    """Goals that held with nothing done."""
    declined: set[int] = field(default_factory=set)
    """The references that the user could not say where to find."""
    given_up: set[int] = field(default_factory=set)
    """Goals that are not done, but are submitted as finished so that the others can go on."""
    skipped: set[int] = field(default_factory=set)
    """Goals whose failure the user has been told of."""
    message: str = ""
    """To be said once the task has brought the robot to somebody."""
    addressee: str = ""

    @property
    def is_mission(self) -> bool:
        return all(goal.anytime for goal in self.task.goals)

    def goal(self, index: int) -> Goal | None:
        return self.task.goals[index] if 0 <= index < len(self.task.goals) else None

    @property
    def left(self) -> list[int]:
        """The goals that are not done."""
        done = (self.done | self.task.finished) - self.given_up
        return [at for at in range(len(self.task.goals)) if at not in done]

    def note(self, progress: Progress) -> None:
        self.reached = progress.goal
        marks = {
            Phase.GOAL_DONE: self.done,
            Phase.GOAL_SKIPPED: self.skipped,
            Phase.ALREADY_SO: self.already,
        }
        if progress.phase in marks:
            marks[progress.phase].add(progress.goal)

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
        # When the planner or the dialog was killed, no outcome has listed the finished goals.
        self.task = replace(self.task, finished=(self.task.finished | self.done) - self.given_up)
        self.given_up.clear()
        self.skipped.clear()
        self.declined.clear()

    @property
    def is_complete(self) -> bool:
        return not self.given_up and self.skipped <= self.task.finished
