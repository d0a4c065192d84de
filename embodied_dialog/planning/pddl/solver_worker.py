"""A program that runs Fast Downward: one JSON request a line in, one JSON answer a line out.

Fast Downward is under the GPL, so it stays in this process, which imports nothing of the package
and which the package does not import. Staying alive saves the start-up of its translator.
"""

import contextlib
import importlib.util
import io
import json
import subprocess
import sys
from pathlib import Path
from typing import Any

_NO_PLAN = {10, 11, 12, 23}
"""The exit codes of a search that found nothing, or ran out of time."""
_NO_MEMORY = {22, 24}


def _bundled_search() -> str:
    # Importing the package would load the whole of unified-planning.
    spec = importlib.util.find_spec("up_fast_downward")
    if spec is None or spec.origin is None:
        raise FileNotFoundError("install up-fast-downward, or give the path of a `downward` build")
    return str(Path(spec.origin).parent / "downward" / "builds" / "release" / "bin" / "downward")


def _translate(request: dict[str, Any]) -> str:
    from fast_downward.translate import main, normalize, options
    from fast_downward.translate.pddl_parser import lisp_parser, parsing_functions

    options.set_options(["domain", "problem", *request["translate"]])
    with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
        texts = (request[part].splitlines() for part in ("domain", "problem"))
        task = parsing_functions.parse_task(*map(lisp_parser.parse_nested_list, texts))
        normalize.normalize(task)
        main.pddl_to_sas(task).output(translated := io.StringIO())
    return translated.getvalue()


def _solve(request: dict[str, Any]) -> dict[str, Any]:
    program = request["executable"] or _bundled_search()
    search = subprocess.run(
        # Not a file: the robot must still plan when the disk is full.
        [program, "--search", request["search"], "--internal-plan-file", "/dev/stderr"],
        input=_translate(request),
        capture_output=True,
        text=True,
        check=False,
    )
    if search.returncode in _NO_PLAN:
        return {"plan": None, "out_of_time": "Time limit reached" in search.stdout}
    if search.returncode in _NO_MEMORY:
        return {"error": "the search ran out of memory"}
    if search.returncode:
        return {"error": f"the search ended with code {search.returncode}: {search.stderr[-200:]}"}
    lines = search.stderr.splitlines()
    return {"plan": [line.strip("() ").split() for line in lines if line.startswith("(")]}


def _serve() -> None:
    for line in sys.stdin:
        try:
            answer = _solve(json.loads(line))
        except (Exception, SystemExit) as error:  # The translator exits on what it cannot read.
            answer = {"error": f"{type(error).__name__}: {error}"}
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    with contextlib.suppress(BrokenPipeError):
        _serve()
