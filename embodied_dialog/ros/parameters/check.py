"""Checks the parameter file before any node starts, for every command and launch file."""

from collections.abc import Iterable
from pathlib import Path

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.files import InputError, share_folder
from embodied_dialog.core.home.domain_merge import load_domain
from embodied_dialog.ros import graph
from embodied_dialog.ros.parameters.file import ParameterFile, pick
from embodied_dialog.ros.parameters.mistakes import misspellings, out_of_reach
from embodied_dialog.ros.parameters.names import PARAMETERS

_WITHOUT_DOMAIN = ("arena_bridge", "guard", "recorder", "replay")


def default_parameters() -> Path:
    return share_folder() / graph.PARAMETERS


def check_parameters(path: Path, namespace: str | None = None) -> ParameterFile:
    """Without a namespace, it finds only what is a mistake in any."""
    file = ParameterFile.read(path, graph.SOME_NAMESPACE if namespace is None else namespace)
    for mistake in (*misspellings(file), *(() if namespace is None else out_of_reach(file))):
        raise InputError(f"{file.path}: {mistake}")
    for node, examples in PARAMETERS.items():
        given = file.given(graph.NodeSpec(node))
        for name, example in examples.items():
            if example is not None:
                pick(node, given, name, example)
    return file


def check_domains(file: ParameterFile, nodes: Iterable[graph.NodeSpec]) -> list[Domain]:
    """Those that the nodes will load."""
    from embodied_dialog.planning.planner import TaskPlanner

    names = {
        node.name: pick(node.name, file.given(node), "domain", "arena")
        for node in nodes
        if node.name not in _WITHOUT_DOMAIN
    }
    domains = {name: load_domain(name) for name in dict.fromkeys(names.values())}
    if "task_planner" in names:
        TaskPlanner(domains[names["task_planner"]])  # which reads the actions and the macros
    return list(domains.values())
