"""The stand-in robot in its scene. Positions are in `map`, with REP-103 axes."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from embodied_dialog.sim import handling, machines
from embodied_dialog.sim.camera import FIELD_OF_VIEW, RobotCamera, as_prop, on_show
from embodied_dialog.sim.codes import Code, CommandError, require
from embodied_dialog.sim.geometry import UnityPose, Vector
from embodied_dialog.sim.graphics import PinholeCamera, Renderer
from embodied_dialog.sim.mission import MissionError, parse_mission
from embodied_dialog.sim.robot.crowd import Crowd
from embodied_dialog.sim.robot.dock import StandInDock
from embodied_dialog.sim.robot.mover import Mover
from embodied_dialog.sim.robot.nav2 import ErrorCode, Nav2
from embodied_dialog.sim.robot.people import Person
from embodied_dialog.sim.robot.plan import FloorPlan, Spot
from embodied_dialog.sim.robot.premises import Plain, Premises, set_down
from embodied_dialog.sim.robot.scene import Profile, Where
from embodied_dialog.sim.staging import stage
from embodied_dialog.sim.things import SimObject, State
from embodied_dialog.sim.viewpoints import choose_viewpoints
from embodied_dialog.sim.world import EYE_HEIGHT, REACH, SimWorld

WALKING = 0.7
"""Metres a second."""
SPEAKER = "speaker"
_BY_THE_SPEAKER = 1.0
_WALKS = ("guide", "follow")
_STEPS_ASIDE = ((0, 2), (2, 0), (-2, 0), (0, -2))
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


def _toggle(world: SimWorld, thing: SimObject) -> None:
    handling.touch(world, thing)
    machines.toggle(world, thing)


_VERBS: dict[str, Callable[[SimWorld, SimObject], object]] = {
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
class CameraShot:
    colour: NDArray[np.uint8]
    depth: NDArray[np.float32]
    instances: NDArray[np.uint16]
    labels: list[list[str]]
    """For the instance n, at n - 1: its type, and then the states that show."""


def staged(document: object, seed: int) -> SimWorld:
    """A mission's scene, with every door open that can be: Nav2 opens none."""
    world = stage(parse_mission(document), seed)
    for door in world.of_type("Door_01"):
        if not door.has(State.LOCKED):
            door.states.add(State.OPENED)
    world.viewpoints = choose_viewpoints(world, RobotCamera(world))
    world.return_to_start()
    return world


def spot_of(pose: UnityPose) -> Spot:
    return pose.z, -pose.x


def rooms_of(world: SimWorld) -> dict[str, dict[str, dict[str, float]]]:
    """Its viewpoints, as a robot's owner would list them in the parameter file."""
    rooms: dict[str, dict[str, dict[str, float]]] = {}
    for name, pose in world.viewpoints.items():
        (room, _, number), (x, y) = name.rpartition("_"), spot_of(pose)
        rooms.setdefault(room, {})[f"v{number}"] = {"x": round(x, 1), "y": round(y, 1)}
    return rooms


