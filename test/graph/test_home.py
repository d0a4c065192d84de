"""A new owner's first day: a tour by text, a power cut, and a delivery to a colleague."""

import math

import psutil
import pytest
from geometry_msgs.msg import PoseStamped
from graph.scenario import converse, listen, until
from graph.test_robot import MUG, PARAMETERS, nodes_with, where

from embodied_dialog.core.home.folder import HOME_VARIABLE, HomeFolder
from embodied_dialog.ros import graph, topics
from embodied_dialog.ros.clients.agent_client import AgentClient
from embodied_dialog.ros.stand_in.probe import StandInProbe
from embodied_dialog.ros.stand_in.sensors import TRUTH

PEOPLE = {"people": "MainOffice Priya@SmallOffice", "walking_speed": 1.5, "speed": 3.0}
PRIYAS_OFFICE = (-3.0, -12.6)


@pytest.mark.long
def test_after_a_tour_and_a_kill_a_mug_goes_to_a_colleague(start, tmp_path, monkeypatch):
    monkeypatch.delenv(HOME_VARIABLE)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    nodes = graph.overriding(nodes_with(), "stand_in_robot", PEOPLE)

    running = start(*nodes, params_file=PARAMETERS)
    with AgentClient(check=running.check) as client:
        probe, rviz = StandInProbe(client.node), topics.PLACE_POSE.publisher(client.node)
        client.wait_until_ready(running.names)
        until(client, lambda: probe.ready and rviz.get_subscription_count())

        def tell(text, answer):
            before = len(client.replies)
            client.say(text)
            until(client, lambda: answer in " ".join(client.replies[before:]))

        tell("this is your dock", "dock")
        tell("follow me", "ollow")
        tell("this is lab 2", "lab 2")
        tell("Tom sits here", "Tom's desk")
        probe.send_person(PRIYAS_OFFICE)
        until(client, lambda: probe.room == "SmallOffice" and probe.still_for > 2)
        tell("this is Priya's office", "Priya's office")
        converse(client, "stop")
        pose = PoseStamped()
        pose.header.frame_id, pose.pose.position.x, pose.pose.position.y = "map", -4.5, -31.6
        rviz.publish(pose)
        until(client, lambda: "place 1" in client.replies[-1])
        tell("call it the loading door", "loading door")
        client.say("go to the loading door")
        tell("take the mug to Priya", "queue")
        children = psutil.Process().children()
        for process in (p for p in children if "embodied_dialog.ros.nodes" in str(p.cmdline())):
            process.kill()
    running.close()

    (folder,) = (tmp_path / "embodied_dialog" / "homes").iterdir()
    home = HomeFolder.at(folder).read()
    assert list(home.rooms) == ["lab 2", "Priya's office"] and home.dock and home.map
    assert math.dist(home.rooms["Priya's office"].at[0].point[:2], PRIYAS_OFFICE) < 2.5

    running = start(*nodes, params_file=PARAMETERS)
    with AgentClient(check=running.check) as client:
        probe, truth = StandInProbe(client.node), listen(client, TRUTH)
        said = listen(client, topics.ROBOT_TEXT)
        client.wait_until_ready(running.names)
        until(client, lambda: any('"go to the loading door"' in text.data for text in said))
        assert not any("begin it again" in text.data for text in said)
        client.say("yes")
        until(client, lambda: truth and where(truth, MUG) == "given" and client.idle)
        assert probe.room == "SmallOffice"
        assert any("your name" in text.data for text in said)

        with (folder / "home.yaml").open("a") as file:
            file.write("things:\n  stapler: Tom's desk  # by hand\n")
        homes = listen(client, topics.HOME)
        until(client, lambda: homes and "stapler" in homes[-1].data)
        converse(client, "go to Tom's desk")
        until(client, lambda: math.dist(probe.robot, home.places["Tom's desk"].at.point[:2]) < 0.5)
