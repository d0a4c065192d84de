"""Recovers the utterances that the recorder missed, from their recorded readings.

A publisher that has only just started, as `ros2 topic pub` has, may speak before DDS has shown it
the recorder. The reading of what it said still has the words.
"""

from collections import deque
from collections.abc import Iterator, Sequence

_STOPPING = 2 * 10**9
"""Nanoseconds by which a stop may take effect before its reading is out."""


def missed_utterances(
    heard: Sequence[int], readings: Sequence[tuple[int, str]], cancels: Sequence[int]
) -> Iterator[tuple[int, str]]:
    """All are times: of those that were recorded, of readings, and of steps being cancelled."""
    waiting, latest, lacking = deque(sorted(heard)), 0, len(readings) - len(heard)
    for time, text in readings:
        if waiting and waiting[0] <= time:
            latest = waiting.popleft()
        elif lacking > 0:  # Otherwise the clocks of two hosts disagree.
            caused = (at for at in cancels if max(latest, time - _STOPPING) < at < time)
            latest, lacking = min(caused, default=time) - 1, lacking - 1
            yield latest, text
