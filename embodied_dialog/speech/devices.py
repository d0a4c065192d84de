"""Captures from the microphone and plays to the loudspeaker, by PortAudio. Either may be absent."""

import queue
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack
from typing import Any

import numpy as np

from embodied_dialog.core.files import InputError
from embodied_dialog.speech.echo_cancellation import EchoCanceller
from embodied_dialog.speech.recordings import resampled
from embodied_dialog.speech.sound import Samples, Sound, mixed_down
from embodied_dialog.speech.voice_activity import VoiceDetector

_BLOCKS_A_SECOND = 50
_BUFFERED = 0.15
"""Seconds. With less, a busy processor leaves gaps, and each one upsets the echo canceller."""
_LOST_AFTER = 3.0
"""Seconds without a block."""


class Devices:
    def __init__(self, on_event: Callable[[object], object]) -> None:
        """`on_event` gets what the voice detector finds, in a thread of this object's."""
        self._on_event = on_event
        self._cleanup = ExitStack()
        self._blocks: queue.SimpleQueue[tuple[Sound, float | None] | None] = queue.SimpleQueue()
        """What was captured and when, or what was played."""
        self._captured: float | None = None
        self._loudspeaker: Any = None
        self._playing: Samples = np.zeros(0, np.float32)
        self._lock = threading.Lock()

    @property
    def listening(self) -> bool:
        return self._captured is not None and time.monotonic() - self._captured < _LOST_AFTER

    @property
    def has_loudspeaker(self) -> bool:
        return bool(self._loudspeaker and self._loudspeaker.active)

    def open_microphone(self, name: str) -> None:
        """`name` is part of a device's name, or empty for the default one."""
        detector, canceller = VoiceDetector(), EchoCanceller()

        def capture(frames: Samples, rate: int) -> None:
            self._captured = time.monotonic()
            self._blocks.put((Sound(mixed_down(frames), rate), self._captured))

        self._open("input", name, capture)
        self._captured = time.monotonic()
        listener = threading.Thread(target=self._listen, args=[detector, canceller])
        listener.start()
        self._cleanup.callback(listener.join)
        self._cleanup.callback(self._blocks.put, None)

    def open_loudspeaker(self, name: str) -> None:
        def fill(frames: Samples, rate: int) -> None:
            with self._lock:
                block, self._playing = np.split(self._playing, [len(frames)])
            block = np.pad(block, (0, len(frames) - len(block)))
            frames[:] = block[:, None]
            if self.listening:
                self._blocks.put((Sound(block, rate), None))

        self._loudspeaker = self._open("output", name, fill)

    def play(self, sound: Sound) -> None:
        if self._loudspeaker:
            samples = resampled(sound, int(self._loudspeaker.samplerate))
            with self._lock:
                self._playing = np.concatenate([self._playing, samples])

    def hush(self) -> None:
        with self._lock:
            self._playing = self._playing[:0]

    def close(self) -> None:
        self._cleanup.close()

    def _open(self, kind: str, name: str, exchange: Callable[[Samples, int], None]) -> Any:
        what = "microphone" if kind == "input" else "loudspeaker"
        try:
            import sounddevice
        except OSError:
            raise InputError(
                f"no {what}: PortAudio is missing (apt install libportaudio2)"
            ) from None
        try:
            device = sounddevice.query_devices(name or None, kind)
            rate = int(device["default_samplerate"])
            stream = (sounddevice.InputStream if kind == "input" else sounddevice.OutputStream)(
                device=device["index"],
                samplerate=rate,
                channels=min(device[f"max_{kind}_channels"], 2),
                blocksize=rate // _BLOCKS_A_SECOND,
                dtype="float32",
                latency=_BUFFERED,
                callback=lambda frames, *_: exchange(frames, rate),
            )
            return self._cleanup.enter_context(stream)
        except (sounddevice.PortAudioError, ValueError):
            others = [d["name"] for d in sounddevice.query_devices() if d[f"max_{kind}_channels"]]
            problem = f"the {what} '{name}' cannot be opened" if name else f"no {what} was found"
            choices = f" (the parameter {what} takes one of: {', '.join(others)})" if others else ""
            raise InputError(problem + choices) from None

    def _listen(self, detector: VoiceDetector, canceller: EchoCanceller) -> None:
        while True:
            try:
                block = self._blocks.get(timeout=_LOST_AFTER)
            except queue.Empty:  # Unplugged, perhaps in mid-word.
                events = detector.finish(time.monotonic())
            else:
                if block is None:
                    return
                piece, captured = block
                if captured is None:
                    canceller.played(piece)
                    continue
                events = detector.hear(
                    canceller.cleaned(piece) if self._loudspeaker else piece, captured
                )
            for event in events:
                self._on_event(event)
