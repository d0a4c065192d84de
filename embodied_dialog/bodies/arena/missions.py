"""Mission files, as far as a player may know them: their name and their text."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field

from embodied_dialog.core.files import InputError, read_json, share_folder, user_path, validated

STOCK_ANSWER = "Any of them, you choose."
"""To each of the robot's questions, when a mission is played with nobody there."""
MOST_ANSWERS = 20


class _Subgoal(BaseModel):
    description: str | None = None


class _Outline(BaseModel):
    """The rest of the file is the simulator's business."""

    goal_text: str | None = None
    scene: dict[str, Any]
    task_goals: list[_Subgoal] = Field(min_length=1)


def shipped_missions() -> dict[str, Path]:
    folder = share_folder() / "resource" / "missions"
    return {path.stem: path for path in sorted(folder.glob("*.json"))}


def read_mission(name_or_path: str | Path) -> dict[str, Any]:
    path = user_path(name_or_path)
    if not path.is_file():
        shipped = shipped_missions()
        if str(name_or_path) not in shipped:
            names = ", ".join(shipped)
            raise InputError(f"{path}: no such mission file (the examples are {names})")
        path = shipped[str(name_or_path)]
    return checked_mission(read_json(path), str(path))


def checked_mission(document: object, origin: str) -> dict[str, Any]:
    """Other projects keep a mission under the key `cdf`, beside their own notes on it."""
    if isinstance(document, dict) and "scene" not in document:
        document = document.get("cdf", document.get("CDF", document))
    if not isinstance(document, dict):
        raise InputError(f"{origin}: not a mission, which is a JSON object")
    validated(_Outline, document, f"{origin}: not a valid mission")
    return document


def mission_texts(document: Mapping[str, Any]) -> tuple[str, list[str]]:
    """Of the mission's goal, and of each subgoal. Any of them may be empty."""
    outline = _Outline.model_validate(document)
    goal, *subgoals = (
        " ".join((text or "").encode(errors="replace").decode().split())
        for text in (outline.goal_text, *(goal.description for goal in outline.task_goals))
    )
    return goal, subgoals


def briefing(document: Mapping[str, Any]) -> str:
    """The mission's goal and every subgoal that has text, as one utterance."""
    goal, subgoals = mission_texts(document)
    return "\n".join([f"Your mission: {goal}".strip(), *(f"- {s}" for s in subgoals if s)])
