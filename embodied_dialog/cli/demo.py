"""`demo`: the agent plays one mission, given only its text."""

import sys
import time
from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated, Any

import typer

from embodied_dialog.bodies.arena.missions import MOST_ANSWERS, STOCK_ANSWER, briefing, read_mission
from embodied_dialog.bodies.simulators import MissionStatus
from embodied_dialog.cli import interfaces, options
from embodied_dialog.cli.running_agent import running_agent
from embodied_dialog.cli.setup import Setup
from embodied_dialog.cli.transcript import show_robot, show_user
from embodied_dialog.ros import graph

if TYPE_CHECKING:
    from embodied_dialog.ros.clients.agent_client import AgentClient


def demo(
    mission: options.Mission = graph.DEFAULT_MISSION,
    perception: options.Perception = None,
    checkpoint: options.Checkpoint = None,
    arena_host: options.ArenaHost = None,
    arena_port: options.ArenaPort = None,
    seed: options.Seed = 0,
    params_file: options.ParamsFile = None,
    console: interfaces.Console = "",
    timeout: Annotated[float, typer.Option(min=0, help="Seconds before giving up.")] = 1800,
) -> None:
    """Read a mission to the agent and print the dialog. Exits 0 only if the mission gets done."""
    document = read_mission(mission)
    setup = Setup(
        mission=mission,
        perception=options.chosen_backend(perception, checkpoint),
        arena_host=arena_host,
        arena_port=arena_port,
        seed=seed,
        params_file=params_file,
        interfaces=interfaces.Interfaces(console),
    )
    with running_agent(setup, show_robot) as client:
        simulator = "the Arena stand-in" if setup.uses_stand_in else "the simulator"
        sight = f"{setup.backend_name()} perception"
        print(f"Playing {mission} on {simulator}, with {sight}.\n", flush=True)
        ending = play(client, briefing(document), timeout)
        status = client.mission
    if status.done:
        print(f"\nMission done, says the simulator: {_score(status)}.")
        return
    print(f"\nMission not done: {_score(status)}. {ending}", file=sys.stderr)
    for description in _unmet(status, document):
        print(f"  Not met: {description}", file=sys.stderr)
    raise typer.Exit(1)


def play(client: "AgentClient", text: str, timeout: float) -> str:
    """Returns how it ended."""
    deadline = time.monotonic() + timeout
    for _ in range(1 + MOST_ANSWERS):
        show_user(text)
        client.say(text)
        if not client.wait(
            lambda: client.idle or client.mission.error, deadline - time.monotonic()
        ):
            return f"The time limit of {timeout:g} s ran out."
        if client.mission.error:
            return f"The game ended: {client.mission.error}."
        if not client.asking:
            return f'The robot last said: "{client.replies[-1] if client.replies else ""}"'
        text = STOCK_ANSWER
    return f"The robot still had a question after {MOST_ANSWERS} answers."


def _score(status: MissionStatus) -> str:
    goals = f"{sum(status.goals)} of {len(status.goals)} goals met"
    return f"{goals} in {status.steps} steps, {status.failed_steps} of them failed"


def _unmet(status: MissionStatus, document: Mapping[str, Any]) -> list[str]:
    pairs = zip(status.goals, document["task_goals"], strict=False)
    return [
        goal.get("description") or f"goal {number}, which has no text"
        for number, (met, goal) in enumerate(pairs, 1)
        if not met
    ]
