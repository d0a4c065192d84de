"""The robot's places: those of its home and its parameters, and those that it finds."""

from pathlib import Path

import numpy as np
from pydantic import BaseModel, ConfigDict

from embodied_dialog.bodies.robot import exploration
from embodied_dialog.bodies.robot.floor import Floor
from embodied_dialog.bodies.robot.settings import Rooms, Viewpoint, known_rooms
from embodied_dialog.core.bodies import Place
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.domain_files import Version
from embodied_dialog.core.files import read_yaml
from embodied_dialog.core.geometry import Point, floor_distance
from embodied_dialog.core.home.edits import SAME_SPOT
from embodied_dialog.core.home.floor_pose import FloorPose
from embodied_dialog.core.home.home import Home
from embodied_dialog.core.home.map_fingerprint import Fingerprint, is_misplaced
from embodied_dialog.core.names import same_name

_AT = 0.6
"""Metres within which the robot is at a place."""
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


class Places:
    def __init__(self, given: Rooms, taught: Rooms) -> None:
        """`given` are the parameters' rooms, and `taught` those of `places_file`."""
        self._taught = taught
        self.all: tuple[Place, ...] = ()
        self.fingerprint: Fingerprint | None = None
        """Of the robot's map."""
        self._given, self._home = given, Home()
        self._floor: Floor | None = None
        self._viewpoints: dict[str, tuple[str, Viewpoint | FloorPose]] = {}
        """By id, each with its room."""
        self._found: dict[str, Point] = {}
        """They stay, so that the map can remember which have been looked from."""
        self._frontiers: dict[str, Point] = {}
        self._arrival: tuple[str, Point] | None = None
        self._list()

    @property
    def misplaced(self) -> bool:
        """Whether the home's poses belong to another map, so that none may be driven to."""
        return is_misplaced(self._home, self.fingerprint)

    @property
    def dock(self) -> FloorPose | None:
        return self._home.dock

    def move_in(self, home: Home, given: Rooms | None = None) -> None:
        """`given` are a simulator's rooms, in place of the parameters'."""
        self._home, self._arrival, self._given = home, None, given or self._given
        self._list()

    def get(self, name: str) -> Place | None:
        return next((place for place in self.all if place.id == name), None)

    def heading(self, name: str) -> float | None:
        place = self._home.places.get(name)
        spot = place.at if place else self._viewpoints.get(name, ("", None))[1]
        return spot.yaw if spot else None

    def update(self, floor: Floor, robot: Point) -> None:
        if floor is self._floor:
            return
        self._floor, self.fingerprint = floor, Fingerprint.of(floor.spots(floor.occupied))
        if not self._given:
            reachable = floor.reachable(robot)
            known = [*self._found.values(), *(point for _, _, point in self._named())]
            more = list(exploration.spread(floor, reachable, known))
            self._found |= {_name("spot", point): point for point in more}
            edges = exploration.frontiers(floor, reachable, known + more)
            self._frontiers = {_name("frontier", point): point for point in edges}
        self._list()

    def arrive(self, place: Place, robot: Point) -> None:
        """Records that the robot is at the place, even if furniture kept it a little way off."""
        self._arrival = place.id, robot
        if place.id in self._frontiers:
            self._found[place.id] = self._frontiers.pop(place.id)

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
        return [(name, room, (at.x, at.y, 0.0)) for name, (room, at) in self._viewpoints.items()]

    def _list(self) -> None:
        """Rebuilds the places. A viewpoint of the home's replaces a file's at the same spot."""
        home = self._home
        own = [(room, spot) for room, entry in home.rooms.items() for spot in entry.at]
        self._viewpoints = {f"{room}/{_name('named', at.point)}": (room, at) for room, at in own}
        self._viewpoints |= {
            f"{room}/{key}": (room, spot)
            for rooms in (self._taught, self._given)
            for room, spots in rooms.items()
            for key, spot in spots.items()
            if all(floor_distance((spot.x, spot.y, 0.0), at.point) > SAME_SPOT for _, at in own)
        }
        posed = ((name, place.room, place.at) for name, place in home.places.items())
        unnamed = (self._found | self._frontiers).items()
        self.all = (
            *(Place(*named) for named in self._named()),
            *(Place(name, self._room_of(room, at), at.point) for name, room, at in posed if at),
            *(Place(name, self.room_at(point), point) for name, point in unnamed),
        )

    def _room_of(self, written: str, spot: FloorPose) -> str:
        """The one that the home gives for a place, or else the one that it lies in."""
        rooms = {room: () for room, _ in self._viewpoints.values()}
        names = rooms | {key: room.also for key, room in self._home.rooms.items()}
        meant = (key for key in names if any(same_name(written, n) for n in (key, *names[key])))
        return next(meant, "") or self.room_at(spot.point)


def _name(kind: str, point: Point) -> str:
    """A name made from the position, so that it is the same after a restart."""
    return f"{kind}_{round(point[0] * 2)}_{round(point[1] * 2)}".replace("-", "m")
