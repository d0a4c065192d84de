"""A task as a program: text in a small subset of Python, which Python never executes.

docs/programs.md describes the subset.
"""

import ast
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from embodied_dialog.core.program_syntax import parse_statements
from embodied_dialog.core.program_text import (
    declared_name,
    goal_call,
    literal,
    names_for,
    read_goal,
    read_reference,
    write_goal,
    write_reference,
)
from embodied_dialog.core.tasks import Goal, Reference


@dataclass(frozen=True)
class Program:
    """Every property raises `ProgramError` if the text is not in the subset."""

    text: str = ""

    def __bool__(self) -> bool:
        return bool(self.text)

    def __str__(self) -> str:
        return self.text

    @classmethod
    def of(cls, references: Sequence[Reference], goals: Sequence[Goal]) -> "Program":
        names = names_for(references)
        return cls.written(references, names, (write_goal(goal, names) for goal in goals))

    @classmethod
    def written(
        cls, references: Sequence[Reference], names: Sequence[str], lines: Iterable[str]
    ) -> "Program":
        """`lines` are its statements, in which `names` stand for `references`."""
        statements = list(lines)
        declarations = (
            f"{name} = {write_reference(reference, names)}"
            for name, reference in zip(names, references, strict=True)
        )
        return cls("\n".join([*declarations, *statements]) if statements else "")

    @cached_property
    def statements(self) -> list[ast.stmt]:
        """All but the declarations of references."""
        return [statement for statement in self._top if not declared_name(statement)]

    @cached_property
    def names(self) -> tuple[str, ...]:
        """Of `references`. After the declared ones come the variables that goals are about."""
        calls = (call for node in self._nodes if (call := goal_call(node)))
        functions = {id(node.func) for node in self._nodes if isinstance(node, ast.Call)}
        used = (
            node.id
            for call in calls
            for node in ast.walk(call)
            if isinstance(node, ast.Name) and id(node) not in functions
        )
        return tuple(dict.fromkeys([*self.declared, *used]))

    @cached_property
    def declared(self) -> dict[str, ast.stmt]:
        return {name: statement for statement in self._top if (name := declared_name(statement))}

    @cached_property
    def references(self) -> tuple[Reference, ...]:
        return tuple(
            read_reference(self.declared[name], self.names)
            if name in self.declared
            else Reference()
            for name in self.names
        )

    @cached_property
    def goals(self) -> tuple[Goal, ...]:
        """What it asks of the planner by name, in the order of the text."""
        calls = (call for node in self._nodes if (call := goal_call(node)))
        return tuple(read_goal(call, self.names) for call in sorted(calls, key=_position))

    @property
    def is_plain(self) -> bool:
        """Whether it is just its goals, with no skill, branch or loop."""
        return all(map(goal_call, self.statements))

    @property
    def has_a_loop(self) -> bool:
        return any(isinstance(node, ast.For | ast.While) for node in self._nodes)

    @property
    def calls(self) -> list[ast.Call]:
        """Of goals, skills and functions, wherever they are."""
        return [node for node in self._nodes if isinstance(node, ast.Call)]

    def uses(self, statement: ast.AST) -> list[int]:
        """The references that a statement names, in the order of the text."""
        nodes = sorted((n for n in ast.walk(statement) if isinstance(n, ast.Name)), key=_position)
        return list(dict.fromkeys(self.names.index(n.id) for n in nodes if n.id in self.names))

    def with_references(self, references: Sequence[Reference]) -> "Program":
        """Each keeps its index. There may be more than before."""
        variables = {n.id for n in self._nodes if isinstance(n, ast.Name)}
        names = names_for(references, self.names, variables)
        lines = (ast.get_source_segment(self.text, each) or "" for each in self.statements)
        whole = Program.written(references, names, lines)
        # A loop's variable has an index too, but no declaration.
        unwanted = {whole.declared[name].lineno for name in self.names if name not in self.declared}
        return Program(
            "\n".join(x for at, x in enumerate(whole.text.split("\n"), 1) if at not in unwanted)
        )

    def with_place(self, old: str, new: str) -> "Program":
        return replace(self, text=self.text.replace(literal(old), literal(new)))

    @cached_property
    def _top(self) -> list[ast.stmt]:
        return parse_statements(self.text)

    @cached_property
    def _nodes(self) -> list[ast.AST]:
        return [node for statement in self.statements for node in ast.walk(statement)]


def _position(node: ast.expr) -> tuple[int, int]:
    return node.lineno, node.col_offset
