"""A suite's results file: one JSON line a case, written as each case ends."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO

from embodied_dialog.core.atomic_write import replace_file
from embodied_dialog.core.files import InputError, read_text

Line = dict[str, Any]
_MAX_FILE_BYTES = 500_000_000


def read_results(path: Path) -> dict[str, Line]:
    """By id. A last line that an interrupted run left unfinished is left out."""
    if not path.exists():
        return {}
    text = read_text(path, _MAX_FILE_BYTES)
    rows = text.split("\n")
    lines: dict[str, Line] = {}
    for number, row in enumerate(rows, 1):
        try:
            line = json.loads(row) if row.strip() else None
        except (json.JSONDecodeError, RecursionError):
            if number == len(rows) and row.startswith('{"'):
                break
            line = row
        if isinstance(line, dict) and isinstance(line.get("id"), str):
            lines[line["id"]] = line
        elif line is not None:
            raise InputError(f"{path}, line {number}: not a result; choose another --out")
    return lines


@contextmanager
def results_file(path: Path, kept: dict[str, Line]) -> Iterator[TextIO]:
    """Opens the file for more lines, after the `kept` ones."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if kept:
            replace_file(path, "".join(f"{json.dumps(line)}\n" for line in kept.values()))
        file = path.open("a" if kept else "w", encoding="utf-8", buffering=1)
    except OSError as error:
        raise InputError(f"{path}: cannot write the results ({error.strerror})") from None
    with file:
        yield file
