"""Reads an order as a program, or else as the part of it that stands by itself."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.program import Program
from embodied_dialog.executive.skill import Skill
from embodied_dialog.language.grammar import Grammar
from embodied_dialog.language.orders.clauses import (
    GOALS,
    SKILL,
    UNREAD,
    Clause,
    ClauseReader,
)
from embodied_dialog.language.orders.draft import UnreadableError
from embodied_dialog.language.orders.phrases import Phrase
from embodied_dialog.language.orders.tokens import Tokens
from embodied_dialog.language.orders.vocabulary import Describer, GoalReader, Vocabulary
from embodied_dialog.language.orders.wordbook import read_wordbook
from embodied_dialog.language.orders.writer import ProgramWriter

_MOST_WORDS = 200


@dataclass(frozen=True)
class Order:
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
        self._grammar, self._book = grammar, read_wordbook()
        own = (w for s in skills.values() for e in s.examples for w in e.pattern.first_words())
        starts = frozenset([*verbs, *own]) - self._book.function_words
        self.vocabulary = Vocabulary(
            self._book, grammar, domain, skills, starts, describe, read_goals
        )

    def is_urgent(self, text: str) -> bool:
        return Tokens(text, self._grammar, self._book).is_urgent

    def read(self, text: str, *, questions: bool) -> Order | None:
        tokens = Tokens(text, self._grammar, self._book)
        if not 0 < len(tokens) <= _MOST_WORDS:
            return None
        clauses = ClauseReader(tokens, self.vocabulary, questions=questions).read()
        while True:
            part = _safe_part(clauses)
            try:
                program = ProgramWriter(self.vocabulary.domain, self._book).write(part)
            except UnreadableError as error:
                (failed,) = error.args
                lost = replace(failed, readings=(Phrase(UNREAD),))
                clauses = [lost if clause is failed else clause for clause in clauses]
                continue
            unread = tuple(clause.rest.strip() for clause in clauses[len(part) :][:1])
            return Order(program, unread) if program else None


def _safe_part(clauses: Sequence[Clause]) -> Sequence[Clause]:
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
