"""Carries out one move of a plan, tells the map its effects, and checks them against sight."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from embodied_dialog.core import bodies
from embodied_dialog.core.beliefs import Belief, Source, Statement
from embodied_dialog.core.bodies import Failure, StepResult
from embodied_dialog.core.domain import SURFACE
from embodied_dialog.core.task_reports import Phase, Trouble, TroubleKind
from embodied_dialog.core.traits import (
    CAME_FROM,
    COLOUR,
    FILLED,
    FULL,
    GONE,
    HOLDING,
    IN,
    MADE,
    ON,
    OPEN,
    Trait,
)
from embodied_dialog.planning.event_io import Script, SetbackError
from embodied_dialog.planning.execution.body_control import PASSING, TRIES, BodyControl
from embodied_dialog.planning.grounding.grounded_goal import GroundedGoal, Option
from embodied_dialog.planning.pddl.actions import ABSENT, SOMEWHERE, Atom, Literal, Move, Plan
from embodied_dialog.planning.pddl.pddl_state import PddlState
from embodied_dialog.planning.pddl.problem import Problem
from embodied_dialog.planning.task_context import TaskContext

_REPEATS = 3
"""Of one move within a goal, after which it is taken to be getting nowhere."""
_OUT_OF_VIEW = 0.5
"""Metres that turning to find a surface is worth."""
_FINAL = (Failure.UNSUPPORTED, Failure.INVALID, Failure.HAZARD, Failure.UNKNOWN)
"""Failures after which the same move is not tried again."""


class ActionExecutor:
    def __init__(self, job: TaskContext, executor: BodyControl) -> None:
        self._job, self._executor = job, executor
        self._expected: dict[Statement, tuple[Move, int]] = {}
        """Each with the move that should have brought it about, and the stamp after that."""
        self._parked: set[str] = set()
        self._unfit: set[tuple[str, str]] = set()
        """Surfaces, each with an item that must not be put down on it."""
        self._made: Counter[Move] = Counter()
        self._failed: Counter[Move] = Counter()

    def start_goal(self) -> None:
        self._made.clear()
        self._failed.clear()

    def review(self) -> Trouble | None:
        """Bans a move whose effect has turned out not to hold."""
        job = self._job
        for statement, (move, _) in list(self._expected.items()):
            belief = job.world.by_id.get(statement.subject)
            if belief and not belief.shows(statement.trait):
                del self._expected[statement]
                subject, other = job.mention(belief), job.mention(move.arguments[0])
                job.banned[move] = Trouble(
                    TroubleKind.NO_EFFECT, subject=subject, other=other, trait=statement.trait
                )
                return job.banned[move]
        return None

    def unseen(self, belief: Belief, predicate: str) -> bool:
        """Whether a move should have changed `predicate`, and nobody has looked since."""
        return any(
            (statement.subject, statement.trait.predicate) == (belief.id, predicate)
            and (belief.sighting is None or belief.sighting.stamp < stamp)
            for statement, (_, stamp) in self._expected.items()
        )

    def target(self, move: Move, aim: GroundedGoal) -> str | None:
        """What the move's step names. None when there is nowhere to put a thing down."""
        if move.arguments[0] != SOMEWHERE:
            return move.arguments[0]
        job, held = self._job, self._job.world.held
        wanted = {literal for option in aim.options for literal in option.literals}
        surfaces = (
            belief
            for belief in job.world.beliefs
            if job.domain.is_a(belief.category, SURFACE)
            and not belief.has(FULL)
            and belief.id not in job.shunned
            and held
            and (belief.id, held.id) not in self._unfit
            and Literal((IN, held.id, belief.id), holds=False) not in wanted
            and job.domain.fits(held.category, belief.category)
        )
        room = job.world.moment.body.room

        def effort(surface: Belief) -> tuple[bool, bool, float]:
            detour = 0.0 if job.world.in_view(surface) else _OUT_OF_VIEW
            at_hand = self._executor.ready(surface.id)
            return not at_hand, surface.room != room, job.world.distance(surface) + detour

        best = min(surfaces, key=effort, default=None)
        return best.id if best else None

    def perform(self, plan: Plan, target: str, problem: Problem, scene: PddlState) -> Script[bool]:
        """Makes the plan's first move. False when it should simply be tried again."""
        job, move, held = self._job, plan[0], self._job.world.held
        if not self._failed[move]:
            in_hand = job.mention(held) if held and held.id in move.arguments else None
            steps = tuple(str(_legible(later, scene)) for later in plan[:-1])
            subject = job.mention(target)
            job.report(Phase.ACTING, verb=move.verb, subject=subject, other=in_hand, plan=steps)
        after = problem.after(move, problem.state) or problem.state
        changes = list(self._changes(problem.state, after, move, target))
        before = job.world.moment.stamp
        result = yield from self._executor.act(move.verb, target)
        if result.failure is Failure.UNKNOWN and (evidence := self._evidence(changes)):
            result = replace(result, failure=Failure.NONE if all(evidence) else Failure.INTERRUPTED)
        if result.failure is Failure.UNSUPPORTED:
            yield from job.link.tell(self._doubts(move, problem))
        if result.failure:
            return self._fail(move, target, result)
        self._made[move] += 1
        if self._made[move] >= _REPEATS + 3 * (move.verb != bodies.TOGGLE):
            job.banned[move] = Trouble(TroubleKind.NO_EFFECT, subject=job.mention(target))
        self._remember(move, changes)
        yield from job.link.tell(changes, result.stamp)
        for name in move.arguments:
            if (ABSENT, name) in problem.state and (ABSENT, name) not in after:
                holder = next((a[2] for a in after if a[:2] == (IN, name)), target)
                yield from self._collect(move, scene.category(name), holder, before)
        return True

    def _doubts(self, move: Move, problem: Problem) -> Iterator[Statement]:
        """Takes back the assumptions that a refused move rested on: the carton may be empty."""
        action = problem.actions[move.action]
        binding = dict(zip(action.parameters, move.arguments, strict=True))
        needed = {literal.ground(binding) for literal in action.preconditions}
        for belief in filter(None, map(self._job.world.by_id.get, move.arguments)):
            for fact in belief.facts:
                atom = (fact.predicate, belief.id, *filter(None, [fact.value]))
                if fact.source is Source.ASSUMED and Literal(atom) in needed:
                    yield Statement(belief.id, Trait(fact.predicate, fact.value, holds=False))

    def _fail(self, move: Move, target: str, result: StepResult) -> bool:
        job = self._job
        self._failed[move] += 1
        if result.failure in PASSING and self._failed[move] < TRIES:
            return False
        trouble = job.failed(move.verb, result.failure, target, detail=result.message)
        if move.arguments[0] == SOMEWHERE:
            self._unfit.add((target, job.world.held.id if job.world.held else ""))
        elif result.failure in _FINAL or self._failed[move] >= TRIES - 1:
            job.banned[move] = trouble
        elif result.failure is Failure.INACCESSIBLE:
            job.shunned[target] = trouble
        raise SetbackError(trouble)

    def _changes(
        self, before: frozenset[Atom], after: frozenset[Atom], move: Move, target: str
    ) -> Iterator[Statement]:
        job = self._job
        kept = {COLOUR, FILLED, GONE, HOLDING, IN, *job.domain.states}
        for holds, atoms in ((False, before - after), (True, after - before)):
            for predicate, *terms in sorted(atoms):
                if predicate not in kept or terms[0] not in job.world.by_id:
                    continue
                subject, value = [*terms, ""][:2]
                if predicate == IN and not holds:
                    if value != SOMEWHERE and subject not in self._parked:
                        yield Statement(subject, Trait(CAME_FROM, value))
                # Whether a receptacle is full follows from what it holds.
                elif predicate != FULL or not holds:
                    value = target if value == SOMEWHERE else value
                    yield Statement(subject, Trait(predicate, value, holds))

    def _evidence(self, changes: list[Statement]) -> list[bool]:
        """For each change that shows in the hand or in view, whether it has happened."""
        world, states = self._job.world, self._job.domain.states
        return [
            belief.shows(change.trait)
            for change in changes
            if (belief := world.by_id.get(change.subject))
            and (
                (name := change.trait.predicate) == HOLDING
                or (name in states and states[name].visible and world.in_view(belief))
            )
        ]

    def _remember(self, move: Move, changes: list[Statement]) -> None:
        job = self._job
        for change in changes:
            subject, trait = change.subject, change.trait
            opposite = Statement(subject, replace(trait, holds=not trait.holds))
            self._expected.pop(opposite, None)
            if trait.predicate == IN:
                self._parked.add(subject)
            elif trait.predicate not in (CAME_FROM, FULL, GONE, HOLDING, OPEN, ON):
                self._expected[change] = move, job.world.moment.stamp
            belief = job.world.by_id.get(subject)
            left = job.domain.categories[belief.category].left if belief else None
            if trait == Trait(OPEN) or opposite.trait == left:
                job.loose.append(opposite)

    def settle(self, option: Option) -> None:
        """Things are where a goal wanted them: there they go back to, and not where they were."""
        for atom, holds in option.literals:
            self._parked.discard(atom[1])
            if atom[0] == IN and not holds:
                self._unfit.add((atom[2], atom[1]))

    def _collect(self, move: Move, category: str, holder: str, before: int) -> Script[None]:
        """Recognises what the move has made."""
        job = self._job

        def products() -> list[Belief]:
            beliefs = job.world.by_category.get(category, ())
            new = (b for b in beliefs if b.first_seen > before and b.holder in ("", holder))
            return sorted(new, key=job.world.distance)

        if not products():
            yield from self._executor.inspect(holder)
        if not products():
            yield from self._executor.survey()
        if not products():
            job.banned[move] = Trouble(
                TroubleKind.NO_EFFECT, subject=job.mention(holder), trait=Trait(ON)
            )
            raise SetbackError(job.banned[move])
        yield from job.link.tell(
            Statement(products()[0].id, trait) for trait in (Trait(MADE), Trait(IN, holder))
        )


def _legible(move: Move, scene: PddlState) -> Move:
    """What is yet to be found is named by its category, which is all that a reader can know."""
    ghosts = scene.ghosts
    names = (f"some-{ghosts[n].category}" if n in ghosts else n for n in move.arguments)
    return Move(move.action, tuple(names))
