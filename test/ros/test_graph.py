import pytest

from embodied_dialog.ros import graph


def homes(nodes):
    nodes = graph.agreeing([*nodes, graph.NodeSpec(graph.CONSOLE)])
    return {(node.parameters.get("home"), node.parameters.get("default_home")) for node in nodes}


@pytest.mark.parametrize(
    "nodes", [[graph.stand_in_body(5000, "mended-mug"), *graph.AGENT], graph.in_alfworld("game")]
)
def test_a_mission_has_no_home(nodes):
    assert homes(nodes) == homes(graph.at_home(nodes, "None")) == {("none", None)}
    with pytest.raises(ValueError, match="starts clean"):
        graph.at_home(nodes, "office")


def test_every_node_gets_the_home_that_is_named(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert homes(graph.at_home(graph.on_a_robot(), "lab")) == {(str(tmp_path / "lab"), None)}
    assert homes(graph.at_home(graph.on_a_robot(), "")) == {(None, None)}
    assert homes(graph.forgetful(graph.on_a_robot())) == {("none", None)}


def test_no_simulated_scene_shares_a_default_home():
    scenes = [graph.on_a_robot(), *(graph.on_the_stand_in_robot("a", seed) for seed in (0, 1))]
    assert len(set().union(*map(homes, scenes))) == 3
