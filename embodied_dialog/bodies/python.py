"""A Python object as a body: calls its methods, and reports what it sees as the world."""

import inspect
import json
import threading
import time
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from embodied_dialog.core import bodies
from embodied_dialog.core.beliefs import FORGET_ALL, Belief, Fact, Tell, World
from embodied_dialog.core.bodies import BodyCall, BodyInfo, BodyResult, BodyState, Place
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.names import category_of
from embodied_dialog.core.observations import Moment
from embodied_dialog.core.script_results import RobotError
from embodied_dialog.core.tasks import SPEAKER
from embodied_dialog.core.traits import COLOUR, HOLDING

REQUIRED = ("places", "where", "go_to", "look")


@dataclass(frozen=True)
class Sighting:
    """A thing or a person that a body's `look` reports. docs/python.md lists the traits."""

    id: str
    category: str
    traits: Mapping[str, Any] = field(default_factory=dict)


class PythonBody:
    def __init__(self, body: Any, domain: Domain) -> None:
        self.deadline = float("inf")
        """On the monotonic clock. A body with no `wait` sleeps no longer."""
        self._halt = threading.Event()
        self._pending = ""
        self._body, self._domain = body, domain
        self._ids: dict[str, Any] = {}
        """As the body gave them, which need not be as text."""
        self._beliefs: dict[str, Belief] = {}
        self._held: Belief | None = None
        self._stamp = 0
        self._place = ""

    @property
    def halted(self) -> bool:
        """While it is set, no call is made. Another thread may set it, which also ends a sleep."""
        return self._halt.is_set()

    @halted.setter
    def halted(self, halted: bool) -> None:
        self._halt.set() if halted else self._halt.clear()

    @property
    def standing(self) -> BodyState:
        """The body's room and place, and the id of what it holds."""
        return BodyState(self._room, self._place, holding=self._held.id if self._held else "")

    def wait(self) -> list[object]:
        """Answers a call that was not made, or raised something other than `RobotError`."""
        pending, self._pending = self._pending, ""
        return [BodyResult(pending, made=False)] if pending else []

    def state(self) -> list[object]:
        """Asks the body for its state, since somebody may have moved it after its last order."""
        names = (name for name in dir(self._body) if not name.startswith("_"))
        verbs = [n for n in names if callable(inspect.getattr_static(self._body, n, None))]
        places = tuple(Place(*pair) for pair in self._domain.room_of.items())
        self._place = str(self._body.where())
        if "holding" in verbs:
            self._note_hand(self._body.holding())
        return [BodyInfo(0, tuple(dict.fromkeys([*verbs, "wait"])), places), self._world()]

    def handle(self, event: object) -> list[object]:
        if isinstance(event, Tell) and FORGET_ALL in event.statements:
            self._beliefs.clear()
            return [self._world()]
        if not isinstance(event, BodyCall):
            return []
        self._pending = event.id
        if self.halted:
            return []
        try:
            value = self._call(event.method, *event.arguments)
            self._pending = ""
        except RobotError as error:
            self._pending = ""
            return [BodyResult(event.id, error=str(error) or type(error).__name__)]
        result = BodyResult(event.id, json.loads(json.dumps(value, default=_plain)))
        return (
            [result] if event.method in ("where", "say", "ask", "wait") else [self._world(), result]
        )

    def _call(self, method: str, *arguments: Any) -> Any:
        if method == "wait" and not hasattr(self._body, method):
            if self._halt.wait(max(0.0, min(arguments[0], self.deadline - time.monotonic()))):
                raise RobotError("stopped")
            return None
        if not callable(getattr(self._body, method, None)):
            if method == "say" and arguments[1] == SPEAKER:
                return None  # They also have it in the robot's reply.
            raise RobotError(f"my body has no method {method}")
        named = {"say": [1], "give": [0, 1], "look": [], "go_to": [], "wait": []}.get(method, [0])
        given = [self._ids.get(a, a) if at in named else a for at, a in enumerate(arguments)]
        value = getattr(self._body, method)(*given)
        if method == "where":
            self._place = str(value)
        elif method in ("go_to", "guide", "follow") and not self.halted:
            self._place = str(self._body.where())
        elif method in ("go_to", "guide"):
            self._place = str(arguments[-1])
        elif method == "look":
            return [self._note(sighting) for sighting in value or ()]
        elif method == "pick":
            self._held = self._beliefs.pop(arguments[0], Belief(arguments[0], ""))
        elif method in ("put", "give") and self._held:
            if method == "put":
                self._beliefs[self._held.id] = replace(
                    self._held, room=self._room, seen_from=self._place
                )
            self._held = None
        return value

    @property
    def _room(self) -> str:
        return self._domain.room_of.get(self._place, self._place)

    def _note_hand(self, thing: Any) -> None:
        if thing in (None, ""):
            self._held = None
        elif not (self._held and self._held.id == str(thing)):
            self._ids[str(thing)] = thing
            self._held = self._beliefs.pop(str(thing), Belief(str(thing), ""))

    def _note(self, sighting: Sighting) -> dict[str, Any]:
        name, traits = str(sighting.id), dict(sighting.traits or {})
        self._ids[name] = sighting.id
        category = category_of(sighting.category, self._domain) or sighting.category
        facts = (Fact(COLOUR, str(traits[COLOUR])),) if traits.get(COLOUR) else ()
        seen = bodies.SightingRef(self._stamp + 1, handle=name)
        if name != SPEAKER:
            self._beliefs[name] = Belief(
                name, category, self._place, None, facts, seen, self._place
            )
        return {"id": name, "category": category, "traits": traits}

    def _world(self) -> World:
        self._stamp += 1
        held = [replace(self._held, facts=(*self._held.facts, Fact(HOLDING)))] if self._held else []
        holding = held[0].category or held[0].id if held else ""
        moment = Moment(self._stamp, 0, BodyState(self._room, self._place, holding=holding))
        return World(self._stamp, moment, (*self._beliefs.values(), *held))


def _plain(value: Any) -> Any:
    """NumPy's numbers and arrays, and anything else as text."""
    return value.tolist() if hasattr(value, "tolist") else str(value)
