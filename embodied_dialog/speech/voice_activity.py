"""Voice activity detection with Silero: cuts a stream of sound into utterances."""

from collections import deque

import numpy as np
from faster_whisper.vad import get_vad_model

from embodied_dialog.speech.recordings import Resampler, resampled
from embodied_dialog.speech.sound import LONGEST_UTTERANCE, RATE, Samples, Sound
from embodied_dialog.speech.turn_taking import Excerpt, SpokenUtterance, VoiceBegan

_WINDOW, _CONTEXT = 512, 64
"""Samples."""
_STEP = _WINDOW / RATE
_BEGINS, _LASTS = 0.5, 0.35
"""The chances of a voice at which an utterance begins, and goes on."""
_SHORTEST, _LEAD, _PAUSE, _TAIL = (round(seconds / _STEP) for seconds in (0.1, 0.6, 0.8, 0.3))
"""In windows: the least voice, the lead that is kept, the pause that ends it, and the tail."""
_LONGEST = int(LONGEST_UTTERANCE / _STEP)
_EXCERPT, _EXCERPT_EVERY = round(5 / _STEP), round(4 / _STEP)
"""They overlap, so that each word is whole in one of them."""
_FORGETS = round(5 / _STEP)
_BLANK = [np.zeros((1, 1, 128), np.float32)] * 2
"""The model's memory, before it has heard anything."""
_LOUD = 0.5
_MOST_GAIN = 100.0
_Found = VoiceBegan | Excerpt | SpokenUtterance


class VoiceDetector:
    def __init__(self) -> None:
        self._session = get_vad_model().session
        self._resample = Resampler()
        self._unread: Samples = np.zeros(_CONTEXT, np.float32)
        self._kept: deque[Samples] = deque(maxlen=_LEAD)
        self._began: float | None = None
        self._voiced = self._silent = 0
        self._memory = _BLANK

    def hear(self, piece: Sound, now: float) -> list[_Found]:
        """`now` is the time at which the piece ends."""
        self._unread = np.concatenate([self._unread, self._resample(piece)])
        events = []
        while len(self._unread) >= _CONTEXT + _WINDOW:
            window, self._unread = self._unread[: _CONTEXT + _WINDOW], self._unread[_WINDOW:]
            if event := self._step(window, now - len(self._unread) / RATE):
                events.append(event)
        return events

    def finish(self, now: float) -> list[_Found]:
        """Ends any utterance that is under way, once the stream has stopped."""
        return self.hear(
            Sound(np.zeros(2 * _PAUSE * _WINDOW, np.float32)), now + 2 * _PAUSE * _STEP
        )

    def _step(self, window: Samples, now: float) -> _Found | None:
        chance, *self._memory = self._session.run(
            None, {"input": window[None], "h": self._memory[0], "c": self._memory[1]}
        )
        self._kept.append(window[_CONTEXT:])
        if chance.item() >= (_BEGINS if self._began is None else _LASTS):
            self._voiced, self._silent = self._voiced + 1, 0
        else:
            self._voiced, self._silent = 0, self._silent + 1
        if self._began is None:
            if self._voiced >= _SHORTEST:
                self._began, self._kept = now, deque(self._kept)
                return VoiceBegan(now)
            if self._silent and not self._silent % _FORGETS:
                self._memory = _BLANK  # After a long quiet it is slow to notice a short word.
            return None
        if self._silent < _PAUSE and len(self._kept) < _LONGEST:
            if (len(self._kept) - _LEAD) % _EXCERPT_EVERY or len(self._kept) < _EXCERPT_EVERY:
                return None
            return Excerpt(Sound(np.concatenate(list(self._kept)[-_EXCERPT:])), self._began, now)
        spoken = list(self._kept)[: len(self._kept) - max(self._silent - _TAIL, 0)]
        began, self._began, self._kept = self._began, None, deque(self._kept, maxlen=_LEAD)
        return SpokenUtterance(Sound(np.concatenate(spoken)), began, now - self._silent * _STEP)


def utterances_in(recording: Sound) -> list[Sound]:
    """The utterances in a recording, which is amplified first if it is quiet."""
    samples, detector = resampled(recording), VoiceDetector()
    peak = float(np.abs(samples).max(initial=1e-9))
    events = detector.hear(Sound(samples * np.float32(min(_LOUD / peak, _MOST_GAIN))), 0.0)
    return [e.sound for e in (*events, *detector.finish(0.0)) if isinstance(e, SpokenUtterance)]


def voiced_part(clip: Sound) -> Sound | None:
    """A clip as one utterance, without its long silences. None when nobody speaks in it."""
    found = utterances_in(clip)
    return Sound(np.concatenate([sound.samples for sound in found])) if found else None
