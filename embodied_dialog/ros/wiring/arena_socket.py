"""Arena's socket in a node. A thread of its own waits for replies, and reconnects."""

import threading
from contextlib import suppress

from embodied_dialog.bodies.arena.bridge import Reconnected, Reply, Send
from embodied_dialog.bodies.arena.connection import ArenaError, Connection
from embodied_dialog.bodies.simulators import Disconnected
from embodied_dialog.ros import graph
from embodied_dialog.ros.runtime.host import Host

_RETRY_PAUSE = 2.0
"""Seconds."""


class ArenaLink:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._address = (
            host.parameter("arena_host", graph.LOOPBACK, "Where the simulator listens."),
            host.parameter("arena_port", graph.ARENA_PORT, "The simulator's port."),
        )
        self._timeout = host.parameter("reply_timeout", 100.0, "Seconds that a reply may take.")
        self._connection: Connection | None = None
        self._reader: threading.Thread | None = None
        self._closing = threading.Event()
        self._changing = threading.Lock()
        self._awaited = 0
        self._silence = 0.0
        host.route(Send, self._send)
        host.after_each(self._count)
        host.each_tick(self._tick)
        host.cleanup.callback(self._close)

    def open(self, patience: float = 0.0) -> None:
        if self._connection:
            return
        self._close()
        self._closing.clear()
        try:
            self._connection = Connection(*self._address, patience)
        finally:  # Without a connection, it goes on trying.
            self._reader = threading.Thread(target=self._read, daemon=True)
            self._reader.start()

    def _send(self, send: Send) -> None:
        self._awaited += isinstance(send.document, list)
        # The reader reports a broken connection, and one report is enough.
        with suppress(ArenaError):
            if connection := self._connection:
                connection.send(send.document)

    def _count(self, event: object) -> None:
        if isinstance(event, Reply | Disconnected):
            self._awaited = max(self._awaited - 1, 0) if isinstance(event, Reply) else 0
            self._silence = 0.0

    def _tick(self) -> None:
        self._silence += self._host.tick if self._awaited else 0.0
        if self._silence > self._timeout and (connection := self._connection):
            connection.abandon(f"has not answered for {self._timeout:g} s")

    def _read(self) -> None:
        clock = self._host.node.get_clock()
        while connection := self._connection or self._reconnect():
            try:
                while True:
                    self._host.post(Reply(connection.receive(), clock.now().nanoseconds))
            except ArenaError as error:
                self._host.post(Disconnected(str(error)))
                self._connection = None
                connection.close()

    def _reconnect(self) -> Connection | None:
        while not self._closing.wait(_RETRY_PAUSE):
            with suppress(ArenaError):
                connection = Connection(*self._address)
                with self._changing:
                    if not self._closing.is_set():
                        self._connection = connection
                        self._host.post(Reconnected())
                        return connection
                connection.close()
        return None

    def _close(self) -> None:
        with self._changing:
            self._closing.set()
        if connection := self._connection:
            connection.close()
        if self._reader:
            self._reader.join()
