"""Writes down what happens in a conversation, for whoever stores it, and reads a state back."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass
from typing import Any

from pydantic import TypeAdapter

from embodied_dialog.core.events import Alarm, Say
from embodied_dialog.core.readings import Reading
from embodied_dialog.core.records import Record, Standing, Turn, TurnKind
from embodied_dialog.core.reports import OrderState, OrderStatus, Outcome, Progress
from embodied_dialog.core.tasks import Task
from embodied_dialog.dialog.context import Context
from embodied_dialog.dialog.migration import from_first_format
from embodied_dialog.dialog.state import STATE_VERSION, State


class Journal:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._told: dict[str, OrderStatus] = {}

    def records(self, event: object, outputs: Sequence[object]) -> Iterator[Record]:
        context = self._context
        ended, context.ended = context.ended, []
        for state in ended:
            yield Record(state.conversation, standing=_standing(state, ended=True))
        now = [job.state for job in context.orders.values() if self._told.get(job.id) != job.status]
        self._told = {job.id: job.status for job in context.orders.values()}
        turns = tuple(filter(None, map(_turn, (event, *outputs, *now))))
        learnt, forgotten = context.lessons.changes()
        if turns or learnt or forgotten or any(isinstance(each, Alarm) for each in outputs):
            standing = None if isinstance(event, Progress) else _standing(context.state)
            yield Record(context.state.conversation, turns, standing, learnt, forgotten)


def state_from(text: str) -> State | None:
    """None for a state that this version of the dialog cannot take up."""
    try:
        stored = json.loads(text)
        stored = from_first_format(stored) if stored["version"] == 1 else stored
        state = TypeAdapter(State).validate_python(stored)
    except (ValueError, LookupError, TypeError):
        return None
    return state if state.version == STATE_VERSION else None


def mark_of(building: str) -> str:
    """Text that is in the stored state of every conversation in that building."""
    return _json({"home": building}).strip("{}") if building else ""


def _standing(state: State, ended: bool = False) -> Standing:
    question = state.question_text if state.question else ""
    return Standing(_json(state), question, state.failures, state.rating, state.comment, ended)


def _turn(event: object) -> Turn | None:
    match event:
        case Reading():
            return Turn(TurnKind.HEARD, event.text, event.act.value, detail=_json(event))
        case Say():
            return Turn(TurnKind.SAID, event.text, " ".join(event.acts))
        case Task():
            return Turn(TurnKind.TASK, task=event.id, detail=_json(event))
        case Progress():
            phase = event.phase.name.lower()
            return Turn(TurnKind.STEP, event.verb, phase, event.task, _json(event))
        case Outcome():
            return Turn(TurnKind.OUTCOME, "", event.status.name.lower(), event.task, _json(event))
        case OrderState():
            return Turn(TurnKind.ORDER, event.program, event.status.value, event.id, _json(event))
    return None


def _json(value: object) -> str:
    """In ASCII, so that no character that a user typed can upset a database."""
    return json.dumps(value, default=_plain)


def _plain(value: Any) -> object:
    if is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in fields(value)}
    return dict(value) if isinstance(value, Mapping) else sorted(value)
