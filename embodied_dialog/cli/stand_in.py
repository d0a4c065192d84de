"""Starts the stand-in simulator, with a clear error if it cannot start."""

from collections.abc import Mapping
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Any

import yaml

from embodied_dialog.bodies.arena.missions import read_mission
from embodied_dialog.cli.setup import Setup
from embodied_dialog.core.files import InputError, read_text, share_folder
from embodied_dialog.ros import graph

# The renderer takes a second to import, which the other commands need not pay.
if TYPE_CHECKING:
    from embodied_dialog.sim.server import StandIn


def open_stand_in(host: str, port: int, seed: int, *, failure_rate: float = 0.0) -> "StandIn":
    from embodied_dialog.sim.faults import Faults
    from embodied_dialog.sim.server import StandIn

    try:
        return StandIn(host, port, seed, Faults(failure_rate))
    except (OSError, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise InputError(f"cannot listen on {host}:{port} ({cause}): choose another") from None


def check_playable(document: Mapping[str, Any], origin: str) -> None:
    from embodied_dialog.sim.game import check_mission
    from embodied_dialog.sim.mission import MissionError

    try:
        check_mission(document)
    except MissionError as error:
        raise InputError(f"{origin}: {error}") from None


def with_rooms_of_scene(setup: Setup, stack: ExitStack) -> Setup:
    """The setup with this mission's viewpoints, since the shipped file has only the default's."""
    from embodied_dialog.sim.robot.robot import rooms_of, staged

    shipped = share_folder() / graph.STAND_IN_ROBOT_PARAMETERS
    if setup.params_file != shipped or (setup.mission, setup.seed) == (graph.DEFAULT_MISSION, 0):
        return setup
    blocks = yaml.safe_load(read_text(shipped))
    rooms = rooms_of(staged(read_mission(setup.mission), setup.seed))
    blocks["/**/robot_bridge"]["ros__parameters"]["rooms"] = rooms
    path = Path(stack.enter_context(TemporaryDirectory()), shipped.name)
    path.write_text(yaml.safe_dump(blocks))
    return replace(setup, params_file=path)
