"""Reads a bare description or place, such as answers a question: "the red one", "in the lab"."""

from collections.abc import Sequence
from dataclasses import replace

from embodied_dialog.core.readings import DialogAct
from embodied_dialog.core.tasks import Reference, SortOrder
from embodied_dialog.language.goal_grammar.categories import Kinds
from embodied_dialog.language.goal_grammar.clauses import Adjunct, ClauseReader
from embodied_dialog.language.goal_grammar.coreference import Discourse
from embodied_dialog.language.goal_grammar.grammar_file import Preposition
from embodied_dialog.language.goal_grammar.lexicon import Lexicon
from embodied_dialog.language.goal_grammar.noun_phrases import IT, NounPhrase, NounPhraseReader
from embodied_dialog.language.goal_grammar.prepositions import NotUnderstoodError, described
from embodied_dialog.language.text.phrase_lookup import Cursor
from embodied_dialog.language.text.words import Word


class AnswerReader:
    def __init__(
        self, lexicon: Lexicon, kinds: Kinds, phrases: NounPhraseReader, clauses: ClauseReader
    ) -> None:
        self._lexicon = lexicon
        self._kinds = kinds
        self._phrases = phrases
        self._clauses = clauses

    def read(self, words: Sequence[Word]) -> tuple[Reference, ...]:
        """The first reference is the one described. Empty when the words are not an answer."""
        lexicon, cursor = self._lexicon, Cursor(words)
        while (
            cursor.take(lexicon.answer_openers)
            or self._yes_or_no(cursor)
            or cursor.take(lexicon.corrections)
        ):
            pass
        if cursor.word.text == "to" and cursor.beyond(1).span(lexicon.verbs):
            return ()
        negated = bool(cursor.take(lexicon.negations))
        phrase = self._phrases.read(cursor) or self._adjectives(cursor)
        adjuncts = self._places(cursor)
        if adjuncts is None or (phrase in (None, IT) and not adjuncts):
            return ()
        if negated:
            if adjuncts or phrase is None or len(phrase.traits) != 1:
                return ()
            (trait,) = phrase.traits
            phrase = replace(phrase, traits=(replace(trait, holds=not trait.holds),))
        return self.references(phrase or IT, adjuncts)

    def references(
        self, phrase: NounPhrase, adjuncts: Sequence[Adjunct] = ()
    ) -> tuple[Reference, ...]:
        discourse = Discourse(self._kinds)
        try:
            phrase = described(phrase, adjuncts, self._kinds)
            discourse.refer(replace(phrase, pronoun=True) if phrase.is_room else phrase)
        except NotUnderstoodError:
            return ()
        return tuple(discourse.references)

    def _yes_or_no(self, cursor: Cursor) -> bool:
        ahead = cursor.fork()
        if ahead.word.text == ",":
            ahead.at += 1
        elif ahead.take(self._lexicon.acts) not in (DialogAct.YES, DialogAct.NO):
            return False
        cursor.at = ahead.at
        return True

    def _places(self, cursor: Cursor) -> list[Adjunct] | None:
        """People add landmarks that the robot does not know, and the rest is still of use."""
        lexicon = self._lexicon
        adjuncts: list[Adjunct] = []
        after_noun = True
        while not cursor.done:
            if cursor.span(lexicon.negations) or lexicon.is_hedge(cursor):
                return None
            if not cursor.span(lexicon.asides) and (more := self._clauses.adjunct(cursor)):
                adjuncts += more
                continue
            if cursor.take(lexicon.asides):
                continue
            length = max(
                cursor.span(lexicon.copulas),
                cursor.span(lexicon.prepositions),
                cursor.span(lexicon.links),
                cursor.span(lexicon.acts),
            )
            if after_noun and not length:
                return None
            cursor.at += length or 1
            after_noun = False
        return [a for a in adjuncts if a.preposition is not Preposition.TO]

    def _adjectives(self, cursor: Cursor) -> NounPhrase | None:
        """With no noun: "red", "the broken"."""
        lexicon, ahead = self._lexicon, cursor.fork()
        ahead.take(lexicon.determiners)
        traits = []
        while not ahead.span(lexicon.prepositions) and (trait := ahead.take(lexicon.adjectives)):
            traits.append(trait)
        order = ahead.take(lexicon.orders) or ahead.take(lexicon.order_tails) or SortOrder.NONE
        if not (traits or order):
            return None
        cursor.at = ahead.at
        return replace(IT, traits=tuple(traits), order=order)
