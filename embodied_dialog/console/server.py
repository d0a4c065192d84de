"""The console's web server, which runs in its own thread and pushes updates over a WebSocket."""

import asyncio
import errno
import json
import socket
import threading
from collections import deque
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

import numpy as np
from aiohttp import WSMessage, WSMsgType, web
from pydantic import BaseModel, Field

from embodied_dialog.console.access import HEADERS, Access
from embodied_dialog.console.monitor import Monitor
from embodied_dialog.console.scene import Content
from embodied_dialog.core.events import Heard, Picked, Stop
from embodied_dialog.core.files import InputError, validated
from embodied_dialog.core.home.edits import HomeEdit
from embodied_dialog.core.readings import MAX_UTTERANCE
from embodied_dialog.core.user_input import Click, ForgetLesson, Pointed, UserInput, Withdraw
from embodied_dialog.speech.sound import Sound

_FIRST_PORT = 8420
_PORTS_TRIED = 100
_FILES = Path(__file__).parent / "data"
_PAGES = {"/": "live.html", "/monitor": "monitor.html", "/sign-in": "sign-in.html"}
_KINDS = {
    ".html": "text/html",
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
}
_LARGEST_MESSAGE = 16_000_000
"""Bytes: half a minute at 192 kHz."""


class _Clicks(BaseModel):
    clicks: tuple[Click, ...] = Field(default=(), max_length=20)


class _Edit(BaseModel):
    edit: HomeEdit


@dataclass(eq=False)
class _Viewer:
    """An open page. A slow one gets only the latest of each section, so nothing piles up."""

    socket: web.WebSocketResponse
    stale: set[str]
    sounds: deque[bytes] = field(default_factory=lambda: deque(maxlen=4))
    woken: asyncio.Event = field(default_factory=asyncio.Event)


class ConsoleServer:
    def __init__(
        self, access: Access, port: int, monitor: Monitor, on_input: Callable[[object], object]
    ) -> None:
        """Port 0 takes the first free one. `on_input` gets what the page's user does."""
        self._access, self._port, self._on_input = access, port, on_input
        self._sections: dict[str, str] = {}
        self._viewers: set[_Viewer] = set()
        application = web.Application(middlewares=[access.guard])
        files = {f"/{path.name}": path.name for path in _FILES.iterdir() if path.suffix in _KINDS}
        application.add_routes(_file(path, name) for path, name in (files | _PAGES).items())
        application.add_routes([web.get("/live", self._attend), *monitor.routes()])
        application.on_response_prepare.append(_secure)
        application.on_shutdown.append(self._dismiss)
        self._runner = web.AppRunner(application, access_log=None, shutdown_timeout=1.0)

    def __enter__(self) -> Self:
        listener = _listen(self._access.host, self._port)
        host, port = listener.getsockname()[:2]
        host = socket.gethostname() if host in ("0.0.0.0", "::") else host
        self.address = f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        asyncio.run_coroutine_threadsafe(self._serve(listener), self._loop).result()
        return self

    def __exit__(self, *_: object) -> None:
        asyncio.run_coroutine_threadsafe(self._runner.cleanup(), self._loop).result()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    @property
    def watched(self) -> bool:
        return bool(self._viewers)

    def show(self, sections: Iterable[tuple[str, Content]]) -> None:
        if texts := {name: json.dumps(content) for name, content in sections}:
            self._loop.call_soon_threadsafe(self._update, texts)

    def play(self, sound: Sound) -> None:
        """An empty one stops what is playing."""
        self._loop.call_soon_threadsafe(
            self._sound, sound.rate.to_bytes(4, "little") + sound.pcm.tobytes()
        )

    async def _serve(self, listener: socket.socket) -> None:
        await self._runner.setup()
        await web.SockSite(self._runner, listener).start()

    def _update(self, texts: dict[str, str]) -> None:
        changed = {name for name, text in texts.items() if text != self._sections.get(name)}
        self._sections |= texts
        for viewer in self._viewers:
            viewer.stale |= changed
            viewer.woken.set()

    def _sound(self, data: bytes) -> None:
        for viewer in self._viewers:
            viewer.sounds.append(data)
            viewer.woken.set()

    async def _attend(self, request: web.Request) -> web.WebSocketResponse:
        link = web.WebSocketResponse(
            heartbeat=10, max_msg_size=_LARGEST_MESSAGE, compress=False, timeout=1
        )
        await link.prepare(request)
        viewer = _Viewer(link, set(self._sections))
        self._viewers.add(viewer)
        feeding = asyncio.create_task(self._feed(viewer))
        try:
            async for message in link:
                try:
                    if message.type is not WSMsgType.ERROR:
                        self._on_input(_input(message))
                except (ValueError, RecursionError) as error:
                    await link.send_json({"refused": f"That was not taken: {error}."})
        finally:
            self._viewers.discard(viewer)
            feeding.cancel()
        return link

    async def _feed(self, viewer: _Viewer) -> None:
        with suppress(ConnectionError):
            while True:
                viewer.woken.clear()
                names, viewer.stale = viewer.stale, set()
                if parts := [f'"{name}":{self._sections[name]}' for name in names]:
                    await viewer.socket.send_str("{" + ",".join(parts) + "}")
                while viewer.sounds:
                    await viewer.socket.send_bytes(viewer.sounds.popleft())
                await viewer.woken.wait()

    async def _dismiss(self, _: web.Application) -> None:
        closing = [viewer.socket.close(drain=False) for viewer in self._viewers]
        await asyncio.gather(*closing, return_exceptions=True)


