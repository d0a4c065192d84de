"""Checks a task that came from outside, so that nothing in it can become PDDL syntax."""

import math
from collections.abc import Iterator

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.tasks import Task
from embodied_dialog.core.traits import (
    COLOUR,
    DID,
    FILLED,
    GESTURE,
    HOLDING,
    IN,
    MADE,
    POSTURE,
    WEARING,
    Trait,
)
from embodied_dialog.planning.grounding.binding import references_of


def task_problems(task: Task, domain: Domain) -> Iterator[str]:
    goals, references = task.goals, task.references
    conditions = [condition for goal in goals for condition in goal.conditions]
    for index in (
        *task.bindings,
        *(index for goal in goals for index in references_of(goal)),
        *(relation.other for reference in references for relation in reference.relations),
    ):
        if not 0 <= index < len(references):
            yield f"The task names reference {index}, but has only {len(references)}."
    if not task.finished <= set(range(len(goals))):
        yield "The task counts as finished a goal that it does not have."
    for category in (reference.category for reference in references):
        if category and not domain.is_tag(category):
            yield f"I know of no category called {category!r}."
    for condition in conditions:
        if condition.other is not None and condition.trait.predicate != IN:
            yield f"Only '{IN}' can relate two references."
    for trait in (*(c.trait for c in conditions), *(t for r in references for t in r.traits)):
        if trait.predicate not in (POSTURE, GESTURE, WEARING) and not _is_known(trait, domain):
            yield f"I know of no state called {f'{trait.predicate} {trait.value}'.strip()!r}."
    for goal in goals:
        if not (goal.conditions or goal.verb):
            yield "A goal has neither conditions nor a verb."
        if not math.isfinite(goal.amount):
            yield "A goal's amount is not a number."


def _is_known(trait: Trait, domain: Domain) -> bool:
    values = {COLOUR: domain.colours.keys(), FILLED: domain.substances.keys()}
    if trait.predicate == DID:
        return bool(trait.value) and trait.holds
    if trait.predicate in values:
        return not trait.value or trait.value in values[trait.predicate]
    return not trait.value and trait.predicate in (HOLDING, IN, MADE, *domain.states)
