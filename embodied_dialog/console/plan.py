"""The planner's steps as the page shows them: those done, the current one, and those to come."""

import re
from collections import deque
from dataclasses import dataclass, replace

from embodied_dialog.console.captions import Captions
from embodied_dialog.core.beliefs import World
from embodied_dialog.core.bodies import APPROACH, HIGHLIGHT
from embodied_dialog.core.overview import StepState
from embodied_dialog.core.task_reports import (
    OrderState,
    OrderStatus,
    Outcome,
    Phase,
    Progress,
    Status,
)

_MOST_PAST = 40
_OF_THE_DIALOG = re.compile(r"[0-9a-f]{8}-\d+")
"""It names its tasks after its conversation."""
_STATUSES = {
    OrderStatus.RUNNING: "working",
    OrderStatus.DONE: "done",
    OrderStatus.FAILED: "failed",
    OrderStatus.CANCELLED: "stopped",
    OrderStatus.NEEDS_INPUT: "asking",
}


@dataclass(frozen=True)
class StepEntry:
    text: str
    state: StepState
    target: str = ""
    """A belief's id."""
    room: str = ""


class StepList:
    """The steps of each task, gathered from the planner's reports.

    A step is done only once another has begun.
    """

    def __init__(self, captions: Captions) -> None:
        self.task = ""
        self.past: deque[tuple[str, StepEntry]] = deque(maxlen=_MOST_PAST)
        """Each with its task."""
        self.current: StepEntry | None = None
        self.search: StepEntry | None = None
        """The one that the robot is on its way to."""
        self.ahead: tuple[str, ...] = ()
        self.highlighted = ""
        """The belief that the latest step pointed out to the user, if it did."""
        self._captions = captions
        self._is_searching = False

    def follow(self, report: Progress | Outcome) -> None:
        if report.task != self.task:
            self._break_off()
            self.task, self.highlighted = report.task, ""
        if isinstance(report, Outcome):
            if report.status is Status.FAILED:
                self._fail(self._captions.failure(report.trouble))
            elif report.status is not Status.CANCELLED:
                self._finish_step()
            self._break_off()
        elif report.phase in (Phase.RECOVERING, Phase.GOAL_SKIPPED):
            self._fail(self._captions.failure(report.trouble))
        elif report.phase is Phase.GOAL_DONE:
            self._finish_step()
            self.ahead = ()
        elif text := self._captions.step(report):
            self._begin(text, report)

    def keep_only(self, task: str) -> None:
        self.past = deque((past for past in self.past if past[0] == task), _MOST_PAST)
        if self.task != task:
            self.current, self.search, self.ahead, self.highlighted = None, None, (), ""

    def _begin(self, text: str, report: Progress) -> None:
        # A search is announced before the trip to where it is made.
        if self._is_searching and self.current and report.phase is Phase.TRAVELLING:
            self.search = self.current
        elif self.current and (self.current.text != text or report.plan):
            self._finish_step(but=text)
        self._is_searching = report.phase is Phase.SEARCHING
        target = report.other if self._is_searching else report.subject
        self.current = StepEntry(
            text, StepState.CURRENT, target.belief if target else "", report.room
        )
        self.highlighted = self.current.target if report.verb in (HIGHLIGHT, APPROACH) else ""
        # Only a step of the plan itself comes with the plan. The way to one leaves it standing.
        self.ahead = report.plan[1:] if report.plan else self.ahead

    def _finish_step(self, but: str = "") -> None:
        """Marks the current step and search as done, except a search with the text `but`."""
        for entry in (self.current, self.search):
            if entry and not (entry is self.search and entry.text == but):
                self.past.append((self.task, replace(entry, state=StepState.DONE)))
        self.current = self.search = None

    def _break_off(self) -> None:
        if self.current:
            self.past.append((self.task, replace(self.current, state=StepState.STOPPED)))
        self.current, self.search, self.ahead = None, None, ()

    def _fail(self, text: str) -> None:
        if not self.past or self.past[-1][1].text != text:
            self.past.append((self.task, StepEntry(text, StepState.FAILED)))
        self.current, self.search, self.ahead = None, None, ()


class PlanView:
    """The plan panel: shows the dialog's order, or a task that another program gave the planner."""

    def __init__(self, captions: Captions) -> None:
        self.order: OrderState | None = None
        self.is_reported = True
        """Whether the nodes that would tell of a change are there."""
        self._captions, self._steps = captions, StepList(captions)
        self._foreign: OrderStatus | None = None
        """The status of the latest task, if that is another program's."""
        self._replaced = ""
        """The task of the order before, whose last reports may come late."""

    @property
    def shows_the_order(self) -> bool:
        return self.order is not None and self._foreign is None

    @property
    def status(self) -> str:
        status = self._foreign or (self.order.status if self.order else None)
        if status is OrderStatus.RUNNING and not self.is_reported:
            return "unknown"
        return _STATUSES[status] if status else "idle"

    @property
    def highlighted(self) -> str:
        return self._steps.highlighted

    def clear(self) -> None:
        """For a new mission."""
        self._steps.keep_only("")
        self._foreign = None

    def lose_the_planner(self) -> None:
        """Fails another program's task when the planner dies. The dialog ends its own order."""
        if self._foreign is OrderStatus.RUNNING:
            self.follow(Outcome(self._steps.task, Status.FAILED))

    def follow_order(self, order: OrderState | None) -> None:
        if order and (self.order is None or order.id != self.order.id):
            self._replaced = self.order.task if self.order else ""
            # Reports come on another topic, so those of its first task may be here already.
            self._steps.keep_only(order.task)
        if order and order != self.order and order.status is OrderStatus.RUNNING:
            self._foreign = None
        self.order = order

    def follow(self, report: Progress | Outcome) -> None:
        is_new = report.task != self._steps.task
        # After a restart, the dialog stops the planner with a task that has nothing to do.
        is_empty = is_new and isinstance(report, Outcome) and report.status is not Status.FAILED
        if report.task == self._replaced or is_empty:
            return
        is_foreign = not _OF_THE_DIALOG.fullmatch(report.task)
        if is_new and (is_foreign or self._foreign):
            self._steps.keep_only("")
        self._foreign = OrderStatus.RUNNING if is_foreign else None
        if is_foreign and isinstance(report, Outcome):
            self._foreign = OrderStatus[report.status.name]
        self._steps.follow(report)

    def entries(self, world: World) -> list[StepEntry]:
        steps, status = self._steps, self.status
        if status == "idle":
            return []
        past, current, search = [entry for _, entry in steps.past], steps.current, steps.search
        if current and search and world.moment.body.room == current.room:
            past, current, search = [*past, replace(current, state=StepState.DONE)], search, None
        if status != "working":
            # Its outcome is on its way, or else the planner is gone.
            state = StepState.DONE if status == "done" else StepState.STOPPED
            return [*past, *([replace(current, state=state)] if current else [])]
        planned = (self._captions.planned(action, world) for action in steps.ahead)
        ahead = [replace(search, state=StepState.NEXT)] if search else []
        ahead += (StepEntry(text, StepState.NEXT, target) for text, target in planned)
        return [*past, *filter(None, [current]), *ahead]
