"""Both roles against llama.cpp. So small a model tests the plumbing, and not the planning."""

import os
import shutil
from importlib.util import find_spec
from threading import Event

import pytest
from llm.advised import HOUSEHOLD, Advised, checker

from embodied_dialog.core.llm_requests import LlmRequest, PlannerMode
from embodied_dialog.llm.endpoint import Endpoint
from embodied_dialog.llm.roles import LlmRoles

SERVER = shutil.which(os.environ.get("LLAMA_SERVER", "llama-server"))


@pytest.mark.long
@pytest.mark.skipif(
    not (SERVER and find_spec("gguf")),
    reason="needs llama.cpp's llama-server, and ./run test --all",
)
def test_the_server_keeps_to_the_schema_and_the_grammar(tmp_path, solver):
    from llm.llama import running_llama, write_model

    with running_llama(SERVER, write_model(tmp_path / "model.gguf")) as url:
        world = Advised(solver, PlannerMode.OFF, url=url).agent.world
        consult = LlmRequest("one", "put a hot potato on the desk", world, checker())
        endpoint = Endpoint(url, timeout=600)
        roles = LlmRoles(HOUSEHOLD, endpoint, examples=4)
        summary = roles.observe(consult, Event())
        program = roles.plan(consult, summary, Event())
        # Left to itself, it would answer this in prose.
        chat = endpoint.write([("user", "Say hello.")], 'root ::= "pass"', Event())
    assert summary and program.goals and chat == "pass"
