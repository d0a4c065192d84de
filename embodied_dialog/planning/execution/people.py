"""Executes the goals about people: following one, and handing an object over."""

from embodied_dialog.core import bodies
from embodied_dialog.core.beliefs import Belief, Statement
from embodied_dialog.core.bodies import Failure
from embodied_dialog.core.task_reports import Phase
from embodied_dialog.core.tasks import Goal
from embodied_dialog.core.traits import COLOUR, GONE, WEARING, Trait
from embodied_dialog.planning.event_io import GoalError, Script, SetbackError
from embodied_dialog.planning.execution.body_control import TRANSIENT, TRIES, BodyControl
from embodied_dialog.planning.task_context import TaskContext


def follow(context: TaskContext, executor: BodyControl, person: str, goal: Goal) -> Script[None]:
    """Follows a person until the task is cancelled, they are lost, or they have arrived.

    The body tracks them within a step, which ends there, or when it loses them or its time is up.
    """
    yield from executor.locate(person)
    context.report(Phase.ACTING, verb=bodies.FOLLOW, subject=context.mention(person))
    lost, failures = context.failed(bodies.FOLLOW, Failure.STALE_TARGET, person), 0
    belief = context.world.by_id[person]
    while failures < TRIES:
        if goal.room and not goal.amount and context.world.moment.body.room == goal.room:
            return
        if (found := (yield from _regain(context, executor, belief))) is None:
            raise GoalError(lost)
        belief, person = found, found.id
        result = yield from executor.act(bodies.FOLLOW, person, goal.room, goal.amount)
        if not result.failure and result.message == bodies.ARRIVED:
            return
        failures = failures + 1 if result.failure else 0
    # They were in sight all along, so the fault is the body's.
    failure = Failure.STALE_TARGET if result.failure in TRANSIENT else result.failure
    raise GoalError(context.failed(bodies.FOLLOW, failure, person, detail=result.message))


def _regain(context: TaskContext, executor: BodyControl, person: Belief) -> Script[Belief | None]:
    """Looks around, and then from where they were last seen: they may have turned off."""
    seen_as = WEARING if person.has(WEARING) else COLOUR
    clothes = [Trait(seen_as, fact.value) for fact in person.facts if fact.predicate == seen_as]

    def in_view() -> Belief | None:
        """The map forgets whoever it misses, and may have a new id for them when they are back."""
        seen = filter(context.world.in_view, context.world.by_category.get(person.category, ()))
        alike = (b for b in seen if b.id == person.id or all(map(b.shows, clothes)))
        return min(
            alike, key=lambda b: (b.id != person.id, context.world.distance(b)), default=None
        )

    last = context.world.by_id.get(person.id)
    try:
        if not in_view():
            yield from executor.survey()
        if not in_view() and last and last.box:
            yield from executor.go_near(last.box.centre)
        if not in_view():
            yield from executor.survey()
    except SetbackError:
        return None
    return in_view()


def go_back(context: TaskContext, executor: BodyControl) -> Script[None]:
    """Whoever asked is taken to be where the robot stood at the time."""
    if origin := context.task.origin:
        context.report(Phase.ACTING, verb=bodies.GO_BACK)
        result = yield from executor.do(bodies.GO_TO, pose=origin)
        if result.failure:
            raise GoalError(context.failed(bodies.GO_BACK, result.failure, detail=result.message))


def hand_over(context: TaskContext, executor: BodyControl, person: str) -> Script[None]:
    """What is in the hand leaves the map, for nobody knows where the person will put it."""
    held = context.world.held
    if held is None:
        raise GoalError(context.failed(bodies.HAND_OVER, Failure.HAND_EMPTY))
    load = [held, *context.world.contents.get(held.id, ())]
    context.report(Phase.ACTING, verb=bodies.HAND_OVER, other=context.mention(held))
    if person:
        yield from executor.use(bodies.HAND_OVER, person, quietly=True)
    elif (result := (yield from executor.act(bodies.HAND_OVER))).failure:
        raise GoalError(context.failed(bodies.HAND_OVER, result.failure, detail=result.message))
    context.moves += 1
    known = (belief.id for belief in load if belief.id in context.world.by_id)
    yield from context.io.tell(Statement(name, Trait(GONE)) for name in known)
