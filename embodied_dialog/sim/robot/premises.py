"""Builds a scene from a home: its walls, a table at each place, and boxes for its things."""

import math
import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import count, pairwise

from embodied_dialog.sim.building import Area, Building, Opening
from embodied_dialog.sim.catalog import ObjectType
from embodied_dialog.sim.codes import Code, CommandError, require
from embodied_dialog.sim.geometry import UnityBox, UnityPose, Vector
from embodied_dialog.sim.graphics import Block
from embodied_dialog.sim.mission import MissionError
from embodied_dialog.sim.robot.layout import DOOR_Y, Layout, Stand
from embodied_dialog.sim.robot.plan import Spot
from embodied_dialog.sim.robot.scene import SceneItem, Where
from embodied_dialog.sim.things import SimObject
from embodied_dialog.sim.world import SimWorld

_TABLE, _TO_TABLE = (2.0, 0.7, 0.7), 1.25
"""Its width, height and depth, and the metres to its middle from where the robot stands."""
_WOOD, _DOOR = (165, 125, 85), (1.3, 2.1)
_COLUMNS, _ROWS = 6, 2
_CLEAR_OF_A_POSE = 0.45
_BY_A_PLACE = ((1.3, 0.5), (-1.3, 0.5), (0.9, -0.9), (-0.9, -0.9))
"""To the right of where the robot stands, and ahead."""
_ELBOW_ROOM = 1.7
_CLEAR_OF_THE_START = 3.0
"""Metres. Somebody nearer would take what is said to the speaker to be meant for them."""


@dataclass(eq=False)
class Plain(SimObject):
    """An object that has none of Arena's types, and is drawn as its box."""

    weight: float | None = None
    place: str = ""
    """Of a table."""
    columns: int = _COLUMNS

    @property
    def block(self) -> Block:
        box, shade = self.box, zlib.crc32(self.type.encode())
        rgb = (shade & 255, shade >> 8 & 255, shade >> 16 & 255) if self.holder else _WOOD
        return Block((box.x0, box.y0, box.z0), (box.x1, box.y1, box.z1), rgb, self.instance)


