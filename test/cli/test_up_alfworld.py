"""`up --body alfworld`, and the options of the optional models."""

import pytest
from fakes.alfworld import EXAMPLE, needs_alfworld

pytestmark = pytest.mark.long


@needs_alfworld
def test_the_example_game_is_won_with_a_copy_of_the_shipped_parameters(
    ros_domain, command, tmp_path
):
    from graph.scenario import converse, until

    from embodied_dialog.ros.clients.agent_client import AgentClient
    from embodied_dialog.ros.parameters.check import default_parameters

    own = tmp_path / "params.yaml"
    own.write_text(default_parameters().read_text().replace('mode: "off"', "mode: off"))
    command("up", "--body", "alfworld", "--params-file", own).line_with("ready")
    with AgentClient("") as client:
        client.wait_until_ready(["/nlu", "/dialog_manager", "/alfworld_bridge"])
        converse(client, EXAMPLE.task)
        until(client, lambda: client.mission.done)


def test_an_unknown_game_is_one_line(command):
    assert "warm-potato" in command("up", "--body", "alfworld", "--mission", "none").error_line()


def test_a_url_with_a_key_in_it_never_becomes_a_parameter(command):
    line = command("up", "--llm-url", "http://127.0.0.1/v1?key=secret").error_line()
    assert "EMBODIED_DIALOG_LLM_KEY" in line and "secret" not in line
