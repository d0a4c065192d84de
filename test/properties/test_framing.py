"""The stand-in and the bridge each have their own code for Arena's wire."""

import json
import socket
from contextlib import closing, suppress
from itertools import cycle

import pytest
from hypothesis import given
from hypothesis import strategies as st

from embodied_dialog.bodies.arena.connection import ArenaError, Connection
from embodied_dialog.sim.wire import FramingError, frame, read_frame

VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=6,
)
MESSAGES = st.lists(st.dictionaries(st.text(), VALUES, max_size=3), min_size=1, max_size=4)


class Trickle:
    def __init__(self, data, sizes):
        self._data, self._sizes = data, cycle(sizes)

    def recv(self, size):
        size = min(size, next(self._sizes))
        piece, self._data = self._data[:size], self._data[size:]
        return piece


def received(data):
    """What the bridge reads of `data`, up to the error that the end of it brings."""
    with socket.create_server(("127.0.0.1", 0)) as server:
        connection = Connection(*server.getsockname(), timeout=30)
        with closing(connection), server.accept()[0] as simulator:
            simulator.sendall(data)
            simulator.shutdown(socket.SHUT_WR)
            messages = []
            with pytest.raises(ArenaError, match=r"the simulator at 127\.0\.0\.1"):
                while True:
                    messages.append(connection.receive())
            return messages


@given(MESSAGES, st.lists(st.integers(1, 40), min_size=1))
def test_the_stand_in_reads_every_message_however_the_stream_is_cut(messages, sizes):
    stream = Trickle(b"".join(map(frame, messages)), sizes)
    assert [json.loads(body) for body in iter(lambda: read_frame(stream), None)] == messages


@pytest.mark.long
@given(MESSAGES, st.data())
def test_the_bridge_reads_the_whole_messages_of_a_stream_that_breaks_off(messages, data):
    frames = [frame(message) for message in messages]
    whole = data.draw(st.integers(0, len(frames) - 1))
    part = frames[whole][: data.draw(st.integers(0, len(frames[whole]) - 1))]
    assert received(b"".join(frames[:whole]) + part) == messages[:whole]


@given(st.binary(max_size=64) | st.binary(max_size=9).map(lambda b: b"\x09\0\0\0" + b))
def test_noise_brings_only_each_sides_own_error(noise):
    assert all(isinstance(message, dict) for message in received(noise))
    with suppress(FramingError):
        body = read_frame(Trickle(noise, [7]))
        assert body is None or body == noise[4 : 4 + len(body)]
