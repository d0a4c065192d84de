"""Finds a briefing's unread words. Its lines say more than its goals need to hold."""

from collections.abc import Iterator

from embodied_dialog.core.domain import SURFACE
from embodied_dialog.core.traits import Trait
from embodied_dialog.language.goal_grammar.noun_phrases import NounPhrase
from embodied_dialog.language.goal_grammar.parse_content import ParseContent
from embodied_dialog.language.goal_grammar.unread_words import UnreadWords
from embodied_dialog.language.text.phrase_lookup import Cursor


class _BriefingContent(ParseContent):
    def renews(self) -> bool:
        return True

    def describes(self, trait: Trait, phrase: NounPhrase) -> bool:
        """ "Paint the white bowl red" says what there is to change."""
        return super().describes(trait, phrase) or self._changes(trait)

    def _implies(self, phrase: NounPhrase) -> bool:
        """A machine is found by its room, whatever it is said to stand on."""
        fixtures = (r for r in self.references if not self._kinds.portable(r.category))
        in_room = bool(phrase.room) and any(fixture.room == phrase.room for fixture in fixtures)
        stand = in_room and self._kinds.may_be(phrase.category, SURFACE)
        return stand or super()._implies(phrase)


class BriefingUnreadWords(UnreadWords):
    _content_type = _BriefingContent

    def _other_senses(self, cursor: Cursor, content: ParseContent) -> Iterator[tuple[int, bool]]:
        """The "boss" of "get the boss a pear" needs no goal: other lines say where to leave it."""
        yield from super()._other_senses(cursor, content)
        determiners = self._lexicon.determiners
        named = cursor.at > 1 and cursor.beyond(-1).span(determiners)
        if named and cursor.beyond(1).span(determiners):
            yield 1, True
