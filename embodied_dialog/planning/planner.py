"""The planner as a part: it runs one task at a time, and ends each with one outcome."""

from embodied_dialog.core.beliefs import Statement, World
from embodied_dialog.core.bodies import BodyInfo
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.events import CancelTask
from embodied_dialog.core.home.home import Home
from embodied_dialog.core.observations import Wanted
from embodied_dialog.core.task_reports import Outcome, Status
from embodied_dialog.core.tasks import Task
from embodied_dialog.planning.event_io import EventIO, Script
from embodied_dialog.planning.macros import check_macros
from embodied_dialog.planning.pddl.action_index import ActionIndex
from embodied_dialog.planning.pddl.reader import read_actions
from embodied_dialog.planning.search.location_priors import LocationCounts, LocationPriors
from embodied_dialog.planning.task_context import TaskContext
from embodied_dialog.planning.task_runner import run_task


class TaskPlanner:
    def __init__(
        self, domain: Domain, step_timeout: float = 120.0, experience: LocationCounts | None = None
    ) -> None:
        """A step with no result after `step_timeout` seconds has an unknown outcome."""
        self._domain = domain
        self._actions = read_actions(domain)
        self._rules = ActionIndex(domain, self._actions)
        self.priors = LocationPriors(domain, experience)
        check_macros(domain)
        self._io = EventIO(step_timeout)
        self._loose: list[Statement] = []
        self._running: tuple[TaskContext, Script[Outcome]] | None = None
        self._next: Task | None = None
        self._asking: TaskContext | None = None
        """The last task's context, if it ended in a question."""

    def handle(self, event: object) -> list[object]:
        io = self._io
        match event:
            case World():
                if event.moment.episode != io.world.moment.episode:
                    self._asking = None
                io.world = event
                self.priors.observe(event)
            case BodyInfo():
                io.info, self._rules = (
                    event,
                    ActionIndex(self._domain, self._actions, event.verbs),
                )
                if self._running:
                    self._running[0].rules = self._rules
            case Home():  # The domain has changed in place.
                self._rules = ActionIndex(self._domain, self._actions, io.info.verbs or None)
            case Task():
                self._drop_next()
                self._next, io.cancelled = event, self._running is not None
            case CancelTask(name) if self._next and self._next.id == name:
                self._drop_next()
            case CancelTask(name) if self._running and self._running[0].task.id == name:
                io.cancelled = True
        self._resume(event)
        if self._next and not self._running:
            task, self._next, io.cancelled = self._next, None, False
            context = self._context_for(task)
            io.outbox.append(Wanted.of(task))
            self._running = context, run_task(context)
            self._resume(None)
        outputs, io.outbox = io.outbox, []
        return outputs

    def _context_for(self, task: Task) -> TaskContext:
        if self._asking and self._asking.task.goals == task.goals and task.attended:
            return self._asking.continued(task)
        began = self._io.world.moment.stamp + 2  # What was told last has the next stamp.
        return TaskContext(
            self._domain, self._rules, self._io, task, self._loose, self.priors, began=began
        )

    def _resume(self, event: object) -> None:
        if self._running:
            try:
                self._running[1].send(event)
            except StopIteration as end:
                asks = end.value.status is Status.NEEDS_INPUT
                self._asking, self._running = self._running[0] if asks else None, None
                self._io.outbox.append(end.value)

    def _drop_next(self) -> None:
        if task := self._next:
            self._io.outbox.append(Outcome(task.id, Status.CANCELLED, task.bindings, task.finished))
        self._next = None
