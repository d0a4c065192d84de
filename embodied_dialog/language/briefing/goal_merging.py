"""Merges the goals of a briefing's lines, which repeat one another in any order."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from embodied_dialog.core.bodies import APPROACH, PICKUP
from embodied_dialog.core.tasks import Condition, Goal, Quantifier, used_by
from embodied_dialog.core.traits import IN, MADE
from embodied_dialog.language.goal_grammar.coreference import Discourse
from embodied_dialog.language.goal_grammar.goal_builder import GoalBuilder


def merged(parts: GoalBuilder, overall: Sequence[Goal], discourse: Discourse) -> list[Goal]:
    subgoals, doubtful = parts.goals, parts.doubtful
    goals: list[Goal] = []
    for goal in subgoals:
        if not (goals and _covers(goals[-1], goal, discourse)):
            goals.append(goal)
        elif goals[-1].instrument is None:
            goals[-1] = replace(goals[-1], instrument=goal.instrument)
    for goal in overall:
        # Subgoals do their own fetching, and a last pickup would undo a delivery.
        fetches = bool(subgoals) and goal.verb in (APPROACH, PICKUP)
        if not fetches and not any(_covers(g, goal, discourse) for g in goals):
            goals.append(goal)
    goals = [goal for goal in goals if not _is_sweeping(goal, discourse)]
    for goal in list(goals):
        _change_first(goal, goals, discourse)
    for goal in list(goals):
        _deliver_last(goal, goals, discourse)
    # A search for what may have been misread waits, unless another goal shares its things.
    uses = Counter(index for goal in goals for index in set(used_by(goal)))
    goals.sort(key=lambda goal: goal in doubtful and {uses[i] for i in used_by(goal)} == {1})
    return [replace(goal, anytime=True) for goal in goals]


def _is_sweeping(goal: Goal, discourse: Discourse) -> bool:
    """ "Return the missing items" does not mean everything that can be carried."""
    subjects = (discourse.references[condition.subject] for condition in goal.conditions)
    return any(
        discourse.kinds.is_wide(subject.category) and subject.quantifier is not Quantifier.ANY
        for subject in subjects
    )


def _covers(goal: Goal, later: Goal, discourse: Discourse) -> bool:
    if not later.conditions:
        return goal == later
    return all(
        any(_implies(condition, wanted, discourse) for condition in goal.conditions)
        for wanted in later.conditions
    )


def _implies(condition: Condition, wanted: Condition, discourse: Discourse) -> bool:
    """On the manager's desk is also somewhere in the manager's office."""
    if condition == wanted:
        return True
    if condition.other is None or wanted.other is None or condition.subject != wanted.subject:
        return False
    exact, loose = discourse.references[condition.other], discourse.references[wanted.other]
    domain = discourse.kinds.domain
    if loose.category in domain.categories or exact.category not in domain.categories:
        return False
    return (loose.room,) in ((exact.room,), domain.categories[exact.category].rooms)


def _change_first(goal: Goal, goals: list[Goal], discourse: Discourse) -> None:
    """In "deliver the fixed mug" and "fix the mug", the first line names the second's result."""
    for wanted in goal.conditions:
        thing = discourse.references[wanted.subject]
        if wanted.trait in thing.traits:
            traits = tuple(trait for trait in thing.traits if trait != wanted.trait)
            discourse.references[wanted.subject] = replace(thing, traits=traits)
            first = next(at for at, other in enumerate(goals) if wanted.subject in used_by(other))
            if not any(
                c.trait.predicate in discourse.kinds.domain.states for c in goals[first].conditions
            ):
                goals.insert(first, goals.pop(goals.index(goal)))
        elif wanted.trait.predicate == MADE:
            alike = {i for i, r in enumerate(discourse.references) if r.category == thing.category}
            first = next(
                at for at, other in enumerate(goals) if not alike.isdisjoint(used_by(other))
            )
            goals.insert(first, goals.pop(goals.index(goal)))


def _deliver_last(goal: Goal, goals: list[Goal], discourse: Discourse) -> None:
    """A thing is delivered after whatever else is to be done to it, wherever that is listed."""
    delivery = next((c for c in goal.conditions if c.trait.predicate == IN), None)
    if delivery is None or delivery.other is None:
        return
    holder = discourse.kinds.domain.categories.get(discourse.references[delivery.other].category)
    if holder and holder.purpose:
        return  # Putting it in a machine is a step on the way.
    at = next(at for at, other in enumerate(goals) if other is goal)
    last = at
    for position, later in enumerate(goals[at + 1 :], at + 1):
        about = [c.trait.predicate for c in later.conditions if c.subject == delivery.subject]
        if IN in about:
            return
        if about or (
            later.target == delivery.subject and later.verb in discourse.kinds.domain.macros
        ):
            last = position
    goals.insert(last, goals.pop(at))
