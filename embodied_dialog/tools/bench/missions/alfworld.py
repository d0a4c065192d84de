"""Reads and plays the cases of the `alfworld` suite."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from pydantic import BaseModel

from embodied_dialog.agent.alfworld import AlfworldBody
from embodied_dialog.agent.planning_agent import PlanningAgent
from embodied_dialog.bodies.alfworld.engine import Engine
from embodied_dialog.bodies.alfworld.games import game_files, read_game
from embodied_dialog.bodies.arena.missions import STOCK_ANSWER
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.events import Say
from embodied_dialog.core.files import InputError, read_json, validated
from embodied_dialog.core.llm_requests import LlmRequest, LlmResult, PlannerMode
from embodied_dialog.dialog.state import Ask
from embodied_dialog.llm.llm_planner import LlmPlanner
from embodied_dialog.llm.settings import ModelSettings
from embodied_dialog.planning.pddl.solver import FastDownward

_NOT_DONE = "You have not finished."
_MOST_ANSWERS = 30
_SOLVER, _ENGINE = FastDownward(), Engine()
"""Shared by the cases of one process, so that their workers start once."""
_domain = cache(Domain.load)


@dataclass(frozen=True)
class Case:
    id: str
    game: Path
    goal: str | None = None
    """A person's wording, in place of the game's."""
    error: str = ""


@dataclass(frozen=True)
class Settings:
    max_steps: int = 50
    readings: int = 1
    """How many the agent may try. After each it is told only that it has not finished."""
    domain: str = "household"
    models: ModelSettings = ModelSettings()  # noqa: RUF009


@dataclass(frozen=True)
class Result:
    id: str
    success: bool = False
    steps: int = 0
    commands: tuple[str, ...] = ()
    goal: str = ""
    readings: int = 0
    questions: int = 0
    model_faults: tuple[str, ...] = ()
    """Each made the agent fall back on the symbolic path."""
    reason: str = ""


class _Annotation(BaseModel):
    task_desc: str


class _Annotations(BaseModel):
    anns: list[_Annotation]


class _Trajectory(BaseModel):
    turk_annotations: _Annotations


def read_cases(data: Path, *, human: bool) -> list[Case]:
    cases = [case for path in game_files(data) for case in _cases_of(path, human)]
    if all(case.error for case in cases):
        raise InputError(cases[0].error if cases else f"{data}: has no human goals")
    return cases


def _cases_of(path: Path, human: bool) -> Iterator[Case]:
    name = "/".join(path.absolute().parent.parts[-2:])
    if not human:
        yield Case(name, path)
        return
    source = path.with_name("traj_data.json")
    try:
        said = validated(_Trajectory, read_json(source), str(source)).turk_annotations.anns
    except InputError as error:
        yield Case(f"{name}#0", path, error=str(error))
    else:
        yield from (Case(f"{name}#{n}", path, each.task_desc) for n, each in enumerate(said))


@cache
def load_llm_planner(settings: Settings) -> Callable[[LlmRequest], LlmResult] | None:
    off = settings.models.mode is PlannerMode.OFF
    return None if off else LlmPlanner(_domain(settings.domain), settings.models).advise


def failure(case: Case, reason: str) -> Result:
    return Result(case.id, goal=case.goal or "", reason=reason)


def play(case: Case, settings: Settings) -> Result:
    if case.error:
        return failure(case, case.error)
    domain = _domain(settings.domain)
    try:
        body = AlfworldBody(domain, _ENGINE, read_game(case.game))
    except InputError as error:
        return failure(case, str(error))
    advise = load_llm_planner(settings)
    with PlanningAgent(
        domain, body, solver=_SOLVER, mode=settings.models.mode, advise=advise
    ) as agent:
        agent.run()
        return _finish(case, settings, agent, body)


def _finish(case: Case, settings: Settings, agent: PlanningAgent, body: AlfworldBody) -> Result:
    """Plays the game with a simulated user who accepts any guess, and any of several objects."""

    def over(_: object = None) -> bool:
        return body.status.done or body.status.steps >= settings.max_steps

    goal, readings, questions = body.task if case.goal is None else case.goal, 1, 0
    agent.hear(goal)
    while not agent.run(over) and questions < _MOST_ANSWERS:
        asked = agent.dialog.question if agent.dialog.asking else None
        if asked and asked.kind is not Ask.STEP:
            questions += 1
            agent.hear("Yes." if asked.kind is Ask.GUESS else STOCK_ANSWER)
        elif readings < settings.readings:
            readings += 1
            agent.hear(_NOT_DONE)
        else:
            break
    status, said = body.status, [event.text for event in agent.history if isinstance(event, Say)]
    if status.done:
        reason = ""
    elif over():
        reason = f"the limit of {settings.max_steps} steps was reached"
    else:
        reason = status.error or f"the robot said: {''.join(said[-1:])}"
    commands = tuple(body.commands)
    faults = tuple(e.fault.value for e in agent.history if isinstance(e, LlmResult) and e.fault)
    return Result(
        case.id, status.done, len(commands), commands, goal, readings, questions, faults, reason
    )
