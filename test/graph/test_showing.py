"""Teaching by showing, through the whole graph on the stand-in robot."""

import math
import re

import numpy as np
import pytest
from graph.scenario import converse, listen, until
from graph.test_robot import MUG, PARAMETERS, nodes_with, where
from perception.recognition.real import need_model

from embodied_dialog.core.home.edits import Change, HomeEdit
from embodied_dialog.core.home.folder import HOME_VARIABLE, HomeFolder
from embodied_dialog.ros import topics
from embodied_dialog.ros.clients.agent_client import AgentClient
from embodied_dialog.ros.convert.homes import edit_to_ros
from embodied_dialog.ros.convert.observations import detections_from_ros
from embodied_dialog.ros.stand_in.sensors import TRUTH


@pytest.mark.long
def test_a_clicked_thing_is_brought_after_a_restart_and_then_forgotten(
    start, tmp_path, monkeypatch
):
    need_model()
    monkeypatch.setenv(HOME_VARIABLE, str(tmp_path))
    running = start(*nodes_with(), params_file=PARAMETERS)
    with AgentClient(check=running.check) as client:
        clicks, seen = topics.HOME_EDITS.publisher(client.node), listen(client, topics.DETECTIONS)
        client.wait_until_ready(running.names)
        converse(client, "this is my medicine")
        assert "click it in the console" in client.replies[-1]
        converse(client, "go to the mug")
        (mask,) = (
            i.sighting.mask for i in detections_from_ros(seen[-1]).items if i.category == "mug"
        )
        row, column = np.median(np.divmod(mask.indices(), mask.width), axis=1)
        pixel = column / mask.width, row / mask.height
        clicks.publish(edit_to_ros(HomeEdit(Change.SHOW, pixel=pixel)))
        until(client, lambda: "pointing" in client.replies[-1])
        converse(client, "this is my medicine")
        assert "your medicine" in client.replies[-1]
    running.close()
    assert list(HomeFolder.at(tmp_path).read().photos) == ["my medicine"]

    running = start(*nodes_with(), params_file=PARAMETERS)
    with AgentClient(check=running.check) as client:
        truths = listen(client, TRUTH)
        client.wait_until_ready(running.names)
        converse(client, "go to the mug")  # One small photo knows it only from that side.
        converse(client, "bring me my medicine")
        until(client, lambda: truths)
        # In the stand-in's small picture, one plain mug is much like another.
        if "not sure" in client.replies[-1]:
            spots = {item.id: item.bbox.center.position for item in truths[-1].detections}
            gap = math.hypot(spots[MUG].x - spots["robot"].x, spots[MUG].y - spots["robot"].y)
            assert gap < 1.5
            converse(client, "yes")
        assert client.wait(lambda: where(truths, MUG) == "given", 5), " ".join(client.replies)
        converse(client, "forget my medicine")
        assert not HomeFolder.at(tmp_path).read().photos
        converse(client, "go and check whether a computer is on")
        assert re.search("(Yes|No), the .*computer is", " ".join(client.replies)), client.replies
