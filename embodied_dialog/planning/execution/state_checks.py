"""Finds out a state that a task depends on: by a close-up, or else by asking.

On a real robot, what the map holds of a door or a lamp may be unjudged, or hours old.
"""

from collections.abc import Iterator
from dataclasses import replace

import cv2
import numpy as np

from embodied_dialog.core.beliefs import Belief, Source, Statement
from embodied_dialog.core.bodies import CLOSE_UP
from embodied_dialog.core.close_ups import StateRequest, shows_close_up
from embodied_dialog.core.task_reports import Trouble, TroubleKind
from embodied_dialog.core.traits import FILLED, HOLDING, ON, OPEN, SOMETHING, UNSURE, Trait
from embodied_dialog.planning.event_io import GoalError, QuestionError, Script
from embodied_dialog.planning.execution.body_control import BodyControl
from embodied_dialog.planning.pddl.actions import Plan
from embodied_dialog.planning.pddl.problem import Problem
from embodied_dialog.planning.task_context import TaskContext

_RECENT = 60 * 10**9
"""Nanoseconds for which what was done or said stands, where a close-up cannot tell."""
_BEFORE_A_STEP = (OPEN, ON, FILLED)
"""A step does harm if one of these is not as its action needs: a toggle, a pour."""


class StateChecks:
    def __init__(self, context: TaskContext, executor: BodyControl) -> None:
        self._context, self._executor = context, executor

    def is_due(self, name: str, trait: Trait) -> bool:
        """Whether it could show, and this task has neither found it out nor brought it about."""
        context, belief = self._context, self._context.world.by_id.get(name)
        if trait.predicate == UNSURE:
            return bool(belief and belief.has(UNSURE) and (name, trait) not in context.checked)
        return bool(
            belief
            and CLOSE_UP in context.io.info.verbs
            and shows_close_up(context.domain, belief.category, trait.predicate)
            and (name, replace(trait, holds=True)) not in context.checked
            and (
                context.io.settled.get((name, trait.predicate), 0) < context.began
                or _is_vague(belief, trait)
            )
        )

    def before(self, plan: Plan, target: str, problem: Problem) -> Iterator[tuple[str, Trait]]:
        """What the first move rests on, and what later ones do of its target, while that shows."""
        derived = self._context.domain.derived
        for move in plan:
            if action := problem.actions.get(move.action):
                binding = dict(zip(action.parameters, move.arguments, strict=True))
                atoms = (literal.ground(binding).atom for literal in action.preconditions)
                for predicate, name, *_ in (atom for atom in atoms if atom[1:]):
                    parts = [t.predicate for each in derived.get(predicate, ()) for t in each]
                    for state in parts or [predicate]:
                        if state in _BEFORE_A_STEP and (move is plan[0] or name == target):
                            yield name, Trait(state)

    def settle(self, name: str, trait: Trait, *, ask: bool = True) -> Script[None]:
        """Leaves the map with the answer. Without `ask`, what cannot be told fails the goal."""
        context, wanted = self._context, replace(trait, holds=True)
        # "Is it empty?" is how people ask it.
        asked = replace(wanted, holds=wanted not in (Trait(FILLED), Trait(UNSURE)))
        favour = context.task.favour
        if favour and favour.target == name and favour.verb.startswith(f"{CLOSE_UP} "):
            said = Trait.read(favour.verb.removeprefix(f"{CLOSE_UP} "))
            context.task = replace(context.task, favour=None)
            yield from self._note(name, said, Source.EFFECT)
            context.checked.add((name, replace(said, holds=True)))
            return
        if not (yield from self._look(name, wanted)):
            unsure = Trouble(
                TroubleKind.HELP, subject=context.mention(name), trait=asked, verb=CLOSE_UP
            )
            failed = replace(unsure, kind=TroubleKind.STEP_FAILED)
            raise QuestionError(unsure) if ask else GoalError(failed)
        if wanted.predicate != UNSURE:  # There it marks one that the user has ruled out.
            context.checked.add((name, wanted))

    def _look(self, name: str, trait: Trait) -> Script[bool]:
        """Whether the map can now be trusted on it."""
        context, predicate = self._context, trait.predicate
        if not (held := context.world.by_id[name].has(HOLDING)):
            yield from self._executor.inspect(name)  # Within reach is not yet close.
            yield from self._executor.use(CLOSE_UP, name, quietly=True)
            yield from self._executor.locate(name)
            if predicate == UNSURE:
                return not context.world.by_id[name].has(UNSURE)
            request = _request(context.world.by_id[name], predicate)
            if request and (holds := (yield from context.io.judge(request))) is not None:
                yield from self._note(name, Trait(predicate, holds=holds), Source.SEEN)
                return name in context.world.by_id and not _is_vague(
                    context.world.by_id[name], trait
                )
        if (belief := context.world.by_id.get(name)) is None or predicate in (
            *belief.unjudged,
            UNSURE,
        ):
            return False
        stamps = [f.stamp for f in belief.facts if f.predicate == predicate]
        latest = max([context.io.settled.get((name, predicate), 0), *stamps])
        recent = latest > 0 and context.world.moment.stamp - latest < _RECENT
        return (held or recent) and not _is_vague(belief, trait)

    def _note(self, name: str, trait: Trait, source: Source) -> Script[None]:
        io, belief = self._context.io, self._context.world.by_id.get(name)
        if trait == Trait(FILLED):
            trait = Trait(FILLED, (belief and belief.value(FILLED)) or SOMETHING)
        named = trait.predicate == FILLED and trait.holds and trait.value != SOMETHING
        traits = [Trait(FILLED, SOMETHING, holds=False)] * named + [trait]
        before = dict(io.settled)
        yield from io.tell((Statement(name, each) for each in traits), source=source)
        if trait.value and not trait.holds:  # That it holds no coffee does not make it empty.
            io.settled = before


def _is_vague(belief: Belief, trait: Trait) -> bool:
    """A camera sees that a cup is not empty, but not that it holds coffee."""
    return trait.value not in ("", SOMETHING) and belief.has(trait.predicate, SOMETHING)


def _request(belief: Belief, predicate: str) -> StateRequest | None:
    if not ((seen := belief.sighting) and (mask := seen.mask)):
        return None
    rows, columns = np.divmod(mask.indices(), mask.width)
    left, top, width, height = cv2.boundingRect(np.stack([columns, rows], 1).astype(np.int32))
    box = left, top, width, height
    return StateRequest("", predicate, belief.category, seen.stamp, seen.view, box)
