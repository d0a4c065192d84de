"""Speech to text with Whisper, biased towards the words that the robot knows."""

import re
from dataclasses import dataclass
from typing import Any

import ctranslate2
import numpy as np
from faster_whisper.feature_extractor import FeatureExtractor

from embodied_dialog.core.files import InputError
from embodied_dialog.core.model_files import model_file
from embodied_dialog.speech.sound import LONGEST_UTTERANCE, RATE, Sound
from embodied_dialog.speech.whisper_conversion import converted, read_tokenizer
from embodied_dialog.speech.whisper_prompts import WhisperPrompts

_BEAM = 5
_PROMPT_TOKENS = 200
_MOST_TOKENS = 448
_TOKENS_A_SECOND = 8
"""More than anybody says. It cuts short a transcript that has begun to repeat itself."""
_DOUBTFUL = -1.2
"""The mean log probability of a token, below which there were no words to hear."""


@dataclass(frozen=True)
class _Guess:
    text: str
    likelihood: float
    """The log probability of all its tokens."""
    tokens: int


class Whisper:
    def __init__(self, model: str, vocabulary: WhisperPrompts | None, threads: int = 0) -> None:
        """`model` is a name on the hub, or a folder. With no `vocabulary` it gets no prompt."""
        folder = str(converted(model))
        try:
            self._model = ctranslate2.models.Whisper(folder, intra_threads=threads)
        except (RuntimeError, ValueError) as error:
            raise InputError(f"{folder}: not a Whisper model for CTranslate2 ({error})") from None
        self._tokenizer = read_tokenizer(model_file(folder, "tokenizer.json"))
        self._features = FeatureExtractor(self._model.n_mels)
        self.vocabulary = vocabulary

    def transcribe(self, sound: Sound) -> str:
        """`sound` is at `RATE`. Empty when it has no words."""
        if not len(sound.samples):
            return ""
        heard, vocabulary = self._encode(sound), self.vocabulary
        guesses = self._decode(heard, vocabulary.prompt() if vocabulary else "", sound.seconds)
        text = guesses[0].text
        if vocabulary and vocabulary.cost(text := vocabulary.tidied(text)):
            prompt = vocabulary.prompt([guess.text for guess in guesses])
            guesses += self._decode(heard, prompt, sound.seconds)
            text = vocabulary.best([(guess.text, guess.likelihood) for guess in guesses])
        sure = max(guess.likelihood / guess.tokens for guess in guesses) > _DOUBTFUL
        return text if sure and re.search(r"\w", text) else ""

    def _encode(self, sound: Sound) -> Any:
        window = np.zeros(int(LONGEST_UTTERANCE * RATE), np.float32)
        samples = sound.samples[: len(window)]
        window[: len(samples)] = samples * (0.5 / max(float(np.abs(samples).max()), 1e-4))
        features = np.ascontiguousarray(self._features(window, padding=0)[None], np.float32)
        return self._model.encode(ctranslate2.StorageView.from_array(features))

    def _decode(self, heard: Any, prompt: str, seconds: float) -> list[_Guess]:
        """The likeliest first."""
        token = self._tokenizer.token_to_id
        before = self._tokenizer.encode(f" {prompt}", add_special_tokens=False).ids
        task = ["en", "transcribe"] if self._model.is_multilingual else []
        start = [token(f"<|{name}|>") for name in ("startoftranscript", *task, "notimestamps")]
        if prompt:
            start = [token("<|startofprev|>"), *before[-_PROMPT_TOKENS:], *start]
        # CTranslate2 generates at most half of max_length.
        most = max(len(start), 12 + int(seconds * _TOKENS_A_SECOND))
        (result,) = self._model.generate(
            heard,
            [start],
            beam_size=_BEAM,
            num_hypotheses=_BEAM,
            length_penalty=0.0,
            max_length=min(2 * most + 24, _MOST_TOKENS),
            return_scores=True,
        )
        return [
            _Guess(self._tokenizer.decode(ids).strip(), score, len(ids) + 1)
            for ids, score in zip(result.sequences_ids, result.scores, strict=True)
        ]
