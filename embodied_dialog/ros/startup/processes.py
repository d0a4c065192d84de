"""Runs nodes as processes where `ros2 launch` is absent, and leaves none of them behind."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Self

import yaml

from embodied_dialog.ros import graph
from embodied_dialog.ros.parameters.check import check_domains, check_parameters, default_parameters
from embodied_dialog.ros.startup.restarts import EXPLAINED_EXIT, RUN_FOLDER, Restarts

LIFELINE = "EMBODIED_DIALOG_LIFELINE"
"""Names a pipe that closes when the parent ends, even by SIGKILL."""
_GRACE = 10.0


def _cause(status: int) -> str:
    return str(signal.strsignal(-status)) if status < 0 else f"exit status {status}"


class NodeDied(RuntimeError):
    def __init__(self, name: str, status: int) -> None:
        super().__init__(f"the node {name} keeps ending ({_cause(status)}), so all were stopped")
        self.explained = status == EXPLAINED_EXIT


class NodeProcesses:
    def __init__(
        self,
        nodes: Iterable[graph.NodeSpec],
        *,
        namespace: str = "",
        params_file: Path | None = None,
        log_level: str = "info",
    ) -> None:
        self._nodes = {
            graph.full_name(namespace, node.name): node for node in graph.agreeing(nodes)
        }
        self._arguments = [
            *("--ros-args", "--disable-external-lib-logs", "--log-level", log_level),
            *("-r", f"__ns:={graph.full_name(namespace, '')}"),
        ]
        self._parameters = check_parameters(params_file or default_parameters(), namespace)
        check_domains(self._parameters, self._nodes.values())
        self._children: dict[str, subprocess.Popen[bytes]] = {}
        self._cleanup = ExitStack()
        self._restarts = Restarts()

    @property
    def names(self) -> list[str]:
        """Fully qualified."""
        return list(self._nodes)

    def __enter__(self) -> Self:
        with ExitStack() as cleanup:
            self._folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
            self._files = [*self._copy_parameters(), *self._write_overrides()]
            self._lifeline, held = os.pipe()
            cleanup.callback(os.close, self._lifeline)
            cleanup.callback(os.close, held)
            cleanup.callback(self._stop)
            for node in self._nodes.values():
                self._start(node.name)
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._cleanup.close()

    def check(self) -> None:
        """Starts a node again if it has ended, or raises if that is of no use."""
        for name, child in list(self._children.items()):
            if (status := child.poll()) is None:
                continue
            if not self._restarts.allow(name, status):
                raise NodeDied(name, status)
            print(f"The node {name} has ended ({_cause(status)}). Restarting it.", file=sys.stderr)
            _kill_group(child)
            self._start(name)

    def _start(self, name: str) -> None:
        module = f"{graph.PACKAGE}.ros.nodes.{name}"
        self._children[name] = subprocess.Popen(
            [sys.executable, "-P", "-m", module, *self._arguments, *self._files],
            stdin=subprocess.DEVNULL,
            env={**os.environ, LIFELINE: str(self._lifeline), RUN_FOLDER: str(self._folder)},
            pass_fds=[self._lifeline],
            # Ctrl-C reaches only this process, and a node's children end with its group.
            start_new_session=True,
        )

    def _copy_parameters(self) -> list[str]:
        """rcl reads fewer encodings than we do, and a restarted node must get the same values."""
        path = self._folder / self._parameters.path.name
        path.write_text(self._parameters.text, encoding="utf-8")
        return ["--params-file", str(path)]

    def _write_overrides(self) -> list[str]:
        """In a file under each node's full name: `-p` would lose to a user's block for the node."""
        path = self._folder / ".overrides.yaml"
        blocks = {
            name: {"ros__parameters": dict(node.parameters)}
            for name, node in self._nodes.items()
            if node.parameters
        }
        path.write_text(yaml.safe_dump(blocks))
        return ["--params-file", str(path)] if blocks else []

    def _stop(self) -> None:
        for child in self._children.values():
            child.terminate()
        deadline = time.monotonic() + _GRACE
        for child in self._children.values():
            with suppress(subprocess.TimeoutExpired):
                child.wait(max(deadline - time.monotonic(), 0.0))
            _kill_group(child)


def _kill_group(child: subprocess.Popen[bytes]) -> None:
    with suppress(ProcessLookupError):
        os.killpg(child.pid, signal.SIGKILL)
    child.wait()
