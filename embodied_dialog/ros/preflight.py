"""What a launch file runs before any node, on the nodes' Python: the checks that `up` makes.

It reads a request as JSON, and writes the parameter file as rcl can read it.
"""

import json
import sys
from collections.abc import Sequence
from pathlib import Path

from embodied_dialog.ros import graph, libraries
from embodied_dialog.ros.startup.restarts import EXPLAINED_EXIT


def check(nodes: Sequence[graph.NodeSpec], path: Path, namespace: str) -> str:
    """Returns the file's text."""
    from embodied_dialog.bodies.alfworld.engine import find_python
    from embodied_dialog.bodies.loading import check_apart
    from embodied_dialog.ros.parameters.check import check_domains, check_parameters
    from embodied_dialog.ros.startup.preparation import prepare

    file = check_parameters(path, namespace)
    check_domains(file, nodes)
    for node in nodes:
        if node.name == "robot_bridge":
            libraries.require("nav2")
        if node.name == graph.PYTHON_BRIDGE:
            check_apart(str(node.parameters["body"]), str(node.parameters["body_args"]))
        if node.name == "alfworld_bridge":
            find_python()
    prepare(nodes, file)
    return file.text


def main() -> None:
    request = json.load(sys.stdin)
    libraries.require("base")
    from embodied_dialog.core.files import InputError

    nodes = [graph.NodeSpec(*node) for node in request["nodes"]]
    try:
        text = check(nodes, Path(request["params_file"]), request["namespace"])
    except InputError as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(EXPLAINED_EXIT)
    Path(request["copy"]).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
