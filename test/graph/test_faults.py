"""Whatever breaks, the mission finishes or the user is told why not."""

import json
import re
import socket
import sqlite3
import threading
from contextlib import closing, contextmanager, suppress
from dataclasses import replace

import psutil
import pytest
from embodied_dialog.srv import MapFile
from graph.bridged import process_of
from graph.scenario import PATIENCE, converse, listen, until
from planning.robots import mission, thing
from std_msgs.msg import String

from embodied_dialog.bodies.arena.missions import briefing, read_mission
from embodied_dialog.core.stored_records import TurnKind
from embodied_dialog.ros import graph, topics
from embodied_dialog.ros.clients.agent_client import AgentClient
from embodied_dialog.sim.server import StandIn
from embodied_dialog.sim.wire import frame, read_frame
from embodied_dialog.storage.address import DATABASE_VARIABLE, database_url
from embodied_dialog.storage.store import Store

pytestmark = pytest.mark.long

TABLE, BOWL = "TableRound_02_1", "Bowl_01_1"
COMMAND = "break the bowl, then turn around, then go to the reception"


@pytest.fixture
def errand(tmp_path):
    objects = [
        thing(TABLE, "BreakRoom"),
        thing(BOWL, on=TABLE, Unique=True),
        thing("Hammer_1", on=TABLE, Unique=True),
    ]
    path = tmp_path / "errand.json"
    path.write_text(json.dumps(mission("BreakRoom", objects, (BOWL, "isBroken=true"))))
    return str(path)


def agent(body):
    return graph.seeing_by([body, *graph.AGENT], "oracle")


def kill(name):
    process_of(name).kill()


@contextmanager
def frozen(name):
    (node := process_of(name)).suspend()
    try:
        yield
    finally:
        node.resume()


def restart(client, nodes, name):
    kill(name)
    client.wait(lambda: False, 1.0)  # Its last reports may still be on their way.
    client.health.clear()
    client.wait_until_ready(nodes.names)


def breaks(tap):
    return [c for c in tap.commands if c.get("interactCommand", {}).get("verb") == "BREAK"]


@pytest.mark.parametrize("name", ["arena_bridge", *(node.name for node in graph.AGENT)])
def test_a_killed_node_is_restarted_and_nothing_is_done_twice(start, bridge, tap, errand, name):
    nodes = start(*agent(bridge(errand)))
    with AgentClient(check=nodes.check) as client:
        client.wait_until_ready(nodes.names)
        worlds, episode = listen(client, topics.WORLD), client.mission.episode
        tap.hold = "Rotate"
        client.say(COMMAND)
        until(client, lambda: tap.holding.is_set() and any("1 of 3" in r for r in client.replies))

        restart(client, nodes, name)
        tap.release()
        until(client, lambda: client.idle)
        if worlds[-1].moment.room != "Reception":
            assert any(way in client.replies[-1].lower() for way in ("try again", "carry on"))
            converse(client, "carry on")

        until(client, lambda: worlds[-1].moment.room == "Reception")
        assert (client.mission.done, client.mission.episode) == (True, episode)
        assert len(breaks(tap)) == 1
        assert "bowl" in [belief.category for belief in worlds[-1].beliefs]
    assert heard()[0] == COMMAND


@contextmanager
def full_disk():
    """No node can make a file any longer."""
    nodes = [p for p in psutil.Process().children() if ".nodes." in " ".join(p.cmdline())]

    def limit(size):
        for node in nodes:
            for process in (node, *node.children()):
                process.rlimit(psutil.RLIMIT_FSIZE, (size, psutil.RLIM_INFINITY))

    limit(0)
    yield
    limit(psutil.RLIM_INFINITY)


