"""Puts an errand's goals into a plain command, for the user to confirm."""

from collections.abc import Sequence

from embodied_dialog.core.domain import SURFACE, Domain
from embodied_dialog.core.tasks import Goal, Quantifier, Reference
from embodied_dialog.core.traits import Trait


def paraphrase(references: Sequence[Reference], goals: Sequence[Goal], domain: Domain) -> str:
    def adjective(trait: Trait) -> str:
        state = domain.states[trait.predicate]
        return next(iter(state.names if trait.holds else state.opposites), f"not {state.names[0]}")

    def thing(index: int, adjectives: Sequence[str] = ()) -> str:
        reference = references[index]
        amounts = {Quantifier.COUNT: f"{reference.count} of the", Quantifier.ALL: "every"}
        entry = domain.categories.get(reference.category) or domain.categories[reference.likely]
        return " ".join([amounts.get(reference.quantifier, "the"), *adjectives, entry.names[0]])

    def command(goal: Goal) -> str:
        if not goal.conditions:
            verb, _, rest = domain.macros[goal.verb].names[0].partition(" ")
            target = "" if goal.target is None else thing(goal.target)
            return " ".join(filter(None, [verb, target, rest]))
        last = goal.conditions[-1]
        adjectives = [adjective(c.trait) for c in goal.conditions if c.other is None]
        if last.other is None:
            return f"get {thing(last.subject)} {' and '.join(adjectives)}"
        holder = references[last.other]
        onto = "on" if domain.is_a(holder.likely or holder.category, SURFACE) else "in"
        return f"put {thing(last.subject, adjectives)} {onto} {thing(last.other)}"

    return " and ".join(map(command, goals))
