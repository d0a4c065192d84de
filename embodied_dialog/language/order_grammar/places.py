"""Reads a place, or every place of a kind, and links it to the domain's."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.names import (
    ANY_ROOM,
    EITHER,
    HERE,
    places_called,
    places_of_kind,
    same_name,
)
from embodied_dialog.core.tasks import Quantifier, Reference
from embodied_dialog.core.traits import PERSON
from embodied_dialog.executive.skill import Kind
from embodied_dialog.language.order_grammar.phrases import Noun, PlacePhrase
from embodied_dialog.language.order_grammar.tokens import OWNS, Tokens
from embodied_dialog.language.order_grammar.words_file import OrderWords

if TYPE_CHECKING:
    from embodied_dialog.language.order_grammar.nouns import NounReader

ANYBODY = Noun(Reference(PERSON, quantifier=Quantifier.ANY))
_LONGEST_NAME = 6


class PlaceReader:
    def __init__(
        self, tokens: Tokens, book: OrderWords, domain: Domain, nouns: "NounReader"
    ) -> None:
        self._tokens, self._book, self._domain, self._nouns = tokens, book, domain, nouns
        self.one, self.every = cache(self._one), cache(self._every)

    def any(self, at: int) -> list[tuple[int, PlacePhrase]]:
        return [*self.one(at), *self.every(at)]

    def listed(self, at: int) -> Iterator[tuple[int, tuple[PlacePhrase, ...]]]:
        """ "The kitchen, the hall and the office"."""
        tokens = self._tokens
        for end, spot in self.any(at):
            yield end, (spot,)
            for words, revised in ((self._book.contrasts, False), (self._book.corrections, True)):
                leads = (
                    s
                    for e in tokens.ends(end, words)
                    for s in tokens.optional(e, self._book.located)
                )
                for last, other in (each for start in leads for each in self.one(start)):
                    if spot.name and other.name and tokens.word(end) != "or":
                        yield last, (other if revised else spot,)
            start = end + (tokens.word(end) == "and")
            for last, rest in self.listed(start) if start > end or tokens.is_break(end) else ():
                if all(each.name for each in (spot, *rest)) and (start > end or len(rest) > 1):
                    yield last, (spot, *rest)

    def kinds(self, at: int) -> Iterator[tuple[int, str]]:
        for end, name in self._names(at):
            if same_name(name, ANY_ROOM) or places_of_kind(name, self._domain):
                yield end, name.removesuffix("s") if not name.endswith("ss") else name

    def _one(self, at: int) -> list[tuple[int, PlacePhrase]]:
        tokens, book = self._tokens, self._book
        found = [(end, PlacePhrase(there=True)) for end in tokens.ends(at, book.there)]
        found += [(end, PlacePhrase(HERE)) for end in tokens.ends(at, book.here)]
        for start in tokens.ends(at, book.owners):
            found += [(end, PlacePhrase(owned=kind)) for end, kind in self.kinds(start)]
        for start in tokens.optional(at, ["the"]):
            named = list(self._named(start))
            for end, spot in named:
                # "The office desk" is not the office, and "the kitchen table" may be a whole name.
                inner = [each for each in self._within(end, spot) if each[0] > named[-1][0]]
                found += [*(inner or [(end, spot)]), *self._narrowed(end, spot)]
        return found

    def _named(self, at: int) -> Iterator[tuple[int, PlacePhrase]]:
        tokens = self._tokens
        for start in tokens.optional(at, self._book.principal):
            for end, name in self._names(start):
                called = places_called(name, self._domain) or self._called_otherwise(name)
                alone = start == at or len(places_of_kind(name, self._domain)) == 1
                # "The offices" are all of them, unless that is one place's name.
                own = (n.lower() for key in called for n in self._domain.rooms[key].names)
                plural = name.endswith("s") and not any(n.endswith(name[-2:]) for n in own)
                if (
                    called
                    and alone
                    and not (plural and len(places_of_kind(name, self._domain)) > 1)
                ):
                    owned = tokens.word(start + 1) == OWNS and tokens.is_capitalised(start)
                    owner = tokens.said(start, start + 1)[: -len(OWNS)] if owned else ""
                    yield end, PlacePhrase(EITHER.join(called), owner=owner)

    def _called_otherwise(self, name: str) -> list[str]:
        """By a synonym, or as "the dining room" where the room's name is "dining"."""
        others = [each for group in self._book.synonyms if name in group for each in group]
        others += [name.removesuffix(f" {ANY_ROOM}")] * name.endswith(f" {ANY_ROOM}")
        named = ((key, own) for key, room in self._domain.rooms.items() for own in room.names)
        return [key for key, own in named if any(same_name(own, each) for each in others)][:1]

    def _narrowed(self, at: int, spot: PlacePhrase) -> Iterator[tuple[int, PlacePhrase]]:
        """ "The desk in the office" is the desk, if it is there."""
        tokens, room_of = self._tokens, self._domain.room_of
        for start in tokens.ends(at, self._book.before_a_room):
            for end, room in self._named(start):
                inside = [key for key in spot.name.split(EITHER) if room_of.get(key) == room.name]
                yield from [(end, PlacePhrase(EITHER.join(inside)))] * bool(inside)

    def _within(self, at: int, room: PlacePhrase) -> Iterator[tuple[int, PlacePhrase]]:
        tokens, room_of = self._tokens, self._domain.room_of
        for end, spot in () if tokens.is_break(at) else self._named(at + (tokens.word(at) == OWNS)):
            inside = [k for k in spot.name.split(EITHER) if k != room.name == room_of.get(k)]
            yield from [(end, PlacePhrase(EITHER.join(inside)))] * bool(inside)

    def _names(self, at: int) -> Iterator[tuple[int, str]]:
        tokens, words = self._tokens, list[str]()
        for end in range(at + 1, min(at + _LONGEST_NAME, len(tokens)) + 1):
            if (word := tokens.word(end - 1)) != OWNS:
                words.append(str(self._book.numbers.get(word, word)) if words else word)
                if (
                    len(words) > 1 or word not in self._book.function_words
                ):  # "A" is no kind of place, even where there is a "ward A".
                    yield end, " ".join(words)

    def _every(self, at: int) -> list[tuple[int, PlacePhrase]]:
        tokens, book, found = self._tokens, self._book, []
        for start in tokens.ends(at, (*book.determiners["all"], "the")):
            occupied = book.occupied.get(tokens.word(start))
            having = None if occupied is None else (ANYBODY, occupied)
            for end, kind in self.kinds(start + (having is not None)):
                plural = (
                    tokens.word(end - 1).endswith("s")
                    and len(places_of_kind(kind, self._domain)) != 1
                )
                if plural or tokens.words[at:start] != ["the"]:
                    found.append((end, PlacePhrase(kind=kind, having=having)))
        for end, spot in list(found):
            for start in tokens.ends(end, book.exceptions):
                for last, spots in self.listed(start):
                    if all(each.name in self._domain.rooms for each in spots):
                        found.append((last, replace(spot, besides=tuple(s.name for s in spots))))
        for end, spot in list(found):
            for key, words in () if spot.having else book.having.items():
                for start in tokens.ends(end, words):
                    for last, noun, _ in self._nouns.one(start, Kind.TARGET):
                        found.append((last, replace(spot, having=(noun, key == "with"))))
        return found
