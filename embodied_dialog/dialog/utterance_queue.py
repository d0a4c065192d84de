"""Pairs each utterance with its reading, which comes separately and may be far behind."""

from collections import deque
from dataclasses import dataclass

from embodied_dialog.core.readings import MAX_UTTERANCE, Reading

_LONGEST = 5000
_MOST_EARLY = 16


@dataclass
class Utterance:
    text: str
    is_stop: bool = False
    stopped: bool = False
    """It has stopped an order."""
    overtaken: bool = False
    """A stop was said after it."""


class UtteranceQueue:
    def __init__(self) -> None:
        self._unread: deque[Utterance] = deque(maxlen=_LONGEST)
        self._early: deque[tuple[str, bool]] = deque(maxlen=_MOST_EARLY)
        """Between processes a reading can come before its text. With whether it was an order."""

    def hear(self, text: str, *, is_stop: bool, busy: bool) -> bool:
        """Whether to stop now. "Stop, and turn left" may have started its order already."""
        text = text[:MAX_UTTERANCE]
        if early := next((each for each in self._early if each[0] == text), None):
            self._early.remove(early)
            return is_stop and not early[1]
        for earlier in self._unread if is_stop else ():
            earlier.overtaken = True
        self._unread.append(Utterance(text, is_stop, is_stop and busy))
        return is_stop

    def press_stop(self) -> None:
        """Whoever pressed it may have sent the words too, and those come on another topic."""
        for earlier in self._unread:
            earlier.overtaken |= not earlier.is_stop

    def read(self, reading: Reading) -> Utterance:
        text = reading.text[:MAX_UTTERANCE]
        if heard := next((each for each in self._unread if each.text == text), None):
            self._unread.remove(heard)
        else:
            self._early.append((text, bool(reading.program)))
        return heard or Utterance(text)
