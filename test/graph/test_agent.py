"""All six nodes, as separate processes."""

import pytest
from embodied_dialog.srv import Tell
from graph.scenario import converse, go_to_the_break_room, listen, result_of, until

from embodied_dialog import msg
from embodied_dialog.ros import graph, topics
from embodied_dialog.ros.clients.agent_client import AgentClient

pytestmark = pytest.mark.long

GLOBAL_TOPICS = {"/diagnostics", "/parameter_events", "/rosout"}


def test_a_sentence_moves_the_robot_and_brings_a_reply(start, bridge, client):
    start(bridge(), *graph.AGENT)

    go_to_the_break_room(client)

    # These subscribe late, as RViz might.
    states, markers = listen(client, topics.TASK_STATE), listen(client, topics.MARKERS)
    until(client, lambda: markers and states and states[-1].status == msg.TaskState.DONE)
    drawn = {"robot", "trail", "objects", "labels", "relations", "rooms", "room_names"}
    until(client, lambda: {m.ns for m in markers[-1].markers if m.action == m.ADD} == drawn)


def test_a_namespace_holds_the_whole_agent(start, bridge):
    start(bridge(), *graph.AGENT, namespace="lab/second")
    with AgentClient("lab/second") as client:
        go_to_the_break_room(client, "lab/second")

        names = {name for name, _ in client.node.get_topic_names_and_types()}
        names |= {name for name, _ in client.node.get_service_names_and_types()}
    assert {name for name in names if not name.startswith("/lab/second/")} == GLOBAL_TOPICS


def test_nodes_name_their_silent_inputs_and_may_start_in_any_order(start, bridge, client):
    def complains(node, name):
        return node in client.health and name in client.health[node].message

    agent = start(*graph.AGENT)
    until(client, lambda: complains("/perception", "nothing publishes /observation"))
    until(client, lambda: complains("/semantic_map", "nothing has come on /detections"))
    until(client, lambda: complains("/task_planner", "nothing serves /act"))

    start(bridge())

    go_to_the_break_room(client)
    agent.check()


def test_a_map_that_starts_late_catches_up_and_can_be_told(start, bridge, client):
    start(bridge(), graph.NodeSpec("perception"))
    detections = listen(client, topics.DETECTIONS)
    until(client, lambda: detections)
    start(graph.NodeSpec("semantic_map"))
    worlds = listen(client, topics.WORLD)
    service = client.node.create_client(Tell, "tell")
    until(client, lambda: worlds and worlds[-1].beliefs and service.service_is_ready())
    subject = worlds[-1].beliefs[0].id

    def tell(*traits):
        stamp = client.node.get_clock().now().to_msg()
        request = Tell.Request(stamp=stamp, subjects=[subject], traits=traits)
        return result_of(client, service.call_async(request))

    refused, told = tell(), tell(msg.Trait(predicate="named", value="Rex"))

    assert refused.error
    until(client, lambda: worlds[-1].revision >= told.revision)
    (belief,) = (belief for belief in worlds[-1].beliefs if belief.id == subject)
    assert ("Rex", msg.Fact.TOLD) in [(fact.value, fact.source) for fact in belief.facts]


def test_the_user_is_told_when_the_planner_goes_away(start, bridge, tap, client):
    lost = "task_planner"
    others = start(bridge(), *(node for node in graph.AGENT if node.name != lost))
    planner = start(graph.NodeSpec(lost))
    client.wait_until_ready([*others.names, *planner.names])
    tap.hold = "GoTo"
    client.say("go to the break room")
    until(client, tap.holding.is_set)

    planner.close()

    until(client, lambda: tap.interrupted.is_set() and client.idle)
    assert "planner" in client.replies[-1]
    start(graph.NodeSpec(lost))
    client.health.clear()
    go_to_the_break_room(client)
    converse(client, "where are you?")
    assert "break room" in client.replies[-1]
