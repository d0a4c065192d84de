"""Simulates manipulation. Each function acts on something that is already within reach."""

from embodied_dialog.sim import machines, power, slots
from embodied_dialog.sim.codes import Code, CommandError, require
from embodied_dialog.sim.navigation import RADIUS
from embodied_dialog.sim.things import SimObject, State
from embodied_dialog.sim.world import SimWorld

_SINK = "KitchenCounterSink_01"
_MIXES = ({"Cereal", "Milk"}, {"Beans", "Water"})


def touch(world: SimWorld, thing: SimObject) -> None:
    """Check what can go wrong between being in reach and having a hand on it."""
    require(not thing.shut_in(), Code.CLOSED)
    require(not any(map(slots.suspends, thing.holders())), Code.INACCESSIBLE)
    if thing.has(State.SPARKING) and power.live(thing):
        world.return_to_start()
        raise CommandError(Code.KILLED)


def pick_up(world: SimWorld, thing: SimObject) -> None:
    require(thing.can("PICKUPABLE"))
    require(world.held is None, Code.ALREADY_HOLDING)
    touch(world, thing)
    slots.take(thing)
    world.held = thing


def place(world: SimWorld, holder: SimObject) -> None:
    item = _held(world)
    taking = slots.slots_for(holder, item.type)
    require(taking and not world.in_hand(holder))
    touch(world, holder)
    require(not slots.suspends(holder), Code.INACCESSIBLE)
    # A vending machine's tray is open, but it is not how the machine is stocked.
    require(not holder.shuts(taking[0]), Code.CLOSED)
    slot = slots.best_slot(holder, item.type)
    if slot is None:
        raise CommandError(Code.FULL)
    world.held = None
    slots.put(item, holder, slot)
    machines.received(world, holder, item)


def throw(world: SimWorld, board: SimObject) -> None:
    _held(world)
    require(board.type == "DartBoard")
    place(world, board)


def open_up(world: SimWorld, thing: SimObject) -> None:
    require(thing.can("OPENABLE"))
    touch(world, thing)
    require(not thing.states & {State.OPENED, State.LOCKED})
    thing.states.add(State.OPENED)


def close(world: SimWorld, thing: SimObject) -> None:
    require(thing.can("OPENABLE"))
    touch(world, thing)
    require(thing.has(State.OPENED))
    # Wider than the robot by a cell of the floor map, whose doorway it must not be left in.
    in_the_way = thing.box.distance(world.robot.x, world.robot.z) < RADIUS + 0.05
    require(thing.type != "Door_01" or not in_the_way, Code.INACCESSIBLE)
    thing.states.discard(State.OPENED)
    machines.run_freezer(thing)


def smash(world: SimWorld, thing: SimObject) -> None:
    require(_held(world).type == "Hammer")
    require(thing.can("BREAKABLE") and not thing.has(State.BROKEN))
    touch(world, thing)
    thing.states.add(State.BROKEN)
    thing.contents = ()


def pour(world: SimWorld, vessel: SimObject) -> None:
    source = _held(world)
    require(source.contents and vessel is not source)
    require(vessel.can("FILLABLE") and not vessel.has(State.BROKEN))
    touch(world, vessel)
    if vessel.type != _SINK:
        mixture = {*vessel.contents, *source.contents}
        adds = len(mixture) > len(vessel.contents)
        require(not vessel.contents or (adds and mixture in _MIXES), Code.FULL)
        vessel.contents = tuple(sorted(mixture))
    source.contents = ()


def fill(world: SimWorld, sink: SimObject) -> None:
    vessel = _under_the_tap(world, sink)
    require(vessel.can("FILLABLE") and not vessel.has(State.BROKEN))
    require(not vessel.contents, Code.FULL)
    vessel.contents = ("Water",)


def clean(world: SimWorld, sink: SimObject) -> None:
    item = _under_the_tap(world, sink)
    require(item.can("DIRTYABLE") or item.has(State.DIRTY))
    item.states.discard(State.DIRTY)


def scan(world: SimWorld, thing: SimObject) -> None:
    require(not thing.shut_in(), Code.CLOSED)
    thing.states.add(State.SCANNED)


def examine(world: SimWorld, thing: SimObject) -> None:
    require(not thing.shut_in(), Code.CLOSED)
    thing.states.add(State.EXAMINED)


def _held(world: SimWorld) -> SimObject:
    if world.held is None:
        raise CommandError(Code.NOT_PICKED_UP)
    return world.held


def _under_the_tap(world: SimWorld, sink: SimObject) -> SimObject:
    item = _held(world)
    require(sink.type == _SINK and sink.has(State.TOGGLED))
    return item
