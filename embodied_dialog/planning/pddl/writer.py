"""Writes a problem as PDDL text. Every name in it has been checked or made by the map."""

from collections.abc import Iterable

from embodied_dialog.planning.pddl.actions import EQUAL, Action, Effect, Literal, literals_of
from embodied_dialog.planning.pddl.problem import FINISHED, Problem


def _literal(literal: Literal) -> str:
    atom = f"({' '.join(literal.atom)})"
    return atom if literal.holds else f"(not {atom})"


def _all(parts: Iterable[str]) -> str:
    return f"(and {' '.join(parts)})"


def _effect(effect: Effect) -> str:
    text = _literal(effect.literal)
    if effect.conditions:
        text = f"(when {_all(map(_literal, effect.conditions))} {text})"
    return f"(forall ({' '.join(effect.variables)}) {text})" if effect.variables else text


def _action(action: Action) -> str:
    effects = [*map(_effect, action.effects), f"(increase (total-cost) {action.cost})"]
    return (
        f"(:action {action.name} :parameters ({' '.join(action.parameters)})\n"
        f"  :precondition {_all(map(_literal, action.preconditions))}\n"
        f"  :effect {_all(effects)})"
    )


def to_pddl(problem: Problem) -> tuple[str, str]:
    """The domain and the problem. Objects are constants, so that actions can name them."""
    actions = problem.actions.values()
    sizes = {atom[0]: len(atom) - 1 for atom, _ in literals_of(actions) if atom[0] != EQUAL}
    sizes[FINISHED] = 0
    predicates = (
        f"({' '.join([name, *(f'?a{n}' for n in range(size))])})"
        for name, size in sorted(sizes.items())
    )
    domain = "\n".join(
        [
            "(define (domain task) (:requirements :adl :action-costs)",
            f"(:constants {' '.join(problem.objects)})",
            f"(:predicates {' '.join(predicates)})",
            "(:functions (total-cost) - number)",
            *map(_action, actions),
            ")",
        ]
    )
    facts = (f"({' '.join(atom)})" for atom in sorted(problem.state) if atom[0] in sizes)
    return domain, (
        f"(define (problem goal) (:domain task)\n(:init {' '.join(facts)} (= (total-cost) 0))\n"
        f"(:goal ({FINISHED})) (:metric minimize (total-cost)))"
    )
