"""The suites of `bench` that measure language understanding."""

import statistics
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from embodied_dialog.cli.bench.progress import (
    DomainName,
    Jobs,
    Limit,
    Out,
    check_apart,
    record,
    show_problems,
)
from embodied_dialog.cli.options import ModelFolder
from embodied_dialog.tools.bench.language import parsing_suites
from embodied_dialog.tools.bench.language.language_cases import Case
from embodied_dialog.tools.bench.language.parse_speed import time_cases
from embodied_dialog.tools.bench.runner import run_cases

_Cases = Annotated[Path, Argument(help="A case file, an official file, or a folder of those.")]


def alfred(
    data: _Cases,
    out: Out,
    with_steps: Annotated[bool, Option("--with-steps", help="Read the steps as well.")] = False,
    limit: Limit = None,
    jobs: Jobs = 1,
    domain: DomainName = "household",
    model: ModelFolder = None,
) -> None:
    """Read ALFRED's goals into their five fields. This is parsing, not task success."""
    suite = parsing_suites.ALFRED_WITH_STEPS if with_steps else parsing_suites.ALFRED
    _run(suite, data, out, limit, jobs, domain, model)


def teach(
    data: Annotated[Path, Argument(help="A case file.")],
    out: Out,
    limit: Limit = None,
    jobs: Jobs = 1,
    domain: DomainName = "household",
    model: ModelFolder = None,
) -> None:
    """Read the task from each of TEACh's conversations."""
    _run(parsing_suites.TEACH, data, out, limit, jobs, domain, model)


def huric(
    data: _Cases,
    out: Out,
    limit: Limit = None,
    jobs: Jobs = 1,
    domain: DomainName = "household",
    model: ModelFolder = None,
) -> None:
    """Read the action, object and place of each of HuRIC's commands."""
    _run(parsing_suites.HURIC, data, out, limit, jobs, domain, model)


def parsing(
    data: Annotated[Path, Argument(help="ALFRED's cases, whose goals are the sentences.")],
    out: Out,
    limit: Annotated[int, Option(min=1, help="Time N sentences, evenly spaced.")] = 100,
    domain: DomainName = "household",
) -> None:
    """Time a parse of a sentence and of a paragraph. With torch, time five bert-base passes too."""
    cases = [case for case in _cases(parsing_suites.ALFRED, data, out) if not case.problem]
    cases = cases[:: max(1, len(cases) // limit)][:limit]
    understander, baseline = (
        parsing_suites.load_understander(domain, None),
        find_spec("transformers"),
    )
    lines = record(time_cases(cases, understander, baseline=bool(baseline)), len(cases), out, {})
    for name, key in (("sentence", "parse_s"), ("paragraph", "paragraph_s")):
        times = [1000 * line[key] for line in lines]
        print(f"A {name} takes {statistics.mean(times):.0f} ms, and at most {max(times):.0f} ms.")
    if baseline:
        own, berts = (sum(line[key] for line in lines) for key in ("parse_s", "five_berts_s"))
        print(f"On a sentence that is {berts / own:.1f} times as fast as five bert-base passes.")


def _cases(suite: parsing_suites.Suite, data: Path, out: Path) -> list[Case]:
    check_apart(data, out)
    return parsing_suites.read_cases(data, suite)


def _run(
    suite: parsing_suites.Suite,
    data: Path,
    out: Path,
    limit: int | None,
    jobs: int,
    domain: str,
    model: Path | None,
) -> None:
    cases = _cases(suite, data, out)[:limit]
    # What is wrong for every case is an error, and not a page of failed lines.
    parsing_suites.load_understander(domain, model)
    predict = partial(parsing_suites.predict, suite=suite, domain=domain, model=model)
    lines = record(run_cases(predict, parsing_suites.failure, cases, jobs), len(cases), out, {})
    show_problems(lines)
    scored = [line["correct"] for line in lines if line["correct"] is not None]
    if scored:
        print(
            f"{sum(scored)} of {len(scored)} right in every field ({statistics.mean(scored):.1%})."
        )
    if len(scored) < len(lines):
        print(f"{len(lines) - len(scored)} predicted, with no labels to score them by.")


SUITES = (alfred, teach, huric, parsing)
