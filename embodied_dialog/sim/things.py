"""The objects of a running game, and the states that they can be in."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import lru_cache

from embodied_dialog.sim.catalog import ObjectType, catalog
from embodied_dialog.sim.geometry import UnityBox, UnityPose, Vector

SPAWNED = "_Spawned_"
"""Joins a machine's id to the name of what it made."""
CONTENTS = ("Water", "Milk", "Cereal", "Coffee", "Beans")

PAINTS = ("Red", "Green", "Blue")
"""The colour changer's."""
_SOLD_WITH = {"MilkCarton_01": "Milk", "Cereal_Box_01": "Cereal", "CoffeeBeans_01": "Beans"}
# The sink's doors are below its basin, and a vending machine's last slot is its open tray.
_OUTSIDE_THE_DOOR = {"KitchenCounterSink_01": (0, 1), "VendingMachine_01": (4,)}


class State(StrEnum):
    OPENED = auto()
    TOGGLED = auto()
    BROKEN = auto()
    DIRTY = auto()
    EATEN = auto()
    HOT = auto()
    COLD = auto()
    SPARKING = auto()
    INFECTED = auto()
    OVERLOADED = auto()
    POWERED = auto()
    LOCKED = auto()
    SCANNED = auto()
    EXAMINED = auto()


@dataclass(eq=False)
class SimObject:
    id: str
    kind: ObjectType
    pose: UnityPose
    room: str
    states: set[State] = field(default_factory=set)
    contents: tuple[str, ...] = ()
    colour: str | None = None
    scale: float = 1.0
    holder: SimObject | None = field(default=None, repr=False)
    slot: int | None = None
    """None for an appliance that the layout stands on its holder."""
    items: list[SimObject] = field(default_factory=list, repr=False)
    wired: bool = True
    """Whether its room's fuse box feeds it."""
    yesterday: str | None = None
    """The type that the time machine turns it back into."""
    prints: str | None = None
    instance: int = 0

    @classmethod
    def new(
        cls, name: str, type_name: str, pose: UnityPose | None = None, room: str = ""
    ) -> SimObject:
        thing = cls(name, catalog()[type_name], pose or UnityPose(0, 0, 0), room)
        if type_name in _SOLD_WITH:
            thing.contents = (_SOLD_WITH[type_name],)
        if thing.can("POWERABLE"):
            thing.states.add(State.POWERED)
        return thing

    @property
    def type(self) -> str:
        return self.kind.name

    @property
    def box(self) -> UnityBox:
        return _bounds(self.pose, self.kind.size, self.scale)

    @property
    def barred(self) -> bool:
        """Whether it is both shut and locked."""
        return self.has(State.LOCKED) and not self.has(State.OPENED)

    def can(self, ability: str) -> bool:
        return ability in self.kind.properties

    def has(self, state: State) -> bool:
        return state in self.states

    def switch(self, state: State, on: bool) -> None:
        (self.states.add if on else self.states.discard)(state)

    def holders(self) -> Iterator[SimObject]:
        """What it is in or on, innermost first."""
        holder = self.holder
        while holder:
            yield holder
            holder = holder.holder

    def load(self) -> Iterator[SimObject]:
        """Everything in or on it, however deep."""
        for item in self.items:
            yield item
            yield from item.load()

    def in_slot(self, slot: int) -> SimObject | None:
        return next((item for item in self.items if item.slot == slot), None)

    def shuts(self, slot: int | None) -> bool:
        """Whether a closed door is between this slot and the robot."""
        return (
            self.can("OPENABLE")
            and not self.has(State.OPENED)
            and slot is not None
            and slot not in _OUTSIDE_THE_DOOR.get(self.type, ())
        )

    def shut_in(self) -> SimObject | None:
        """The closed container that it is in, if any."""
        if self.holder is None:
            return None
        return self.holder if self.holder.shuts(self.slot) else self.holder.shut_in()


@lru_cache(maxsize=4096)
def _bounds(pose: UnityPose, size: Vector, scale: float) -> UnityBox:
    return UnityBox.around(pose, (size[0] * scale, size[1] * scale, size[2] * scale))


def type_of(name: str) -> str | None:
    """The type in an id or a pattern, such as `Apple_2` or `Printer_3D_1_Spawned_Hammer_*`."""
    name = name.rpartition(SPAWNED)[2]
    stem = re.sub(r"_*\*$|_\d+$", "", name)
    return next((known for known in (stem, name) if known in catalog()), None)


def matches(pattern: str, thing: SimObject) -> bool:
    if not pattern.endswith("*"):
        return pattern == thing.id
    stem = pattern.rstrip("*_")
    # `Radio_01_*` means radios, wherever they came from, and not `Radio_01_Broken_1`.
    return thing.type == stem if stem in catalog() else thing.id.startswith(stem)
