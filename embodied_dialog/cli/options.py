"""The options that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

from typer import Option


class Perception(StrEnum):
    ORACLE = "oracle"
    PIXELS = "pixels"


class LogLevel(StrEnum):
    DEBUG = "debug"
    INFO = "info"
    WARN = "warn"
    ERROR = "error"


Mission = Annotated[str, Option(metavar="FILE", help="A mission file, or an example's name.")]
PerceptionChoice = Annotated[
    Perception, Option(help="oracle takes masks and classes from the simulator.")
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
ModelFolder = Annotated[
    Path | None, Option(metavar="DIR", help="What `train language` wrote, in place of ours.")
]
