"""Lays out a building for a home's rooms and places, around whatever poses it has.

What has a pose shares one open hall. The other rooms stand in a row to the east of it, each with
its places along two walls.
"""

import math
from dataclasses import dataclass, field
from itertools import product

from pydantic import BaseModel, ConfigDict

from embodied_dialog.sim.robot.plan import Spot
from embodied_dialog.sim.robot.scene import Version

Stand = tuple[float, float, float]
"""x, y and yaw."""
Rectangle = tuple[float, float, float, float]
"""The least x and y, and the greatest."""

DOOR_Y = 1.2
"""From a room's southern wall. The doors line up, and nothing stands between them."""
_WIDTH, _FIRST_PLACE, _PITCH, _FROM_WALL = 9.0, 3.6, 3.2, 1.75
_AROUND_THE_HALL = 6.0


class Site(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    room: str = ""
    at: Stand | None = None


class Outline(BaseModel):
    """What a layout is made from. The same outline always gives the same building."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    version: Version = "1"
    rooms: dict[str, tuple[Stand, ...]] = {}
    places: dict[str, Site] = {}
    dock: Stand | None = None


@dataclass
class Layout:
    walls: list[tuple[str, Rectangle]] = field(default_factory=list)
    """From west to east, each with its room. The hall has none."""
    viewpoints: dict[str, list[Stand]] = field(default_factory=dict)
    places: dict[str, tuple[str, Stand]] = field(default_factory=dict)
    """Each with its room, and where the robot stands to face it."""
    spare: dict[str, Stand] = field(default_factory=dict)
    """For a room with no place, where the robot would stand to face its table."""
    dock: Stand = (0.0, 0.0, 0.0)
    start: Stand = (0.0, 0.0, 0.0)

    def room_at(self, spot: Spot) -> str:
        for room, (west, south, east, north) in self.walls:
            if room and west <= spot[0] <= east and south <= spot[1] <= north:
                return room
        return min(self.stands(), key=lambda each: math.dist(each[1][:2], spot))[0]

    def stands(self) -> list[tuple[str, Stand]]:
        own = [(room, stand) for room, stands in self.viewpoints.items() for stand in stands]
        return [*own, *self.places.values(), *self.spare.items()]


def lay_out(outline: Outline) -> Layout:
    layout, contents = Layout(), _contents(outline)
    for room, names in contents.items():
        posed = {name: at for name in names if (at := outline.places[name].at)}
        layout.places |= {name: (room, at) for name, at in posed.items()}
        if stands := outline.rooms.get(room) or list(posed.values())[:1]:
            layout.viewpoints[room] = list(stands)
    for room, (stand, *_) in layout.viewpoints.items():
        for name in contents[room]:
            if name not in layout.places:
                layout.places[name] = room, _free_stand(layout, stand)
        if not contents[room]:
            layout.spare[room] = _free_stand(layout, stand)
    west = south = 0.0
    if posed_stands := [*(stand for _, stand in layout.stands()), *filter(None, [outline.dock])]:
        (xs, ys, _), margin = zip(*posed_stands, strict=True), _AROUND_THE_HALL
        west, south = math.ceil(max(xs) + margin), math.floor(min(ys) - margin)
        layout.walls.append(("", (min(xs) - margin, south, west, max(ys) + margin)))
    for room, names in contents.items():
        if room not in layout.viewpoints:
            _add_room(layout, room, names, west, south)
            west += _WIDTH
    x, y, yaw = next(iter(layout.viewpoints.values()))[0]
    layout.dock = outline.dock or ((x, y, yaw) if posed_stands else (x, 0.6, -math.pi / 2))
    layout.start = (x, y, yaw) if posed_stands else (x, DOOR_Y, yaw)
    return layout


def _contents(outline: Outline) -> dict[str, list[str]]:
    """A place with no room is in the one that its name has in it, or else in the emptiest."""
    said = (site.room for site in outline.places.values() if site.room)
    rooms: dict[str, list[str]] = {room: [] for room in (*outline.rooms, *said)} or {"hall": []}
    for name, site in outline.places.items():
        namesakes = (room for room in rooms if room.casefold() in name.casefold())
        emptiest = min(rooms, key=lambda room: len(rooms[room]))
        rooms[site.room or next(namesakes, emptiest)].append(name)
    return rooms


def _add_room(layout: Layout, room: str, places: list[str], west: float, south: float) -> None:
    rows = max(math.ceil(len(places) / 2), 2)
    middle, north = west + _WIDTH / 2, south + _FIRST_PLACE + (rows - 1) * _PITCH + 2.2
    layout.walls.append((room, (west, south, west + _WIDTH, north)))
    layout.viewpoints[room] = [
        (middle, south + 2.4, math.pi / 2),
        (middle, north - 1, -math.pi / 2),
    ]
    sides = (west + _FROM_WALL, math.pi), (west + _WIDTH - _FROM_WALL, 0.0)
    stands = [
        (x, south + _FIRST_PLACE + row * _PITCH, yaw) for row in range(rows) for x, yaw in sides
    ]
    layout.places |= {name: (room, stand) for name, stand in zip(places, stands, strict=False)}
    if not places:
        layout.spare[room] = stands[0]


def _free_stand(layout: Layout, near: Stand) -> Stand:
    """Facing away from `near`, and clear of every other."""
    taken = [stand[:2] for _, stand in layout.stands()]
    steps = sorted(product(range(-30, 31), repeat=2), key=lambda step: math.hypot(*step))
    stands = ((near[0] + dx, near[1] + dy, math.atan2(dy, dx)) for dx, dy in steps)
    return next(s for s in stands if all(math.dist(s[:2], spot) >= _PITCH for spot in taken))
