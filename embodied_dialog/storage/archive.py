"""Searches the stored conversations, for whoever reviews them."""

from collections.abc import Collection
from dataclasses import dataclass, fields
from datetime import datetime

from sqlalchemy import ColumnElement, func, select

from embodied_dialog.core.readings import DialogAct
from embodied_dialog.core.stored_records import Turn, TurnKind
from embodied_dialog.storage.schema import conversations, turns
from embodied_dialog.storage.store import Conversation, Store, as_utc, conversation_from, turn_from

_HEARD = (turns.c.conversation == conversations.c.id) & (turns.c.kind == TurnKind.HEARD.value)
# "Start over" is stored in the conversation that it begins, and says nothing of that.
_OPENING = _HEARD & (turns.c.act != DialogAct.START_OVER.value)


@dataclass(frozen=True)
class Search:
    id: str = ""
    """Its beginning will do."""
    robot: str = ""
    """As `robot_name` has it, in any case."""
    since: datetime | None = None
    before: datetime | None = None
    """Both are in UTC, and about when a conversation started."""
    ratings: tuple[int | None, ...] = ()
    """Any of these, where None is for no rating."""
    failed: bool | None = None


@dataclass(frozen=True)
class Found:
    conversation: Conversation
    utterances: int
    opening: str
    """The first of them."""


@dataclass(frozen=True)
class TimedTurn:
    time: datetime
    turn: Turn


def robot_name(stored: str) -> str:
    """A robot that was given no name is stored under its namespace."""
    return stored.strip("/") or "default"


class Archive(Store):
    def robots(self) -> list[str]:
        with self._transaction() as database:
            return list(database.scalars(select(conversations.c.robot).distinct()))

    def count(self, search: Search) -> int:
        query = select(func.count()).select_from(conversations).where(*self._conditions(search))
        with self._transaction() as database:
            return database.scalar(query) or 0

    def find(self, search: Search, limit: int | None = None) -> list[Found]:
        """The newest first. One in which the user said nothing is found only by its id."""
        first = select(turns.c.text).where(_OPENING).order_by(turns.c.number).limit(1)
        query = select(
            *(conversations.c[field.name] for field in fields(Conversation)),
            select(func.count()).where(_HEARD).scalar_subquery().label("utterances"),
            first.scalar_subquery().label("opening"),
        )
        query = query.where(*self._conditions(search)).order_by(conversations.c.started.desc())
        with self._transaction() as database:
            rows = database.execute(query.limit(limit)).mappings().all()
        return [
            Found(conversation_from(row), row["utterances"], row["opening"] or "") for row in rows
        ]

    def timed_turns(self, ids: Collection[str]) -> dict[str, list[TimedTurn]]:
        """Of each of those conversations, in order."""
        query = select(turns).where(turns.c.conversation.in_(ids)).order_by(turns.c.number)
        with self._transaction() as database:
            rows = database.execute(query).mappings().all()
        found: dict[str, list[TimedTurn]] = {name: [] for name in ids}
        for row in rows:
            found[row["conversation"]].append(TimedTurn(as_utc(row["time"]), turn_from(row)))
        return found

    def _conditions(self, search: Search) -> list[ColumnElement[bool]]:
        own = conversations.c
        named = own.id.startswith(search.id, autoescape=True)
        conditions = [named if search.id else select(turns.c.number).where(_OPENING).exists()]
        if search.robot:  # SQLite knows the case of no letter outside ASCII.
            wanted = robot_name(search.robot).casefold()
            robots = [each for each in self.robots() if robot_name(each).casefold() == wanted]
            conditions.append(own.robot.in_(robots))
        if search.since:
            conditions.append(own.started >= search.since)
        if search.before:
            conditions.append(own.started < search.before)
        if search.ratings:
            conditions.append(func.coalesce(own.rating, 0).in_([r or 0 for r in search.ratings]))
        if search.failed is not None:
            conditions.append(own.failures > 0 if search.failed else own.failures == 0)
        return conditions
