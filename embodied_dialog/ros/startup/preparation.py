"""Installs the extras and makes the models that a graph's nodes need, before any of them starts."""

import logging
from collections.abc import Iterable
from functools import partial

from embodied_dialog.core.extras import require
from embodied_dialog.core.files import InputError
from embodied_dialog.perception.backends import exports_for, prepare_backend, read_backend
from embodied_dialog.perception.hub_models.cache import model_folder
from embodied_dialog.perception.recognition.models import RecognitionSettings, read_settings
from embodied_dialog.ros import graph
from embodied_dialog.ros.parameters.file import ParameterFile, pick


def prepare(nodes: Iterable[graph.NodeSpec], file: ParameterFile) -> None:
    for node in nodes:
        parameter = partial(pick, node.name, file.given(node))
        if node.name == graph.SPEECH:
            require("speech", "speech")
        elif node.name == "perception":
            prepare_backend(backend := read_backend(parameter))
            if exports_for(backend):
                _prepare_close_ups(read_settings(parameter))
        elif node.name == "dialog_manager" and parameter("llm.t5", ""):
            require("train", "the T5 planner")


def _prepare_close_ups(settings: RecognitionSettings) -> None:
    """With any other backend, the model is fetched when something is first shown."""
    try:
        for kind, name in settings.exports.items():
            model_folder(name, kind)
    except InputError as error:
        logging.getLogger(__name__).warning("perception starts without close-ups: %s", error)
