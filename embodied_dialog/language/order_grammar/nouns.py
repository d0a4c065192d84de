"""Reads things, people and places. A name that the domain lacks is copied as it was said."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise

from embodied_dialog.core.domain import PORTABLE
from embodied_dialog.core.names import ANY_THING, folded, spellings, stem
from embodied_dialog.core.tasks import Quantifier, Reference
from embodied_dialog.core.traits import AT, COLOUR, KIND, NAME, PERSON, WEARING, Trait
from embodied_dialog.executive.skill import Kind
from embodied_dialog.language.order_grammar.phrases import Anaphor, Noun, PlacePhrase
from embodied_dialog.language.order_grammar.places import PlaceReader
from embodied_dialog.language.order_grammar.tokens import OWNS, Tokens
from embodied_dialog.language.order_grammar.vocabulary import OrderVocabulary

Found = tuple[int, Noun, float]
"""Where it ends, what it is, and what the reading costs."""
_LONGEST_NAME = 4
_LONGEST_DESCRIPTION = 16
_LOPSIDED = 0.3
"""The cost of a list in which only an earlier thing has a place. That is rather where it goes."""
_MOST_TAILS = 4
_MOST_CONJUNCTS = 6


class NounReader:
    def __init__(self, tokens: Tokens, known: OrderVocabulary, *, names_only: bool = False) -> None:
        """With `names_only`, no word is taken for the verb of a command."""
        self._verbs = frozenset[str]() if names_only else known.verbs
        self._tokens, self._book, self._domain = tokens, known.book, known.domain
        self._describe, self._kinds, self._people = known.describe, known.kinds, known.people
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
                    guessed = more >= 1 and self.is_content(start) and not self.is_content(at)
                    alike = rest[0].is_person == noun.is_person and not (
                        noun.is_person and more > cost + 0.5
                    )
                    if (start > end or len(rest) > 1) and alike and not guessed:
                        yield (
                            last,
                            (replace(noun, spot=noun.spot or rest[-1].spot), *rest),
                            cost + more + _LOPSIDED * bool(noun.spot and not rest[-1].spot),
                        )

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

    def known_name(self, at: int) -> str:
        """Of the place, thing, person or colour that is named there, if one is."""
        ends = [end for end, spot in self.places.one(at) if spot.name in self._domain.rooms]
        ends += (
            end for end, kind, _, cost in self.kind_of_thing(at) if not cost and kind != ANY_THING
        )
        ends += (
            end
            for end, _ in (
                *self._colour(at),
                *[(at + 1, "")] * (self._tokens.word(at) in self._people),
            )
        )
        return " ".join(
            self._tokens.words[at + (self._tokens.word(at) == "the") : max(ends, default=at)]
        )

    def state(self, at: int) -> Iterator[tuple[int, Trait]]:
        yield from self._colour(at)
        yield from self._bearing(at)
        for key, state in self._domain.states.items():
            for names, holds in ((state.names, True), (state.opposites, False)):
                yield from ((end, Trait(key, "", holds)) for end in self._tokens.ends(at, names))

    def is_content(self, at: int) -> bool:
        book, word = self._book, self._tokens.word(at)
        adverb = word.endswith(book.adverb_ending) and word not in book.not_adverbs
        return word.isalpha() and word not in book.function_words and not adverb

    def _one(self, at: int, kind: Kind) -> list[Found]:
        found: list[Found] = []
        if kind is not Kind.ITEM:
            for head in self._person(at):
                found += self._tails(head, self._person_tail)
        if kind is not Kind.PERSON:
            for head in (*self._stand_in(at), *self._thing(at)):
                if kind is not Kind.ITEM or self._can_be_carried(head[1].reference.category):
                    found += self._tails(head, self._thing_tail)
            found += self._chosen(at)
        if kind is Kind.TARGET:
            named = ((end, spot.name) for end, spot in self.places.one(at) if spot.name)
            found += [(end, Noun(Reference(name)), 0.2) for end, name in named]
        found += self._pronoun(at, kind)
        return [*found, *(each for first in found for each in self._revised(first, kind))]

    def _can_be_carried(self, category: str) -> bool:
        domain, kinds = self._domain, (category, *self._domain.kinds_of(category))
        return category not in domain.categories or any(domain.is_a(k, PORTABLE) for k in kinds)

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

    def _determiner(self, at: int) -> Iterator[tuple[int, Reference, bool]]:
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

    def _person(self, at: int) -> Iterator[Found]:
        tokens, words = self._tokens, self._book.people
        for key, amount in (("any", Quantifier.ANY), ("all", Quantifier.ALL)):
            said = Noun(Reference(PERSON, quantifier=amount))
            yield from ((end, said, 0.0) for end in tokens.ends(at, words[key]))  # type: ignore[index]
        for start, said_as, _ in self._determiner(at):
            definite = said_as.quantifier is Quantifier.THE
            for middle, traits in ((start, ()), *((e, (t,)) for e, t in self._bearing(start))):
                base = replace(said_as, category=PERSON, traits=traits)
                plural = base.quantifier if base.quantifier.is_plural else Quantifier.ALL
                role = Quantifier.ANY if definite else base.quantifier
                amounts = {"nouns": base.quantifier, "plurals": plural, "roles": role}
                for key, amount in amounts.items():
                    noun = Noun(replace(base, quantifier=amount), definite=definite)
                    yield from ((end, noun, 0.0) for end in tokens.ends(middle, words[key]))  # type: ignore[index]
        for end, name, cost in self._name(at):
            yield end, Noun(Reference(PERSON, (Trait(NAME, name),)), definite=True), cost
        yield from (each for each in self._described(at) if each[1].is_person and each[1].landmarks)

    def _name(self, at: int) -> Iterator[tuple[int, str, float]]:
        """A recogniser writes no capitals, so any word that is nothing else may be a name."""
        tokens = self._tokens
        for start in tokens.optional(at, self._book.people["titles"]):
            word = tokens.word(start)
            listed, capital = word in self._people, bool(word) and tokens.is_capitalised(start)
            if not (
                listed
                or self.is_content(start)
                or (capital and word not in self._book.function_words)
            ):
                continue
            taken = self._category(word) or any(self.places.one(start))
            taken = taken or (word in self._verbs and (not capital or tokens.all[start].stop))
            if listed or not taken:
                name = tokens.said(start, start + 1).split("'")[0].split("\u2019")[0]
                yield (
                    start + 1,
                    name[:1].upper() + name[1:],
                    0 if listed else 0.5 if capital else 1.5,
                )
            surname = capital and self.is_content(start + 1) and not tokens.is_break(start + 1)
            if surname and tokens.is_capitalised(start + 1) and not taken:
                yield start + 2, tokens.said(start, start + 2).removesuffix(OWNS), 0.6

    def _bearing(self, at: int) -> Iterator[tuple[int, Trait]]:
        """A posture or a gesture."""
        for text, patterns in self._book.traits.items():
            for pattern in patterns:
                ends = pattern.matches(self._tokens.words, at, lambda slot, at: ())
                yield from ((end, Trait.read(text)) for end, _ in ends)

    def _colour(self, at: int) -> Iterator[tuple[int, Trait]]:
        for colour, names in self._domain.colours.items():
            yield from ((end, Trait(COLOUR, colour)) for end in self._tokens.ends(at, names))

    def _person_tail(self, at: int, noun: Noun) -> Iterator[Found]:
        tokens, book = self._tokens, self._book
        yield from ((end, _with(noun, trait), 0.0) for end, trait in self._bearing(at))
        for start in tokens.ends(at, book.people["named"]):
            yield from ((e, _with(noun, Trait(NAME, n)), cost) for e, n, cost in self._name(start))
        worn = list(tokens.ends(at, book.wearing))
        for lead in (*worn, *tokens.ends(at, book.clad)):
            for start in tokens.optional(lead, book.determiners["any"]):
                end = start
                while (
                    self.is_content(end)
                    and end < start + 3
                    and (end == start or not tokens.is_break(end))
                ):
                    end += 1
                    if worn or any(self._colour(start)):
                        clothes = Trait(WEARING, " ".join(tokens.words[start:end]))
                        yield end, _with(noun, clothes), 0.2 * (end - start)
        yield from self._located(at, noun, book.beside)

    def _located(self, at: int, noun: Noun, prepositions: Sequence[str]) -> Iterator[Found]:
        if noun.spot or noun.reference.room:
            return
        bare = ((end, PlacePhrase(there=True)) for end in self._tokens.ends(at, self._book.there))
        led = (
            each for start in self._tokens.ends(at, prepositions) for each in self.places.any(start)
        )
        yield from ((end, replace(noun, spot=spot), 0.0) for end, spot in (*bare, *led))

    def _stand_in(self, at: int) -> Iterator[Found]:
        """ "The red one", "the red", and "the one" that a place picks out."""
        for start, said, determined in self._determiner(at):
            for end, traits in ((start, ()), *((e, (t,)) for e, t in self._colour(start))):
                noun = Noun(replace(said, traits=traits), anaphor=Anaphor.ONE)
                last = self._tokens.is_break(end) or not self.is_content(end)
                if determined and stem(self._tokens.word(end)) == stem("one"):
                    yield end + 1, noun, 0.0
                elif determined and traits and last and not self._category(traits[0].value):
                    yield end, noun, 0.4

    def _thing(self, at: int) -> Iterator[Found]:
        tokens, book = self._tokens, self._book
        if self._domain.plans:
            yield from (each for each in self._described(at) if not each[1].is_person)
            return
        for end in tokens.ends(at, book.everything):
            yield end, Noun(Reference(ANY_THING, quantifier=Quantifier.ALL)), 0.0
        mine = [(end, Reference(), True) for end in tokens.ends(at, book.mine)]
        for start, said, determined in (*self._determiner(at), *mine):
            quality = tokens.word(start) * (tokens.word(start) in book.superlatives and determined)
            start += bool(quality)
            for middle, traits in ((start, ()), *((e, (t,)) for e, t in self._colour(start))):
                for end, category, plural, cost in self.kind_of_thing(middle):
                    every = plural and (said.quantifier is Quantifier.THE or not determined)
                    amount = Quantifier.ALL if every else said.quantifier
                    reference = replace(said, category=category, traits=traits, quantifier=amount)
                    definite = said.quantifier is Quantifier.THE and not quality
                    # A bare word with a capital is rather somebody's name.
                    odd = bool(cost and not determined and tokens.is_capitalised(middle))
                    verb = cost and not determined and tokens.word(at) in self._verbs
                    # Which of several like things is the speaker's cannot be seen.
                    if not (verb or (mine and not cost) or (quality and amount.is_plural)):
                        yield end, Noun(reference, definite=definite, quality=quality), cost + odd

    def kind_of_thing(self, at: int) -> Iterator[tuple[int, str, bool, float]]:
        """With whether it is a plural."""
        tokens, book = self._tokens, self._book
        if tokens.word(at) == OWNS:
            return
        for end in range(at + 1, min(at + _LONGEST_NAME, len(tokens)) + 1):
            words, last = tokens.words[at:end], tokens.word(end - 1)
            plural = is_plural(last) and last not in book.always_plural
            portion = stem(words[0]) in map(stem, book.portions) and words[1:2] == ["of"]
            if (category := self._category(" ".join(words))) and category != PERSON:
                own = folded(self._domain.categories[category].names[0])
                yield end, category, plural and not own.endswith(last), 0.0
            elif portion and (category := self._category(" ".join(words[2:]))):
                yield end, category, words[0] not in book.portions, 0.0
            elif self._may_be_a_name(at, end):
                yield (
                    end,
                    " ".join([*words[:-1], singular(last) if plural else last]),
                    plural,
                    end - at,
                )

    def _may_be_a_name(self, at: int, end: int) -> bool:
        """Of a thing that the domain lacks. "The ripe apple" is an apple, and more."""
        tokens, book, words = self._tokens, self._book, self._tokens.words[at:end]
        inner = (i for i in range(at, end) if not (tokens.word(i) == "of" and at < i < end - 1))
        if not all(map(self.is_content, inner)) or any(map(tokens.is_break, range(at + 1, end))):
            return False
        people = (*book.people["nouns"], *book.people["plurals"], *book.people["roles"])
        return not (
            any(self._category(" ".join(words[start:])) for start in range(len(words)))
            or any(word in (*people, *book.numbers) or word in self._people for word in words)
            or any(is_plural(one) and other != "of" for one, other in pairwise(words))
            or any(word.endswith(book.participle_endings) and len(word) > 5 for word in words[1:])
            or any(place_end == end for place_end, _ in self.places.one(at))
        )

    def _described(self, at: int) -> Iterator[Found]:
        tokens = self._tokens
        last = min(at + _LONGEST_DESCRIPTION, tokens.sentence_end(at)) if self._domain.plans else at
        for end in range(at + 1, last + 1):
            if self.is_content(end - 1) or tokens.word(end - 1) in self._book.end_a_description:
                table = self._describe(" ".join(tokens.words[at:end]).replace(f" {OWNS}", OWNS))
                if table and table[0].category and not any(each.pronoun for each in table):
                    definite = table[0].quantifier is Quantifier.THE
                    yield end, Noun(table[0], tuple(table[1:]), definite=definite), 0.0

    def _thing_tail(self, at: int, noun: Noun) -> Iterator[Found]:
        tokens, book = self._tokens, self._book
        yield from self._located(at, noun, book.located)
        if self._domain.plans:
            return
        if tokens.word(at - 1) in self._book.copulas:
            yield from ((end, _with(noun, trait), 0.0) for end, trait in self._colour(at))
        for start in tokens.ends(at, ["not"]):
            for end, other, _ in self._located(start, Noun(), book.located):
                yield from ((end, _with(noun, trait), 0.0) for trait in _ruling_out(other))
            yield from (
                (e, _with(noun, replace(t, holds=False)), 0.0) for e, t in self._colour(start)
            )
        for start in tokens.ends(at, (*book.exceptions, "not")):
            for end, other, cost in self.one(start, Kind.ITEM):
                same = other.reference.category == noun.reference.category
                said = replace(other.reference, category="") if same else other.reference
                traits = _ruling_out(replace(other, reference=said))
                wider = not said.category or self._domain.is_a(
                    said.category, noun.reference.category
                )
                if len(traits) == 1 and wider:
                    yield end, _with(noun, *traits), cost

    def _chosen(self, at: int) -> Iterator[Found]:
        def person(slot: str, start: int) -> Iterator[tuple[int, Noun]]:
            return ((end, noun) for end, noun, _ in self.one(start, Kind.PERSON) if start > at)

        for pattern in self._book.chosen:
            for end, slots in pattern.matches(self._tokens.words, at, person):
                yield end, Noun(anaphor=Anaphor.CHOSEN, chooser=slots.get("person")), 0.0

    def _category(self, name: str) -> str:
        return next((self._kinds[key] for key in sorted(spellings(name)) if key in self._kinds), "")


def _with(noun: Noun, *traits: Trait) -> Noun:
    return replace(
        noun, reference=replace(noun.reference, traits=(*noun.reference.traits, *traits))
    )


def _contrasts(wanted: Noun, other: Noun) -> bool:
    """Whether `wanted` rules the other out by itself: "the cup, not the red one" does not."""
    own, said = wanted.reference, other.reference
    return bool(
        (said.category and said.category != own.category)
        or (wanted.spot and other.spot and wanted.spot != other.spot)
        or {t.predicate for t in own.traits if t not in said.traits}
        & {t.predicate for t in said.traits}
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
