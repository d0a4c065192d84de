"""The memory and the CPU time of a group of processes."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress

import psutil


class Footprint:
    """Each figure is by node, and includes the programs that the node has started."""

    def __init__(self, module_prefix: str) -> None:
        """The nodes are the children of this process that run a module under `module_prefix`."""
        self._prefix = module_prefix

    def megabytes(self) -> dict[str, float]:
        """Resident. A page that several processes share is divided between them."""
        sizes = Counter[str]()
        for name, process in self._processes():
            with suppress(psutil.NoSuchProcess):
                sizes[name] += process.memory_full_info().pss
        return {name: size / 1e6 for name, size in sizes.items()}

    def cpu_seconds(self) -> dict[str, float]:
        seconds: dict[str, float] = {}
        for name, process in self._processes():
            with suppress(psutil.NoSuchProcess):
                times = process.cpu_times()
                seconds[name] = seconds.get(name, 0.0) + times.user + times.system
        return seconds

    def nodes(self) -> dict[str, psutil.Process]:
        return dict(reversed(list(self._processes())))  # A node comes before its programs.

    def _processes(self) -> Iterable[tuple[str, psutil.Process]]:
        for node in psutil.Process().children():
            with suppress(psutil.NoSuchProcess):
                modules = [word for word in node.cmdline() if word.startswith(self._prefix)]
                for process in [node, *node.children(recursive=True)] if modules else ():
                    yield modules[0].removeprefix(self._prefix), process
