"""Queries and edits on a flat table of references."""

from collections.abc import Sequence
from dataclasses import replace

from embodied_dialog.core.tasks import Goal, Reference


def used_by(goal: Goal) -> list[int]:
    """What the goal is about comes first."""
    indices = (
        *(condition.subject for condition in goal.conditions),
        goal.target,
        *(condition.other for condition in goal.conditions),
        goal.instrument,
    )
    return list(dict.fromkeys(index for index in indices if index is not None))


def needed_by(goal: Goal, references: Sequence[Reference]) -> list[int]:
    """Those that it uses, and those that they are related to."""
    needed = used_by(goal)
    for index in needed:
        needed += [r.other for r in references[index].relations if r.other not in needed]
    return needed


def carried_over(source: Sequence[Reference], index: int, table: list[Reference]) -> Reference:
    """`source[index]` as it reads in `table`, which gains whatever it is related to."""
    relations = []
    for relation in source[index].relations:
        table.append(carried_over(source, relation.other, table))
        relations.append(replace(relation, other=len(table) - 1))
    return replace(source[index], relations=tuple(relations))
