"""The stand-in on a socket."""

import json
import socket
import struct

import pytest
from sim.playing import EXAMPLES, OK, STAND_STILL, go_to, goal, mission, read

from embodied_dialog.sim.server import StandIn
from embodied_dialog.sim.wire import frame, read_frame


@pytest.fixture
def server():
    with StandIn(port=0) as stand_in:
        yield stand_in


def connect(server):
    return socket.create_connection(("127.0.0.1", server.port), timeout=60)


def ask(client, *messages):
    client.sendall(b"".join(map(frame, messages)))
    return json.loads(read_frame(client))


def room(reply):
    return next(entry["currentRoom"] for entry in reply["objects"] if "TAM_" in entry["objectID"])


def test_a_mission_gets_no_reply_and_each_batch_gets_one_in_order(server):
    with connect(server) as client:
        first = ask(
            client, read(EXAMPLES[0]), [go_to(officeRoom="Lab1")], [go_to(officeRoom="Lab2")]
        )
        assert (first["lastActionSuccess"], room(first)) == (OK, "Lab1")
        assert room(ask(client)) == "Lab2"


def test_the_game_outlives_a_connection_and_a_mission_restarts_it(server):
    with connect(server) as client:
        ask(client, mission(), [go_to(officeRoom="Lab1")])
    with connect(server) as client:
        assert room(ask(client, [STAND_STILL])) == "Lab1"
        assert room(ask(client, mission(), [STAND_STILL])) == "BreakRoom"


def test_without_a_game_the_reply_says_why(server):
    with connect(server) as client:
        assert "no mission" in ask(client, [STAND_STILL])["standInError"]
        refused = mission(goals=[goal("PortalGenerator_1 DinoFed=true")])
        reply = ask(client, mission(), refused, [STAND_STILL])
        assert reply["lastActionSuccess"] == "InvalidCommand"
        assert "dinosaur" in reply["standInError"]


@pytest.mark.parametrize(
    "junk",
    [b"\x01", b"\xff" * 8, struct.pack("<I", 9) + b"[", struct.pack("<I", 2) + b"\xff{", frame(7)],
)
def test_junk_and_silent_clients_do_not_stop_it(server, junk):
    with connect(server), connect(server) as vandal:
        vandal.sendall(junk)
        vandal.close()
        with connect(server) as client:
            assert ask(client, mission(), [STAND_STILL])["lastActionSuccess"] == OK


def test_closing_hangs_up_on_clients_and_a_taken_port_is_an_error():
    with StandIn(port=0) as server:
        with pytest.raises(OSError, match="in use"):
            StandIn(port=server.port)
        client = connect(server)
        ask(client, [STAND_STILL])
    with client:
        assert read_frame(client) is None
