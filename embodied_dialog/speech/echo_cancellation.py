"""Acoustic echo cancellation with WebRTC: removes the loudspeaker's sound from the microphone's."""

from collections.abc import Iterator

import numpy as np
from livekit.rtc import AudioFrame, AudioProcessingModule

from embodied_dialog.speech.recordings import Resampler
from embodied_dialog.speech.sound import RATE, Samples, Sound

_FRAME = RATE // 100


class _Framer:
    """The canceller takes exactly 10 ms at a time."""

    def __init__(self) -> None:
        self._resample = Resampler()
        self._left: Samples = np.zeros(0, np.float32)

    def frames(self, piece: Sound) -> Iterator[AudioFrame]:
        self._left = np.concatenate([self._left, self._resample(piece)])
        while len(self._left) >= _FRAME:
            frame, self._left = self._left[:_FRAME], self._left[_FRAME:]
            yield AudioFrame(bytearray(Sound(frame).pcm.tobytes()), RATE, 1, _FRAME)


class EchoCanceller:
    """Takes both streams as they happen, and estimates the delay between them itself."""

    def __init__(self) -> None:
        self._module = AudioProcessingModule(echo_cancellation=True, high_pass_filter=True)
        self._played, self._captured = _Framer(), _Framer()

    def played(self, piece: Sound) -> None:
        for frame in self._played.frames(piece):
            self._module.process_reverse_stream(frame)

    def cleaned(self, piece: Sound) -> Sound:
        cleaned = bytearray()
        for frame in self._captured.frames(piece):
            self._module.process_stream(frame)
            cleaned += frame.data.tobytes()
        return Sound.from_pcm(np.frombuffer(cleaned, np.int16), RATE)
