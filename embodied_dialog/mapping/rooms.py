"""Assigns a point to a room, from the body's known places. No floor plan is needed."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from functools import reduce

from embodied_dialog.core.beliefs import Room
from embodied_dialog.core.bodies import BodyState, Place, central_places
from embodied_dialog.core.geometry import Box, Point, floor_distance
from embodied_dialog.mapping.occupancy import Occupancy

_PULL = 0.7
"""Metres. What stands against a wall is judged from a point this far in front of it."""
_HOME_ADVANTAGE = 1.5
"""Metres in favour of the body's own room: walls hide most of the others."""
_BEHIND = 2.0
"""How much it counts against a room that it lies behind the object, where a wall may be."""


class Rooms:
    def __init__(self, places: Iterable[Place] = ()) -> None:
        self._points: dict[str, list[Point]] = defaultdict(list)
        self._places: dict[str, list[Place]] = defaultdict(list)
        for place in places:
            self._places[place.room].append(place)
            if place.position:
                self._points[place.room].append(place.position)
        self._extents = {
            room: reduce(Box.union, (Box(point, point) for point in points))
            for room, points in self._points.items()
        }

    def __contains__(self, room: str) -> bool:
        return room in self._places

    def is_place(self, name: str) -> bool:
        return any(place.id == name for places in self._places.values() for place in places)

    def middle(self, room: str) -> str:
        """The id of the room's most central place, from which to look first."""
        places = central_places(self._places.get(room, []))
        return places[0].id if places else ""

    def describe(self, grid: Occupancy, surveyed: Collection[str]) -> tuple[Room, ...]:
        rooms = []
        for name, places in self._places.items():
            box, explored = None, sum(place.id in surveyed for place in places) / len(places)
            if extent := self._extents.get(name):
                box, seen = grid.room_around(extent)
                explored = seen if grid.cells.size else explored
            rooms.append(Room(name, box, explored))
        return tuple(rooms)

    def locate(self, box: Box | None, body: BodyState) -> str:
        """The room of something that the body sees at `box`."""
        if box is None or body.pose is None or not self._points:
            return body.room
        eye = body.pose.position
        (x, y, _), (eye_x, eye_y, _) = box.centre, eye
        pull = _PULL / max(floor_distance(box.centre, eye), _PULL)
        probe = x + (eye_x - x) * pull, y + (eye_y - y) * pull, 0.0

        def remoteness(room: str) -> float:
            extent = self._extents[room]
            gap = extent.floor_gap(probe)
            # The nearest place settles it where extents overlap, as a bent corridor's does.
            nearest = min(floor_distance(probe, point) for point in self._points[room])
            if room == body.room:
                return gap + 0.2 * nearest - _HOME_ADVANTAGE

            behind = extent.floor_gap(box.centre) <= gap
            return gap * (1 + _BEHIND * behind) + 0.2 * nearest

        return min(self._points, key=remoteness)
