"""Spots a stop in raw text, so that stopping waits for no parser."""

import re

from embodied_dialog.core.readings import MAX_UTTERANCE
from embodied_dialog.dialog.generation.replies import Cues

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
