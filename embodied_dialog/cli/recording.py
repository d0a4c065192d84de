"""Writes a suite's results as they come, under a progress bar."""

import json
from collections.abc import Iterable
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

from rich.console import Console
from rich.progress import track
from typer import Option

from embodied_dialog.bench.results import Line, results_file
from embodied_dialog.core.files import InputError

Out = Annotated[Path, Option(metavar="FILE", help="Gets one JSON line a case.")]
Limit = Annotated[int | None, Option(min=1, help="Run only the first N cases.")]
Jobs = Annotated[int, Option(min=1, help="Cases at once.")]
DomainName = Annotated[str, Option(help="A shipped domain's name, or a folder.")]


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
