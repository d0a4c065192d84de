"""The settings with which a command starts an agent."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from embodied_dialog.cli.interfaces import Interfaces
from embodied_dialog.cli.options import LogLevel
from embodied_dialog.perception.backends import DEFAULT_BACKEND
from embodied_dialog.ros import graph
from embodied_dialog.ros.parameters.check import default_parameters
from embodied_dialog.ros.parameters.file import ParameterFile


@dataclass(frozen=True, kw_only=True)
class Setup:
    body: str = "arena"
    """A key of `bodies.BODIES`, or what names a Python body."""
    body_args: tuple[str, ...] = ()
    mission: str = graph.DEFAULT_MISSION
    home: str = ""
    """A folder or `none`. Empty leaves it to the parameter file, and then to the default."""
    perception: tuple[str, str] = ("", "")
    """A backend and its model. The parameter file decides whichever is empty."""
    arena_host: str | None = None
    arena_port: int | None = None
    seed: int = 0
    params_file: Path | None = None
    namespace: str | None = None
    """None keeps the graph to itself, so that any number of copies can run."""
    log_level: LogLevel = LogLevel.ERROR
    interfaces: Interfaces = field(default_factory=Interfaces)
    models: Mapping[str, object] = field(default_factory=dict)
    """The dialog's `llm` parameters that override the file's."""
    only: tuple[str, ...] = ()
    without: tuple[str, ...] = ()
    """With `only`, names of nodes, for a graph that is spread over several hosts."""
    network: bool = False
    """Keeps the user's own DDS settings."""
    forgetful: bool = False
    """It neither uses nor keeps what other runs have stored, so the run can be replayed."""
    more_nodes: tuple[graph.NodeSpec, ...] = ()

    @property
    def uses_stand_in(self) -> bool:
        return self.arena_host is None and self.arena_port is None

    def backend_name(self) -> str:
        return self.perception[0] or self.parameter("perception", "backend") or DEFAULT_BACKEND

    def parameter(self, node: str, name: str) -> str:
        """What the parameter file gives the node, or else nothing."""
        return self.parameter_file().value(node, name, "")

    def parameter_file(self) -> ParameterFile:
        namespace = graph.SOME_NAMESPACE if self.namespace is None else self.namespace
        return ParameterFile.read(self.params_file or default_parameters(), namespace)
