"""Every phrase that is understood: the shared grammar's and the domain's."""

import re
from collections.abc import Container, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import chain
from typing import Any, TypeVar

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.tasks import Quantifier
from embodied_dialog.core.traits import COLOUR, Trait
from embodied_dialog.language.goal_grammar.grammar_file import Grammar, Preposition, VerbFrame
from embodied_dialog.language.text.phrase_lookup import Cursor, Table
from embodied_dialog.language.text.words import (
    Said,
    Word,
    base_forms,
    infinitives,
    respelling,
    sentences,
    singulars,
    split_words,
    unaccented,
    uninflected,
)

_Meaning = TypeVar("_Meaning")
_BRACKETED = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\*[^*]+\*")
_QUOTE = re.compile(r"([\"\u201c]|(?<!\w)['\u2018])")
_QUOTED_WHOLE = re.compile(r"^[\"'\u201c\u2018]([^\"\u201c]*)[\"'\u201d\u2019]$")
_LONGEST_LABEL = 4


@dataclass(frozen=True)
class Verb:
    frame: VerbFrame
    trait: Trait | None = None
    """What a state's verb brings about."""
    macro: str = ""


class Lexicon:
    def __init__(self, domain: Domain, grammar: Grammar, english: Container[str]) -> None:
        """`english` has the words that are never taken for slips of spelling."""
        self.grammar = grammar
        self._english = english
        self._vocabulary: set[str] = set()
        self.nouns = self._names((k, v.names) for k, v in domain.categories.items())
        self.rooms = self._names((k, v.names) for k, v in domain.rooms.items())
        self.substances = self._table((k, v.names) for k, v in domain.substances.items())
        self.adjectives = self._table(_adjectives(domain))
        self.pieces = self._table((Trait(k), v.pieces) for k, v in domain.states.items())
        self.verbs = self._table(_verbs(domain, grammar))
        self.acts = self._table(grammar.acts.items())
        self.prepositions = self._table(
            [
                *grammar.prepositions.items(),
                *((Preposition.NEAR, w) for w in grammar.sides.values()),
            ]
        )
        self.sides = self._table(grammar.sides.items())
        self.orders = self._table(grammar.orders.items())
        self.order_tails = self._table(grammar.order_tails.items())
        self.ordinals = self._table((rank, [name]) for name, rank in grammar.ordinals.items())
        self.links = self._table(grammar.links.items())
        self.directions = self._table((entry, entry.names) for entry in grammar.directions)
        self.determiners = self._table(
            (Quantifier[name.upper()], words) for name, words in grammar.determiners.items()
        )
        self.numbers = self._amounts(grammar.numbers)
        self.lengths = self._amounts(grammar.lengths)
        self.angles = self._amounts(grammar.angles)
        self.mine = self._list(grammar.mine)
        self.possessives = self._list(grammar.possessives)
        self.others = self._list(grammar.others)
        self.pronouns = self._list(grammar.pronouns)
        self.plural_pronouns = self._list(grammar.plural_pronouns)
        self.stand_ins = self._list(grammar.stand_ins)
        self.places = self._list(grammar.places)
        self.relatives = self._list(grammar.relatives)
        self.contents = self._list(grammar.contents)
        self.fresh = self._list(grammar.fresh)
        self.anything = self._list(grammar.anything)
        self.tails = {tail: self._list(words) for tail, words in grammar.tails.items()}
        self.effects = [
            (name, self._list(effect.verbs), self._list(effect.results), effect.runs)
            for name, category in domain.categories.items()
            for effect in category.effects
        ]
        self.slightly = self._list(grammar.slightly)
        self.openers = self._list(grammar.openers)
        self.answer_openers = self._list(grammar.answer_openers)
        self.copulas = self._list(grammar.copulas)
        self.courtesies = self._list(grammar.courtesies)
        self.favours = self._list(grammar.favours)
        self.asides = self._list((*grammar.asides, *grammar.favours))
        self.negations = self._list(grammar.negations)
        self.ceasing = self._list(grammar.ceasing)
        self.hedges = self._list(grammar.hedges)
        self.exceptions = self._list(grammar.exceptions)
        self.delays = self._list(grammar.delays)
        self.wake_words = self._list(grammar.wake_words)
        self.wishes = self._list(grammar.wishes)
        self.corrections = self._list((*grammar.corrections, *grammar.retractions))
        self.retractions = self._list(grammar.retractions)
        self.function_words = (
            self.links,
            self.openers,
            self.determiners,
            self.relatives,
            self.contents,
            self.places,
            self.negations,
            self.corrections,
            self._list(grammar.auxiliaries),
        )
        # These stay out of the vocabulary, so that no word is respelt or misheard into one.
        self._reports, self._sounds = (
            Table((self.phrase(text), True) for text in texts)
            for texts in (grammar.reports, grammar.sounds)
        )
        self.spellings = sorted(self._vocabulary)
        compounds = {"".join(name): name for name in self.nouns.meanings if len(name) > 1}
        self._compounds = {word: name for word, name in compounds.items() if not self.knows(word)}
        self._respelling = lru_cache(maxsize=10_000)(self._respelling_of)

    def every_word(self, sentence: str) -> list[Word]:
        """A name that was run together, like "desklamp", comes apart."""
        return [
            self._spelt(replace(word, text=part))
            for word in split_words(sentence, self.grammar)
            for part in self._compounds.get(word.text, (word.text,))
        ]

    def words(self, sentence: str) -> list[Word]:
        """With slips of spelling put right, and without wake word, fillers and courtesies."""
        cursor = Cursor(self.every_word(sentence))
        kept: list[Word] = []
        while not cursor.done:
            if self._take_filler(cursor, first=not kept):
                # The commas round a filler go with it: "pick up, um, the mug".
                if cursor.word.text == "," and (not kept or kept[-1].text == ","):
                    cursor.at += 1
                    del kept[-1:]
            else:
                kept.append(cursor.word)
                cursor.at += 1
        return kept[:-1] if kept and kept[-1].text == "," else kept

    def without_sounds(self, text: str) -> str:
        return _BRACKETED.sub(lambda match: " " if self._is_sound(match) else match[0], text)

    def trimmed(self, text: str) -> str:
        """For the model: as it was written, less the wake word, fillers and outer punctuation."""
        text = _QUOTED_WHOLE.sub(r"\1", self.without_sounds(text).strip())
        said, quote, rest = (*_QUOTE.split(text, maxsplit=1), "", "")[:3]
        cursor, kept, at = Cursor(self.every_word(said)), "", 0
        while not cursor.done and len(said) == len(unaccented(said)):
            start, first = (
                cursor.word.start,
                not (kept + said[at : cursor.word.start]).strip(" ,:."),
            )
            if (first or cursor.word.text in self.grammar.hesitations) and self._take_filler(
                cursor, first=first
            ):
                kept += said[at:start].rstrip(" ,") + " "
                at = len(said) - len(
                    said[cursor.beyond(-1).word.end :].lstrip(" ,:").removeprefix("...")
                )
            else:
                cursor.at += 1
        return " ".join((kept + said[at:] + quote + rest).split()).strip(" ,.!?")

    def sentences(self, text: str) -> list[Said]:
        spoken = self.without_sounds(text)
        said = (Said(sentence, self.words(sentence)) for sentence in sentences(spoken))
        return [sentence for sentence in said if sentence.words]

    def is_qualified(self, words: Sequence[Word], besides: Container[str] = ()) -> bool:
        """Whether a negation, a condition or a report may change what the words command."""
        tables = (self.negations, self.ceasing, self.retractions)
        cursors = (Cursor(words, at) for at, word in enumerate(words) if word.text not in besides)
        return self.report_in(words) is not None or any(
            self.is_hedge(cursor) or any(map(cursor.span, tables)) for cursor in cursors
        )

    def is_hedge(self, cursor: Cursor) -> bool:
        """The "once" of "once it is hot" is one, and that of "once more" is not."""
        length = cursor.span(self.hedges, uninflected)
        return length > 0 and length >= max(cursor.span(self.asides), cursor.span(self.links))

    def report_in(self, words: Sequence[Word]) -> int | None:
        """Where the words turn to what somebody said, wants or means to do."""
        cursor = Cursor(words)
        tables = (self.openers, self.acts, self.asides, self.copulas, self.wishes, self.nouns)
        while not cursor.done:
            other = max(cursor.span(table) for table in (*tables, self.answer_openers))
            subject = cursor.word.text in self.grammar.subjects
            narrates = subject and cursor.beyond(1).span(self.verbs, base_forms) > 0
            if max(cursor.span(self._reports, uninflected), narrates) > other:
                return cursor.at
            cursor.at += other or 1
        return None

    def knows(self, word: str) -> bool:
        return not self._vocabulary.isdisjoint((word, *singulars(word), *infinitives(word)))

    def is_english(self, word: str) -> bool:
        return any(form in self._english for form in (word, *singulars(word), *infinitives(word)))

    def phrase(self, text: str) -> tuple[str, ...]:
        return tuple(word.text for word in split_words(text, self.grammar))

    def _is_sound(self, bracketed: re.Match[str]) -> bool:
        """Tells "(door closes)" from "(the red one)". One in doubt is kept, and so asked about."""
        words = list(split_words(bracketed[0], self.grammar))
        cursors = [Cursor(words, at) for at in range(len(words))]
        bearing: list[Table[Any]] = [self.hedges, self.negations, self.links, self.prepositions]
        bearing += [self.determiners, self.numbers]
        if not 0 < len(words) <= _LONGEST_LABEL or any(
            word.text.isdigit() or any(map(cursor.span, bearing))
            for word, cursor in zip(words, cursors, strict=True)
        ):
            return False
        # "(engine revving)" can describe nothing, since nothing comes before it.
        leads = len(words) > 1 and not bracketed.string[: bracketed.start()].strip()
        happens = infinitives(words[-1].text) or singulars(words[-1].text)
        return bool(leads and happens and not cursors[-1].span(self.nouns)) or any(
            cursor.span(self._sounds, base_forms) for cursor in cursors
        )

    def _take_filler(self, cursor: Cursor, *, first: bool) -> bool:
        if first and (length := cursor.span(self.wake_words)):
            last = cursor.beyond(length - 1)
            # "Robot arm" starts with a wake word, but is a name.
            if max(last.span(self.nouns), last.span(self.rooms)) <= 1:
                cursor.at += length
                return True
        return bool(cursor.take(self.courtesies, uninflected))

    def _spelt(self, word: Word) -> Word:
        text = None if word.owner else self._respelling(word.text)
        return replace(word, text=text, respelt=True) if text else word

    def _respelling_of(self, word: str) -> str | None:
        if self.knows(word) or self.is_english(word):
            return None
        return respelling(word, self.spellings)

    def _table(self, entries: Iterable[tuple[_Meaning, Iterable[str]]]) -> Table[_Meaning]:
        table = Table((self.phrase(name), meaning) for meaning, names in entries for name in names)
        self._vocabulary.update(word for phrase in table.meanings for word in phrase)
        return table

    def _names(self, entries: Iterable[tuple[str, Iterable[str]]]) -> Table[str]:
        return self._table((key, chain(*map(self._numbered, names))) for key, names in entries)

    def _numbered(self, name: str) -> list[str]:
        """ "Lab 2" is also "lab two" and "lab number two"."""
        (head, _, last), grammar = name.rpartition(" "), self.grammar
        values = ((word, f"{value:g}") for word, value in grammar.numbers.items())
        forms = [form for pair in values if head and last in pair for form in pair]
        return [name, *(f"{head} {n} {form}" for form in forms for n in ("", *grammar.numbering))]

    def _list(self, names: Iterable[str]) -> Table[bool]:
        return self._table([(True, names)])

    def _amounts(self, amounts: Mapping[str, float]) -> Table[float]:
        return self._table((amount, [name]) for name, amount in amounts.items())


def _adjectives(domain: Domain) -> Iterator[tuple[Trait, Iterable[str]]]:
    for colour, names in domain.colours.items():
        yield Trait(COLOUR, colour), names
    for name, state in domain.states.items():
        yield Trait(name), (*state.names, *(f"{piece} of" for piece in state.pieces))
        yield Trait(name, holds=False), state.opposites


def _verbs(domain: Domain, grammar: Grammar) -> list[tuple[Verb, Iterable[str]]]:
    """The domain's come first, so that it can take a word over from the shared grammar."""
    verbs: list[tuple[Verb, Iterable[str]]] = [
        (Verb(VerbFrame.MACRO, macro=name), macro.names) for name, macro in domain.macros.items()
    ]
    for name, state in domain.states.items():
        verbs.append((Verb(VerbFrame.STATE, Trait(name)), state.verbs))
        verbs.append((Verb(VerbFrame.STATE, Trait(name, holds=False)), state.undo_verbs))
    verbs += [(Verb(frame), names) for frame, names in grammar.verbs.items()]
    halves = [name.rpartition(" ") for _, names in verbs for name in names]
    heads = [head for head, _, last in halves if head and last in grammar.particles]
    return [*verbs, (Verb(VerbFrame.INCOMPLETE), heads)]
