"""Executes the goals that are one verb done once, such as turning or pressing."""

from collections.abc import Sequence
from dataclasses import replace

from embodied_dialog.core import bodies
from embodied_dialog.core.bodies import Failure, central_places
from embodied_dialog.core.domain import MOMENTARY
from embodied_dialog.core.geometry import floor_distance
from embodied_dialog.core.task_reports import Phase, Trouble, TroubleKind
from embodied_dialog.core.tasks import Condition, Goal
from embodied_dialog.core.traits import DID, HOLDING, ON, OPEN, Trait
from embodied_dialog.planning.event_io import GoalError, Script, SetbackError
from embodied_dialog.planning.execution import people
from embodied_dialog.planning.execution.body_control import BodyControl
from embodied_dialog.planning.execution.goal_executor import GoalExecutor
from embodied_dialog.planning.execution.recovery import Recovery
from embodied_dialog.planning.grounding.binding import Binder, references_of
from embodied_dialog.planning.macros import choose_variant, expand
from embodied_dialog.planning.task_context import TaskContext

_ROOM_TRIES = 3
_PEOPLE_TRIES = 3
_NEAR_ENOUGH = 0.15
"""Metres by which a move may fall short."""
_STATE_AFTER = {
    bodies.PICKUP: Trait(HOLDING),
    bodies.OPEN_UP: Trait(OPEN),
    bodies.CLOSE: Trait(OPEN, holds=False),
}
_EMPTY_HANDED = (bodies.PICKUP, bodies.OPEN_UP, bodies.CLOSE, bodies.TOGGLE)
"""Verbs that do nothing to what is held."""


