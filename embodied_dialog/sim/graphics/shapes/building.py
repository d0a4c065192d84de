"""Doors, vents, lights and other things that belong to the building."""

from embodied_dialog.sim.graphics import palette as p
from embodied_dialog.sim.graphics.palette import Paint
from embodied_dialog.sim.graphics.shapes.fittings import (
    buttons,
)
from embodied_dialog.sim.graphics.shapes.registry import shape
from embodied_dialog.sim.graphics.sketch import Sketch, arc, spread


def _door_leaf(s: Sketch, paint: Paint) -> None:
    s.box(paint, 1.03, 1.97, 0.05)
    for turn, x in ((0, 0.42), (180, -0.42)):
        with s.at(yaw=turn):
            buttons(s, paint.shade(0.88), 2, 2, 0.8, (0.05, 1.92), 0.026)
            s.disc(p.SILVER, x, 1.0, 0.04, (0.025, 0.035))
            s.rod(p.SILVER, 0.016, (x, 1, 0.025), (x, 1, 0.109), (x * 0.65, 1, 0.109))


@shape("Door_01")
def room_door(s: Sketch) -> None:
    # The hinge is set in by the leaf's thickness, so that the open leaf clears the wall.
    with s.at(-0.49, yaw=-90 * s.look.open), s.at(0.49):
        _door_leaf(s, Paint(190, 132, 76))


@shape("SM_Bld_Door_02")
def service_door(s: Sketch) -> None:
    _door_leaf(s, p.GRAY)
    s.box(p.GLASS, 0.5, (1.3, 1.75), 0.06)


@shape("AP_Bld_Wall_Glass_Large_Door_01")
def glass_doors(s: Sketch) -> None:
    s.box(p.SLATE, 2.0, 2.3, 0.05)
    for side in (-1, 1):
        s.box(p.GLASS, (side * 0.05, side * 0.93), (0.12, 2.22), 0.054)
        s.box(p.SLATE, (side * 0.12, side * 0.16), (0.8, 1.4), 0.1)
        with s.at(side * 0.55, 1.6, roll=-35):
            s.box(p.WHITE, 0.04, (-0.3, 0.3), 0.056)


@shape("SM_Bld_Wall_Metal_Slide_02")
def garage_door(s: Sketch) -> None:
    s.box(p.SLATE, 2.8, 2.6, 0.06)
    for y in spread(12, (0.2, 2.5)):
        s.box(p.SILVER, 2.6, (y - 0.085, y + 0.085), 0.1)
    s.box(p.YELLOW, 2.6, (0.02, 0.19), 0.1)
    s.box(p.BLACK, 0.3, (0.75, 0.8), 0.12)


@shape("SM_Bld_Wall_Window_Blinds_Open_04")
def blinds(s: Sketch) -> None:
    s.box(p.WHITE, 1.6, 1.3, (-0.04, 0))
    s.patch(p.CYAN.shade(0.9), 1.48, (0.06, 1.24), 0.001)
    for y in spread(11, (0.3, 1.25)):
        s.box(p.CREAM, 1.5, (y - 0.025, y + 0.025), (0.005, 0.04))


@shape("SM_Prop_AirVent_Wall_01")
def wall_vent(s: Sketch) -> None:
    s.box(p.SILVER, 0.6, 0.35, 0.05)
    buttons(s, p.SLATE, 2, 6, 0.6, (0.03, 0.32), 0.026)


@shape("AP_Bld_Ceiling_Aircon_01", "SM_Prop_AirVent_01")
def ceiling_vent(s: Sketch) -> None:
    for step in range(7):
        paint = p.SLATE if step % 2 else p.WHITE
        s.box(
            paint, 0.9 - 0.11 * step, (0.02 - 0.003 * step, 0.14 - 0.003 * step), 0.9 - 0.11 * step
        )


@shape("SM_Prop_Lighting_Cable_Bulb_01")
def hanging_bulb(s: Sketch) -> None:
    s.ball(p.CREAM.lit(), (0, 0.07, 0), (0.065, 0.07, 0.065))
    s.drum(p.SLATE, 0.028, (0.13, 0.2))
    s.drum(p.BLACK, 0.007, (0.2, 0.55))


@shape("SM_Prop_Warehouse_Light_04")
def pendant_light(s: Sketch) -> None:
    s.lathe(p.LEAF, (0.25, 0.04), (0.18, 0.17), (0.05, 0.25), (0.012, 0.3), (0.012, 0.5))
    s.ball(p.CREAM.lit(), (0, 0.07, 0), (0.1, 0.07, 0.1))


@shape("SM_Prop_PowerBoxes_01")
def power_boxes(s: Sketch) -> None:
    for x, half, y in ((-0.3, 0.2, (0.2, 0.75)), (0.1, 0.13, (0.4, 0.7)), (0.4, 0.1, (0.25, 0.55))):
        s.box(p.GRAY, (x - half, x + half), y, 0.18)
        s.drum(p.SLATE, 0.02, 1.0, x, -0.06)
        with s.at(x, sum(y) / 2):
            s.slab(p.YELLOW, arc(0.07, 3, 90), (0.09, 0.091))


@shape("WaterPuddle_01")
def puddle(s: Sketch) -> None:
    with s.flat():
        for x, y, radius in (
            (0, 0, 0.28),
            (0.17, 0.2, 0.19),
            (-0.2, -0.2, 0.17),
            (0.27, -0.3, 0.06),
        ):
            s.disc(Paint(72, 142, 222), x, y, radius, 0.01)
