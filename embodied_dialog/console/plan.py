"""The plan as the page shows it: what has been done, the current step, and what is to come."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass, replace

from embodied_dialog.console.captions import Captions
from embodied_dialog.core.beliefs import World
from embodied_dialog.core.bodies import APPROACH, HIGHLIGHT
from embodied_dialog.core.reports import OrderState, OrderStatus, Outcome, Phase, Progress, Status

_MOST_PAST = 40
_STATUSES = {
    OrderStatus.RUNNING: "working",
    OrderStatus.DONE: "done",
    OrderStatus.FAILED: "failed",
    OrderStatus.CANCELLED: "stopped",
    OrderStatus.NEEDS_INPUT: "asking",
}


@dataclass(frozen=True)
class Entry:
    text: str
    state: str
    """done, failed, current or next."""
    target: str = ""
    """A belief's id."""
    room: str = ""


class PlanView:
    """It follows the order. Only a task that another program gave the planner stands for itself."""

    def __init__(self, captions: Captions) -> None:
        self.order: OrderState | None = None
        """The one that is running, or else the last that was."""
        self.current: Entry | None = None
        self.highlighted = ""
        """The belief that the latest step pointed out to the user, if it did."""
        self._captions = captions
        self._orders: Sequence[OrderState] = ()
        self._conversation = ""
        self._task, self._task_status = "", "idle"
        self._replaced = ""
        """The task of the order before, whose last reports may come late."""
        self._past: deque[tuple[str, Entry]] = deque(maxlen=_MOST_PAST)
        """Each with its task."""
        self._ahead: tuple[str, ...] = ()

    @property
    def status(self) -> str:
        return _STATUSES[self.order.status] if self.order else self._task_status

    @property
    def queue(self) -> list[OrderState]:
        return [order for order in self._orders if order.status is OrderStatus.QUEUED]

    def clear(self) -> None:
        """For a new mission, which an order may outlast."""
        self._keep_only("")
        self._task_status = "idle"
        if self.order and not self.order.status.is_under_way:
            self.order = None

    def follow_orders(self, conversation: str, orders: Sequence[OrderState]) -> None:
        changed = [order for order in orders if order not in self._orders and _has_begun(order)]
        self._conversation, self._orders = conversation, orders
        running = [order for order in orders if order.status is OrderStatus.RUNNING]
        if not (running or changed):
            if self.order and self.order.status.is_under_way:  # The dialog manager has lost it.
                self.order = replace(self.order, status=OrderStatus.CANCELLED)
            return
        order = (running or changed)[-1]
        if self.order is None or order.id != self.order.id:
            self._replaced = self.order.task if self.order else ""
            # Reports come on another topic, so those of its first task may be here already.
            self._keep_only(order.task)
        self.order = order

    def follow(self, report: Progress | Outcome) -> None:
        if report.task == self._replaced:
            return
        # The dialog names its tasks after its conversation.
        ordered = bool(self._conversation) and report.task.startswith(f"{self._conversation[:8]}-")
        if report.task != self._task:
            if not ordered and self.status != "asking":  # An answer takes the same work further.
                self._past.clear()
            self._task, self.current, self._ahead, self.highlighted = report.task, None, (), ""
        self.order = self.order if ordered else None
        ending = OrderStatus[report.status.name] if isinstance(report, Outcome) else None
        self._task_status = _STATUSES[ending or OrderStatus.RUNNING]
        if isinstance(report, Outcome):
            self._end(report)
        elif report.phase in (Phase.RECOVERING, Phase.GOAL_SKIPPED):
            self._fail(self._captions.failure(report.trouble))
        elif report.phase is Phase.GOAL_DONE:
            self._finish_step()
            self._ahead = ()
        elif text := self._captions.step(report):
            if self.current and (self.current.text != text or report.plan):
                self._finish_step()
            target = report.other if report.phase is Phase.SEARCHING else report.subject
            self.current = Entry(text, "current", target.belief if target else "", report.room)
            self.highlighted = self.current.target if report.verb in (HIGHLIGHT, APPROACH) else ""
            # Only a step of the plan itself comes with the plan. The way to one leaves it standing.
            self._ahead = report.plan[1:] if report.plan else self._ahead

    def entries(self, world: World) -> list[Entry]:
        planned = (self._captions.planned(action, world) for action in self._ahead)
        ahead = [Entry(text, "next", target) for text, target in planned]
        return [*(entry for _, entry in self._past), *filter(None, [self.current]), *ahead]

    def _keep_only(self, task: str) -> None:
        self._past = deque((past for past in self._past if past[0] == task), _MOST_PAST)
        if self._task != task:
            self.current, self._ahead, self.highlighted = None, (), ""

    def _end(self, outcome: Outcome) -> None:
        if outcome.status is Status.FAILED:
            self._fail(self._captions.failure(outcome.trouble))
        elif outcome.status is not Status.CANCELLED:
            self._finish_step()
        self.current, self._ahead = None, ()

    def _finish_step(self) -> None:
        if self.current:
            self._past.append((self._task, replace(self.current, state="done")))
        self.current = None

    def _fail(self, text: str) -> None:
        if not self._past or self._past[-1][1].text != text:
            self._past.append((self._task, Entry(text, "failed")))
        self.current, self._ahead = None, ()


def _has_begun(order: OrderState) -> bool:
    """A stop cancels the queued orders too, and those have reached no line."""
    if order.status is OrderStatus.CANCELLED:
        return order.line > 0
    return order.status is not OrderStatus.QUEUED
