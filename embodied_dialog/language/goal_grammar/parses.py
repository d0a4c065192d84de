"""The goal grammar's result, and its conversion to a program."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from embodied_dialog.core.bodies import HAND_OVER, PICKUP
from embodied_dialog.core.program import Program
from embodied_dialog.core.readings import DialogAct, Objection, Reading, RunnerUp
from embodied_dialog.core.tasks import Goal, Reference, used_by
from embodied_dialog.core.traits import HOLDING, Trait


@dataclass(frozen=True)
class Alternative:
    references: tuple[Reference, ...]
    goals: tuple[Goal, ...]
    confidence: float
    understood_as: str = ""

    def as_runner_up(self) -> RunnerUp:
        program = Program.of(*with_deliveries(self.references, self.goals))
        return RunnerUp(program, self.confidence, self.understood_as)


@dataclass(frozen=True)
class Parse:
    """The fields are those of a `Reading`, with goals in place of the program."""

    text: str
    act: DialogAct
    references: tuple[Reference, ...] = ()
    goals: tuple[Goal, ...] = ()
    unread: tuple[str, ...] = ()
    confidence: float = 1.0
    understood_as: str = ""
    runners_up: tuple[Alternative, ...] = ()
    objections: tuple[Objection, ...] = ()
    corrects: bool = False
    name: str = ""

    def as_reading(self) -> Reading:
        return Reading(
            self.text,
            self.act,
            Program.of(*with_deliveries(self.references, self.goals)),
            () if self.goals else self.references,
            self.unread,
            self.confidence,
            self.understood_as,
            tuple(other.as_runner_up() for other in self.runners_up),
            self.objections,
            self.corrects,
            self.name,
        )


def with_deliveries(
    references: Sequence[Reference], goals: Sequence[Goal]
) -> tuple[list[Reference], list[Goal]]:
    """The grammar's one goal to fetch a thing for somebody is two steps of a program."""
    table, steps = list(references), list[Goal]()
    for at, goal in enumerate(goals):
        if goal.verb != HAND_OVER or not goal.conditions:
            steps.append(goal)
            continue
        thing = goal.conditions[-1].subject
        # "Get me a mug and put it on the desk" hands nothing over.
        kept = goal.target is None and any(thing in used_by(later) for later in goals[at + 1 :])
        if kept or not table[thing].quantifier.is_plural:
            steps.append(replace(goal, verb=PICKUP, target=goal.conditions[0].subject))
        elif wishes := goal.conditions[:-1]:
            steps.append(Goal(wishes))
        if goal.conditions[-1].option:  # Whichever of them it has found.
            thing = len(table)
            table.append(Reference(traits=(Trait(HOLDING),)))
        if not kept:
            steps.append(Goal(verb=HAND_OVER, target=goal.target, instrument=thing))
    return table, steps
