"""The stand-in's TCP server."""

import json
import logging
import socket
import threading
from contextlib import suppress
from typing import Self

from embodied_dialog.sim.codes import Code
from embodied_dialog.sim.faults import Faults
from embodied_dialog.sim.game import NO_FAULTS, Game
from embodied_dialog.sim.mission import MissionError
from embodied_dialog.sim.replies import Document, outcome
from embodied_dialog.sim.wire import frame, read_frame

_log = logging.getLogger(__name__)
_POLL_SECONDS = 0.1


class StandIn:
    """Plays one game at a time. It belongs to the server, so it outlives any connection."""

    def __init__(
        self, host: str = "127.0.0.1", port: int = 5000, seed: int = 0, faults: Faults = NO_FAULTS
    ) -> None:
        self._listener = socket.create_server((host, port))
        self._listener.settimeout(_POLL_SECONDS)
        self.port: int = self._listener.getsockname()[1]
        self._seed, self._faults = seed, faults
        self._game: Game | None = None
        self._why_no_game = "no mission has been loaded"
        self._playing = threading.Lock()
        self._closed = threading.Event()
        self._clients: dict[socket.socket, threading.Thread] = {}
        self._thread = threading.Thread(target=self.serve_forever, daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def serve_forever(self) -> None:
        """Until `close`. Each client has a thread, so a silent one keeps nobody else out."""
        while not self._closed.is_set():
            try:
                client, _ = self._listener.accept()
            except TimeoutError:
                continue
            except OSError:
                self._closed.wait(_POLL_SECONDS)
                continue
            thread = threading.Thread(target=self._talk, args=(client,), daemon=True)
            self._clients[client] = thread
            thread.start()

    def close(self) -> None:
        self._closed.set()
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        if self._thread.is_alive():
            self._thread.join()
        self._listener.close()
        for client, thread in self._clients.copy().items():
            with suppress(OSError):
                client.shutdown(socket.SHUT_RDWR)
            if thread.is_alive():
                thread.join()

    def _talk(self, client: socket.socket) -> None:
        try:
            with client:
                client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                while (body := read_frame(client)) is not None:
                    with self._playing:
                        reply = self._answer(body)
                    if reply is not None:
                        client.sendall(frame(reply))
        except OSError as error:
            _log.info("dropped a client: %s", error)
        finally:
            del self._clients[client]

    def _answer(self, body: bytes) -> Document | None:
        try:
            message = json.loads(body)
        except (ValueError, RecursionError):
            return _refusal("the message is not JSON")
        if isinstance(message, dict):
            self._load(message)
            return None
        if not isinstance(message, list):
            return _refusal("a message must be a mission (an object) or commands (an array)")
        if self._game is None:
            return _refusal(self._why_no_game)
        try:
            return self._game.execute(message)
        except Exception as error:
            # The client waits for exactly one reply, so even a bug here must give one.
            _log.exception("a batch failed")
            return _refusal(f"the stand-in failed: {error!r}")

    def _load(self, document: object) -> None:
        self._game = None
        try:
            self._game = Game(document, self._seed, self._faults)
        except MissionError as error:
            self._why_no_game = str(error)
        except Exception as error:
            _log.exception("a mission failed to load")
            self._why_no_game = f"the stand-in failed to load the mission: {error!r}"


def _refusal(reason: str) -> Document:
    return outcome(Code.INVALID, 0, None) | {"standInError": reason}
