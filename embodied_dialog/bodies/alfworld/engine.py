"""Runs the TextWorld engine in a worker process."""

import json
import os
import subprocess
import sys
import threading
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from embodied_dialog.bodies.alfworld.games import AlfworldGame
from embodied_dialog.core.extras import install
from embodied_dialog.core.files import InputError

PYTHON_VARIABLE = "EMBODIED_DIALOG_ALFWORLD"
"""Names the Python that has ALFWorld, where that is not the one that ./run sets up."""
_GAMES_A_WORKER = 50
"""Each leaks about 5 MB."""
_PATIENCE = 300.0
_LONGEST_CAUSE = 200


@dataclass(frozen=True)
class GameAnswer:
    text: str
    won: bool = False


def find_python() -> Path:
    if not os.environ.get(PYTHON_VARIABLE):
        install("alfworld")
    path = Path(os.environ.get(PYTHON_VARIABLE) or Path(sys.prefix, "alfworld", "bin", "python"))
    if not (path.is_file() and os.access(path, os.X_OK)):
        raise InputError(
            f"ALFWorld is not installed at {path}: run `./run install alfworld`, or set "
            f"{PYTHON_VARIABLE} to the Python of another environment that has it"
        )
    return path


class Engine:
    """The worker process. One thread plays, and any thread may close it."""

    def __init__(self) -> None:
        self._worker: subprocess.Popen[str] | None = None
        self._games = 0

    def start(self, game: AlfworldGame) -> GameAnswer:
        if self._worker is None or self._games >= _GAMES_A_WORKER:
            self.close()
            self._worker, self._games = _start_worker(), 0
        self._games += 1
        return self._ask(game.model_dump_json())

    def send(self, command: str) -> GameAnswer:
        return self._ask(json.dumps({"command": command}))

    def close(self) -> None:
        worker, self._worker = self._worker, None
        if worker:
            with suppress(OSError), worker:
                worker.kill()

    def _ask(self, request: str) -> GameAnswer:
        worker, line = self._worker, ""
        if worker and worker.stdin and worker.stdout:
            watchdog = threading.Timer(_PATIENCE, worker.kill)
            watchdog.start()
            try:
                with suppress(OSError, ValueError):  # The second is for a pipe that was closed.
                    print(request, file=worker.stdin, flush=True)
                    line = worker.stdout.readline()
            finally:
                watchdog.cancel()
        answer: dict[str, Any] = {"error": "its process ended"}
        if line.endswith("\n"):
            answer = json.loads(line)
        if "error" in answer:
            self.close()
            cause = " ".join(answer["error"].split())[:_LONGEST_CAUSE]
            raise InputError(f"TextWorld cannot play the game ({cause})")
        return GameAnswer(answer["text"], answer["won"])


def _start_worker() -> "subprocess.Popen[str]":
    # Isolated, so that PYTHONPATH cannot lend it the planner's Fast Downward.
    return subprocess.Popen(
        [find_python(), "-I", "-X", "utf8", Path(__file__).with_name("game_worker.py")],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        encoding="utf-8",
        process_group=0,
    )
