"""Turns a conversation's events into database records, and reads a stored state back."""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import fields, is_dataclass
from typing import Any

from pydantic import TypeAdapter

from embodied_dialog.core.bodies import BodyCall, BodyResult
from embodied_dialog.core.events import Alarm, Say
from embodied_dialog.core.readings import DialogAct, Reading
from embodied_dialog.core.stored_records import PERSON_KEY, Record, Standing, Turn, TurnKind
from embodied_dialog.core.task_reports import OrderState, OrderStatus, Outcome, Progress
from embodied_dialog.core.tasks import Task
from embodied_dialog.dialog.context import Context
from embodied_dialog.dialog.migration import from_first_format
from embodied_dialog.dialog.state import STATE_VERSION, ConversationState


class Journal:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._told: dict[str, OrderStatus] = {}

    def records(self, event: object, outputs: Sequence[object]) -> Iterator[Record]:
        context = self._context
        ended, context.ended = context.ended, []
        for state, orders in ended:
            last = tuple(filter(None, map(_turn, self._changed(orders))))
            yield Record(state.conversation, last, _standing(state, ended=True))
        now = self._changed([job.state for job in context.orders.values()])
        noted, context.turns = context.turns, []
        first = _heard(event, context.answerer) if isinstance(event, Reading) else event
        turns = tuple(filter(None, map(_turn, (first, *noted, *outputs, *now))))
        learnt, forgotten = context.lessons.changes()
        if turns or learnt or forgotten or any(isinstance(each, Alarm) for each in outputs):
            standing = (
                None if isinstance(event, Progress) and not noted else _standing(context.state)
            )
            yield Record(context.state.conversation, turns, standing, learnt, forgotten)

    def _changed(self, orders: list[OrderState]) -> list[OrderState]:
        told, self._told = self._told, {order.id: order.status for order in orders}
        return [order for order in orders if told.get(order.id) != order.status]


def state_from(text: str) -> ConversationState | None:
    """None for a state that this version of the dialog cannot take up."""
    try:
        stored = json.loads(text)
        stored = from_first_format(stored) if stored["version"] == 1 else stored
        state = TypeAdapter(ConversationState).validate_python(stored)
    except (ValueError, LookupError, TypeError):
        return None
    return state if state.version == STATE_VERSION else None


def mark_of(building: str) -> str:
    """Text that is in the stored state of every conversation in that building."""
    return _json({"home": building}).strip("{}") if building else ""


def _standing(state: ConversationState, ended: bool = False) -> Standing:
    question = state.question_text if state.question else ""
    return Standing(_json(state), question, state.failures, state.rating, state.comment, ended)


def _heard(reading: Reading, person: str = "") -> Turn:
    detail = _json(_plain(reading) | {PERSON_KEY: person} if person else reading)
    return Turn(TurnKind.HEARD, reading.text, reading.act.value, detail=detail)


def spoken_by_the_body(call: BodyCall, result: BodyResult) -> Iterator[Turn]:
    """A Python body speaks and listens itself, so its words are on no topic."""
    # `say` has the text first, and `ask` the person.
    text, is_question = call.arguments[call.method == "ask"], call.method == "ask"
    yield from filter(None, [_turn(Say(text, person=call.person))])
    if is_question and result.value:
        yield _heard(Reading(str(result.value), DialogAct.ANSWER), call.person)


def _turn(event: object) -> Turn | None:
    match event:
        case Turn():
            return event
        case Say():
            detail = _json({PERSON_KEY: event.person}) if event.person else ""
            return Turn(TurnKind.SAID, event.text, " ".join(event.acts), detail=detail)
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


def _plain(value: Any) -> Any:
    if is_dataclass(value):
        return {field.name: getattr(value, field.name) for field in fields(value)}
    return dict(value) if isinstance(value, Mapping) else sorted(value)
