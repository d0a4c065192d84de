"""Reads an utterance by the goal grammar and the model: an act, and goals for the planner."""

from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, islice, pairwise
from pathlib import Path

from embodied_dialog.core.bodies import APPROACH
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.events import Heard, Say
from embodied_dialog.core.readings import MAX_UTTERANCE, Act
from embodied_dialog.core.tasks import Goal, Reference
from embodied_dialog.language.briefings import briefing_lines
from embodied_dialog.language.composer import Composer
from embodied_dialog.language.cursor import Cursor
from embodied_dialog.language.errands import TRUST_IN_A_GUESSED_ERRAND, ErrandReader
from embodied_dialog.language.gaps import Gaps
from embodied_dialog.language.grammar import Frame, read_grammar
from embodied_dialog.language.hearing import Hearing
from embodied_dialog.language.kinds import Kinds
from embodied_dialog.language.leftovers import Leftovers
from embodied_dialog.language.lexicon import Lexicon
from embodied_dialog.language.model import Prediction, load_model
from embodied_dialog.language.parses import Alternative, Parse, with_deliveries
from embodied_dialog.language.patterns import read_patterns
from embodied_dialog.language.refusals import Refusals
from embodied_dialog.language.requests import requests_in
from embodied_dialog.language.revisions import Reviser
from embodied_dialog.language.rewording import Rewording
from embodied_dialog.language.set_phrases import SetPhrases
from embodied_dialog.language.tags import ACTIONS
from embodied_dialog.language.talk import TalkReader
from embodied_dialog.language.words import Said, infinitives, plain_text, words_in

_SURE = 0.8
"""How likely the model must find a command, or a harm, to go beyond the grammar."""
_MOST_RUNNERS_UP = 3
_MOST_FRAGMENTS = 4
_FRAGMENTS = (Act.UNKNOWN, Act.INCOMPLETE, Act.ANSWER, Act.STATEMENT, Act.OUT_OF_DOMAIN)
_NOT_UNDERSTOOD = (Act.UNKNOWN, Act.IMPOSSIBLE)


