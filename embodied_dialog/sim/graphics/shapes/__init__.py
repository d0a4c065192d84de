"""One function a shape, by subject. To add one, decorate it with the types that it draws."""

from embodied_dialog.sim.graphics.shapes import (  # noqa: F401  (importing registers the shapes)
    appliances,
    building,
    electronics,
    food,
    furniture,
    kitchen_units,
    lab_equipment,
    lab_machines,
    ornaments,
    signs,
    stationery,
    tableware,
    tools,
    warehouse,
)
from embodied_dialog.sim.graphics.shapes.registry import shape_of

__all__ = ["shape_of"]
