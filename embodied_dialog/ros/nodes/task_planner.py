"""Serves execute_task, by calling act and tell."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from std_msgs.msg import Empty

import embodied_dialog.msg as msg
from embodied_dialog.action import Act, ExecuteTask
from embodied_dialog.core.bodies import Failure, Step, StepResult
from embodied_dialog.core.close_ups import StateRequest, StateResult
from embodied_dialog.core.events import CancelSolve, CancelStep, CancelTask, Solve, Solved
from embodied_dialog.core.files import InputError, user_path
from embodied_dialog.core.observations import Wanted
from embodied_dialog.core.task_reports import Outcome, Progress, Status
from embodied_dialog.planning.pddl.solver import FastDownward
from embodied_dialog.planning.planner import TaskPlanner
from embodied_dialog.planning.search.location_priors import LocationCounts, LocationPriors
from embodied_dialog.ros import topics
from embodied_dialog.ros.convert.bodies import body_info_from_ros, step_result_from_ros, step_to_ros
from embodied_dialog.ros.convert.observations import wanted_to_ros
from embodied_dialog.ros.convert.reports import outcome_to_ros, progress_to_ros
from embodied_dialog.ros.convert.tasks import task_from_ros
from embodied_dialog.ros.runtime.action_clients import GoalCaller, TellCaller
from embodied_dialog.ros.runtime.action_server import GoalServer
from embodied_dialog.ros.runtime.host import Host
from embodied_dialog.ros.runtime.main import run_node
from embodied_dialog.ros.wiring.close_ups import ask_for_close_ups
from embodied_dialog.ros.wiring.world_sync import WorldSubscriber


def wire(host: Host) -> None:
    timeout = host.parameter("step_timeout", 120.0, "Seconds that one step may take.")
    name = host.parameter("experience_file", "", "Keeps where things were found, between runs.")
    folder = host.home_folder()
    path = user_path(name) if name else folder and folder / "experience.json"
    planner = TaskPlanner(
        host.domain(), timeout, LocationCounts.read(path) if path and path.exists() else None
    )
    host.run(planner)
    host.on_home(host.handle)
    if path:
        _keep_experience(host, planner.priors, path)
    host.subscribe(topics.BODY_INFO, body_info_from_ros)
    host.publish(Wanted, topics.WANTED, wanted_to_ros)
    WorldSubscriber(host)
    TellCaller(host)
    ask_for_close_ups(host, StateRequest, StateResult)
    _run_solver(host)
    _call_body(host)
    _serve_tasks(host)
    heartbeat = host.publisher(topics.HEARTBEAT)
    host.each_tick(lambda: heartbeat.publish(Empty()))


def _keep_experience(host: Host, priors: LocationPriors, path: Path) -> None:
    def save(_: Outcome) -> None:
        try:
            priors.experience.write(path)
        except InputError as error:
            host.log.warning(str(error))

    host.route(Outcome, save)


def _run_solver(host: Host) -> None:
    path = host.parameter("fast_downward", "", "A system build, in place of the installed one.")
    solver = FastDownward(executable=path)
    worker = ThreadPoolExecutor(1)
    host.cleanup.callback(worker.shutdown, cancel_futures=True)
    host.cleanup.callback(solver.close)

    def solve(request: Solve) -> None:
        try:
            host.post(solver.solve(request))
        except Exception as error:  # the pool would swallow it, and the task would never end
            host.post(Solved(request.id, None, repr(error)))

    host.route(Solve, lambda request: worker.submit(solve, request))
    host.route(CancelSolve, lambda cancel: solver.cancel(cancel.id))


def _call_body(host: Host) -> None:
    def lost(step: str, sent: bool, reason: str) -> None:
        """In a mission the planner looks and goes on. A real robot must not set off unasked."""
        goes_on = sent and host.publishers_of(topics.MISSION_STATUS.name)
        host.handle(StepResult(step, Failure.UNKNOWN if goes_on else Failure.UNAVAILABLE, reason))

    body = GoalCaller(
        host,
        Act,
        "act",
        on_result=lambda step, result: host.handle(step_result_from_ros(step, result)),
        on_withdrawn=lambda step: host.handle(StepResult(step, Failure.CANCELLED)),
        on_lost=lost,
    )
    host.route(Step, lambda step: body.send(step_to_ros(step)))
    host.route(CancelStep, lambda cancel: body.cancel(cancel.id))


def _serve_tasks(host: Host) -> None:
    server = GoalServer(
        host, ExecuteTask, "execute_task", from_ros=task_from_ros, cancellation=CancelTask
    )
    states = host.publisher(topics.TASK_STATE)
    reports: dict[str, list[msg.TaskState]] = {}

    def report(progress: Progress) -> None:
        state, earlier = progress_to_ros(progress), reports.setdefault(progress.task, [])
        states.publish(state)
        server.report(progress.task, ExecuteTask.Feedback(index=len(earlier), state=state))
        earlier.append(state)

    def finish(outcome: Outcome) -> None:
        state = outcome_to_ros(outcome)
        states.publish(state)
        result = ExecuteTask.Result(outcome=state, reports=reports.pop(outcome.task, []))
        server.finish(outcome.task, result, succeeded=outcome.status is Status.DONE)

    host.route(Progress, report)
    host.route(Outcome, finish)


if __name__ == "__main__":
    run_node("task_planner", wire)