class GoalParser:
    def __init__(self, domain: Domain, *, model: Path | None = None) -> None:
        """`model` is a folder that `train language` wrote, in place of the shipped one."""
        self._model = load_model(model)
        self.lexicon = self._lexicon = lexicon = Lexicon(domain, read_grammar(), self._model.pieces)
        kinds = Kinds(domain, lexicon)
        self._composer = composer = Composer(lexicon, kinds)
        self._reviser = Reviser(lexicon, kinds, composer)
        self._refusals = Refusals(lexicon)
        self._leftovers = Leftovers(lexicon, kinds, composer.phrases)
        self._hearing = Hearing(domain, lexicon, composer)
        self._rewording = Rewording(lexicon, composer)
        self._set_phrases = SetPhrases(lexicon, composer, read_patterns())
        self._gaps = Gaps(domain, lexicon, composer)
        self._has_errands = bool(domain.errands)
        self._fragments: deque[Heard] = deque(maxlen=_MOST_FRAGMENTS)
        self._talk = TalkReader(lexicon, composer)
        self._errands = ErrandReader(lexicon, kinds, self._model)

    def spoken(self, text: str) -> str:
        return self._lexicon.without_sounds(text)

    def command(self, text: str) -> tuple[Sequence[Reference], Sequence[Goal]] | None:
        """By the grammar alone, and only if it reads every word."""
        said = self._lexicon.sentences(text)
        if any(self._lexicon.is_qualified(sentence.words) for sentence in said):
            return None
        parse = self._composer.read(text, said)
        if not parse.goals or parse.unread or self._leftovers.noted(parse, said).unread:
            return None
        return with_deliveries(parse.references, parse.goals)

    def description(self, text: str) -> Sequence[Reference]:
        """Of a noun phrase. Empty unless the grammar reads every word."""
        read = self.command(f"{self._lexicon.grammar.verbs[Frame.FIND][0]} {text}")
        return read[0] if read and [(g.verb, g.target) for g in read[1]] == [(APPROACH, 0)] else ()

    def read(self, text: str) -> Parse:
        if len(text) > MAX_UTTERANCE:
            return Parse(text[:MAX_UTTERANCE], Act.TOO_LONG, confidence=0.0)
        said = self._lexicon.sentences(text)
        if any(self._refusals.refuses(sentence.words) for sentence in said):
            return Parse(text, Act.REFUSED)
        if lines := briefing_lines(text):
            overall, *subgoals = map(self._lexicon.sentences, (lines[0], *lines[1]))
            briefing = self._composer.briefing(text, overall, subgoals)
            return self._leftovers.noted(briefing, [*overall, *chain(*subgoals)])
        if not said and Cursor(self._lexicon.every_word(text)).span(self._lexicon.wake_words):
            return Parse(text, Act.GREET)
        if plain := self._set_phrases.command(said):
            return replace(self._read_said(plain, self._lexicon.sentences(plain)), text=text)
        return self._read_said(text, said)

    def _read_said(self, text: str, said: Sequence[Said]) -> Parse:
        if phrase := self._set_phrases.read(text, said):
            return phrase
        reading = self._read_freely(text, said)
        guessed = not (reading.goals or reading.references) and reading.confidence < 1
        if (
            guessed
            and reading.act not in (Act.STOP, Act.REFUSED)
            and (gap := self._gaps.read(text, said))
        ):
            return replace(gap, requests=reading.requests)
        if reading.act not in (Act.STOP, Act.REFUSED, Act.ASK_HOLDING, Act.ASK_TASK):
            loose = self._set_phrases.read(text, said, lenient=True)
            if loose and (loose.act is Act.TEACH_ROUTINE or not reading.references):
                return loose
        return reading

    def errand_so_far(self, text: str, act: Act, is_a_command: bool) -> Alternative | None:
        """An errand may be spread over several turns, none of which is a command by itself."""
        if is_a_command or act not in _FRAGMENTS:
            self._fragments.clear()
            return None
        self._fragments.append(Heard(text))
        if len(self._fragments) < 2 or not self._has_errands:
            return None
        whole = self.read_conversation(list(self._fragments))
        errand = Alternative(whole.references, whole.goals, whole.confidence, whole.understood_as)
        return errand if whole.goals and whole.understood_as else None

    def _read_freely(self, text: str, said: Sequence[Said]) -> Parse:
        said = self._reviser.revised([self._hearing.righted(each) for each in said])
        if not said:
            return Parse(text, Act.UNKNOWN, confidence=0.0)
        prediction = self._model.predict([words_in(said)])
        tagged = iter(prediction.words)
        said = [Said(each.text, list(islice(tagged, len(each.words)))) for each in said]
        reading = self._choose(text, said, prediction)
        if reading.goals and len(reading.unread) == sum(w.retracts for w in prediction.words) == 1:
            whole = reading.confidence * (1 + 1 / len(reading.goals))
            reading = replace(reading, unread=(), confidence=min(whole, 1.0))
        if reading.act is Act.DIRECTIVE:
            guesses = tuple(self._errands.second_guesses(prediction))
            reading = replace(reading, second_guesses=guesses)
        return replace(reading, requests=requests_in(prediction.words))

    def read_conversation(self, turns: Sequence[Heard | Say]) -> Parse:
        """The one errand that a whole conversation is about. Its text is the user's turns."""
        texts = [turn.text for turn in turns if isinstance(turn, Heard)]
        unknown = Parse("\n".join(texts), Act.UNKNOWN, confidence=0.0)
        if any(len(turn.text) > MAX_UTTERANCE for turn in turns):
            return replace(unknown, text=unknown.text[:MAX_UTTERANCE], act=Act.TOO_LONG)
        said = [(turn, words_in(self._lexicon.sentences(turn.text))) for turn in turns]
        # A turn that would be refused by itself counts for nothing.
        own = [w for t, w in said if w and isinstance(t, Heard) and not self._refusals.refuses(w)]
        replies = [words for turn, words in said if words and isinstance(turn, Say)]
        if own and (errand := self._errands.read(unknown, self._model.predict(own), own, replies)):
            return errand
        commands = (reading for reading in map(self.read, texts) if reading.goals)
        return replace(next(commands, unknown), text=unknown.text)

    def _choose(self, text: str, said: Sequence[Said], prediction: Prediction) -> Parse:
        literal = self._composer.read(text, said)
        whole = not literal.unread and literal.act not in _NOT_UNDERSTOOD
        noted = self._leftovers.noted(literal, said)
        if whole and literal.act is Act.ANSWER:
            return self._hidden_command(said, literal, prediction) or noted
        if literal.act is Act.STOP or (whole and literal.act is not Act.DIRECTIVE):
            return noted
        if not literal.goals and not self._is_english(prediction):
            return Parse(text, Act.UNKNOWN, unread=literal.unread, confidence=0.0)
        if not whole and self._composer.is_qualified(said):
            return self._no_command(noted, prediction)
        command = self._errand(said, literal, prediction)
        if whole:
            command = command or noted
        elif command is None or command.confidence <= TRUST_IN_A_GUESSED_ERRAND:
            guesses = filter(None, (command, self._guess(said, literal, prediction)))
            command = max(guesses, key=lambda guess: guess.confidence, default=None)
        harm = prediction.acts[Act.REFUSED]
        if harm >= _SURE and not self._is_about_things(command, prediction):
            return Parse(text, Act.REFUSED, confidence=harm)
        return command or self._no_command(noted, prediction)

    def _hidden_command(
        self, said: Sequence[Said], answer: Parse, prediction: Prediction
    ) -> Parse | None:
        """The grammar is lenient with answers, and takes some oddly put commands for one."""
        if prediction.acts[Act.REFUSED] >= _SURE:
            return Parse(answer.text, Act.REFUSED, confidence=prediction.acts[Act.REFUSED])
        if wish := self._composer.wish(answer.text, said):
            return self._errand(said, wish, prediction) or self._leftovers.noted(wish, said)
        words = prediction.words
        leads = words[0].text == "to" or Cursor(words).span(self._lexicon.verbs)
        if not (leads or any(word.tag in ACTIONS and word.sureness >= _SURE for word in words)):
            return None
        unread = Parse(answer.text, Act.UNKNOWN, unread=(answer.text,))
        return self._errand(said, unread, prediction) or self._guess(said, unread, prediction)

    def _no_command(self, literal: Parse, prediction: Prediction) -> Parse:
        talk = self._talk.read(literal.text, prediction)
        # "You have not finished" is negated too, but only a prohibition should stop the robot.
        forbids = any(Cursor(prediction.words, at).span(self._lexicon.negations) for at in (0, 1))
        if talk and literal.act is Act.NO and not forbids and talk.act is not Act.OUT_OF_DOMAIN:
            return talk
        if literal.act is not Act.UNKNOWN:
            return literal
        if talk or prediction.acts[Act.DIRECTIVE] < _SURE:
            return talk or literal
        return replace(literal, objections=tuple(self._rewording.unknown(prediction.words)))

    def _guess(self, said: Sequence[Said], literal: Parse, prediction: Prediction) -> Parse | None:
        guesses = sorted(self._guesses(said, literal, prediction), key=lambda g: -g.confidence)
        if not guesses:
            return None
        return replace(guesses[0], runners_up=_runners_up(guesses[0], [*guesses[1:], literal]))

    def _is_about_things(self, command: Parse | None, prediction: Prediction) -> bool:
        """It names only the domain's objects, and no word but a verb was passed over."""
        if command is None:  # "Kill the lights" is not understood, but does no harm.
            phrase = self._composer.phrases.read(cursor := Cursor(prediction.words, 1))
            return bool(phrase and phrase.category and not phrase.vague and cursor.done)
        words = (word for word in prediction.words if word.tag not in ACTIONS)
        return all(reference.category for reference in command.references) and (
            not command.understood_as or all(self._lexicon.knows(word.text) for word in words)
        )

    def _errand(self, said: Sequence[Said], literal: Parse, prediction: Prediction) -> Parse | None:
        words = prediction.words
        # "Turn on the lamp while holding the book" sets no condition.
        meanwhile = [
            a.text for a, b in pairwise(words) if a.text == "while" and infinitives(b.text)
        ]
        if prediction.act is not Act.DIRECTIVE or self._lexicon.is_qualified(words, meanwhile):
            return None
        errand = self._errands.read(literal, prediction, [words])
        # A guess is read back whole, and its unknown words are what it guesses at.
        if errand and (errand.confidence > TRUST_IN_A_GUESSED_ERRAND or not literal.unread):
            errand = self._leftovers.noted(errand, said)
        if errand is None or literal.unread or not literal.goals:
            # When it is only the grammar's reading again, a guess may yet account for the rest.
            return errand if errand and errand.understood_as else None
        # The grammar read every word and agrees, so there is nothing to confirm.
        return replace(errand, understood_as="")

    def _guesses(self, said: Sequence[Said], literal: Parse, prediction: Prediction) -> list[Parse]:
        """Commands that leave less unread than the literal one."""
        if self._lexicon.is_qualified(prediction.words):
            return []
        guesses = [
            self._leftovers.noted(heard, self._lexicon.sentences(heard.understood_as))
            for heard in self._hearing.readings(said, literal)
        ]
        trust = prediction.acts[Act.DIRECTIVE]
        if guesses or trust < _SURE or literal.objections:
            return guesses
        plain = []
        for sentence in said:
            alone = literal if len(said) == 1 else self._composer.read("", [sentence])
            if alone.unread and (attempt := self._rewording.reworded(sentence)):
                sentence, trust = attempt[0], trust * attempt[1]
            plain.append(sentence)
        reading = self._composer.read(literal.text, plain) if plain != said else literal
        if reading.unread or len(reading.goals) <= len(literal.goals):
            return []
        words = plain_text(words_in(plain))
        reading = replace(reading, confidence=reading.confidence * trust, understood_as=words)
        return [self._leftovers.noted(reading, said)]

    def _is_english(self, prediction: Prediction) -> bool:
        lexicon, texts = self._lexicon, [word.text for word in prediction.words]
        familiar = sum(t.isascii() and (lexicon.knows(t) or lexicon.is_english(t)) for t in texts)
        if prediction.act is Act.UNKNOWN:
            return 3 * sum(map(lexicon.knows, texts)) >= 2 * len(texts)
        return 2 * familiar >= len(texts)


def _runners_up(best: Parse, others: Sequence[Parse]) -> tuple[Alternative, ...]:
    return tuple(
        Alternative(o.references, o.goals, min(o.confidence, best.confidence), o.understood_as)
        for o in others
        if o.goals and (o.references, o.goals) != (best.references, best.goals)
    )[:_MOST_RUNNERS_UP]
