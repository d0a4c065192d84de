"""Finds the longest known phrase at a position in a sentence."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, Generic, TypeVar

from embodied_dialog.language.text.words import Word, singulars

_Meaning = TypeVar("_Meaning")
_Inflection = Callable[[str], Sequence[str]]


class Table(Generic[_Meaning]):
    """Phrases and what they mean. The first meaning given for a phrase stands."""

    def __init__(self, entries: Iterable[tuple[tuple[str, ...], _Meaning]]) -> None:
        self.meanings: dict[tuple[str, ...], _Meaning] = {}
        for phrase, meaning in entries:
            self.meanings.setdefault(phrase, meaning)
        self.first_words = {word for phrase in self.meanings for word in phrase[:1]}
        self.starts = {phrase[:n] for phrase in self.meanings for n in range(1, len(phrase) + 1)}


@dataclass
class Cursor:
    words: Sequence[Word]
    at: int = 0
    taken: tuple[str, ...] = field(default=(), init=False)
    """The latest phrase taken, as its table spells it."""
    inflected: bool = field(default=False, init=False)
    """It was said in another form: a plural, say."""

    @property
    def done(self) -> bool:
        return self.at >= len(self.words)

    @property
    def word(self) -> Word:
        return Word("") if self.done else self.words[self.at]

    def fork(self) -> "Cursor":
        return Cursor(self.words, self.at)

    def beyond(self, words: int) -> "Cursor":
        return Cursor(self.words, self.at + words)

    def span(self, table: Table[Any], inflection: _Inflection = singulars) -> int:
        """How many words `take` would take."""
        return len(self._longest(table, inflection))

    def take(self, table: Table[_Meaning], inflection: _Inflection = singulars) -> _Meaning | None:
        phrase = self._longest(table, inflection)
        if not phrase:
            return None
        said = tuple(word.text for word in self.words[self.at : self.at + len(phrase)])
        self.taken, self.inflected = phrase, said != phrase
        self.at += len(phrase)
        return table.meanings[phrase]

    def _longest(self, table: Table[_Meaning], inflection: _Inflection) -> tuple[str, ...]:
        best: tuple[str, ...] = ()
        words, at = self.words, self.at
        if at >= len(words) or table.first_words.isdisjoint(_forms(words[at].text, inflection)):
            return best  # Nearly every look-up ends here.
        paths = [best]
        for index in range(at, len(words)):
            forms = _forms(words[index].text, inflection)
            grown = ((*path, form) for path in paths for form in forms)
            paths = [path for path in grown if path in table.starts]
            if not paths:
                break
            best = next((path for path in paths if path in table.meanings), best)
        return best


@lru_cache(maxsize=30_000)
def _forms(word: str, inflection: _Inflection) -> tuple[str, ...]:
    return word, *inflection(word)
