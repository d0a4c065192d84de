"""A chat completion under a JSON schema or a grammar, from any OpenAI-compatible server."""

import asyncio
import os
import threading
import time
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from typing import TypeVar
from urllib.parse import urlsplit

import aiohttp
from pydantic import BaseModel, Field, ValidationError

from embodied_dialog.core.files import InputError
from embodied_dialog.core.llm_requests import Fault
from embodied_dialog.llm.faults import ModelError

KEY_VARIABLE = "EMBODIED_DIALOG_LLM_KEY"
"""The only way in for a key: parameters and arguments end up in logs and bags."""
Messages = Sequence[tuple[str, str]]
"""Each is a role and a text."""
_Answer = TypeVar("_Answer", bound=BaseModel)
_LOCAL = ("localhost", "127.0.0.1", "::1")
_MOST_BYTES = 1_000_000
_MOST_TOKENS = 600
_UNLIMITED = aiohttp.ClientTimeout()
_POLL = 0.05
_RATE_LIMIT_PAUSES = (0.5, 1.0)
"""Seconds before each new try, where the server names none."""
_REFUSALS = (HTTPStatus.BAD_REQUEST, HTTPStatus.UNPROCESSABLE_ENTITY)
_SIZE_LIMITS = frozenset({"maxLength", "maxItems"})
_SUSPECTS = (frozenset({"grammar"}), frozenset({"reasoning_effort"}), _SIZE_LIMITS)
"""Left out in turn when a refusal names nothing."""
_DISPENSABLE = (*_SUSPECTS, frozenset({"temperature"}), frozenset({"max_tokens"}))
"""Keys of a request that some hosted models refuse."""


@dataclass(frozen=True)
class _Reply:
    status: int
    body: bytes
    retry_after: str


class _Message(BaseModel):
    content: str | None = None
    refusal: str | None = None
    reasoning: str | None = None
    reasoning_content: str | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None

    @property
    def thought_too_long(self) -> bool:
        said = self.message
        thought = said.reasoning or said.reasoning_content or not said.content
        return self.finish_reason == "length" and bool(thought)


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)


