"""Applies "no, the blue one" to the command before it."""

from collections.abc import Sequence
from dataclasses import replace

from embodied_dialog.core.bodies import GO_TO
from embodied_dialog.core.domain import PORTABLE, Domain
from embodied_dialog.core.tasks import (
    Reference,
    RelationKind,
    Task,
    carried_over,
    needed_by,
    used_by,
)


def corrected(task: Task, said: Sequence[Reference], domain: Domain) -> Task | None:
    """None when nothing in the task is of the sort that was said."""
    table = list(task.references)
    new = carried_over(said, 0, table)
    trips = [at for at, goal in enumerate(task.goals) if goal.verb == GO_TO]
    if trips and new == Reference(room=new.room, pronoun=True):
        goals = list(task.goals)
        goals[trips[-1]] = replace(goals[trips[-1]], room=new.room)
        return replace(task, goals=tuple(goals), finished=task.finished - {trips[-1]})
    used = [index for goal in task.goals[::-1] for index in used_by(goal)]
    index = max(used, key=lambda at: _likeness(table[at], new, domain), default=None)
    if index is None or not _likeness(table[index], new, domain):
        return None
    others = tuple(r for r in new.relations if r.kind is RelationKind.OTHER)
    new = replace(new, relations=tuple(r for r in new.relations if r not in others))
    table[index] = _merged(table[index], new, domain)
    bindings = {at: beliefs for at, beliefs in task.bindings.items() if at != index}
    for relation in others if index in task.bindings else ():  # "No, the other one".
        bindings[relation.other] = task.bindings[index]
        table[index] = replace(table[index], relations=(*table[index].relations, relation))
    redone = {at for at, goal in enumerate(task.goals) if index in needed_by(goal, table)}
    return replace(
        task,
        references=tuple(replace(reference, pronoun=False) for reference in table),
        bindings=bindings,
        finished=task.finished - redone,
    )


def _likeness(old: Reference, new: Reference, domain: Domain) -> int:
    if new.category:
        if domain.is_a(old.category, new.category) or domain.is_a(new.category, old.category):
            return 2
        return int(domain.is_a(old.category, PORTABLE) == domain.is_a(new.category, PORTABLE))
    contrasts = (
        domain.colour_of(old.category, old.traits) and domain.colour_of("", new.traits),
        {trait.predicate for trait in old.traits} & {trait.predicate for trait in new.traits},
        old.order and new.order,
        old.room and new.room,
    )
    return 1 + any(contrasts)


def _merged(old: Reference, new: Reference, domain: Domain) -> Reference:
    if new.category and not domain.is_a(old.category, new.category):
        return new
    category, entry = old.category, domain.categories.get(old.category)
    traits = new.traits
    if entry and entry.colour and entry.kind and (colour := domain.colour_of("", traits)):
        # The colour is in the category, as for a red desk, so it is the category that changes.
        kinds = domain.kinds_of(entry.kind)
        category = next((k for k in kinds if domain.categories[k].colour == colour), entry.kind)
        traits = traits if category == entry.kind else ()
    changed = {trait.predicate for trait in traits}
    placed = new if new.room or new.relations else old
    return replace(
        old,
        category=category,
        traits=(*(trait for trait in old.traits if trait.predicate not in changed), *traits),
        room=placed.room,
        relations=placed.relations,
        order=new.order,
        rank=new.rank,
    )
