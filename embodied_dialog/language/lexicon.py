"""Every phrase that is understood: the shared grammar's and the domain's."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import TypeVar

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.tasks import Quantifier
from embodied_dialog.core.traits import COLOUR, Trait
from embodied_dialog.language.cursor import Cursor, Table
from embodied_dialog.language.grammar import Frame, Grammar
from embodied_dialog.language.words import Word, infinitives, respelling, singulars, split_words

_Meaning = TypeVar("_Meaning")


@dataclass(frozen=True)
class Verb:
    frame: Frame
    trait: Trait | None = None
    """What a state's verb brings about."""
    macro: str = ""


class Lexicon:
    def __init__(self, domain: Domain, grammar: Grammar) -> None:
        self.grammar = grammar
        self._vocabulary: set[str] = set()
        self.nouns = self._table((k, v.names) for k, v in domain.categories.items())
        self.rooms = self._table((k, v.names) for k, v in domain.rooms.items())
        self.substances = self._table((k, v.names) for k, v in domain.substances.items())
        self.adjectives = self._table(_adjectives(domain))
        self.verbs = self._table(_verbs(domain, grammar))
        self.acts = self._table(grammar.acts.items())
        self.prepositions = self._table(grammar.prepositions.items())
        self.links = self._table(grammar.links.items())
        self.directions = self._table((entry, entry.names) for entry in grammar.directions)
        self.determiners = self._table(
            (Quantifier[name.upper()], words) for name, words in grammar.determiners.items()
        )
        self.numbers = self._amounts(grammar.numbers)
        self.lengths = self._amounts(grammar.lengths)
        self.angles = self._amounts(grammar.angles)
        self.possessives = self._list(grammar.possessives)
        self.others = self._list(grammar.others)
        self.pronouns = self._list(grammar.pronouns)
        self.plural_pronouns = self._list(grammar.plural_pronouns)
        self.stand_ins = self._list(grammar.stand_ins)
        self.places = self._list(grammar.places)
        self.relatives = self._list(grammar.relatives)
        self.contents = self._list(grammar.contents)
        self.slightly = self._list(grammar.slightly)
        self.openers = self._list(grammar.openers)
        self.answer_openers = self._list(grammar.answer_openers)
        self.copulas = self._list(grammar.copulas)
        self.courtesies = self._list(grammar.courtesies)
        self.asides = self._list(grammar.asides)
        self.negations = self._list(grammar.negations)
        self.ceasing = self._list(grammar.ceasing)
        self.hedges = self._list(grammar.hedges)
        self._spellings = sorted(self._vocabulary)

    def words(self, sentence: str) -> list[Word]:
        """With slips of spelling put right, and without the courtesies."""
        cursor = Cursor([self._spelt(word) for word in split_words(sentence, self.grammar)])
        kept = []
        while not cursor.done:
            if not cursor.take(self.courtesies):
                kept.append(cursor.word)
                cursor.at += 1
        return kept

    def phrase(self, text: str) -> tuple[str, ...]:
        return tuple(word.text for word in split_words(text, self.grammar))

    def _spelt(self, word: Word) -> Word:
        forms = (word.text, *singulars(word.text), *infinitives(word.text))
        if word.owner or not self._vocabulary.isdisjoint(forms):
            return word
        text = respelling(word.text, self._spellings)
        return replace(word, text=text, respelt=True) if text else word

    def _table(self, entries: Iterable[tuple[_Meaning, Iterable[str]]]) -> Table[_Meaning]:
        table = Table((self.phrase(name), meaning) for meaning, names in entries for name in names)
        self._vocabulary.update(word for phrase in table.meanings for word in phrase)
        return table

    def _list(self, names: Iterable[str]) -> Table[bool]:
        return self._table([(True, names)])

    def _amounts(self, amounts: Mapping[str, float]) -> Table[float]:
        return self._table((amount, [name]) for name, amount in amounts.items())


def _adjectives(domain: Domain) -> Iterator[tuple[Trait, Iterable[str]]]:
    for colour, names in domain.colours.items():
        yield Trait(COLOUR, colour), names
    for name, state in domain.states.items():
        yield Trait(name), state.names
        yield Trait(name, holds=False), state.opposites


def _verbs(domain: Domain, grammar: Grammar) -> list[tuple[Verb, Iterable[str]]]:
    """The domain's come first, so that it can take a word over from the shared grammar."""
    verbs: list[tuple[Verb, Iterable[str]]] = [
        (Verb(Frame.MACRO, macro=name), macro.names) for name, macro in domain.macros.items()
    ]
    for name, state in domain.states.items():
        verbs.append((Verb(Frame.STATE, Trait(name)), state.verbs))
        verbs.append((Verb(Frame.STATE, Trait(name, holds=False)), state.undo_verbs))
    verbs += [(Verb(frame), names) for frame, names in grammar.verbs.items()]
    halves = [name.rpartition(" ") for _, names in verbs for name in names]
    heads = [head for head, _, last in halves if head and last in grammar.particles]
    return [*verbs, (Verb(Frame.INCOMPLETE), heads)]
