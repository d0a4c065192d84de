"""Recovers from a failed step or a blocked way, and records what the failure shows."""

from collections.abc import Iterator

from embodied_dialog.core import bodies
from embodied_dialog.core.beliefs import Belief, Statement
from embodied_dialog.core.bodies import Failure
from embodied_dialog.core.domain import RECEPTACLE
from embodied_dialog.core.task_reports import Mention, Trouble
from embodied_dialog.core.traits import IN, ON, OPEN, Trait
from embodied_dialog.planning.event_io import Script, SetbackError
from embodied_dialog.planning.execution.body_control import BodyControl
from embodied_dialog.planning.pddl.actions import Literal
from embodied_dialog.planning.pddl.pddl_state import PddlState
from embodied_dialog.planning.search.object_search import follow
from embodied_dialog.planning.search.search_ranking import SearchTarget, best_option
from embodied_dialog.planning.task_context import TaskContext

_ENCLOSED = 0.15
"""Metres outside a receptacle's footprint at which a thing may still be inside it."""
_UNBLOCKING_LOOKS = 3


class Recovery:
    def __init__(self, context: TaskContext, executor: BodyControl) -> None:
        self._context, self._executor = context, executor
        self._tried: set[str] = set()

    def learn(self, trouble: Trouble) -> Script[bool]:
        """Tells the map what the failure shows. True if that is news that a plan can use."""
        context = self._context
        target = context.world.by_id.get(trouble.subject.belief) if trouble.subject else None
        if target is None:
            return False
        news = [s for s in self._implied(target, trouble.failure) if not self._known(s)]
        yield from context.io.tell(news)
        if news:
            context.shunned.pop(target.id, None)
        return bool(news)

    def unblock(self, trouble: Trouble) -> Script[None]:
        """Works a machine that may clear the way, if the domain knows of one."""
        context = self._context
        subject = trouble.subject.category if trouble.subject else ""
        locked = trouble.verb == bodies.OPEN_UP and not context.domain.is_a(subject, RECEPTACLE)
        if trouble.failure not in (Failure.NO_ROUTE, Failure.INACCESSIBLE) and not locked:
            return
        here = context.world.moment.body.room
        for room in (trouble.room or (trouble.subject.room if trouble.subject else here), here):
            for name, category in context.domain.categories.items():
                if room in category.unblocks and name not in self._tried:
                    self._tried.add(name)
                    if (yield from self._switch_on(name, room)):
                        context.blocked.clear()
                        context.shunned.clear()
                        context.banned = {m: t for m, t in context.banned.items() if t != trouble}
                        return

    def _switch_on(self, category: str, room: str) -> Script[bool]:
        context = self._context

        def machines() -> list[Belief]:
            return sorted(context.world.by_category.get(category, ()), key=context.world.distance)

        for _ in range(_UNBLOCKING_LOOKS):
            try:
                if not machines() and (
                    search_option := best_option(context, SearchTarget(category, room))
                ):
                    subject = Mention(category)
                    yield from follow(
                        context, self._executor, search_option, subject, lambda: bool(machines())
                    )
                if machines():
                    if machines()[0].has(ON):
                        return False
                    yield from self._executor.use(bodies.TOGGLE, machines()[0].id)
                    return True
            except SetbackError:
                continue
        return False

    def _known(self, statement: Statement) -> bool:
        return self._context.world.by_id[statement.subject].shows(statement.trait)

    def _implied(self, target: Belief, failure: Failure) -> Iterator[Statement]:
        context = self._context
        if trait := context.domain.failure_traits.get(failure):
            yield Statement(target.id, trait)
        if failure is Failure.RECEPTACLE_CLOSED:
            opened = (b for b in (target, *context.world.holders(target)) if b.has(OPEN))
            yield from (Statement(belief.id, Trait(OPEN, holds=False)) for belief in opened)
        enclosed = failure in (Failure.RECEPTACLE_CLOSED, Failure.INACCESSIBLE)
        if enclosed and (holder := self._enclosure(target)):
            yield Statement(target.id, Trait(IN, holder.id))

    def _enclosure(self, item: Belief) -> Belief | None:
        """A shut receptacle that the item may be in: behind its glass, or held up above it."""
        world, domain = self._context.world, self._context.domain
        pddl_state = PddlState(domain, world)
        around = (
            belief
            for belief in world.beliefs
            if item.box
            and belief.box
            and belief.box.floor_gap(item.box.centre) < _ENCLOSED
            and domain.is_a(belief.category, RECEPTACLE)
            and domain.fits(item.category, belief.category)
            and any(pddl_state.holds(Literal((name, belief.id))) for name in domain.derived)
        )
        return next(around, None)
