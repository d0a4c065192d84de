"""The order grammar's vocabulary: its words, the domain and the skills."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.names import plain_words, spellings
from embodied_dialog.core.tasks import Goal, Reference
from embodied_dialog.executive.skill import Skill
from embodied_dialog.language.goal_grammar.grammar_file import Grammar
from embodied_dialog.language.order_grammar.words_file import OrderWords

Describer = Callable[[str], Sequence[Reference]]
"""The goal grammar's reading of a noun phrase. Empty unless it reads every word."""
GoalReader = Callable[[str], tuple[Sequence[Reference], Sequence[Goal]] | None]
"""The goal grammar's reading of a command, if it reads every word."""


@dataclass(frozen=True)
class OrderVocabulary:
    book: OrderWords
    grammar: Grammar
    domain: Domain
    skills: Mapping[str, Skill]
    verbs: frozenset[str]
    """The words that a command can begin with."""
    describe: Describer
    read_goals: GoalReader

    @cached_property
    def kinds(self) -> Mapping[str, str]:
        """The category of each spelling of a name."""
        entries = reversed(self.domain.categories.items())
        return {s: key for key, entry in entries for name in entry.names for s in spellings(name)}

    @cached_property
    def people(self) -> frozenset[str]:
        """The words of their names."""
        return frozenset(word for name in self.domain.people for word in plain_words(name))
