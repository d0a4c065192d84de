"""The worked example of a Python body: one robot of a pyrobosim world.

Rooms and locations are its places. The agent only says where to go and what to take. Doors, lids,
the battery and actions that fail at random are the body's business.
"""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from embodied_dialog.bodies.pyrobosim.worlds import load_world
from embodied_dialog.bodies.python import Sighting
from embodied_dialog.core.names import same_name
from embodied_dialog.core.script_results import RobotError

_TRIES = 10
_WORTH_RETRYING = ("PLANNING_FAILURE", "EXECUTION_FAILURE", "POSTCONDITION_FAILURE")
_LOW_BATTERY = 25.0
"""Per cent."""
_CLOSED_DOOR = 100
"""In open doors, so that it goes round where it can."""


class PyrobosimBody:
    def __init__(self, world: str = "test_world", robot: str = "", speed: float = 1.0) -> None:
        """`world` is an example's name or a file. `speed` is a multiple of real time."""
        if not speed > 0:
            raise RobotError(f"speed is {speed}: give one above zero")
        self.world, self._speed = load_world(world), speed
        robots = {each.name: each for each in self.world.robots}
        if not robots or robot not in ("", *robots):
            raise RobotError(
                f"{world} has no robot '{robot}': it has {', '.join(robots) or 'none'}"
            )
        self.robot = robots[robot or next(iter(robots))]
        self._stopped = threading.Event()

    def places(self) -> dict[str, str]:
        rooms = {room.name: room.name for room in self.world.rooms}
        return rooms | {each.name: each.parent.name for each in self.world.locations}

    def where(self) -> str:
        return str((self._location or self._room).name)

    def go_to(self, place: str) -> None:
        self._stopped.clear()
        if (goal := self.world.get_entity_by_name(place)) is None:
            raise RobotError(f"there is no {place}")
        if place != self.where():
            self._travel(goal.children[0] if goal in self.world.locations else goal)

    def look(self, wanted: str) -> list[Sighting]:
        """Objects show only from their own location, and a locked one shows none."""
        self._stopped.clear()
        location, seen = self._location, list[Any]()
        if location is None or (location.is_locked and not location.is_open):
            return []
        with self._opened(location):
            for spawn in sorted(location.children, key=lambda each: each != self.robot.location):
                self._travel(spawn)
                self._act(self.robot.detect_objects)
                seen += (each for each in self.robot.last_detected_objects if each.parent is spawn)
        return [Sighting(each.name, _called(each, wanted)) for each in seen]

    def pick(self, thing: str) -> None:
        self._stopped.clear()
        found, location = self.world.get_object_by_name(thing), self._location
        if not (found and location and found.parent in location.children):
            raise RobotError("it is not here")
        with self._opened(location):
            self._take(found)

    def put(self, thing: str) -> None:
        """Nothing can go on the floor, so in a room it goes to the first location that is open."""
        self._stopped.clear()
        here = [each for each in self._room.locations if each.is_open or not each.is_locked]
        if not (location := self._location or min(here, key=_is_shut, default=None)):
            raise RobotError(f"there is nothing to put it on in the {self._room.name}")
        with self._opened(location):
            self._set_down(location)

    def open_place(self) -> None:
        self._work_the_lid(self.robot.open_location)

    def close_place(self) -> None:
        self._work_the_lid(self.robot.close_location)

    def say(self, text: str, person: str) -> None:
        """There are no people, and what is said to the speaker is in the robot's reply."""

    def stop(self) -> None:
        self._stopped.set()
        if self.robot.path_executor:
            self.robot.path_executor.cancel_execution = True

    @property
    def _location(self) -> Any:
        return self.robot.location.parent if self.robot.at_object_spawn() else None

    @property
    def _room(self) -> Any:
        """In a hallway, that at its nearer end."""
        at = self._location.parent if self._location else self.robot.location
        if at in self.world.rooms:
            return at
        if at in self.world.hallways:
            start, end = (self._distance(pose) for pose in at.nav_poses)
            return at.room_start if start < end else at.room_end
        return min(self.world.rooms, key=lambda room: self._distance(room.nav_poses[0]))

    def _distance(self, pose: Any) -> float:
        return float(self.robot.get_pose().get_linear_distance(pose))

    def _act(self, action: Callable[[], Any], *, charging: bool = True) -> None:
        for _ in range(_TRIES):
            if charging:
                self._charge_if_low()
            self._check_stop()
            if (result := action()).is_success():
                return
            if result.status.name not in _WORTH_RETRYING:
                break
        raise RobotError(result.message or result.status.name.lower())

    def _check_stop(self) -> None:
        if self._stopped.is_set():
            raise RobotError("I was stopped")

    def _charge_if_low(self) -> None:
        if self.robot.battery_level >= _LOW_BATTERY:
            return
        chargers = [each for each in self.world.locations if each.is_charger]
        if charger := next((each for each in chargers if self._doors(each.parent) == []), None):
            back = self.robot.get_pose()
            self._drive(charger.children[0].nav_poses[0], charging=False)
            self._drive(back, charging=False)

    def _drive(self, pose: Any, *, charging: bool = True) -> None:
        def navigate() -> Any:
            path = self.robot.plan_path(goal=pose)
            self._check_stop()
            if not (path and path.num_poses):  # A planner that samples may find one next time.
                self.robot.reset_path_planner()
                path = None
            return self.robot.navigate(goal=pose, path=path, realtime_factor=self._speed)

        if not self.robot.get_pose().is_approx(pose):
            self._act(navigate, charging=charging)

    def _travel(self, goal: Any) -> None:
        """`goal` is a room, or a spawn: the part of a location that objects lie on."""
        if self.robot.location is goal:
            return
        room = goal if goal in self.world.rooms else goal.parent.parent
        if (doors := self._doors(room)) is None:
            raise RobotError(f"every way to the {room.name} is locked")
        for pose in doors:
            self._with_a_free_hand(self.robot.open_location, pose)
        if not goal.nav_poses:
            raise RobotError(f"there is nowhere to stand at {goal.name}")
        self._drive(min(goal.nav_poses, key=self._distance))

    def _doors(self, goal: Any) -> list[Any] | None:
        """Where to stand at each door that must be opened on the way. None if there is no way."""
        closed, passed = self.robot.get_known_closed_hallways(), set()
        ways: list[tuple[int, str, list[Any]]] = [(0, self._room.name, [])]
        while ways:
            ways.sort(key=lambda way: way[0])
            cost, name, doors = ways.pop(0)
            if name == goal.name:
                return doors
            if name in passed:
                continue
            passed.add(name)
            for hall in self.world.hallways:
                ends = hall.room_start.name, hall.room_end.name
                if name in ends and not (hall in closed and hall.is_locked):
                    side = ends.index(name)
                    more = [hall.nav_poses[side]] * (hall in closed)
                    ways.append((cost + 1 + _CLOSED_DOOR * len(more), ends[1 - side], doors + more))
        return None

    def _work_the_lid(self, action: Callable[[], Any]) -> None:
        self._stopped.clear()
        if self._location is None:
            raise RobotError(
                f"the {self._room.name} is a room, and I can't tell which door is meant"
            )
        self._with_a_free_hand(action, self.robot.get_pose())

    def _with_a_free_hand(self, action: Callable[[], Any], pose: Any) -> None:
        """Opens or closes whatever is at `pose`. Meanwhile a load waits on a location nearby."""
        if load := self.robot.manipulated_object:
            worked = self._location if self.robot.get_pose().is_approx(pose) else None
            rests = [
                each
                for each in self.world.locations
                if each.is_open and each is not worked and self._doors(each.parent) == []
            ]
            if not rests:
                raise RobotError("I need a free hand, and have nowhere to put this")
            self._set_down(min(rests, key=lambda each: self._distance(each.pose)))
        self._drive(pose)
        self._act(action)
        if self.robot.location in self.world.hallways:
            self.robot.reset_path_planner()
        if load:
            self._take(load)

    @contextmanager
    def _opened(self, location: Any) -> Iterator[None]:
        """It closes what it has opened, if its hand is free by then."""
        if shut := _is_shut(location):
            if location.is_locked:
                raise RobotError(f"the {location.name} is locked")
            pose = min(location.children[0].nav_poses, key=self._distance)
            self._with_a_free_hand(self.robot.open_location, pose)
        yield
        if shut and not self.robot.manipulated_object:
            with suppress(RobotError):  # What was asked for has been done.
                self._act(self.robot.close_location)

    def _take(self, thing: Any) -> None:
        self._travel(thing.parent)
        self._act(lambda: self.robot.pick_object(thing.name))

    def _set_down(self, location: Any) -> None:
        self._travel(min(location.children, key=lambda spawn: len(spawn.children)))
        self._act(self.robot.place_object)


def _is_shut(location: Any) -> bool:
    return not location.is_open


def _called(thing: Any, wanted: str) -> str:
    """An object may be asked for by its own name, with or without its category."""
    names = thing.name, f"{thing.name} {thing.category}"
    return wanted if any(same_name(wanted, name) for name in names) else str(thing.category)
