"""Picks among objects by where they are: left of the sink, the top one, the second nearest."""

import math
from collections.abc import Callable, Sequence

from embodied_dialog.core.beliefs import Belief, World
from embodied_dialog.core.geometry import Box, Pose, floor_distance
from embodied_dialog.core.landmark_index import Landmarks
from embodied_dialog.core.tasks import Reference, Side, SortOrder

NEAR = 1.5
"""Metres between two objects that are near one another."""
OVER = 0.3
"""Metres along the floor that a thing may be off another, and still be above or below it."""
STACKED = (Side.ABOVE, Side.BELOW)
_Key = Callable[[Box, Pose, float], float]
"""Of a box, the robot's pose and the direction in which the robot looks at the group."""


def _bearing(box: Box, pose: Pose, ahead: float) -> float:
    """Radians to the left of the direction `ahead`."""
    x, y, _ = box.centre
    return math.remainder(math.atan2(y - pose.position[1], x - pose.position[0]) - ahead, math.tau)


def _range(box: Box, pose: Pose) -> float:
    return floor_distance(box.centre, pose.position)


def _stacked(upper: Box, lower: Box) -> bool:
    apart = min(upper.floor_gap(lower.centre), lower.floor_gap(upper.centre))
    return apart <= OVER and upper.centre[2] > lower.centre[2]


_SIDES: dict[Side, Callable[[Box, Box, Pose], bool]] = {
    Side.LEFT: lambda own, other, pose: _bearing(own, pose, _bearing(other, pose, 0)) > 0,
    Side.RIGHT: lambda own, other, pose: _bearing(own, pose, _bearing(other, pose, 0)) < 0,
    Side.FRONT: lambda own, other, pose: _range(own, pose) < _range(other, pose),
    Side.BEHIND: lambda own, other, pose: _range(own, pose) > _range(other, pose),
    Side.ABOVE: lambda own, other, _: _stacked(own, other),
    Side.BELOW: lambda own, other, _: _stacked(other, own),
}
_ORDERS: dict[SortOrder, _Key] = {
    SortOrder.LEFTMOST: lambda box, pose, ahead: -_bearing(box, pose, ahead),
    SortOrder.RIGHTMOST: _bearing,
    SortOrder.MIDDLE: _bearing,
    SortOrder.NEAREST: lambda box, pose, _: box.floor_gap(pose.position),
    SortOrder.FARTHEST: lambda box, pose, _: -box.floor_gap(pose.position),
    SortOrder.HIGHEST: lambda box, *_: -box.centre[2],
    SortOrder.LOWEST: lambda box, *_: box.centre[2],
    SortOrder.LARGEST: lambda box, *_: -math.prod(box.size),
    SortOrder.SMALLEST: lambda box, *_: math.prod(box.size),
}


def singled_out(
    found: Sequence[Belief],
    reference: Reference,
    landmarks: Callable[[int], Sequence[Belief]],
    world: World,
) -> list[Belief]:
    """Those of `found` that stand where `reference` says.

    The speaker's left may not be the robot's, so where one object is wanted and none stands so,
    all are kept. `landmarks` gives the objects that another reference may stand for.
    """
    several = reference.quantifier.is_plural
    kept, pose = list(found), world.moment.body.pose
    for relation in reference.relations:
        if relation.side:
            fitting = _standing(kept, relation.side, landmarks(relation.other), world)
            kept = fitting if fitting or several else kept
    if pose and reference.side in (Side.LEFT, Side.RIGHT):
        sign = 1 if reference.side is Side.LEFT else -1
        kept = [b for b in kept if b.box and sign * _bearing(b.box, pose, pose.yaw) > 0] or kept
    return kept if several or not reference.order else _counted_off(kept, reference, world)


def near_any(found: Sequence[Belief], landmarks: Sequence[Belief]) -> list[Belief]:
    index = Landmarks(landmarks)
    return [
        belief
        for belief in found
        if any(
            o is not belief and gap_between(belief, o) <= NEAR for o in index.around(belief, NEAR)
        )
    ]


def gap_between(one: Belief, other: Belief) -> float:
    """In metres. Infinite between rooms, and just `NEAR` within one when a box is unknown."""
    if one.room != other.room:
        return math.inf
    return one.box.gap(other.box) if one.box and other.box else NEAR


def stands(belief: Belief, side: Side, other: Belief, world: World) -> bool:
    if side is Side.AROUND:
        return any(holder.id == belief.id for holder in world.holders(other))
    if belief.id == other.id or belief.room != other.room:
        return False
    pose = world.moment.body.pose
    return not (pose and belief.box and other.box) or _SIDES[side](belief.box, other.box, pose)


def _standing(
    found: Sequence[Belief], side: Side, landmarks: Sequence[Belief], world: World
) -> list[Belief]:
    if side is Side.AROUND:
        holders = {holder.id for landmark in landmarks for holder in world.holders(landmark)}
        return [belief for belief in found if belief.id in holders]
    by_room: dict[str, list[Belief]] = {}
    for landmark in landmarks:
        by_room.setdefault(landmark.room, []).append(landmark)
    index = Landmarks(landmarks) if side in STACKED and world.moment.body.pose else None

    def candidates(belief: Belief) -> Sequence[Belief]:
        return index.around(belief, OVER) if index else by_room.get(belief.room, ())

    return [b for b in found if any(stands(b, side, other, world) for other in candidates(b))]


def _counted_off(found: list[Belief], reference: Reference, world: World) -> list[Belief]:
    body = world.moment.body
    here = [belief for belief in found if belief.room == body.room] or found
    boxes = [(belief, belief.box) for belief in here if belief.box]
    if not (pose := body.pose) or not 0 < reference.rank <= len(boxes):
        return found
    # Left and right are as the robot would see them if it faced the group.
    bearings = [_bearing(box, pose, 0) for _, box in boxes]
    across = sum(map(math.sin, bearings)), sum(map(math.cos, bearings))
    ahead = math.atan2(*across) if math.hypot(*across) > len(boxes) / 2 else pose.yaw
    boxes.sort(key=lambda pair: _ORDERS[reference.order](pair[1], pose, ahead))
    return [
        boxes[len(boxes) // 2 if reference.order is SortOrder.MIDDLE else reference.rank - 1][0]
    ]
