"""A domain's actions, flattened so that every condition is a conjunction of literals."""

from collections.abc import Collection, Iterable, Mapping, Sequence, Set
from itertools import product
from typing import NamedTuple

Atom = tuple[str, ...]
"""A predicate and its arguments. Variables begin with a question mark."""

# What the planner itself adds to a problem. docs/domains.md says what each means.
EQUAL = "="
ABSENT = "absent"
CAN = "can"
FITS = "fits"
HAND_EMPTY = "hand-empty"
HUE = "hue"
JUST_RUN = "just-run"
SAME_ROOM = "same-room"
LADEN = "laden"
MIXES = "mixes"
SINGLE = "single"
SUBSTANCE = "substance"
WANTED = "wanted"
BUILT_IN = frozenset(
    {
        EQUAL,
        ABSENT,
        CAN,
        FITS,
        HAND_EMPTY,
        HUE,
        JUST_RUN,
        LADEN,
        MIXES,
        SAME_ROOM,
        SINGLE,
        SUBSTANCE,
        WANTED,
    }
)
SOMEWHERE = "somewhere"
"""The holder of what has no known one. Putting a thing there means on the nearest fit surface."""


class Literal(NamedTuple):
    atom: Atom
    holds: bool = True

    def ground(self, binding: Mapping[str, str]) -> "Literal":
        return Literal(tuple([binding.get(term, term) for term in self.atom]), self.holds)

    def true_in(self, state: Set[Atom]) -> bool:
        atom = self.atom
        return (atom[1] == atom[2] if atom[0] == EQUAL else atom in state) == self.holds


class Effect(NamedTuple):
    literal: Literal
    conditions: tuple[Literal, ...] = ()
    variables: tuple[str, ...] = ()
    """It happens for every value of these that meets the conditions."""


class Action(NamedTuple):
    name: str
    """The body's verb, then a hyphen and anything. The first parameter is the verb's target."""
    parameters: tuple[str, ...]
    preconditions: tuple[Literal, ...]
    effects: tuple[Effect, ...]
    cost: int = 1

    @property
    def verb(self) -> str:
        return self.name.partition("-")[0]

    def allows(self, arguments: Sequence[str], state: Set[Atom]) -> bool:
        binding = dict(zip(self.parameters, arguments, strict=True))
        return all(literal.ground(binding).true_in(state) for literal in self.preconditions)

    def apply(
        self, arguments: Sequence[str], state: frozenset[Atom], objects: Collection[str]
    ) -> frozenset[Atom]:
        binding = dict(zip(self.parameters, arguments, strict=True))
        changes: dict[bool, set[Atom]] = {True: set(), False: set()}
        for literal, conditions, variables in self.effects:
            for values in product(objects, repeat=len(variables)):
                binding.update(zip(variables, values, strict=True))
                if all(condition.ground(binding).true_in(state) for condition in conditions):
                    changes[literal.holds].add(literal.ground(binding).atom)
        return state - changes[False] | changes[True]


class Move(NamedTuple):
    """One step of a plan."""

    action: str
    arguments: tuple[str, ...] = ()

    @property
    def verb(self) -> str:
        return self.action.partition("-")[0]

    def __str__(self) -> str:
        return f"({' '.join((self.action, *self.arguments))})"


Plan = tuple[Move, ...]


def literals_of(actions: Iterable[Action]) -> Iterable[Literal]:
    for action in actions:
        yield from action.preconditions
        for effect in action.effects:
            yield effect.literal
            yield from effect.conditions
