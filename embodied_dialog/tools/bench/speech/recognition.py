"""Whether speech, through the voice detector and Whisper, gets the same reading as its text."""

import re
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import cycle
from pathlib import Path

import numpy as np
from pydantic import RootModel

from embodied_dialog.core.files import InputError, read_json, validated
from embodied_dialog.core.readings import DialogAct, Reading
from embodied_dialog.language.parser import UtteranceParser
from embodied_dialog.speech.piper import Piper
from embodied_dialog.speech.recordings import SUFFIXES, read_sound, resampled
from embodied_dialog.speech.sound import RATE, Sound
from embodied_dialog.speech.voice_activity import utterances_in
from embodied_dialog.speech.whisper import Whisper

CLEAN, NOISY, COMMAND, SLOTS = "clean", "noisy", "command", "slots"
_SLOT_FILE = "orders.json"
_NUMBERS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety"
)
_DIGITS = dict(zip(_NUMBERS.split(), map(str, (*range(1, 20), *range(20, 100, 10))), strict=True))
_Slots = RootModel[dict[str, dict[str, str]]]


@dataclass(frozen=True)
class Result:
    id: str
    kind: str
    text: str
    """What was said. With slots, their values."""
    heard: str = ""
    act: str = ""
    success: bool = False
    """The same reading as the text has, or every slot heard."""
    same_words: bool = False
    slots: int = 0
    slots_heard: int = 0
    seconds: float = 0.0
    """Of processor time, to detect and transcribe."""
    reason: str = ""


def _with_noise(sound: Sound, decibels: float | None, seed: int) -> Sound:
    """White noise, that far below the sound's mean power, from half a second before to after."""
    samples = resampled(sound)
    padded = np.pad(samples, RATE // 2)
    if decibels is None:
        return Sound(padded)
    level = np.sqrt(np.mean(np.square(samples)) / 10 ** (decibels / 10))
    noise = np.random.default_rng(seed).normal(0, level, len(padded))
    return Sound((padded + noise).astype(np.float32))


def sound_files(data: Path) -> list[Path]:
    if data.is_file():
        return [data]
    found = sorted(path for path in data.glob("*") if path.suffix.lower() in SUFFIXES)
    if not found:
        raise InputError(f"{data}: neither a sound file nor a folder with any")
    return found


def slot_values(folder: Path) -> dict[str, dict[str, str]]:
    path = folder / _SLOT_FILE
    return validated(_Slots, read_json(path), str(path)).root if path.is_file() else {}


class Listener:
    def __init__(self, whisper: Whisper, understander: UtteranceParser) -> None:
        self._whisper, self._read = whisper, understander.read

    def synthetic(
        self, texts: Iterable[str], voices: Sequence[Piper], decibels: float
    ) -> Iterator[Result]:
        for number, (text, voice) in enumerate(zip(texts, cycle(voices))):
            sound = voice.say(text) or Sound.empty()
            for kind, level in ((CLEAN, None), (NOISY, decibels)):
                case = Result(f"{number}-{kind}", kind, text)
                yield self._compared(self._heard(case, _with_noise(sound, level, number)))

    def recorded(self, path: Path, slots: Mapping[str, str] | None) -> Result:
        """Without `slots`, the file is named after its words."""
        values = [value.strip() for value in (slots or {}).values()]
        text = ", ".join(values) or path.stem.replace("_", " ")
        case = Result(path.name, SLOTS if values else COMMAND, text, slots=len(values))
        try:
            case = self._heard(case, read_sound(path))
        except InputError as error:
            return replace(case, reason=str(error))
        if not values:
            return self._compared(case)
        count = sum(_words(value) in _words(case.heard) for value in values)
        return replace(case, slots_heard=count, success=count == len(values))

    def _heard(self, case: Result, sound: Sound) -> Result:
        """The node would pass on each utterance by itself, so a command cut in two has failed."""
        start = time.process_time()
        texts = list(filter(None, map(self._whisper.transcribe, utterances_in(sound))))
        reason = "" if len(texts) == 1 else f"heard as {len(texts)} utterances"
        seconds = round(time.process_time() - start, 2)
        return replace(case, heard=" ".join(texts), seconds=seconds, reason=reason)

    def _compared(self, case: Result) -> Result:
        heard, meant = self._read(case.heard), self._read(case.text)
        same = _meaning(heard) == _meaning(meant) and heard.act is not DialogAct.UNKNOWN
        words = _words(case.heard) == _words(case.text)
        return replace(case, act=heard.act, success=same and not case.reason, same_words=words)


def _words(text: str) -> str:
    """Whisper writes some numbers in digits."""
    words = re.findall(r"[a-z0-9']+", text.lower())
    return f" {' '.join(_DIGITS.get(word, word) for word in words)} "


def _meaning(reading: Reading) -> object:
    return reading.act, reading.program, reading.references
