"""Reads a thing. A name that the domain lacks is copied as it was said."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise
from typing import TYPE_CHECKING

from embodied_dialog.core.domain import PORTABLE
from embodied_dialog.core.names import ANY_THING, folded, stem
from embodied_dialog.core.tasks import Quantifier, Reference
from embodied_dialog.core.traits import AT, KIND, PERSON, Trait
from embodied_dialog.executive.skill import Kind
from embodied_dialog.language.order_grammar.phrases import Anaphor, Found, Noun
from embodied_dialog.language.order_grammar.tokens import OWNS, Tokens
from embodied_dialog.language.order_grammar.vocabulary import OrderVocabulary

if TYPE_CHECKING:
    from embodied_dialog.language.order_grammar.nouns import NounReader

_LONGEST_NAME = 4


class ThingReader:
    def __init__(self, tokens: Tokens, known: OrderVocabulary, nouns: "NounReader") -> None:
        self._tokens, self._book, self._domain = tokens, known.book, known.domain
        self._nouns, self._words, self._people = nouns, nouns.words, known.people

    def heads(self, at: int, kind: Kind) -> Iterator[Found]:
        for head in (*self._the_one(at), *self._thing(at)):
            if kind is not Kind.ITEM or self._can_be_carried(head[1].reference.category):
                yield head

    def tail(self, at: int, noun: Noun) -> Iterator[Found]:
        tokens, book = self._tokens, self._book
        yield from self._nouns.located(at, noun, book.located)
        if self._domain.plans:
            return
        if tokens.word(at - 1) in self._book.copulas:
            yield from ((end, noun.having(trait), 0.0) for end, trait in self._words.colour(at))
        for start in tokens.ends(at, ["not"]):
            for end, other, _ in self._nouns.located(start, Noun(), book.located):
                yield from ((end, noun.having(trait), 0.0) for trait in _ruling_out(other))
            yield from (
                (e, noun.having(replace(t, holds=False)), 0.0) for e, t in self._words.colour(start)
            )
        for start in tokens.ends(at, (*book.exceptions, "not")):
            for end, other, cost in self._nouns.one(start, Kind.ITEM):
                same = other.reference.category == noun.reference.category
                said = replace(other.reference, category="") if same else other.reference
                traits = _ruling_out(replace(other, reference=said))
                wider = not said.category or self._domain.is_a(
                    said.category, noun.reference.category
                )
                if len(traits) == 1 and wider:
                    yield end, noun.having(*traits), cost

    def kind_of_thing(self, at: int) -> Iterator[tuple[int, str, bool, float]]:
        """With whether it is a plural."""
        tokens, book = self._tokens, self._book
        if tokens.word(at) == OWNS:
            return
        for end in range(at + 1, min(at + _LONGEST_NAME, len(tokens)) + 1):
            words, last = tokens.words[at:end], tokens.word(end - 1)
            plural = is_plural(last) and last not in book.always_plural
            portion = stem(words[0]) in map(stem, book.portions) and words[1:2] == ["of"]
            if (category := self._words.category(" ".join(words))) and category != PERSON:
                own = folded(self._domain.categories[category].names[0])
                yield end, category, plural and not own.endswith(last), 0.0
            elif portion and (category := self._words.category(" ".join(words[2:]))):
                yield end, category, words[0] not in book.portions, 0.0
            elif self._may_be_a_name(at, end):
                yield (
                    end,
                    " ".join([*words[:-1], singular(last) if plural else last]),
                    plural,
                    end - at,
                )

    def _can_be_carried(self, category: str) -> bool:
        domain, kinds = self._domain, (category, *self._domain.kinds_of(category))
        return category not in domain.categories or any(domain.is_a(k, PORTABLE) for k in kinds)

    def _the_one(self, at: int) -> Iterator[Found]:
        """ "The red one", "the red", and "the one" that a place picks out."""
        for start, said, determined in self._words.determiner(at):
            for end, traits in ((start, ()), *((e, (t,)) for e, t in self._words.colour(start))):
                noun = Noun(replace(said, traits=traits), anaphor=Anaphor.ONE)
                last = self._tokens.is_break(end) or not self._words.is_content(end)
                if determined and stem(self._tokens.word(end)) == stem("one"):
                    yield end + 1, noun, 0.0
                elif determined and traits and last and not self._words.category(traits[0].value):
                    yield end, noun, 0.4

    def _thing(self, at: int) -> Iterator[Found]:
        tokens, book = self._tokens, self._book
        if self._domain.plans:
            yield from (each for each in self._nouns.described(at) if not each[1].is_person)
            return
        for end in tokens.ends(at, book.everything):
            yield end, Noun(Reference(ANY_THING, quantifier=Quantifier.ALL)), 0.0
        mine = [(end, Reference(), True) for end in tokens.ends(at, book.mine)]
        for start, said, determined in (*self._words.determiner(at), *mine):
            quality = tokens.word(start) * (tokens.word(start) in book.superlatives and determined)
            start += bool(quality)
            for middle, traits in ((start, ()), *((e, (t,)) for e, t in self._words.colour(start))):
                for end, category, plural, cost in self.kind_of_thing(middle):
                    every = plural and (said.quantifier is Quantifier.THE or not determined)
                    amount = Quantifier.ALL if every else said.quantifier
                    reference = replace(said, category=category, traits=traits, quantifier=amount)
                    definite = said.quantifier is Quantifier.THE and not quality
                    # A bare word with a capital is rather somebody's name.
                    odd = bool(cost and not determined and tokens.is_capitalised(middle))
                    verb = cost and not determined and tokens.word(at) in self._nouns.verbs
                    # Which of several like things is the speaker's cannot be seen.
                    if not (verb or (mine and not cost) or (quality and amount.is_plural)):
                        yield end, Noun(reference, definite=definite, quality=quality), cost + odd

    def _may_be_a_name(self, at: int, end: int) -> bool:
        """Of a thing that the domain lacks. "The ripe apple" is an apple, and more."""
        tokens, book, words = self._tokens, self._book, self._tokens.words[at:end]
        inner = (i for i in range(at, end) if not (tokens.word(i) == "of" and at < i < end - 1))
        if not all(map(self._words.is_content, inner)) or any(
            map(tokens.is_break, range(at + 1, end))
        ):
            return False
        people = (*book.people["nouns"], *book.people["plurals"], *book.people["roles"])
        return not (
            any(self._words.category(" ".join(words[start:])) for start in range(len(words)))
            or any(word in (*people, *book.numbers) or word in self._people for word in words)
            or any(is_plural(one) and other != "of" for one, other in pairwise(words))
            or any(word.endswith(book.participle_endings) and len(word) > 5 for word in words[1:])
            or any(place_end == end for place_end, _ in self._nouns.places.one(at))
        )


def _ruling_out(noun: Noun) -> list[Trait]:
    said = noun.reference
    traits = [*said.traits, *([Trait(KIND, said.category)] if said.category else [])]
    traits += [Trait(AT, noun.spot.name)] if noun.spot else []
    return [replace(trait, holds=not trait.holds) for trait in traits if trait.value]


def is_plural(word: str) -> bool:
    return word.endswith("s") and not word.endswith(("ss", "us", "is"))


def singular(word: str) -> str:
    if word.endswith(("ches", "shes", "sses", "xes", "toes")):
        return word[:-2]
    return f"{word[:-3]}y" if word.endswith(("ries", "dies", "plies")) else word[:-1]
