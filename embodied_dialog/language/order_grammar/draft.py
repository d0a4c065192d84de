"""A program while it is being written: its statements, and what pronouns can stand for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from embodied_dialog.core.program import Program
from embodied_dialog.core.program_text import fresh_name
from embodied_dialog.core.tasks import Reference, carried_over
from embodied_dialog.core.traits import NAME
from embodied_dialog.language.order_grammar.phrases import Noun


class UnreadableError(Exception):
    """The words fit a pattern, but make no sense after what came before."""


class Variable(str):
    """A place that is known only once the program runs."""


@dataclass(eq=False)
class DraftStatement:
    text: str
    """Of a branch or a loop, its first line without the colon."""
    skill: str = ""
    uses: tuple[str, ...] = ()
    body: "list[DraftStatement] | None" = None
    orelse: "list[DraftStatement]" = field(default_factory=list)

    def lines(self) -> Iterator[str]:
        if not (self.body or self.orelse):  # A branch in which nothing is done is left out.
            yield from [self.text] * (self.body is None)
            return
        for heading, block in (
            (self.text, self.body or [DraftStatement("pass")]),
            ("else", self.orelse),
        ):
            yield from [f"{heading}:"] * bool(block)
            yield from (f"    {line}" for statement in block for line in statement.lines())


@dataclass(eq=False)
class Scope:
    """A branch or a loop that is open, and the block of it that is being written."""

    statement: DraftStatement
    block: list[DraftStatement]
    first_reference: int
    """Those from here on were first named in it."""
    variable: str = ""
    """Of a loop."""
    kind: str = ""
    """The kind of place that a loop goes round."""
    tested: "DraftResult | None" = None
    positive: bool = True
    """Whether the block is for a yes."""
    implied: bool = False
    """It is part of the loop around it, and ends only with that."""
    of_people: bool = False
    person: str | Noun = ""
    """What "he" or "she" meant as it opened, and so means again in its other arm."""

    @property
    def is_loop(self) -> bool:
        return bool(self.variable)


@dataclass(eq=False)
class DraftResult:
    """A variable that a skill has set."""

    variable: str
    skill: str
    statement: DraftStatement
    scopes: tuple[Scope, ...]
    about: str = ""
    """The name of the person who was asked, or of the thing that was looked for."""
    options: tuple[str, ...] = ()
    used: bool = False
    wanted: bool = True
    """False if the rooms of interest are those without the thing."""

    @property
    def is_a_number(self) -> bool:
        return self.statement.text.endswith("number=True)")

    @property
    def loop(self) -> Scope | None:
        return next((scope for scope in self.scopes if scope.is_loop), None)


@dataclass
class ProgramDraft:
    references: list[Reference] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    variables: set[str] = field(default_factory=set)
    top: list[DraftStatement] = field(default_factory=list)
    scopes: list[Scope] = field(default_factory=list)
    results: list[DraftResult] = field(default_factory=list)
    deeds: list[tuple[DraftStatement, tuple[Scope, ...]]] = field(default_factory=list)
    """Every call and goal so far, with where it stands."""
    thing: str = ""
    person: str | Noun = ""
    """With `thing`, what a pronoun would mean. An owner is declared only once one does."""
    group: list[DraftStatement] = field(default_factory=list)
    """The calls that the last clause made, if it listed things: "them" means all of those."""
    person_last: bool = False
    topic: Noun | None = None
    """The kind that "one" would mean."""
    located: str = ""
    """Where the program has sent the robot."""
    there: str = ""

    @property
    def block(self) -> list[DraftStatement]:
        return self.block_of(self.scopes)

    @property
    def in_loop(self) -> bool:
        return any(scope.is_loop for scope in self.scopes)

    def block_of(self, scopes: Sequence[Scope]) -> list[DraftStatement]:
        return scopes[-1].block if scopes else self.top

    def add(self, text: str, skill: str = "", uses: Sequence[str] = ()) -> DraftStatement:
        self.block.append(statement := DraftStatement(text, skill, tuple(uses)))
        self.deeds += [(statement, tuple(self.scopes))] * bool(skill)
        return statement

    def open(self, heading: str, first_reference: int, **details: object) -> Scope:
        body: list[DraftStatement] = []
        self.block.append(statement := DraftStatement(heading, body=body))
        details = {"person": self.person, **details}
        self.scopes.append(scope := Scope(statement, body, first_reference, **details))  # type: ignore[arg-type]
        return scope

    def before_all(self, text: str) -> None:
        self.top.insert(0, DraftStatement(text))

    def leave_if(self, test: str, scopes: Sequence[Scope]) -> None:
        self.block_of(scopes).append(DraftStatement(f"if {test}", body=[DraftStatement("break")]))

    def close_loops(self) -> None:
        while self.in_loop:
            self.scopes.pop()
            self.located = self.there = ""

    def variable(self, words: str) -> str:
        self.variables.add(name := fresh_name(words, {*self.names, *self.variables}))
        return name

    def declare(self, table: Sequence[Reference], index: int = 0) -> str:
        """With whatever it is related to."""
        at, said = len(self.references), table[index]
        self.references.append(said)
        self.references[at] = carried_over(table, index, self.references)
        for reference in self.references[at:]:
            called = (trait.value for trait in reference.traits if trait.predicate == NAME)
            taken = {*self.names, *self.variables}
            self.names.append(fresh_name(next(called, reference.category), taken))
        return self.names[at]

    def reference(self, name: str) -> Reference:
        return self.references[self.names.index(name)] if name in self.names else Reference()

    def change(self, name: str, **details: object) -> None:
        self.references[self.names.index(name)] = replace(self.reference(name), **details)  # type: ignore[arg-type]

    def program(self) -> Program:
        lines = (line for statement in self.top for line in statement.lines())
        return Program.written(self.references, self.names, lines)