class Endpoint:
    def __init__(self, url: str, model: str = "", timeout: float = 30.0) -> None:
        """`url` is the base, which mostly ends in /v1. `timeout` is for a whole call."""
        try:
            parts = urlsplit(url.strip())
            sound = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
        except ValueError:
            sound = False
        # It may hold a key, so no message repeats it.
        if not sound:
            raise InputError("the LLM needs a URL like http://127.0.0.1:8080/v1")
        if "@" in parts.netloc or parts.query:
            raise InputError(f"the LLM's URL takes no password or query: set {KEY_VARIABLE}")
        if not timeout > 0:
            raise InputError("the LLM's timeout must be more than zero")
        self._key = os.environ.get(KEY_VARIABLE, "").strip()
        if not (self._key.isascii() and self._key.isprintable()):
            raise InputError(f"{KEY_VARIABLE} holds a character that no key has")
        self._url = url.strip().rstrip("/").removesuffix("/chat/completions") + "/chat/completions"
        self._model, self._timeout, self._local = model, timeout, parts.hostname in _LOCAL
        self._left_out = frozenset[str]()

    def ask(
        self,
        messages: Messages,
        answer: type[_Answer],
        schema: Mapping[str, object] | None = None,
        cancelled: threading.Event | None = None,
        temperature: float = 0.0,
    ) -> _Answer:
        """`schema` narrows that of `answer`. A server may ignore it, so check the answer too."""
        shape = schema or answer.model_json_schema() | {"additionalProperties": False}
        form = {"name": answer.__name__.strip("_"), "strict": True, "schema": shape}
        constraint = {"response_format": {"type": "json_schema", "json_schema": form}}
        try:
            return answer.model_validate_json(
                self._text(messages, constraint, cancelled, temperature)
            )
        except ValidationError:
            raise ModelError(Fault.MALFORMED) from None

    def write(self, messages: Messages, grammar: str, cancelled: threading.Event) -> str:
        """`grammar` is GBNF, which llama.cpp keeps to. Others refuse or ignore it."""
        return self._text(messages, {"grammar": grammar}, cancelled, 0.0)

    def _text(
        self,
        messages: Messages,
        constraint: Mapping[str, object],
        cancelled: threading.Event | None,
        temperature: float,
    ) -> str:
        request = {
            "model": self._model,
            "messages": [{"role": role, "content": text} for role, text in messages],
            "temperature": temperature,
            "max_tokens": _MOST_TOKENS,
            # Ollama turns thinking on by default, and counts it against `max_tokens`.
            "reasoning_effort": "none",
            **constraint,
        }
        choice = asyncio.run(self._race(request, (cancelled or threading.Event()).is_set))
        if choice.message.refusal or choice.finish_reason == "content_filter":
            raise ModelError(Fault.REFUSAL)
        content = choice.message.content or ""
        # A program that was cut short may be sound, and yet do only half of the job.
        if choice.finish_reason == "length" or (self._key and self._key.lower() in content.lower()):
            raise ModelError(Fault.MALFORMED)
        return content

    async def _race(self, request: Mapping[str, object], cancelled: Callable[[], bool]) -> _Choice:
        """Leaving early closes the connection, which stops the server's work too."""
        try:
            async with asyncio.timeout(self._timeout):
                call = asyncio.create_task(self._complete(request))
                while not cancelled():
                    if (await asyncio.wait([call], timeout=_POLL))[0]:
                        return call.result()
        except TimeoutError:
            raise ModelError(Fault.TIMEOUT) from None
        except ValidationError:
            raise ModelError(Fault.MALFORMED) from None
        except (aiohttp.ClientError, ValueError) as error:
            raise ModelError(Fault.UNAVAILABLE, type(error).__name__) from None
        raise ModelError(Fault.CANCELLED)

    async def _complete(self, request: Mapping[str, object]) -> _Choice:
        """Asks again without what the server cannot take, and remembers only what helped."""
        left_out, deadline = self._left_out, time.monotonic() + self._timeout
        while True:
            reply = await self._post(sent := _without(request, left_out), deadline)
            if reply.status in _REFUSALS and (keys := _refused(reply.body, sent)):
                left_out |= keys
                continue
            if reply.status != HTTPStatus.OK:
                unnamed = not self._model and b"model" in reply.body.lower()
                hint = ", and llm.model is not set" if unnamed and reply.status in _REFUSALS else ""
                raise ModelError(Fault.UNAVAILABLE, f"HTTP {reply.status}{hint}")
            choice = _Completion.model_validate_json(reply.body).choices[0]
            if not choice.thought_too_long:
                self._left_out = left_out
                return choice
            if "max_tokens" in left_out:
                raise ModelError(Fault.UNAVAILABLE, "it spent all its tokens on thinking")
            # Some models cannot stop thinking. The timeout still bounds them.
            left_out |= {"max_tokens"}

    async def _post(self, request: object, deadline: float) -> _Reply:
        """Waits out a rate limit, if that can be done by `deadline`."""
        pauses = list(_RATE_LIMIT_PAUSES)
        while (reply := await self._exchange(request)).status == HTTPStatus.TOO_MANY_REQUESTS:
            if b"insufficient_quota" in reply.body:
                raise ModelError(Fault.UNAVAILABLE, "its quota is used up")
            if not pauses:
                raise ModelError(Fault.RATE_LIMIT)
            pause = _seconds(reply.retry_after, pauses.pop(0))
            if time.monotonic() + pause >= deadline:
                raise ModelError(Fault.RATE_LIMIT)
            await asyncio.sleep(pause)
        return reply

    async def _exchange(self, request: object) -> _Reply:
        headers = {"Authorization": f"Bearer {self._key}"} if self._key else {}
        # A proxy that the environment names is not for a server on this machine.
        async with (
            aiohttp.ClientSession(timeout=_UNLIMITED, trust_env=not self._local) as client,
            client.post(self._url, json=request, headers=headers, allow_redirects=False) as reply,
        ):
            body = b""
            async for chunk in reply.content.iter_any():
                if len(body := body + chunk) > _MOST_BYTES:
                    raise ModelError(Fault.MALFORMED)
            return _Reply(reply.status, body, reply.headers.get("Retry-After", ""))


def _refused(error: bytes, sent: object) -> frozenset[str]:
    """What to leave out next. Servers' errors have no common shape, so all of one is searched."""
    named = (keys for keys in _DISPENSABLE if any(key.encode() in error for key in keys))
    present = (keys for keys in (*named, *_SUSPECTS) if _without(sent, keys) != sent)
    return next(present, frozenset())


def _without(value: object, keys: Collection[str]) -> object:
    """At any depth, since size limits are inside the schema."""
    if isinstance(value, Mapping):
        return {key: _without(part, keys) for key, part in value.items() if key not in keys}
    return [_without(part, keys) for part in value] if isinstance(value, list) else value


def _seconds(retry_after: str, otherwise: float) -> float:
    """The header holds seconds or a date."""
    with suppress(ValueError):
        return seconds if (seconds := float(retry_after)) >= 0 else otherwise
    with suppress(ValueError, OverflowError):
        return max(0.0, parsedate_to_datetime(retry_after).timestamp() - time.time())
    return otherwise
