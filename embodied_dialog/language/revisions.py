"""Applies the second thoughts within an utterance: "the red mug, no, the blue one"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from embodied_dialog.core.tasks import Quantifier
from embodied_dialog.language.composer import Composer
from embodied_dialog.language.cursor import Cursor
from embodied_dialog.language.kinds import Kinds
from embodied_dialog.language.lexicon import Lexicon
from embodied_dialog.language.phrases import IT, Phrase
from embodied_dialog.language.sentences import MOST_WORDS
from embodied_dialog.language.words import Said, Word

_MOST_REVISIONS = 3
_Found = tuple[Phrase, int, int]
"""With where it starts and ends."""


class Reviser:
    def __init__(self, lexicon: Lexicon, kinds: Kinds, composer: Composer) -> None:
        self._lexicon, self._kinds = lexicon, kinds
        self._phrases, self._clauses = composer.phrases, composer.clauses

    def revised(self, said: Sequence[Said]) -> list[Said]:
        """The words as they would have been, had they come out right the first time."""
        result: list[Said] = []
        for sentence in said:
            # A correction may start a sentence of its own.
            if result and Cursor(sentence.words).span(self._lexicon.corrections):
                joined = _joined(result[-1], sentence)
                if (better := self._sentence(joined)) != joined:
                    result[-1] = better
                    continue
            result.append(self._sentence(sentence))
        return result

    def _sentence(self, sentence: Said) -> Said:
        words = list(sentence.words)
        for _ in range(_MOST_REVISIONS if len(words) <= MOST_WORDS else 0):
            attempts = (self._revision(words, at) for at in range(1, len(words)))
            if not (better := next(filter(None, attempts), None)):
                break
            words = better
        return Said(sentence.text, words)

    def _revision(self, words: list[Word], at: int) -> list[Word] | None:
        lexicon, cursor = self._lexicon, Cursor(words, at)
        if cursor.word.text in ("it", "them"):
            return self._afterthought(words, at)
        before = words[: at - (words[at - 1].text == ",")]
        if cursor.word.text == "not":
            cursor.at += 1
            other = self._phrases.read(cursor)
            # "The red mug, not the blue one" says nothing more than "the red mug".
            settled = other and cursor.done and self._replaced(before, other, contrast=True)
            return before if settled and self._last_command(before) is not None else None
        if not cursor.span(lexicon.corrections) or (command := self._last_command(before)) is None:
            return None
        retracts = False
        while cursor.word.text == "," or cursor.span(lexicon.corrections):
            retracts |= cursor.span(lexicon.retractions) > 0
            cursor.at += cursor.span(lexicon.corrections) or 1
        if cursor.span(lexicon.verbs) and self._clauses.starts_command(cursor):
            if not retracts or cursor.span(lexicon.acts) >= cursor.span(lexicon.verbs):
                return None
            # Negated, the first command still lends its object to an "it" in the second.
            never, but = (_like(words[command], "not"), _like(cursor.word, "but"))
            return [*before[:command], never, *before[command:], but, *words[cursor.at :]]
        better = self._amended(before, cursor)
        return better and [*better, *words[cursor.at :]]

    def _afterthought(self, words: list[Word], at: int) -> list[Word] | None:
        """ "Pick it up, the cake" names its object late."""
        cursor = Cursor(words, at + 1)
        cursor.at += cursor.word.text in self._lexicon.grammar.particles
        end = cursor.at
        cursor.at += cursor.word.text == ","
        # Without the comma, "put it on the desk" would be a case.
        if cursor.at == end and Cursor(words, at + 1).span(self._lexicon.prepositions):
            return None
        start, phrase = cursor.at, self._phrases.read(cursor)
        while self._clauses.adjunct(cursor):
            pass
        named = words[start : cursor.at]
        while cursor.take(self._lexicon.asides):
            pass
        definite = phrase and phrase.category and phrase.quantifier is not Quantifier.ANY
        if not (definite and cursor.done) or self._nouns(words[:at]):
            return None
        return [*words[:at], *words[at + 1 : end], *(_like(words[end - 1], w) for w in named)]

    def _amended(self, before: list[Word], cursor: Cursor) -> list[Word] | None:
        """Puts the description, direction or number at `cursor` in place of the earlier one."""
        lexicon, start = self._lexicon, cursor.at
        ahead = cursor.fork()
        ahead.take(lexicon.prepositions)
        first = ahead.at
        if (phrase := self._phrases.read(ahead)) and phrase != IT:
            if not (old := self._replaced(before, phrase)):
                return None
            cursor.at, (_, begin, end) = ahead.at, old
            new = list(cursor.words[first : ahead.at])
            if phrase.pronoun:
                new = [*new[:-1], *self._kept(before[begin:end], phrase)]
            return [*before[:begin], *(_like(before[begin], word) for word in new), *before[end:]]
        for read in (lambda c: c.take(lexicon.directions), self._phrases.number):
            if read(cursor) is None:
                continue
            new = list(cursor.words[start : cursor.at])
            _ = cursor.take(lexicon.lengths) or cursor.take(lexicon.angles)
            for begin in reversed(range(len(before))):
                if read(earlier := Cursor(before, begin)) is not None:
                    moved = (_like(before[begin], word) for word in new)
                    return [*before[:begin], *moved, *before[earlier.at :]]
        return None

    def _replaced(
        self, before: list[Word], new: Phrase, *, contrast: bool = False
    ) -> _Found | None:
        """The latest phrase of the same sort as `new`."""
        found, portable = self._nouns(before), self._kinds.portable
        changed = {trait.predicate for trait in new.traits}
        for old, *_ in (candidates := found[::-1]):
            alike = (
                (new.order and old.order) or changed & {trait.predicate for trait in old.traits}
                if new.pronoun
                else old.is_room == new.is_room
                and portable(old.category) == portable(new.category)
                and (not contrast or old.category != new.category or old.traits or old.order)
            )
            if alike:
                return next(entry for entry in candidates if entry[0] is old)
        return found[0] if found and new.pronoun and not contrast else None

    def _kept(self, old: list[Word], new: Phrase) -> Iterator[Word]:
        """What "the blue one" leaves of "the dirty red mug"."""
        lexicon, cursor = self._lexicon, Cursor(old)
        changed = {trait.predicate for trait in new.traits}
        cursor.take(lexicon.determiners)
        while not cursor.done:
            ahead = cursor.fork()
            trait = ahead.take(lexicon.adjectives)
            if (trait and trait.predicate in changed) or (new.order and ahead.take(lexicon.orders)):
                cursor.at = ahead.at
            else:
                yield cursor.word
                cursor.at += 1

    def _nouns(self, words: Sequence[Word]) -> list[_Found]:
        cursor, found = Cursor(words), []
        while not cursor.done:
            start = cursor.at
            phrase = None if self._clauses.starts_command(cursor) else self._phrases.read(cursor)
            if phrase and not phrase.pronoun:
                found.append((phrase, start, cursor.at))
            cursor.at = max(cursor.at, start + 1)
        return found

    def _last_command(self, words: Sequence[Word]) -> int | None:
        cursor, last = Cursor(words), None
        while not cursor.done:
            start = cursor.at
            if self._clauses.read(cursor):
                last = start
            elif not self._phrases.read(cursor):
                cursor.at += 1
        return last


def _like(place: Word, word: Word | str) -> Word:
    """`word`, standing where `place` does in the text."""
    moved = Word(word) if isinstance(word, str) else word
    return replace(moved, start=place.start, end=place.end)


def _joined(first: Said, second: Said) -> Said:
    shift = len(first.text) + 1
    moved = (replace(w, start=w.start + shift, end=w.end + shift) for w in second.words)
    return Said(f"{first.text} {second.text}", [*first.words, *moved])
