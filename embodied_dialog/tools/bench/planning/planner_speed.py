"""The `planning` suite: the agent's pruned planning against lama-first on the whole problem."""

import random
import statistics
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace

from embodied_dialog.core.beliefs import Belief, Fact, World
from embodied_dialog.core.bodies import BodyState
from embodied_dialog.core.domain import PORTABLE, RECEPTACLE, SURFACE, Domain
from embodied_dialog.core.events import Solve
from embodied_dialog.core.geometry import Box, Pose
from embodied_dialog.core.observations import Moment
from embodied_dialog.core.traits import COLOUR, IN, Trait
from embodied_dialog.planning.grounding.grounded_goal import GroundedGoal, Option
from embodied_dialog.planning.pddl.action_index import ActionIndex
from embodied_dialog.planning.pddl.actions import Literal
from embodied_dialog.planning.pddl.object_pruning import ObjectPruning
from embodied_dialog.planning.pddl.pddl_state import PddlState
from embodied_dialog.planning.pddl.plan_request import plan_of
from embodied_dialog.planning.pddl.problem import formulate
from embodied_dialog.planning.pddl.reader import read_actions
from embodied_dialog.planning.pddl.solver import FastDownward
from embodied_dialog.planning.pddl.writer import to_pddl

_LAMA_FIRST = (
    "let(hlm, eval_modify_costs(landmark_sum(lm_factory=lm_reasonable_orders_hps(lm_rhw()),"
    "pref=false),cost_type=one), let(hff, eval_modify_costs(ff(),cost_type=one),"
    "lazy_greedy([hff,hlm],preferred=[hff,hlm],cost_type=one,reopen_closed=false)))"
)
"""The search that Fast Downward's driver calls by that name."""
FEW, MANY = 300, 3000
_REPEATS = 5
_FIXTURES = ("microwave", "time_machine", "freezer", "sink", "colour_changer", "red_button")
_CASES = {
    "fetch": ("apple", (), ()),
    "heat": ("mug", (), ("hot",)),
    "freeze": ("soda_can", (), ("cold",)),
    "repair": ("bowl", ("broken",), ("not broken",)),
    "clean": ("plate", ("dirty",), ("not dirty",)),
    "fill": ("coffee_pot", (), ("filled water",)),
    "colour": ("mug", (), ("colour red",)),
}
"""An item, its states, and what is wanted of it besides being put on a desk."""


@dataclass(frozen=True)
class Timing:
    id: str
    pruned_s: float
    """With 300 objects known."""
    pruned_many_s: float
    """With 3,000."""
    lama_first_s: float
    """With 300, unpruned."""
    steps: int
    lama_first_steps: int


def case_names() -> list[str]:
    return list(_CASES)


def time_cases(names: list[str], seed: int = 0) -> Iterator[Timing]:
    domain = Domain.load("arena")
    rules = ActionIndex(domain, read_actions(domain))
    with (
        closing(FastDownward()) as solver,
        closing(FastDownward(search=_LAMA_FIRST, translate=())) as lama,
    ):

        def plan(world: World, aim: GroundedGoal, prune: bool) -> int:
            """The length of the plan, without its closing `finish`."""
            # A copy has none of the indices that an earlier plan built.
            scene = PddlState(domain, replace(world))
            known = ObjectPruning(rules, scene, aim, ()).objects if prune else list(world.by_id)
            problem = formulate(rules, scene, aim, [*aim.objects, *known])
            solved = (solver if prune else lama).solve(Solve("timed", *to_pddl(problem)))
            found = plan_of(solved, problem, scene) if prune else solved.plan
            if not found:
                raise RuntimeError(f"no plan was found. {solved.error}")
            return len(found) - 1

        for prune in (True, False):  # Neither pays for starting its worker.
            plan(*office(domain, "fetch", 30, seed), prune)
        for name in names:
            few, many = (office(domain, name, size, seed) for size in (FEW, MANY))
            runs = [(_timed(plan, *few, True), _timed(plan, *many, True)) for _ in range(_REPEATS)]
            whole, whole_steps = _timed(plan, *few, False)
            few_s, many_s = (statistics.median(run[i][0] for run in runs) for i in (0, 1))
            yield Timing(name, few_s, many_s, whole, runs[0][0][1], whole_steps)


def _timed(
    plan: Callable[[World, GroundedGoal, bool], int], world: World, aim: GroundedGoal, prune: bool
) -> tuple[float, int]:
    start = time.perf_counter()
    steps = plan(world, aim, prune)
    return round(time.perf_counter() - start, 4), steps


def office(domain: Domain, case: str, size: int, seed: int) -> tuple[World, GroundedGoal]:
    """`size` beliefs: a fifth are receptacles, half can be carried, and the rest are scenery."""
    chance = random.Random(f"{case} {seed}")
    beliefs: list[Belief] = []

    def add(category: str, holder: Belief | None = None, states: tuple[str, ...] = ()) -> Belief:
        x, y = chance.uniform(0, 30), chance.uniform(0, 20)
        box = holder.box if holder else Box((x, y, 0.0), (x + 1, y + 1, 1.0))
        room = holder.room if holder else chance.choice(list(domain.rooms))
        entry = domain.categories[category]
        facts = [Fact(state) for state in states] + [
            Fact(t.predicate, t.value) for t in entry.starts
        ]
        facts += [Fact(IN, holder.id)] if holder else []
        facts += [Fact(COLOUR, entry.colour)] if entry.colour else []
        beliefs.append(Belief(f"{category}_{len(beliefs)}", category, room, box, tuple(facts)))
        return beliefs[-1]

    category, states, wanted = _CASES[case]
    desk, item = add("desk"), add(category, add("cabinet"), states)
    for fixture in _FIXTURES:
        add(fixture)
    portable = domain.kinds_of(PORTABLE)
    furniture = [*domain.kinds_of(SURFACE), "cabinet", "drawer", "fridge"]
    scenery = [k for k in domain.kinds_of("") if domain.tags(k).isdisjoint((PORTABLE, RECEPTACLE))]
    holders = [add(chance.choice(furniture)) for _ in range(size // 5 - len(beliefs))]
    for _ in range(size // 2):
        add(chance.choice(portable), chance.choice(holders or [desk]))
    while len(beliefs) < size:
        add(chance.choice(scenery))
    literals = [Literal((IN, item.id, desk.id))]
    for trait in map(Trait.parse, wanted):
        literals.append(Literal((trait.predicate, item.id, *trait.value.split()), trait.holds))
    body = BodyState(desk.room, pose=Pose((15.0, 10.0, 0.0)))
    return World(1, Moment(1, 1, body), tuple(beliefs)), GroundedGoal((Option(tuple(literals)),))
