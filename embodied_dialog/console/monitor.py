"""The monitor's side of the server: past conversations, their summary and their export."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from functools import cache
from typing import Annotated, Literal, TypeVar
from zoneinfo import ZoneInfo, available_timezones

from aiohttp import web
from pydantic import BaseModel, ConfigDict, Field

from embodied_dialog.console import exports
from embodied_dialog.console import training_sentences as training
from embodied_dialog.console.captions import Captions
from embodied_dialog.console.exchanges import Exchange, exchanges
from embodied_dialog.console.summary import summarise
from embodied_dialog.core.files import InputError, validated
from embodied_dialog.storage.archive import Archive, Found, Search, robot_name
from embodied_dialog.storage.store import Conversation

_BATCH = 50
_MOST_SUMMARISED = 2000
_RATINGS: dict[str, tuple[int | None, ...]] = {
    **{str(stars): (stars,) for stars in range(1, 6)},
    "": (),
    "low": (1, 2, 3),
    "high": (4, 5),
    "none": (None,),
}
_EXPORTS = {
    "jsonl": ("application/jsonl", "", exports.json_line),
    "csv": ("text/csv", exports.csv_header(), exports.csv_rows),
}
_zones = cache(available_timezones)
_Result = TypeVar("_Result")
_Day = Annotated[date, Field(ge=date(1970, 1, 1), le=date(9000, 1, 1))]
_Name = Annotated[str, Field(pattern=r"^[^\x00]*$")]


class _Filters(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)
    id: _Name = ""
    robot: _Name = ""
    since: _Day | None = None
    until: _Day | None = None
    rating: Literal["", "1", "2", "3", "4", "5", "low", "high", "none"] = ""
    failed: bool | None = None
    offset: int = Field(default=0, gt=-1440, lt=1440)
    """Minutes by which the reader's days are ahead of UTC's."""
    zone: ZoneInfo | None = None
    """In place of `offset`, which is right for only a part of the year."""
    limit: int = Field(default=50, ge=1, le=100_000)

    @property
    def local(self) -> tzinfo:
        return self.zone or timezone(timedelta(minutes=self.offset))

    @property
    def search(self) -> Search:
        def midnight(day: date | None) -> datetime | None:
            return datetime.combine(day, time(), self.local).astimezone(UTC) if day else None

        days = midnight(self.since), midnight(self.until and self.until + timedelta(days=1))
        return Search(self.id.lower(), self.robot, *days, _RATINGS[self.rating], self.failed)


class Monitor:
    def __init__(self, captions: Captions) -> None:
        self.archive: Archive | None = None
        self.absence = "The dialog manager has not said yet where it keeps conversations."
        """Why there is no archive."""
        self.worker = ThreadPoolExecutor(1)
        """The one thread that may use the archive."""
        self._captions = captions

    def routes(self) -> list[web.RouteDef]:
        return [
            web.get("/api/conversations", self._list),
            web.get("/api/conversations/{id}", self._one),
            web.get("/api/summary", self._summary),
            web.get("/api/export.{format:jsonl|csv}", self._export),
            web.get("/api/sentences", self._sentences),
            web.get("/api/label", self._label),
            web.get("/api/export.txt", self._training_file),
            web.post("/api/export.txt", self._training_file),
        ]

    def close(self) -> None:
        self.worker.shutdown(cancel_futures=True)
        if self.archive:
            self.archive.close()

    async def _list(self, request: web.Request) -> web.Response:
        filters = _filters(request)
        total = await self._ask(lambda archive: archive.count(filters.search))
        found = await self._ask(lambda archive: archive.find(filters.search, filters.limit))
        listed = [
            asdict(each.conversation) | {"utterances": each.utterances, "opening": each.opening}
            for each in found
        ]
        robots = sorted({robot_name(each) for each in await self._ask(Archive.robots)})
        content = {"total": total, "conversations": listed, "robots": robots}
        return web.json_response(content, dumps=exports.as_json)

    async def _one(self, request: web.Request) -> web.Response:
        search = Search(request.match_info["id"].replace("\0", " "))
        talks = await self._ask(lambda archive: list(self._talks(archive, archive.find(search, 2))))
        if len(talks) != 1:
            raise web.HTTPNotFound(text="There is no such conversation.")
        return web.json_response(text=exports.json_line(*talks[0]))

    async def _summary(self, request: web.Request) -> web.Response:
        filters = _filters(request)

        def summary(archive: Archive) -> object:
            found = archive.find(filters.search, _MOST_SUMMARISED)
            return summarise(self._talks(archive, found), filters.local)

        return web.json_response(await self._ask(summary))

    async def _export(self, request: web.Request) -> web.StreamResponse:
        search, suffix = _filters(request).search, request.match_info["format"]
        kind, header, write = _EXPORTS[suffix]
        talks = await self._ask(lambda archive: self._talks(archive, archive.find(search)[::-1]))
        response = web.StreamResponse()
        response.content_type, response.charset = kind, "utf-8"
        response.headers["Content-Disposition"] = f'attachment; filename="conversations.{suffix}"'
        await response.prepare(request)
        await response.write(header.encode())
        # Should the database fail now, the download breaks off, and cannot pass for a whole one.
        while talk := await asyncio.wrap_future(self.worker.submit(lambda: next(talks, None))):
            await response.write(write(*talk).encode(errors="replace"))
        return response

    async def _sentences(self, request: web.Request) -> web.Response:
        return web.json_response([asdict(each) for each in await self._misread(request)])

    async def _label(self, request: web.Request) -> web.Response:
        text, meant = (request.query.get(name, "") for name in ("text", "meant"))
        return web.json_response(await self._labelled(lambda: training.label(text, meant)))

    async def _training_file(self, request: web.Request) -> web.Response:
        found = await self._misread(request)
        meanings = {text: str(meant) for text, meant in (await request.post()).items()}
        text = await self._labelled(lambda: training.training_file(found, meanings))
        attachment = {"Content-Disposition": 'attachment; filename="own_sentences.txt"'}
        return web.Response(text=text, headers=attachment)

    async def _misread(self, request: web.Request) -> list[training.TrainingSentence]:
        search = _filters(request).search

        def read(archive: Archive) -> list[training.TrainingSentence]:
            found = archive.find(search, _MOST_SUMMARISED)
            return training.sentences(talk for _, talk in self._talks(archive, found))

        return await self._ask(read)

    async def _labelled(self, write: Callable[[], str]) -> str:
        try:
            return await asyncio.wrap_future(self.worker.submit(write))
        except ValueError as error:
            raise web.HTTPBadRequest(text=f"That cannot be learnt: {error}.") from None

    def _talks(
        self, archive: Archive, found: Sequence[Found]
    ) -> Iterator[tuple[Conversation, list[Exchange]]]:
        for start in range(0, len(found), _BATCH):
            batch = [each.conversation for each in found[start : start + _BATCH]]
            turns = archive.timed_turns([conversation.id for conversation in batch])
            for conversation in batch:
                yield (
                    conversation,
                    exchanges(turns[conversation.id], self._captions, conversation.failures),
                )

    async def _ask(self, query: Callable[[Archive], _Result]) -> _Result:
        if self.archive is None:
            raise web.HTTPServiceUnavailable(text=self.absence)
        try:
            return await asyncio.wrap_future(self.worker.submit(query, self.archive))
        except InputError as error:
            raise web.HTTPServiceUnavailable(text=f"The database cannot be read: {error}") from None


def _filters(request: web.Request) -> _Filters:
    given = {name: value for name, value in request.query.items() if value}
    if "offset" in given and given.get("zone") not in _zones():
        given.pop("zone", None)  # A browser may know a name that this machine does not.
    try:
        return validated(_Filters, given, "A filter is wrong")
    except InputError as error:
        raise web.HTTPBadRequest(text=str(error)) from None
