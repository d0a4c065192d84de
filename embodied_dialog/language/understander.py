"""The language part: an utterance in, a reading out."""

from collections.abc import Sequence

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.events import Heard
from embodied_dialog.core.readings import MAX_UTTERANCE, Act, Reading
from embodied_dialog.language.answers import AnswerReader
from embodied_dialog.language.briefings import briefing_lines, mission_goals
from embodied_dialog.language.clauses import ClauseReader
from embodied_dialog.language.discourse import Discourse, compact
from embodied_dialog.language.grammar import Grammar, read_grammar
from embodied_dialog.language.kinds import Kinds
from embodied_dialog.language.lexicon import Lexicon
from embodied_dialog.language.meanings import Interpreter
from embodied_dialog.language.phrases import PhraseReader
from embodied_dialog.language.sentences import MOST_WORDS, SentenceReader
from embodied_dialog.language.words import sentences

# When an utterance holds several acts ("no, stop"), the earliest here is the one that counts.
_ACT_ORDER = (
    Act.STOP,
    Act.RESUME,
    Act.NO_PREFERENCE,
    Act.ASK_HELP,
    Act.ASK_ROOM,
    Act.ASK_HOLDING,
    Act.NO,
    Act.THANK,
    Act.GREET,
    Act.YES,
)
_TRUST_IN_A_RESPELLING = 0.9


class Understander:
    def __init__(self, domain: Domain, grammar: Grammar | None = None) -> None:
        self._lexicon = Lexicon(domain, grammar or read_grammar())
        self._kinds = Kinds(domain, self._lexicon)
        phrases = PhraseReader(self._lexicon, self._kinds)
        clauses = ClauseReader(self._lexicon, phrases)
        self._sentences = SentenceReader(self._lexicon, clauses)
        self._answers = AnswerReader(self._lexicon, self._kinds, phrases, clauses)

    def handle(self, event: object) -> list[Reading]:
        return [self.read(event.text)] if isinstance(event, Heard) else []

    def read(self, text: str) -> Reading:
        if len(text) > MAX_UTTERANCE:
            return Reading(text[:MAX_UTTERANCE], Act.TOO_LONG, confidence=0.0)
        if lines := briefing_lines(text):
            return self._briefing(text, *lines)
        interpreter = Interpreter(Discourse(self._kinds))
        acts = self._interpret(text, interpreter)
        unread = tuple(part.text for part in interpreter.unread)
        words = [word for sentence in sentences(text) for word in self._lexicon.words(sentence)]
        confidence = _TRUST_IN_A_RESPELLING ** sum(word.respelt for word in words)
        if interpreter.goals:
            references, goals = compact(interpreter.discourse.references, interpreter.goals)
            confidence *= len(goals) / (len(goals) + len(unread))
            return Reading(text, Act.DIRECTIVE, references, goals, unread, confidence)
        act = min(acts, key=_ACT_ORDER.index, default=None)
        may_answer = unread and act is not Act.STOP and len(words) <= MOST_WORDS
        if may_answer and (references := self._answers.read(words)):
            return Reading(text, Act.ANSWER, references, confidence=confidence)
        if act is None or (unread and act in (Act.GREET, Act.THANK, Act.YES)):
            if any(part.negated for part in interpreter.unread):
                return Reading(text, Act.NO, unread=unread, confidence=confidence)
            return Reading(text, Act.UNKNOWN, unread=unread, confidence=0.0)
        return Reading(text, act, unread=unread, confidence=confidence)

    def _interpret(self, text: str, interpreter: Interpreter) -> list[Act]:
        acts, lenient = [], interpreter.discourse.briefing
        for said in sentences(text):
            sentence = self._sentences.read(said, self._lexicon.words(said), lenient=lenient)
            interpreter.add(sentence.parts)
            acts += sentence.acts
            if sentence.takes_back and not lenient:
                interpreter.take_back()
        return acts

    def _briefing(self, text: str, overall: str, subgoals: Sequence[str]) -> Reading:
        discourse = Discourse(self._kinds, briefing=True)
        parts, whole = Interpreter(discourse), Interpreter(discourse)
        for line, interpreter in (*((line, parts) for line in subgoals), (overall, whole)):
            discourse.room = ""
            self._interpret(line, interpreter)
        references, goals = compact(
            discourse.references, mission_goals(parts.goals, whole.goals, discourse)
        )
        # The overall goal is often only a title, which is no loss when there are subgoals.
        missed = [*parts.unread, *([] if goals else whole.unread)]
        unread = tuple(part.text for part in missed if not part.trailing)
        confidence = len(goals) / max(1, len(goals) + len(unread))
        return Reading(text, Act.BRIEFING, references, goals, unread, confidence)
