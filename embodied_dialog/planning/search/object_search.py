"""Searches for an unseen object, one viewpoint or receptacle at a time."""

from collections.abc import Callable

from embodied_dialog.core.beliefs import Statement
from embodied_dialog.core.domain import GLAZED, PORTABLE
from embodied_dialog.core.task_reports import Mention, Phase
from embodied_dialog.core.tasks import RelationKind
from embodied_dialog.core.traits import SEARCHED, Trait
from embodied_dialog.planning.event_io import Script
from embodied_dialog.planning.execution.body_control import BodyControl
from embodied_dialog.planning.grounding.binding import Binder
from embodied_dialog.planning.search.search_ranking import SearchOption, SearchTarget
from embodied_dialog.planning.task_context import TaskContext


def search_target(context: TaskContext, binder: Binder, index: int) -> SearchTarget:
    """What the reference says about where to look."""
    reference = binder.references[index]
    room, rooms, holders = reference.room, list[str](), list[str]()
    for relation in reference.relations:
        if relation.kind in (RelationKind.IN, RelationKind.NEAR):
            other, known = binder.references[relation.other], binder.candidates(relation.other)
            category = context.domain.categories.get(other.category)
            room = room or other.room
            rooms += [belief.room for belief in known] + list(category.rooms if category else ())
            if relation.kind is RelationKind.IN:
                holders += [belief.id for belief in known]
    for condition in (condition for goal in context.task.goals for condition in goal.conditions):
        # What is to be taken out of the microwave is probably in it.
        if condition.subject == index and condition.other is not None and not condition.trait.holds:
            holders += [belief.id for belief in binder.candidates(condition.other)]
    if room in context.domain.room_of:
        fixtures = (
            b for b in context.world.beliefs if not context.domain.is_a(b.category, PORTABLE)
        )
        holders += [belief.id for belief in fixtures if context.is_at(belief, room)]
    if reference.usual_room:
        rooms.append(reference.usual_room)
    elif usual := context.domain.categories.get(reference.usual_holder):
        rooms += usual.rooms
    likely = tuple(dict.fromkeys(rooms))
    return SearchTarget(
        reference.category,
        room,
        likely,
        tuple(holders),
        usual_holder=reference.usual_holder,
        traits=reference.traits,
        confined=any(relation.kind is RelationKind.IN for relation in reference.relations),
        bound_for=_bound_for(context, binder, index),
    )


def _bound_for(context: TaskContext, binder: Binder, index: int) -> str:
    match [c for goal in context.task.goals for c in goal.conditions if c.subject == index]:
        case [only] if only.other is not None and only.trait.holds:
            return binder.references[only.other].category
    return ""


def follow(
    context: TaskContext,
    executor: BodyControl,
    option: SearchOption,
    subject: Mention,
    found: Callable[[], bool],
) -> Script[None]:
    """Stops short if the thing is `found` on the way."""
    if option.place:
        context.report(Phase.SEARCHING, subject=subject, room=option.place.room)
        context.glanced.add(option.place.id)
        yield from executor.travel(option.place)
        if not found():
            yield from executor.survey()
            if option.place.id not in context.world.surveyed or not context.world.moment.body.place:
                context.blocked.add(option.place.id)  # The body stopped short of it.
    elif option.glimpse:
        context.report(Phase.SEARCHING, subject=subject, room=option.glimpse.room)
        context.inspected.add(option.glimpse.id)
        yield from executor.inspect(option.glimpse.id)
    elif receptacle := option.receptacle:
        context.report(Phase.SEARCHING, subject=subject, other=context.mention(receptacle))
        yield from executor.inspect(receptacle.id)
        current = context.world.by_id.get(receptacle.id)
        closed = current and context.is_closed(current)
        if closed and not found() and not context.domain.is_a(receptacle.category, GLAZED):
            yield from executor.open(receptacle.id)
        yield from context.io.tell([Statement(receptacle.id, Trait(SEARCHED))])
    else:
        context.report(Phase.SEARCHING, subject=subject, room=context.world.moment.body.room)
        yield from executor.survey()
