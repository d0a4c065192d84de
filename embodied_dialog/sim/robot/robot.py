"""The stand-in robot in its scene. Positions are in `map`, with REP-103 axes."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from embodied_dialog.sim import handling, machines
from embodied_dialog.sim.camera import FIELD_OF_VIEW, RobotCamera, as_prop, on_show
from embodied_dialog.sim.codes import Code, CommandError, require
from embodied_dialog.sim.geometry import Pose, Vector
from embodied_dialog.sim.graphics import Camera, Renderer
from embodied_dialog.sim.mission import MissionError, parse_mission
from embodied_dialog.sim.robot import people
from embodied_dialog.sim.robot.mover import Mover
from embodied_dialog.sim.robot.nav2 import ErrorCode, Nav2
from embodied_dialog.sim.robot.plan import Plan, Spot
from embodied_dialog.sim.staging import stage
from embodied_dialog.sim.things import State, Thing
from embodied_dialog.sim.viewpoints import choose_viewpoints
from embodied_dialog.sim.world import EYE_HEIGHT, REACH, World

WALKING = 0.7
"""Metres a second."""
_GRIP = 0.25
"""Metres by which the arm may be aimed beside a thing."""
_SHOWN = {
    State.OPENED: "open",
    State.TOGGLED: "on",
    State.BROKEN: "broken",
    State.DIRTY: "dirty",
    State.EATEN: "eaten",
    State.HOT: "hot",
    State.COLD: "cold",
    State.SPARKING: "sparking",
    State.INFECTED: "infected",
    State.OVERLOADED: "overloaded",
}


def _toggle(world: World, thing: Thing) -> None:
    handling.touch(world, thing)
    machines.toggle(world, thing)


_VERBS: dict[str, Callable[[World, Thing], object]] = {
    "pickup": handling.pick_up,
    "place": handling.place,
    "open": handling.open_up,
    "close": handling.close,
    "toggle": _toggle,
    "pour": handling.pour,
    "fill": handling.fill,
    "clean": handling.clean,
}


@dataclass(frozen=True, eq=False)
class Frame:
    colour: NDArray[np.uint8]
    depth: NDArray[np.float32]
    instances: NDArray[np.uint16]
    labels: list[list[str]]
    """For the instance n, at n - 1: its type, and then the states that show."""


def staged(document: object, seed: int) -> World:
    """A mission's scene, with every door open that can be: Nav2 opens none."""
    world = stage(parse_mission(document), seed)
    for door in world.of_type("Door_01"):
        if not door.has(State.LOCKED):
            door.states.add(State.OPENED)
    world.viewpoints = choose_viewpoints(world, RobotCamera(world))
    world.return_to_start()
    return world


def spot_of(pose: Pose) -> Spot:
    return pose.z, -pose.x


def rooms_of(world: World) -> dict[str, dict[str, dict[str, float]]]:
    """Its viewpoints, as a robot's owner would list them in the parameter file."""
    rooms: dict[str, dict[str, dict[str, float]]] = {}
    for name, pose in world.viewpoints.items():
        (room, _, number), (x, y) = name.rpartition("_"), spot_of(pose)
        rooms.setdefault(room, {})[f"v{number}"] = {"x": round(x, 1), "y": round(y, 1)}
    return rooms


