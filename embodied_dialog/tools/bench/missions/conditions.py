"""`--say conditions`: a mission's goal conditions as a task, with references in place of ids."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from itertools import product
from typing import Any

from embodied_dialog.bodies.arena.replies import SceneObject
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.tasks import Condition, Goal, Quantifier, Relation, RelationKind, Task
from embodied_dialog.core.traits import COLOUR, DID, FILLED, HOLDING, IN, ON, OPEN, Trait
from embodied_dialog.sim import conditions as arena
from embodied_dialog.sim import mission as missions
from embodied_dialog.sim.things import SPAWNED, State, type_of
from embodied_dialog.tools.bench.missions.descriptions import Describer

_Claim = tuple[str, Trait, str]
"""An id or a pattern, what must hold of it, and the id of the receptacle for `in`."""
_Options = list[tuple[_Claim, ...]]
_MAX_OPTIONS = 64
_PAINTED = Trait("painted")
_TRAITS = {
    State.OPENED: Trait(OPEN),
    State.TOGGLED: Trait(ON),
    State.POWERED: Trait("unpowered", holds=False),
    State.SCANNED: Trait(DID, "scan"),
    State.EXAMINED: Trait(DID, "examine"),
}
"""The other states have the same name in the domain."""


def task_from_conditions(
    domain: Domain, document: Mapping[str, Any], objects: Sequence[SceneObject]
) -> Task:
    # A goal that can be lost again is best met last.
    ordered = sorted(missions.parse_mission(document).goals, key=lambda goal: goal.can_reset)
    wanted = [options for goal in ordered for part in _parts(goal) if (options := _options(part))]
    if len(lasting := [_join(goal) for goal in ordered if goal.can_reset]) > 1:
        wanted += filter(None, [_options(arena.AllOf(tuple(lasting)))[:_MAX_OPTIONS]])
    wanted = [[_with_paint(option, objects) for option in options] for options in wanted]
    describer, indices = Describer(domain, objects), dict[tuple[str, int], int]()
    names = dict.fromkeys(n for options in wanted for option in options for n in _names(option))

    def reference(name: str, goal: int) -> int:
        # A pattern may be met by another object in each goal. What is made is made once.
        key = name, goal if name.endswith("*") and SPAWNED not in name else 0
        if key not in indices:
            twins = [other for other in names if _interchangeable(name, other, wanted)]
            indices[key] = index = describer.describe(name, twins)
            described = describer.references[index]
            if _means_each(name, wanted, index in describer.ambiguous):
                described = replace(described, quantifier=Quantifier.ALL)
            others = tuple(
                Relation(RelationKind.OTHER, earlier)
                for (other, _), earlier in indices.items()
                if other != name
                and "*" not in name + other
                and describer.references[earlier].category == described.category
            )
            describer.references[index] = replace(described, relations=described.relations + others)
        return indices[key]

    goals = []
    for number, options in enumerate(wanted):
        conditions = (
            Condition(reference(name, number), trait, reference(o, number) if o else None, option)
            for option, claims in enumerate(options)
            for name, trait, o in claims
        )
        goals.append(Goal(tuple(conditions), anytime=True))
    return Task("conditions", tuple(describer.references), tuple(goals))


def _parts(goal: missions.MissionGoal) -> Iterator[arena.Condition]:
    """Splits a goal that holds several things into conditions to meet one after another."""
    held = [term for term in goal.terms if isinstance(term, arena.Held)]
    if goal.needs_all and len(held) > 1:
        yield from held[:-1]
        yield arena.AllOf(tuple(term for term in goal.terms if term not in held[:-1]))
    else:
        yield _join(goal)


def _join(goal: missions.MissionGoal) -> arena.Condition:
    return (arena.AllOf if goal.needs_all else arena.AnyOf)(goal.terms)


def _with_paint(option: tuple[_Claim, ...], objects: Sequence[SceneObject]) -> tuple[_Claim, ...]:
    """Adds that an object must be painted, for each colour that it has not been painted.

    Arena's colour condition is about paint, so an apple that grew red does not meet it.
    """

    def is_painted(name: str, colour: str) -> bool:
        return any(
            fnmatchcase(thing.id, name) and str(thing.current_states.get("COLOR")).lower() == colour
            for thing in objects
        )

    return option + tuple(
        (name, _PAINTED, "")
        for name, trait, _ in option
        if trait.predicate == COLOUR and trait.holds and not is_painted(name, trait.value)
    )


def _means_each(name: str, goals: list[_Options], ambiguous: bool) -> bool:
    """True for "no apple is on the table", and for a desk that no words tell from the next one.

    Trying each such desk in turn does no harm. Breaking each such bowl would.
    """
    uses = [
        (len(options), subject, trait)
        for options in goals
        for option in options
        for subject, trait, other in option
        if name in (subject, other)
    ]
    if name.endswith("*"):
        return all(use[1:] == (name, Trait(IN, holds=False)) for use in uses)
    return ambiguous and all(
        size == 1 and (subject != name or trait.predicate == DID) for size, subject, trait in uses
    )


def _options(condition: arena.Condition, holds: bool = True) -> _Options:
    """The disjunctive normal form, without the options that the agent has no words for."""
    match condition:
        case arena.NoneOf(parts):
            return _options(arena.AnyOf(parts), not holds)
        case arena.AllOf(parts) | arena.AnyOf(parts):
            inner = [_options(part, holds) for part in parts]
            if isinstance(condition, arena.AllOf) == holds:
                return [tuple(dict.fromkeys(sum(choice, ()))) for choice in product(*inner)]
            return list(dict.fromkeys(option for options in inner for option in options))
        case arena.Flag(target, State.LOCKED, locked):
            # That a door opens is the only sign that it is not locked.
            return [] if locked == holds else [((target, Trait(OPEN), ""),)]
    name, trait, other = _claim(condition)
    if trait.predicate == DID and trait.holds != holds:
        return [()]
    return [((name, replace(trait, holds=trait.holds == holds), other),)]


def _claim(leaf: arena.Leaf) -> _Claim:
    match leaf:
        case arena.Flag(target, state, value):
            trait = _TRAITS.get(state, Trait(state.value))
            return target, replace(trait, holds=trait.holds == value), ""
        case arena.Held(target):
            return target, Trait(HOLDING), ""
        case arena.Contains(target, item):
            return item, Trait(IN), target
        case arena.FilledWith(target, content):
            return target, Trait(FILLED, (content or "").lower()), ""
        case arena.Coloured(target, colour):
            return target, Trait(COLOUR, colour.lower()), ""


def _names(option: tuple[_Claim, ...]) -> Iterator[str]:
    return (name for subject, _, other in option for name in (subject, other) if name)


def _same_type(first: str, second: str) -> bool:
    return type_of(first) == type_of(second) and "*" not in first + second


def _interchangeable(first: str, second: str, goals: list[_Options]) -> bool:
    """Whether the mission would be the same with the two objects swapped."""

    def shape(swap: Mapping[str, str]) -> set[frozenset[frozenset[_Claim]]]:
        return {
            frozenset(
                frozenset((swap.get(s, s), trait, swap.get(o, o)) for s, trait, o in option)
                for option in options
            )
            for options in goals
        }

    return _same_type(first, second) and shape({}) == shape({first: second, second: first})
