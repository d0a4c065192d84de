"""One planning problem: the domain's actions, fitted to an aim and to what has gone wrong."""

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
"""The instrument has had a part in what the aim asks for."""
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
    scene: PddlState,
    aim: GroundedGoal,
    objects: Iterable[str],
    banned: Collection[Move] = (),
) -> Problem:
    """The problem over `objects`, what holds them and what is in their way."""
    names = _closure(scene, [*objects, *rules.constants])
    state = set(scene.state(names))
    state.update((f"banned-{move.action}", *move.arguments) for move in banned if move.arguments)
    state = {atom for atom in state if names.keys() >= set(atom[1:])}
    present = {atom[0] for atom in state} | rules.changing | {EQUAL}
    actions = [
        _fit(action, aim, any(move.action == action.name for move in banned))
        for action in rules.actions.values()
        if all(atom[0] in present for atom, holds in action.preconditions if holds)
    ]
    if aim.instrument:
        state.add((_INSTRUMENT, aim.instrument))
    actions += _finds(scene, names)
    actions += _finishes(aim, scene, names)
    return Problem({a.name: a for a in actions}, tuple(sorted(names)), frozenset(state))


def _closure(scene: PddlState, objects: Iterable[str]) -> dict[str, None]:
    queue = [SOMEWHERE, *objects, *([scene.world.held.id] if scene.world.held else [])]
    names: dict[str, None] = {}
    for name in queue:
        if name not in names and (name == SOMEWHERE or scene.atoms(name)):
            names[name] = None
            queue += scene.values(name, IN) + scene.values(name, FILLED)
            category = scene.domain.categories.get(scene.category(name))
            if category and category.capacity:
                queue += scene.contents(name)
            if category and category.colour and category.links:
                queue += scene.values(name, COLOUR)
    return names


def _fit(action: Action, aim: GroundedGoal, has_bans: bool) -> Action:
    conditions, effects = list(action.preconditions), list(action.effects)
    if has_bans:
        conditions.append(Literal((f"banned-{action.name}", *action.parameters), holds=False))
    literals = [literal for option in aim.options for literal in option.literals]
    runs = dict.fromkeys(literal.atom for literal in literals if literal.atom[0] == JUST_RUN)
    # The last of them must come last, with everything else in place.
    effects += [Effect(Literal(atom, holds=False)) for atom in list(runs)[-1:]]
    if aim.instrument:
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


def _finds(scene: PddlState, names: Iterable[str]) -> Iterator[Action]:
    for name in names:
        if (ghost := scene.ghosts.get(name)) and ghost.cost is not None:
            conditions = Literal((EQUAL, "?x", name)), Literal((ABSENT, "?x"))
            effect = Effect(Literal((ABSENT, "?x"), holds=False))
            yield Action(f"{FIND}-{name}", ("?x",), conditions, (effect,), ghost.cost)


def _finishes(aim: GroundedGoal, scene: PddlState, names: Collection[str]) -> Iterator[Action]:
    for number, option in enumerate(aim.options):
        conditions = option.literals
        # A body or a saved map may name contents that the domain lacks, and those are any text.
        if any(term not in names for atom, _ in conditions for term in atom[1:]):
            continue
        if aim.instrument and not all(map(scene.holds, _purposes(conditions))):
            conditions += (Literal((_USED,)),)
        effect = Effect(Literal((FINISHED,)))
        yield Action(f"{FINISH}-{number}", (), conditions, (effect,), 1 + len(option.deeds))
