"""Reads the words of a noun phrase: determiners, numbers, colours, states and categories."""

from collections.abc import Iterator

from embodied_dialog.core.names import spellings
from embodied_dialog.core.tasks import Quantifier, Reference
from embodied_dialog.core.traits import COLOUR, Trait
from embodied_dialog.language.order_grammar.tokens import Tokens
from embodied_dialog.language.order_grammar.vocabulary import OrderVocabulary


class WordReader:
    def __init__(self, tokens: Tokens, known: OrderVocabulary) -> None:
        self._tokens, self._book, self._domain = tokens, known.book, known.domain
        self._kinds = known.kinds

    def number(self, at: int) -> Iterator[tuple[int, float]]:
        if (word := self._tokens.word(at)).replace(".", "", 1).isdecimal() and len(word) < 8:
            yield at + 1, float(word)
        for name, value in self._book.numbers.items():
            yield from ((end, value) for end in self._tokens.ends(at, [name]))

    def duration(self, at: int) -> Iterator[tuple[int, float]]:
        tokens, book = self._tokens, self._book
        parts = (
            (e, n) for word, n in book.parts_of_a_unit.items() for e in tokens.ends(at, [word])
        )
        for end, amount in (*self.number(at), *parts):
            if unit := book.seconds.get(tokens.word(end).removesuffix("s")):
                yield end + 1, amount * unit

    def state(self, at: int) -> Iterator[tuple[int, Trait]]:
        yield from self.colour(at)
        yield from self.bearing(at)
        for key, state in self._domain.states.items():
            for names, holds in ((state.names, True), (state.opposites, False)):
                yield from ((end, Trait(key, "", holds)) for end in self._tokens.ends(at, names))

    def is_content(self, at: int) -> bool:
        book, word = self._book, self._tokens.word(at)
        adverb = word.endswith(book.adverb_ending) and word not in book.not_adverbs
        return word.isalpha() and word not in book.function_words and not adverb

    def determiner(self, at: int) -> Iterator[tuple[int, Reference, bool]]:
        """With whether one was said."""
        for name, words in self._book.determiners.items():
            said = Reference(quantifier=Quantifier[name.upper()])
            yield from ((end, said, True) for end in self._tokens.ends(at, words))
        for end, count in self.number(at):
            if count >= 1 and count == int(count):
                amount = Quantifier.COUNT if count > 1 else Quantifier.ANY
                for start in self._tokens.optional(end, ["of the"]):
                    yield start, Reference(quantifier=amount, count=int(count)), True
        yield at, Reference(quantifier=Quantifier.ANY), False

    def bearing(self, at: int) -> Iterator[tuple[int, Trait]]:
        """A posture or a gesture."""
        for text, patterns in self._book.traits.items():
            for pattern in patterns:
                ends = pattern.matches(self._tokens.words, at, lambda slot, at: ())
                yield from ((end, Trait.read(text)) for end, _ in ends)

    def colour(self, at: int) -> Iterator[tuple[int, Trait]]:
        for colour, names in self._domain.colours.items():
            yield from ((end, Trait(COLOUR, colour)) for end in self._tokens.ends(at, names))

    def category(self, name: str) -> str:
        return next((self._kinds[key] for key in sorted(spellings(name)) if key in self._kinds), "")
