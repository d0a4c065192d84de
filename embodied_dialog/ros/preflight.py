"""What a launch file runs before any node, on the nodes' Python: the checks that `up` makes.

It reads a request as JSON, and writes the parameter file as rcl can read it.
"""

import json
import sys
from collections.abc import Sequence
from pathlib import Path

from embodied_dialog.ros import graph, libraries
from embodied_dialog.ros.restarts import EXPLAINED_EXIT

_WITHOUT_TORCH = ("oracle", "pixels")


def check(
    nodes: Sequence[graph.NodeSpec], path: Path, namespace: str, command: Sequence[str]
) -> str:
    """Returns the file's text. `command` is the launch's own, for ./run to repeat."""
    from embodied_dialog.bodies.alfworld.engine import find_python
    from embodied_dialog.bodies.loading import check_apart
    from embodied_dialog.core.files import InputError
    from embodied_dialog.perception.backends import Backend, BackendName
    from embodied_dialog.ros.parameter_file import pick
    from embodied_dialog.ros.parameters import check_domains, check_parameters

    file = check_parameters(path, namespace)
    check_domains(file, nodes)
    for node in nodes:
        if node.name == "robot_bridge":
            libraries.require("nav2", command)
        if node.name == graph.SPEECH:
            libraries.require("speech", _with(command, "speech:=true"))
        if node.name == "perception":
            backend = Backend.named(pick(node.name, file.given(node), "backend", "")).name
            if isinstance(backend, BackendName) and backend not in _WITHOUT_TORCH:
                libraries.require("detectors", _with(command, f"perception:={backend}"))
        if node.name == graph.PYTHON_BRIDGE:
            check_apart(str(node.parameters["body"]), str(node.parameters["body_args"]))
        if node.name == "alfworld_bridge":
            try:
                find_python()
            except InputError:
                libraries.give_up("ALFWorld is not installed", command)
    return file.text


def _with(command: Sequence[str], argument: str) -> list[str]:
    """./run goes by the arguments, and cannot see what another launch file passes on."""
    return [*(word for word in command if word != argument), argument]


def main() -> None:
    request = json.load(sys.stdin)
    libraries.require("base", request["command"])
    from embodied_dialog.core.files import InputError

    nodes = [graph.NodeSpec(*node) for node in request["nodes"]]
    try:
        text = check(nodes, Path(request["params_file"]), request["namespace"], request["command"])
    except InputError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(EXPLAINED_EXIT)
    Path(request["copy"]).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
