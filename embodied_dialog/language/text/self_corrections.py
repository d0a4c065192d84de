"""Applies the self-corrections in an utterance: "the red mug, no, the blue one"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from embodied_dialog.core.tasks import Quantifier
from embodied_dialog.language.goal_grammar.categories import Kinds
from embodied_dialog.language.goal_grammar.composer import Composer
from embodied_dialog.language.goal_grammar.grammar_file import Preposition, VerbFrame
from embodied_dialog.language.goal_grammar.lexicon import Lexicon
from embodied_dialog.language.goal_grammar.noun_phrases import IT, NounPhrase
from embodied_dialog.language.goal_grammar.sentences import MOST_WORDS
from embodied_dialog.language.text.phrase_lookup import Cursor
from embodied_dialog.language.text.words import Said, Word

_MOST_REVISIONS = 3
_Found = tuple[NounPhrase, int, int]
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
            if result and self._continues(result[-1], sentence):
                result[-1] = self._sentence(_joined(result[-1], sentence))
                continue
            result.append(self._sentence(sentence))
        return result

    def _continues(self, first: Said, second: Said) -> bool:
        """A recogniser may write a full stop for a pause: "Turn left. 90 degrees."."""
        lexicon, cursor = self._lexicon, Cursor(second.words)
        if len(first.words) + len(second.words) > MOST_WORDS:
            return False
        for fragment in (first.words, second.words):
            opening = Cursor(fragment)
            opening.take(lexicon.links)
            qualifies = lexicon.is_hedge(Cursor(fragment)) or lexicon.is_hedge(opening)
            if qualifies and self._last_command(fragment) is None:
                return True
        if lexicon.report_in(first.words) is not None:
            return self._last_command(first.words) is None  # "Tom said: break the bowl".
        start = self._last_command(first.words)
        if start is None or self._clauses.starts_command(cursor):
            return False
        whole = Cursor([*first.words, Word(","), *second.words], start)
        clause = self._clauses.read(whole)
        listed = clause and len(clause.objects) > 1
        return bool(cursor.span(lexicon.exceptions)) or (
            whole.at > len(first.words) + 1 and not listed
        )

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
        if cursor.word.text in lexicon.grammar.markers.afterthoughts:
            return self._afterthought(words, at)
        before = words[: at - (words[at - 1].text == ",")]
        if cursor.span(lexicon.exceptions) and (better := self._excepted(before, cursor.fork())):
            return better
        if cursor.word.text == "not":
            cursor.at += 1
            other = self._phrases.read(cursor)
            # "The red mug, not the blue one" says nothing more than "the red mug".
            settled = other and cursor.done and self._replaced(before, other, contrast=True)
            return before if settled and self._last_command(before) is not None else None
        if cursor.span(lexicon.determiners):
            return self._narrowed(before, cursor)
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
            never, but = (
                _like(words[command], Word("not", retracts=True)),
                _like(cursor.word, "but"),
            )
            return [*before[:command], never, *before[command:], but, *words[cursor.at :]]
        better = self._amended(before, cursor)
        return better and [*better, *words[cursor.at :]]

    def _narrowed(self, before: list[Word], cursor: Cursor) -> list[Word] | None:
        """ "The mug (the red one)" is one mug."""
        new = self._phrases.read(ahead := cursor.fork())
        if not (new and new.pronoun and (new.traits or new.order)):
            return None
        if ahead.span(self._lexicon.links) and not self._clauses.starts_command(ahead.beyond(1)):
            return None  # A list: "the mug, the red one and the blue one".
        old, _, end = self._replaced(before, new) or (IT, 0, -1)
        if end != len(before) or old.traits or old.order or self._last_command(before) is None:
            return None
        better = self._amended(before, cursor)
        return better and [*better, *cursor.words[cursor.at :]]

    def _excepted(self, before: list[Word], cursor: Cursor) -> list[Word] | None:
        """ "All the mugs but the red one" are all the mugs that are not red."""
        lexicon = self._lexicon
        cursor.take(lexicon.exceptions)
        start, other = cursor.at, self._phrases.read(cursor)
        command = self._last_command(before)
        if not other or command is None:
            return None
        named = Cursor(cursor.words[: cursor.at], start)
        named.take(lexicon.determiners)
        adjective = list(named.words[named.at : named.at + named.span(lexicon.adjectives)])
        noun = named.beyond(len(adjective))
        kind = noun.take(lexicon.nouns) or noun.take(lexicon.stand_ins)
        if not (adjective and kind and noun.done and self._ends_exception(before, command, cursor)):
            return None
        fitting = [
            f for f in self._nouns(before) if f[1] > command and kind in (True, f[0].category)
        ]
        wide = [f for f in fitting if f[0].quantifier.is_plural] or [
            f for f in fitting if f[0].quantifier is Quantifier.ANY
        ]
        if len(wide) != 1:
            return None
        end, grammar = wide[0][2], lexicon.grammar
        lead = lexicon.phrase(f"{grammar.relatives[0]} {grammar.negations[0]}")
        relative = (_like(before[end - 1], word) for word in (*map(Word, lead), *adjective))
        return [*before[:end], *relative, *before[end:], *cursor.words[cursor.at :]]

    def _ends_exception(self, before: list[Word], command: int, cursor: Cursor) -> bool:
        """It does not go on, as "but the red one on the desk" and "... and the blue one" do."""
        lexicon, ahead = self._lexicon, cursor.fork()
        if preposition := ahead.take(lexicon.prepositions):
            clause = self._clauses.read(Cursor(before, command))
            puts = clause and clause.verb.frame is VerbFrame.PLACE and not clause.adjuncts
            return bool(puts) or preposition is Preposition.TO or cursor.span(lexicon.favours) > 0
        while ahead.take(lexicon.links) or ahead.take(lexicon.asides):
            pass
        return ahead.done or self._clauses.starts_command(ahead)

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
        agrees = phrase and (words[at].text == "it" or phrase.plural)  # Not "bring them the mug".
        if not (definite and agrees and cursor.done) or self._nouns(words[:at]):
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
            if first > start:  # "On the desk, no, under the table".
                leads = (Cursor(before, at) for at in range(begin))
                lead = next(
                    (c.at for c in leads if c.at + c.span(lexicon.prepositions) == begin), None
                )
                if lead is not None:
                    begin, new = lead, [*cursor.words[start:first], *new]
            return [*before[:begin], *(_like(before[begin], word) for word in new), *before[end:]]
        for read in (lambda c: c.take(lexicon.directions), self._phrases.number):
            if read(cursor) is None:
                continue
            unit = cursor.take(lexicon.lengths) or cursor.take(lexicon.angles)
            new = list(cursor.words[start : cursor.at])
            for begin in reversed(range(len(before))):
                if read(earlier := Cursor(before, begin)) is not None:
                    _ = unit and (earlier.take(lexicon.lengths) or earlier.take(lexicon.angles))
                    moved = (_like(before[begin], word) for word in new)
                    return [*before[:begin], *moved, *before[earlier.at :]]
        return None

    def _replaced(
        self, before: list[Word], new: NounPhrase, *, contrast: bool = False
    ) -> _Found | None:
        """The latest phrase of the same sort as `new`."""
        found, portable = self._nouns(before), self._kinds.portable
        changed = {trait.predicate for trait in new.traits}
        for old, *_ in (candidates := found[::-1]):
            differs = (new.order and old.order) or changed & {t.predicate for t in old.traits}
            # "The fruit, not the apple" says more than "the fruit".
            within = bool(old.category) and self._kinds.domain.is_a(new.category, old.category)
            alike = (
                differs
                if new.pronoun
                else old.is_room == new.is_room
                and portable(old.category) == portable(new.category)
                and (not contrast or not within or differs)
            )
            if alike:
                return next(entry for entry in candidates if entry[0] is old)
        return found[0] if found and new.pronoun and not contrast else None

    def _kept(self, old: list[Word], new: NounPhrase) -> Iterator[Word]:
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
