"""Circuits. A room's fuse box feeds that room, and a room without one always has power."""

from embodied_dialog.sim.things import SimObject, State
from embodied_dialog.sim.world import SimWorld

FUSE_BOXES = ("FuseBox_01", "FuseBox_02")
LEVER = "FuseBox_01_Lever"
CORDS = ("Broken_Cord_01", "CableFrayed_01")

_KEEP_THEIR_POSITION = ("LightSwitch_01", "RoboticArm_01")


def connect(world: SimWorld) -> None:
    """Make a new world agree with its fuse boxes and cords."""
    for cord in world.of_type(*CORDS):
        if cord.has(State.TOGGLED):
            cord.states.add(State.SPARKING)
    for box in world.of_type(*FUSE_BOXES):
        show_on_lever(box)
        if not box.has(State.TOGGLED):
            for device in fed_by(world, box):
                device.states.discard(State.POWERED)


def switch_circuit(world: SimWorld, box: SimObject) -> None:
    on = not box.has(State.TOGGLED)
    box.switch(State.TOGGLED, on)
    show_on_lever(box)
    for device in fed_by(world, box):
        device.switch(State.POWERED, on)
        if not on:
            device.states -= {State.SPARKING, State.OVERLOADED}
            if device.type not in _KEEP_THEIR_POSITION:
                device.states.discard(State.TOGGLED)


def show_on_lever(box: SimObject) -> None:
    for lever in box.items:
        lever.switch(State.TOGGLED, box.has(State.TOGGLED))


def fed_by(world: SimWorld, box: SimObject) -> list[SimObject]:
    return [
        thing
        for thing in world.things.values()
        if thing.room == box.room
        and thing.wired
        and thing.can("POWERABLE")
        and thing.type not in FUSE_BOXES
    ]


def live(thing: SimObject) -> bool:
    """Whether it has power, or needs none."""
    return thing.has(State.POWERED) or not thing.can("POWERABLE")
