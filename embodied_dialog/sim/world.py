"""The simulator's state: the building, its objects and the robot's pose."""

from collections.abc import Iterator
from itertools import count

from embodied_dialog.sim import slots
from embodied_dialog.sim.building import Building
from embodied_dialog.sim.conditions import Condition
from embodied_dialog.sim.geometry import UnityPose
from embodied_dialog.sim.things import SPAWNED, SimObject, State, matches

ROBOT = "TAM_1"
EYE_HEIGHT = 1.42
REACH = 2.0

_LIFT_HEIGHT = 1.7


class SimWorld:
    def __init__(self, building: Building, start_room: str) -> None:
        self.building = building
        self.start_room = start_room
        self.things: dict[str, SimObject] = {}
        self.viewpoints: dict[str, UnityPose] = {}
        self.robot = UnityPose(0, 0, 0)
        self.pitch = 0.0
        self.held: SimObject | None = None
        self.lifts: dict[SimObject, SimObject] = {}
        """The box that each lifting machine holds up while it is on."""
        self.usable_if: dict[SimObject, Condition] = {}
        self.revision = 0
        """Goes up whenever anything but the robot's pose may have changed."""
        self._instances = count(1)
        self._retired: set[str] = set()

    @property
    def room(self) -> str:
        return self.building.room_at(self.robot.x, self.robot.z) or ""

    def return_to_start(self) -> None:
        self.robot, self.pitch = self.viewpoints[f"{self.start_room}_1"], 0.0

    def add(self, thing: SimObject) -> SimObject:
        thing.instance = next(self._instances)
        self.things[thing.id] = thing
        return thing

    def remove(self, thing: SimObject) -> None:
        """Its load goes with it."""
        slots.take(thing)
        for gone in (thing, *thing.load()):
            del self.things[gone.id]
            self._retired.add(gone.id)

    def rename(self, thing: SimObject, name: str) -> None:
        del self.things[thing.id]
        thing.id = name
        self.things[name] = thing

    def unused_id(self, stem: str, first: int) -> str:
        names = (f"{stem}_{number}" for number in count(first))
        return next(n for n in names if n not in self.things and n not in self._retired)

    def spawn(self, type_name: str, maker: SimObject, slot: int) -> SimObject:
        made = self.add(SimObject.new(self.unused_id(maker.id + SPAWNED + type_name, 1), type_name))
        slots.put(made, maker, slot)
        return made

    def matching(self, pattern: str) -> list[SimObject]:
        if pattern in self.things:
            return [self.things[pattern]]
        return [thing for thing in self.things.values() if matches(pattern, thing)]

    def of_type(self, *type_names: str) -> Iterator[SimObject]:
        return (thing for thing in self.things.values() if thing.type in type_names)

    def nearest(self, to: SimObject, type_name: str) -> SimObject | None:
        """The machine that a control works."""
        return min(
            self.of_type(type_name),
            key=lambda thing: (thing.room != to.room, thing.box.distance(to.pose.x, to.pose.z)),
            default=None,
        )

    def in_hand(self, thing: SimObject) -> bool:
        return self.held is not None and (thing is self.held or self.held in thing.holders())

    def lit(self, room: str) -> bool:
        switches = (switch for switch in self.of_type("LightSwitch_01") if switch.room == room)
        return all({State.TOGGLED, State.POWERED} <= switch.states for switch in switches)

    def open_rooms(self, start: str) -> list[str]:
        """The rooms that no locked door keeps from someone in `start`."""
        rooms = [start]
        for room in rooms:
            for opening in self.building.openings:
                door = self.things.get(opening.door or "")
                if room in opening.rooms and not (door and door.barred):
                    rooms += [other for other in opening.rooms if other not in rooms]
        return rooms

    def settle(self) -> None:
        """Move whatever hangs on a machine's state. Call it after any change."""
        for machine in self.of_type("GravityPad", "Embiggenator"):
            slots.settle(machine)
        for lifter, box in self.lifts.items():
            height = _LIFT_HEIGHT if lifter.has(State.TOGGLED) else 0.0
            box.pose = UnityPose(box.pose.x, height, box.pose.z, box.pose.yaw)
        self.revision += 1
