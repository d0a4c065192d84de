"""Simulates what each machine does when it is toggled.

A rule returns the things that are on only for an instant. The game shows them on to the judge of
goals, and then switches them off.
"""

from collections.abc import Callable, Iterable
from functools import partial

from embodied_dialog.sim import power, slots
from embodied_dialog.sim.catalog import catalog
from embodied_dialog.sim.codes import Code, CommandError, require
from embodied_dialog.sim.navigation import RADIUS
from embodied_dialog.sim.things import PAINTS, SimObject, State
from embodied_dialog.sim.world import SimWorld

_Rule = Callable[[SimWorld, SimObject], list[SimObject]]

_PRINTS = {
    "Printer_Cartridge_Figure": "ActionFigure",
    "Printer_Cartridge_Hammer": "Hammer",
    "Printer_Cartridge_Lever": power.LEVER,
    "Printer_Cartridge_Mug": "CoffeeMug_Yellow",
}
_CARROT, _BEANS, _TOAST = "Carrot_01", "CoffeeBeans_01", "Toast_01"
PRODUCTS = (*_PRINTS.values(), _CARROT, _BEANS, _TOAST)
"""The types that machines make."""

_WORKED_BY = {
    "V_Monitor_Laser": "Laser",
    "V_Monitor_FreezeRay": "FreezeRay",
    "V_Monitor_Gravity": "GravityPad",
    "V_Monitor_Embiggenator": "Embiggenator",
    "V_Monitor_Portal": "PortalGenerator",
}
_INDIRECT = (*_WORKED_BY.values(), "ColorChangerStation", *power.FUSE_BOXES)
_VENDING_BUTTONS = ("B4", "E5", "E7", "M8")
_TRAY = 4
_RECEPTION_DOOR = "Door_01_2"


def toggle(world: SimWorld, thing: SimObject) -> list[SimObject]:
    require(thing.can("TOGGLEABLE") and thing.type not in _INDIRECT)
    _check_working(world, thing)
    return _RULES.get(thing.type, _flip)(world, thing)


def received(world: SimWorld, holder: SimObject, item: SimObject) -> None:
    """What putting an item in a machine does by itself."""
    if holder.type in power.FUSE_BOXES:
        power.show_on_lever(holder)
    if holder.can("INFECTABLE") and power.live(holder) and not item.has(State.BROKEN):
        holder.switch(State.INFECTED, item.type == "Floppy_Virus")
        machine = world.nearest(holder, _WORKED_BY.get(holder.type, ""))
        if machine and holder.has(State.INFECTED):
            machine.states.discard(State.TOGGLED)


def run_freezer(thing: SimObject) -> None:
    stopped = thing.states & {State.OPENED, State.BROKEN}
    if thing.type == "FridgeUpper_02" and power.live(thing) and not stopped:
        _chill(thing.load())


def _check_working(world: SimWorld, thing: SimObject) -> None:
    require(power.live(thing), Code.UNPOWERED)
    require(not thing.has(State.OVERLOADED), Code.OVERLOADED)
    require(not thing.has(State.BROKEN))
    require(thing not in world.usable_if or world.usable_if[thing].holds(world))


def _machine(world: SimWorld, control: SimObject, type_name: str) -> SimObject:
    machine = world.nearest(control, type_name)
    if machine is None:
        raise CommandError(Code.UNSUPPORTED_ACTION)
    _check_working(world, machine)
    return machine


def _heat(items: Iterable[SimObject]) -> None:
    for item in items:
        if item.can("HEATABLE"):
            item.states = item.states - {State.COLD} | {State.HOT}
            if item.type == "Floppy_Virus":
                item.states.add(State.BROKEN)


def _chill(items: Iterable[SimObject]) -> None:
    for item in items:
        if item.can("CHILLABLE"):
            item.states = item.states - {State.HOT} | {State.COLD}


def _transform(world: SimWorld, item: SimObject, type_name: str) -> SimObject:
    machine, slot = item.holder, item.slot
    assert machine is not None and slot is not None
    world.remove(item)
    return world.spawn(type_name, machine, slot)


def _flip(world: SimWorld, thing: SimObject) -> list[SimObject]:
    thing.switch(State.TOGGLED, not thing.has(State.TOGGLED))
    if thing.type in power.CORDS:
        thing.switch(State.SPARKING, thing.has(State.TOGGLED))
    return []


def _lift(world: SimWorld, lifter: SimObject) -> list[SimObject]:
    box, robot = world.lifts.get(lifter), world.robot
    require(not box or box.box.distance(robot.x, robot.z) > 2 * RADIUS or not box.pose.y)
    return _flip(world, lifter)


def _microwave(world: SimWorld, oven: SimObject) -> list[SimObject]:
    require(not oven.has(State.OPENED))
    _heat(oven.load())
    return [oven]


def _toaster(world: SimWorld, toaster: SimObject) -> list[SimObject]:
    for bread in [item for item in toaster.items if item.type == "BreadSlice_01"]:
        _transform(world, bread, _TOAST).states.add(State.HOT)
    _heat(toaster.load())
    return [toaster]