class Robot:
    def __init__(
        self,
        world: World,
        *,
        speed: float = 1.0,
        walking: float = WALKING,
        rooms: Sequence[str] = (),
        mapping: bool = False,
    ) -> None:
        """A person stands in each of `rooms`."""
        self.world, self.plan = world, Plan(world, mapping=mapping)
        self.base = Mover(spot_of(world.robot), -math.radians(world.robot.yaw), speed)
        self.nav2 = Nav2(self.base, self.plan)
        self.people = [Mover(self._standing_in(room), 0.0, walking) for room in rooms]
        self.given: list[Thing] = []
        """What has been handed over."""
        self._renderer = Renderer()
        self._drawn: tuple[object, Frame] | None = None

    def send(self, person: Mover, goal: Spot) -> bool:
        """False when there is no way. They then stand still."""
        person.path = self.plan.path(person.spot, goal) or []
        return person.moving

    def advance(self, seconds: float) -> ErrorCode | None:
        """How Nav2's goal has ended, if it has in this time."""
        for person in self.people:
            person.advance(seconds)
        code = self.nav2.advance(seconds)
        (x, y), yaw = self.base.spot, self.base.yaw
        self.world.robot = Pose(-y, 0.0, x, -math.degrees(yaw) % 360)
        return code

    def shoot(self) -> Frame:
        state = self.world.revision, self.world.robot, [person.spot for person in self.people]
        if self._drawn is None or self._drawn[0] != state:
            self._drawn = state, self._render()
        return self._drawn[1]

    def thing_at(self, centre: Vector, size: Vector) -> Thing:
        """The one whose own box is most like this one."""
        (x, y, z), (along, across, height) = centre, size
        sides = np.array([[-y], [z], [x]]) + np.outer([across, height, along], [-0.5, 0.5])

        def misfit(thing: Thing) -> float:
            box = thing.box
            own = [[box.x0, box.x1], [box.y0, box.y1], [box.z0, box.z1]]
            return float(np.abs(sides - own).sum())

        near = [thing for thing in on_show(self.world) if thing.box.distance(-y, x) <= _GRIP]
        require(near, Code.INACCESSIBLE)
        return min(near, key=misfit)

    def within_reach(self) -> list[Thing]:
        """The nearest first."""
        robot = self.world.robot
        gaps = {thing: thing.box.distance(robot.x, robot.z) for thing in on_show(self.world)}
        return sorted((thing for thing in gaps if gaps[thing] <= REACH), key=gaps.__getitem__)

    def use(self, verb: str, thing: Thing) -> None:
        require(verb in _VERBS)
        require(thing in self.within_reach(), Code.OUT_OF_RANGE)
        try:
            _VERBS[verb](self.world, thing)
        finally:
            self.world.settle()

    def hand_over(self) -> None:
        if (held := self.world.held) is None:
            raise CommandError(Code.NOT_PICKED_UP)
        self.world.held, held.pose = None, self.world.robot
        self.world.remove(held)
        self.given.append(held)
        self.world.settle()

    def _standing_in(self, room: str) -> Spot:
        """A step from its first viewpoint, where the robot itself may stand."""
        if f"{room}_1" not in self.world.viewpoints:
            rooms = ", ".join(dict.fromkeys(area.room for area in self.world.building.areas))
            raise MissionError(f"a person cannot stand in '{room}': the rooms are {rooms}")
        pose = self.world.viewpoints[f"{room}_1"]
        ways = (pose.compose((across, 0, ahead)) for across, ahead in ((0, 2), (2, 0), (-2, 0)))
        paths = (self.plan.path(spot_of(pose), spot_of(way)) for way in ways)
        return next((path[-1] for path in paths if path and len(path) == 1), spot_of(pose))

    def _render(self) -> Frame:
        world, things = self.world, on_show(self.world)
        figures = (people.figure(person.spot, n) for n, person in enumerate(self.people))
        blocks = [*world.building.blocks, *(block for figure in figures for block in figure)]
        self._renderer.set_scene(blocks, map(as_prop, things))
        camera = Camera(
            (world.robot.x, EYE_HEIGHT, world.robot.z), world.robot.yaw, 0, FIELD_OF_VIEW
        )
        frame = self._renderer.render(camera, not world.lit(world.room))
        present = set(np.unique(frame.instances).tolist())
        shown = [thing for thing in things if thing.instance in present]
        numbers = np.zeros(max(present) + 1, np.uint16)
        numbers[[thing.instance for thing in shown]] = range(1, len(shown) + 1)
        instances, labels = numbers[frame.instances], [_label(thing) for thing in shown]
        for person in self.people:
            pixels = people.pixels_of(person.spot, camera, frame.depth) & (instances == 0)
            if pixels.any():
                labels.append([people.PERSON])
                instances[pixels] = len(labels)
        return Frame(frame.colour, frame.depth, instances, labels)


def _label(thing: Thing) -> list[str]:
    states = (word for state, word in _SHOWN.items() if thing.has(state))
    return [thing.type, *states, *(f"filled {name.lower()}" for name in thing.contents)]
