"""The bodies that `up --body` can drive: those in `BODIES`, and any that is a Python object."""

import shlex
from collections.abc import Callable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass

from embodied_dialog.bodies.alfworld.engine import find_python
from embodied_dialog.bodies.alfworld.games import read_game
from embodied_dialog.bodies.arena.missions import read_mission
from embodied_dialog.bodies.loading import FORMS, check_apart, installed_bodies
from embodied_dialog.cli.setup import Setup
from embodied_dialog.cli.stand_in import check_playable, open_stand_in, with_rooms_of_scene
from embodied_dialog.core.files import InputError
from embodied_dialog.ros import graph


@dataclass(frozen=True, kw_only=True)
class BodyChoice:
    nodes: Callable[[Setup, ExitStack], list[graph.NodeSpec]]
    """The whole graph, bridge first. What else the body needs is started on the stack."""
    check: Callable[[Setup], object] = lambda setup: None
    """Raises `InputError` before anything starts."""
    adapt: Callable[[Setup, ExitStack], Setup] = lambda setup, stack: setup
    """Fits the shipped parameter file to what is asked for."""
    options: tuple[str, ...] = ()
    """Those that it takes, of the options that do not suit every body."""
    mission: str = ""
    """The one that it plays when none is named."""
    parameters: str = graph.PARAMETERS
    """The shipped parameter file that it uses when none is named."""
    on_loopback: bool = True
    """False keeps the user's own DDS settings."""


def _check_arena(setup: Setup) -> None:
    if setup.uses_stand_in:
        check_playable(read_mission(setup.mission), setup.mission)
    elif setup.mission != graph.NO_MISSION:
        read_mission(setup.mission)


def _arena_nodes(setup: Setup, stack: ExitStack) -> list[graph.NodeSpec]:
    if setup.uses_stand_in:
        port = stack.enter_context(open_stand_in(graph.LOOPBACK, 0, setup.seed)).port
        return [graph.stand_in_body(port, setup.mission), *graph.AGENT]
    port = setup.arena_port or graph.ARENA_PORT
    return [graph.arena_body(setup.arena_host or graph.LOOPBACK, port, setup.mission), *graph.AGENT]


def _alfworld_nodes(setup: Setup, stack: ExitStack) -> list[graph.NodeSpec]:
    """The nodes for ALFWorld, with the household domain in place of the shipped file's arena."""
    named = setup.parameter("task_planner", "domain")
    return graph.in_alfworld(setup.mission, graph.HOUSEHOLD if named in ("", "arena") else named)


BODIES = {
    "arena": BodyChoice(
        nodes=_arena_nodes,
        check=_check_arena,
        options=("--mission", "--perception", "--checkpoint", "--arena-host", "--arena-port"),
        mission=graph.DEFAULT_MISSION,
    ),
    "alfworld": BodyChoice(
        nodes=_alfworld_nodes,
        check=lambda setup: (read_game(setup.mission), find_python()),
        options=("--mission",),
        mission=graph.DEFAULT_GAME,
    ),
    "robot": BodyChoice(
        nodes=lambda setup, stack: graph.on_a_robot(),
        options=("--home", "--perception", "--checkpoint"),
        parameters=graph.ROBOT_PARAMETERS,
        on_loopback=False,
    ),
    "stand-in-robot": BodyChoice(
        nodes=lambda setup, stack: graph.on_the_stand_in_robot(setup.mission, setup.seed),
        check=_check_arena,
        adapt=with_rooms_of_scene,
        options=("--mission", "--home", "--perception", "--checkpoint"),
        mission=graph.DEFAULT_MISSION,
        parameters=graph.STAND_IN_ROBOT_PARAMETERS,
    ),
}


_PYTHON = BodyChoice(
    nodes=lambda setup, stack: graph.on_a_python_body(setup.body, shlex.join(setup.body_args)),
    check=lambda setup: check_apart(setup.body, shlex.join(setup.body_args)),
    options=("--home", "--body-arg"),
)


def body_called(name: str) -> BodyChoice:
    if name in BODIES:
        return BODIES[name]
    if ":" in name or name.endswith(".py") or name in installed_bodies():
        return _PYTHON
    known = ", ".join([*BODIES, *installed_bodies()])
    raise InputError(f"no body '{name}': choose from {known}, or give {FORMS}")


def check_options(name: str, given: Mapping[str, object]) -> None:
    for option, value in given.items():
        if value and option not in body_called(name).options:
            raise InputError(f"{option} is not for --body {name}: leave it out")
