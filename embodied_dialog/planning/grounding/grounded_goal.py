"""Grounds a goal: turns its conditions into PDDL literals over particular objects."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby

from embodied_dialog.core.bodies import APPROACH, TOGGLE
from embodied_dialog.core.domain import MOMENTARY, WORKS
from embodied_dialog.core.tasks import Condition, Goal
from embodied_dialog.core.traits import COLOUR, DID, FILLED, HOLDING, IN, ON, Trait
from embodied_dialog.planning.pddl.actions import ABSENT, JUST_RUN, Literal
from embodied_dialog.planning.pddl.pddl_state import PddlState


@dataclass(frozen=True)
class Option:
    literals: tuple[Literal, ...]
    deeds: tuple[tuple[str, str], ...] = ()
    """Verbs that change nothing, each with its target. They are done once the literals hold."""


@dataclass(frozen=True)
class GroundedGoal:
    options: tuple[Option, ...]
    instrument: str = ""

    def met(self, pddl_state: PddlState) -> Option | None:
        """The option that holds and has the least left to do."""
        holding = (o for o in self.options if all(map(pddl_state.holds, o.literals)))
        return min(holding, key=lambda option: len(option.deeds), default=None)

    @property
    def only_runs(self) -> bool:
        """Whether it is just to work a machine, with no say in what the machine works on."""
        predicates = {literal.atom[0] for option in self.options for literal in option.literals}
        return predicates == {ABSENT, JUST_RUN}

    @property
    def objects(self) -> list[str]:
        literals = (literal for option in self.options for literal in option.literals)
        named = [name for literal in literals for name in literal.atom[1:]]
        return [*named, self.instrument] if self.instrument else named


def ground_goal(goal: Goal, names: Mapping[int, str], pddl_state: PddlState) -> GroundedGoal:
    """`names` gives the belief or the placeholder that each of the goal's references stands for."""
    options = []
    ordered = sorted(goal.conditions, key=lambda condition: condition.option)
    for _, conditions in groupby(ordered, key=lambda condition: condition.option):
        literals, deeds = [], []
        for condition in conditions:
            subject, trait = names[condition.subject], condition.trait
            other = () if condition.other is None else (names[condition.other],)
            literals += [Literal((ABSENT, name), holds=False) for name in (subject, *other)]
            if trait == Trait(DID, TOGGLE):
                literals.append(Literal((JUST_RUN, subject)))
            elif trait.predicate == ON:
                literals += _switched(subject, trait.holds, pddl_state)
            elif trait.predicate == DID:
                deeds += [(trait.value, subject)] if trait.value else []
                if trait.value not in ("", APPROACH):
                    # A step names its target by a mask, and what is held is not in view.
                    literals.append(Literal((HOLDING, subject), holds=False))
            else:
                literals += _states(condition, subject, other, pddl_state)
        options.append(Option(tuple(dict.fromkeys(literals)), tuple(deeds)))
    instrument = "" if goal.instrument is None else names[goal.instrument]
    return GroundedGoal(tuple(options), instrument)


def _switched(subject: str, on: bool, pddl_state: PddlState) -> list[Literal]:
    category, state = pddl_state.category(subject), Literal((ON, subject), on)
    if not pddl_state.domain.is_a(category, MOMENTARY):
        return [state]
    if on:
        return [state if pddl_state.holds(state) else Literal((JUST_RUN, subject))]
    # "Turn off the green computer" is about the machine that it works.
    for kind in pddl_state.domain.categories[category].links.get(WORKS, ()):
        machine = min(
            pddl_state.sample([kind]), key=pddl_state.distance, default=""
        ) or pddl_state.spare(kind)
        return [Literal((ABSENT, machine), holds=False), Literal((ON, machine), holds=False)]
    return [state]


def _states(
    condition: Condition, subject: str, other: tuple[str, ...], pddl_state: PddlState
) -> list[Literal]:
    trait, world = condition.trait, pddl_state.world
    if trait.predicate == IN and other and trait.holds and subject in world.by_id:
        # A donut on a plate on the desk is on the desk, and stays there while the plate does.
        chain = [subject, *(holder.id for holder in world.holders(world.by_id[subject]))]
        if other[0] in chain[1:]:
            links = range(chain.index(other[0], 1))
            return [Literal((IN, chain[i], chain[i + 1])) for i in links]
    values = other or ((trait.value,) if trait.value else ())
    if values or trait.predicate not in (FILLED, COLOUR, IN):
        return [Literal((trait.predicate, subject, *values), trait.holds)]
    present = pddl_state.values(subject, trait.predicate)
    if not trait.holds:
        return [Literal((trait.predicate, subject, value), holds=False) for value in present]
    usual = present or list(pddl_state.domain.substances if trait.predicate == FILLED else ())
    return [Literal((trait.predicate, subject, *usual[:1]))]
