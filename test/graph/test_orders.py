"""Orders on the graph: several callers, lessons that reach nlu, and programs from another nlu."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from graph.scenario import PATIENCE, converse, listen, until
from graph.test_faults import agent, restart

from embodied_dialog import Robot, msg, srv
from embodied_dialog.ros import topics
from embodied_dialog.ros.clients.agent_client import AgentClient

pytestmark = pytest.mark.long


def ask(text):
    with Robot(timeout=PATIENCE) as robot:
        return robot.ask(text, timeout=PATIENCE)


def statuses(client):
    return [order.status for order in client.orders]


def test_each_caller_gets_the_outcome_of_its_own_order(start, bridge, tap, client):
    client.wait_until_ready(start(*agent(bridge())).names)
    with ThreadPoolExecutor() as callers:
        tap.hold = "Rotate"
        first = callers.submit(ask, "turn left")
        until(client, tap.holding.is_set)
        second = callers.submit(ask, "wait for ten minutes")
        until(client, lambda: statuses(client) == ["running", "queued"])
        assert not (first.done() or second.done())

        tap.release()
        until(client, first.done)
        until(client, lambda: statuses(client) == ["done", "running"])
        assert (first.result().outcome, second.done()) == ("done", False)

        assert ask("stop").outcome == second.result(PATIENCE).outcome == "cancelled"

        first = callers.submit(ask, "wait for ten minutes")
        until(client, lambda: statuses(client) == ["done", "cancelled", "running"])
        assert ask("turn around instead").outcome == "done"
        assert first.result(PATIENCE).outcome == "cancelled"


def test_a_node_that_joins_late_is_sent_no_old_state_of_the_map(start, bridge, client):
    client.wait_until_ready(start(*agent(bridge())).names)
    converse(client, "go to the break room")

    changes = []
    topics.WORLD_CHANGES.subscription(client.node, changes.append)
    until(client, lambda: changes)

    assert changes[0].world.moment.room == "BreakRoom"


def test_nlu_has_the_lessons_again_after_a_restart(start, bridge):
    nodes = start(*agent(bridge()))
    with AgentClient(check=nodes.check) as client:
        client.wait_until_ready(nodes.names)
        converse(client, "when I say about turn, turn around")
        restart(client, nodes, "nlu")

        reading = client.call(srv.ReadText, "read_text", PATIENCE, text="about turn").reading
        assert ("degrees=180" in reading.program, len(reading.lessons)) == (True, 1)
        assert client.orders == []
        converse(client, "about turn")
        assert (client.order.program, client.order.status) == (reading.program, "done")


def test_a_malformed_program_is_answered_and_nothing_moves(start, bridge, tap, client):
    nodes = start(*(node for node in agent(bridge()) if node.name != "nlu"))
    readings, states = topics.READINGS.publisher(client.node), listen(client, topics.DIALOG_STATE)
    until(client, lambda: states and states[-1].said and readings.get_subscription_count())
    commands, run = len(tap.commands), states[-1].run
    programs = [
        *("go_to(", "import os", "mug = the(3)", "achieve(1)", "fly()", "go_to(nowhere)", ""),
        'mug = the("mug", on(mug))\nachieve(state(mug, "holding"))',
        'achieve(state(mug, "holding"))',
    ]
    for count, program in enumerate(programs, 1):
        said = states[-1].said
        readings.publish(msg.Reading(text="do it", act="directive", program=program))
        until(client, lambda count=count: nodes.check() or states[-1].heard == count)
        assert (states[-1].said, states[-1].busy, states[-1].run) == (said + 1, False, run), program
    assert len(tap.commands) == commands