@contextmanager
def locked(database):
    with closing(sqlite3.connect(database, timeout=60, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


def heard():
    with closing(Store(database_url())) as store:
        turns = (turn for talk in store.conversations("/") for turn in store.turns(talk.id))
        return [turn.text for turn in turns if turn.kind is TurnKind.HEARD]


def test_with_nowhere_to_write_it_works_on_and_loses_nothing(start, bridge, errand, database):
    nodes = start(*agent(bridge(errand)))
    saved = database.with_name("office.json")
    with AgentClient(check=nodes.check) as client:
        client.wait_until_ready(nodes.names)
        assert client.call(MapFile, "save_map", PATIENCE, path=str(saved)).success
        before = saved.read_bytes()
        with full_disk():
            converse(client, "break the bowl")
            assert client.mission.done
            refusal = client.call(MapFile, "save_map", PATIENCE, path=str(saved))
        assert not refusal.success
        assert str(saved) in refusal.message
        assert saved.read_bytes() == before

        with locked(database):
            converse(client, "go to the reception")
        until(client, lambda: heard() == ["break the bowl", "go to the reception"])


def test_it_works_without_its_database(start, bridge, errand, client, monkeypatch):
    with socket.socket() as unheard:
        unheard.bind((graph.LOOPBACK, 0))
        address = f"postgresql://robot@{graph.LOOPBACK}:{unheard.getsockname()[1]}/talks"
        monkeypatch.setenv(DATABASE_VARIABLE, address)
        client.wait_until_ready(start(*agent(bridge(errand))).names)
        converse(client, "break the bowl")
    assert client.mission.done


def test_what_is_said_while_nlu_is_away_is_asked_for_again(start, bridge, client):
    start(*(node for node in agent(bridge()) if node.name != "nlu"))
    until(client, lambda: client.replies and "/dialog_manager" in client.health)
    converse(client, "go to the break room")
    assert "say it again" in client.replies[-1]


def test_a_simulator_that_is_killed_is_reported_and_gets_the_mission_again(start, client, errand):
    with StandIn(port=0) as first:
        nodes = start(*agent(graph.stand_in_body(first.port, errand)))
        client.wait_until_ready(nodes.names)
        episode = client.mission.episode
    until(client, lambda: client.mission.error)
    converse(client, "go to the reception")
    assert "closed the connection" in " ".join(client.replies[-2:])

    with StandIn(port=first.port):
        until(client, lambda: client.mission.episode > episode and not client.mission.error)
        until(client, lambda: "Hello" in client.replies[-1])
        converse(client, "break the bowl")
        assert client.mission.done


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (b"", "has not answered for 2 s"),
        (frame({"lastActionSuccess": "ActionSuccessful"})[:-9], "has not answered for 2 s"),
        (b"HTTP/1.1 400 Bad Request\r\n", "is it Arena?"),
        (frame("hello"), "not a JSON object"),
    ],
    ids=["silence", "half a message", "another protocol", "nonsense"],
)
def test_a_simulator_that_misbehaves_is_named_and_tried_again(start, client, answer, cause):
    connections = []

    def misbehave():
        with suppress(OSError):
            while True:
                connections.append(connection := server.accept()[0])
                with connection, suppress(OSError):
                    while (body := read_frame(connection)) is not None:
                        connection.sendall(answer if body.startswith(b"[") else b"")

    with socket.create_server((graph.LOOPBACK, 0)) as server:
        threading.Thread(target=misbehave, daemon=True).start()
        reports = listen(client, topics.DIAGNOSTICS)
        port = server.getsockname()[1]
        start(graph.stand_in_body(port, graph.DEFAULT_MISSION, reply_timeout=2))
        until(client, lambda: any(cause in r.status[0].message for r in reports))
        until(client, lambda: len(connections) > 1)


@pytest.mark.parametrize("pause", [0.01, 0.0], ids=["100 a second", "all at once"])
def test_after_a_flood_of_utterances_it_answers(start, bridge, client, pause):
    nodes = start(*agent(bridge()))
    client.wait_until_ready(nodes.names)
    for text in ["turn left", "what do you see?", "stop", "blah blah", "look around"] * 60:
        client.say(text)
        client.wait(lambda: False, pause)
    converse(client, "stop")
    converse(client, "are you a robot?")
    assert "robot" in client.replies[-1]
    nodes.check()


def test_an_order_that_a_slow_nlu_reads_after_a_stop_starts_nothing(start, bridge, client):
    client.wait_until_ready(start(*agent(bridge())).names)
    with frozen("nlu"):
        for text in ("go to the warehouse", *["where are you?"] * 300, "stop"):
            client.say(text)
        client.wait(lambda: False, 2.0)
    until(client, lambda: client.idle)
    assert any("told me to stop" in reply for reply in client.replies)
    assert (client.orders, client.mission.steps) == ([], 0)


def test_the_stop_topic_overtakes_an_order_that_the_dialog_has_yet_to_take(start, bridge, client):
    button = topics.STOP.publisher(client.node)
    client.wait_until_ready(start(*agent(bridge())).names)
    until(client, lambda: button.get_subscription_count() >= 2)
    converse(client, "hello")
    readings = listen(client, topics.READINGS)
    with frozen("dialog_manager"):
        client.say("go to the break room")
        button.publish(topics.STOP.type())
        client.wait(lambda: any(reading.program for reading in readings), 5.0)
    until(client, lambda: client.idle)
    assert client.mission.steps == 0


def test_it_says_so_when_a_publisher_has_dropped_utterances(start, bridge, client):
    client.wait_until_ready(start(*agent(bridge())).names)
    voice = replace(topics.USER_TEXT, depth=1).publisher(client.node)
    until(client, lambda: topics.is_attended(client.node, voice))
    voice.publish(String(data="hello"))
    until(client, lambda: len(client.replies) > 1)
    with frozen("dialog_manager"), frozen("nlu"):
        for _ in range(2000):
            voice.publish(String(data="thanks" + " " * 1000))
    voice.publish(String(data="hello"))
    until(client, lambda: any("say it again" in reply for reply in client.replies))


def test_a_mended_mug_is_still_the_one_after_the_bridge_is_killed(start, bridge):
    nodes = start(*graph.seeing_by([bridge("mended-mug"), *graph.AGENT], "pixels"))
    with AgentClient(check=nodes.check) as client:
        client.wait_until_ready(nodes.names)
        client.say(briefing(read_mission("mended-mug")))
        until(client, lambda: any("1 of 3" in reply for reply in client.replies))
        since = len(client.replies)

        restart(client, nodes, "arena_bridge")
        until(client, lambda: client.idle)
        client.say("carry on")
        lost = re.compile(r"(look|search)\w+ .*for the .*mug", re.IGNORECASE)
        until(client, lambda: client.idle or any(map(lost.search, client.replies[since:])))
        assert client.mission.done, client.replies
