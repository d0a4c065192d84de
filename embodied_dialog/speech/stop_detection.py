"""Finds a stop in a transcript, also where it is misheard or follows other words."""

import re
from collections.abc import Callable, Sequence

from jellyfish import metaphone
from rapidfuzz import fuzz

from embodied_dialog.core.readings import DialogAct, Reading

_PUZZLING = (DialogAct.UNKNOWN, DialogAct.IMPOSSIBLE, DialogAct.OUT_OF_DOMAIN)
_FRAGMENTS = (*_PUZZLING, DialogAct.ANSWER, DialogAct.INCOMPLETE)
_SPELT_ALIKE, _SOUNDS_ALIKE = 75, 66
"""Of 100. The second allows one wrong consonant in three."""


class StopFinder:
    def __init__(
        self, phrases: Sequence[str], spots: Callable[[str], bool], read: Callable[[str], Reading]
    ) -> None:
        """`spots` is the dialog's test, and `read` the language part's.

        The first of `phrases` is the stop word, which also counts in the midst of other words.
        """
        self.plain = f"{phrases[0].capitalize()}."
        """What stands for a stop whose own words the dialog would not take for one."""
        self.spots, self._read = spots, read
        self._word, self._phrases = phrases[0], phrases

    def find(self, text: str, *, guessing: bool) -> str:
        """The stop as it is to be passed on, or nothing. `guessing` admits mishearings."""
        if self.spots(text) or (reading := self._read(text)).act is DialogAct.STOP:
            return text
        word = rf"\b{re.escape(self._word)}\b"
        sentences = (s for s in re.split(r"[.!?]", text.lower()) if re.search(word, s))
        puzzling = reading.act in _PUZZLING or reading.unread
        if any(puzzling or self.spots(sentence) for sentence in sentences):
            return self.plain
        words = set(re.findall(r"\w+", text.lower()))
        misheard = guessing and words and reading.act in _FRAGMENTS and all(map(self._alike, words))
        return self.plain if misheard else ""

    def count(self, text: str) -> int:
        """How often the stop word is in `text`, in any form: Whisper hears "stopped" as "stop"."""
        return len(re.findall(rf"\b{re.escape(self._word)}", text.lower()))

    def _alike(self, word: str) -> bool:
        if self.count(word):
            return word == self._word  # Its other forms are the robot's own.
        sound, wanted = metaphone(word), metaphone(self._word)
        return any(fuzz.ratio(word, phrase) >= _SPELT_ALIKE for phrase in self._phrases) or (
            sound[:1] == wanted[:1]
            and len(sound) >= len(wanted)
            and fuzz.ratio(sound, wanted) >= _SOUNDS_ALIKE
        )
