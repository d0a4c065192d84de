"""A domain's actions, indexed for reasoning backwards from what is wanted."""

from collections.abc import Collection, Iterable, Iterator

from embodied_dialog.core.bodies import TOGGLE
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.traits import IN
from embodied_dialog.planning.pddl import actions as built_in
from embodied_dialog.planning.pddl.actions import (
    ABSENT,
    CAN,
    JUST_RUN,
    SOMEWHERE,
    Action,
    Atom,
    Effect,
    Literal,
    literals_of,
)
from embodied_dialog.planning.pddl.pddl_state import MAKEABLE


class ActionIndex:
    def __init__(
        self, domain: Domain, actions: Iterable[Action], verbs: Collection[str] | None = None
    ) -> None:
        """`verbs` are the body's. Without them it is taken to have all."""
        actions = list(actions)
        verbs = {action.verb for action in actions} if verbs is None else verbs
        self.actions = {action.name: _completed(action) for action in _possible(actions, verbs)}
        self.tags = {*domain.categories, *domain.affordances, built_in.HUE, built_in.SUBSTANCE}
        """The predicates that say what kind of thing their argument is."""
        self.links = {io for category in domain.categories.values() for io in category.links}
        self.achievers: dict[tuple[str, bool], list[tuple[Action, Effect]]] = {}
        for action in self.actions.values():
            for effect in action.effects:
                key = effect.literal.atom[0], effect.literal.holds
                self.achievers.setdefault(key, []).append((action, effect))
        terms = (term for atom, _ in literals_of(self.actions.values()) for term in atom[1:])
        self.constants = sorted({term for term in terms if term[0] != "?"})
        self.changing = {ABSENT, *(predicate for predicate, _ in self.achievers)}


def _possible(actions: Iterable[Action], verbs: Collection[str]) -> Iterator[Action]:
    """Those that the body can do, with every condition on its verbs settled."""

    def allows(conditions: Iterable[Literal]) -> bool:
        return all((atom[1] in verbs) == holds for atom, holds in conditions if _of_body(atom))

    def rest(conditions: Iterable[Literal]) -> tuple[Literal, ...]:
        return tuple(literal for literal in conditions if not _of_body(literal.atom))

    for action in actions:
        if action.verb in verbs and allows(action.preconditions):
            effects = tuple(
                effect._replace(conditions=rest(effect.conditions))
                for effect in action.effects
                if allows(effect.conditions)
            )
            yield action._replace(preconditions=rest(action.preconditions), effects=effects)


def _of_body(atom: Atom) -> bool:
    """With a parameter in place of a verb, `can` is the category."""
    return atom[0] == CAN and not atom[1].startswith("?")


def _completed(action: Action) -> Action:
    """Adds what goes without saying: that objects are there, unless the action makes them."""
    made = [name for name in action.parameters if Literal((ABSENT, name)) in action.preconditions]
    conditions = (
        Literal((MAKEABLE, name)) if name in made else Literal((ABSENT, name), holds=False)
        for name in action.parameters
    )
    effects = [Effect(Literal((IN, name, SOMEWHERE), holds=False)) for name in made]
    if action.verb == TOGGLE:
        effects.append(Effect(Literal((JUST_RUN, action.parameters[0]))))
    return action._replace(
        preconditions=(*action.preconditions, *conditions), effects=(*action.effects, *effects)
    )
