"""Checks a goal against what the domain says that its objects allow."""

from collections.abc import Iterator, Sequence

from embodied_dialog.core.domain import PORTABLE, RECEPTACLE, Domain
from embodied_dialog.core.readings import Objection
from embodied_dialog.core.tasks import Goal, Reference
from embodied_dialog.core.traits import FILLED, HOLDING, IN
from embodied_dialog.language.goal_grammar.categories import VESSEL, Kinds


def needs(goal: Goal, domain: Domain) -> Iterator[tuple[int, str]]:
    """Each reference that the verb calls for an affordance of.

    The conditions before the last are wishes, as in "a cold apple", and may hold already.
    """
    for condition in goal.conditions[-1:]:
        predicate = condition.trait.predicate
        state = domain.states.get(predicate)
        if predicate in (IN, HOLDING):
            yield condition.subject, PORTABLE
        elif predicate == FILLED:
            yield condition.subject, VESSEL
        elif state and state.needs:
            yield condition.subject, state.needs
        if condition.other is not None:
            yield condition.other, RECEPTACLE


def objections_to(goal: Goal, references: Sequence[Reference], kinds: Kinds) -> list[Objection]:
    domain = kinds.domain
    wanted = ((references[index].category, tag) for index, tag in needs(goal, domain))
    return [
        Objection(category=category, affordance=tag)
        for category, tag in wanted
        if category in domain.categories
        and tag in domain.affordances
        and not kinds.may_be(category, tag)
    ][:1]
