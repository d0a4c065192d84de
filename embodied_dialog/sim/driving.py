"""The commands that move the robot."""

import math
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from embodied_dialog.sim.camera import RobotCamera
from embodied_dialog.sim.codes import Code, CommandError, require
from embodied_dialog.sim.geometry import UnityBox, UnityPose, bearing, heading
from embodied_dialog.sim.navigation import CELL, FloorMap, Route
from embodied_dialog.sim.things import SimObject, State
from embodied_dialog.sim.world import EYE_HEIGHT, REACH, SimWorld

_NEAREST, _FARTHEST = 1.0, 1.5
_LAST_RESORT = 0.5, REACH - 0.05
_SECTORS = 24
_TRIES = 12
_PLAINLY_VISIBLE = 12
_NEAR_A_POSITION = 1.0
_LONGEST_MOVE = 100.0


class Driver:
    def __init__(self, world: SimWorld, camera: RobotCamera) -> None:
        self._world = world
        self._camera = camera
        self._maps: dict[tuple[float, ...], FloorMap] = {}

    @property
    def _floor(self) -> FloorMap:
        heights = tuple(box.pose.y for box in self._world.lifts.values())
        if heights not in self._maps:
            self._maps[heights] = FloorMap(self._world)
        return self._maps[heights]

    def check_reach(self, thing: SimObject, reach: float) -> None:
        robot = self._world.robot
        if self._world.in_hand(thing):
            return
        require(thing.box.distance(robot.x, robot.z) <= reach, Code.OUT_OF_RANGE)
        line = np.array([[robot.x, robot.z]]), np.array([thing.box.nearest(robot.x, robot.z)])
        require(not self._floor.walled_off(*line, thing)[0], Code.INACCESSIBLE)

    def turn(self, degrees: float) -> None:
        self._world.robot = replace(self._world.robot, yaw=(self._world.robot.yaw + degrees) % 360)

    def face(self, thing: SimObject) -> None:
        self._world.robot = _facing(self._world.robot.x, self._world.robot.z, thing)

    def move(self, metres: float) -> None:
        """Straight on, or back, until something is in the way."""
        start, floor = self._world.robot, self._floor
        metres = max(-_LONGEST_MOVE, min(_LONGEST_MOVE, metres))
        steps = math.ceil(abs(metres) / (CELL / 4))
        for step in range(1, steps + 1):
            pose = start.compose((0, 0, metres * step / steps))
            if not floor.passable(pose.x, pose.z):
                moved = abs(metres) * (step - 1) / steps > CELL
                if not moved:
                    self._world.robot = start
                raise CommandError(
                    Code.ALTERNATE_NAVIGATION if moved else Code.UNSUPPORTED_NAVIGATION
                )
            self._world.robot = pose

    def go_to_viewpoint(self, name: str) -> None:
        require(name in self._world.viewpoints, Code.UNSUPPORTED_NAVIGATION)
        pose = self._world.viewpoints[name]
        route = self._floor.routes().get(self._floor.region_at(pose.x, pose.z))
        if route is None:
            raise CommandError(Code.UNSUPPORTED_NAVIGATION)
        self._arrive(pose, route)

    def go_to_position(self, x: float, z: float) -> None:
        """Or to the nearest free floor in the same room, when something stands there."""
        floor, robot, plan = self._floor, self._world.robot, self._world.building
        routes, yaw = floor.routes(), bearing(x - robot.x, z - robot.z)
        room = plan.room_at(x, z)
        require(room, Code.UNSUPPORTED_NAVIGATION)
        if route := routes.get(floor.region_at(x, z)):
            self._arrive(UnityPose(x, 0.0, z, yaw), route)
            return
        places, regions = floor.standing_places(UnityBox(x, z, x, z).grown(_NEAR_A_POSITION))
        for index in np.hypot(places[:, 0] - x, places[:, 1] - z).argsort().tolist():
            near_x, near_z = places[index].tolist()
            if regions[index] in routes and plan.room_at(near_x, near_z) == room:
                self._arrive(UnityPose(near_x, 0.0, near_z, yaw), routes[regions[index]])
                raise CommandError(Code.ALTERNATE_NAVIGATION)
        raise CommandError(Code.UNSUPPORTED_NAVIGATION)

    def go_to_object(self, thing: SimObject) -> None:
        require(not self._world.in_hand(thing), Code.UNSUPPORTED_NAVIGATION)
        while not self._camera.draws(thing) and thing.holder:
            thing = thing.holder
        inside = thing.items if thing.has(State.OPENED) else []
        wanted = [thing, *filter(self._camera.draws, inside)]
        best: tuple[int, UnityPose, Route] | None = None
        for pose, route in self._stands(thing):
            score = sum(
                min(self._camera.pixels(t, pose.x, pose.z), _PLAINLY_VISIBLE) for t in wanted
            )
            if best is None or score > best[0]:
                best = score, pose, route
            if score == _PLAINLY_VISIBLE * len(wanted):
                break
        if best is None:
            raise CommandError(Code.INACCESSIBLE)
        self._arrive(*best[1:])

    def _stands(self, thing: SimObject) -> Iterator[tuple[UnityPose, Route]]:
        """Places to use a thing from, the most natural first, each from another direction."""
        box, routes = thing.box, self._floor.routes()
        places, regions = self._floor.standing_places(box.grown(_LAST_RESORT[1]))
        distances = box.distances(*places.T)
        keep = np.isin(regions, list(routes))
        keep &= (distances >= _LAST_RESORT[0]) & (distances <= _LAST_RESORT[1])
        if not keep.any():
            return
        places, regions, distances = places[keep], regions[keep], distances[keep]
        offsets = places - box.centre
        angles = np.arctan2(*offsets.T)
        off_front = np.arccos(
            (offsets @ heading(thing.pose.yaw) / np.hypot(*offsets.T)).clip(-1, 1)
        )
        if thing.type == "Door_01":
            walks = np.array([routes[region].length for region in regions.tolist()])
            off_front = np.minimum(off_front, np.pi - off_front) + walks
        # The level camera sees down at 45 degrees, so what is low needs more distance.
        ideal = np.clip(
            EYE_HEIGHT - _lowest_of_interest(thing) + 0.1, _NEAREST + 0.1, _FARTHEST - 0.05
        )
        costs = off_front + 2 * abs(distances - ideal)
        costs += 100 * ((distances < _NEAREST) | (distances > _FARTHEST))
        # Recorded missions go to a desk, and then take something from it without another step.
        for item in thing.items:
            costs += 1000 * (item.box.distances(*places.T) > _LAST_RESORT[1])
        ends = places.clip((box.x0, box.z0), (box.x1, box.z1))
        costs[self._floor.walled_off(places, ends, thing)] = np.inf
        sectors = (angles / math.tau * _SECTORS).round()
        for _ in range(_TRIES):
            index = int(costs.argmin())
            if np.isinf(costs[index]):
                return
            costs[sectors == sectors[index]] = np.inf
            x, z = places[index].round(2).tolist()
            yield _facing(x, z, thing), routes[regions[index]]

    def _arrive(self, pose: UnityPose, route: Route) -> None:
        for door in route.doors:
            if not door.has(State.OPENED):
                door.states.add(State.OPENED)
                self._world.settle()
        self._world.robot, self._world.pitch = pose, 0.0


def _facing(x: float, z: float, thing: SimObject) -> UnityPose:
    return UnityPose(x, 0.0, z, bearing(thing.pose.x - x, thing.pose.z - z))


def _lowest_of_interest(thing: SimObject) -> float:
    """For a receptacle that is its slots, which the robot must also be near enough to reach."""
    if thing.kind.slots:
        return min((item.pose.y for item in thing.items), default=thing.box.y1) + 0.2
    return thing.pose.y
