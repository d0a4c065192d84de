"""Reads an order as a program, or else as the part of it that stands by itself."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.program import Program
from embodied_dialog.executive.skill import Skill
from embodied_dialog.language.goal_grammar.grammar_file import Grammar
from embodied_dialog.language.order_grammar.clauses import (
    GOALS,
    SKILL,
    UNREAD,
    OrderClause,
    OrderClauseReader,
)
from embodied_dialog.language.order_grammar.draft import UnreadableError
from embodied_dialog.language.order_grammar.phrases import OrderPhrase
from embodied_dialog.language.order_grammar.program_writer import ProgramWriter
from embodied_dialog.language.order_grammar.tokens import Tokens
from embodied_dialog.language.order_grammar.vocabulary import Describer, GoalReader, OrderVocabulary
from embodied_dialog.language.order_grammar.words_file import read_order_words

_MOST_WORDS = 200


@dataclass(frozen=True)
class ParsedOrder:
    program: Program
    unread: tuple[str, ...] = ()


class OrderReader:
    def __init__(
        self,
        domain: Domain,
        grammar: Grammar,
        skills: Mapping[str, Skill],
        verbs: Iterable[str],
        describe: Describer,
        read_goals: GoalReader,
    ) -> None:
        """`verbs` are the first words of the goal grammar's commands."""
        self._grammar, self._book = grammar, read_order_words()
        own = (w for s in skills.values() for e in s.examples for w in e.pattern.first_words())
        starts = frozenset([*verbs, *own]) - self._book.function_words
        self.vocabulary = OrderVocabulary(
            self._book, grammar, domain, skills, starts, describe, read_goals
        )

    def is_urgent(self, text: str) -> bool:
        return Tokens(text, self._grammar, self._book).is_urgent

    def read(self, text: str, *, questions: bool) -> ParsedOrder | None:
        tokens = Tokens(text, self._grammar, self._book)
        if not 0 < len(tokens) <= _MOST_WORDS:
            return None
        clauses = OrderClauseReader(tokens, self.vocabulary, questions=questions).read()
        while True:
            part = _safe_part(clauses)
            try:
                program = ProgramWriter(self.vocabulary.domain, self._book).write(part)
            except UnreadableError as error:
                (failed,) = error.args
                lost = replace(failed, readings=(OrderPhrase(UNREAD),))
                clauses = [lost if clause is failed else clause for clause in clauses]
                continue
            unread = tuple(clause.rest.strip() for clause in clauses[len(part) :][:1])
            return ParsedOrder(program, unread) if program else None


def _safe_part(clauses: Sequence[OrderClause]) -> Sequence[OrderClause]:
    """All, or the plain commands before the first words that are not understood.

    Such words may qualify the clause before them, unless "and", "then" or a full stop parts them.
    """
    lost = next((at for at, clause in enumerate(clauses) if clause.kind == UNREAD), None)
    if lost is None:
        return clauses
    plain = next(at for at, clause in enumerate(clauses) if clause.kind not in (SKILL, GOALS))
    while plain and not (clauses[plain].link or clauses[plain].opens_sentence):
        plain -= 1
    return clauses[:plain]
