"""Fills a missing slot of a program with the speaker's answer."""

import ast
from collections.abc import Sequence
from dataclasses import replace

from embodied_dialog.core.bodies import APPROACH, GO_TO
from embodied_dialog.core.domain import SURFACE, Domain
from embodied_dialog.core.names import EITHER
from embodied_dialog.core.program import Program
from embodied_dialog.core.readings import Reading
from embodied_dialog.core.tasks import HOLE, Goal, Quantifier, Reference, RelationKind, carried_over


def rooms_in_doubt(reading: Reading, domain: Domain) -> tuple[str, ...]:
    """Those that the first doubtful name may mean: "the lab", where there are two."""
    nodes = (node for statement in reading.program.statements for node in ast.walk(statement))
    texts = [node.value for node in nodes if isinstance(node, ast.Constant)]
    for text in (*(reference.room for reference in reading.mentioned), *texts):
        rooms = text.split(EITHER) if isinstance(text, str) else []
        if len(rooms) > 1 and all(room in domain.rooms for room in rooms):
            return tuple(rooms)
    return ()


def with_a_hole(program: Program, index: int) -> Program:
    table = list(program.references)
    table[index] = Reference(HOLE)
    return program.with_references(table)


def filled(program: Program, said: Sequence[Reference]) -> Program | None:
    """None if the answer names neither a thing nor a room."""
    table, answer = list(program.references), said[0]
    hole = table.index(Reference(HOLE))
    holders = [relation.other for relation in answer.relations if relation.kind is RelationKind.IN]
    if answer.category or (answer.pronoun and not (answer.room or answer.relations)):
        table[hole] = carried_over(said, 0, table)
    elif holders:  # "On the desk".
        table[hole] = carried_over(said, holders[0], table)
    elif not answer.room:
        return None
    elif program.is_plain and (going := Goal(verb=APPROACH, target=hole)) in program.goals:
        goals = [Goal(verb=GO_TO, room=answer.room) if g == going else g for g in program.goals]
        return Program.of(
            [replace(r, category="") if r.category == HOLE else r for r in table], goals
        )
    elif any(condition.other == hole for goal in program.goals for condition in goal.conditions):
        table[hole] = Reference(SURFACE, room=answer.room, quantifier=Quantifier.ANY)
    else:
        return None
    return Program.of(table, program.goals) if program.is_plain else program.with_references(table)
