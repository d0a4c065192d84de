"""Writes a suite's results as they come, under a progress bar."""

import json
import sys
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

from rich.console import Console
from rich.progress import track
from typer import Option

from embodied_dialog.core.files import InputError
from embodied_dialog.tools.bench.results import Line, results_file

Out = Annotated[Path, Option(metavar="FILE", help="Gets one JSON line a case.")]
Limit = Annotated[int | None, Option(min=1, help="Run only the first N cases.")]
Jobs = Annotated[int, Option(min=1, help="Cases at once.")]
Resume = Annotated[bool, Option("--resume", help="Keep the cases already in --out.")]
DomainName = Annotated[str, Option(help="A shipped domain's name, or a folder.")]
_FAILURES_SHOWN = 20
_PROBLEMS_SHOWN = 5


def check_apart(data: Path, out: Path) -> None:
    if data.resolve() == out.resolve():
        raise InputError(f"{out}: the results would overwrite the data; choose another --out")


def record(results: Iterable[Any], total: int, out: Path, lines: dict[str, Line]) -> list[Line]:
    """Adds them to `lines`, and returns the new ones."""
    new = []
    with results_file(out, lines) as file:
        for result in track(results, "Running", total, console=Console(stderr=True)):
            lines[result.id] = asdict(result)
            new.append(lines[result.id])
            print(json.dumps(new[-1]), file=file)
    return new


def show_failures(lines: Sequence[Line]) -> None:
    """The first of the cases that were played without success."""
    failures = [line for line in lines if not line.get("success")]
    for line in failures[:_FAILURES_SHOWN]:
        print(f"  {line['id']}: {line.get('reason')}")
    if len(failures) > _FAILURES_SHOWN:
        print(f"  ... and {len(failures) - _FAILURES_SHOWN} more.")


def show_problems(lines: Sequence[Line]) -> None:
    """The first of the cases for which nothing could be predicted."""
    for reason in [line["reason"] for line in lines if line["reason"]][:_PROBLEMS_SHOWN]:
        print(f"failed: {reason}", file=sys.stderr)
