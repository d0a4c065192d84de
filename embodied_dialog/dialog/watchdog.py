"""Decides when a reading, a third person's answer or a task's outcome will not come any more."""

from collections.abc import Iterable
from dataclasses import dataclass

from embodied_dialog.core.events import Elapsed, Heard, Missed, TaskLost
from embodied_dialog.core.readings import Reading
from embodied_dialog.core.task_reports import Outcome, Status, Trouble, TroubleKind
from embodied_dialog.core.tasks import Task
from embodied_dialog.dialog.context import Context
from embodied_dialog.dialog.state import Ask, Question

_READING_PATIENCE, _SLOWEST_READING = 3.0, 30.0
"""Seconds. A slow parser will still answer. One that is gone, or has dropped the text, will not."""
_ANSWER_PATIENCE = 60.0
"""Seconds for which the robot waits for an answer from anybody but the speaker."""


@dataclass(frozen=True)
class Unanswered:
    """Somebody whom a program has asked a question has said nothing for a long time."""


class Watchdog:
    def __init__(self, context: Context) -> None:
        self._context = context
        self.dealt_with = 0
        """Utterances that have been read, or given up on."""
        self._spoken, self._unread_for = 0, 0.0
        self._asked: Question | None = None
        self._unanswered_for = 0.0
        self._tasks: dict[str, Task] = {}
        """Those that have no outcome yet, as they were sent."""

    @property
    def waiting(self) -> bool:
        return self.dealt_with < self._spoken or self._third_persons_question is not None

    def translate(self, event: object) -> list[object]:
        """Turns `Elapsed` and `TaskLost` into what follows from them. Other events pass through."""
        match event:
            case Elapsed():
                return [*self._lost_readings(event), *self._unanswered(event.seconds)]
            case TaskLost():
                task = self._tasks.pop(event.id, None)
                return [_abandoned(task, event.reason)] if task else []
            case Outcome():
                self._tasks.pop(event.task, None)
            case Heard():
                self._spoken, self._unread_for = self._spoken + 1, 0.0
            case Reading():
                self.dealt_with, self._unread_for = self.dealt_with + 1, 0.0
        return [event]

    def note_tasks(self, outputs: Iterable[object]) -> None:
        self._tasks |= {each.id: each for each in outputs if isinstance(each, Task)}

    @property
    def _third_persons_question(self) -> Question | None:
        question = self._context.state.question
        return question if question and question.kind is Ask.PERSON else None

    def _lost_readings(self, elapsed: Elapsed) -> list[Missed]:
        if self.dealt_with >= self._spoken:
            return []
        self._unread_for += elapsed.seconds
        if self._unread_for <= (_READING_PATIENCE if elapsed.parser_gone else _SLOWEST_READING):
            return []
        self.dealt_with = self._spoken
        return [Missed()]

    def _unanswered(self, seconds: float) -> list[Unanswered]:
        question = self._third_persons_question
        before = self._unanswered_for if question is self._asked else 0.0
        self._asked, self._unanswered_for = question, before + seconds
        return [Unanswered()] if question and self._unanswered_for > _ANSWER_PATIENCE else []


def _abandoned(task: Task, reason: str) -> Outcome:
    """With no word from the planner, the task stands where it did when it was sent."""
    if not reason:
        return Outcome(task.id, Status.CANCELLED, task.bindings, task.finished)
    trouble = Trouble(TroubleKind.INTERNAL, detail=f"The planner is silent: {reason}.")
    return Outcome(task.id, Status.FAILED, task.bindings, task.finished, trouble)
