"""Finds the words of an utterance that its reading does not account for.

Every reader may pass over words. This check runs on what they return and knows nothing of how
they work: a word counts as understood only if it is a function word, or its meaning is there.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, groupby

from embodied_dialog.core.names import places_of_kind
from embodied_dialog.core.readings import DialogAct
from embodied_dialog.core.tasks import RelationKind
from embodied_dialog.language.goal_grammar.categories import Kinds
from embodied_dialog.language.goal_grammar.grammar_file import (
    Connective,
    Preposition,
)
from embodied_dialog.language.goal_grammar.lexicon import Lexicon
from embodied_dialog.language.goal_grammar.noun_phrases import NounPhrase, NounPhraseReader
from embodied_dialog.language.goal_grammar.parse_content import ParseContent
from embodied_dialog.language.goal_grammar.parses import Parse
from embodied_dialog.language.goal_grammar.sentences import MOST_WORDS
from embodied_dialog.language.order_grammar.words_file import read_order_words
from embodied_dialog.language.text.phrase_lookup import Cursor
from embodied_dialog.language.text.words import Said, Word, base_forms, plain_text, uninflected

_CHECKED = (
    DialogAct.DIRECTIVE,
    DialogAct.BRIEFING,
    DialogAct.ANSWER,
    DialogAct.STATEMENT,
    DialogAct.IMPOSSIBLE,
)
_ASK_FOR_NOTHING = {
    DialogAct.STOP,
    DialogAct.RESUME,
    DialogAct.YES,
    DialogAct.NO,
    DialogAct.NO_PREFERENCE,
    DialogAct.GREET,
    DialogAct.FAREWELL,
    DialogAct.THANK,
    DialogAct.PRAISE,
}


class UnreadWords:
    _content_type = ParseContent

    def __init__(self, lexicon: Lexicon, kinds: Kinds, phrases: NounPhraseReader) -> None:
        self._lexicon, self._kinds, self._phrases = lexicon, kinds, phrases

    def noted(self, reading: Parse, said: Sequence[Said], *, learned: bool = False) -> Parse:
        """`reading`, with whatever it leaves out of `said` added to `unread`."""
        if reading.act not in _CHECKED:
            return reading
        asked = reading.runners_up[0] if reading.act is DialogAct.IMPOSSIBLE else reading
        content = self._content_type(asked.references, asked.goals, self._kinds, reading.act)
        content.learned = learned
        # A command that cannot be done is unread already, but the dialog may try it.
        earlier = () if reading.act is DialogAct.IMPOSSIBLE else reading.unread
        quoted = {word.text for text in earlier for word in self._lexicon.every_word(text)}
        found = [
            quote
            for sentence in said
            if len(sentence.words) <= MOST_WORDS
            for quote in self._quotes(sentence, content, quoted)
        ]
        return replace(reading, unread=(*reading.unread, *dict.fromkeys(found)))

    def _quotes(self, sentence: Said, content: ParseContent, quoted: set[str]) -> Iterator[str]:
        """Each run of left-out words, with the "for a" or "to the" that leads up to it."""
        lexicon, (text, words) = self._lexicon, sentence
        cursor, leading = Cursor(words), 0
        left: set[int] = set()
        while not cursor.done:
            start = cursor.at
            leads = max(cursor.span(lexicon.prepositions), cursor.span(lexicon.determiners))
            lost = [at for at in self._step(cursor, content) if words[at].text not in quoted]
            if lost:
                left.update(lost, range(leading, start) if lost[0] == start else ())
            if lost or cursor.at - start != leads:
                leading = cursor.at
        for is_left, run in groupby(enumerate(words), key=lambda each: each[0] in left):
            if is_left:
                own = [word for _, word in run]
                quote = text[own[0].start : own[-1].end]
                # A revised word stands where the one that it replaced did.
                in_place = plain_text(self._lexicon.words(quote)) == plain_text(own)
                yield quote if in_place else plain_text(own)

    def _step(self, cursor: Cursor, content: ParseContent) -> Sequence[int]:
        """Takes the longest known thing at the cursor, and returns where its left-out words are."""
        start, ahead = cursor.at, cursor.fork()
        phrase = self._phrases.read(ahead)
        length, held = max(self._other_senses(cursor, content), default=(0, False))
        if phrase and ahead.at - start >= length:
            cursor.at = ahead.at
            lost = self._lost_from(phrase, cursor.words, range(start, ahead.at), content)
            return () if held and ahead.at - start == length else lost
        cursor.at += length or 1
        return () if held else range(start, cursor.at)

    def _other_senses(self, cursor: Cursor, content: ParseContent) -> Iterator[tuple[int, bool]]:
        """For each way to take words that are no noun phrase: how many, and whether it is held."""
        lexicon, word = self._lexicon, cursor.word
        if length := cursor.span(lexicon.delays):
            after = cursor.beyond(length)
            after.at += after.word.text == ","
            if after.take(lexicon.links) in (Connective.AND, Connective.THEN):
                yield length, False
                return
        if length := cursor.span(lexicon.order_tails):
            yield length, content.has_order or content.moves
        elif length := cursor.span(lexicon.asides):
            # Between two things, the "over" of "the mug over the sink" is no aside.
            between = self._follows_noun(cursor) and cursor.beyond(1).span(lexicon.determiners)
            yield length, not between
        if length := max(cursor.span(lexicon.copulas), cursor.span(lexicon.answer_openers)):
            # "Is it all right to" and "it is time to" ask for nothing by themselves.
            states = self._follows_noun(cursor) or cursor.beyond(-1).word.text == "there"
            yield length, content.act is not DialogAct.DIRECTIVE or (cursor.at > 0 and states)
        if length := cursor.span(lexicon.prepositions):
            yield length, self._holds_preposition(cursor.fork(), content)
        for table in lexicon.function_words:
            if length := cursor.span(table):
                yield length, True
        ahead = cursor.fork()
        if act := ahead.take(lexicon.acts):
            yield ahead.at - cursor.at, act in _ASK_FOR_NOTHING
        ahead = cursor.fork()
        if verb := ahead.take(lexicon.verbs, base_forms):
            past = ahead.inflected and word.text.endswith("ed") and not verb.trait
            # After a determiner it is a noun: "with both hands", "after the break".
            noun = cursor.at > 0 and cursor.beyond(-1).span(lexicon.determiners) == 1
            yield ahead.at - cursor.at, content.does(verb) and not (past or noun)
        elif self._is_guessed_verb(cursor, content):
            yield 1, True
        ahead = cursor.fork()
        if trait := ahead.take(lexicon.adjectives) or ahead.take(lexicon.pieces):
            yield ahead.at - cursor.at, content.has(trait)
        for machine, verbs, results, runs in lexicon.effects:
            length = max(cursor.span(verbs, uninflected), cursor.span(results))
            if length and runs and any(each.category == machine for each in content.references):
                yield length, True
        ahead = cursor.fork()
        if direction := ahead.take(lexicon.directions):
            yield ahead.at - cursor.at, content.heads(direction)
        if length := cursor.span(lexicon.orders):
            yield length, content.has_order
        if length := cursor.span(lexicon.slightly):
            yield length, content.moves
        ahead = cursor.fork()
        counted = self._phrases.number(ahead) is not None
        if ahead.take(lexicon.lengths) or ahead.take(lexicon.angles) or counted:
            yield ahead.at - cursor.at, content.moves and not self._follows_noun(cursor)
        if cursor.span(lexicon.hedges):  # "Turn on the lamp while holding the book".
            yield cursor.span(lexicon.hedges), content.has_macro
        # The "boss" of "get the boss a pear and put it on their desk".
        if content.has_owner(word.text):
            yield 1, True
        opens_clause = cursor.at == 0 or cursor.beyond(-1).span(lexicon.links)
        if word.text in lexicon.grammar.particles and not opens_clause:
            yield 1, True

    def _follows_noun(self, cursor: Cursor) -> bool:
        """As the number on a sign does: "shelf 2"."""
        return cursor.at > 0 and cursor.beyond(-1).span(self._lexicon.nouns) > 0

    def _holds_preposition(self, cursor: Cursor, content: ParseContent) -> bool:
        if cursor.take(self._lexicon.prepositions) is not Preposition.NEAR or content.has_macro:
            return True
        side = self._lexicon.sides.meanings.get(cursor.taken)
        near = [
            r for ref in content.references for r in ref.relations if r.kind is RelationKind.NEAR
        ]
        if any(side in (None, relation.side) for relation in near):
            return True
        # "Stand in front of the desk", and "heat it by using the laser".
        return content.travels or cursor.taken in self._lexicon.links.meanings

    def _is_guessed_verb(self, cursor: Cursor, content: ParseContent) -> bool:
        """In a reading by the model, a word that opens a clause and has something to act on."""
        lexicon, after, before = self._lexicon, cursor.beyond(1), Cursor(cursor.words[: cursor.at])
        while any(before.take(table) for table in (lexicon.openers, lexicon.answer_openers)):
            pass
        is_a_verb = cursor.word.text not in read_order_words().function_words
        opens = before.done or cursor.beyond(-1).span(lexicon.links) or cursor.word.text == "to"
        while after.take(lexicon.asides) or after.take(lexicon.prepositions):
            pass
        after.at += after.word.text in lexicon.grammar.particles
        # "Tom, get the mug" and "later get the mug" have their verb already.
        acts_on = not after.span(lexicon.verbs) or after.span(lexicon.nouns)
        return bool(
            content.learned and opens and is_a_verb and acts_on and self._phrases.read(after)
        )

    def _lost_from(
        self, phrase: NounPhrase, words: Sequence[Word], span: range, content: ParseContent
    ) -> Sequence[int]:
        private = self._is_a_private_room(phrase, words[span.start : span.stop])
        if private or not content.names(phrase):
            return span
        owned = not phrase.owner or content.is_owned(phrase)
        cursor, lost = Cursor(words[: span.stop], span.start), list[int]()
        while not cursor.done:
            start, word = cursor.at, cursor.word
            if any(word is skipped for skipped in phrase.skipped):
                cursor.at += 1
                fresh = word.text in chain(*self._lexicon.fresh.meanings) and not phrase.is_room
                held = (fresh and content.renews()) or self._is_done_to(word, content)
            elif length := max(map(cursor.span, (self._lexicon.nouns, self._lexicon.rooms))):
                cursor.at += length
                held = owned or not words[cursor.at - 1].owner
            elif trait := cursor.take(self._lexicon.adjectives):
                # One that was negated, or went into the category, is not among the phrase's.
                held = trait not in phrase.traits or content.describes(trait, phrase)
            elif cursor.take(self._lexicon.others):
                held = content.has_another(phrase)
            else:
                cursor.at += 1
                held = owned or not (
                    word.owner or (word.text,) in self._lexicon.possessives.meanings
                )
            lost += () if held else range(start, cursor.at)
        return lost

    def _is_a_private_room(self, phrase: NounPhrase, words: Sequence[Word]) -> bool:
        """Where there are several offices, nobody knows which is "my office"."""
        cursor = Cursor(words)
        mine = phrase.is_room and cursor.take(self._lexicon.mine)
        return bool(mine) and len(places_of_kind(plain_text(words[1:]), self._kinds.domain)) > 1

    def _is_done_to(self, word: Word, content: ParseContent) -> bool:
        """As "microwaved" is, if the thing is to be hot."""
        verb = Cursor([word]).take(self._lexicon.verbs, base_forms)
        return bool(verb and verb.trait and verb.trait in content.wanted)
