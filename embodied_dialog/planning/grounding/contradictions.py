"""Finds conditions that can never hold together, which a search would take long to show."""

from collections.abc import Sequence
from itertools import permutations

from embodied_dialog.core.traits import COLOUR, HOLDING, IN
from embodied_dialog.planning.pddl.action_index import ActionIndex
from embodied_dialog.planning.pddl.actions import SOMEWHERE, Atom, Literal


def is_contradictory(literals: Sequence[Literal], rules: ActionIndex) -> bool:
    wanted = [atom for atom, holds in literals if holds and SOMEWHERE not in atom]
    if any(not holds and atom in wanted for atom, holds in literals):
        return True
    pairs = permutations(dict.fromkeys(wanted), 2)
    return any(_rules_out(first, second, rules) for first, second in pairs)


def _rules_out(first: Atom, second: Atom, rules: ActionIndex) -> bool:
    kinds, same_subject = (first[0], second[0]), first[1:2] == second[1:2]
    if kinds == (HOLDING, HOLDING) or (kinds == (IN, IN) and first[1:] == second[:0:-1]):
        return True
    if kinds in ((IN, IN), (COLOUR, COLOUR), (HOLDING, IN)):
        return same_subject
    unary = same_subject and len(first) == len(second) == 2
    return unary and _undoes(*kinds, rules) and _undoes(second[0], first[0], rules)


def _undoes(made: str, other: str, rules: ActionIndex) -> bool:
    """Whether whatever makes the one true makes the other false, as heating does to cold."""
    ways = rules.achievers.get((made, True), ())
    return bool(ways) and all(
        effect._replace(literal=Literal((other, *effect.literal.atom[1:]), False)) in action.effects
        for action, effect in ways
    )
