"""A mission's conditions mean what the same formula means in Python."""

from fnmatch import fnmatchcase

from hypothesis import given
from hypothesis import strategies as st

from embodied_dialog.sim.conditions import parse_expression
from embodied_dialog.sim.things import SimObject, State

NAMES = ("Bowl_01_1", "Bowl_01_2", "Apple_1")
STATES = {"isBroken": State.BROKEN, "isHot": State.HOT, "isDirty": State.DIRTY}
LEAVES = st.tuples(
    st.sampled_from([*NAMES, "Bowl_01_*"]), st.sampled_from(list(STATES)), st.booleans()
)
FORMULAS = st.recursive(
    LEAVES,
    lambda inner: st.tuples(
        st.sampled_from(["AND", "OR", "NOT"]), st.lists(inner, min_size=1, max_size=3)
    ),
    max_leaves=10,
)
WORLDS = st.fixed_dictionaries({name: st.sets(st.sampled_from(list(STATES))) for name in NAMES})
SPELLINGS = st.sampled_from([bool, str, lambda b: str(b).lower(), lambda b: str(b).upper()])


class Scene:
    held = None

    def __init__(self, world):
        self._things = [SimObject.new(name, name.rpartition("_")[0]) for name in world]
        for thing in self._things:
            thing.states = {STATES[state] for state in world[thing.id]}

    def matching(self, pattern):
        return [thing for thing in self._things if fnmatchcase(thing.id, pattern)]


def written(formula, spell):
    match formula:
        case target, state, value:
            return {state: {"target": target, "value": spell(value)}}
        case join, parts:
            return {join: {"expressions": [written(part, spell) for part in parts]}}


def meaning(formula, world):
    match formula:
        case target, state, value:
            return any((state in world[n]) == value for n in NAMES if fnmatchcase(n, target))
        case join, parts:
            truths = [meaning(part, world) for part in parts]
            return {"AND": all(truths), "OR": any(truths), "NOT": not any(truths)}[join]


@given(FORMULAS, WORLDS, SPELLINGS)
def test_a_condition_holds_exactly_when_its_formula_does(formula, world, spell):
    assert parse_expression(written(formula, spell)).holds(Scene(world)) == meaning(formula, world)
