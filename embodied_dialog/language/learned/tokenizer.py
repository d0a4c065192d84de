"""Cuts text into the model's subword tokens."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from tokenizers import Tokenizer

from embodied_dialog.core.files import InputError
from embodied_dialog.language.learned.outlines import NO_SPAN, Span

MOST_PIECES = 200
"""The model was trained on nothing longer."""
_HYPHENED = re.compile(r"\b\w+(?:-\w+)+")


@dataclass(frozen=True)
class Encoded:
    ids: Sequence[int]
    words: Sequence[Span]
    """For each piece, the word that it is part of."""
    is_whole: bool


class Pieces:
    def __init__(self, path: Path) -> None:
        try:
            self._tokenizer = Tokenizer.from_file(str(path))
        except Exception:  # The library raises nothing narrower.
            raise InputError(f"{path}: not a tokenizer; install the package again") from None
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MOST_PIECES)
        self._is_one_piece = lru_cache(maxsize=20_000)(self._tokenizer.token_to_id)

    def __contains__(self, word: object) -> bool:
        """A word that is one piece is among the commonest 20,000 of English."""
        return isinstance(word, str) and self._is_one_piece(_printable(word)) is not None

    def encode(self, text: str) -> Encoded:
        cut = self._tokenizer.encode(_printable(text))
        joined = [Span(*match.span()) for match in _HYPHENED.finditer(text)]

        def word(at: int | None) -> Span:
            own = NO_SPAN if at is None else Span(*(cut.word_to_chars(at) or NO_SPAN))
            return next((each for each in joined if each.start < own.end <= each.end), own)

        return Encoded(cut.ids, list(map(word, cut.word_ids)), not cut.overflowing)


def _printable(text: str) -> str:
    """A lone surrogate is not text, and the tokenizer refuses it."""
    return text.encode(errors="replace").decode()
