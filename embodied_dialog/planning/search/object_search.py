"""Looks for what has not been seen, one lead at a time."""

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


def quarry_of(job: TaskContext, binder: Binder, index: int) -> SearchTarget:
    """What the reference says about where to look."""
    reference = binder.references[index]
    room, rooms, holders = reference.room, list[str](), list[str]()
    for relation in reference.relations:
        if relation.kind in (RelationKind.IN, RelationKind.NEAR):
            other, known = binder.references[relation.other], binder.candidates(relation.other)
            category = job.domain.categories.get(other.category)
            room = room or other.room
            rooms += [belief.room for belief in known] + list(category.rooms if category else ())
            if relation.kind is RelationKind.IN:
                holders += [belief.id for belief in known]
    for condition in (condition for goal in job.task.goals for condition in goal.conditions):
        # What is to be taken out of the microwave is probably in it.
        if condition.subject == index and condition.other is not None and not condition.trait.holds:
            holders += [belief.id for belief in binder.candidates(condition.other)]
    if room in job.domain.room_of:
        fixtures = (b for b in job.world.beliefs if not job.domain.is_a(b.category, PORTABLE))
        holders += [belief.id for belief in fixtures if job.is_at(belief, room)]
    if reference.usual_room:
        rooms.append(reference.usual_room)
    elif usual := job.domain.categories.get(reference.usual_holder):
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
        bound_for=_bound_for(job, binder, index),
    )


def _bound_for(job: TaskContext, binder: Binder, index: int) -> str:
    match [c for goal in job.task.goals for c in goal.conditions if c.subject == index]:
        case [only] if only.other is not None and only.trait.holds:
            return binder.references[only.other].category
    return ""


def follow(
    job: TaskContext,
    executor: BodyControl,
    lead: SearchOption,
    subject: Mention,
    found: Callable[[], bool],
) -> Script[None]:
    """Stops short if the thing is `found` on the way."""
    if lead.place:
        job.report(Phase.SEARCHING, subject=subject, room=lead.place.room)
        job.glanced.add(lead.place.id)
        yield from executor.travel(lead.place)
        if not found():
            yield from executor.survey()
            if lead.place.id not in job.world.surveyed or not job.world.moment.body.place:
                job.blocked.add(lead.place.id)  # The body stopped short of it.
    elif lead.glimpse:
        job.report(Phase.SEARCHING, subject=subject, room=lead.glimpse.room)
        job.inspected.add(lead.glimpse.id)
        yield from executor.inspect(lead.glimpse.id)
    elif receptacle := lead.receptacle:
        job.report(Phase.SEARCHING, subject=subject, other=job.mention(receptacle))
        yield from executor.inspect(receptacle.id)
        current = job.world.by_id.get(receptacle.id)
        closed = current and job.is_closed(current)
        if closed and not found() and not job.domain.is_a(receptacle.category, GLAZED):
            yield from executor.open(receptacle.id)
        yield from job.link.tell([Statement(receptacle.id, Trait(SEARCHED))])
    else:
        job.report(Phase.SEARCHING, subject=subject, room=job.world.moment.body.room)
        yield from executor.survey()
