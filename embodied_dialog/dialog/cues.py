"""What the dialog spots in raw text itself."""

import re
from collections import deque

from embodied_dialog.core.readings import MAX_UTTERANCE, Reading
from embodied_dialog.dialog.replies import Cues

_PAUSE = re.compile(r"[,.;:!?\n]")


def words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", re.sub("['\u2019]", "", text[:MAX_UTTERANCE].lower()))


class StopSpotter:
    """Spots an utterance that starts by telling the robot to stop.

    The words must stand alone, since "freeze the soda" and "don't stop" ask for the opposite.
    """

    def __init__(self, cues: Cues) -> None:
        self._stops = {tuple(words(phrase)) for phrase in cues.stop}
        phrases = self._stops | {tuple(words(phrase)) for phrase in cues.around_stop}
        self._phrases = sorted(filter(None, phrases), key=len, reverse=True)

    def spots(self, text: str) -> bool:
        for part in _PAUSE.split(text[:MAX_UTTERANCE]):
            rest, stops = tuple(words(part)), False
            while rest:
                phrase = next((p for p in self._phrases if rest[: len(p)] == p), None)
                if phrase is None:
                    return False
                rest, stops = rest[len(phrase) :], stops or phrase in self._stops
            if stops:
                return True
        return False


class HeardStops:
    """Pairs each stop that was spotted in raw text with its reading, which comes separately."""

    def __init__(self, cues: Cues) -> None:
        self._spotter = StopSpotter(cues)
        self._unread: deque[tuple[str, bool]] = deque(maxlen=16)
        self._read_early: str | None = None

    def hear(self, text: str, *, busy: bool) -> bool:
        """Whether to stop now."""
        if not self._spotter.spots(text):
            return False
        # Between processes a reading can overtake its text, and may have started a new task.
        if text == self._read_early:
            self._read_early = None
            return False
        self._unread.append((text, busy))
        return True

    def match(self, reading: Reading) -> bool | None:
        """Whether its text stopped anything. None when that was no stop, or is yet to be heard."""
        heard = next((stop for stop in self._unread if stop[0] == reading.text), None)
        if heard:
            self._unread.remove(heard)
        self._read_early = reading.text if not heard and reading.program else None
        return heard[1] if heard else None
