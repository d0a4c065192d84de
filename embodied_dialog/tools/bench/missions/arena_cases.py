"""The cases of the `arena` suite, from a mission, a folder of them or a trajectory file."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Any

from pydantic import BaseModel, Field

from embodied_dialog.bodies.arena.missions import briefing, checked_mission, shipped_missions
from embodied_dialog.core.files import InputError, read_json, validated

_MAX_FILE_BYTES = 2_000_000_000


class Telling(StrEnum):
    """What the agent is told of a mission."""

    CONDITIONS = "conditions"
    SUBGOALS = "subgoals"
    INSTRUCTIONS = "instructions"


@dataclass(frozen=True)
class Case:
    id: str
    mission: Mapping[str, Any] = field(default_factory=dict)
    utterances: tuple[str, ...] = ()
    """Empty when the goal conditions are given instead."""
    error: str = ""
    """Why it cannot be played."""

    @property
    def kind(self) -> str:
        """As the names of Amazon's benchmark missions and of generated ones give it."""
        match = re.match(r"\d+[_-]([A-Za-z]+(_and_Deliver)?)", self.id)
        return match[1].replace("_", " ").lower() if match else ""


class _Instruction(BaseModel):
    instruction: str


class _Annotation(BaseModel):
    instructions: list[_Instruction] = Field(min_length=1)


class _Trajectory(BaseModel):
    mission: dict[str, Any] = Field(alias="CDF")
    human_annotations: list[_Annotation] = []


def read_cases(data: Path, telling: Telling) -> list[Case]:
    if not data.exists():
        if str(data) not in shipped_missions():
            raise InputError(f"{data}: no such file or folder")
        data = shipped_missions()[str(data)]
    if not data.is_dir():
        return list(_cases(data, read_json(data, _MAX_FILE_BYTES), telling))
    paths = [p for p in sorted(data.iterdir()) if p.suffix.lower() == ".json" and p.name[0] != "."]
    if not paths:
        raise InputError(f"{data}: no .json files in this folder")
    cases: list[Case] = []
    for path in paths:
        try:
            cases += _cases(path, read_json(path, _MAX_FILE_BYTES), telling)
        except InputError as error:
            cases.append(Case(path.stem, error=str(error)))
    return cases


def _cases(path: Path, document: object, telling: Telling) -> Iterator[Case]:
    entries = document if isinstance(document, dict) else {}
    if any(isinstance(entry, dict) and "CDF" in entry for entry in entries.values()):
        for name, entry in entries.items():
            try:
                yield from _trajectory_cases(name, entry, f"{path}: {name}", telling)
            except InputError as error:
                yield Case(name, error=str(error))
    elif telling is Telling.INSTRUCTIONS:
        raise InputError(f"{path}: only a trajectory file has instructions; try --say subgoals")
    else:
        yield _case(path.stem, checked_mission(document, str(path)), telling)


def _trajectory_cases(name: str, entry: object, origin: str, telling: Telling) -> list[Case]:
    trajectory = validated(_Trajectory, entry, origin)
    mission = checked_mission(trajectory.mission, origin)
    if telling is not Telling.INSTRUCTIONS:
        return [_case(name, mission, telling)]
    if not trajectory.human_annotations:
        raise InputError(f"{origin}: has no instructions")
    return [
        Case(f"{name}#{number}", mission, tuple(i.instruction for i in annotation.instructions))
        for number, annotation in enumerate(trajectory.human_annotations)
    ]


def _case(name: str, mission: Mapping[str, Any], telling: Telling) -> Case:
    return Case(name, mission, (briefing(mission),) if telling is Telling.SUBGOALS else ())
