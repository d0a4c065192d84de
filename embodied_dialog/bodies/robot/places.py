"""The robot's places: those of the parameter file, those named by voice, and those it finds."""

from pathlib import Path

import numpy as np
import yaml
from pydantic import BaseModel, ConfigDict

from embodied_dialog.bodies.robot import exploring
from embodied_dialog.bodies.robot.floor import Floor
from embodied_dialog.bodies.robot.settings import Rooms, Viewpoint, known_rooms
from embodied_dialog.core.bodies import Place
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.domain_files import Version
from embodied_dialog.core.files import read_yaml
from embodied_dialog.core.geometry import Point, floor_distance
from embodied_dialog.core.saving import replace_file

_AT = 0.6
"""Metres within which the robot is at a place."""
_SAME_SPOT = 1.0
_OUT_OF_SIGHT = 4.0
"""Metres that it counts against a room when something stands in between."""
_ROOM_SIZE = 6.0
"""Metres beyond which a name says nothing of a place, while some rooms have no name."""


class _PlacesFile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    version: Version
    rooms: Rooms


def read_places(path: Path, domain: Domain) -> Rooms:
    if not path.exists():
        return {}
    return known_rooms(read_yaml(path, _PlacesFile).rooms, domain, str(path))


def write_places(path: Path, rooms: Rooms) -> None:
    document = _PlacesFile(version="1", rooms=rooms).model_dump(exclude_none=True) | {"version": 1}
    replace_file(path, yaml.safe_dump(document, default_flow_style=None, sort_keys=False))


class Places:
    def __init__(self, given: Rooms, taught: Rooms) -> None:
        self.taught = taught
        self.all: tuple[Place, ...] = ()
        self._given = given
        self._floor: Floor | None = None
        self._found: dict[str, Point] = {}
        """They stay, so that the map can remember which have been looked from."""
        self._frontiers: dict[str, Point] = {}
        self._arrival: tuple[str, Point] | None = None
        self._list()

    def get(self, name: str) -> Place | None:
        return next((place for place in self.all if place.id == name), None)

    def heading(self, name: str) -> float | None:
        room, _, key = name.partition("/")
        spot = self.taught.get(room, {}).get(key) or self._given.get(room, {}).get(key)
        return spot.yaw if spot else None

    def update(self, floor: Floor, robot: Point) -> None:
        if floor is self._floor:
            return
        self._floor = floor
        if not self._given:
            reachable = floor.reachable(robot)
            known = [*self._found.values(), *(point for _, _, point in self._named())]
            more = list(exploring.spread(floor, reachable, known))
            self._found |= {_name("spot", point): point for point in more}
            edges = exploring.frontiers(floor, reachable, known + more)
            self._frontiers = {_name("frontier", point): point for point in edges}
        self._list()

    def arrive(self, place: Place, robot: Point) -> None:
        """The robot is there, even if furniture has kept it a little way off."""
        self._arrival = place.id, robot
        if place.id in self._frontiers:
            self._found[place.id] = self._frontiers.pop(place.id)

    def teach(self, room: str, robot: Point) -> None:
        """It takes back whatever this spot was called before."""
        kept = {
            name: {
                key: spot
                for key, spot in spots.items()
                if floor_distance((spot.x, spot.y, 0.0), robot) > _SAME_SPOT
            }
            for name, spots in self.taught.items()
        }
        spot = Viewpoint(x=round(robot[0], 2), y=round(robot[1], 2))
        kept.setdefault(room, {})[_name("named", robot)] = spot
        self.taught, self._arrival = {name: spots for name, spots in kept.items() if spots}, None
        self._list()

    def place_at(self, robot: Point) -> str:
        if self._arrival and floor_distance(self._arrival[1], robot) < _AT:
            return self._arrival[0]
        gaps = {p.id: floor_distance(p.position, robot) for p in self.all if p.position}
        return min((name for name in gaps if gaps[name] < _AT), key=gaps.__getitem__, default="")

    def room_at(self, point: Point) -> str:
        """That of the nearest named place, and one in plain sight counts as nearer."""
        named = self._named()
        if not named:
            return ""
        spots, here = np.array([position[:2] for _, _, position in named]), np.array(point[:2])
        costs = np.hypot(*(spots - here).T)
        if self._floor:
            near = costs <= costs.min() + _OUT_OF_SIGHT
            costs[near] += _OUT_OF_SIGHT * (self._floor.obstruction(spots[near], here) > 0)
        return named[int(costs.argmin())][1] if self._given or costs.min() < _ROOM_SIZE else ""

    def _named(self) -> list[tuple[str, str, Point]]:
        return [
            (f"{room}/{key}", room, (spot.x, spot.y, 0.0))
            for rooms in (self.taught, self._given)
            for room, spots in rooms.items()
            for key, spot in spots.items()
        ]

    def _list(self) -> None:
        unnamed = (self._found | self._frontiers).items()
        self.all = (
            *(Place(*named) for named in self._named()),
            *(Place(name, self.room_at(point), point) for name, point in unnamed),
        )


def _name(kind: str, point: Point) -> str:
    """By where it is, so that it is the same after a restart."""
    return f"{kind}_{round(point[0] * 2)}_{round(point[1] * 2)}".replace("-", "m")
