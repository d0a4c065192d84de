"""What the graph tests and the launch test both play."""

from embodied_dialog.ros import graph, topics

PATIENCE = 180.0
NODES = ["arena_bridge", *(node.name for node in graph.AGENT)]


def listen(client, topic):
    """A list that fills with the topic's messages while the client waits."""
    messages = []
    client.node.create_subscription(topic.type, topic.name, messages.append, topic.qos)
    return messages


def until(client, condition):
    assert client.wait(condition, PATIENCE), f"still waiting, after {client.replies}"


def result_of(client, future):
    until(client, future.done)
    return future.result()


def converse(client, text):
    client.say(text)
    until(client, lambda: client.idle)


def go_to_the_break_room(client, namespace=""):
    client.wait_until_ready(graph.full_name(namespace, node) for node in NODES)
    worlds = listen(client, topics.WORLD)
    until(client, lambda: worlds and worlds[-1].moment.pose)
    start = worlds[-1].moment
    assert start.room != "BreakRoom"

    converse(client, "go to the break room")

    until(client, lambda: worlds[-1].moment.room == "BreakRoom")
    assert worlds[-1].moment.pose != start.pose
    assert any("break room" in reply for reply in client.replies)
