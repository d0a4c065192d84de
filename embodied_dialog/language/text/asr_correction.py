"""Corrects speech recognition errors, where that turns nonsense into a command."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, islice, pairwise
from math import prod

from jellyfish import metaphone
from rapidfuzz.distance import OSA

from embodied_dialog.core.domain import PORTABLE, Domain
from embodied_dialog.language.goal_grammar.affordance_check import needs
from embodied_dialog.language.goal_grammar.composer import Composer
from embodied_dialog.language.goal_grammar.lexicon import Lexicon
from embodied_dialog.language.goal_grammar.parses import Parse
from embodied_dialog.language.text.phrase_lookup import Cursor
from embodied_dialog.language.text.words import Said, Word, plain_text, words_in

_MOST_CHANGES = 3
_MOST_CANDIDATES = 7
_MOST_TRIES, _MOST_WORDS_TRIED = 32, 300
"""A long order gets few tries, since each reads all of it."""
_SHORTEST_ENDING = 4
_LETTERS_TO_A_SLIP = 5
_TRUST = 0.9
_TRUST_AGAINST_A_REAL_WORD = 0.7


@dataclass(frozen=True)
class _Change:
    word: Word
    texts: tuple[str, ...]
    """What takes its place."""
    absorbed: Word | None = None
    """The next word, when the two are one."""
    category: str = ""
    """Set when a real word is doubted only for its sound: the verb must call for this."""


class AsrCorrector:
    def __init__(self, domain: Domain, lexicon: Lexicon, composer: Composer) -> None:
        self._domain, self._lexicon, self._composer = domain, lexicon, composer
        self._homophones = {
            heard: meant
            for heard, meant in lexicon.grammar.homophones.items()
            if lexicon.knows(meant)
        }
        self._sounds = defaultdict(list)
        for word in lexicon.spellings:
            if len(word) > 2 and word.isalpha():
                self._sounds[metaphone(word)].append(word)
        self._names = {
            metaphone("".join(name)): name
            for name in (*lexicon.nouns.meanings, *lexicon.rooms.meanings)
        }

    def righted(self, sentence: Said) -> Said:
        """Puts right what the next word or the last one gives away: "the blew mug", "end tale"."""
        lexicon, words = self._lexicon, list(sentence.words)
        for at, word in enumerate(words):
            meant = self._homophones.get(word.text)
            if (meant,) in lexicon.adjectives.meanings and at > 0:
                before, after = Cursor(words, at - 1), Cursor(words, at + 1)
                named = after.span(lexicon.nouns) or after.span(lexicon.stand_ins)
                if named and before.span(lexicon.determiners):
                    words[at] = replace(word, text=meant or "", respelt=True)
            if at > 0 and (ending := self._ending(words[at - 1], word)):
                words[at] = replace(word, text=ending, respelt=True)
        return Said(sentence.text, words)

    def _ending(self, first: Word, second: Word) -> str:
        """The end of a two-word name that an unknown `second` lacks one letter of."""
        if len(second.text) < _SHORTEST_ENDING or self._lexicon.knows(second.text):
            return ""
        endings = (name[1] for name in self._lexicon.nouns.meanings if name[:-1] == (first.text,))
        forms = (form for ending in endings for form in (ending, f"{ending}s"))
        longer = (form for form in forms if len(form) == len(second.text) + 1)
        return next((form for form in longer if OSA.distance(form, second.text) == 1), "")

    def readings(self, said: Sequence[Said], literal: Parse) -> list[Parse]:
        """Those that leave nothing unread, with as few changes as there are."""
        changes = [change for sentence in said for change in self._changes(sentence.words)]
        changes = changes[:_MOST_CANDIDATES]
        sets = (
            chosen
            for size in range(1, _MOST_CHANGES + 1)
            for chosen in combinations(changes, size)
            if len({id(change.word) for change in chosen}) == size
        )
        found: list[Parse] = []
        fewest = _MOST_CHANGES
        for chosen in islice(
            sets, min(_MOST_TRIES, _MOST_WORDS_TRIED // max(1, len(words_in(said))))
        ):
            if len(chosen) > fewest:
                break
            changed = [Said(text, list(_applied(words, chosen))) for text, words in said]
            reading = self._composer.read(literal.text, changed)
            if reading.goals and not reading.unread and self._called_for(chosen, reading):
                trust = prod(_TRUST_AGAINST_A_REAL_WORD if c.category else _TRUST for c in chosen)
                words = plain_text(words_in(changed))
                found.append(
                    replace(reading, confidence=reading.confidence * trust, understood_as=words)
                )
                fewest = len(chosen)
        return [replace(reading, confidence=reading.confidence / len(found)) for reading in found]

    def _changes(self, words: Sequence[Word]) -> Iterator[_Change]:
        lexicon = self._lexicon
        for word, following in pairwise([*words, Word("")]):
            text = word.text
            if not (text.isascii() and text.isalpha()):
                continue
            if following.text and (name := self._recut(text, following.text)):
                yield _Change(word, name, following)
            if meant := self._homophones.get(text):
                yield _Change(word, (meant,))
            if lexicon.knows(text) and (text,) not in lexicon.nouns.meanings:
                continue
            real = lexicon.knows(text) or lexicon.is_english(text)
            for other in self._sounds.get(metaphone(text), ()):
                category = lexicon.nouns.meanings.get((other,), "")
                if not real and OSA.distance(text, other) <= max(len(text), len(other)) / 2:
                    yield _Change(word, (other,))
                elif category and other != meant and 0 < OSA.distance(text, other) <= 2 < len(text):
                    yield _Change(word, (other,), category=category)
            for cut in range(2, 0 if real else len(text) - 1):
                if lexicon.knows(text[:cut]) and lexicon.knows(text[cut:]):
                    yield _Change(word, (text[:cut], text[cut:]))

    def _recut(self, first: str, second: str) -> tuple[str, ...]:
        """The name whose sounds two words share out wrongly: "robotic slab", "where house"."""
        lexicon, joined = self._lexicon, first + second
        if (joined,) in lexicon.nouns.meanings:
            return (joined,)
        name = self._names.get(metaphone(joined), ())
        close = OSA.distance(joined, "".join(name)) <= len(joined) // _LETTERS_TO_A_SLIP
        return name if close and not (lexicon.knows(first) and lexicon.knows(second)) else ()

    def _called_for(self, chosen: Sequence[_Change], reading: Parse) -> bool:
        """Anything may be picked up, so only a choosier verb shows that a real word is wrong."""
        picky = {
            reading.references[index].category
            for goal in reading.goals
            for index, affordance in needs(goal, self._domain)
            if affordance != PORTABLE
        }
        return all(
            any(self._domain.is_a(category, change.category) for category in picky)
            for change in chosen
            if change.category
        )


def _applied(words: Sequence[Word], changes: Sequence[_Change]) -> Iterator[Word]:
    for word in words:
        if change := next((change for change in changes if change.word is word), None):
            yield from (replace(word, text=text) for text in change.texts)
        elif all(change.absorbed is not word for change in changes):
            yield word
