"""Reads and writes the database. Every call may block, and raises InputError if it fails."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, fields, replace
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import URL, Connection, Engine, create_engine, func, insert, select, update
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError, SQLAlchemyError

from embodied_dialog.core.files import InputError
from embodied_dialog.core.stored_records import (
    TRANSCRIPT_LINES,
    Lesson,
    LessonKind,
    Recall,
    Record,
    Turn,
    TurnKind,
)
from embodied_dialog.storage import schema
from embodied_dialog.storage.address import shown, without_secrets
from embodied_dialog.storage.schema import conversations, lessons, turns

_PATIENCE = 5
"""Seconds for a connection or a lock."""
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


class RejectedError(InputError):
    """The database works, and will never take these values."""


@dataclass(frozen=True)
class Conversation:
    id: str
    robot: str
    started: datetime
    updated: datetime
    ended: bool
    failures: int
    rating: int | None
    comment: str
    question: str
    """The open one."""


_Value = TypeVar("_Value", Conversation, Lesson, Turn)


class Store:
    def __init__(self, url: URL) -> None:
        """Connects to nothing until it is used."""
        self._url = url
        self._engine: Engine | None = None

    def close(self) -> None:
        if self._engine:
            self._engine.dispose()
        self._engine = None

    def write(self, robot: str, record: Record, time: datetime) -> None:
        name, standing = record.conversation, _storable(record.standing) if record.standing else {}
        with self._transaction() as database:
            own = update(conversations).where(conversations.c.id == name)
            if not database.execute(own.values(updated=time, **standing)).rowcount:
                row = {"id": name, "robot": robot, "started": time, "updated": time, **standing}
                database.execute(insert(conversations), row)
            for turn in record.turns:
                database.execute(
                    insert(turns), {"conversation": name, "time": time, **_storable(turn)}
                )
            for lesson in record.learnt:
                row = {"robot": robot, "conversation": name, **_storable(lesson)}
                database.execute(insert(lessons), row)
            if record.forgotten:
                dropped = update(lessons).where(lessons.c.id.in_(record.forgotten))
                database.execute(dropped.values(forgotten=True))

    def recall(self, robot: str, mark: str = "") -> Recall:
        """With `mark`, only a conversation whose state holds that text counts as the latest."""
        own = conversations.c.robot == robot
        kept = select(lessons).where(lessons.c.robot == robot, ~lessons.c.forgotten)
        marked = [conversations.c.state.contains(mark, autoescape=True)] * bool(mark)
        heard = select(func.count()).select_from(turns.join(conversations))
        speech = turns.c.kind.in_([TurnKind.HEARD.value, TurnKind.SAID.value])
        said = select(turns).join(conversations).where(own, speech).order_by(turns.c.number.desc())
        newest = (conversations.c.updated.desc(), conversations.c.ended)
        with self._transaction() as database:
            rows = database.execute(kept.order_by(lessons.c.number)).mappings().all()
            count = database.scalar(heard.where(own, turns.c.kind == TurnKind.HEARD.value)) or 0
            last = database.execute(
                select(conversations).where(own, *marked).order_by(*newest).limit(1)
            ).first()
            taught = tuple(_from_row(Lesson, row, kind=LessonKind(row["kind"])) for row in rows)
            spoken = database.execute(said.limit(TRANSCRIPT_LINES)).mappings().all()
        lines = (turn_from(r).utterance(r["conversation"], as_utc(r["time"])) for r in spoken[::-1])
        recall = Recall(taught, heard=count, transcript=tuple(filter(None, lines)))
        if last is None or last.ended:
            return recall
        age = (datetime.now(UTC) - as_utc(last.updated)).total_seconds()
        return replace(recall, state=last.state, age=age)

    def conversations(self, robot: str | None = None) -> list[Conversation]:
        """The oldest first."""
        columns = (conversations.c[field.name] for field in fields(Conversation))
        query = select(*columns).order_by(conversations.c.started)
        with self._transaction() as database:
            own = query if robot is None else query.where(conversations.c.robot == robot)
            rows = database.execute(own).mappings().all()
        return [conversation_from(row) for row in rows]

    def turns(self, conversation: str) -> list[Turn]:
        query = select(turns).where(turns.c.conversation == conversation).order_by(turns.c.number)
        with self._transaction() as database:
            rows = database.execute(query).mappings().all()
        return [turn_from(row) for row in rows]

    @contextmanager
    def _transaction(self) -> Iterator[Connection]:
        try:
            with self._opened().begin() as connection:
                if connection.dialect.name == "postgresql":
                    connection.exec_driver_sql(f"SET LOCAL lock_timeout = '{_PATIENCE}s'")
                yield connection
        except (SQLAlchemyError, OSError, ImportError, ValueError) as error:
            self.close()  # The next call checks the schema again, in case the database is another.
            cause = str(error.orig if isinstance(error, DBAPIError) else error)
            cause = without_secrets(" ".join(cause.split()), self._url)
            kind = RejectedError if isinstance(error, DataError | IntegrityError) else InputError
            raise kind(f"{shown(self._url)}: {cause}") from None

    def _opened(self) -> Engine:
        if self._engine is None:
            url, sqlite = self._url, self._url.drivername == "sqlite"
            limits = {"connect_timeout": _PATIENCE, "tcp_user_timeout": 3000 * _PATIENCE}
            if sqlite and url.database:
                Path(url.database).parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            arguments = {"timeout": _PATIENCE} if sqlite else limits
            self._engine = create_engine(url, connect_args=arguments, pool_pre_ping=True)
            with self._engine.begin() as connection:
                schema.prepare(connection)
            if sqlite:  # So that a reader never holds up the robot.
                with self._engine.connect() as connection:
                    connection.exec_driver_sql("PRAGMA journal_mode=WAL")
        return self._engine


def _storable(value: Any) -> dict[str, Any]:
    """Its fields, with each NUL or lone surrogate replaced, since a database may refuse them."""
    return {
        name: _UNSTORABLE.sub("\ufffd", str(item)) if isinstance(item, str) else item
        for name, item in asdict(value).items()
    }


def conversation_from(row: Any) -> Conversation:
    times = {name: as_utc(row[name]) for name in ("started", "updated")}
    return _from_row(Conversation, row, **times)


def turn_from(row: Any) -> Turn:
    return _from_row(Turn, row, kind=TurnKind(row["kind"]))


def _from_row(value: type[_Value], row: Any, **converted: Any) -> _Value:
    return value(**{field.name: row[field.name] for field in fields(value)} | converted)


def as_utc(time: datetime) -> datetime:
    """The time in UTC. One with no zone is taken to be UTC already, as SQLite keeps none."""
    return time.astimezone(UTC) if time.tzinfo else time.replace(tzinfo=UTC)
