"""Describes beliefs for the dialog to put into words."""

from embodied_dialog.core.beliefs import Belief, World
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.task_reports import Mention
from embodied_dialog.core.traits import COLOUR, FILLED, Trait


def _looks(domain: Domain, belief: Belief) -> tuple[Trait, ...]:
    """Its colour and states."""
    return tuple(
        Trait(fact.predicate, fact.value)
        for fact in belief.facts
        if fact.predicate in (COLOUR, FILLED) or fact.predicate in domain.states
    )


def mention(domain: Domain, world: World, belief: Belief) -> Mention:
    holder = world.by_id.get(belief.holder)
    return Mention(
        belief.category,
        belief.id,
        _looks(domain, belief),
        belief.room,
        holder.category if holder else "",
    )