@dataclass(frozen=True)
class Premises:
    layout: Layout
    labels: Mapping[str, str]
    """What the camera's labels call the table of each place. The key "" is for any other."""

    @property
    def stands(self) -> list[tuple[str, str, Stand]]:
        """Each with its place and its room. A viewpoint has no place, and the dock has neither."""
        layout = self.layout
        own = [("", room, stand) for room, stands in layout.viewpoints.items() for stand in stands]
        return [
            *own,
            *((name, *each) for name, each in layout.places.items()),
            ("", "", layout.dock),
        ]

    def world(self, things: Sequence[SceneItem]) -> SimWorld:
        layout = self.layout
        areas = [
            Area(room, UnityBox(-north, west, -south, east))
            for room, (west, south, east, north) in layout.walls
        ]
        doors = (
            Opening((a, b), UnityPose(-south - DOOR_Y, 0, west, 180), *_DOOR)
            for (a, _), (b, (west, south, _, _)) in pairwise(layout.walls)
        )
        world = SimWorld(
            Building("home", tuple(areas), tuple(doors)), next(iter(layout.viewpoints))
        )
        world.robot = _pose(layout.start)
        tables = list(self._tables())
        for table in tables:
            world.add(table)
        for number, item in enumerate(things, 1):
            kind = _type(item.name, item.size, "PICKUPABLE")
            thing = Plain(item.id or f"{item.name}_{number}", kind, world.robot, "")
            thing.weight = item.weight
            table = self._table_at(item.at, tables)
            if len(table.items) >= table.columns * _ROWS - 1:
                table.columns += 1
            _set_on(world.add(thing), table)
        return world

    def locate(self, where: Where, taken: Sequence[Spot]) -> Spot:
        """Beside a place's table, or on a room's open floor."""
        layout = self.layout
        if not isinstance(where, str):
            return where
        if where in layout.places:
            pose = _pose(layout.places[where][1])
            spots = [_spot(pose.compose((right, 0, ahead))) for right, ahead in _BY_A_PLACE]
        elif where in layout.viewpoints:
            pose = _pose(layout.viewpoints[where][0])
            offsets = ((0.85 * (-1) ** n, 0, 2.0 + 0.7 * n) for n in range(12))
            spots = [_spot(pose.compose(offset)) for offset in offsets]
            spots = [spot for spot in spots if self._is_inside(spot, where)] or [_spot(pose)]
        else:
            raise self._no_such(where)

        def space(spot: Spot) -> float:
            return min([_ELBOW_ROOM, *(math.dist(spot, other) for other in taken)])

        return max(spots, key=space)

    def _is_inside(self, spot: Spot, room: str) -> bool:
        x, y = spot
        walled = any(
            w + 1 < x < e - 1 and s + 1 < y < n - 1 for _, (w, s, e, n) in self.layout.walls
        )
        clear = math.dist(spot, self.layout.start[:2]) > _CLEAR_OF_THE_START
        return walled and clear and self.layout.room_at(spot) == room

    def _tables(self) -> Iterator[Plain]:
        """One that would stand on a pose of the home's is left out."""
        layout = self.layout
        poses = [_pose(stand) for stand in (layout.dock, *(each for _, each in layout.stands()))]
        spare = {room: (room, stand) for room, stand in layout.spare.items()}
        for name, (room, stand) in (layout.places | spare).items():
            pose = _pose(stand).compose((0, 0, _TO_TABLE))
            kind = _type(self.labels.get(name, self.labels[""]), _TABLE, "RECEPTACLE")
            square = replace(pose, yaw=round(pose.yaw / 90) * 90 % 360)
            table = Plain(f"table of {name}", kind, square, room, place=name)
            if all(table.box.distance(each.x, each.z) > _CLEAR_OF_A_POSE for each in poses):
                yield table

    def _table_at(self, where: str, tables: Sequence[Plain]) -> Plain:
        layout = self.layout
        if where and where not in (*layout.places, *layout.viewpoints):
            raise self._no_such(where)
        if not tables:
            raise MissionError("the home's poses leave no room for a table")
        room = layout.places[where][0] if where in layout.places else where
        return min(tables, key=lambda t: (t.place != where, t.room != room, len(t.items)))

    def _no_such(self, where: str) -> MissionError:
        known = ", ".join((*self.layout.viewpoints, *self.layout.places))
        return MissionError(f"the home has no room or place '{where}': it has {known}")


def set_down(world: SimWorld, table: Plain) -> None:
    if (held := world.held) is None:
        raise CommandError(Code.NOT_PICKED_UP)
    require(table.can("RECEPTACLE"))
    require(len(table.items) < table.columns * _ROWS, Code.FULL)
    world.held = None
    _set_on(held, table)


def _set_on(thing: SimObject, table: Plain) -> None:
    """The front row fills first, and the back row stands in its gaps."""
    thing.holder, thing.room = table, table.room
    thing.slot = next(slot for slot in count() if not table.in_slot(slot))
    table.items.append(thing)
    width, height, depth = _TABLE
    for item in table.items:
        row, column = divmod(item.slot or 0, table.columns)
        right = width * ((column + 0.5 + row / 2) / (table.columns + row / 2) - 0.5)
        item.pose = table.pose.compose((right, height, depth * (row - 0.5) / 2))


def _type(name: str, size: Vector, ability: str) -> ObjectType:
    return ObjectType(name, name, size, frozenset({ability}), None, "floor", ())


def _pose(stand: Stand) -> UnityPose:
    x, y, yaw = stand
    return UnityPose(-y, 0.0, x, -math.degrees(yaw) % 360)


def _spot(pose: UnityPose) -> Spot:
    return pose.z, -pose.x
