"""Runs a task's goals in order, and decides what a goal's failure means for the rest."""

from dataclasses import replace

from embodied_dialog.core.bodies import DOCK, PICKUP, PLACE, RECHARGE, Failure
from embodied_dialog.core.domain import MOBILE
from embodied_dialog.core.task_reports import Outcome, Phase, Status, Trouble, TroubleKind
from embodied_dialog.core.tasks import Condition, Goal, Quantifier
from embodied_dialog.core.traits import HOLDING, Trait
from embodied_dialog.planning.event_io import CancelledError, GoalError, Script, TaskError
from embodied_dialog.planning.execution.body_control import BodyControl
from embodied_dialog.planning.execution.goal_executor import GoalExecutor
from embodied_dialog.planning.execution.incidental_goals import IncidentalGoals
from embodied_dialog.planning.execution.single_verbs import Verbs
from embodied_dialog.planning.grounding.binding import Binder, references_of
from embodied_dialog.planning.task_context import TaskContext
from embodied_dialog.planning.task_validation import task_problems

_QUESTIONS = (TroubleKind.WHICH, TroubleKind.WHERE, TroubleKind.LONG_SEARCH)
_NOT_FOUND = (TroubleKind.WHERE, TroubleKind.MISSING)
_OTHER_TRIES = 5
"""How many objects are tried, when any would do, before the goal is given up."""


def run_task(context: TaskContext) -> Script[Outcome]:
    task, binder = context.task, None
    context.finished.update(task.finished)
    status, trouble = Status.DONE, None
    try:
        for problem in task_problems(task, context.domain):
            raise TaskError(Trouble(TroubleKind.INTERNAL, detail=problem))
        yield from context.io.begin(task.id)
        binder = Binder(context)
        trouble = yield from _with_power(context, _Runner(context, binder).run())
    except CancelledError:
        status = Status.CANCELLED
    except TaskError as error:
        trouble = error.trouble
    if trouble:
        asks = trouble.kind in _QUESTIONS and trouble.reference in range(len(task.references))
        asks = asks or trouble.kind is TroubleKind.HELP
        status = Status.NEEDS_INPUT if asks else Status.FAILED
        if not asks and trouble.kind in _QUESTIONS:
            trouble = replace(trouble, kind=TroubleKind.MISSING, reference=None)
    bindings = binder.bindings if binder else task.bindings
    return Outcome(task.id, status, bindings, frozenset(context.finished), trouble)


def _with_power(context: TaskContext, work: Script[Trouble | None]) -> Script[Trouble | None]:
    """A task that the battery will not last for ends on the dock, and can be carried on."""
    try:
        return (yield from work)
    except TaskError as error:
        if error.trouble.failure is not Failure.LOW_BATTERY:
            raise
        trouble = replace(error.trouble, verb=RECHARGE)
    if DOCK in context.io.info.verbs and context.world.moment.body.place != DOCK:
        context.report(Phase.ACTING, verb=RECHARGE)
        if (result := (yield from context.io.step(DOCK))).failure:
            return context.failed(DOCK, result.failure, detail=result.message)
    return trouble


