"""Reads a noun phrase, or a list of them, from the readers of things, people and places."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache

from embodied_dialog.core.names import ANY_THING
from embodied_dialog.core.tasks import Quantifier, Reference
from embodied_dialog.executive.skill import Kind
from embodied_dialog.language.order_grammar.noun_words import WordReader
from embodied_dialog.language.order_grammar.people import PersonReader
from embodied_dialog.language.order_grammar.phrases import Anaphor, Found, Noun, PlacePhrase
from embodied_dialog.language.order_grammar.places import PlaceReader
from embodied_dialog.language.order_grammar.things import ThingReader
from embodied_dialog.language.order_grammar.tokens import OWNS, Tokens
from embodied_dialog.language.order_grammar.vocabulary import OrderVocabulary

_LONGEST_DESCRIPTION = 16
_LOPSIDED = 0.3
"""The cost of a list in which only an earlier thing has a place. That is rather where it goes."""
_MOST_TAILS = 4
_MOST_CONJUNCTS = 6


class NounReader:
    def __init__(self, tokens: Tokens, known: OrderVocabulary, *, names_only: bool = False) -> None:
        """With `names_only`, no word is taken for the verb of a command."""
        self.verbs = frozenset[str]() if names_only else known.verbs
        self._tokens, self._book, self._domain = tokens, known.book, known.domain
        self._describe, self._names = known.describe, known.people
        self.words = WordReader(tokens, known)
        self.things = ThingReader(tokens, known, self)
        self._people = PersonReader(tokens, known, self)
        self.places = PlaceReader(tokens, known.book, known.domain, self)
        self.one = cache(self._one)

    def several(
        self, at: int, kind: Kind, most: int = _MOST_CONJUNCTS
    ) -> Iterator[tuple[int, tuple[Noun, ...], float]]:
        """ "A knife and an apple from the desk". The place is that of both."""
        tokens = self._tokens
        for end, noun, cost in self.one(at, kind):
            yield end, (noun,), cost
            listed = end < len(tokens) and tokens.all[end].pause and noun.anaphor is Anaphor.NONE
            starts = [end + 1] if tokens.word(end) == "and" else [end] * listed
            for start in starts if most > 1 else ():
                for last, rest, more in self.several(start, kind, most - 1):
                    # In "take the knife and dance", the last word is no thing.
                    guessed = (
                        more >= 1 and self.words.is_content(start) and not self.words.is_content(at)
                    )
                    alike = rest[0].is_person == noun.is_person and not (
                        noun.is_person and more > cost + 0.5
                    )
                    if (start > end or len(rest) > 1) and alike and not guessed:
                        yield (
                            last,
                            (replace(noun, spot=noun.spot or rest[-1].spot), *rest),
                            cost + more + _LOPSIDED * bool(noun.spot and not rest[-1].spot),
                        )

    def known_name(self, at: int) -> str:
        """Of the place, thing, person or colour that is named there, if one is."""
        ends = [end for end, spot in self.places.one(at) if spot.name in self._domain.rooms]
        ends += (
            end
            for end, kind, _, cost in self.things.kind_of_thing(at)
            if not cost and kind != ANY_THING
        )
        ends += (
            end
            for end, _ in (
                *self.words.colour(at),
                *[(at + 1, "")] * (self._tokens.word(at) in self._names),
            )
        )
        return " ".join(
            self._tokens.words[at + (self._tokens.word(at) == "the") : max(ends, default=at)]
        )

    def _one(self, at: int, kind: Kind) -> list[Found]:
        found: list[Found] = []
        if kind is not Kind.ITEM:
            for head in self._people.heads(at):
                found += self._tails(head, self._people.tail)
        if kind is not Kind.PERSON:
            for head in self.things.heads(at, kind):
                found += self._tails(head, self.things.tail)
            found += self._chosen(at)
        if kind is Kind.TARGET:
            named = ((end, spot.name) for end, spot in self.places.one(at) if spot.name)
            found += [(end, Noun(Reference(name)), 0.2) for end, name in named]
        found += self._pronoun(at, kind)
        return [*found, *(each for first in found for each in self._revised(first, kind))]

    def _revised(self, first: Found, kind: Kind) -> Iterator[Found]:
        """ "The pear instead of the apple", and "the apple, no, the pear"."""
        tokens, (at, old, cost) = self._tokens, first
        for start in tokens.ends(at, self._book.contrasts):
            # "All the cups but not the red one" is an exception, and "Tom or Ann" a choice.
            if old.reference.quantifier.is_plural or (old.is_person and tokens.word(at) == "or"):
                continue
            others = (each for each in self.one(start, kind) if _contrasts(old, each[1]))
            yield from ((end, old, cost + more) for end, _, more in others)
        for start in tokens.ends(at, self._book.corrections):
            for end, new, more in self.one(start, kind):
                if new.anaphor is Anaphor.ONE:
                    traits = new.reference.traits or old.reference.traits
                    new = replace(
                        old, reference=replace(old.reference, traits=traits), spot=new.spot
                    )
                if new.is_person == old.is_person:
                    yield end, replace(new, spot=new.spot or old.spot), cost + more

    def _tails(self, head: Found, tail: Callable[[int, Noun], Iterator[Found]]) -> Iterator[Found]:
        level = [head]
        for _ in range(_MOST_TAILS):
            yield from level
            level = [
                (end, noun, cost + more)
                for at, earlier, cost in level
                for start in self._tokens.optional(at, self._book.relatives)
                for end, noun, more in tail(start, earlier)
                # "The apple is on the desk" is no noun phrase, but "people are waving" ends one.
                if start != at + 1 or (earlier.is_person and noun.spot == earlier.spot)
            ]

    def _pronoun(self, at: int, kind: Kind) -> Iterator[Found]:
        for name, words in self._book.pronouns.items():
            noun = Noun(anaphor=Anaphor[name.upper()])
            wrong = {Kind.ITEM: noun.is_person, Kind.PERSON: not noun.is_person}.get(kind, False)
            if not wrong or noun.anaphor is Anaphor.EITHER:
                yield from ((end, noun, 0.0) for end in self._tokens.ends(at, words))

    def located(self, at: int, noun: Noun, prepositions: Sequence[str]) -> Iterator[Found]:
        if noun.spot or noun.reference.room:
            return
        bare = ((end, PlacePhrase(there=True)) for end in self._tokens.ends(at, self._book.there))
        led = (
            each for start in self._tokens.ends(at, prepositions) for each in self.places.any(start)
        )
        yield from ((end, replace(noun, spot=spot), 0.0) for end, spot in (*bare, *led))

    def described(self, at: int) -> Iterator[Found]:
        tokens = self._tokens
        last = min(at + _LONGEST_DESCRIPTION, tokens.sentence_end(at)) if self._domain.plans else at
        for end in range(at + 1, last + 1):
            if (
                self.words.is_content(end - 1)
                or tokens.word(end - 1) in self._book.end_a_description
            ):
                table = self._describe(" ".join(tokens.words[at:end]).replace(f" {OWNS}", OWNS))
                if table and table[0].category and not any(each.pronoun for each in table):
                    definite = table[0].quantifier is Quantifier.THE
                    yield end, Noun(table[0], tuple(table[1:]), definite=definite), 0.0

    def _chosen(self, at: int) -> Iterator[Found]:
        def person(slot: str, start: int) -> Iterator[tuple[int, Noun]]:
            return ((end, noun) for end, noun, _ in self.one(start, Kind.PERSON) if start > at)

        for pattern in self._book.chosen:
            for end, slots in pattern.matches(self._tokens.words, at, person):
                yield end, Noun(anaphor=Anaphor.CHOSEN, chooser=slots.get("person")), 0.0


def _contrasts(wanted: Noun, other: Noun) -> bool:
    """Whether `wanted` rules the other out by itself: "the cup, not the red one" does not."""
    own, said = wanted.reference, other.reference
    return bool(
        (said.category and said.category != own.category)
        or (wanted.spot and other.spot and wanted.spot != other.spot)
        or {t.predicate for t in own.traits if t not in said.traits}
        & {t.predicate for t in said.traits}
    )