class Verbs:
    def __init__(
        self,
        context: TaskContext,
        binder: Binder,
        executor: BodyControl,
        goal_executor: GoalExecutor,
    ) -> None:
        self._context, self._binder, self._executor, self._goal_executor = (
            context,
            binder,
            executor,
            goal_executor,
        )

    def goals_for(self, goal: Goal) -> Script[list[Goal]]:
        """Does what needs no plan. Returns the goals with conditions that the rest comes to."""
        context = self._context
        if goal.verb in context.domain.macros:
            return (yield from self._macro(goal))
        verb = bodies.GO_TO if goal.verb == bodies.GO_BACK else goal.verb
        if verb not in context.io.info.verbs and verb != bodies.APPROACH:
            raise GoalError(context.failed(goal.verb, Failure.UNSUPPORTED))
        if goal.target is not None and goal.verb in (bodies.FOLLOW, bodies.HAND_OVER):
            yield from self._attend(goal, goal.target)
            return []
        if goal.target is not None and goal.verb == bodies.CLOSE_UP:
            traits = self._binder.references[goal.target].traits
            yield from self._judge(goal.target, traits, ask=bool(goal.amount))
            return []
        if goal.target is not None:
            return (yield from self._targeted(goal, goal.target))
        if goal.verb == bodies.GO_TO:
            yield from self._go_to(goal.room)
        elif goal.verb == bodies.GO_BACK:
            yield from people.go_back(context, self._executor)
        elif goal.verb == bodies.HAND_OVER:
            yield from people.hand_over(context, self._executor, "")
        else:
            context.report(Phase.ACTING, verb=goal.verb)
            start = context.world.moment.body.pose
            result = yield from self._executor.do(goal.verb, goal.room, goal.amount)
            if result.failure:
                raise GoalError(context.failed(goal.verb, result.failure, detail=result.message))
            if goal.verb == bodies.MOVE and start and (end := context.world.moment.body.pose):
                covered = floor_distance(start.position, end.position)
                if covered < abs(goal.amount) - _NEAR_ENOUGH:
                    context.report(Phase.STOPPED_SHORT, verb=goal.verb, amount=covered)
        return []

    def fall_back(self, goal: Goal) -> Script[bool]:
        """With no plan, tries the one action that was named: the domain may be what is wrong."""
        context, bound = self._context, self._binder.bound
        if goal.verb not in context.io.info.verbs or goal.target is None:
            return False
        # One action is not "a hot apple in the hand", so its success would be a false report.
        if any(not self._follows(goal.verb, condition) for condition in goal.conditions):
            return False
        placed = [c.subject for c in goal.conditions if c.other == goal.target]
        tool = placed[0] if placed else goal.instrument
        try:
            if tool is not None and tool != goal.target and goal.verb not in _EMPTY_HANDED:
                yield from self._goal_executor.achieve(_wanting(goal, tool, Trait(HOLDING)))
            held, own = context.world.held, [bound.get(index) for index in references_of(goal)]
            if goal.verb not in _EMPTY_HANDED and not (held and held.id in own):
                return False
            yield from self._find(goal, goal.target)
            yield from self._executor.use(goal.verb, bound[goal.target])
            context.moves += 1
        except (GoalError, SetbackError):
            return False
        return True

    def _follows(self, verb: str, condition: Condition) -> bool:
        """Whether the verb could be what brings the condition about, or it holds already."""
        subject = self._context.world.by_id.get(self._binder.bound.get(condition.subject, ""))
        rules = self._context.rules.achievers.get(
            (condition.trait.predicate, condition.trait.holds), ()
        )
        return (
            condition.trait.predicate == DID
            or any(action.verb == verb for action, _ in rules)
            or bool(subject and condition.other is None and subject.shows(condition.trait))
        )

    def _find(self, goal: Goal, index: int) -> Script[None]:
        yield from self._goal_executor.achieve(_wanting(goal, index, Trait(DID)))

    def _judge(self, index: int, traits: Sequence[Trait], *, ask: bool) -> Script[None]:
        """Of an object that is bound already."""
        states, name = self._goal_executor.states, self._binder.bound.get(index, "")
        try:
            for trait in traits:
                if states.is_due(name, trait):
                    yield from states.settle(name, trait, ask=ask)
        except SetbackError as setback:
            raise GoalError(setback.trouble) from None

    def _attend(self, goal: Goal, index: int) -> Script[None]:
        """Somebody who has walked off is searched for again."""
        context, executor = self._context, self._executor
        if goal.instrument is not None:
            yield from self._goal_executor.achieve(_wanting(goal, goal.instrument, Trait(HOLDING)))
            yield from self._goal_executor.tidy()
        for _ in range(_PEOPLE_TRIES):
            yield from self._find(goal, index)
            person = self._binder.bound[index]
            try:
                if goal.verb == bodies.FOLLOW:
                    return (yield from people.follow(context, executor, person, goal))
                return (yield from people.hand_over(context, executor, person))
            except SetbackError as setback:
                trouble = setback.trouble
                if trouble.kind is not TroubleKind.MISSING:
                    break
        raise GoalError(trouble)

    def _targeted(self, goal: Goal, index: int) -> Script[list[Goal]]:
        context = self._context
        verb = bodies.APPROACH if goal.verb == bodies.GO_TO else goal.verb
        trait = _STATE_AFTER.get(verb, Trait(DID, verb))
        if verb == bodies.TOGGLE:
            yield from self._find(goal, index)
            target = context.world.by_id[self._binder.bound[index]]
            if not context.domain.is_a(target.category, MOMENTARY):
                yield from self._judge(index, [Trait(ON)], ask=True)
                target = context.world.by_id.get(target.id, target)
                trait = Trait(ON, holds=not target.has(ON))
        conditions = [Condition(index, trait)]
        if goal.instrument is not None and trait.predicate == DID and verb != bodies.TOGGLE:
            conditions.insert(0, Condition(goal.instrument, Trait(HOLDING)))
        named = "" if trait.predicate == DID and verb != bodies.TOGGLE else verb
        return [replace(goal, conditions=tuple(conditions), instrument=None, verb=named)]

    def _macro(self, goal: Goal) -> Script[list[Goal]]:
        context, target = self._context, None
        if goal.target is not None:
            yield from self._find(goal, goal.target)
            target = context.world.by_id[self._binder.bound[goal.target]]
        variant = choose_variant(context.domain, context.domain.macros[goal.verb], target)
        if variant is None:
            subject, failure = context.mention(target), Failure.UNSUPPORTED
            raise GoalError(
                Trouble(TroubleKind.STEP_FAILED, subject=subject, verb=goal.verb, failure=failure)
            )
        return expand(variant, goal, self._binder)

    def _go_to(self, room: str) -> Script[None]:
        """`room` may also be the id of one place."""
        context = self._context
        places = central_places([place for place in context.io.info.places if place.room == room])
        places = places or list(filter(None, [context.place(room)]))
        trouble = context.failed(bodies.GO_TO, Failure.NO_ROUTE, room=room)
        recovery = Recovery(context, self._executor)
        if room and context.world.moment.body.room == room:
            return
        yield from self._goal_executor.tidy(doors_only=True)
        for place in places[:_ROOM_TRIES]:
            try:
                return (yield from self._executor.travel(place))
            except SetbackError as setback:
                trouble = setback.trouble
                yield from recovery.unblock(trouble)
        raise GoalError(trouble)


def _wanting(goal: Goal, index: int, trait: Trait) -> Goal:
    return Goal((Condition(index, trait),), anytime=goal.anytime)
