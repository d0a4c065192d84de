"""Arena's socket: each message is a 4-byte little-endian length, then UTF-8 JSON."""

import json
import socket
import struct
import time
from contextlib import suppress
from typing import Any

from embodied_dialog.core.files import InputError

_MAX_MESSAGE_BYTES = 64_000_000
_CONNECT_TIMEOUT = 5.0
_SEND_TIMEOUT = struct.pack("ll", 10, 0)
"""Seconds and microseconds. A simulator that has stopped reading must not hold the sender."""


class ArenaError(InputError):
    """The simulator cannot be reached, or does not follow the protocol."""


class Connection:
    """A socket to the simulator.

    One thread may send while another receives.
    """

    def __init__(
        self, host: str, port: int, patience: float = 0.0, timeout: float | None = None
    ) -> None:
        """Tries to connect for `patience` seconds. `timeout` limits each later wait."""
        self._name = f"the simulator at {host}:{port}"
        self._cause = "closed the connection"
        # The resolver would wrap a larger number round to some other port.
        if not 0 < port < 65536:
            raise ArenaError(f"{port} is not a port: give a number from 1 to 65535")
        deadline = time.monotonic() + patience
        while True:
            try:
                self._socket = socket.create_connection((host, port), _CONNECT_TIMEOUT)
                break
            except (OSError, UnicodeError) as error:
                if time.monotonic() >= deadline:
                    cause = getattr(error, "strerror", None) or error
                    raise ArenaError(
                        f"{self._name} is not listening ({cause}): start it, or check the address"
                    ) from None
                time.sleep(0.1)
        self._socket.settimeout(timeout)
        self._socket.setsockopt(socket.SOL_SOCKET, socket.SO_SNDTIMEO, _SEND_TIMEOUT)
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def send(self, document: object) -> None:
        payload = json.dumps(document).encode()
        try:
            self._socket.sendall(len(payload).to_bytes(4, "little") + payload)
        except OSError as error:
            self.abandon("has stopped reading")
            raise ArenaError(f"lost {self._name} ({error.strerror or error})") from None

    def receive(self) -> dict[str, Any]:
        size = int.from_bytes(self._read(4), "little")
        if size > _MAX_MESSAGE_BYTES:
            raise ArenaError(f"{self._name} announced a message of {size} bytes: is it Arena?")
        payload = self._read(size)
        try:
            document = json.loads(payload)
        except (ValueError, RecursionError):
            document = None
        if not isinstance(document, dict):
            raise ArenaError(f"{self._name} sent something that is not a JSON object")
        return document

    def abandon(self, cause: str) -> None:
        """Ends a wait in `receive`, whose error then says that the simulator `cause`."""
        self._cause = cause
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)

    def close(self) -> None:
        self.abandon(self._cause)
        self._socket.close()

    def _read(self, size: int) -> bytearray:
        data = bytearray()
        while len(data) < size:
            try:
                chunk = self._socket.recv(min(size - len(data), 1 << 20))
            except OSError as error:
                raise ArenaError(f"lost {self._name} ({error.strerror or error})") from None
            if not chunk:
                raise ArenaError(f"{self._name} {self._cause}")
            data += chunk
        return data
