"""The map's beliefs, and the statements that it is told."""

from collections.abc import Callable

import embodied_dialog.msg as msg
import embodied_dialog.srv as srv
from embodied_dialog.core.beliefs import (
    Belief,
    Conflict,
    Fact,
    Room,
    Source,
    Statement,
    Tell,
    World,
)
from embodied_dialog.mapping.changes import Changes
from embodied_dialog.ros.convert import fields
from embodied_dialog.ros.convert.bodies import sighting_from_ros, sighting_to_ros
from embodied_dialog.ros.convert.observations import moment_from_ros, moment_to_ros


def _fact_to_ros(fact: Fact) -> msg.Fact:
    return msg.Fact(
        predicate=fact.predicate,
        value=fact.value,
        source=int(fact.source),
        stamp=fields.stamp_to_ros(fact.stamp),
        confidence=float(fact.confidence),
    )


def _fact_from_ros(fact: msg.Fact) -> Fact:
    stamp = fields.stamp_from_ros(fact.stamp)
    return Fact(fact.predicate, fact.value, Source(fact.source), stamp, fact.confidence)


def belief_to_ros(belief: Belief) -> msg.Belief:
    return msg.Belief(
        id=belief.id,
        category=belief.category,
        room=belief.room,
        box=fields.box_to_ros(belief.box),
        facts=[_fact_to_ros(fact) for fact in belief.facts],
        sighting=fields.optional_to_ros(sighting_to_ros, belief.sighting),
        seen_from=belief.seen_from,
        first_seen=fields.stamp_to_ros(belief.first_seen),
        source=int(belief.source),
        confirmed=bool(belief.confirmed),
        confidence=float(belief.confidence),
        unjudged=list(belief.unjudged),
    )


def _belief_from_ros(belief: msg.Belief) -> Belief:
    return Belief(
        id=belief.id,
        category=belief.category,
        room=belief.room,
        box=fields.box_from_ros(belief.box),
        facts=tuple(map(_fact_from_ros, belief.facts)),
        sighting=fields.optional_from_ros(sighting_from_ros, belief.sighting),
        seen_from=belief.seen_from,
        first_seen=fields.stamp_from_ros(belief.first_seen),
        source=Source(belief.source),
        confirmed=belief.confirmed,
        confidence=belief.confidence,
        unjudged=tuple(belief.unjudged),
    )


def _conflict_to_ros(conflict: Conflict) -> msg.Conflict:
    return msg.Conflict(
        subject=conflict.subject,
        category=conflict.category,
        said=fields.trait_to_ros(conflict.said),
        seen=fields.trait_to_ros(conflict.seen),
        stamp=fields.stamp_to_ros(conflict.stamp),
    )


def _conflict_from_ros(conflict: msg.Conflict) -> Conflict:
    said, seen = fields.traits_from_ros((conflict.said, conflict.seen))
    stamp = fields.stamp_from_ros(conflict.stamp)
    return Conflict(conflict.subject, conflict.category, said, seen, stamp)


def _room_to_ros(room: Room) -> msg.Room:
    return msg.Room(name=room.name, box=fields.box_to_ros(room.box), explored=float(room.explored))


def _room_from_ros(room: msg.Room) -> Room:
    return Room(room.name, fields.box_from_ros(room.box), room.explored)


def world_to_ros(
    world: World, convert: Callable[[Belief], msg.Belief] = belief_to_ros
) -> msg.World:
    return msg.World(
        revision=world.revision,
        moment=moment_to_ros(world.moment),
        beliefs=[convert(belief) for belief in world.beliefs],
        surveyed=list(world.surveyed),
        surveyed_at=[fields.stamp_to_ros(stamp) for stamp in world.surveyed.values()],
        conflicts=[_conflict_to_ros(conflict) for conflict in world.conflicts],
        rooms=[_room_to_ros(room) for room in world.rooms],
        lost=[belief_to_ros(belief) for belief in world.lost],
    )


def world_from_ros(world: msg.World) -> World:
    stamps = map(fields.stamp_from_ros, world.surveyed_at)
    return World(
        revision=world.revision,
        moment=moment_from_ros(world.moment),
        beliefs=tuple(map(_belief_from_ros, world.beliefs)),
        surveyed=dict(zip(world.surveyed, stamps, strict=True)),
        conflicts=tuple(map(_conflict_from_ros, world.conflicts)),
        rooms=tuple(map(_room_from_ros, world.rooms)),
        lost=tuple(map(_belief_from_ros, world.lost)),
    )


def changes_to_ros(run: str, changes: Changes) -> msg.WorldChanges:
    world, removed = world_to_ros(changes.world), list(changes.removed)
    return msg.WorldChanges(run=run, base=changes.base, world=world, removed=removed)


def changes_from_ros(changes: msg.WorldChanges) -> Changes:
    return Changes(changes.base, world_from_ros(changes.world), tuple(changes.removed))


class WorldMessages:
    """Converts only the beliefs that are not the very ones of the previous world."""

    def __init__(self) -> None:
        self._known: dict[str, tuple[Belief, msg.Belief]] = {}

    def to_ros(self, world: World) -> msg.World:
        before, self._known = self._known, {}

        def convert(belief: Belief) -> msg.Belief:
            pair = before.get(belief.id)
            if pair is None or pair[0] is not belief:
                pair = belief, belief_to_ros(belief)
            self._known[belief.id] = pair
            return pair[1]

        return world_to_ros(world, convert)


def tell_to_ros(tell: Tell) -> srv.Tell.Request:
    """The id stays with the caller: a service pairs a response with its request itself."""
    return srv.Tell.Request(
        source=int(tell.source),
        stamp=fields.stamp_to_ros(tell.stamp),
        subjects=[statement.subject for statement in tell.statements],
        traits=fields.traits_to_ros(statement.trait for statement in tell.statements),
        unseen=list(tell.unseen),
    )


def tell_from_ros(tell_id: str, tell: srv.Tell.Request) -> Tell:
    if len(tell.subjects) != len(tell.traits):
        raise ValueError("there must be one trait for each subject")
    statements = tuple(map(Statement, tell.subjects, fields.traits_from_ros(tell.traits)))
    stamp = fields.stamp_from_ros(tell.stamp)
    return Tell(tell_id, Source(tell.source), stamp, statements, tuple(tell.unseen))
