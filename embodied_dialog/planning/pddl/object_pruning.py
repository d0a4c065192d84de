"""Picks the few objects that a goal could involve, by chaining backwards through the actions."""

import math
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass

from embodied_dialog.core.domain import PORTABLE
from embodied_dialog.core.traits import HOLDING, IN
from embodied_dialog.planning.grounding.grounded_goal import GroundedGoal
from embodied_dialog.planning.pddl.action_index import ActionIndex
from embodied_dialog.planning.pddl.actions import ABSENT, SOMEWHERE, Action, Literal, Move
from embodied_dialog.planning.pddl.pddl_state import PddlState

_SHORTLIST = 2
"""Known objects tried for each parameter."""
_Conditions = tuple[Literal, ...]
_Faults = Callable[[str], int | None]
_Rank = tuple[int, float, str]
"""A candidate's faults, cost and name."""


@dataclass(frozen=True)
class Way:
    """A step that would bring a literal about, and what it needs first."""

    move: Move
    needs: _Conditions


class ObjectPruning:
    def __init__(
        self,
        rules: ActionIndex,
        pddl_state: PddlState,
        grounded: GroundedGoal,
        banned: Collection[Move],
        wide: bool = False,
    ) -> None:
        """With `wide`, it allows that a plan may undo what holds now, and have to redo it."""
        self._wide = wide
        self._rules, self._pddl_state, self._banned = rules, pddl_state, banned
        self._named = list(dict.fromkeys(grounded.objects))
        self._changeable: dict[Literal, bool] = {}
        self._shortlists: dict[object, list[str]] = {}
        self.objects = dict.fromkeys([SOMEWHERE, *self._named])
        self.ways: dict[Literal, list[Way]] = {}
        """For each literal that may be needed and does not hold yet."""
        self.obstacles: dict[Literal, list[Literal]] = {}
        """For a literal that nothing can bring about, the conditions that rule it out."""
        self.passed_over: set[Move] = set()
        """The banned moves that would have been of use."""
        queue = deque(literal for option in grounded.options for literal in option.literals)
        while queue:
            literal = queue.popleft()
            at_risk = wide and literal.holds and literal.atom[0] in rules.changing
            if literal not in self.ways and (at_risk or not pddl_state.holds(literal)):
                self.ways[literal] = ways = list(self._ways_to(literal))
                for way in ways:
                    queue += way.needs
                    self.objects.update((name, None) for n in way.needs for name in n.atom[1:])

    def _ways_to(self, wanted: Literal) -> Iterator[Way]:
        if not self._can_change(wanted):
            self.obstacles[wanted] = [
                c for c in self._first_conditions(wanted) if self._is_fixed(c)
            ]
            return
        for action, binding, conditions in self._achievers(wanted):
            for full in self._complete(action, binding, conditions, spare_choices=1):
                move = Move(action.name, tuple(full[name] for name in action.parameters))
                if move in self._banned:
                    self.passed_over.add(move)
                else:
                    yield Way(move, tuple(condition.ground(full) for condition in conditions))

    def _achievers(self, wanted: Literal) -> Iterator[tuple[Action, dict[str, str], _Conditions]]:
        for action, effect in self._rules.achievers.get((wanted.atom[0], wanted.holds), ()):
            binding: dict[str, str] = {}
            if len(effect.literal.atom) == len(wanted.atom) and all(
                binding.setdefault(term, value) == value if term[0] == "?" else term == value
                for term, value in zip(effect.literal.atom, wanted.atom, strict=True)
            ):
                yield action, binding, action.preconditions + effect.conditions

    def _first_conditions(self, wanted: Literal) -> Iterator[Literal]:
        for _, binding, conditions in self._achievers(wanted):
            yield from (condition.ground(binding) for condition in conditions)

    def _is_fixed(self, literal: Literal) -> bool:
        """Whether it is false, and of a kind that no action changes."""
        static = literal.atom[0] not in self._rules.changing
        return static and _is_ground(literal) and not self._pddl_state.holds(literal)

    def _can_change(self, wanted: Literal) -> bool:
        """False when its own arguments rule every action out, as a button does recolouring."""
        if wanted not in self._changeable:
            self._changeable[wanted] = (wanted.atom[0], wanted.holds) == (ABSENT, False) or any(
                not any(self._is_fixed(condition.ground(binding)) for condition in conditions)
                for _, binding, conditions in self._achievers(wanted)
            )
        return self._changeable[wanted]

    def _complete(
        self,
        action: Action,
        binding: Mapping[str, str],
        conditions: _Conditions,
        spare_choices: int,
    ) -> Iterator[Mapping[str, str]]:
        """Fills the other variables with the best candidates, and then with one runner-up."""
        ground = [condition.ground(binding) for condition in conditions]
        free = list(dict.fromkeys(term for c in ground for term in c.atom if term[0] == "?"))
        if any(map(self._is_fixed, ground)):
            return
        if not free:
            yield binding
            return
        variable = next((name for name in free if self._related(name, ground)), free[0])
        own = tuple(condition for condition in ground if variable in condition.atom)
        key = action.name, variable, own
        if key not in self._shortlists:
            self._shortlists[key] = self._shortlist(action, variable, own)
        for rank, name in enumerate(self._shortlists[key][: None if spare_choices else 1]):
            chosen = {**binding, variable: name}
            yield from self._complete(action, chosen, conditions, spare_choices - (rank > 0))

    def _related(self, variable: str, conditions: Collection[Literal]) -> list[str]:
        """The values for which a condition that ties `variable` to a known object holds now."""
        pddl_state, found = self._pddl_state, []
        for (predicate, *terms), holds in conditions:
            if not holds or variable not in terms:
                continue
            if predicate == HOLDING and pddl_state.world.held:
                found.append(pddl_state.world.held.id)
            elif terms[1:] == [variable] and terms[0][0] != "?":
                found += pddl_state.values(terms[0], predicate)
            elif predicate == IN and terms[1][0] != "?":
                found += pddl_state.contents(terms[1])
        return found

    def _shortlist(self, action: Action, variable: str, conditions: _Conditions) -> list[str]:
        pddl_state = self._pddl_state
        tags = {atom[0] for atom, holds in conditions if holds and atom[0] in self._rules.tags}
        failed = {name for m in self._banned if m.action == action.name for name in m.arguments}

        def faults(name: str) -> int | None:
            unmet = self._unmet(name, variable, conditions)
            return None if unmet is None else unmet + (name in failed)

        named = _ranked(self._named if tags else (), faults, lambda name: -1.0)
        goals_own = {name for _, _, name in named}
        # Where anything that can be carried would do, the goal's own objects will.
        at_hand = tags == {PORTABLE} and goals_own - pddl_state.placeholders.keys()
        open_to_all = bool(tags) and (self._wide or not at_hand)
        pool = [*self._related(variable, conditions), SOMEWHERE]
        pool += pddl_state.sample(tags) if open_to_all else []
        others = (name for name in pool if name not in pddl_state.shunned and name not in goals_own)
        known = sorted(_ranked(others, faults, pddl_state.distance)[:_SHORTLIST] + named)
        names = [name for _, _, name in known]
        if open_to_all and not (known and (known[0][0] == 0 or tags == {PORTABLE})):
            for count, _, placeholder in self._placeholders(tags, faults)[:1]:
                names.insert(0 if not known or count <= known[0][0] else len(names), placeholder)
        return list(dict.fromkeys(names))

    def _placeholders(self, tags: set[str], faults: _Faults) -> list[_Rank]:
        """One unseen object of each kind that has `tags`."""
        pddl_state = self._pddl_state
        kinds = pddl_state.domain.kinds_of(min(tags))
        spares = [
            pddl_state.spare(kind)
            for kind in kinds
            if pddl_state.domain.tags(kind).issuperset(tags)
        ]
        return _ranked(spares, faults, lambda name: pddl_state.placeholders[name].cost or math.inf)

    def _unmet(self, name: str, variable: str, conditions: _Conditions) -> int | None:
        """How many conditions are false of `name`. None if one of them can never be true."""
        pddl_state, count = self._pddl_state, 0
        for condition in conditions:
            literal = condition.ground({variable: name})
            if _is_ground(literal) and not pddl_state.holds(literal):
                if not self._can_change(literal):
                    return None
                count += 1
            elif literal.holds and literal.atom[1:2] == (name,) and self._lacks(name, literal):
                return None
        return count

    def _lacks(self, name: str, literal: Literal) -> bool:
        """Whether the literal is a link that things of this category do not have."""
        category = self._pddl_state.domain.categories.get(self._pddl_state.category(name))
        link = literal.atom[0]
        return link in self._rules.links and not (category and link in category.links)


def _ranked(names: Iterable[str], faults: _Faults, cost: Callable[[str], float]) -> list[_Rank]:
    """Those that could serve, the best first."""
    counts = ((faults(name), name) for name in dict.fromkeys(names))
    return sorted((count, cost(name), name) for count, name in counts if count is not None)


def _is_ground(literal: Literal) -> bool:
    return all(term[0] != "?" for term in literal.atom)
