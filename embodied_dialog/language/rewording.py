"""Says a sentence again in the grammar's plain words, from the model's tags."""

from collections.abc import Sequence
from dataclasses import replace

from embodied_dialog.core.readings import Objection
from embodied_dialog.language.composer import Composer
from embodied_dialog.language.cursor import Cursor
from embodied_dialog.language.grammar import Link, Preposition
from embodied_dialog.language.lexicon import Lexicon
from embodied_dialog.language.requests import Tagged, grouped
from embodied_dialog.language.sentences import MOST_WORDS
from embodied_dialog.language.tags import ROLES, Tag
from embodied_dialog.language.words import Said, Word, split_words, uninflected

LEAST_SURENESS = 0.7
_LONGEST_PHRASE = 6
_TRUST_IN_A_KNOWN_VERB = 0.9
_TRUST_IN_A_GUESS = 0.75
_TRUST_IN_A_RISKY_GUESS = 0.45
"""Low enough for the dialog to ask first."""
_HARMLESS = {Tag.HOLD, Tag.BRING, Tag.PUT, Tag.GO, Tag.FIND, Tag.SCAN, Tag.EXAMINE}
_OUT_OF_TURN = (Link.AFTER, Link.BEFORE, Link.OR)
_PREPOSITIONS = {Tag.OBJECT: "", Tag.LOCATION: "from", Tag.DESTINATION: "to", Tag.TOOL: "using"}
"""In the order in which the roles are said."""


class Rewording:
    def __init__(self, lexicon: Lexicon, composer: Composer) -> None:
        self._lexicon, self._phrases = lexicon, composer.phrases

    def reworded(self, sentence: Said) -> tuple[Said, float] | None:
        """With how far it can be trusted. None unless every action and role is accounted for."""
        words, lexicon = sentence.words, self._lexicon
        groups = grouped(words)
        if not groups or len(words) > MOST_WORDS or lexicon.is_qualified(words):
            return None
        cursors = [Cursor(words, at) for at in range(len(words))]
        # The plain words join commands only in the order said.
        if any(cursor.fork().take(lexicon.links) in _OUT_OF_TURN for cursor in cursors):
            return None
        if any(map(self._leads_to_stranger, cursors)):
            return None
        plain: list[Word] = []
        trust = 1.0
        for group in groups:
            verb, roles = self._verb(words, group.verb), self._roles(words, group)
            if verb is None or roles is None:
                return None
            plain += [*self._made("then" if plain else ""), *verb[0], *roles]
            trust *= verb[1] * min(words[at].sureness for at in (group.verb, *group.heads))
        if any(cursor.span(lexicon.favours) for cursor in cursors):
            plain += self._made(lexicon.grammar.favours[0])
        whole = [replace(word, start=0, end=len(sentence.text)) for word in plain]
        return Said(sentence.text, whole), trust

    def unknown(self, words: Sequence[Word]) -> list[Objection]:
        """The heads of roles that the lexicon links to nothing."""
        return [
            Objection(word=word.said)
            for word in words
            if word.tag in _PREPOSITIONS
            and word.sureness >= LEAST_SURENESS
            and not self._lexicon.knows(word.text)
        ]

    def _leads_to_stranger(self, cursor: Cursor) -> bool:
        """Without its "to Priya", "bring it" would be a delivery to somebody else."""
        ahead = cursor.fork()
        towards = ahead.take(self._lexicon.prepositions) is Preposition.TO
        return towards and not ahead.done and not self._lexicon.knows(ahead.word.text)

    def _phrase_at(self, words: Sequence[Word], head: int) -> range | None:
        """Where the longest known phrase round `head` stands."""
        start = head
        while start > max(0, head - _LONGEST_PHRASE) and words[start - 1].tag in (
            Tag.NONE,
            Tag.ATTRIBUTE,
        ):
            start -= 1
        for first in range(start, head + 1):
            if self._phrases.read(cursor := Cursor(words, first)) and cursor.at > head:
                return range(first, cursor.at)
        return None

    def _verb(self, words: Sequence[Word], at: int) -> tuple[list[Word], float] | None:
        word, grammar = words[at], self._lexicon.grammar
        reported = at > 0 and words[at - 1].text in grammar.subjects
        if reported or word.sureness < LEAST_SURENESS or word.tag not in grammar.actions:
            return None
        if word.text.endswith(("ed", "ing")) and (word.text,) not in self._lexicon.verbs.meanings:
            return None
        plain = self._made(grammar.actions[word.tag])
        meant = Cursor(plain).take(self._lexicon.verbs)
        if meant is None:
            return None
        if Cursor(words, at).take(self._lexicon.verbs, uninflected) == meant:
            return plain, _TRUST_IN_A_KNOWN_VERB
        return plain, _TRUST_IN_A_GUESS if word.tag in _HARMLESS else _TRUST_IN_A_RISKY_GUESS

    def _roles(self, words: Sequence[Word], group: Tagged) -> list[Word] | None:
        action = words[group.verb].tag
        filled: dict[Tag, list[Word]] = {}
        role, end = Tag.OBJECT, 0
        for head in group.heads:
            tag, span = words[head].tag, self._phrase_at(words, head)
            if head < end or (
                tag is Tag.DESTINATION and Cursor(words, head).span(self._lexicon.asides)
            ):
                continue  # Part of the phrase before, or the "me" of "bring me".
            if tag not in _PREPOSITIONS:
                # Without its landmark, it may be the wrong one that gets changed.
                if span is None and action not in _HARMLESS:
                    return None
                if span and role in filled and (lead := self._preposition(words, span.start)):
                    filled[role] += [*lead, *words[span.start : span.stop]]
                continue
            if span is None or words[head].sureness < LEAST_SURENESS or self._runs_on(words, span):
                return None
            lead = self._made("and" if tag in filled else _PREPOSITIONS[tag])
            said = self._preposition(words, span.start)
            keeps = action is Tag.PUT or (action is Tag.BRING and self._is_near(said))
            if tag is Tag.DESTINATION and said and keeps:
                lead = said
            role, end = tag, span.stop
            filled.setdefault(tag, []).extend([*lead, *words[span.start : span.stop]])
        if not filled:
            return None
        return [word for tag in _PREPOSITIONS for word in filled.get(tag, ())]

    def _runs_on(self, words: Sequence[Word], span: range) -> bool:
        """Into a word that may be the real noun: "the apple juice"."""
        after = Cursor(words, span.stop).word
        return after.tag in ROLES and not self._lexicon.knows(after.text)

    def _preposition(self, words: Sequence[Word], end: int) -> list[Word]:
        for start in range(max(0, end - 5), end):
            if Cursor(words, start).span(self._lexicon.prepositions) == end - start:
                return list(words[start:end])
        return []

    def _is_near(self, words: Sequence[Word]) -> bool:
        return Cursor(words).take(self._lexicon.prepositions) is Preposition.NEAR

    def _made(self, text: str) -> list[Word]:
        return list(split_words(text, self._lexicon.grammar))
