"""The floor plans: rooms, the openings between them, and the walls that follow from both."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property

from embodied_dialog.sim.data_files import data_file
from embodied_dialog.sim.geometry import UnityBox, UnityPose
from embodied_dialog.sim.graphics import Block

CEILING = 3.0
HALF_WALL = 0.1

_MIRROR = "_mirror"
_DOOR = 1.03, 1.97
_ARCHWAY = 1.6, 2.3
_BACK_ROOM_MOUTH = 2.0, CEILING
_FROM_CORNER = 0.5
_CEILING_COLOUR = 236, 236, 232
_PLAIN_COLOURS = (222, 218, 208), (150, 150, 155)
"""Of the walls and the floor of a room that no layout lists."""


ROOMS: tuple[str, ...] = tuple(data_file("layouts.yaml")["rooms"])


def layout_names() -> tuple[str, ...]:
    return tuple(
        name + end for name in data_file("layouts.yaml")["layouts"] for end in ("", _MIRROR)
    )


@dataclass(frozen=True)
class Area:
    """A room, or its back room. `bounds` runs along the middle of the walls."""

    room: str
    bounds: UnityBox
    back: bool = False

    @property
    def inside(self) -> UnityBox:
        return self.bounds.grown(-HALF_WALL)


@dataclass(frozen=True)
class Opening:
    """A gap in a wall. Its pose faces into the first of its rooms."""

    rooms: tuple[str, str]
    pose: UnityPose
    width: float
    height: float
    door: str | None = None

    @property
    def back(self) -> bool:
        """Whether it leads to a back room."""
        return self.rooms[0] == self.rooms[1]

    def box(self, depth: float, margin: float = 0.0) -> UnityBox:
        return UnityBox.around(self.pose, (self.width + 2 * margin, CEILING, depth))


@dataclass(frozen=True)
class Building:
    name: str
    areas: tuple[Area, ...]
    openings: tuple[Opening, ...]

    @property
    def mirrored(self) -> bool:
        return self.name.endswith(_MIRROR)

    @cached_property
    def bounds(self) -> UnityBox:
        return UnityBox.enclosing(area.bounds for area in self.areas)

    def area(self, room: str, back: bool = False) -> Area:
        return next(area for area in self.areas if (area.room, area.back) == (room, back))

    def mouth(self, room: str) -> Opening:
        return next(opening for opening in self.openings if opening.rooms == (room, room))

    def room_at(self, x: float, z: float) -> str | None:
        return next((area.room for area in self.areas if area.bounds.covers(x, z)), None)

    def with_back_rooms(self, rooms: Collection[str]) -> Building:
        """This building with every other back room walled up."""
        areas = tuple(area for area in self.areas if not area.back or area.room in rooms)
        openings = tuple(o for o in self.openings if not o.back or o.rooms[0] in rooms)
        return Building(self.name, areas, openings)

    @cached_property
    def walls(self) -> tuple[UnityBox, ...]:
        """Those that reach the floor."""
        return tuple(wall for area in self.areas for wall in self._lining(area) if wall.y0 == 0)

    @cached_property
    def blocks(self) -> tuple[Block, ...]:
        boxes = [(replace(self.bounds, y0=CEILING, y1=CEILING + 0.1), _CEILING_COLOUR)]
        for area in self.areas:
            wall, floor = data_file("layouts.yaml")["rooms"].get(area.room, _PLAIN_COLOURS)
            boxes.append((replace(area.bounds, y0=-0.1, y1=0.0), floor))
            boxes += [(piece, wall) for piece in self._lining(area)]
        return tuple(
            Block((b.x0, b.y0, b.z0), (b.x1, b.y1, b.z1), (red, green, blue))
            for b, (red, green, blue) in boxes
        )

    def _lining(self, area: Area) -> list[UnityBox]:
        """An area's own half of each wall, so that the two sides can differ in colour."""
        outer, inner = area.bounds, area.inside
        pieces = [
            replace(outer, x1=inner.x0),
            replace(outer, x0=inner.x1),
            replace(outer, z1=inner.z0),
            replace(outer, z0=inner.z1),
        ]
        for opening in self.openings:
            pieces = [part for piece in pieces for part in _pierced(piece, opening)]
        return pieces


def _pierced(wall: UnityBox, opening: Opening) -> Iterator[UnityBox]:
    gap = opening.box(2 * HALF_WALL)
    if not wall.overlaps(gap):
        yield wall
        return
    if opening.pose.yaw % 180 == 0:
        yield from (replace(wall, x1=gap.x0), replace(wall, x0=gap.x1))
        lintel = replace(wall, x0=gap.x0, x1=gap.x1)
    else:
        yield from (replace(wall, z1=gap.z0), replace(wall, z0=gap.z1))
        lintel = replace(wall, z0=gap.z0, z1=gap.z1)
    if opening.height < CEILING:
        yield replace(lintel, y0=opening.height)


@cache
def building(name: str) -> Building:
    """A layout, with all of its back rooms."""
    if name.endswith(_MIRROR):
        plain = building(name.removesuffix(_MIRROR))
        return Building(
            name,
            tuple(replace(area, bounds=area.bounds.mirrored()) for area in plain.areas),
            tuple(replace(opening, pose=opening.pose.mirrored()) for opening in plain.openings),
        )
    data = data_file("layouts.yaml")
    layout = data["layouts"][name]
    rooms = {room: Area(room, UnityBox(*layout["rooms"][room])) for room in ROOMS}
    backs = [Area(room, UnityBox(*corners), True) for room, corners in layout["back_rooms"].items()]
    joins = [(pair, _DOOR, f"Door_01_{n}") for n, pair in enumerate(data["doors"], 1)]
    openings = [
        _opening(rooms[first], rooms[second], along, size, door)
        for ((first, second), size, door), along in zip(
            [*joins, *((pair, _ARCHWAY, None) for pair in data["archways"])],
            layout["along"],
            strict=True,
        )
    ]
    openings += [_opening(rooms[back.room], back, 0.5, _BACK_ROOM_MOUTH, None) for back in backs]
    return Building(name, (*rooms.values(), *backs), tuple(openings))


def _opening(
    first: Area, second: Area, along: float, size: tuple[float, float], door: str | None
) -> Opening:
    a, b = first.bounds, second.bounds
    x0, z0, x1, z1 = max(a.x0, b.x0), max(a.z0, b.z0), min(a.x1, b.x1), min(a.z1, b.z1)
    margin = size[0] / 2 + _FROM_CORNER

    def between(low: float, high: float) -> float:
        return round(low + margin + along * (high - low - 2 * margin), 1)

    if z0 == z1:
        pose = UnityPose(between(x0, x1), 0, z0, 0 if a.z0 == z0 else 180)
    else:
        pose = UnityPose(x0, 0, between(z0, z1), 90 if a.x0 == x0 else 270)
    return Opening((first.room, second.room), pose, *size, door)
