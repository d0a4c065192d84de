"""Builds a mission's initial world."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from embodied_dialog.sim import power, slots
from embodied_dialog.sim.building import building
from embodied_dialog.sim.catalog import catalog
from embodied_dialog.sim.dressing import dress
from embodied_dialog.sim.fitting import Fitter, leave_on, open_surfaces
from embodied_dialog.sim.furniture import Piece, spare
from embodied_dialog.sim.machines import PRODUCTS
from embodied_dialog.sim.mission import Mission, MissionError, Required
from embodied_dialog.sim.things import SPAWNED, SimObject, matches, type_of
from embodied_dialog.sim.world import SimWorld

_LIFTERS = {"Lab1": "RoboticArm_01", "Warehouse": "ForkLift"}
_PEDESTAL = "MissionItemHolder"
_STAND = "KitchenCounter01"
_FITS_A_SLOT = 0.55


def stage(mission: Mission, seed: int) -> SimWorld:
    """The same mission and seed give the same world."""
    return _Stage(mission, Random(f"{mission.fingerprint} {seed}")).build()


class _Stage:
    def __init__(self, mission: Mission, random: Random) -> None:
        self._mission = replace(mission, objects=(*mission.objects, *_implied(mission)))
        self._random = random
        self._required = {required.name: required for required in self._mission.objects}
        plan = building(random.choice(mission.layouts))
        self._start = random.choice(mission.start_rooms)
        self._back_rooms = [room for room in _LIFTERS if _uses_back_room(mission, room)]
        self._world = SimWorld(plan.with_back_rooms(self._back_rooms), self._start)
        self._fitter = Fitter(self._world, plan)
        self._cast: dict[str, SimObject] = {}

    def build(self) -> SimWorld:
        world = self._world
        self._fitter.furnish()
        self._block_back_rooms()
        self._adopt_fixtures()
        self._clear_away()
        for required in self._required.values():
            self._introduce(required, ())
        dress(world, self._fitter, self._mission, self._random)
        self._supply_patterns()
        power.connect(world)
        world.settle()
        return world

    def _block_back_rooms(self) -> None:
        for room in self._back_rooms:
            mouth = self._world.building.mouth(room)
            box = self._fitter.build(Piece("Warehouse_Boxes"), mouth.pose, room)
            self._world.lifts[next(self._world.of_type(_LIFTERS[room]))] = box

    def _adopt_fixtures(self) -> None:
        """A mission's `Laser_1` is the layout's laser. Exact ids get the first pick."""
        world = self._world
        free = [thing for thing in world.things.values() if thing not in world.lifts.values()]
        unplaced = (r for r in self._required.values() if not r.blacklisted)
        wanted = sorted(unplaced, key=lambda r: (r.name not in world.things, not r.rooms))
        for required in wanted:
            fits = [
                thing
                for thing in free
                if thing.type == required.type
                and (not required.rooms or thing.room in required.rooms)
                and not self._holders(required)
            ]
            if fits:
                thing = min(fits, key=lambda t: (t.id != required.name, len(t.items)))
                free.remove(thing)
                self._assign(thing, required)

    def _assign(self, thing: SimObject, required: Required) -> None:
        world = self._world
        namesake = world.things.get(required.name, thing)
        if namesake is not thing:
            world.rename(namesake, world.unused_id(namesake.type, 20000))
        world.rename(thing, required.name)
        self._cast[required.name] = thing
        for state, on in required.states.items():
            thing.switch(state, on)
        if required.contents is not None:
            thing.contents = required.contents
        thing.colour, thing.wired = required.colour, required.wired
        thing.yesterday, thing.prints = required.yesterday, required.prints
        if required.usable_if:
            world.usable_if[thing] = required.usable_if

    def _holders(self, required: Required) -> list[Required]:
        """Its holders that have slots. Real files also list a box as in the fan that it holds."""
        named = (self._required[name] for name in required.holders)
        return [holder for holder in named if catalog()[holder.type].slots and not holder.absent]

    def _introduce(self, required: Required, waiting: tuple[str, ...]) -> None:
        """Create an object, after whatever it is in."""
        if required.name in self._cast or required.absent:
            return
        if required.name in waiting:
            raise MissionError(f"malformed mission: {required.name} is inside itself")
        for holder in self._holders(required):
            self._introduce(holder, (*waiting, required.name))
        self._assign(self._create(required), required)

    def _create(self, required: Required) -> SimObject:
        kind = catalog()[required.type]
        holders = [self._cast[holder.name] for holder in self._holders(required)]
        open_rooms = self._world.open_rooms(self._start)
        rooms = [holder.room for holder in holders] or list(required.rooms)
        small = kind.mount == "surface" and max(kind.size) <= _FITS_A_SLOT
        if holders or "PICKUPABLE" in kind.properties or (small and kind.name != "StickyNote"):
            item = self._fitter.loose(kind.name)
            if any(_force(item, holder) for holder in holders):
                return item
            near, far = (open_surfaces(self._world, some) for some in (rooms, open_rooms))
            if any(leave_on(item, near, self._random, least) for least in (slots.GOOD_FIT, 0.0)):
                return item
            if not rooms and leave_on(item, far, self._random, slots.GOOD_FIT):
                return item
            if leave_on(item, [self._install(Piece(_STAND), rooms, required)], self._random, 0.0):
                return item
        piece = spare(kind.name)
        if kind.mount == "surface" and not piece.hangs:
            height = catalog()[_STAND].size[1]
            stand = Piece(_STAND, carries=(replace(piece, at=(0, height, 0)),))
            return self._install(stand, rooms, required).items[0]
        return self._install(piece, rooms, required)

    def _install(self, piece: Piece, rooms: list[str], required: Required) -> SimObject:
        """In one of the rooms if there is space, and otherwise wherever the robot can get to."""
        plan = self._world.building
        others = self._world.open_rooms(self._start)
        self._random.shuffle(others)
        others.sort(key=lambda room: room == "Hallway")
        areas = [plan.area(room) for room in (*rooms, *others)]
        if piece.type == _PEDESTAL:
            areas[:0] = [plan.area(room, back=True) for room in rooms if room in self._back_rooms]
        for area in areas:
            if thing := self._fitter.install(piece, area):
                return thing
        raise MissionError(f"the stand-in's office has no space left for {required.name}")

    def _clear_away(self) -> None:
        """Take out what is Removed, and the layout's own of a Unique or blacklisted type."""
        world = self._world
        reserved = {r.type for r in self._required.values() if r.unique or r.blacklisted}
        removed = [thing for name, thing in self._cast.items() if self._required[name].absent]
        needed = {*self._cast.values(), *world.lifts.values()} - {*removed}
        rivals = [t for t in world.of_type(*reserved - {"Door_01"}) if not t.items]
        for thing in (*removed, *rivals):
            parts = self._fitter.assembly(thing)
            if needed.isdisjoint([*parts, *thing.load()]):
                for part in parts:
                    if world.things.get(part.id) is part:
                        world.remove(part)

    def _supply_patterns(self) -> None:
        """Creates an object for a goal's pattern, like `Radio_01_*`, unless a machine makes it."""
        made = {*PRODUCTS, *(t for r in self._required.values() for t in (r.yesterday, r.prints))}
        for pattern in self._mission.goal_names():
            type_name = type_of(pattern)
            if not type_name or type_name in made or SPAWNED in pattern:
                continue
            if "*" in pattern and not any(matches(pattern, t) for t in self._world.things.values()):
                self._create(Required(pattern, type_name))


def _force(item: SimObject, holder: SimObject) -> bool:
    """Puts an item in a holder, even in a slot where the robot would not be allowed to put it."""
    among = slots.slots_for(holder, item.type) or range(len(holder.kind.slots))
    slot = slots.best_slot(holder, item.type, among)
    if slot is not None:
        slots.put(item, holder, slot)
    return slot is not None


def _implied(mission: Mission) -> Iterator[Required]:
    """The objects that a mission names without declaring them."""
    holders = [name for required in mission.objects for name in required.holders]
    makers = [name.partition(SPAWNED)[0] for name in mission.goal_names()]
    declared = {required.name for required in mission.objects}
    for name in dict.fromkeys(holders + [name for name in makers if "*" not in name]):
        if name not in declared and (type_name := type_of(name)):
            yield Required(name, type_name)


def _uses_back_room(mission: Mission, room: str) -> bool:
    """Whether it hides something behind the boxes, by declaring their lifter and a pedestal."""
    present = [required for required in mission.objects if not required.absent]
    return any(r.type == _LIFTERS[room] for r in present) and any(
        r.type == _PEDESTAL and r.rooms == (room,) for r in present
    )