class StandInRobot:
    def __init__(
        self,
        world: SimWorld,
        *,
        speed: float = 1.0,
        walking: float = WALKING,
        people: Sequence[Profile] = (),
        mapping: bool = False,
        premises: Premises | None = None,
    ) -> None:
        """`premises` are those that the world was made of, if it is no mission's."""
        self.plan, self.premises = FloorPlan(world, mapping=mapping), premises
        self.base = Mover(spot_of(world.robot), -math.radians(world.robot.yaw), speed)
        self.nav2 = Nav2(self.base, self.plan)
        self._start, self._walking = (*self.base.spot, self.base.yaw), walking
        self.dock = StandInDock(
            self.base, self.nav2, premises.layout.dock if premises else self._start
        )
        self._renderer = Renderer()
        self.scenes = 0
        """How many it has begun."""
        self.begin(world, people)

    def begin(self, world: SimWorld, people: Sequence[Profile]) -> None:
        """Starts again in the same building, with other things and people."""
        self.world, self.scenes = world, self.scenes + 1
        locate = self.premises.locate if self.premises else self._standing_in
        self._crowd = Crowd(people, self._walking, self.base, self.plan, locate)
        self.people = self._crowd.people
        self.nav2.cancel()
        self.base.spot, self.base.yaw, self.base.path = self._start[:2], self._start[2], []
        self.given: list[SimObject] = []
        """What has been handed over."""
        self.deeds: list[tuple[str, ...]] = []
        """The actions done, for a benchmark to score. docs/stand-in.md lists them."""
        self._drawn: tuple[object, CameraShot] | None = None
        self._noted_room = ""

    def send(self, person: Person, goal: Spot) -> bool:
        """False when there is no way. They then stand still."""
        return self._crowd.send(person, goal)

    def advance(self, seconds: float) -> ErrorCode | None:
        """How Nav2's goal has ended, if it has in this time."""
        self._crowd.advance(seconds)
        code = self.nav2.advance(seconds)
        self.dock.advance(seconds)
        (x, y), yaw = self.base.spot, self.base.yaw
        self.world.robot = UnityPose(-y, 0.0, x, -math.degrees(yaw) % 360)
        if (room := self.room_at((x, y))) != self._noted_room:
            self._noted_room = room
            self.deeds.append(("enter", room))
        return code

    def speak(self, text: str) -> str:
        """Returns the reply of whoever takes it to be meant for them."""
        person = self._crowd.addressee()
        if listener := person.id if person else self._speaker():
            self.deeds.append(("say", listener, text))
        if person is None:
            return ""
        was = person.guided, person.leading
        reply = self._crowd.hear(person, text)
        for deed, before, now in zip(_WALKS, was, (person.guided, person.leading), strict=True):
            self.deeds += [(deed, person.id)] * (now and not before)
        return reply

    def room_at(self, spot: Spot) -> str:
        if self.premises:
            return self.premises.layout.room_at(spot)
        return self.world.building.room_at(-spot[1], spot[0]) or ""

    def shoot(self) -> CameraShot:
        state = self.world.revision, self.world.robot, [person.spot for person in self.people]
        if self._drawn is None or self._drawn[0] != state:
            self._drawn = state, self._render()
        return self._drawn[1]

    def thing_at(self, centre: Vector, size: Vector) -> SimObject:
        """The one whose own box is most like this one."""
        (x, y, z), (along, across, height) = centre, size
        sides = np.array([[-y], [z], [x]]) + np.outer([across, height, along], [-0.5, 0.5])

        def misfit(thing: SimObject) -> float:
            box = thing.box
            own = [[box.x0, box.x1], [box.y0, box.y1], [box.z0, box.z1]]
            return float(np.abs(sides - own).sum())

        near = [thing for thing in on_show(self.world) if thing.box.distance(-y, x) <= _GRIP]
        require(near, Code.INACCESSIBLE)
        return min(near, key=misfit)

    def within_reach(self) -> list[SimObject]:
        """The nearest first."""
        robot = self.world.robot
        gaps = {thing: thing.box.distance(robot.x, robot.z) for thing in on_show(self.world)}
        return sorted((thing for thing in gaps if gaps[thing] <= REACH), key=gaps.__getitem__)

    def use(self, verb: str, thing: SimObject) -> None:
        require(verb in _VERBS)
        require(thing in self.within_reach(), Code.OUT_OF_RANGE)
        held = self.world.held
        try:
            if verb == "place" and isinstance(thing, Plain):
                set_down(self.world, thing)
            else:
                _VERBS[verb](self.world, thing)
        finally:
            self.world.settle()
        if verb == "pickup":
            self.deeds.append(("pick", thing.id))
        elif verb == "place" and held:
            self.deeds.append(
                ("put", held.id, thing.place if isinstance(thing, Plain) else thing.id)
            )

    def hand_over(self) -> None:
        if (held := self.world.held) is None:
            raise CommandError(Code.NOT_PICKED_UP)
        person = self._crowd.addressee()
        self.world.held, held.pose = None, self.world.robot
        self.world.remove(held)
        self.given.append(held)
        self.deeds.append(("give", held.id, person.id if person else self._speaker()))
        self.world.settle()

    def _speaker(self) -> str:
        """`SPEAKER` if the robot is near its start, where the undrawn speaker stays. Else empty."""
        return SPEAKER * (math.dist(self.base.spot, self._start[:2]) <= _BY_THE_SPEAKER)

    def _standing_in(self, room: Where, taken: Sequence[Spot]) -> Spot:
        """A step from its first viewpoint, where the robot itself may stand."""
        if not isinstance(room, str):
            return room
        if f"{room}_1" not in self.world.viewpoints:
            rooms = ", ".join(dict.fromkeys(area.room for area in self.world.building.areas))
            raise MissionError(f"a person cannot stand in '{room}': the rooms are {rooms}")
        pose = self.world.viewpoints[f"{room}_1"]
        ways = (pose.compose((across, 0, ahead)) for across, ahead in _STEPS_ASIDE)
        paths = (self.plan.path(spot_of(pose), spot_of(way)) for way in ways)
        spots = (path[-1] for path in paths if path and len(path) == 1)
        return next((spot for spot in spots if spot not in taken), spot_of(pose))

    def _render(self) -> CameraShot:
        world, things = self.world, on_show(self.world)
        labels = {thing.instance: _label(thing) for thing in things}
        blocks = [*world.building.blocks, *(t.block for t in things if isinstance(t, Plain))]
        props = [as_prop(thing) for thing in things if not isinstance(thing, Plain)]
        for instance, person in enumerate(self.people, max(labels, default=0) + 1):
            seen = person.appearance(self.base)
            labels[instance] = seen.label
            props.append(seen.prop(instance))
            blocks += seen.seat
        self._renderer.set_scene(blocks, props)
        camera = PinholeCamera(
            (world.robot.x, EYE_HEIGHT, world.robot.z), world.robot.yaw, 0, FIELD_OF_VIEW
        )
        frame = self._renderer.render(camera, not world.lit(world.room))
        counts = np.bincount(frame.instances.ravel())
        shown = [instance for instance in labels if instance < len(counts) and counts[instance]]
        numbers = np.zeros(len(counts), np.uint16)
        numbers[shown] = range(1, len(shown) + 1)
        return CameraShot(
            frame.colour, frame.depth, numbers[frame.instances], [labels[n] for n in shown]
        )


def _label(thing: SimObject) -> list[str]:
    states = (word for state, word in _SHOWN.items() if thing.has(state))
    weight = [f"weight {thing.weight:g}"] if isinstance(thing, Plain) and thing.weight else []
    return [thing.type, *states, *(f"filled {name.lower()}" for name in thing.contents), *weight]
