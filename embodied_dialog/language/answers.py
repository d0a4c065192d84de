"""Reads a bare description or place, such as answers a question: "the red one", "in the lab"."""

from collections.abc import Sequence
from dataclasses import replace

from embodied_dialog.core.tasks import Reference
from embodied_dialog.language.clauses import Adjunct, ClauseReader
from embodied_dialog.language.cursor import Cursor
from embodied_dialog.language.discourse import Discourse
from embodied_dialog.language.grammar import Link
from embodied_dialog.language.kinds import Kinds
from embodied_dialog.language.lexicon import Lexicon
from embodied_dialog.language.phrases import IT, Phrase, PhraseReader
from embodied_dialog.language.roles import NotUnderstoodError, described
from embodied_dialog.language.words import Word


class AnswerReader:
    def __init__(
        self, lexicon: Lexicon, kinds: Kinds, phrases: PhraseReader, clauses: ClauseReader
    ) -> None:
        self._lexicon = lexicon
        self._kinds = kinds
        self._phrases = phrases
        self._clauses = clauses

    def read(self, words: Sequence[Word]) -> tuple[Reference, ...]:
        """The first reference is the one described. Empty when the words are not an answer."""
        lexicon, cursor = self._lexicon, Cursor(words)
        while (
            cursor.take(lexicon.answer_openers) or cursor.take(lexicon.acts) or self._comma(cursor)
        ):
            pass
        phrase = self._phrases.read(cursor) or self._adjectives(cursor)
        cursor.take(lexicon.copulas)
        adjuncts: list[Adjunct] = []
        while not cursor.done:
            if more := self._clauses.adjunct(cursor):
                adjuncts += more
            elif not (
                cursor.take(lexicon.asides) or cursor.take(lexicon.acts) or self._comma(cursor)
            ):
                return ()
        if phrase is None and not adjuncts:
            return ()
        discourse = Discourse(self._kinds)
        try:
            phrase = described(phrase or IT, adjuncts, self._kinds)
            discourse.refer(replace(phrase, pronoun=True) if phrase.is_room else phrase)
        except NotUnderstoodError:
            return ()
        return tuple(discourse.references)

    def _comma(self, cursor: Cursor) -> bool:
        found = cursor.fork().take(self._lexicon.links) is Link.AND
        return found and bool(cursor.take(self._lexicon.links))

    def _adjectives(self, cursor: Cursor) -> Phrase | None:
        """With no noun: "red", "the broken"."""
        lexicon, ahead = self._lexicon, cursor.fork()
        ahead.take(lexicon.determiners)
        traits = []
        while not ahead.span(lexicon.prepositions) and (trait := ahead.take(lexicon.adjectives)):
            traits.append(trait)
        if not traits:
            return None
        cursor.at = ahead.at
        return replace(IT, traits=tuple(traits))
