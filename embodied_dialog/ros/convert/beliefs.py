"""The map's beliefs, and the statements that it is told."""

import embodied_dialog.msg as msg
import embodied_dialog.srv as srv
from embodied_dialog.core.beliefs import Belief, Fact, Source, Statement, Tell, World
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


def _belief_to_ros(belief: Belief) -> msg.Belief:
    return msg.Belief(
        id=belief.id,
        category=belief.category,
        room=belief.room,
        box=fields.box_to_ros(belief.box),
        facts=[_fact_to_ros(fact) for fact in belief.facts],
        sighting=fields.optional_to_ros(sighting_to_ros, belief.sighting),
        seen_from=belief.seen_from,
        first_seen=fields.stamp_to_ros(belief.first_seen),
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
    )


def world_to_ros(world: World) -> msg.World:
    return msg.World(
        revision=world.revision,
        moment=moment_to_ros(world.moment),
        beliefs=[_belief_to_ros(belief) for belief in world.beliefs],
        surveyed=list(world.surveyed),
        surveyed_at=[fields.stamp_to_ros(stamp) for stamp in world.surveyed.values()],
    )


def world_from_ros(world: msg.World) -> World:
    stamps = map(fields.stamp_from_ros, world.surveyed_at)
    return World(
        revision=world.revision,
        moment=moment_from_ros(world.moment),
        beliefs=tuple(map(_belief_from_ros, world.beliefs)),
        surveyed=dict(zip(world.surveyed, stamps, strict=True)),
    )


def tell_to_ros(tell: Tell) -> srv.Tell.Request:
    """The id stays with the caller: a service pairs a response with its request itself."""
    return srv.Tell.Request(
        source=int(tell.source),
        stamp=fields.stamp_to_ros(tell.stamp),
        subjects=[statement.subject for statement in tell.statements],
        traits=fields.traits_to_ros(statement.trait for statement in tell.statements),
    )


def tell_from_ros(tell_id: str, tell: srv.Tell.Request) -> Tell:
    if len(tell.subjects) != len(tell.traits):
        raise ValueError("there must be one trait for each subject")
    statements = tuple(map(Statement, tell.subjects, fields.traits_from_ros(tell.traits)))
    return Tell(tell_id, Source(tell.source), fields.stamp_from_ros(tell.stamp), statements)
