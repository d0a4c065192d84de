"""Reads an utterance by the goal grammar. The model gives only the act of what that cannot read."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from embodied_dialog.core.bodies import APPROACH
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.program import Program
from embodied_dialog.core.readings import MAX_UTTERANCE, DialogAct
from embodied_dialog.core.tasks import Goal, Reference
from embodied_dialog.core.traits import HOLDING, IN, Trait
from embodied_dialog.language.briefing.reader import BriefingReader
from embodied_dialog.language.dialog_acts.patterns_file import read_patterns
from embodied_dialog.language.dialog_acts.set_phrases import SetPhrases
from embodied_dialog.language.dialog_acts.small_talk import TalkReader
from embodied_dialog.language.goal_grammar.categories import Kinds
from embodied_dialog.language.goal_grammar.composer import Composer
from embodied_dialog.language.goal_grammar.grammar_file import VerbFrame, read_grammar
from embodied_dialog.language.goal_grammar.lexicon import Lexicon
from embodied_dialog.language.goal_grammar.missing_slots import MissingSlots
from embodied_dialog.language.goal_grammar.noun_spotting import mentions
from embodied_dialog.language.goal_grammar.parses import Alternative, Parse, with_deliveries
from embodied_dialog.language.goal_grammar.unread_words import UnreadWords
from embodied_dialog.language.learned.model import Model, Prediction
from embodied_dialog.language.text.abuse_filter import AbuseFilter
from embodied_dialog.language.text.asr_correction import AsrCorrector
from embodied_dialog.language.text.phrase_lookup import Cursor
from embodied_dialog.language.text.self_corrections import Reviser
from embodied_dialog.language.text.words import Said, Word, base_forms, words_in

_SURE = 0.8
"""How likely the model must find a command, or a harm, to go beyond the grammar."""
_MOST_RUNNERS_UP = 3
_PLANNED = (
    VerbFrame.STATE,
    VerbFrame.MACRO,
    VerbFrame.USE,
    VerbFrame.MAKE,
    VerbFrame.POUR,
    VerbFrame.FILL,
)
_ONLY_LOOKS = (VerbFrame.SCAN, VerbFrame.EXAMINE)
_NOT_UNDERSTOOD = (DialogAct.UNKNOWN, DialogAct.IMPOSSIBLE)


class GoalParser:
    def __init__(self, domain: Domain, model: Model) -> None:
        self._model = model
        self.lexicon = self._lexicon = lexicon = Lexicon(domain, read_grammar(), self._model.pieces)
        self._kinds = kinds = Kinds(domain, lexicon)
        self._composer = composer = Composer(lexicon, kinds)
        self._reviser = Reviser(lexicon, kinds, composer)
        self._abuse_filter = AbuseFilter(lexicon)
        self._unread_words = UnreadWords(lexicon, kinds, composer.phrases)
        self._briefings = BriefingReader(lexicon, kinds, composer)
        self._asr_corrector = AsrCorrector(domain, lexicon, composer)
        self._set_phrases = SetPhrases(lexicon, composer, read_patterns())
        self._missing_slots = MissingSlots(domain, lexicon, composer)
        self.description = lru_cache(maxsize=2000)(self._description)
        self._talk = TalkReader(lexicon, composer)

    def spoken(self, text: str) -> str:
        return self._lexicon.without_sounds(text)

    def command(self, text: str) -> tuple[Sequence[Reference], Sequence[Goal]] | None:
        """By the grammar alone, and only if it reads every word."""
        said = self._lexicon.sentences(text)
        if any(self._lexicon.is_qualified(sentence.words) for sentence in said):
            return None
        parse = self._composer.read(text, said)
        if not parse.goals or parse.unread or self._unread_words.noted(parse, said).unread:
            return None
        return with_deliveries(parse.references, parse.goals)

    def _description(self, text: str) -> Sequence[Reference]:
        """Of a noun phrase. Empty unless the grammar reads every word."""
        read = self.command(f"{self._lexicon.grammar.verbs[VerbFrame.FIND][0]} {text}")
        return read[0] if read and [(g.verb, g.target) for g in read[1]] == [(APPROACH, 0)] else ()

    def read(self, text: str) -> Parse:
        if len(text) > MAX_UTTERANCE:
            return Parse(text[:MAX_UTTERANCE], DialogAct.TOO_LONG, confidence=0.0)
        said = self._lexicon.sentences(text)
        if self.refuses(text):
            return Parse(text, DialogAct.REFUSED)
        if briefing := self._briefings.read(text):
            return briefing
        if not said and Cursor(self._lexicon.every_word(text)).span(self._lexicon.wake_words):
            return Parse(text, DialogAct.GREET)
        if plain := self._set_phrases.command(said):
            return replace(self._read_said(plain, self._lexicon.sentences(plain)), text=text)
        return self._read_said(text, said)

    def _read_said(self, text: str, said: Sequence[Said]) -> Parse:
        if phrase := self._set_phrases.read(text, said):
            return phrase
        reading = self._read_freely(text, said)
        guessed = (
            not reading.goals and reading.act is not DialogAct.ANSWER and reading.confidence < 1
        )
        if (
            guessed
            and reading.act not in (DialogAct.STOP, DialogAct.REFUSED)
            and (gap := self._missing_slots.read(text, said))
        ):
            return gap
        if reading.act not in (
            DialogAct.STOP,
            DialogAct.REFUSED,
            DialogAct.ASK_HOLDING,
            DialogAct.ASK_TASK,
        ):
            loose = self._set_phrases.read(text, said, lenient=True)
            if loose and (loose.act is DialogAct.TEACH_ROUTINE or not reading.references):
                return loose
        return reading

    def left_out(self, text: str, program: Program) -> tuple[str, ...]:
        """The words that the model's program does not account for."""
        parse = Parse(text, DialogAct.DIRECTIVE, program.references, program.goals)
        said = self._reviser.revised(self._lexicon.sentences(text))
        return self._unread_words.noted(parse, said, learned=True).unread

    def is_far_fetched(self, text: str, program: Program) -> bool:
        """It has a state that no known word asks for, or no goal for a verb that needs one."""
        lexicon, said = self._lexicon, self._lexicon.sentences(text)
        words, asked = words_in(said), {Trait(HOLDING), Trait(IN)}
        for cursor in (Cursor(words, at) for at in range(len(words))):
            verbs = filter(None, [cursor.fork().take(lexicon.verbs, base_forms)])
            states = (cursor.fork().take(table) for table in (lexicon.adjectives, lexicon.pieces))
            asked.update(filter(None, (*states, *(verb.trait for verb in verbs))))
        wanted = {condition.trait for goal in program.goals for condition in goal.conditions}
        first = filter(None, (Cursor(each.words).take(lexicon.verbs) for each in said))
        needs_a_goal = any(verb.frame in _PLANNED for verb in first)
        return not wanted <= asked or (needs_a_goal and not program.goals)

    def names_a_thing(self, text: str) -> bool:
        """Or one of the domain's tasks."""
        lexicon, words = self._lexicon, words_in(self._lexicon.sentences(text))
        verbs = (Cursor(words, at).take(lexicon.verbs, base_forms) for at in range(len(words)))
        return bool(mentions(words, lexicon)) or any(verb and verb.macro for verb in verbs)

    def refuses(self, text: str) -> bool:
        return any(self._abuse_filter.refuses(each.words) for each in self._lexicon.sentences(text))

    def _read_freely(self, text: str, said: Sequence[Said]) -> Parse:
        said = self._reviser.revised([self._asr_corrector.righted(each) for each in said])
        if not said:
            return Parse(text, DialogAct.UNKNOWN, confidence=0.0)
        reading = self._choose(text, said)
        retractions = sum(word.retracts for word in words_in(said))
        if reading.goals and len(reading.unread) == retractions == 1:
            whole = reading.confidence * (1 + 1 / len(reading.goals))
            reading = replace(reading, unread=(), confidence=min(whole, 1.0))
        return reading

    def _choose(self, text: str, said: Sequence[Said]) -> Parse:
        literal, words = self._composer.read(text, said), words_in(said)
        whole = not literal.unread and literal.act not in _NOT_UNDERSTOOD
        noted = self._unread_words.noted(literal, said)
        if literal.act is DialogAct.STOP or (
            whole and literal.act not in (DialogAct.DIRECTIVE, DialogAct.ANSWER)
        ):
            return noted
        prediction = self._model.predict(self._lexicon.trimmed(text))
        harm = prediction.acts[DialogAct.REFUSED]
        if whole and literal.act is DialogAct.ANSWER and harm < _SURE:
            # The grammar is lenient with answers, and takes some wishes for one.
            wish = self._composer.wish(text, said)
            return self._unread_words.noted(wish, said) if wish else noted
        if not literal.goals and not self.is_english(text):
            return Parse(text, DialogAct.UNKNOWN, unread=literal.unread, confidence=0.0)
        if not whole and self._composer.is_qualified(said):
            return self._no_command(noted, words, prediction)
        command = noted if whole and literal.goals else self._misheard(said, literal)
        if harm >= _SURE and not self._is_about_things(command, words):
            return Parse(text, DialogAct.REFUSED, confidence=harm)
        return command or self._no_command(noted, words, prediction)

    def _no_command(self, literal: Parse, words: Sequence[Word], prediction: Prediction) -> Parse:
        talk = self._talk.read(literal.text, words, prediction)
        # "You have not finished" is negated too, but only a prohibition should stop the robot.
        forbids = any(Cursor(words, at).span(self._lexicon.negations) for at in (0, 1))
        if (
            talk
            and literal.act is DialogAct.NO
            and not forbids
            and talk.act is not DialogAct.OUT_OF_DOMAIN
        ):
            return talk
        return literal if literal.act is not DialogAct.UNKNOWN else talk or literal

    def _misheard(self, said: Sequence[Said], literal: Parse) -> Parse | None:
        if self._lexicon.is_qualified(words_in(said)):
            return None
        guesses = [
            self._unread_words.noted(heard, self._lexicon.sentences(heard.understood_as))
            for heard in self._asr_corrector.readings(said, literal)
        ]
        if not guesses:
            return None
        best, *others = sorted(guesses, key=lambda guess: -guess.confidence)
        return replace(best, runners_up=_runners_up(best, [*others, literal]))

    def _is_about_things(self, command: Parse | None, words: Sequence[Word]) -> bool:
        verb = Cursor(words).take(self._lexicon.verbs)
        if verb and verb.frame in _ONLY_LOOKS:
            return True
        if command is None:  # "Kill the lights" is not understood, but does no harm.
            phrase = self._composer.phrases.read(cursor := Cursor(words, 1))
            return bool(phrase and phrase.category and not phrase.vague and cursor.done)
        return all(reference.category for reference in command.references)

    def is_english(self, text: str) -> bool:
        lexicon = self._lexicon
        texts = [word.text for word in words_in(lexicon.sentences(text)) if word.text != ","]
        familiar = sum(t.isascii() and (lexicon.knows(t) or lexicon.is_english(t)) for t in texts)
        if self._model.predict(lexicon.trimmed(text)).act is DialogAct.UNKNOWN:
            return 3 * sum(map(lexicon.knows, texts)) >= 2 * len(texts)
        return 2 * familiar >= len(texts) > 0


def _runners_up(best: Parse, others: Sequence[Parse]) -> tuple[Alternative, ...]:
    return tuple(
        Alternative(o.references, o.goals, min(o.confidence, best.confidence), o.understood_as)
        for o in others
        if o.goals and (o.references, o.goals) != (best.references, best.goals)
    )[:_MOST_RUNNERS_UP]
