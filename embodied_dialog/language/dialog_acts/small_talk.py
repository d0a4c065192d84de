"""Reads small talk: the model gives the dialog act, and the lexicon its topic."""

from collections.abc import Sequence
from dataclasses import replace

from embodied_dialog.core.readings import DialogAct
from embodied_dialog.core.tasks import Reference
from embodied_dialog.language.goal_grammar.composer import Composer
from embodied_dialog.language.goal_grammar.lexicon import Lexicon
from embodied_dialog.language.goal_grammar.parses import Alternative, Parse
from embodied_dialog.language.goal_grammar.sentences import MOST_WORDS
from embodied_dialog.language.learned.model import Prediction
from embodied_dialog.language.text.phrase_lookup import Cursor
from embodied_dialog.language.text.words import Said, Word, plain_text

_LEAST_CHANCE = 0.6
_LEAST_CHANCE_TO_SET_MOVING = 0.9
_SET_MOVING = (DialogAct.YES, DialogAct.RESUME, DialogAct.NO_PREFERENCE)
_ABOUT_A_THING = (DialogAct.ASK_WHERE, DialogAct.ASK_STATE, DialogAct.ASK_ABOUT)
_NOT_TALK = (DialogAct.DIRECTIVE, DialogAct.ANSWER, DialogAct.REFUSED, DialogAct.UNKNOWN)


class TalkReader:
    def __init__(self, lexicon: Lexicon, composer: Composer) -> None:
        self._lexicon, self._composer = lexicon, composer

    def read(self, text: str, words: Sequence[Word], prediction: Prediction) -> Parse | None:
        act, words = prediction.act, words[:MOST_WORDS]
        chance = prediction.acts[act]
        least = _LEAST_CHANCE_TO_SET_MOVING if act in _SET_MOVING else _LEAST_CHANCE
        if act in _NOT_TALK or chance < least:
            return None
        reading = Parse(text, act, confidence=chance)
        if act in _ABOUT_A_THING:
            return replace(reading, references=self._subject(words))
        if act is DialogAct.ASK_HOW:
            return replace(reading, runners_up=self._command(text, words))
        return reading

    def _subject(self, words: Sequence[Word]) -> tuple[Reference, ...]:
        """The first thing named. A state that is asked about comes last among its traits."""
        lexicon = self._lexicon
        for start in range(1, len(words)):
            cursor = Cursor(words, start)
            if (
                cursor.beyond(1).word.text in self._lexicon.grammar.markers.talkers
                or cursor.word.text == "there"
            ):
                continue  # "Where can I", "is there".
            phrase = self._composer.phrases.read(cursor)
            if not phrase or phrase.is_room:
                continue
            references = self._composer.answers.references(phrase)
            later = (Cursor(words, at) for at in range(cursor.at, len(words)))
            states = (
                c.take(lexicon.adjectives)
                for c in later
                if not c.beyond(1).span(lexicon.determiners)
            )
            asked = tuple(filter(None, states))[:1]
            return tuple(
                replace(reference, traits=(*reference.traits, *asked)) if at == 0 else reference
                for at, reference in enumerate(references)
            )
        return ()

    def _command(self, text: str, words: Sequence[Word]) -> tuple[Alternative, ...]:
        for start in range(1, min(len(words), 8)):
            asked = self._composer.read(text, [Said(text, words[start:])])
            if asked.goals and not asked.unread:
                said = plain_text(words[start:])
                return (Alternative(asked.references, asked.goals, 0.0, said),)
        return ()
