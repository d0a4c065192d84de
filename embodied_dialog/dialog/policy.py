"""The base class of dialog policies. A method that returns True has dealt with the event."""

from embodied_dialog.core.readings import DialogAct, Reading
from embodied_dialog.core.task_reports import Outcome, Progress
from embodied_dialog.dialog.context import Context
from embodied_dialog.dialog.orders.jobs import Job
from embodied_dialog.dialog.state import Ask, Question

PUZZLING = (
    DialogAct.ANSWER,
    DialogAct.UNKNOWN,
    DialogAct.YES,
    DialogAct.NO,
    DialogAct.INCOMPLETE,
    DialogAct.OUT_OF_DOMAIN,
)
"""The acts that, while a question is open, were probably meant to answer it."""


class Policy:
    asks: tuple[Ask, ...] = ()
    """The questions whose answers it takes."""

    def __init__(self, context: Context) -> None:
        self.context = context

    def intercept(self, reading: Reading) -> bool:
        """Comes before any open question."""
        return False

    def answer(self, question: Question, reading: Reading) -> bool:
        return False

    def hear(self, reading: Reading) -> bool:
        """For a reading that answers nothing."""
        return False

    def watch(self, job: Job, progress: Progress) -> None:
        """Every policy gets every report of the running task."""

    def conclude(self, job: Job, outcome: Outcome) -> bool:
        return False

    def follow_up(self, done: Job | None) -> bool:
        """A chance to speak first, with nothing running or asked. `done` has just ended."""
        return False
