"""The state of one order: its running program, and the progress of its present task."""

from dataclasses import dataclass, field, replace

from embodied_dialog.core.bodies import FOLLOW
from embodied_dialog.core.task_reports import OrderState, OrderStatus, Outcome, Phase, Progress
from embodied_dialog.core.tasks import Goal, Task, needed_by
from embodied_dialog.executive.interpreter import Run

NO_TASK = Task("", (), ())


@dataclass
class Job:
    id: str
    run: Run
    task: Task = NO_TASK
    """The program's present task, as last submitted and with what has been reported since."""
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
    unread: list[str] = field(default_factory=list)
    """A mission's subgoals that were not wholly understood, and are yet to be asked about."""
    waived: set[int] = field(default_factory=set)
    """A mission's failed goals for which the user has no more steps."""
    status: OrderStatus = OrderStatus.QUEUED
    line: int = 0
    utterances: list[str] = field(default_factory=list)
    followers: "list[Job]" = field(default_factory=list)
    """The orders that were queued behind it when it was stopped."""
    awaited: str = ""
    """The id of the call to the body, or of the pause, that is under way."""
    is_pausing: bool = False
    lasting: bool = True
    """Whether the present request changes the world, and so is finished and not begun anew."""
    optional: bool = False
    """Whether the program can do without the first reference of `task`."""
    has_closed: bool = False
    """Whether the program's last step was to tell the speaker something."""
    failure: str = ""
    """Why a skill gave up."""

    @property
    def has_a_task(self) -> bool:
        return bool(self.task.goals)

    @property
    def is_mission(self) -> bool:
        return self.has_a_task and all(goal.anytime for goal in self.task.goals)

    @property
    def is_done(self) -> bool:
        return self.status is OrderStatus.DONE

    @property
    def follows(self) -> bool:
        return any(goal.verb == FOLLOW for goal in self.task.goals)

    @property
    def state(self) -> OrderState:
        line = 0 if self.is_done else self.line + self.reached * self.run.program.is_plain
        text, said = self.run.program.text, tuple(self.utterances)
        return OrderState(self.id, self.status, text, line, said, self.task.id)

    def begin(self, *, optional: bool) -> None:
        """For the program's next task."""
        self.reached, self.optional, self.has_closed = 0, optional, False
        for marks in (self.done, self.already, self.declined, self.given_up, self.skipped):
            marks.clear()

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
        self.failure = ""

    @property
    def is_complete(self) -> bool:
        return not self.given_up and self.skipped <= self.task.finished
