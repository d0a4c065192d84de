"""The restart policy for a node that has ended, and the file that hands over its state.

`ros2 launch` imports this, so it uses only the standard library.
"""

import os
import time
from collections import defaultdict, deque
from pathlib import Path

RUN_FOLDER = "EMBODIED_DIALOG_RUN_FOLDER"
"""Names a folder that lasts as long as the launch."""
EXPLAINED_EXIT = 78
"""The status of a node that has already told the user what is wrong (EX_CONFIG)."""
_MOST = 2
_WITHIN = 120.0
"""Seconds. A node that ends more often than that is not helped by a restart."""


class Restarts:
    def __init__(self) -> None:
        self._times: dict[str, deque[float]] = defaultdict(lambda: deque(maxlen=_MOST))

    def allow(self, node: str, status: int) -> bool:
        now, times = time.monotonic(), self._times[node]
        too_often = len(times) == _MOST and now - times[0] < _WITHIN
        times.append(now)
        return status != EXPLAINED_EXIT and not too_often


def handover_file(name: str) -> Path | None:
    """None for a node that was started by hand, which nothing restarts."""
    folder = os.environ.get(RUN_FOLDER)
    return Path(folder, name) if folder else None
