import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from embodied_dialog.bodies.arena.connection import ArenaError, Connection

LOOPBACK = "127.0.0.1"


def framed(payload):
    return len(payload).to_bytes(4, "little") + payload


@pytest.fixture
def reserved():
    """A port of our own that refuses connections until it is told to listen."""
    with socket.socket() as server:
        server.bind((LOOPBACK, 0))
        server.settimeout(30)
        yield server


@pytest.fixture
def link(reserved):
    reserved.listen()
    with closing(Connection(*reserved.getsockname(), timeout=30)) as connection:
        simulator, _ = reserved.accept()
        with simulator:
            yield connection, simulator


def test_a_message_is_its_length_then_its_json(link):
    connection, simulator = link
    connection.send([{"note": "café"}])
    size = int.from_bytes(simulator.recv(4, socket.MSG_WAITALL), "little")
    assert json.loads(simulator.recv(size, socket.MSG_WAITALL)) == [{"note": "café"}]


def test_replies_are_told_apart_however_the_stream_is_cut(link):
    connection, simulator = link
    replies = [{"image": "é" * 1_000_000}, {"n": 2}, {"n": 3}]
    stream = b"".join(framed(json.dumps(r, ensure_ascii=False).encode()) for r in replies)
    with ThreadPoolExecutor() as pool:
        received = pool.submit(lambda: [connection.receive() for _ in replies])
        for piece in (stream[:1], stream[1:6], stream[6:]):
            simulator.sendall(piece)
        assert received.result() == replies


@pytest.mark.parametrize(
    ("sent", "cause"),
    [
        (b"", "closed the connection"),
        (framed(b'{"a": 1}')[:-2], "closed the connection"),
        (b"HTTP/1.1 400 Bad Request\r\n", "is it Arena"),
        *(
            (framed(p), "not a JSON object")
            for p in (b"", b"[]", b"{", b"\xff\xfe\xfd", b"9" * 5000)
        ),
    ],
    ids=["nothing", "cut", "http", "empty", "array", "broken", "binary", "number"],
)
def test_a_peer_that_breaks_the_protocol_is_named_with_the_cause(link, sent, cause):
    connection, simulator = link
    simulator.sendall(sent)
    simulator.close()
    with pytest.raises(ArenaError, match=f"the simulator at {LOOPBACK}:.*{cause}"):
        connection.receive()


def test_a_simulator_that_is_not_listening_gets_advice(reserved):
    with pytest.raises(ArenaError, match=r"is not listening .*start it"):
        Connection(*reserved.getsockname())


def test_a_simulator_that_starts_late_is_waited_for(reserved, monkeypatch):
    monkeypatch.setattr("time.sleep", lambda seconds: reserved.listen())
    Connection(*reserved.getsockname(), patience=30).close()


def test_a_port_that_is_too_large_does_not_wrap_round_to_another(reserved):
    reserved.listen()
    with pytest.raises(ArenaError, match="is not a port"):
        Connection(LOOPBACK, reserved.getsockname()[1] + 65536)


def test_a_silent_simulator_is_given_up_on(reserved):
    reserved.listen()
    with (
        closing(Connection(*reserved.getsockname(), timeout=0.01)) as connection,
        pytest.raises(ArenaError, match="timed out"),
    ):
        connection.receive()


def test_closing_ends_a_wait_and_refuses_more_messages(link):
    connection, _ = link
    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(connection.receive)
        connection.close()
        assert "timed out" not in str(waiting.exception())
        assert isinstance(waiting.exception(), ArenaError)
    with pytest.raises(ArenaError, match="lost the simulator"):
        connection.send([])
