"""One object at its usual height in an empty room, and the robot's camera in front of it."""

from embodied_dialog.sim.catalog import ObjectType, catalog
from embodied_dialog.sim.graphics import (
    Block,
    Frame,
    Look,
    PinholeCamera,
    Prop,
    Renderer,
    rest_pose,
    slot_room,
)

EYE_HEIGHT = 1.42
FLOOR = Block((-20, -0.1, -20), (20, 0, 20), (150, 140, 120))
SUBJECT, ITEM = 1, 2
PLAIN = Look()

_HEIGHTS = {"floor": 0.0, "surface": 0.9, "wall": 1.0, "ceiling": 2.4}
_OWN_HEIGHTS = {
    "FridgeUpper_02": 1.47,
    "FuseBox_01": 0.8,
    "FuseBox_02": 0.8,
    "KitchenCabinet_01": 1.3,
    "KitchenCabinet_02": 1.3,
    "KitchenCounterDrawer_02": 0.73,
    "KitchenCounterDrawer_03": 0.73,
}


def having(property_name: str) -> list[str]:
    return [name for name, kind in catalog().items() if property_name in kind.properties]


def subject(name: str, look: Look = PLAIN) -> Prop:
    height = _OWN_HEIGHTS.get(name, _HEIGHTS[catalog()[name].mount])
    return Prop(name, (0, height, 0), 0, look, SUBJECT)


def in_slot(holder: Prop, slot: int, name: str, look: Look = PLAIN) -> Prop:
    x, y, z = rest_pose(holder.type_name, slot)
    left, base, back = holder.position
    return Prop(name, (left + x, base + y, back + z), 0, look, ITEM)


def items_for(holder: str, slot: int) -> list[ObjectType]:
    """What can be carried, is allowed in a slot and fits it, smallest first."""
    rule, room = catalog()[holder].slots[slot], slot_room(holder, slot)
    carried = (catalog()[name] for name in having("PICKUPABLE") if rule.takes(name))
    fitting = (
        kind
        for kind in carried
        if rule.only or all(need <= free for need, free in zip(kind.size, room, strict=True))
    )
    return sorted(fitting, key=lambda kind: kind.size[0] * (kind.size[1] + kind.size[2] / 4))


def facing(name: str, distance: float, across: float = 0.0) -> PinholeCamera:
    """The robot's level camera, `distance` from the object's front."""
    return PinholeCamera((across, EYE_HEIGHT, catalog()[name].size[2] / 2 + distance), yaw=180)


def staged(*props: Prop) -> Renderer:
    renderer = Renderer()
    renderer.set_scene([FLOOR], props)
    return renderer


def portrait(name: str, look: Look = PLAIN) -> Frame:
    """The robot's view from near enough to work the object, and far enough to see most of it."""
    distance = max(1.2, 0.8 * max(catalog()[name].size))
    return staged(subject(name, look)).render(facing(name, distance + 0.3 * _is_low(name)))


def _is_low(name: str) -> bool:
    return catalog()[name].mount == "floor"
