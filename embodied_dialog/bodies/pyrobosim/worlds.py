"""Loads one of pyrobosim's example worlds from its installed package, or a user's own."""

import logging
from pathlib import Path
from typing import Any

import yaml

from embodied_dialog.core.extras import require
from embodied_dialog.core.files import InputError, read_yaml_text, user_path

require("pyrobosim", "this body")
from pyrobosim.core import WorldYamlLoader  # noqa: E402
from pyrobosim.utils.general import get_data_folder  # noqa: E402
from pyrobosim.utils.logging import get_global_logger  # noqa: E402


def examples() -> dict[str, Path]:
    return {path.stem: path for path in sorted(get_data_folder().glob("*world*.yaml"))}


def load_world(name: str) -> Any:
    path = examples().get(name) or user_path(name)
    if not path.is_file():
        raise InputError(f"no world '{name}': give a file, or one of {', '.join(examples())}")
    document = yaml.safe_load(read_yaml_text(path))
    if not (isinstance(document, dict) and document.get("rooms") and document.get("robots")):
        raise InputError(f"{path}: a pyrobosim world needs rooms and robots")
    for robot in document["robots"]:
        # A lidar's thread takes most of a core, and only closed doors are found with it.
        robot["start_sensor_threads"] = bool(robot.get("partial_obs_hallways"))
    quiet = logging.root.manager.disable
    logging.disable(max(quiet, logging.INFO))
    try:
        world = WorldYamlLoader().from_yaml(document, path.absolute().parent)
    finally:
        logging.disable(quiet)
    for speaker in (world, *world.robots):
        speaker.logger.setLevel(logging.ERROR)  # The agent reports what fails.
    get_global_logger().setLevel(logging.ERROR)
    return world
