"""Weighs the other things that a command may have meant against what the map holds."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from embodied_dialog.core.beliefs import World
from embodied_dialog.core.domain import PORTABLE, Domain
from embodied_dialog.core.readings import RunnerUp
from embodied_dialog.core.tasks import Goal, Quantifier, Reference, Task

_UNSEEN = 0.05
"""The weight of a guess for each piece of furniture or machine that it needs and the map lacks."""
_NOT_FOUND = 0.01
"""The same, for a thing that was looked for in vain."""


def _destinations(goals: Sequence[Goal]) -> list[int]:
    return [c.other for goal in goals for c in goal.conditions if c.other is not None]


def furniture_meant(
    said: Reference, guesses: Sequence[RunnerUp], domain: Domain, world: World
) -> Iterator[str]:
    """The kinds in the map that people call by the name of `said`, the likeliest first."""
    guessed = (
        program.references[index].category
        for program in (guess.program for guess in guesses)
        for index in _destinations(program.goals)
    )
    for kind in dict.fromkeys([*guessed, *world.by_category]):
        if kind in world.by_category and kind in domain.categories:
            alike = (
                domain.is_a(said.category, other) for other in domain.categories[kind].resembles
            )
            if not domain.is_a(kind, PORTABLE) and (domain.is_a(kind, said.category) or any(alike)):
                yield kind


def settled(task: Task, guesses: Sequence[RunnerUp], domain: Domain, world: World) -> Task:
    """With no dining table in the map, "the table" is the likeliest of those that it has.

    With no food in it, the search for "the vegetable" begins as one for the likeliest kind.
    """
    table = list(task.references)
    for index, said in enumerate(task.references) if guesses else ():
        wide = said.likely and domain.is_a(said.likely, said.category)
        known = any(domain.is_a(kind, said.category) for kind in world.by_category)
        every = said.quantifier is Quantifier.ALL
        if wide and not (known or every) and domain.is_a(said.likely, PORTABLE):
            table[index] = replace(said, category=said.likely, likely=said.category)
    for index in _destinations(task.goals) if guesses else ():
        said = table[index]
        if said.likely and said.likely not in world.by_category:
            kinds = furniture_meant(said, guesses, domain, world)
            own = (kind for kind in kinds if domain.is_a(kind, said.category))
            table[index] = replace(said, likely=next(own, said.likely))
    return replace(task, references=tuple(table))


def still_open(
    guesses: Sequence[RunnerUp], tried: Task, missing: set[str], domain: Domain, world: World
) -> list[RunnerUp]:
    """Those that `tried` has not ruled out, the likeliest first. `missing` are categories."""

    def kind(index: int) -> str:
        known = (world.by_id[name] for name in tried.bindings.get(index, ()) if name in world.by_id)
        return next((belief.category for belief in known), tried.references[index].category)

    def weight(guess: RunnerUp) -> float:
        kinds = [reference.category for reference in guess.program.references]
        wanted = {condition.trait for goal in guess.program.goals for condition in goal.conditions}
        kinds += {use.tool for use in domain.uses if use.wants in wanted}
        unseen = [k for k in kinds if k not in world.by_category and not domain.is_a(k, PORTABLE)]
        lacking = missing.intersection(kinds) - world.by_category.keys()
        return guess.confidence * _UNSEEN ** len(unseen) * _NOT_FOUND ** len(lacking)

    table = [replace(said, category=kind(at)) for at, said in enumerate(tried.references)]
    done = _demands(table, [tried.goals[at] for at in tried.finished])
    fresh = (
        guess
        for guess in guesses
        if not _demands(guess.program.references, guess.program.goals) <= done
    )
    return sorted(fresh, key=weight, reverse=True)


def _demands(references: Sequence[Reference], goals: Sequence[Goal]) -> set[object]:
    """Each counts once for every object that it is about."""
    demands: set[object] = set()
    for goal in goals:
        if not goal.conditions and goal.target is not None:
            demands.add((goal.verb, references[goal.target].category))
        for condition in goal.conditions:
            subject = references[condition.subject]
            holder = "" if condition.other is None else references[condition.other].category
            count = subject.count if subject.quantifier is Quantifier.COUNT else 1
            demands.update((subject.category, condition.trait, holder, n) for n in range(count))
    return demands
