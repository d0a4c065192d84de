"""The graph on the stand-in robot, with only the bridge and the parameters changed."""

import math
import time
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from graph.bridged import process_of
from graph.scenario import converse, listen, until

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.files import share_folder
from embodied_dialog.core.task_reports import OrderStatus
from embodied_dialog.perception.perceiver import Perceiver
from embodied_dialog.ros import graph, topics
from embodied_dialog.ros.clients.agent_client import AgentClient
from embodied_dialog.ros.convert.fields import pose_from_ros
from embodied_dialog.ros.nodes.perception import serve
from embodied_dialog.ros.runtime.host import Host
from embodied_dialog.ros.stand_in.probe import StandInProbe
from embodied_dialog.ros.stand_in.sensors import TRUTH

pytestmark = pytest.mark.long

PARAMETERS = share_folder() / graph.STAND_IN_ROBOT_PARAMETERS
MUG = "CoffeeMug_Yellow_1"


def nodes_with(**bridge):
    """With time for a machine that is running other tests too."""
    bridge["timeouts.nodes"] = 10.0
    nodes = graph.overriding(graph.on_the_stand_in_robot(), "robot_bridge", bridge)
    nodes = graph.overriding(nodes, graph.GUARD, {"lease": 10.0})
    return graph.seeing_by(graph.overriding(nodes, "stand_in_robot", {"speed": 8.0}), "oracle")


def where(truths, name):
    (item,) = (item for item in truths[-1].detections if item.id == name)
    return item.results[1].hypothesis.class_id


def test_two_robots_side_by_side_deliver_with_an_arm_and_without(start):
    with ExitStack() as stack:
        robots = {}
        for name in ("armed", "armless"):
            nodes = start(*nodes_with(arm=name == "armed"), namespace=name, params_file=PARAMETERS)
            robots[name] = nodes, stack.enter_context(AgentClient(name, check=nodes.check))
        for nodes, client in robots.values():
            client.wait_until_ready(nodes.names)
        (_, armed), (_, armless) = robots.values()
        armed_truth, armless_truth = listen(armed, TRUTH), listen(armless, TRUTH)

        armed.say("take the mug to the desk in the manager's office")
        converse(armless, "bring me the mug")
        for request in ("on my tray", "from my tray"):
            assert request in armless.replies[-1]
            converse(armless, "done")
        until(armless, lambda: where(armless_truth, MUG) == "given")
        until(armed, lambda: armed.idle)
        until(armed, lambda: where(armed_truth, MUG) == "ManagerDesk_1")

        assert where(armed_truth, "robot") == "SmallOffice"
        assert where(armless_truth, "robot") == "MainOffice"
        assert "tray" not in " ".join(armed.replies)
        assert "manager" not in " ".join(armless.replies)


@pytest.mark.parametrize("victim", ["robot_bridge", "task_planner"])
def test_after_a_node_is_killed_the_robot_waits_to_be_told_to_go_on(start, victim):
    nodes = graph.overriding(nodes_with(), "stand_in_robot", {"speed": 2.0})
    nodes = start(*nodes, params_file=PARAMETERS)
    with AgentClient(check=nodes.check) as client:
        client.wait_until_ready(nodes.names)
        truths, probe = listen(client, TRUTH), StandInProbe(client.node)
        client.say("go to the warehouse")
        client.say("after that, turn around")
        until(client, lambda: client.answered and probe.driven > 1)
        process_of(victim).kill()
        until(client, lambda: client.idle and probe.still_for > 3)
        assert "try again" in client.replies[-1] and where(truths, "robot") != "Warehouse"
        assert [order.status for order in client.orders] == [
            OrderStatus.FAILED,
            OrderStatus.CANCELLED,
        ]

        client.health.clear()
        client.wait_until_ready(nodes.names)
        converse(client, "try again")
        assert [order.status for order in client.orders] == [OrderStatus.DONE] * 2
        until(client, lambda: where(truths, "robot") == "Warehouse")


def test_nav2s_behaviours_make_short_moves_and_small_turns(start, client):
    client.wait_until_ready(start(*nodes_with(), params_file=PARAMETERS).names)
    worlds = listen(client, topics.WORLD)
    until(client, lambda: worlds and worlds[-1].moment.pose)

    def pose():
        return pose_from_ros(worlds[-1].moment.pose[0])

    first = pose()
    converse(client, "move forward 20 cm")
    until(client, lambda: math.dist(pose().position, first.position) > 0.19)
    converse(client, "move back 20 cm")
    until(client, lambda: math.dist(pose().position, first.position) < 0.03)
    converse(client, "turn left 10 degrees")
    until(client, lambda: math.degrees(pose().yaw - first.yaw) == pytest.approx(10, abs=1))
    assert "in the way" not in " ".join(client.replies)


def test_it_finds_fetches_and_delivers_with_a_detector_that_takes_two_seconds(start, client):
    def segment(view, _):
        time.sleep(2)
        return view.oracle

    host = Host(client.node)
    with host.cleanup:
        serve(host, Perceiver(Domain.load("arena"), SimpleNamespace(segment=segment)))
        nodes = start(*(n for n in nodes_with() if n.name != "perception"), params_file=PARAMETERS)
        client.wait_until_ready(nodes.names)
        truths = listen(client, TRUTH)
        converse(client, "bring me a can")
        assert "Looking for the can" in " ".join(client.replies)
        until(client, lambda: where(truths, "CanSodaNew_Open_01_10000") == "given")
