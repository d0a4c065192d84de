"""Answers a program's questions about the map, with entities as JSON."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from embodied_dialog.core.beliefs import Belief, Source
from embodied_dialog.core.close_ups import shows_close_up
from embodied_dialog.core.spatial_relations import near_any, singled_out
from embodied_dialog.core.tasks import Reference, RelationKind, Task
from embodied_dialog.core.traits import COLOUR, FILLED, SIZE, WEIGHT
from embodied_dialog.dialog.context import Context
from embodied_dialog.executive.values import Entity

_Json = dict[str, Any]


def situation(context: Context) -> _Json:
    world = context.world
    held = _entity(context, world.held) if world.held else None
    return {"room": world.moment.body.room, "stamp": world.moment.stamp, "held": held}


def bound(context: Context, task: Task) -> list[list[_Json]]:
    """For each reference. What has been handed over is in the map no longer."""
    known = context.world.by_id
    return [
        [
            _entity(context, known[name]) if name in known else asdict(Entity(name, said.category))
            for name in task.bindings.get(index, ())
        ]
        for index, said in enumerate(task.references)
    ]


def recognised(context: Context, references: tuple[Reference, ...], since: int) -> list[_Json]:
    def landmarks(index: int) -> Sequence[Belief]:
        return context.fitting(references, index)

    world, said = context.world, references[0]
    seen = [b for b in context.fitting(references) if b.sighting and b.sighting.stamp >= since]
    for relation in (each for each in said.relations if each.kind is RelationKind.NEAR):
        seen = near_any(seen, landmarks(relation.other))
    kept = singled_out(seen, said, landmarks, world)
    return [_entity(context, belief) for belief in sorted(kept, key=world.distance)]


def _entity(context: Context, belief: Belief) -> _Json:
    """A state that shows is False when it was not seen. Any other is known only if learnt."""
    domain = context.domain
    shown = domain.visible_states + (FILLED,) * shows_close_up(domain, belief.category, FILLED)
    traits: _Json = {name: False for name in shown if name not in belief.unjudged}
    traits |= {f.predicate: f.value or True for f in belief.facts if f.source is not Source.ASSUMED}
    traits |= {COLOUR: colour} if (colour := domain.colour_of(belief.category, ())) else {}
    traits |= {SIZE: [float(side) for side in belief.box.size]} if belief.box else {}
    traits |= {WEIGHT: float(weight)} if (weight := belief.value(WEIGHT)) else {}
    place = belief.room if domain.plans else belief.seen_from
    # A Python body knows a thing by its own id, which the map keeps as a handle.
    handle = belief.sighting.handle if belief.sighting and not domain.plans else ""
    return asdict(Entity(handle or belief.id, belief.category, place, traits))
