"""Parses sentences into goals, a description or a dialog act."""

from collections.abc import Sequence
from dataclasses import replace

from embodied_dialog.core.bodies import GO_TO, MOVE
from embodied_dialog.core.readings import DialogAct
from embodied_dialog.core.tasks import Goal
from embodied_dialog.language.goal_grammar.categories import Kinds
from embodied_dialog.language.goal_grammar.clauses import Clause, ClauseReader
from embodied_dialog.language.goal_grammar.coreference import Discourse, compact
from embodied_dialog.language.goal_grammar.goal_builder import GoalBuilder
from embodied_dialog.language.goal_grammar.grammar_file import Preposition, VerbFrame
from embodied_dialog.language.goal_grammar.lexicon import Lexicon, Verb
from embodied_dialog.language.goal_grammar.noun_phrases import NounPhrase, NounPhraseReader
from embodied_dialog.language.goal_grammar.parses import Alternative, Parse
from embodied_dialog.language.goal_grammar.prepositions import NotUnderstoodError
from embodied_dialog.language.goal_grammar.sentences import MOST_WORDS, SentenceReader
from embodied_dialog.language.goal_grammar.short_answers import AnswerReader
from embodied_dialog.language.goal_grammar.verbs import going
from embodied_dialog.language.text.phrase_lookup import Cursor
from embodied_dialog.language.text.words import Said, Word, words_in

# When an utterance holds several acts ("no, stop"), the earliest here is the one that counts.
_ACT_ORDER = (
    DialogAct.STOP,
    DialogAct.RESUME,
    DialogAct.NO_PREFERENCE,
    DialogAct.REPEAT,
    DialogAct.ASK_HELP,
    DialogAct.ASK_ROOM,
    DialogAct.ASK_HOLDING,
    DialogAct.NO,
    DialogAct.FAREWELL,
    DialogAct.THANK,
    DialogAct.PRAISE,
    DialogAct.GREET,
)
_PLEASANTRIES = (DialogAct.GREET, DialogAct.THANK, DialogAct.PRAISE, DialogAct.YES)
_TRUST_IN_A_RESPELLING = 0.9


class Composer:
    def __init__(self, lexicon: Lexicon, kinds: Kinds) -> None:
        self._lexicon, self._kinds = lexicon, kinds
        self.phrases = NounPhraseReader(lexicon, kinds)
        self.clauses = ClauseReader(lexicon, self.phrases)
        self.answers = AnswerReader(lexicon, kinds, self.phrases, self.clauses)
        self._sentences = SentenceReader(lexicon, self.clauses)

    def read(self, text: str, said: Sequence[Said]) -> Parse:
        builder = GoalBuilder(Discourse(self._kinds))
        acts = self.interpret(said, builder)
        discourse, objections = builder.discourse, tuple(builder.objections)
        unread = tuple(part.text for part in builder.unread)
        words = words_in(said)
        confidence = _TRUST_IN_A_RESPELLING ** sum(word.respelt for word in words)
        reading = Parse(text, DialogAct.UNKNOWN, (), (), unread, confidence, objections=objections)
        if builder.goals:
            references, goals = compact(discourse.references, builder.goals)
            confidence *= len(goals) / (len(goals) + len(unread))
            reading = replace(reading, references=references, goals=goals, confidence=confidence)
            return replace(reading, act=DialogAct.DIRECTIVE)
        act = min(acts, key=(*_ACT_ORDER, *DialogAct).index, default=None)
        forbids = any(part.negated for part in builder.unread)
        if act is not DialogAct.STOP and not forbids:
            if objections:
                asked = Alternative(*compact(discourse.references, builder.rejected), 0.0)
                return replace(reading, act=DialogAct.IMPOSSIBLE, runners_up=(asked,))
            if discourse.told:
                references, _ = compact(discourse.references, [Goal(target=discourse.told[-1])])
                return replace(reading, act=DialogAct.STATEMENT, references=references)
        may_answer = unread and act is not DialogAct.STOP and len(words) <= MOST_WORDS
        way = self._way(words) if may_answer and not forbids else ()
        if may_answer and (references := self.answers.read(words)):
            opening = Cursor(words)
            corrects = opening.span(self._lexicon.corrections) or opening.span(
                self._lexicon.negations
            )
            answer = Parse(
                text, DialogAct.ANSWER, references, (), (), confidence, corrects=corrects > 0
            )
            return replace(answer, runners_up=(Alternative((), way, 1.0),) if way else ())
        if way:
            return Parse(text, DialogAct.DIRECTIVE, goals=way, confidence=confidence)
        if act is None or (unread and act in _PLEASANTRIES):
            return (
                replace(reading, act=DialogAct.NO) if forbids else replace(reading, confidence=0.0)
            )
        return replace(reading, act=act)

    def _way(self, words: Sequence[Word]) -> tuple[Goal, ...]:
        """An order that is only a direction or a room: "two steps back", "to the kitchen"."""
        go = self._lexicon.phrase(self._lexicon.grammar.verbs[VerbFrame.GO][0])
        clause = self.clauses.complete(cursor := Cursor(words), Clause(Verb(VerbFrame.GO), go))
        destinations = [a.phrase for a in clause.adjuncts if a.preposition is Preposition.TO]
        if not cursor.done or len(destinations) < len(clause.adjuncts):
            return ()
        if destinations := [*clause.objects, *destinations]:
            plain = destinations == [NounPhrase(room=destinations[0].room)] and not (
                clause.direction or clause.amount
            )
            return (Goal(verb=GO_TO, room=destinations[0].room),) if plain else ()
        if clause.direction is None:
            return ()
        turns = clause.direction.verb != MOVE and clause.angular is not False
        try:
            return tuple((going.turn if turns else going.go)(clause, Discourse(self._kinds)))
        except NotUnderstoodError:
            return ()

    def is_qualified(self, said: Sequence[Said]) -> bool:
        """Whether it has a condition or an exception that only its structure shows."""
        return any(self._sentences.read(*each, lenient=False).qualified for each in said)

    def wish(self, text: str, said: Sequence[Said]) -> Parse | None:
        """A goal with no verb. It needs a state to bring about, or it would be a description."""
        first, *rest = said
        verb = (Word(word) for word in self._lexicon.phrase(self._lexicon.grammar.wishes[0]))
        reading = self.read(text, [Said(first.text, [*verb, *first.words]), *rest])
        if reading.unread or len(reading.goals) != 1:
            return None
        conditions = reading.goals[0].conditions
        return reading if len(conditions) > 1 and conditions[-1].other is not None else None

    def interpret(self, said: Sequence[Said], builder: GoalBuilder) -> list[DialogAct]:
        acts = []
        for text, words in said:
            sentence = self._sentences.read(text, words, lenient=builder.lenient)
            builder.add(sentence.parts)
            acts += sentence.acts
            if sentence.takes_back and not builder.lenient:
                builder.take_back()
        return acts
