"""The files that the Alexa Arena challenge on EvalAI takes: one for each person's instructions."""

import json
import math
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from embodied_dialog.bodies.arena.commands import MAX_TILT, SURVEY_FIELD_OF_VIEW
from embodied_dialog.core import bodies
from embodied_dialog.core.bodies import Failure, Step, StepResult
from embodied_dialog.core.files import InputError

_LEFT_OUT = {
    "sceneMetadata",
    "objects",
    *(f"{kind}Image" for kind in ("color", "depth", "normals", "instanceSegmentation")),
}
_Action = tuple[str, dict[str, Any]]


def _signed(kind: str, forward: str, back: str, amount: float) -> _Action:
    return kind, {"direction": forward if amount >= 0 else back, "magnitude": abs(amount)}


_UNTARGETED: dict[str, Callable[[Step], _Action]] = {
    bodies.GO_TO: lambda step: ("Goto", {"object": {"goToPoint": step.place}}),
    bodies.LOOK: lambda step: ("Rotate", {"direction": "Right", "magnitude": 0}),
    bodies.SURVEY: lambda step: (
        "Look",
        {"direction": "Around", "magnitude": SURVEY_FIELD_OF_VIEW},
    ),
    bodies.MOVE: lambda step: _signed("Move", "Forward", "Backward", step.amount),
    bodies.TURN: lambda step: _signed("Rotate", "Left", "Right", math.degrees(step.amount)),
    bodies.TILT: lambda step: _signed(
        "Look", "Down", "Up", max(-MAX_TILT, min(MAX_TILT, math.degrees(step.amount)))
    ),
}


def _action(number: int, step: Step) -> dict[str, Any]:
    if step.target and step.target.mask:
        kind = "Goto" if step.verb == bodies.APPROACH else step.verb.capitalize()
        runs = step.target.mask.runs
        mask = [list(run) for run in zip(runs[::2], runs[1::2], strict=True)]
        details: dict[str, Any] = {"object": {"colorImageIndex": step.target.view, "mask": mask}}
    else:
        kind, details = _UNTARGETED[step.verb](step)
    return {
        "id": str(number),
        "type": kind,
        "rotation" if kind == "Rotate" else kind.lower(): details,
    }


def write_submission(
    folder: Path, case_id: str, history: Iterable[object], reply: Mapping[str, Any]
) -> None:
    events = list(history)
    never_sent = (Failure.STALE_TARGET, Failure.UNAVAILABLE)
    unsent = {e.id for e in events if isinstance(e, StepResult) and e.failure in never_sent}
    steps = [event for event in events if isinstance(event, Step) and event.id not in unsent]
    document = {
        "predicted_actions": [_action(number, step) for number, step in enumerate(steps, 1)],
        "last_game_state": {key: value for key, value in reply.items() if key not in _LEFT_OUT},
    }
    mission, _, person = case_id.rpartition("#")
    if Path(mission).name != mission:
        raise InputError(f"the mission id {mission!r} cannot be a file's name")
    try:
        folder.mkdir(parents=True, exist_ok=True)
        (folder / f"{mission}_{person}.json").write_text(json.dumps(document), encoding="utf-8")
    except (OSError, ValueError) as error:
        raise InputError(f"{folder}: cannot write the submission ({error})") from None
