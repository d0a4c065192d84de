"""The map's node alone, used as a person at a terminal would."""

import pytest
from embodied_dialog.msg import Trait
from embodied_dialog.srv import MapFile, QueryMap, Tell
from fakes.onlooker import scan_of, seen
from graph.scenario import listen, result_of, until

from embodied_dialog.core.observations import Detections, Moment
from embodied_dialog.ros import topics
from embodied_dialog.ros.convert.observations import detections_to_ros
from embodied_dialog.ros.graph import NodeSpec
from embodied_dialog.ros.startup.processes import NodeProcesses

DESK = seen("desk", 2.0, size=0.8)


@pytest.fixture
def call(client):
    def ask(kind, name, **fields):
        service = client.node.create_client(kind, name)
        until(client, service.service_is_ready)
        return result_of(client, service.call_async(kind.Request(**fields)))

    return ask


@pytest.mark.long
def test_a_map_is_told_queried_saved_and_there_again_after_a_restart(client, call, tmp_path):
    nodes = [NodeSpec("semantic_map", {"map_file": str(tmp_path / "office.json")})]
    grids, markers = listen(client, topics.GRID), listen(client, topics.MARKERS)
    topic = topics.DETECTIONS
    camera = client.node.create_publisher(topic.type, topic.name, topic.qos)
    camera.publish(detections_to_ros(Detections(Moment(5, 1), (DESK,), (scan_of([DESK.box]),))))

    with NodeProcesses(nodes):
        until(client, lambda: grids and markers)
        assert set(grids[-1].data) == {-1, 0, 100}
        (desk,) = call(QueryMap, "query_map", what="desk").beliefs
        there = [Trait(predicate="in", value=desk.id)]
        (keys,) = call(Tell, "tell", unseen=["keys"], subjects=["keys"], traits=there).ids
        assert "no object" in call(Tell, "tell", subjects=["mug_9"], traits=there).error
        assert "unicorn" in call(QueryMap, "query_map", what="unicorn").error
        missing = call(MapFile, "load_map", path=str(tmp_path / "none.json"))
        assert not missing.success and "none.json" in missing.message
        assert call(MapFile, "save_map").success
        assert call(MapFile, "load_map").success

    with NodeProcesses(nodes, namespace="later"):
        found = call(QueryMap, "later/query_map", relation="on", landmark="desk").beliefs
        assert [belief.id for belief in found] == [keys]
