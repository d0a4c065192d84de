"""Executes one action of a plan, tells the map its effects, and verifies them by sight."""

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
from embodied_dialog.planning.execution.body_control import TRANSIENT, TRIES, BodyControl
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
    def __init__(self, context: TaskContext, executor: BodyControl) -> None:
        self._context, self._executor = context, executor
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
        context = self._context
        for statement, (move, _) in list(self._expected.items()):
            belief = context.world.by_id.get(statement.subject)
            if belief and not belief.shows(statement.trait):
                del self._expected[statement]
                subject, other = context.mention(belief), context.mention(move.arguments[0])
                context.banned[move] = Trouble(
                    TroubleKind.NO_EFFECT, subject=subject, other=other, trait=statement.trait
                )
                return context.banned[move]
        return None

    def unseen(self, belief: Belief, predicate: str) -> bool:
        """Whether a move should have changed `predicate`, and nobody has looked since."""
        return any(
            (statement.subject, statement.trait.predicate) == (belief.id, predicate)
            and (belief.sighting is None or belief.sighting.stamp < stamp)
            for statement, (_, stamp) in self._expected.items()
        )

    def target(self, move: Move, grounded: GroundedGoal) -> str | None:
        """What the move's step names. None when there is nowhere to put a thing down."""
        if move.arguments[0] != SOMEWHERE:
            return move.arguments[0]
        context, held = self._context, self._context.world.held
        wanted = {literal for option in grounded.options for literal in option.literals}
        surfaces = (
            belief
            for belief in context.world.beliefs
            if context.domain.is_a(belief.category, SURFACE)
            and not belief.has(FULL)
            and belief.id not in context.shunned
            and held
            and (belief.id, held.id) not in self._unfit
            and Literal((IN, held.id, belief.id), holds=False) not in wanted
            and context.domain.fits(held.category, belief.category)
        )
        room = context.world.moment.body.room

        def effort(surface: Belief) -> tuple[bool, bool, float]:
            detour = 0.0 if context.world.in_view(surface) else _OUT_OF_VIEW
            at_hand = self._executor.ready(surface.id)
            return not at_hand, surface.room != room, context.world.distance(surface) + detour

        best = min(surfaces, key=effort, default=None)
        return best.id if best else None

    def perform(
        self, plan: Plan, target: str, problem: Problem, pddl_state: PddlState
    ) -> Script[bool]:
        """Makes the plan's first move. False when it should simply be tried again."""
        context, move, held = self._context, plan[0], self._context.world.held
        if not self._failed[move]:
            in_hand = context.mention(held) if held and held.id in move.arguments else None
            steps = tuple(str(_legible(later, pddl_state)) for later in plan[:-1])
            subject = context.mention(target)
            context.report(Phase.ACTING, verb=move.verb, subject=subject, other=in_hand, plan=steps)
        after = problem.after(move, problem.state) or problem.state
        changes = list(self._changes(problem.state, after, move, target))
        before = context.world.moment.stamp
        result = yield from self._executor.act(move.verb, target)
        if result.failure is Failure.UNKNOWN and (evidence := self._evidence(changes)):
            result = replace(result, failure=Failure.NONE if all(evidence) else Failure.INTERRUPTED)
        if result.failure is Failure.UNSUPPORTED:
            yield from context.io.tell(self._suspicions(move, problem))
        if result.failure:
            return self._fail(move, target, result)
        self._made[move] += 1
        if self._made[move] >= _REPEATS + 3 * (move.verb != bodies.TOGGLE):
            context.banned[move] = Trouble(TroubleKind.NO_EFFECT, subject=context.mention(target))
        self._remember(move, changes)
        yield from context.io.tell(changes, result.stamp)
        for name in move.arguments:
            if (ABSENT, name) in problem.state and (ABSENT, name) not in after:
                holder = next((a[2] for a in after if a[:2] == (IN, name)), target)
                yield from self._collect(move, pddl_state.category(name), holder, before)
        return True

    def _suspicions(self, move: Move, problem: Problem) -> Iterator[Statement]:
        """Takes back the assumptions that a refused move rested on: the carton may be empty."""
        action = problem.actions[move.action]
        binding = dict(zip(action.parameters, move.arguments, strict=True))
        needed = {literal.ground(binding) for literal in action.preconditions}
        for belief in filter(None, map(self._context.world.by_id.get, move.arguments)):
            for fact in belief.facts:
                atom = (fact.predicate, belief.id, *filter(None, [fact.value]))
                if fact.source is Source.ASSUMED and Literal(atom) in needed:
                    yield Statement(belief.id, Trait(fact.predicate, fact.value, holds=False))

    def _fail(self, move: Move, target: str, result: StepResult) -> bool:
        context = self._context
        self._failed[move] += 1
        if result.failure in TRANSIENT and self._failed[move] < TRIES:
            return False
        trouble = context.failed(move.verb, result.failure, target, detail=result.message)
        if move.arguments[0] == SOMEWHERE:
            self._unfit.add((target, context.world.held.id if context.world.held else ""))
        elif result.failure in _FINAL or self._failed[move] >= TRIES - 1:
            context.banned[move] = trouble
        elif result.failure is Failure.INACCESSIBLE:
            context.shunned[target] = trouble
        raise SetbackError(trouble)

    def _changes(
        self, before: frozenset[Atom], after: frozenset[Atom], move: Move, target: str
    ) -> Iterator[Statement]:
        context = self._context
        kept = {COLOUR, FILLED, GONE, HOLDING, IN, *context.domain.states}
        for holds, atoms in ((False, before - after), (True, after - before)):
            for predicate, *terms in sorted(atoms):
                if predicate not in kept or terms[0] not in context.world.by_id:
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
        world, states = self._context.world, self._context.domain.states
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
        context = self._context
        for change in changes:
            subject, trait = change.subject, change.trait
            opposite = Statement(subject, replace(trait, holds=not trait.holds))
            self._expected.pop(opposite, None)
            if trait.predicate == IN:
                self._parked.add(subject)
            elif trait.predicate not in (CAME_FROM, FULL, GONE, HOLDING, OPEN, ON):
                self._expected[change] = move, context.world.moment.stamp
            belief = context.world.by_id.get(subject)
            left = context.domain.categories[belief.category].left if belief else None
            if trait == Trait(OPEN) or opposite.trait == left:
                context.loose.append(opposite)

    def settle(self, option: Option) -> None:
        """Things are where a goal wanted them: there they go back to, and not where they were."""
        for atom, holds in option.literals:
            self._parked.discard(atom[1])
            if atom[0] == IN and not holds:
                self._unfit.add((atom[2], atom[1]))

    def _collect(self, move: Move, category: str, holder: str, before: int) -> Script[None]:
        """Recognises what the move has made."""
        context = self._context

        def products() -> list[Belief]:
            beliefs = context.world.by_category.get(category, ())
            new = (b for b in beliefs if b.first_seen > before and b.holder in ("", holder))
            return sorted(new, key=context.world.distance)

        if not products():
            yield from self._executor.inspect(holder)
        if not products():
            yield from self._executor.survey()
        if not products():
            context.banned[move] = Trouble(
                TroubleKind.NO_EFFECT, subject=context.mention(holder), trait=Trait(ON)
            )
            raise SetbackError(context.banned[move])
        yield from context.io.tell(
            Statement(products()[0].id, trait) for trait in (Trait(MADE), Trait(IN, holder))
        )


def _legible(move: Move, pddl_state: PddlState) -> Move:
    """What is yet to be found is named by its category, which is all that a reader can know."""
    placeholders = pddl_state.placeholders
    names = (f"some-{placeholders[n].category}" if n in placeholders else n for n in move.arguments)
    return Move(move.action, tuple(names))
