"""The options that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Option

from embodied_dialog.core.files import InputError, user_path
from embodied_dialog.core.home.folder import NO_HOME
from embodied_dialog.perception.backends import Backend, BackendName


class LogLevel(StrEnum):
    DEBUG = "debug"
    INFO = "info"
    WARN = "warn"
    ERROR = "error"


Body = Annotated[
    str,
    Option(
        metavar="NAME",
        help="What the agent drives: arena, alfworld, robot, stand-in-robot, or a Python body as "
        "FILE.py:NAME, module:NAME or an entry point's name, such as pyrobosim.",
    ),
]
BodyArgs = Annotated[
    list[str] | None,
    Option("--body-arg", metavar="KEY=VALUE", help="For a Python body's class or function."),
]
Mission = Annotated[str, Option(metavar="FILE", help="A mission file, or an example's name.")]
Home = Annotated[
    str,
    Option(
        metavar="FOLDER",
        help="The building's folder, or 'none' to keep nothing. Each robot has one by default.",
    ),
]
Perception = Annotated[
    str | None,
    Option(
        metavar="BACKEND",
        help="pixels for the stand-in, oracle for a simulator's own masks, mask_rcnn for the real "
        "Arena, onnx for real cameras, external for a detector node of your own, or another that "
        "docs/perception.md lists.",
    ),
]
Checkpoint = Annotated[
    str | None,
    Option(
        metavar="PATH",
        help="Amazon's Mask R-CNN checkpoint, or another model for the backend that is named.",
    ),
]
ArenaHost = Annotated[
    str | None, Option(help="Use the simulator on this host, in place of the stand-in.")
]
ArenaPort = Annotated[
    int | None,
    Option(min=1, max=65535, help="Use the simulator on this port, in place of the stand-in."),
]
Seed = Annotated[int, Option(min=0, help="For the stand-in's random choices.")]
ParamsFile = Annotated[Path | None, Option(help="In place of config/params.yaml.")]
Network = Annotated[
    bool, Option("--network", help="Keep your own DDS settings, and so leave 127.0.0.1.")
]
ModelFolder = Annotated[
    Path | None, Option(metavar="DIR", help="What `train language` wrote, in place of ours.")
]


def chosen_backend(name: str | None, checkpoint: str | None) -> tuple[str, str]:
    """Its name and its model. Each is empty where the command line leaves it open."""
    name = name and Backend.named(name).name
    if not checkpoint:
        return str(name or ""), ""
    if name is BackendName.ORACLE:
        raise InputError("the oracle has no model: leave out --checkpoint or --perception")
    # The stand-in's models are folders, so a file asks for pixels as Amazon's model sees them.
    if not name or (name is BackendName.PIXELS and user_path(checkpoint).is_file()):
        name = BackendName.MASK_RCNN
    return str(name), checkpoint


def is_a_home(text: str) -> bool:
    return text.lower() not in ("", NO_HOME)


def new_bag(path: Path) -> str:
    if path.exists():
        raise InputError(f"{path}: exists already, and a bag is never overwritten")
    return str(path.absolute())
