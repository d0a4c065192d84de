"""Builds a PDDL problem from the domain's actions, a grounded goal and earlier failures."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass

from embodied_dialog.core.traits import COLOUR, FILLED, HOLDING, IN
from embodied_dialog.planning.grounding.grounded_goal import GroundedGoal
from embodied_dialog.planning.pddl.action_index import ActionIndex
from embodied_dialog.planning.pddl.actions import (
    ABSENT,
    EQUAL,
    JUST_RUN,
    SOMEWHERE,
    Action,
    Atom,
    Effect,
    Literal,
    Move,
    Plan,
)
from embodied_dialog.planning.pddl.pddl_state import PddlState

FINISHED = "finished"
FIND = "find"
FINISH = "finish"
_USED = "used"
"""The instrument has had a part in what the goal asks for."""
_INSTRUMENT = "instrument"
OWN_PREDICATES = frozenset({FINISHED, _USED, _INSTRUMENT})


@dataclass(frozen=True)
class Problem:
    actions: Mapping[str, Action]
    objects: tuple[str, ...]
    state: frozenset[Atom]

    def after(self, move: Move, state: frozenset[Atom]) -> frozenset[Atom] | None:
        """None when the move cannot be made."""
        action = self.actions.get(move.action)
        known = all(name in self.objects for name in move.arguments)
        if action and known and action.allows(move.arguments, state):
            return action.apply(move.arguments, state, self.objects)
        return None

    def solved_by(self, plan: Plan) -> bool:
        state = self.state
        for move in plan:
            if (following := self.after(move, state)) is None:
                return False
            state = following
        return (FINISHED,) in state


def formulate(
    rules: ActionIndex,
    pddl_state: PddlState,
    grounded: GroundedGoal,
    objects: Iterable[str],
    banned: Collection[Move] = (),
) -> Problem:
    """The problem over `objects`, what holds them and what is in their way."""
    names = _closure(pddl_state, [*objects, *rules.constants])
    state = set(pddl_state.state(names))
    state.update((f"banned-{move.action}", *move.arguments) for move in banned if move.arguments)
    state = {atom for atom in state if names.keys() >= set(atom[1:])}
    present = {atom[0] for atom in state} | rules.changing | {EQUAL}
    actions = [
        _fit(action, grounded, any(move.action == action.name for move in banned))
        for action in rules.actions.values()
        if all(atom[0] in present for atom, holds in action.preconditions if holds)
    ]
    if grounded.instrument:
        state.add((_INSTRUMENT, grounded.instrument))
    actions += _finds(pddl_state, names)
    actions += _finishes(grounded, pddl_state, names)
    return Problem({a.name: a for a in actions}, tuple(sorted(names)), frozenset(state))


def _closure(pddl_state: PddlState, objects: Iterable[str]) -> dict[str, None]:
    queue = [SOMEWHERE, *objects, *([pddl_state.world.held.id] if pddl_state.world.held else [])]
    names: dict[str, None] = {}
    for name in queue:
        if name not in names and (name == SOMEWHERE or pddl_state.atoms(name)):
            names[name] = None
            queue += pddl_state.values(name, IN) + pddl_state.values(name, FILLED)
            category = pddl_state.domain.categories.get(pddl_state.category(name))
            if category and category.capacity:
                queue += pddl_state.contents(name)
            if category and category.colour and category.links:
                queue += pddl_state.values(name, COLOUR)
    return names


def _fit(action: Action, grounded: GroundedGoal, has_bans: bool) -> Action:
    conditions, effects = list(action.preconditions), list(action.effects)
    if has_bans:
        conditions.append(Literal((f"banned-{action.name}", *action.parameters), holds=False))
    literals = [literal for option in grounded.options for literal in option.literals]
    runs = dict.fromkeys(literal.atom for literal in literals if literal.atom[0] == JUST_RUN)
    # The last of them must come last, with everything else in place.
    effects += [Effect(Literal(atom, holds=False)) for atom in list(runs)[-1:]]
    if grounded.instrument:
        wanted = _purposes(literals)
        for literal, given, variables in action.effects:
            for purpose in wanted:
                if (literal.atom[0], literal.holds) == (purpose.atom[0], purpose.holds):
                    pairs = zip(literal.atom[1:], purpose.atom[1:], strict=False)
                    same = tuple(Literal((EQUAL, a, b)) for a, b in pairs if a != b)
                    effects += [
                        Effect(
                            Literal((_USED,)),
                            (*given, *same, Literal((_INSTRUMENT, name))),
                            variables,
                        )
                        for name in action.parameters
                    ]
    return action._replace(preconditions=tuple(conditions), effects=tuple(effects))


def _purposes(literals: Iterable[Literal]) -> list[Literal]:
    """What an instrument could be for: any change but a move."""
    return [lit for lit in literals if lit.atom[0] not in (ABSENT, JUST_RUN, IN, HOLDING)]


def _finds(pddl_state: PddlState, names: Iterable[str]) -> Iterator[Action]:
    for name in names:
        if (placeholder := pddl_state.placeholders.get(name)) and placeholder.cost is not None:
            conditions = Literal((EQUAL, "?x", name)), Literal((ABSENT, "?x"))
            effect = Effect(Literal((ABSENT, "?x"), holds=False))
            yield Action(f"{FIND}-{name}", ("?x",), conditions, (effect,), placeholder.cost)


def _finishes(
    grounded: GroundedGoal, pddl_state: PddlState, names: Collection[str]
) -> Iterator[Action]:
    for number, option in enumerate(grounded.options):
        conditions = option.literals
        # A body or a saved map may name contents that the domain lacks, and those are any text.
        if any(term not in names for atom, _ in conditions for term in atom[1:]):
            continue
        if grounded.instrument and not all(map(pddl_state.holds, _purposes(conditions))):
            conditions += (Literal((_USED,)),)
        effect = Effect(Literal((FINISHED,)))
        yield Action(f"{FINISH}-{number}", (), conditions, (effect,), 1 + len(option.deeds))