def _time_machine(world: SimWorld, machine: SimObject) -> list[SimObject]:
    require(machine.items and not machine.has(State.OPENED))
    for item in list(machine.load()):
        item.states -= {State.BROKEN, State.EATEN}
    for item in list(machine.items):
        if item.yesterday:
            _transform(world, item, item.yesterday)
    return [machine]


def _carrot_machine(world: SimWorld, machine: SimObject) -> list[SimObject]:
    for item in list(machine.items):
        _transform(world, item, _CARROT).yesterday = item.yesterday or item.type
    return [machine]


def _coffee_maker(world: SimWorld, maker: SimObject) -> list[SimObject]:
    vessel = maker.in_slot(0)
    ready = vessel and not vessel.contents and not vessel.has(State.BROKEN)
    if vessel and ready and {"Water", "Beans"} <= set(maker.contents):
        maker.contents, vessel.contents = (), ("Coffee",)
        _heat([vessel])
    return [maker]


def _coffee_unmaker(world: SimWorld, unmaker: SimObject) -> list[SimObject]:
    if "Coffee" in unmaker.contents:
        bag = unmaker.in_slot(0)
        require(bag is None or not bag.contents, Code.FULL)
        (bag or world.spawn(_BEANS, unmaker, 0)).contents = ("Beans",)
        unmaker.contents = ()
    return [unmaker]


def _printer(world: SimWorld, printer: SimObject) -> list[SimObject]:
    cartridge = printer.in_slot(0)
    if cartridge is None:
        raise CommandError(Code.UNSUPPORTED_ACTION)
    require(printer.in_slot(1) is None, Code.FULL)
    world.spawn(cartridge.prints or _PRINTS[cartridge.type], printer, 1)
    return [printer]


def _colour_button(colour: str, world: SimWorld, button: SimObject) -> list[SimObject]:
    station = _machine(world, button, "ColorChangerStation")
    require(station.items)
    for item in station.items:
        item.colour = colour
    return [button, station]


def _vending_button(slot: int, world: SimWorld, button: SimObject) -> list[SimObject]:
    machine = _machine(world, button, "VendingMachine_01")
    item = machine.in_slot(slot)
    if item is None:
        raise CommandError(Code.UNSUPPORTED_ACTION)
    require(machine.in_slot(_TRAY) is None, Code.FULL)
    slots.put(item, machine, _TRAY)
    return [button]


def _security_button(world: SimWorld, button: SimObject) -> list[SimObject]:
    if door := world.things.get(_RECEPTION_DOOR):
        door.states = door.states - {State.LOCKED} | {State.OPENED}
    return [button]


def _lever(world: SimWorld, lever: SimObject) -> list[SimObject]:
    box = lever.holder
    if box is None or box.type not in power.FUSE_BOXES:
        raise CommandError(Code.UNSUPPORTED_ACTION)
    power.switch_circuit(world, box)
    for device in power.fed_by(world, box):
        run_freezer(device)
    return []


def _ray_monitor(
    shelves: tuple[str, ...],
    effect: Callable[[Iterable[SimObject]], None],
    world: SimWorld,
    monitor: SimObject,
) -> list[SimObject]:
    ray = _machine(world, monitor, _WORKED_BY[monitor.type])
    if ray.has(State.TOGGLED):
        ray.states.discard(State.TOGGLED)
        return [monitor]
    sound = [p for p in ray.items if not p.has(State.BROKEN) and not p.type.endswith("_Broken")]
    require(len(sound) == len(catalog()[ray.type].slots))
    for shelf in world.of_type(*shelves):
        if shelf.room == ray.room:
            effect(shelf.load())
    return [monitor, ray]


def _field_monitor(world: SimWorld, monitor: SimObject) -> list[SimObject]:
    machine = _machine(world, monitor, _WORKED_BY[monitor.type])
    _flip(world, machine)
    return [monitor]


_RULES: dict[str, _Rule] = {
    "Microwave_01": _microwave,
    "Toaster_02": _toaster,
    "YesterdayMachine_01": _time_machine,
    "EAC_Machine": _carrot_machine,
    "CoffeeMaker_01": _coffee_maker,
    "CoffeeUnMaker_01": _coffee_unmaker,
    "Printer_3D": _printer,
    "Security_Button": _security_button,
    "RoboticArm_01": _lift,
    "ForkLift": _lift,
    power.LEVER: _lever,
    "V_Monitor_Laser": partial(_ray_monitor, ("AP_Prop_Shelf_Wall_Laser",), _heat),
    "V_Monitor_FreezeRay": partial(
        _ray_monitor, ("AP_Prop_Shelf_Wall_04", "AP_Prop_Shelf_Wall_FreezeRay"), _chill
    ),
    "V_Monitor_Gravity": _field_monitor,
    "V_Monitor_Embiggenator": _field_monitor,
    "V_Monitor_Portal": _field_monitor,
    **{f"ColorChanger_Button_{c}": partial(_colour_button, c) for c in PAINTS},
    **{
        f"VendingMachine_01_{label}_Button": partial(_vending_button, slot)
        for slot, label in enumerate(_VENDING_BUTTONS)
    },
}
