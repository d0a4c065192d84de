"""Puts furniture and loose objects into a world."""

from collections.abc import Iterable, Sequence
from random import Random

from embodied_dialog.sim import power, slots
from embodied_dialog.sim.building import Area, Building
from embodied_dialog.sim.floorspace import FloorSpace
from embodied_dialog.sim.furniture import Piece, furnishings
from embodied_dialog.sim.geometry import UnityPose
from embodied_dialog.sim.things import SimObject, State
from embodied_dialog.sim.world import SimWorld

_FIXTURE_NUMBERS = 10000
_ON_AT_FIRST = ("LightSwitch_01", *power.FUSE_BOXES)


class Fitter:
    def __init__(self, world: SimWorld, plan: Building) -> None:
        """`plan` has every back room, so that a layout's furniture never depends on a mission."""
        self._world = world
        self._plan = plan
        self._spaces = {area: FloorSpace(plan, area) for area in plan.areas}
        self._fitted: dict[SimObject, list[SimObject]] = {}
        self.parts_wanted: list[tuple[SimObject, str]] = []
        """The types that belong in machines' slots, which a mission may overrule."""

    def furnish(self) -> None:
        for opening in self._plan.openings:
            if opening.door:
                self._world.add(
                    SimObject.new(opening.door, "Door_01", opening.pose, opening.rooms[0])
                )
        for room, furnishing in furnishings().items():
            for piece in furnishing.furniture:
                if not self.install(piece, self._plan.area(room)):
                    raise RuntimeError(f"{self._plan.name} has no space for {piece.type} in {room}")

    def install(self, piece: Piece, area: Area) -> SimObject | None:
        pose = self._spaces[area].claim(piece, self._landmark(piece.near, area.room))
        return self.build(piece, pose, area.room) if pose else None

    def build(self, piece: Piece, pose: UnityPose, room: str) -> SimObject:
        name = self._world.unused_id(piece.type, piece.number or _FIXTURE_NUMBERS)
        thing = self._world.add(SimObject.new(name, piece.type, pose, room))
        thing.switch(State.TOGGLED, piece.type in _ON_AT_FIRST)
        self.parts_wanted += [(thing, part) for part in piece.holds]
        self._fitted[thing] = [self.build(p, pose.compose(p.at), room) for p in piece.fitted]
        for part in piece.carries:
            appliance = self.build(part, pose.compose(part.at), room)
            appliance.holder = thing
            thing.items.append(appliance)
        return thing

    def assembly(self, thing: SimObject) -> list[SimObject]:
        """A piece of furniture, and what is fixed to it."""
        return [thing, *self._fitted.get(thing, ())]

    def loose(self, type_name: str) -> SimObject:
        name = self._world.unused_id(type_name, _FIXTURE_NUMBERS)
        return self._world.add(SimObject.new(name, type_name))

    def _landmark(self, near: str | None, room: str) -> tuple[float, float] | None:
        if near is None:
            return None
        if near == "back room":
            pose = self._plan.mouth(room).pose
        else:
            pose = next(t.pose for t in self._world.of_type(near) if t.room == room)
        return pose.x, pose.z


def open_surfaces(world: SimWorld, rooms: Sequence[str]) -> list[SimObject]:
    return [t for t in world.things.values() if t.room in rooms and slots.is_open_surface(t)]


def leave_on(item: SimObject, holders: Iterable[SimObject], random: Random, least: float) -> bool:
    """Put an item on one of the holders where it need not shrink below `least`."""
    shuffled = list(holders)
    random.shuffle(shuffled)
    for holder in shuffled:
        slot = slots.best_slot(holder, item.type, least=least)
        if slot is not None:
            slots.put(item, holder, slot)
            return True
    return False