def _input(message: WSMessage) -> Heard | Picked | Sound | Stop | HomeEdit | UserInput:
    if message.type is WSMsgType.BINARY:
        rate = int.from_bytes(message.data[:4], "little")
        return Sound.from_pcm(np.frombuffer(message.data[4:], "<i2"), rate)
    match json.loads(message.data):
        case {"stop": True}:
            return Stop()
        case {"say": str(text), **rest} if text.strip():
            # One over the limit, so that the robot says that it is too long.
            text = _sendable(text.strip()[: MAX_UTTERANCE + 1])
            clicks = validated(_Clicks, rest, "the clicks").clicks
            return Pointed(text, clicks) if clicks else Heard(text)
        case {"withdraw": str(order)}:
            return Withdraw(_sendable(order[:MAX_UTTERANCE]))
        case {"forget": str(lesson)}:
            return ForgetLesson(_sendable(lesson[:MAX_UTTERANCE]))
        case {"pick": str(belief)}:
            return Picked(_sendable(belief[:MAX_UTTERANCE]))
        case {"edit": dict(fields)}:
            edit = validated(_Edit, {"edit": fields}, "the place").edit
            return replace(edit, spot=edit.spot and edit.spot.rounded())
    raise ValueError("it has nothing to say or to pick")


def _sendable(text: str) -> str:
    """The text without NULs and lone surrogates, which a ROS string cannot hold."""
    return text.replace("\0", " ").encode(errors="replace").decode()


def _file(path: str, name: str) -> web.RouteDef:
    async def send(_: web.Request) -> web.Response:
        file = _FILES / name
        return web.Response(
            body=file.read_bytes(), content_type=_KINDS[file.suffix], charset="utf-8"
        )

    return web.get(path, send)


async def _secure(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(HEADERS)


def _listen(host: str, port: int) -> socket.socket:
    """Listens on the port, or on the first free one.

    Counting up, and not at random, lets an open page find its agent again after a restart.
    """
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in [port] if port else [*range(_FIRST_PORT, _FIRST_PORT + _PORTS_TRIED), 0]:
        try:
            return socket.create_server((host, candidate), family=family)
        except (OSError, OverflowError, TypeError) as error:
            cause = str(getattr(error, "strerror", None) or error).partition(" (")[0]
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                break
    raise InputError(f"the console cannot listen on {host}:{candidate} ({cause}): choose another")
