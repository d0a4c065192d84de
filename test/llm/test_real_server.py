"""The three roles against llama.cpp. So small a model tests the plumbing, and not the planning."""

import os
import shutil
from importlib.util import find_spec
from threading import Event

import pytest
from llm.advised import HOUSEHOLD, Advised

from embodied_dialog.core.advice import Consult, Mode
from embodied_dialog.llm.check import Check
from embodied_dialog.llm.endpoint import Endpoint
from embodied_dialog.llm.roles import DONE, Roles

SERVER = shutil.which(os.environ.get("LLAMA_SERVER", "llama-server"))


@pytest.mark.skipif(
    not (SERVER and find_spec("gguf")),
    reason="needs llama.cpp's llama-server, and ./run test --all",
)
def test_the_server_keeps_every_role_to_its_schema(tmp_path, solver):
    from llm.llama import running_llama, write_model

    with running_llama(SERVER, write_model(tmp_path / "model.gguf")) as url:
        world = Advised(solver, Mode.OFF, url=url).agent.world
        consult = Consult("one", "put a hot potato on the desk", world)
        check = Check(HOUSEHOLD, world, consult.text)
        roles = Roles(HOUSEHOLD, Endpoint(url, timeout=600), examples=4)
        summary = roles.observe(consult, Event())
        plan = roles.plan(consult, summary, check, Event())
        chosen = roles.choose(consult, summary, plan, check, Event())
    assert summary and any(check.split(step)[1] == "potato" for step in plan)
    for verb, *names in map(check.split, (*plan, chosen)):
        assert verb in (*check.verbs, DONE)
        assert set(names) <= {"", *check.things, *check.rooms}
