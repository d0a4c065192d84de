"""A diagram of a map that has no positions: a square for each room, with its things in rows."""

import math
from collections import defaultdict
from dataclasses import replace

from embodied_dialog.core.beliefs import Belief, World
from embodied_dialog.core.geometry import Box, Pose
from embodied_dialog.core.traits import HOLDING

_SIDE, _WALL, _THING = 4.0, 0.5, 0.2
"""Metres."""
_STRIP = 1.0
"""Metres along the south of a room that are left to the robot."""


def has_positions(world: World) -> bool:
    return world.moment.body.pose is not None or any(room.box for room in world.rooms)


def laid_out(world: World) -> World:
    """The same world with made-up positions, which are only for drawing."""
    columns = math.ceil(math.sqrt(len(world.rooms))) or 1
    squares = {}
    for number, room in enumerate(world.rooms):
        y, x = (step * (_SIDE + _WALL) for step in divmod(number, columns))
        squares[room.name] = Box((x, y, 0.0), (x + _SIDE, y + _SIDE, 0.0))
    contents: dict[str, list[Belief]] = defaultdict(list)
    for belief in sorted(world.beliefs, key=lambda each: each.seen_from):
        if belief.room in squares and not (belief.box or belief.has(HOLDING)):
            contents[belief.room].append(belief)
    boxes = {
        belief.id: _slot(squares[name], number, len(things))
        for name, things in contents.items()
        for number, belief in enumerate(things)
    }
    body = world.moment.body
    if square := squares.get(body.room):
        body = replace(body, pose=Pose((square.centre[0], square.low[1] + _STRIP / 2, 0.0)))
    return replace(
        world,
        moment=replace(world.moment, body=body),
        rooms=tuple(replace(room, box=squares[room.name]) for room in world.rooms),
        beliefs=tuple(replace(each, box=boxes.get(each.id, each.box)) for each in world.beliefs),
    )


def _slot(square: Box, number: int, total: int) -> Box:
    across = max(math.ceil(math.sqrt(total)), 3)
    row, column = divmod(number, across)
    x = square.low[0] + (column + 0.5) * _SIDE / across
    y = square.high[1] - (row + 0.5) * (_SIDE - _STRIP) / across
    half = min(_THING, 1 / across) / 2
    return Box((x - half, y - half, 0.0), (x + half, y + half, 2 * half))
