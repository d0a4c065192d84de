"""A room in which the microphone hears the loudspeaker, on a clock of its own."""

import numpy as np
from speech.models import USER, spoken, stop_finder, whisper

from embodied_dialog.core.events import Alarm, Heard, Timeout
from embodied_dialog.speech import defaults, turn_taking
from embodied_dialog.speech.sound import RATE, Sound

BLOCK = RATE // 50


class Room:
    def __init__(self, echo=0.5, delay=0.08, cancelling=True, seed=0, wake_word=""):
        """`echo` is the loudspeaker's amplitude at the microphone, where a user's is 1."""
        self.whisper = whisper()
        from embodied_dialog.speech.echo_cancellation import EchoCanceller
        from embodied_dialog.speech.voice_activity import VoiceDetector

        self.heard, self.played, self.hushed, self.now = [], [], [], 0.0
        self.turns = turn_taking.TurnTaker(wake_word, stop_finder(), lambda: "I missed that.")
        self.halts = []
        self._detector, self._canceller = VoiceDetector(), EchoCanceller() if cancelling else None
        self._random = random = np.random.default_rng(seed)
        # The direct sound, then reverberation that dies away in a quarter of a second.
        tail = random.normal(size=RATE // 4) * np.logspace(0, -3, RATE // 4)
        response = np.concatenate(
            [np.zeros(int(delay * RATE)), [1], 0.5 * tail / np.linalg.norm(tail)]
        )
        self._response = echo * response / np.linalg.norm(response)
        self._air, self._playing, self._alarm = np.zeros(0), np.zeros(0, np.float32), None

    def user_says(self, text, voice=USER, loudness=1.0):
        self._add(loudness * spoken(text, voice).samples)

    def handle(self, event):
        for output in self.turns.handle(event):
            match output:
                case turn_taking.Synthesise():
                    self.played.append(output.text)
                    self.handle(
                        turn_taking.Synthesised(output.id, spoken(output.text, defaults.VOICE))
                    )
                case turn_taking.Play():
                    self._playing = output.sound.samples
                case turn_taking.Hush():
                    self._playing = self._playing[:0]
                    self.hushed.append(self.now)
                case Alarm():
                    self._alarm = self.now + output.seconds, output.id
                case turn_taking.SpokenUtterance():
                    self.handle(
                        turn_taking.Transcribed(output, self.whisper.transcribe(output.sound))
                    )
                case turn_taking.Halt():
                    self.halts.append(self.now)
                case Heard():
                    self.heard.append(output.text)

    def wait(self, seconds):
        for _ in range(round(seconds * RATE / BLOCK)):
            self.now += BLOCK / RATE
            played, self._playing = _block(self._playing)
            self._add(np.convolve(played, self._response))
            captured, self._air = _block(self._air)
            sound = Sound((captured + self._random.normal(0, 1e-3, BLOCK)).astype(np.float32))
            if self._canceller:
                self._canceller.played(Sound(played))
                sound = self._canceller.cleaned(sound)
            for event in self._detector.hear(sound, self.now):
                self.handle(event)
            if self._alarm and self.now >= self._alarm[0]:
                (_, name), self._alarm = self._alarm, None
                self.handle(Timeout(name))

    def _add(self, samples):
        self._air = np.pad(self._air, (0, max(len(samples) - len(self._air), 0)))
        self._air[: len(samples)] += samples


def _block(samples):
    return np.pad(samples[:BLOCK], (0, max(BLOCK - len(samples), 0))), samples[BLOCK:]
