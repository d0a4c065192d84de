"""Improves a plan: drops the steps that it does not need, and orders the rest to travel less.

PDDL holds no geometry, so the solver is happy to open a door in one room long before it is needed.
"""

from collections.abc import Iterable
from itertools import pairwise, permutations

from embodied_dialog.core.bodies import PLACE
from embodied_dialog.core.geometry import floor_distance
from embodied_dialog.core.traits import IN
from embodied_dialog.planning.pddl.actions import SOMEWHERE, Move, Plan
from embodied_dialog.planning.pddl.pddl_state import PddlState
from embodied_dialog.planning.pddl.problem import Problem

_UNKNOWN_DISTANCE = 10.0
_STOP = 3.0
"""Metres that a halt at another object is worth."""
_HERE = ""


def optimize(plan: Plan, problem: Problem, pddl_state: PddlState) -> Plan:
    plan = _trim(_put_down_nearby(plan, problem), problem)
    plan = _prefer_nearer(_reorder(plan, problem, pddl_state), problem, pddl_state)
    return _trim(plan, problem)  # The new order may put a thing down only to pick it up again.


def _prefer_nearer(plan: Plan, problem: Problem, pddl_state: PddlState) -> Plan:
    """Of two sinks that would do, uses the one that is less out of the way."""

    def travel(moves: Plan) -> float:
        route = [_HERE, *filter(None, _stations(moves, problem))]
        return sum(_leg(start, end, pddl_state) for start, end in pairwise(route))

    known = [name for name in problem.objects if name in pddl_state.world.by_id]
    for used, other in permutations(known, 2):
        named = {name for move in plan for name in move.arguments}
        if (
            used in named
            and other not in named
            and pddl_state.category(used) == pddl_state.category(other)
        ):
            swapped = tuple(
                Move(action, tuple(other if name == used else name for name in arguments))
                for action, arguments in plan
            )
            if problem.solved_by(swapped) and travel(swapped) < travel(plan):
                plan = swapped
    return plan


def _put_down_nearby(plan: Plan, problem: Problem) -> Plan:
    """Where it does not matter what a thing is put on, leaves that to the moment."""
    plain = [a.name for a in problem.actions.values() if a.verb == PLACE and len(a.parameters) == 2]
    for index in range(len(plan) if plain else 0):
        move = plan[index]
        if move.verb == PLACE and len(move.arguments) > 1 and move.arguments[0] != SOMEWHERE:
            holder, item = move.arguments[:2]
            rest = list(plan[index + 1 :])
            for position, later in enumerate(rest):
                if later.arguments == (item, holder):
                    rest[position] = later._replace(arguments=(item, SOMEWHERE))
                    break
            looser = (*plan[:index], Move(plain[0], (SOMEWHERE, item)), *rest)
            plan = looser if problem.solved_by(looser) else plan
    return plan


def _trim(plan: Plan, problem: Problem) -> Plan:
    """Leaves out each step in turn, with those that depend on it, if the rest still works."""
    start, index = problem.state, 0
    while index < len(plan) - 1:
        state, rest = start, []
        for move in plan[index + 1 :]:
            if (following := problem.after(move, state)) is not None:
                state = following
                rest.append(move)
        if rest[-1:] == [plan[-1]]:
            plan = (*plan[:index], *rest)
        else:
            start = problem.after(plan[index], start) or start
            index += 1
    return plan


def _stations(plan: Plan, problem: Problem) -> list[str]:
    """The fixture at which each step happens. Empty when it can happen anywhere."""
    state, stations = problem.state, []
    for move in plan:
        holders = {atom[1]: atom[2] for atom in state if atom[0] == IN}
        name = move.arguments[0] if move.arguments else SOMEWHERE
        for _ in holders:
            name = name if holders.get(name, SOMEWHERE) == SOMEWHERE else holders[name]
        stations.append(_HERE if name == SOMEWHERE else name)
        state = problem.after(move, state) or state
    return stations


def _reorder(plan: Plan, problem: Problem, pddl_state: PddlState) -> Plan:
    stations = _stations(plan, problem)
    legs = {(a, b): _leg(a, b, pddl_state) for a in {_HERE, *stations} for b in stations if b}

    def travel(order: Iterable[int]) -> float:
        route = [_HERE, *(stations[index] for index in order if stations[index])]
        return sum(legs[leg] for leg in pairwise(route))

    order = list(range(len(plan)))
    improved = True
    while improved:
        improved, length = False, travel(order)
        for other in _rearrangements(order):
            if travel(other) < length - 0.01 and problem.solved_by(tuple(plan[i] for i in other)):
                order, improved = other, True
                break
    return tuple(plan[index] for index in order)


def _rearrangements(order: list[int]) -> Iterable[list[int]]:
    """With one step, or two in a row, moved elsewhere. The last stays last."""
    for size in (1, 2):
        for start in range(len(order) - size):
            block, rest = order[start : start + size], order[:start] + order[start + size :]
            for target in range(len(rest)):
                if target != start:
                    yield rest[:target] + block + rest[target:]


def _leg(start: str, end: str, pddl_state: PddlState) -> float:
    if start == end:
        return 0.0
    first, second = (pddl_state.world.by_id.get(name) for name in (start, end))
    if second and start == _HERE:
        return _STOP + pddl_state.distance(end)
    if first and second and first.box and second.box:
        return _STOP + floor_distance(first.box.centre, second.box.centre)
    return _STOP + _UNKNOWN_DISTANCE
