"""The LLM inside the running graph."""

import pytest
from fakes.llm import HANG, FakeLlm
from graph.scenario import PATIENCE, converse, until
from rcl_interfaces.srv import GetParameters, ListParameters

from embodied_dialog.llm.endpoint import KEY_VARIABLE
from embodied_dialog.ros import graph

KEY = "made-up-key-7731"


@pytest.mark.long
def test_a_call_is_stopped_a_plan_is_run_and_the_key_stays_out_of_the_graph(
    start, bridge, client, monkeypatch, capfd, database
):
    monkeypatch.setenv(KEY_VARIABLE, KEY)
    with FakeLlm() as llm:
        own = {"dialog_manager": {"llm.mode": "full", "llm.url": llm.url, "llm.timeout": 600.0}}
        agent = [graph.NodeSpec(node.name, own.get(node.name, {})) for node in graph.AGENT]
        nodes = start(*graph.seeing_by([bridge(), *agent], "oracle"), log_level="info")
        client.wait_until_ready(nodes.names)

        llm.overrides["Plan"] = HANG
        client.say("go to the break room")
        until(client, llm.hanging.is_set)
        converse(client, "stop")
        until(client, llm.hung_up.is_set)
        assert client.mission.steps == 0

        llm.overrides, llm.programs = {}, ['go_to("BreakRoom")']
        converse(client, "go to the break room")
        assert "model's plan is" in " ".join(client.replies) and client.mission.steps > 0

        llm.overrides["Summary"] = 401, f"the key {KEY} is wrong"
        converse(client, "go to the break room")
    names = client.call(ListParameters, "dialog_manager/list_parameters", PATIENCE).result.names
    parameters = client.call(GetParameters, "dialog_manager/get_parameters", PATIENCE, names=names)
    assert "HTTP 401" in " ".join(client.replies)
    assert set(llm.keys) == {f"Bearer {KEY}"}
    stored = b"".join(path.read_bytes() for path in database.parent.glob(f"{database.name}*"))
    assert llm.url in repr(parameters) and stored
    assert KEY not in repr((parameters, client.replies, capfd.readouterr(), stored))
