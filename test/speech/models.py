"""The real models, loaded once. A test that asks for one skips without the extra."""

import atexit
from functools import cache

import numpy as np
import pytest

from embodied_dialog.speech import defaults
from embodied_dialog.speech.sound import RATE, Sound

USER = "en_US-john-medium"


def need_speech():
    pytest.importorskip("faster_whisper", reason="needs the extra speech: use ./run test --all")


@cache
def vocabulary():
    from dialog.conversation import DOMAIN

    from embodied_dialog.language.goal_grammar.grammar_file import read_grammar
    from embodied_dialog.language.goal_grammar.lexicon import Lexicon
    from embodied_dialog.language.parser import UtteranceParser
    from embodied_dialog.speech.whisper_prompts import WhisperPrompts

    knows = Lexicon(DOMAIN, read_grammar(), ()).knows
    return WhisperPrompts(DOMAIN, knows, UtteranceParser(DOMAIN).read)


@cache
def stop_finder():
    from dialog.conversation import DOMAIN

    from embodied_dialog.dialog.generation.replies import read_replies
    from embodied_dialog.dialog.stop_words import StopSpotter
    from embodied_dialog.language.parser import UtteranceParser
    from embodied_dialog.speech.stop_detection import StopFinder

    cues = read_replies().cues
    return StopFinder(cues.stop, StopSpotter(cues).spots, UtteranceParser(DOMAIN).read)


@cache
def whisper():
    need_speech()
    from embodied_dialog.speech.whisper import Whisper

    return Whisper(defaults.WHISPER, vocabulary(), 1)


@cache
def piper(voice):
    need_speech()
    from embodied_dialog.speech.piper import Piper

    speaker = Piper(voice, varied=False)
    atexit.register(speaker.close)
    return speaker


@cache
def spoken(text, voice=USER):
    sound = piper(voice).say(text)
    from embodied_dialog.speech.recordings import resampled

    return Sound(resampled(sound) * 0.5)


def frames(texts, rate=RATE, channels=1):
    """The sentences with a second and a half between them, as a recording has them."""
    pause = np.zeros(3 * RATE // 4, np.float32)
    joined = np.concatenate([part for t in texts for part in (pause, spoken(t).samples, pause)])
    from embodied_dialog.speech.recordings import resampled

    return np.repeat(resampled(Sound(joined), rate)[:, None], channels, axis=1)


def write_wav(path, texts, rate=RATE, channels=1, subtype="PCM_16"):
    samples = frames(texts, rate, channels)
    import soundfile

    soundfile.write(path, samples, rate, subtype)
    return path
