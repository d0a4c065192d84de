"""Links copied words to the domain's places and kinds of thing."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain, combinations, product
from typing import TypeVar

from rapidfuzz import process
from rapidfuzz.distance import OSA

from embodied_dialog.core.names import plain_words, same_name, spellings
from embodied_dialog.language.learned.outlines import Outline, Span
from embodied_dialog.language.order_grammar.nouns import NounReader
from embodied_dialog.language.order_grammar.phrases import PlacePhrase
from embodied_dialog.language.order_grammar.things import is_plural, singular
from embodied_dialog.language.order_grammar.tokens import Tokens
from embodied_dialog.language.order_grammar.vocabulary import OrderVocabulary

_Linked = TypeVar("_Linked")
_SHORTEST_MISSPELT = 5
_REMEMBERED = 1000
_MOST_WORDS_MORE = 2
_BREAK = re.compile(r"[,.;:!?/]")


@dataclass(frozen=True)
class LinkedKind:
    category: str
    plural: bool
    is_listed: bool
    is_a_part: bool = False
    """Only some of the words name it: "the ripe apple"."""


class Names:
    def __init__(self, vocabulary: OrderVocabulary, is_english: Callable[[str], bool]) -> None:
        self._vocabulary, self._is_english = vocabulary, is_english
        self._words = sorted({w for n in vocabulary.domain.every_name() for w in plain_words(n)})
        self._spellings = {each for n in vocabulary.domain.every_name() for each in spellings(n)}
        self.place = lru_cache(_REMEMBERED)(self._place)
        self.kind_of_thing = lru_cache(_REMEMBERED)(self._kind_of_thing)

    def reader(self, words: str) -> tuple[NounReader, int]:
        """With where the words end."""
        known = self._vocabulary
        tokens = Tokens(words, known.grammar, known.book)
        return NounReader(tokens, known, names_only=True), len(tokens)

    def widened(self, text: str, outline: Outline) -> Outline:
        """A copied "soup" becomes "pea soup", if that is a known name and the text has it."""
        words = [Span(*match.span()) for match in re.finditer(r"\w+", text)]
        spans = [each for each in outline if isinstance(each, Span)]

        def whole(span: Span) -> Span:
            starts = [w.start for w in words if w.start <= span.start][-_MOST_WORDS_MORE - 1 :]
            ends = [w.end for w in words if w.end >= span.end][: _MOST_WORDS_MORE + 1]
            for start, end in product(starts, reversed(ends)):
                free = all(s == span or s.end <= start or s.start >= end for s in spans)
                said = text[start:end]
                longer = spellings(said) - spellings(text[slice(*span)])
                if free and not _BREAK.search(said) and longer & self._spellings:
                    return Span(start, end)
            return span

        return [whole(each) if isinstance(each, Span) else each for each in outline]

    def _place(self, words: str) -> PlacePhrase | None:
        def read(name: str) -> PlacePhrase | None:
            nouns, last = self.reader(name)
            return next((spot for end, spot in nouns.places.one(0) if end == last), None)

        return self._first(words, read)

    def kind_of_place(self, words: str) -> str | None:
        def read(name: str) -> str | None:
            nouns, last = self.reader(name)
            return next((kind for end, kind in nouns.places.kinds(0) if end == last), None)

        return self._first(words, read)

    def _kind_of_thing(self, words: str) -> LinkedKind | None:
        """A name that the domain lacks stays as it was said."""
        categories = self._vocabulary.domain.categories

        def read(name: str) -> LinkedKind | None:
            nouns, last = self.reader(name)
            found = nouns.things.kind_of_thing(0)
            whole = (
                LinkedKind(k, many, k in categories) for end, k, many, _ in found if end == last
            )
            return next(whole, None)

        def listed(name: str) -> LinkedKind | None:
            return kind if (kind := read(name)) and kind.is_listed else None

        if kind := self._first(words, listed) or read(words):
            return kind
        own = plain_words(words)
        parts = (" ".join(own[a:b]) for b in range(len(own), 0, -1) for a in range(b))
        if part := next(filter(None, map(listed, parts)), None):
            return replace(part, is_a_part=True)
        plain = own and own[-1] not in chain(*self._vocabulary.book.pronouns.values())
        rooms = self._vocabulary.domain.rooms.values()
        if not plain or any(same_name(words, name) for room in rooms for name in room.names):
            return None
        plural = is_plural(own[-1])
        return LinkedKind(
            " ".join([*own[:-1], singular(own[-1]) if plural else own[-1]]), plural, False
        )

    def _first(self, words: str, read: Callable[[str], _Linked | None]) -> _Linked | None:
        return next(filter(None, map(read, self._variants(words))), None)

    def _variants(self, words: str) -> Iterator[str]:
        """As said, respelt, without a last word like "area", and with a synonym."""
        book, own = (
            self._vocabulary.book,
            [self._respelt(word) for word in words.replace("-", " ").split()],
        )
        yield words
        yield " ".join(own)
        if len(own) > 1 and own[-1].lower() in book.idle_endings:
            yield from self._variants(" ".join(own[:-1]))
        for start, end in combinations(range(len(own) + 1), 2):
            ending = "s" * own[end - 1].endswith("s")
            for group in book.synonyms:
                if any(same_name(" ".join(own[start:end]), name) for name in group):
                    for name in group:
                        yield " ".join(
                            [*own[:start], name.removesuffix(ending) + ending, *own[end:]]
                        )

    def _respelt(self, word: str) -> str:
        if len(word) < _SHORTEST_MISSPELT or not word.isalpha() or self._is_english(word.lower()):
            return word
        near = process.extract(word.lower(), self._words, scorer=OSA.distance, score_cutoff=1)
        return near[0][0] if len(near) == 1 else word
