"""Installs the extras and makes the models that a graph's nodes need, before any of them starts."""

from collections.abc import Iterable
from functools import partial

from embodied_dialog.core.extras import require
from embodied_dialog.perception.backends import prepare_backend, read_backend
from embodied_dialog.ros import graph
from embodied_dialog.ros.parameter_file import ParameterFile, pick


def prepare(nodes: Iterable[graph.NodeSpec], file: ParameterFile) -> None:
    for node in nodes:
        parameter = partial(pick, node.name, file.given(node))
        if node.name == graph.SPEECH:
            require("speech", "speech")
        elif node.name == "perception":
            prepare_backend(read_backend(parameter))
        elif node.name == "dialog_manager" and parameter("llm.t5", ""):
            require("train", "the T5 planner")
