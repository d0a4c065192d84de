"""Cuts a sentence into commands, and keeps apart what is negated or not understood."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from embodied_dialog.core.readings import DialogAct
from embodied_dialog.language.goal_grammar.clauses import Clause, ClauseReader, Unread
from embodied_dialog.language.goal_grammar.grammar_file import Connective, Preposition, VerbFrame
from embodied_dialog.language.goal_grammar.lexicon import Lexicon
from embodied_dialog.language.text.phrase_lookup import Cursor
from embodied_dialog.language.text.words import Word, uninflected

MOST_WORDS = 150
"""In a sentence. Phrases nest, so a longer one could exhaust the stack."""
_SEPARATORS = (Connective.AND, Connective.THEN, Connective.OR)
_CHANGE_NOTHING = {
    VerbFrame.GO,
    VerbFrame.FIND,
    VerbFrame.HOLD,
    VerbFrame.TAKE,
    VerbFrame.SCAN,
    VerbFrame.EXAMINE,
    VerbFrame.TELL,
}


@dataclass
class Sentence:
    parts: list[Clause | Unread] = field(default_factory=list)
    acts: list[DialogAct] = field(default_factory=list)
    takes_back: bool = False
    """It ends by calling off whatever was said before: "no, wait"."""
    qualified: bool = False
    """It has a condition or an exception that no single word gives away."""


class SentenceReader:
    def __init__(self, lexicon: Lexicon, clauses: ClauseReader) -> None:
        self._lexicon = lexicon
        self._clauses = clauses

    def read(self, text: str, words: Sequence[Word], *, lenient: bool) -> Sentence:
        """`lenient` obeys a command even if an unknown word may have changed its last noun."""
        if len(words) > MOST_WORDS:
            return Sentence([Unread(text)])
        sentence, cursor = Sentence(), Cursor(words)
        negated = False
        hedged = any(self._lexicon.is_hedge(Cursor(words, at)) for at in range(len(words)))
        report = None if lenient else self._lexicon.report_in(words)
        while not cursor.done:
            before = cursor.at
            if act := self._act(cursor):
                sentence.acts.append(act)
                sequel = (
                    before > 0
                    and words[before - 1].text in self._lexicon.grammar.markers.before_a_sequel
                )
                sentence.takes_back |= act is DialogAct.STOP and not sequel
                continue
            link = self._link(cursor)
            if negated and self._ends_negation(cursor, before, link):
                negated = False
            if cursor.done or (cursor.at > before and self._act(cursor.fork())):
                continue
            start = cursor.at
            previous = sentence.parts[-1] if sentence.parts else None
            sentence.takes_back = False
            told = self._clauses.statement(cursor)
            clause = told or self._clause(cursor, link, previous)
            understood = cursor.at
            sound = clause is not None and (lenient or self._ends_cleanly(cursor, clause))
            self._skip_rest(cursor, progress=understood > start)
            rest = words[understood : cursor.at]
            negated |= bool(clause and clause.negated) or self._negates(rest)
            said = text[words[start].start : words[cursor.at - 1].end]
            if report is not None and report < cursor.at:
                spoken_of = text[words[start].start : words[-1].end]
                sentence.parts.append(Unread(spoken_of, negated))
                break
            sentence.qualified |= not lenient and (
                self._is_condition(words[before : cursor.at])
                or self._is_exception(Cursor(words, start), previous)
            )
            if not clause or not sound:
                sentence.parts.append(Unread(said, negated))
                continue
            left = text[rest[0].start : rest[-1].end] if rest and rest[0].text != "for" else ""
            sentence.parts.append(replace(clause, link=link, negated=negated, text=said, rest=left))
        if sentence.parts and (hedged or sentence.qualified):
            return Sentence([Unread(text, self._negates(words))], qualified=sentence.qualified)
        return sentence

    def _is_condition(self, words: Sequence[Word]) -> bool:
        """ "After the mug is hot" is one, and "after you heat the mug" is not."""
        cursors = [Cursor(words, at) for at in range(len(words))]
        timed = (
            c
            for c in cursors
            if c.fork().take(self._lexicon.links) in (Connective.AFTER, Connective.BEFORE)
        )
        start = next(timed, None)
        return start is not None and any(
            c.span(self._lexicon.copulas) == 1 for c in cursors[start.at :]
        )

    def _is_exception(self, start: Cursor, previous: Clause | Unread | None) -> bool:
        """Like "but the one on the desk", after a command that is to be obeyed."""
        if previous is None or previous.negated or self._clauses.starts_command(start):
            return False
        excepts = start.beyond(-1).span(self._lexicon.exceptions)
        named = start.span(self._lexicon.determiners) and not self._clauses.statement(start.fork())
        return bool(excepts and named)

    def _act(self, cursor: Cursor) -> DialogAct | None:
        """Only when it stands alone: "freeze" is an act, and "freeze the soda" a command."""
        ahead = cursor.fork()
        while not (act := ahead.take(self._lexicon.acts, uninflected)):
            if not (ahead.take(self._lexicon.openers) or ahead.take(self._lexicon.asides)):
                return None
        while ahead.take(self._lexicon.asides):
            pass
        alone = ahead.done or ahead.fork().take(self._lexicon.links) in _SEPARATORS
        leads_in = (
            act in (DialogAct.GREET, DialogAct.YES, DialogAct.THANK)
            or ahead.span(self._lexicon.acts) > 0
        )
        if not (alone or leads_in) or (
            act is not DialogAct.RESUME
            and self._clauses.starts_command(cursor)
            and self._shares(ahead)
        ):
            return None
        cursor.at = ahead.at
        return act

    def _shares(self, cursor: Cursor) -> bool:
        """Whether "and" and another verb follow, as in "freeze and deliver the soda"."""
        ahead = cursor.beyond(1)
        if cursor.word.text != "and" or not (clause := self._clauses.read(ahead)):
            return False
        return bool(clause.objects)

    def _link(self, cursor: Cursor) -> Connective:
        links = []
        while link := cursor.take(self._lexicon.links):
            links.append(link)
        return max(links, key=list(Connective).index, default=Connective.THEN)

    def _ends_negation(self, cursor: Cursor, before: int, link: Connective) -> bool:
        """ "Do not A, B" asks for B. "Do not A, B or C" and "do not A and B" ask for nothing."""
        between = {word.text for word in cursor.words[before : cursor.at]}
        if not between.isdisjoint(self._lexicon.grammar.markers.end_a_negation):
            return True
        rest = {word.text for word in cursor.words[before:]}
        return (
            "," in between
            and link is Connective.AND
            and rest.isdisjoint(self._lexicon.grammar.markers.extend_a_negation)
        )

    def _clause(
        self, cursor: Cursor, link: Connective, previous: Clause | Unread | None
    ) -> Clause | None:
        lexicon, ahead = self._lexicon, cursor.fork()
        gerund = link in (Connective.BY, Connective.AFTER, Connective.BEFORE)
        fronted, negated, favour = [], False, False
        while True:
            if ahead.span(lexicon.openers) >= max(1, ahead.span(lexicon.verbs)):
                ahead.take(lexicon.openers)
                gerund = gerund or ahead.taken[-1] in self._lexicon.grammar.markers.before_a_gerund
            elif ahead.word.text in self._lexicon.grammar.markers.before_a_command:
                ahead.at += 1
            elif ahead.take(lexicon.favours):
                favour = True
            elif self._negation(ahead):
                gerund = negated = True
            elif adjuncts := self._clauses.adjunct(ahead):
                fronted += adjuncts
            else:
                break
        clause = self._clauses.read(ahead, gerund=gerund)
        if clause and clause.verb.frame is VerbFrame.GO and clause.is_bare:
            clause = self._clauses.read(ahead) or clause  # "Go get a mug".
        elif not clause and isinstance(previous, Clause) and link in _SEPARATORS:
            # The verb carries over: "the mug on the desk, and the bowl in the sink".
            clause = Clause(previous.verb, previous.said)
            if self._clauses.complete(ahead, clause).is_bare and not fronted:
                return None
            if ahead.span(lexicon.copulas):
                return None
            clause.objects = clause.objects or previous.objects
        if clause:
            clause.adjuncts += fronted
            clause.negated, clause.favour = negated, clause.favour or favour
            cursor.at = ahead.at
        return clause

    def _ends_cleanly(self, cursor: Cursor, clause: Clause) -> bool:
        """An unknown word straight after a noun may be the real noun: "the apple juice"."""
        lexicon, ahead = self._lexicon, cursor.fork()
        if cursor.word.text == "to" and cursor.beyond(1).span(lexicon.determiners):
            return False
        gives = clause.verb.frame is VerbFrame.TAKE and not clause.adjuncts
        if gives and cursor.word.text == "to" and not cursor.beyond(1).span(lexicon.verbs):
            return False  # Without its "to Priya", "bring it" would deliver to the speaker.
        if clause.direction and not (clause.objects or clause.adjuncts):
            return clause.amount is None or clause.angular is not None or self._at_a_break(cursor)
        if self._at_a_break(cursor):
            return True
        # An unknown landmark or reason does no harm, but an unknown tool or destination would.
        harmless = [Preposition.NEAR, Preposition.FOR, Preposition.THROUGH]
        if clause.verb.frame in _CHANGE_NOTHING and not clause.is_bare:
            harmless += [Preposition.IN, Preposition.FROM, Preposition.AT]
        return ahead.take(lexicon.prepositions) in harmless

    def _at_a_break(self, cursor: Cursor) -> bool:
        linked = cursor.span(self._lexicon.links) > 0
        return cursor.done or linked or self._clauses.starts_command(cursor)

    def _skip_rest(self, cursor: Cursor, *, progress: bool) -> None:
        """Goes to where the next command may start."""
        if progress and self._clauses.starts_command(cursor):
            return
        cursor.at += not progress
        while not cursor.done:
            ahead = cursor.fork()
            link = ahead.take(self._lexicon.links)
            if ahead.at - cursor.at < cursor.span(self._lexicon.prepositions):
                link = None  # The "next" of "next to".
            if link in _SEPARATORS:
                return
            if link and progress and self._clauses.read(ahead, gerund=link is not Connective.TO):
                return
            cursor.at += 1

    def _negation(self, cursor: Cursor) -> bool:
        if cursor.beyond(1).word.text.endswith("ing") and cursor.take(self._lexicon.ceasing):
            return True
        return bool(cursor.take(self._lexicon.negations))

    def _negates(self, words: Sequence[Word]) -> bool:
        return any(self._negation(Cursor(words, at)) for at in range(len(words)))
