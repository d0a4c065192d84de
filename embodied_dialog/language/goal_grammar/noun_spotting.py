"""Finds the domain's nouns among words, with no regard to the grammar round them."""

from collections.abc import Sequence
from dataclasses import dataclass

from embodied_dialog.language.goal_grammar.lexicon import Lexicon
from embodied_dialog.language.text.phrase_lookup import Cursor
from embodied_dialog.language.text.words import Word


@dataclass(frozen=True)
class SpottedNoun:
    category: str
    start: int
    end: int
    plural: bool


def mentions(words: Sequence[Word], lexicon: Lexicon) -> list[SpottedNoun]:
    cursor, found = Cursor(words), []
    while not cursor.done:
        start = cursor.at
        modal = cursor.span(lexicon.openers) > 1  # The "can" of "can you".
        if not modal and (category := cursor.take(lexicon.nouns)):
            found.append(SpottedNoun(category, start, cursor.at, cursor.inflected))
        else:
            cursor.at += 1
    return found