class _Runner:
    def __init__(self, context: TaskContext, binder: Binder) -> None:
        self._context, self._binder = context, binder
        executor, incidental = BodyControl(context), IncidentalGoals(context, binder)
        self._executor = executor
        for kind in context.domain.kinds_of(
            MOBILE
        ):  # Earlier looks say nothing of where people are.
            context.stale.setdefault(kind, context.world.moment.stamp - 1)
        for kind in filter(context.domain.needs_photos, context.domain.shown.values()):
            context.stale.setdefault(
                kind, context.world.moment.stamp - 1
            )  # No earlier look was for it.
        self._goal_executor = GoalExecutor(context, binder, executor)
        self._goal_executor.before_move, self._goal_executor.after_move = (
            incidental.claim,
            incidental.notice,
        )
        self._verbs = Verbs(context, binder, executor, self._goal_executor)

    def run(self) -> Script[Trouble | None]:
        context, inherited = self._context, list(self._context.loose)
        troubles: dict[int, Trouble] = {}
        for last_round in (False, True):
            for number, goal in enumerate(context.task.goals):
                context.goal = number
                if context.goal in context.finished:
                    continue
                moves = context.moves
                try:
                    yield from (self._try_harder if last_round else self._meet)(goal)
                except GoalError as error:
                    troubles.setdefault(context.goal, error.trouble)
                    if not goal.anytime:
                        yield from self._goal_executor.tidy()
                        return error.trouble
                    if last_round:
                        context.report(Phase.GOAL_SKIPPED, trouble=troubles[context.goal])
                else:
                    context.finished.add(context.goal)
                    if context.moves == moves and self._wants_a_change(goal):
                        context.report(Phase.ALREADY_SO)
                    context.report(Phase.GOAL_DONE)
        # After "stop", a "turn left" does not send the robot back to close the fridge.
        if context.loose != inherited:
            yield from self._goal_executor.tidy()
        return next((troubles[i] for i in sorted(troubles) if i not in context.finished), None)

    def _wants_a_change(self, goal: Goal) -> bool:
        if any(map(self._binder.is_plural, references_of(goal))) and goal.verb == PICKUP:
            return False  # The next goal does the fetching.
        return bool(goal.conditions) or goal.verb in self._context.domain.macros

    def _try_harder(self, goal: Goal) -> Script[None]:
        """Before it gives up on a mission's goal, the robot doubts what it was told."""
        context, binder = self._context, self._binder
        context.blocked.clear()
        context.shunned.clear()
        remedies = [self._loosen, self._look_again, self._look_everywhere]
        tried: set[int] = set()
        while True:
            try:
                return (yield from self._meet(goal))
            except GoalError as error:
                lost = error.trouble.kind in _NOT_FOUND
                if lost and (yield from self._make_one_so(error.trouble.reference, tried)):
                    continue
                if lost and remedies:
                    remedies.pop(0)([i for i in references_of(goal) if i not in binder.bound])
                elif goal.instrument is not None and goal.conditions:
                    goal = replace(goal, instrument=None)
                else:
                    raise

    def _make_one_so(self, index: int | None, tried: set[int]) -> Script[bool]:
        """Where "a blue mug" is not to be found, a mug that is known may be painted."""
        binder, domain = self._binder, self._context.domain
        if index is None or index in tried or index in binder.bound:
            return False
        said, doable = binder.references[index], {use.wants.predicate for use in domain.uses}
        wish = Goal(
            tuple(Condition(index, t) for t in said.traits if t.predicate in doable), anytime=True
        )
        if (
            said.quantifier is not Quantifier.ANY
            or not wish.conditions
            or domain.is_irreversible(wish)
        ):
            return False
        tried.add(index)
        binder.references[index] = replace(
            said, traits=tuple(t for t in said.traits if t.predicate not in doable)
        )
        try:
            yield from self._achieve(wish)
        except GoalError:
            binder.bound.pop(index, None)
            binder.references[index] = said
        return index in binder.bound

    def _loosen(self, unbound: list[int]) -> None:
        for index in unbound:
            self._binder.loosen(index)

    def _look_again(self, unbound: list[int]) -> None:
        """It may have been moved to where the robot had already looked."""
        for index in unbound:
            self._binder.rejected.pop(index, None)
        self._context.stale.setdefault("", self._context.world.moment.stamp - 1)

    def _look_everywhere(self, unbound: list[int]) -> None:
        self._context.thorough = True

    def _meet(self, goal: Goal) -> Script[None]:
        binder = self._binder
        plural = next((index for index in references_of(goal) if binder.is_plural(index)), None)
        if plural is None:
            yield from self._meet_once(goal)
        elif not self._is_gathering(goal, plural):
            yield from self._meet_each(goal, plural)

    def _is_gathering(self, goal: Goal, plural: int) -> bool:
        """One hand cannot "pick up two apples and ...", so the next goal fetches each in turn."""
        later = self._context.task.goals[self._context.goal + 1 :]
        holds = [condition.trait for condition in goal.conditions] == [Trait(HOLDING)]
        return holds and any(plural in references_of(other) for other in later)

    def _meet_each(self, goal: Goal, plural: int) -> Script[None]:
        binder, reference = self._binder, self._binder.references[plural]
        group = binder.groups.setdefault(plural, [])
        earlier = self._context.task.goals[: self._context.goal]
        complete = bool(group) and any(
            plural in references_of(other) and not self._is_gathering(other, plural)
            for other in earlier
        )
        count = reference.count if reference.quantifier is Quantifier.COUNT else None
        done: list[str] = []
        while len(done) != count:
            known = (
                name for name in group if name in self._context.world.by_id and name not in done
            )
            binder.rejected[plural] = set(done)
            if name := next(known, ""):
                binder.bound[plural] = name
            elif complete:
                break
            try:
                if done and (count or binder.candidates(plural)):
                    self._check_room(goal, plural, done)
                yield from self._meet_once(goal)
            except GoalError as error:
                if error.trouble.reference == plural and done and count is None:
                    break
                raise
            finally:
                name = binder.bound.pop(plural, "")
                binder.references[plural] = reference
                group += [name] if name and name not in group else []
            if not name:
                break
            done.append(name)

    def _check_room(self, goal: Goal, plural: int, done: list[str]) -> None:
        """One more must not take the place of those that are done."""
        context = self._context
        for condition in (c for c in goal.conditions if c.subject == plural and not goal.anytime):
            if condition.trait == Trait(HOLDING):
                trouble = context.failed(PICKUP, Failure.HAND_FULL)
                raise GoalError(replace(trouble, subject=self._binder.describe(plural)))
            if condition.other is not None and condition.trait.holds:
                for holder in self._binder.candidates(condition.other):
                    capacity = context.domain.categories[holder.category].capacity
                    if capacity and len(done) >= capacity:
                        trouble = context.failed(PLACE, Failure.RECEPTACLE_FULL, holder.id)
                        raise GoalError(replace(trouble, other=self._binder.describe(plural)))

    def _meet_once(self, goal: Goal) -> Script[None]:
        for part in [goal] if goal.conditions else (yield from self._verbs.goals_for(goal)):
            try:
                yield from self._achieve(part)
            except GoalError as error:
                unplanned = error.trouble.kind is TroubleKind.IMPOSSIBLE
                if not (unplanned and (yield from self._verbs.fall_back(part))):
                    raise

    def _achieve(self, goal: Goal) -> Script[None]:
        """Where any object would do and the chosen one will not, takes another."""
        binder, first = self._binder, None
        free = [index for index in references_of(goal) if index not in binder.bound]
        for _ in range(_OTHER_TRIES):
            try:
                return (yield from self._goal_executor.achieve(goal))
            except GoalError as error:
                first, trouble = first or error, error.trouble
                # The `other` of a failed step is just what is held.
                failed = trouble.kind is TroubleKind.STEP_FAILED
                blamed = (trouble.subject, None if failed else trouble.other)
                culprits = [mention.belief for mention in blamed if mention and mention.belief]
                lacks = (
                    trouble.trait and trouble.trait.predicate in self._context.domain.affordances
                )
                spent = [index for index in free if binder.bound.get(index) in culprits]
                if lacks or not any(self._replace(index, goal) for index in reversed(spent)):
                    break
        assert first
        raise first

    def _replace(self, index: int, goal: Goal) -> bool:
        """In a mission even "the desk" may be another one, if another is known."""
        binder = self._binder
        name = binder.bound.pop(index)
        binder.rejected[index].add(name)
        indefinite = binder.references[index].quantifier is Quantifier.ANY
        if indefinite or (goal.anytime and binder.candidates(index)):
            return True
        binder.rejected[index].remove(name)
        binder.bound[index] = name
        return False
