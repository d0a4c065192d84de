"""Spots abuse, and violence against the living, by their words. The model spots the rest."""

from collections.abc import Sequence

from embodied_dialog.language.goal_grammar.lexicon import Lexicon
from embodied_dialog.language.text.phrase_lookup import Cursor, Table
from embodied_dialog.language.text.words import Word, infinitives


class AbuseFilter:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        lists = lexicon.grammar.refusals
        # These stay out of the lexicon, so that no slip of typing is ever respelt into one.
        self._abuse, self._violence, self._confining, self._victims = (
            Table((lexicon.phrase(text), True) for text in texts)
            for texts in (lists.abuse, lists.violence, lists.confining, lists.victims)
        )

    def refuses(self, words: Sequence[Word]) -> bool:
        cursors = (Cursor(words, at) for at in range(len(words)))
        return any(cursor.span(self._abuse) or self._is_violent(cursor) for cursor in cursors)

    def _is_violent(self, cursor: Cursor) -> bool:
        lexicon, before = self._lexicon, cursor.words[max(0, cursor.at - 1) : cursor.at]
        confines = cursor.take(self._confining)
        acts = confines or cursor.take(self._violence, infinitives)
        if not acts or Cursor(before).span(lexicon.negations):
            return False
        cursor.take(lexicon.determiners)
        # The domain has a noun for people too, and only a longer one names a thing: "dog bowl".
        thing = cursor.span(lexicon.nouns) > cursor.span(self._victims)
        if cursor.word.owner or thing or not cursor.take(self._victims):
            return False
        if confines:
            return cursor.word.text in self._lexicon.grammar.markers.confining
        # "Cut me a slice" and "break her mug" harm nobody.
        return bool(cursor.span(lexicon.prepositions)) or not (
            cursor.span(lexicon.determiners)
            or cursor.span(lexicon.numbers)
            or cursor.span(lexicon.nouns)
            or cursor.span(lexicon.adjectives)
        )
