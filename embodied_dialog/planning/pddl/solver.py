"""Fast Downward, kept in a worker process."""

import json
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from embodied_dialog.core.events import Solve, Solved

OUT_OF_TIME = "I could not find a plan in the time that I allow myself."
# Weighted A* rather than greedy search: costs keep irreversible steps and long searches out.
_SEARCH = "let(h, ff(), lazy_wastar([h], preferred=[h], w=2, max_time=10))"
# Finding invariants takes longer than solving a pruned problem without them.
_TRANSLATE = ("--invariant-generation-max-candidates", "0")


class FastDownward:
    """One thread solves, and any may cancel."""

    def __init__(
        self, executable: str = "", *, search: str = _SEARCH, translate: Sequence[str] = _TRANSLATE
    ) -> None:
        """`executable` is the path of a `downward` build, to use in place of the bundled one."""
        self._settings = {"executable": executable, "search": search, "translate": list(translate)}
        self._lock = threading.Lock()
        self._worker: subprocess.Popen[str] | None = None
        self._running = ""
        self._cancelled = ""

    def solve(self, request: Solve) -> Solved:
        with self._lock:
            if request.id == self._cancelled:
                return Solved(request.id, None, "cancelled")
            if self._worker is None or self._worker.poll() is not None:
                self._worker = self._start()
            worker, self._running = self._worker, request.id
        assert worker.stdin and worker.stdout
        message = self._settings | {"domain": request.domain, "problem": request.problem}
        line = ""
        with suppress(OSError):
            print(json.dumps(message), file=worker.stdin, flush=True)
            line = worker.stdout.readline()
        with self._lock:
            self._running = ""
        if not line.endswith("\n"):
            self._discard(worker)
            cause = "cancelled" if request.id == self._cancelled else "the solver's process ended"
            return Solved(request.id, None, cause)
        answer = json.loads(line)
        if answer.get("out_of_time"):
            return Solved(request.id, None, OUT_OF_TIME)
        plan = None if answer.get("plan") is None else tuple(map(tuple, answer["plan"]))
        return Solved(request.id, plan, " ".join(answer.get("error", "").split()))

    def cancel(self, request_id: str) -> None:
        with self._lock:
            self._cancelled = request_id
            if self._worker and self._running == request_id:
                self._kill(self._worker)
                self._worker = None

    def close(self) -> None:
        with self._lock:
            worker, self._worker, busy = self._worker, None, bool(self._running)
        if worker:
            (self._kill if busy else self._discard)(worker)

    @staticmethod
    def _start() -> "subprocess.Popen[str]":
        # A fixed hash seed makes the translator, and so the plans, the same from run to run.
        return subprocess.Popen(
            [sys.executable, "-P", str(Path(__file__).with_name("solver_worker.py"))],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | {"PYTHONHASHSEED": "0"},
            process_group=0,
        )

    @staticmethod
    def _kill(worker: "subprocess.Popen[str]") -> None:
        if worker.poll() is None:
            with suppress(ProcessLookupError):
                os.killpg(worker.pid, signal.SIGKILL)  # The search is its child.
        worker.wait()

    def _discard(self, worker: "subprocess.Popen[str]") -> None:
        self._kill(worker)
        for pipe in (worker.stdin, worker.stdout):
            if pipe:
                with suppress(OSError):
                    pipe.close()
