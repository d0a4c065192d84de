"""Achieves one goal: grounds it, plans, searches, executes an action, and repeats."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator
from dataclasses import replace

from embodied_dialog.core.beliefs import Source, Statement
from embodied_dialog.core.bodies import EXAMINE, PICKUP, TOGGLE, Failure
from embodied_dialog.core.domain import MOMENTARY, PORTABLE, SURFACE
from embodied_dialog.core.task_reports import Mention, Phase, Trouble, TroubleKind
from embodied_dialog.core.tasks import Goal
from embodied_dialog.core.traits import COLOUR, FILLED, HOLDING, ON, OPEN, UNSURE, Trait
from embodied_dialog.planning.event_io import GoalError, QuestionError, Script, SetbackError
from embodied_dialog.planning.execution.action_executor import ActionExecutor
from embodied_dialog.planning.execution.body_control import BodyControl
from embodied_dialog.planning.execution.recovery import Recovery
from embodied_dialog.planning.execution.state_checks import StateChecks
from embodied_dialog.planning.grounding.ambiguity import AmbiguityError
from embodied_dialog.planning.grounding.binding import Binder, references_of
from embodied_dialog.planning.grounding.disambiguation import resolve
from embodied_dialog.planning.grounding.grounded_goal import GroundedGoal, Option
from embodied_dialog.planning.pddl.actions import JUST_RUN, Atom, Literal, Move
from embodied_dialog.planning.pddl.pddl_state import PddlState
from embodied_dialog.planning.pddl.plan_request import PlanRequest
from embodied_dialog.planning.pddl.problem import FIND, FINISH, Problem
from embodied_dialog.planning.pddl.problem_builder import ProblemBuilder, reference_behind
from embodied_dialog.planning.search.object_search import follow, search_target
from embodied_dialog.planning.search.search_ranking import SearchTarget, best_option
from embodied_dialog.planning.task_context import TaskContext

_SWITCH = "switch"
_MAX_SETBACKS = 40
_MAX_RESTORES = 3
_MAX_IDLE_ROUNDS = 20
"""Without a change in the map. A part that never waits could not be cancelled."""


class GoalExecutor:
    def __init__(self, context: TaskContext, binder: Binder, executor: BodyControl) -> None:
        self._context, self._binder, self._executor = context, binder, executor
        self._recovery = Recovery(context, executor)
        self._action_executor = ActionExecutor(context, executor)
        self.states = StateChecks(context, executor)
        self._tidying = False
        self.before_move: Callable[[Move], None] = lambda move: None
        self.after_move: Callable[[Move, frozenset[Atom]], None] = lambda move, runs: None

    def achieve(self, goal: Goal) -> Script[None]:
        self._action_executor.start_goal()
        option = yield from self._execute(ProblemBuilder(self._context, self._binder, goal), goal)
        self._keep(option)

    def _keep(self, option: Option) -> None:
        """What a goal asked for is not undone in tidying up."""
        asked = {(literal.atom[1], literal.atom[0]) for literal in option.literals}
        loose = self._context.loose
        loose[:] = [end for end in loose if (end.subject, end.trait.predicate) not in asked]
        # A goal to leave a machine without power is also one to leave its fuse box off.
        implied = self._context.domain.failure_traits.values()
        if any(holds and Trait(atom[0]) in implied for atom, holds in option.literals):
            loose[:] = [end for end in loose if not end.trait.holds]
        self._action_executor.settle(option)

    def tidy(self, needed: Collection[str] = (), doors_only: bool = False) -> Script[None]:
        """Closes and switches back what the robot disturbed, unless it is `needed` again."""
        context = self._context
        if not context.io.info.tidy:
            context.loose.clear()
        if self._tidying:
            return
        self._tidying = True
        try:
            done: list[Statement] = []  # Restoring one thing may open another again.
            while due := [
                end
                for end in context.loose
                if end.subject not in needed
                and not (end.trait.holds and doors_only)
                and done.count(end) < _MAX_RESTORES
            ]:
                done.append(end := max(reversed(due), key=lambda end: end.trait.holds))
                yield from self._restore(end)
                context.loose[:] = [other for other in context.loose if other != end]
        finally:
            self._tidying = False

    def _restore(self, end: Statement) -> Script[None]:
        literal = Literal((end.trait.predicate, end.subject), end.trait.holds)
        grounded = GroundedGoal((Option((literal,)),))
        if end.subject in self._context.world.by_id:
            try:
                yield from self._execute(lambda: (grounded, self._state_at_hand()))
            except GoalError as error:
                self._context.report(Phase.RECOVERING, trouble=error.trouble)

    def _state_at_hand(self) -> PddlState:
        return PddlState(self._context.domain, self._context.world, shunned=self._context.shunned)

    def _execute(
        self, frame: Callable[[], tuple[GroundedGoal, PddlState]], goal: Goal | None = None
    ) -> Script[Option]:
        context, thought = self._context, PlanRequest(self._context)
        runs: frozenset[Atom] = frozenset()
        checked: set[str] = set()
        setbacks, rounds = 0, Counter[int]()
        told: Trouble | None = None  # What the body said in its own words is the best reason.
        while True:
            rounds[context.world.revision] += 1
            if rounds[context.world.revision] > _MAX_IDLE_ROUNDS:
                raise GoalError(
                    Trouble(TroubleKind.INTERNAL, detail="I am going round in circles.")
                )
            if trouble := self._action_executor.review():
                context.report(Phase.RECOVERING, trouble=trouble)
                checked.clear()
            try:
                grounded, pddl_state = frame()
            except AmbiguityError as doubt:
                yield from resolve(
                    context, self._executor, doubt, self._binder.describe(doubt.reference)
                )
                continue
            pddl_state.add(runs)
            try:
                if goal and (flaws := list(self._flaws_in_doubt(goal))):
                    yield from context.io.tell(flaws, source=Source.ASSUMED)
                    continue
                option = grounded.met(pddl_state)
                if goal and (yield from self._check_states(goal, met=option is not None)):
                    continue
                if option:
                    if not (yield from self._verify(option, checked)):
                        yield from self._check_power(option)
                        for verb, name in option.deeds:
                            yield from self.tidy(self._around([name]), doors_only=True)
                            yield from self._do(verb, name)
                        return option
                    continue
                watched = list(self._binder.bound.values())
                problem = yield from thought.consider(grounded, pddl_state, watched)
                if isinstance(problem, Trouble):
                    yield from self._without_plan(grounded, pddl_state, told or problem)
                elif move := (yield from self._advance(thought, problem, grounded, pddl_state)):
                    context.moves += not self._tidying
                    state = problem.after(move, problem.state) or problem.state
                    runs = frozenset(atom for atom in state if atom[0] == JUST_RUN)
                    self.after_move(move, runs - problem.state)
            except SetbackError as setback:
                setbacks += 1
                told = setback.trouble if setback.trouble.has_words else None
                yield from self._recover(setback.trouble, grounded, setbacks)

    def _flaws_in_doubt(self, goal: Goal) -> Iterator[Statement]:
        """States to be undone, such as dirt, that no look has settled. They are taken to hold."""
        context = self._context
        for condition in (each for each in goal.conditions if not each.trait.holds):
            belief = context.world.by_id.get(self._binder.bound.get(condition.subject, ""))
            # A wrong guess at these would do harm: a toggle, a pour.
            harmless = (name := condition.trait.predicate) not in (OPEN, ON, FILLED)
            if belief and belief.sighting and belief.sighting.mask and harmless:
                looked = belief.has(HOLDING) or belief.id in context.inspected
                if looked and name in belief.unjudged:
                    yield Statement(belief.id, Trait(name))

    def _check_states(self, goal: Goal, *, met: bool) -> Script[bool]:
        """Those that select an object, or by which the goal seems met. True if one was due."""
        context, binder = self._context, self._binder
        for index in references_of(goal):
            if self.states.is_due(name := binder.bound.get(index, ""), Trait(UNSURE)):
                yield from self.states.settle(name, Trait(UNSURE))
                if (found := context.world.by_id.get(name)) and found.has(UNSURE):
                    del binder.bound[index]
                return True
            for trait in binder.references[index].traits:
                if self.states.is_due(name := binder.bound.get(index, ""), trait):
                    yield from self.states.settle(name, trait)
                    found = context.world.by_id.get(name)
                    if found and not (found.shows(trait) or self.states.is_due(name, trait)):
                        binder.rejected[index].add(binder.bound.pop(index))
                    return True
        for condition in goal.conditions if met else ():
            if self.states.is_due(name := binder.bound.get(condition.subject, ""), condition.trait):
                yield from self.states.settle(name, condition.trait)
                return True
        return False

    def _do(self, verb: str, name: str) -> Script[None]:
        context = self._context
        yield from self._executor.use(verb, name)
        context.moves += 1
        if verb == EXAMINE:
            context.report(Phase.READ, subject=context.mention(name), text=context.io.message)

    def _recover(self, trouble: Trouble, grounded: GroundedGoal, setbacks: int) -> Script[None]:
        context, tried = self._context, self._executor.target
        if trouble.subject or trouble.kind is not TroubleKind.MISSING:
            context.report(Phase.RECOVERING, trouble=trouble)
        news = yield from self._recovery.learn(trouble)
        if not news:
            yield from self._recovery.unblock(trouble)
        name = trouble.subject.belief if trouble.subject else ""
        named = name in grounded.objects and name in context.world.by_id
        if trouble.verb == PICKUP and trouble.failure is Failure.UNSUPPORTED and not named:
            context.false_detections.add(
                tried
            )  # A part of a machine, taken for something left in it.
        deeds = {deed for option in grounded.options for deed in option.deeds}
        stuck = name in context.shunned or (not news and (trouble.verb, name) in deeds)
        if setbacks >= _MAX_SETBACKS or (stuck and named):
            raise GoalError(trouble)

    def _advance(
        self, thought: PlanRequest, problem: Problem, grounded: GroundedGoal, pddl_state: PddlState
    ) -> Script[Move | None]:
        """Does the next thing towards the plan's first move. Returns the move once it is made."""
        context, plan = self._context, thought.plan
        move, stamp = plan[0], context.world.moment.stamp
        if move.verb == FINISH:
            raise GoalError(Trouble(TroubleKind.INTERNAL, detail="My plan and my goal disagree."))
        # A search may be long, and nothing is left open meanwhile.
        ahead = [name for later in plan for name in later.arguments]
        needed = self._around(
            [pddl_state.placeholders[ahead[0]].holder] if move.verb == FIND else ahead
        )
        yield from self.tidy(needed, doors_only=True)
        if context.world.moment.stamp != stamp:
            return None
        target = None if move.verb == FIND else self._action_executor.target(move, grounded)
        if target is None:
            thought.plan = ()
            yield from self._look_for(move.arguments[0], pddl_state)
        elif not self._executor.ready(target):
            yield from self._executor.reach(target)
        elif due := [
            n for n in self.states.before(plan, target, problem) if self.states.is_due(*n)
        ]:
            thought.plan = ()
            yield from self.states.settle(*due[0])
        else:
            self.before_move(move)
            if (yield from self._action_executor.perform(plan, target, problem, pddl_state)):
                thought.plan = plan[1:]
                return move
        return None

    def _around(self, names: list[str]) -> set[str]:
        world = self._context.world
        beliefs = (world.by_id[name] for name in names if name in world.by_id)
        return {*names, *(holder.id for belief in beliefs for holder in world.holders(belief))}

    def _look_for(self, name: str, pddl_state: PddlState) -> Script[None]:
        """Searches one place for a placeholder, or for a surface if `name` is a known object."""
        context, binder = self._context, self._binder
        if (index := reference_behind(name)) is not None:
            sought, subject = search_target(context, binder, index), binder.describe(index)
            trouble = Trouble(TroubleKind.WHERE, index, subject)
        else:
            holder = pddl_state.placeholders[name].holder if name in pddl_state.placeholders else ""
            if holder in pddl_state.placeholders:
                return (yield from self._look_for(holder, pddl_state))
            sought = SearchTarget(
                pddl_state.category(name) or SURFACE, holders=(holder,), another=True
            )
            subject = Mention(sought.category)
            trouble = Trouble(TroubleKind.MISSING, subject=subject)
        known = len(context.world.by_category.get(sought.category, ()))

        def found() -> bool:
            if index is None:
                return len(context.world.by_category.get(sought.category, ())) > known
            return bool(binder.candidates(index))

        if (search_option := best_option(context, sought)) is None:
            raise GoalError(trouble)
        if index is not None and binder.ambiguity.should_ask_before(index, search_option):
            raise QuestionError(replace(trouble, kind=TroubleKind.LONG_SEARCH))
        steps = context.io.steps
        yield from follow(context, self._executor, search_option, subject, found)
        if index is not None:
            context.spent[index] += context.io.steps - steps

    def _without_plan(
        self, grounded: GroundedGoal, pddl_state: PddlState, trouble: Trouble
    ) -> Script[None]:
        """A placeholder only guesses at its kind, so the real object may yet allow a plan."""
        for name in grounded.objects:
            if (index := reference_behind(name)) is not None:
                reference = self._binder.references[index]
                vague = len(self._context.domain.kinds_of(reference.category)) > 1
                lost = pddl_state.placeholders[name].cost is None and len(grounded.options) == 1
                if not reference.made and (vague or lost):
                    yield from self.tidy(doors_only=True)
                    return (yield from self._look_for(name, pddl_state))
        raise GoalError(trouble)

    def _check_power(self, option: Option) -> Script[None]:
        """Power does not show, so a device that should have it is switched on and off again.

        A refusal is a setback like any other, after which the power is restored.
        """
        context = self._context
        lacking = context.domain.failure_traits.get(Failure.UNPOWERED)
        for (predicate, name, *_), holds in option.literals:
            if holds or Trait(predicate) != lacking or name in context.working:
                continue
            belief, is_a = context.world.by_id[name], context.domain.is_a
            # Running a machine, or stopping one, would do more than was asked.
            if (
                belief.has(ON)
                or is_a(belief.category, MOMENTARY)
                or not is_a(belief.category, _SWITCH)
            ):
                detail = "I can't tell whether it has power without starting or stopping it."
                raise GoalError(
                    Trouble(TroubleKind.INTERNAL, subject=context.mention(belief), detail=detail)
                )
            for _ in range(2):
                yield from self._do(TOGGLE, name)

    def _verify(self, option: Option, checked: set[str]) -> Script[bool]:
        """Looks at what was worked on out of sight, or seen only from afar. True if it had to."""
        context = self._context
        for (predicate, name, *_), _ in option.literals:
            state, belief = context.domain.states.get(predicate), context.world.by_id.get(name)
            unsure = belief and predicate in belief.unjudged and not belief.has(HOLDING)
            if unsure and name not in context.inspected:
                context.inspected.add(name)
                yield from self._executor.inspect(name)
                return True
            visible = state.visible and predicate != OPEN if state else predicate == COLOUR
            if (
                belief
                and visible
                and name not in checked
                and context.domain.is_a(belief.category, PORTABLE)
                and not belief.has(HOLDING)
                and self._action_executor.unseen(belief, predicate)
            ):
                checked.add(name)
                yield from self._executor.locate(name)
                return True
        return False
