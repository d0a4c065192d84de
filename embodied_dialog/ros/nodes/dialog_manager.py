"""user_text and readings -> robot_text, by calling execute_task and tell."""

from std_msgs.msg import String

import embodied_dialog.msg as msg
from embodied_dialog.action import ExecuteTask
from embodied_dialog.core.beliefs import World
from embodied_dialog.core.events import CancelTask, Heard, Say
from embodied_dialog.core.readings import Reading
from embodied_dialog.core.reports import Outcome, Status, Trouble, TroubleKind
from embodied_dialog.core.tasks import Task
from embodied_dialog.dialog.manager import DialogManager
from embodied_dialog.ros import topics
from embodied_dialog.ros.callers import GoalCaller, TellCaller
from embodied_dialog.ros.convert.beliefs import world_from_ros
from embodied_dialog.ros.convert.fields import stamp_to_ros
from embodied_dialog.ros.convert.reports import outcome_from_ros, progress_from_ros
from embodied_dialog.ros.convert.tasks import reading_from_ros, task_to_ros
from embodied_dialog.ros.host import Host
from embodied_dialog.ros.program import run_node


def wire(host: Host) -> None:
    dialog = DialogManager(host.domain())
    host.run(dialog)
    host.publish(Say, topics.ROBOT_TEXT, lambda say: String(data=say.text))
    host.subscribe(topics.USER_TEXT, lambda text: Heard(text.data), required=False)
    host.subscribe(topics.READINGS, reading_from_ros)
    host.subscribe(topics.WORLD, world_from_ros)
    TellCaller(host)
    _Tasks(host)
    _StateFeed(host, dialog)


class _Tasks:
    """Hands the dialog every report of a task once, in order, and before the outcome."""

    def __init__(self, host: Host) -> None:
        self._host = host
        self._tasks: dict[str, Task] = {}
        self._reported: dict[str, int] = {}
        self._planner = GoalCaller(
            host,
            ExecuteTask,
            "execute_task",
            on_result=self._ended,
            on_withdrawn=lambda task: self._abandon(task, Status.CANCELLED),
            on_lost=self._lost,
            on_feedback=self._report,
        )
        host.route(Task, self._send)
        host.route(CancelTask, lambda cancel: self._planner.cancel(cancel.id))

    def _send(self, task: Task) -> None:
        self._tasks[task.id], self._reported[task.id] = task, 0
        self._planner.send(task_to_ros(task))

    def _report(self, feedback: ExecuteTask.Feedback) -> None:
        task = feedback.state.task
        if task in self._reported and feedback.index >= self._reported[task]:
            self._reported[task] = feedback.index + 1
            self._host.handle(progress_from_ros(feedback.state))

    def _ended(self, task: str, result: ExecuteTask.Result) -> None:
        for state in result.reports[self._reported[task] :]:
            self._host.handle(progress_from_ros(state))
        self._close(outcome_from_ros(result.outcome))

    def _lost(self, task: str, sent: bool, reason: str) -> None:
        trouble = Trouble(TroubleKind.INTERNAL, detail=f"The planner is silent: {reason}.")
        self._abandon(task, Status.FAILED, trouble)

    def _abandon(self, task_id: str, status: Status, trouble: Trouble | None = None) -> None:
        """With no word from the planner, the task stands where it did when it was sent."""
        task = self._tasks[task_id]
        self._close(Outcome(task_id, status, task.bindings, task.finished, trouble))

    def _close(self, outcome: Outcome) -> None:
        self._tasks.pop(outcome.task, None)
        self._reported.pop(outcome.task, None)
        self._host.handle(outcome)


class _StateFeed:
    def __init__(self, host: Host, dialog: DialogManager) -> None:
        self._dialog = dialog
        self._state = msg.DialogState()
        self._publisher = host.publisher(topics.DIALOG_STATE)
        host.route(Say, self._count)
        host.after_each(self._update)

    def _count(self, _: Say) -> None:
        self._state.said += 1

    def _update(self, event: object) -> None:
        state = self._state
        state.busy, state.asking = bool(self._dialog.busy), bool(self._dialog.asking)
        if isinstance(event, Reading):
            state.heard += 1
        elif isinstance(event, World):
            state.stamp = stamp_to_ros(event.moment.stamp)
        self._publisher.publish(state)


if __name__ == "__main__":
    run_node("dialog_manager", wire)
