"""The `alfworld` suite of `bench`."""

import statistics
from collections import Counter
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from embodied_dialog.cli import model_options as models
from embodied_dialog.cli.bench.progress import (
    DomainName,
    Jobs,
    Limit,
    Out,
    Resume,
    check_apart,
    record,
    show_failures,
)
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.llm_requests import PlannerMode
from embodied_dialog.tools.bench.results import Line, read_results
from embodied_dialog.tools.bench.runner import run_cases

_HUMAN_READINGS = 6


class Goals(StrEnum):
    TEMPLATE = "template"
    HUMAN = "human"


def alfworld(
    data: Annotated[Path, Argument(help="A split's folder, or one game.")],
    out: Out,
    goals: Annotated[Goals, Option(help="The game's own, or people's.")] = Goals.TEMPLATE,
    readings: Annotated[
        int | None,
        Option(min=1, help="That the agent may try in a game. [default: 1, or 6 of a human goal]"),
    ] = None,
    max_steps: Annotated[int, Option(min=1, help="Commands a game.")] = 50,
    limit: Limit = None,
    jobs: Jobs = 1,
    resume: Resume = False,
    domain: DomainName = "household",
    llm_mode: models.LlmMode = None,
    llm_url: models.LlmUrl = "",
    llm_model: models.LlmModel = "",
    llm_timeout: models.LlmTimeout = 30.0,
    t5: models.T5 = None,
    stepwise: models.Stepwise = False,
) -> None:
    """Play ALFWorld's text games, and count those that the game says are won."""
    from embodied_dialog.bodies.alfworld.engine import find_python
    from embodied_dialog.planning.planner import TaskPlanner
    from embodied_dialog.tools.bench.missions.alfworld import (
        Settings,
        failure,
        load_llm_planner,
        play,
        read_cases,
    )

    human = goals is Goals.HUMAN
    cases = read_cases(data, human=human)[:limit]
    check_apart(data, out)
    chosen = models.chosen_models(llm_mode, llm_url, llm_model, llm_timeout, t5, stepwise)
    settings = Settings(max_steps, readings or (_HUMAN_READINGS if human else 1), domain, chosen)
    # What is wrong for every case is an error, and not a page of failed lines.
    find_python()
    TaskPlanner(Domain.load(domain))
    load_llm_planner(settings)
    lines = read_results(out) if resume else {}
    left = [case for case in cases if case.id not in lines]
    record(run_cases(partial(play, settings=settings), failure, left, jobs), len(left), out, lines)
    print(f"On ALFWorld, with {goals} goals and {max_steps} steps each:")
    _summarise([lines[case.id] for case in cases], chosen.mode)


def _summarise(lines: list[Line], mode: PlannerMode) -> None:
    won = [line for line in lines if line.get("success")]
    print(f"{len(won)} of {len(lines)} won ({len(won) / len(lines):.1%}).")
    first = sum(line.get("readings") == 1 for line in won)
    print(f"{first} were won by the first reading ({first / len(lines):.1%}).")
    for title, group in (("Those won", won), ("All", lines)):
        if steps := [line["steps"] for line in group if type(line.get("steps")) is int]:
            print(f"{title} took {statistics.mean(steps):.2f} steps on average.")
    if mode is not PlannerMode.OFF:
        faults = Counter(fault for line in lines for fault in line.get("model_faults", ()))
        print(f"{sum(not line.get('model_faults') for line in won)} were won with no fallback.")
        print(
            "Fallbacks:", ", ".join(f"{n} {fault}" for fault, n in faults.most_common()) or "none"
        )
    show_failures(lines)


SUITES = (alfworld,)
