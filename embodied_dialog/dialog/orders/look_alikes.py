"""Chooses among the categories that a name may mean, by which of them the map has."""

from collections.abc import Sequence
from dataclasses import replace

from embodied_dialog.core.beliefs import World
from embodied_dialog.core.domain import PORTABLE, Domain
from embodied_dialog.core.program import Program
from embodied_dialog.core.readings import RunnerUp
from embodied_dialog.core.tasks import Quantifier, Reference, Task


def furniture_meant(said: Reference, domain: Domain, world: World, *likely: str) -> list[str]:
    """The kinds in the map that people call by the name of `said`, the likeliest first."""
    entry = domain.categories.get(said.category)
    akin = (kind for kind in world.by_category if entry and domain.is_a(kind, entry.kind or kind))
    kinds = dict.fromkeys([said.likely, *likely, *akin, *world.by_category])
    known = (kind for kind in kinds if kind in world.by_category and kind in domain.categories)
    return [k for k in known if not domain.is_a(k, PORTABLE) and domain.may_mean(said.category, k)]


def settled(task: Task, others: Sequence[RunnerUp], domain: Domain, world: World) -> Task:
    """With no dining table in the map, "the table" is the likeliest of those that it has.

    With no food in it, the search for "the vegetable" begins as one for the likeliest kind.
    """
    table = list(task.references)
    likely = [said.likely for other in others for said in other.program.references]
    for index, said in enumerate(task.references):
        if not (said.likely and domain.is_a(said.likely, said.category)):
            continue
        known = any(domain.is_a(kind, said.category) for kind in world.by_category)
        if not domain.is_a(said.likely, PORTABLE):
            kinds = furniture_meant(said, domain, world, *likely)
            own = (kind for kind in kinds if domain.is_a(kind, said.category))
            table[index] = replace(said, likely=next(own, said.likely))
        elif not known and said.quantifier is not Quantifier.ALL:
            table[index] = replace(said, category=said.likely, likely=said.category)
    return replace(task, references=tuple(table))


def narrowed(program: Program, domain: Domain, world: World) -> Program:
    """Each name stands for the kind that it was only likely to mean, if that may be here."""

    def meant(said: Reference) -> Reference:
        here = said.likely in world.by_category or domain.is_a(said.likely, PORTABLE)
        return replace(said, category=said.likely, likely="") if here else said

    return program.with_references(list(map(meant, program.references)))
