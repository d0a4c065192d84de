"""A game of ALFWorld through the graph."""

import pytest
from embodied_dialog.srv import LoadMission
from fakes.alfworld import needs_alfworld, write_game
from graph.scenario import converse, listen, result_of, until

from embodied_dialog.planning.search.location_priors import LocationCounts
from embodied_dialog.ros import graph, topics
from embodied_dialog.ros.startup.processes import NodeProcesses


@pytest.mark.long
@needs_alfworld
def test_a_game_is_won_in_each_grammar_and_the_places_are_kept(ros_domain, client, tmp_path):
    places, parameters = tmp_path / "places.yaml", tmp_path / "params.yaml"
    parameters.write_text(f"/**/task_planner: {{ros__parameters: {{experience_file: {places}}}}}")
    with NodeProcesses(graph.in_alfworld(graph.DEFAULT_GAME), params_file=parameters) as nodes:
        client.wait_until_ready(nodes.names)
        text, worlds = listen(client, topics.GAME_TEXT), listen(client, topics.WORLD)
        service = client.node.create_client(LoadMission, "load_mission")
        until(client, service.service_is_ready)

        def load(name):
            return result_of(client, service.call_async(LoadMission.Request(mission=str(name))))

        def said(command):
            return any(line.data == f"> {command}" for line in text)

        converse(client, "heat some potato and put it in diningtable.")
        until(client, lambda: client.mission.done and said("move potato 1 to diningtable 1"))

        assert not load(tmp_path / "absent").success
        task = load(write_game(tmp_path / "older", older=True)).message
        until(client, lambda: not client.mission.done)
        until(client, lambda: worlds[-1].moment.episode == client.mission.episode)
        converse(client, task)
        until(client, lambda: client.mission.done and said("put potato 1 in/on diningtable 1"))
    assert LocationCounts.read(places).found["potato", "fridge"] == 2
