"""Reads a person: by a name, a role, a posture, a gesture or clothes."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

from embodied_dialog.core.tasks import Quantifier, Reference
from embodied_dialog.core.traits import NAME, PERSON, WEARING, Trait
from embodied_dialog.language.order_grammar.phrases import Found, Noun
from embodied_dialog.language.order_grammar.tokens import OWNS, Tokens
from embodied_dialog.language.order_grammar.vocabulary import OrderVocabulary

if TYPE_CHECKING:
    from embodied_dialog.language.order_grammar.nouns import NounReader


class PersonReader:
    def __init__(self, tokens: Tokens, known: OrderVocabulary, nouns: "NounReader") -> None:
        self._tokens, self._book = tokens, known.book
        self._nouns, self._words, self._people = nouns, nouns.words, known.people

    def heads(self, at: int) -> Iterator[Found]:
        tokens, words = self._tokens, self._book.people
        for key, amount in (("any", Quantifier.ANY), ("all", Quantifier.ALL)):
            said = Noun(Reference(PERSON, quantifier=amount))
            yield from ((end, said, 0.0) for end in tokens.ends(at, words[key]))  # type: ignore[index]
        for start, said_as, _ in self._words.determiner(at):
            definite = said_as.quantifier is Quantifier.THE
            for middle, traits in (
                (start, ()),
                *((e, (t,)) for e, t in self._words.bearing(start)),
            ):
                base = replace(said_as, category=PERSON, traits=traits)
                plural = base.quantifier if base.quantifier.is_plural else Quantifier.ALL
                role = Quantifier.ANY if definite else base.quantifier
                amounts = {"nouns": base.quantifier, "plurals": plural, "roles": role}
                for key, amount in amounts.items():
                    noun = Noun(replace(base, quantifier=amount), definite=definite)
                    yield from ((end, noun, 0.0) for end in tokens.ends(middle, words[key]))  # type: ignore[index]
        for end, name, cost in self._name(at):
            yield end, Noun(Reference(PERSON, (Trait(NAME, name),)), definite=True), cost
        yield from (
            each for each in self._nouns.described(at) if each[1].is_person and each[1].landmarks
        )

    def tail(self, at: int, noun: Noun) -> Iterator[Found]:
        tokens, book = self._tokens, self._book
        yield from ((end, noun.having(trait), 0.0) for end, trait in self._words.bearing(at))
        for start in tokens.ends(at, book.people["named"]):
            yield from ((e, noun.having(Trait(NAME, n)), cost) for e, n, cost in self._name(start))
        worn = list(tokens.ends(at, book.wearing))
        for lead in (*worn, *tokens.ends(at, book.clad)):
            for start in tokens.optional(lead, book.determiners["any"]):
                end = start
                while (
                    self._words.is_content(end)
                    and end < start + 3
                    and (end == start or not tokens.is_break(end))
                ):
                    end += 1
                    if worn or any(self._words.colour(start)):
                        clothes = Trait(WEARING, " ".join(tokens.words[start:end]))
                        yield end, noun.having(clothes), 0.2 * (end - start)
        yield from self._nouns.located(at, noun, book.beside)

    def _name(self, at: int) -> Iterator[tuple[int, str, float]]:
        """A recogniser writes no capitals, so any word that is nothing else may be a name."""
        tokens = self._tokens
        for start in tokens.optional(at, self._book.people["titles"]):
            word = tokens.word(start)
            listed, capital = word in self._people, bool(word) and tokens.is_capitalised(start)
            if not (
                listed
                or self._words.is_content(start)
                or (capital and word not in self._book.function_words)
            ):
                continue
            taken = self._words.category(word) or any(self._nouns.places.one(start))
            taken = taken or (word in self._nouns.verbs and (not capital or tokens.all[start].stop))
            if listed or not taken:
                name = tokens.said(start, start + 1).split("'")[0].split("\u2019")[0]
                yield (
                    start + 1,
                    name[:1].upper() + name[1:],
                    0 if listed else 0.5 if capital else 1.5,
                )
            surname = (
                capital and self._words.is_content(start + 1) and not tokens.is_break(start + 1)
            )
            if surname and tokens.is_capitalised(start + 1) and not taken:
                yield start + 2, tokens.said(start, start + 2).removesuffix(OWNS), 0.6
