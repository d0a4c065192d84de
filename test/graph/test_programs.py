"""An order with a loop, a condition and a report, judged by the stand-in robot's ground truth."""

import json
import re

import pytest
from graph.scenario import converse, listen, until
from graph.test_faults import restart
from graph.test_robot import PARAMETERS, where

from embodied_dialog.bodies.arena.missions import read_mission
from embodied_dialog.ros import graph
from embodied_dialog.ros.clients.agent_client import AgentClient
from embodied_dialog.ros.stand_in.sensors import TRUTH
from embodied_dialog.sim.building import building

pytestmark = pytest.mark.long
ORDER = (
    "Go to every office, and if there is a mug there, bring it to the break room; "
    "then tell me how many you moved"
)
FIRST, SECOND, TABLE = "CoffeeMug_Yellow_1", "CoffeeMug_Boss_1", "ManagerDesk_1"


@pytest.fixture
def robot(start, tmp_path):
    """There is a mug in each of the two offices."""
    mission = read_mission(graph.DEFAULT_MISSION)
    second = {"name": SECOND, "state": [{"Unique": True}], "location": [{TABLE: "in"}]}
    mission["scene"]["required_objects"].append(second)
    (path := tmp_path / "two-offices.json").write_text(json.dumps(mission))
    specs = graph.on_the_stand_in_robot(str(path))
    specs = graph.overriding(specs, "stand_in_robot", {"speed": 4.0})
    nodes = start(*graph.seeing_by(specs, "oracle"), params_file=PARAMETERS)
    with AgentClient(check=nodes.check) as client:
        client.wait_until_ready(nodes.names)
        truths = listen(client, TRUTH)
        until(client, lambda: truths and client.idle)
        yield client, nodes, truths


def spot(truths, name):
    (item,) = (item for item in truths[-1].detections if item.id == name)
    return item.bbox.center.position.x, item.bbox.center.position.y


def pickups(truths, mug):
    held = [where([truth], mug) == "held" for truth in truths]
    return sum(now and not before for before, now in zip([False, *held], held, strict=False))


def until_the_second_mug_is_held(client, truths):
    """Whichever office comes first, that is in the loop's second round."""
    until(client, lambda: any(where(truths, mug) == "held" for mug in (FIRST, SECOND)))
    (other,) = (mug for mug in (FIRST, SECOND) if where(truths, mug) != "held")
    until(client, lambda: where(truths, other) == "held")


def check_it_is_finished(client, truths, order):
    assert (client.order.id, client.order.status) == (order, "done"), client.replies
    assert re.search(r"\b(2|two)\b", client.replies[-1], re.IGNORECASE), client.replies
    count = len(truths)
    until(client, lambda: len(truths) > count + 1)
    assert where(truths, "robot") == "MainOffice"
    office = building(read_mission(graph.DEFAULT_MISSION)["scene"]["layoutOverride"])
    for mug in (FIRST, SECOND):
        x, y = spot(truths, mug)
        assert office.room_at(-y, x) == "BreakRoom"
        assert where(truths, mug) != "held"
        assert pickups(truths, mug) == 1


def test_a_loop_survives_a_stop_and_a_restart_of_the_planner(robot):
    client, nodes, truths = robot
    client.say(ORDER)
    until_the_second_mug_is_held(client, truths)
    order = client.order.id

    converse(client, "stop")
    assert (client.order.id, client.order.status) == (order, "cancelled")
    restart(client, nodes, "task_planner")
    converse(client, "carry on")

    check_it_is_finished(client, truths, order)


@pytest.mark.parametrize("name", ["task_planner", "dialog_manager"])
def test_a_loop_carries_on_after_a_node_is_killed_in_the_middle_of_it(robot, name):
    client, nodes, truths = robot
    client.say(ORDER)
    until_the_second_mug_is_held(client, truths)
    order = client.order.id

    restart(client, nodes, name)
    until(client, lambda: client.idle and re.search("carry on|try again", client.replies[-1], re.I))
    assert client.orders[-1].id == order
    assert client.orders[-1].status in ("cancelled", "failed")
    converse(client, "carry on")

    check_it_is_finished(client, truths, order)
