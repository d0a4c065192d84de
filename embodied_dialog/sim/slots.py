"""Which slot of a receptacle an item goes in, and how it then lies."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from embodied_dialog.sim.catalog import catalog
from embodied_dialog.sim.geometry import UnityBox, UnityPose
from embodied_dialog.sim.graphics import rest_pose, slot_room
from embodied_dialog.sim.things import SimObject, State

GOOD_FIT = 0.85
"""An item that must shrink below this scale is put there only when something asks for it."""

_FLOAT_HEIGHT = 1.4
_MAGNIFICATION = 2.5
_OPEN_SURFACES = {
    "Table",
    "Table Round Small",
    "Desk",
    "Counter",
    "Counter Top",
    "Shelf",
    "Bookshelf",
}


@dataclass(frozen=True)
class _Fit:
    scale: float
    turn: float


def is_open_surface(thing: SimObject) -> bool:
    """Whether it is ordinary furniture that things are left on, rather than part of a machine."""
    plain = thing.kind.readable in _OPEN_SURFACES and not thing.can("OPENABLE")
    return plain and len(thing.kind.slots) > 1


def slots_for(holder: SimObject, type_name: str) -> list[int]:
    """Those that take the type. Where some are made for it, no other will do."""
    taking = [i for i, slot in enumerate(holder.kind.slots) if slot.takes(type_name)]
    return [i for i in taking if holder.kind.slots[i].only] or taking


def best_slot(
    holder: SimObject, type_name: str, among: Iterable[int] | None = None, least: float = 0.0
) -> int | None:
    """The first free slot among those where the type fits best."""
    appliances = [_with_its_shadow(item) for item in holder.items if item.slot is None]

    def free(slot: int) -> bool:
        if holder.in_slot(slot):
            return False
        if not appliances:
            return True
        pose, scale = _resting(holder, slot, type_name)
        width, height, depth = (scale * length for length in catalog()[type_name].size)
        box = UnityBox.around(pose, (width, height, depth))
        return not any(box.overlaps(other) for other in appliances)

    slots = slots_for(holder, type_name) if among is None else among
    scales = {slot: _fit(holder.type, slot, type_name).scale for slot in slots if free(slot)}
    best = max(scales, key=scales.__getitem__, default=None)
    return best if best is not None and scales[best] >= least else None


def put(item: SimObject, holder: SimObject, slot: int) -> None:
    take(item)
    item.holder, item.slot = holder, slot
    holder.items.append(item)
    settle(holder)


def take(item: SimObject) -> None:
    if item.holder:
        item.holder.items.remove(item)
    item.holder, item.slot, item.scale = None, None, 1.0


def settle(holder: SimObject) -> None:
    """Bring what is in a holder's slots to where the holder now keeps it."""
    for item in holder.items:
        if item.slot is not None:
            item.pose, item.scale = _resting(holder, item.slot, item.type)
            item.room = holder.room
            settle(item)


def suspends(holder: SimObject) -> bool:
    """Whether it is a running machine that keeps its load from the robot."""
    return holder.type in ("GravityPad", "Embiggenator") and holder.has(State.TOGGLED)


def _with_its_shadow(appliance: SimObject) -> UnityBox:
    """An appliance's box and the space behind it, where an item could not be seen."""
    width, height, depth = appliance.kind.size
    return UnityBox.around(appliance.pose.compose((0, 0, -0.5)), (width, height, depth + 1))


def _resting(holder: SimObject, slot: int, type_name: str) -> tuple[UnityPose, float]:
    x, y, z = _rest_pose(holder.type, slot)
    fit = _fit(holder.type, slot, type_name)
    if suspends(holder) and holder.type == "GravityPad":
        y += _FLOAT_HEIGHT
    elif suspends(holder):
        fit = _fit(holder.type, slot, type_name, _MAGNIFICATION)
    return holder.pose.compose((x, y, z), fit.turn, holder.scale), fit.scale * holder.scale


_rest_pose = cache(rest_pose)


@cache
def _fit(holder_type: str, slot: int, type_name: str, most: float = 1.0) -> _Fit:
    """The scale and turn that fit an item to a slot, since Arena's own slots ignore size."""
    room_width, room_height, room_depth = slot_room(holder_type, slot)
    width, height, depth = catalog()[type_name].size
    upright = min(most, room_height / height)
    straight = min(upright, room_width / width, room_depth / depth)
    turned = min(upright, room_width / depth, room_depth / width)
    return _Fit(straight, 0.0) if straight >= 0.9 * turned else _Fit(turned, 90.0)
