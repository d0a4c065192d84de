"""Flattens a program into a list, so that one index says how far it has got."""

import ast
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby

from embodied_dialog.core.program import Program
from embodied_dialog.core.program_text import goal_call, read_goal
from embodied_dialog.core.tasks import Goal, with_landmarks


@dataclass(frozen=True)
class Execute:
    statement: ast.stmt


@dataclass(frozen=True)
class PlanInstruction:
    """Goals that stand together go to the planner as one task."""

    statement: ast.stmt
    goals: tuple[Goal, ...]


@dataclass
class Branch:
    """Goes on if `test` holds, and otherwise jumps. With no test it always jumps."""

    statement: ast.stmt
    test: ast.expr | None
    target: int = 0


@dataclass(frozen=True)
class Enter:
    statement: ast.For | ast.While


@dataclass
class Round:
    """Begins a round of the loop whose `Enter` comes just before, or jumps out."""

    statement: ast.For | ast.While
    fresh: tuple[str, ...]
    """The references that are first used in the loop. Each round finds its own."""
    target: int = 0


Instruction = Execute | PlanInstruction | Branch | Enter | Round


def flatten(program: Program) -> list[Instruction]:
    code: list[Instruction] = []
    used: set[int] = set()

    def use(node: ast.AST) -> list[int]:
        new = [
            at for at in with_landmarks(program.uses(node), program.references) if at not in used
        ]
        used.update(new)
        return new

    def block(statements: Sequence[ast.stmt], breaks: list[Branch]) -> None:
        for are_goals, group in groupby(statements, key=lambda each: bool(goal_call(each))):
            run = list(group)
            if are_goals:
                calls = filter(None, map(goal_call, run))
                code.append(
                    PlanInstruction(run[0], tuple(read_goal(call, program.names) for call in calls))
                )
            for statement in run:
                use(statement) if are_goals else single(statement, breaks)

    def single(statement: ast.stmt, breaks: list[Branch]) -> None:
        match statement:
            case ast.If(test, body, orelse):
                use(test)
                code.append(branch := Branch(statement, test))
                block(body, breaks)
                code.append(skip := Branch(statement, None))
                branch.target = len(code)
                block(orelse, breaks)
                skip.target = len(code)
            case ast.For() | ast.While():
                loop(statement)
            case ast.Break():
                code.append(jump := Branch(statement, None))
                breaks.append(jump)
            case _:
                use(statement)
                code.append(Execute(statement))

    def loop(statement: ast.For | ast.While) -> None:
        if isinstance(statement, ast.For):
            use(statement.iter)
        before = set(used)
        code.extend([Enter(statement), start := Round(statement, ())])
        top, breaks = len(code) - 1, list[Branch]()
        if isinstance(statement, ast.While):
            use(statement.test)
            code.append(test := Branch(statement, statement.test))
            breaks.append(test)
        block(statement.body, breaks)
        code.append(Branch(statement, None, top))
        names = (program.names[at] for at in sorted(used - before))
        start.fresh = tuple(name for name in names if name in program.declared)
        start.target = len(code)
        for jump in breaks:
            jump.target = len(code)

    block(program.statements, [])
    return code
