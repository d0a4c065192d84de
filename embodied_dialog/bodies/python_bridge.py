"""Bridges a Python body to the graph: steps in, detections and results out.

A step's verb is a method's name, and its label is the arguments as a JSON list. The message of a
result with no failure is the method's value, as JSON.
"""

import json
from collections.abc import Callable
from typing import Any

from embodied_dialog.bodies.python import PythonBody
from embodied_dialog.core import bodies
from embodied_dialog.core.bodies import (
    LOOK,
    BodyCall,
    BodyInfo,
    BodyResult,
    BodyState,
    Failure,
    Step,
    StepResult,
)
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.names import category_of
from embodied_dialog.core.observations import Detection, Detections, Moment
from embodied_dialog.core.plugin_errors import described
from embodied_dialog.core.tasks import SPEAKER
from embodied_dialog.core.traits import Trait

EPISODE = 2
"""It never changes, so the map is kept."""


def step_for(call: BodyCall, step_id: str) -> Step:
    return Step(step_id, call.method, label=json.dumps(call.arguments))


def result_of(call_id: str, result: StepResult) -> BodyResult:
    if result.failure is Failure.CANCELLED:
        return BodyResult(call_id, made=False)
    if result.failure:
        return BodyResult(call_id, error=result.message or result.failure.name.lower())
    return BodyResult(call_id, json.loads(result.message or "null"))


class PythonBridge:
    """Calls the body's method for each step, and blocks until that returns."""

    def __init__(self, body: PythonBody, domain: Domain, clock: Callable[[], int]) -> None:
        self._body, self._domain, self._clock = body, domain, clock
        self._stamp, self._state = 0, BodyState()

    def start(self) -> list[object]:
        info = next(each for each in self._body.state() if isinstance(each, BodyInfo))
        return [BodyInfo(EPISODE, info.verbs, info.places), *self._observed()]

    def locate(self) -> list[object]:
        """Asks the body where it is, since somebody may have moved it after its last order."""
        return self.do(Step("", "where"))[:-1]

    def do(self, step: Step) -> list[object]:
        try:
            arguments = json.loads(step.label or "[]")
        except ValueError:
            arguments = None
        if step.verb.startswith("_") or not isinstance(arguments, list):
            problem = f"give a method of the body, and its arguments as a JSON list: {step.verb}"
            return [StepResult(step.id, Failure.INVALID, problem)]
        failure, message, seen = Failure.CANCELLED, "", None
        try:
            outputs = self._body.handle(BodyCall(step.verb, tuple(arguments), id=step.id))
        except (Exception, SystemExit) as error:  # It is somebody else's code.
            outputs, failure, message = [], Failure.UNKNOWN, described(error)
        for result in (each for each in outputs if isinstance(each, BodyResult)):
            if not result.error:
                failure, message = Failure.NONE, json.dumps(result.value)
                seen = result.value if step.verb == LOOK else None
            elif not self._body.halted:
                failure, message = Failure.UNSUPPORTED, result.error
        observed = self._observed(seen, str(arguments[0]) if arguments else "")
        return [*observed, StepResult(step.id, failure, message, self._stamp if observed else 0)]

    def _observed(self, seen: list[dict[str, Any]] | None = None, wanted: str = "") -> list[object]:
        before, self._state = self._state, self._body.standing
        if seen is None and self._stamp and self._state == before:
            return []
        self._stamp = stamp = max(self._clock(), self._stamp + 1)
        items = [_detection(each, stamp) for each in seen or () if each["id"] != SPEAKER]
        if seen is not None:
            sought = (
                category_of(wanted, self._domain) or wanted
            )  # See mapping/tracking/named_sightings.py.
            items.append(Detection(sought, bodies.SightingRef(stamp)))
        moment = Moment(stamp, EPISODE, self._state, survey=seen is not None and not wanted)
        return [Detections(moment, tuple(items))]


def _detection(seen: dict[str, Any], stamp: int) -> Detection:
    """Measures are left out: the map's facts are words."""
    words = {key: value for key, value in seen["traits"].items() if isinstance(value, str | bool)}
    traits = tuple(
        Trait(key, "" if value is True else value) for key, value in words.items() if value
    )
    sighting = bodies.SightingRef(stamp, handle=seen["id"])
    return Detection(str(seen["category"]) or seen["id"], sighting, traits, tuple(words))
