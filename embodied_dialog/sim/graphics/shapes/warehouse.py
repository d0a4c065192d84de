"""Boxes, pallets, reels and what moves them."""

from embodied_dialog.sim.graphics import palette as p
from embodied_dialog.sim.graphics.shapes.fittings import (
    legs,
    open_box,
    wheels,
)
from embodied_dialog.sim.graphics.shapes.registry import shape
from embodied_dialog.sim.graphics.sketch import Sketch, arc, spread


def _carton(s: Sketch, x: float, y: float, size: tuple[float, float, float], z: float = 0) -> None:
    w, h, d = size
    with s.at(x, y, z, yaw=s.random.uniform(-5, 5)):
        s.box(p.CARDBOARD.shade(s.random.uniform(0.85, 1.05)), w, h, d)
        s.box(p.CREAM.shade(0.9), w * 0.13, (h * 0.7, h + 0.002), d + 0.004)
        s.patch(p.WHITE, (w * 0.15, w * 0.4), (h * 0.15, h * 0.38), d / 2 + 0.002)


def _pallet(s: Sketch, y: float) -> None:
    for x in (-0.55, 0, 0.55):
        s.box(p.WOOD.shade(0.75), (x - 0.05, x + 0.05), (y, y + 0.12), 1.0)
    for z in spread(5, 1.06):
        s.box(p.WOOD.shade(1.1), 1.2, (y + 0.12, y + 0.15), (z - 0.075, z + 0.075))


@shape("Warehouse_Boxes", "Deembiggenator_Crates", "AP_Prop_CardboardBox_Stack_02",
       "SM_Prop_Warehouse_Boxes_Stacked_*")  # fmt: skip
def box_stack(s: Sketch) -> None:
    floor = 0.15 if "Stacked" in s.name else 0
    if floor:
        _pallet(s, 0)
    for x in (-0.29, 0.29):
        for z in (-0.24, 0.24):
            _carton(s, x, floor, (0.54, 0.5, 0.44), z)
    _carton(s, -0.22, floor + 0.5, (0.6, 0.55, 0.7))
    _carton(s, 0.33, floor + 0.5, (0.4, 0.34, 0.5))


@shape("PackingBox", "AP_Prop_CardboardBox_Open_05")
def open_carton(s: Sketch) -> None:
    open_box(s, p.CARDBOARD, 0.76, 0.4, 0.73, 0.012)
    # Packing holds the item up where it can be seen over the side.
    s.box(p.CREAM.shade(0.9), 0.73, (0.02, 0.34), 0.7)
    s.patch(p.WHITE, (0.08, 0.3), (0.08, 0.22), 0.366)
    s.text(p.BROWN, "UP", (-0.3, -0.14), (0.1, 0.22), 0.366)
    for turn in (0, 180):
        with s.at(yaw=turn), s.at(0.38, 0.4, roll=24):
            s.box(p.CARDBOARD.shade(0.92), (0, 0.177), 0.008, 0.72)
    s.spot((0, 0.34, 0), (0.72, 1, 0.69))


@shape("SM_Prop_FlatPackCardboardBoxes_*")
def flat_packs(s: Sketch) -> None:
    for layer in range(7):
        with s.at(y=layer * 0.035, yaw=s.random.uniform(-7, 7)):
            s.box(p.CARDBOARD.shade(0.85 + 0.15 * (layer % 2)), 1.0, 0.028, 0.7)
    for x in (-0.25, 0.25):
        s.box(p.WHITE, (x - 0.015, x + 0.015), 0.242, 0.78)


@shape("SM_Prop_PalletStack_02")
def pallets(s: Sketch) -> None:
    for layer in range(5):
        with s.at(yaw=s.random.uniform(-3, 3)):
            _pallet(s, layer * 0.15)


@shape("SM_Prop_Crate_Stack_01")
def crates(s: Sketch) -> None:
    for x, y in ((-0.31, 0), (0.31, 0), (-0.1, 0.6)):
        with s.at(x, y):
            s.box(p.WOOD, 0.56, 0.59, 0.56)
            legs(s, p.BROWN, 0.6, 0.6, 0.6, 0.07)
            for band in ((0, 0.07), (0.52, 0.585)):
                s.box(p.BROWN, 0.59, band, 0.59)
            s.rod(p.BROWN, 0.025, (-0.25, 0.05, 0.275), (0.25, 0.55, 0.275))


@shape("AP_Prop_Barrel_*")
def barrel(s: Sketch) -> None:
    s.lathe(p.BLUE, (0, 0), (0.29, 0), (0.29, 0.92), (0.27, 0.92), (0.27, 0.88))
    s.lathe(p.CONTENTS["water"] if "Open" in s.name else p.NAVY, (0.27, 0.89), (0, 0.89))
    for y in (0.03, 0.31, 0.61, 0.89):
        s.ring(p.BLUE.shade(0.75), 0.29, 0.02, y)


@shape("SM_Prop_Wirespool*", "SM_Prop_NetCable_03", "SM_Prop_Powercable_02")
def reel(s: Sketch) -> None:
    cable = s.random.choice((p.COPPER, p.BLUE, p.BLACK, p.RED))
    for flange in ((0, 0.06), (0.64, 0.7)):
        s.drum(p.WOOD, 0.45, flange)
    s.drum(p.BLACK, 0.07, (0.7, 0.702))
    for y in spread(6, (0.06, 0.64)):
        s.ring(cable, 0.3, 0.056, y)


@shape("SM_Prop_Plastic_Pipe_Spool_01")
def coil(s: Sketch) -> None:
    for y in spread(5, 0.35):
        for radius in (0.33, 0.41):
            s.ring(p.ORANGE, radius, 0.04, y)


@shape("SM_Prop_Powercable_01", "SM_Prop_Powercable_03")
def loose_cable(s: Sketch) -> None:
    paint = p.ORANGE if s.name.endswith("1") else p.BLACK
    loops = [
        (x + step * 0.014, step * 0.001, z) for step, (x, z) in enumerate(arc(0.2, 24, 0, 900))
    ]
    s.rod(paint, 0.012, *loops)
    s.box(p.WHITE, (0.17, 0.23), (-0.012, 0.035), (-0.08, 0))


@shape("SM_Prop_Cart_01")
def cart(s: Sketch) -> None:
    wheels(s, 0.75, 0.45, 0.06)
    legs(s, p.SILVER, 0.9, (0.12, 0.8), 0.55, 0.03)
    for y in (0.15, 0.74):
        open_box(s, p.GRAY, 0.89, (y, y + 0.07), 0.54)
    handle = (0.44, 0.8, -0.25), (0.53, 0.93, -0.25), (0.53, 0.93, 0.25), (0.44, 0.8, 0.25)
    s.rod(p.SILVER, 0.018, *handle)


@shape("SM_Prop_Warehouse_Platform_Trolley_01")
def dolly(s: Sketch) -> None:
    wheels(s, 0.8, 0.52, 0.08)
    s.box(p.BLUE, 1.1, (0.16, 0.22), 0.65)
    s.rod(p.SILVER, 0.02, (0.52, 0.2, -0.3), (0.52, 1, -0.3), (0.52, 1, 0.3), (0.52, 0.2, 0.3))
    s.rod(p.SILVER, 0.015, (0.52, 0.65, -0.3), (0.52, 0.65, 0.3))


@shape("ForkLift")
def forklift(s: Sketch) -> None:
    s.box(p.YELLOW, 0.96, (0.2, 0.8), (-1.75, 0.45))
    s.box(p.YELLOW.shade(0.85), 1.0, (0.4, 1.2), (-1.8, -1.1))
    s.box(p.BLACK, 0.5, (0.8, 1.0), (-0.95, -0.45))
    s.box(p.BLACK, 0.5, (1.0, 1.5), (-1.05, -0.92))
    s.rod(p.BLACK, (0.03, 0.03, 0.17), (0, 0.8, 0.2), (0, 1.3, -0.05), (0, 1.32, -0.06))
    with s.at(z=-0.4):
        legs(s, p.BLACK, 0.96, (0.8, 2.05), 1.45, 0.06)
        s.box(p.YELLOW, 1.0, (2.05, 2.11), 1.5)
        s.drum(p.ORANGE.lit(s.look.on), 0.07, (2.11, 2.25))
        with s.at(z=-0.2, yaw=90):
            wheels(s, 1.45, 0.88, 0.33)
    lift = 1.5 if s.look.on else 0.04
    for x in (-0.3, 0.3):
        s.box(p.SLATE, (x - 0.05, x + 0.05), (0.1, 2.55), (0.47, 0.59))
        s.box(p.GRAY, (x - 0.06, x + 0.06), (lift, lift + 0.05), (0.6, 1.79))
    s.box(p.SLATE, 0.7, (2.45, 2.55), (0.47, 0.59))
    s.box(p.GRAY, 0.9, (lift, lift + 0.5), (0.59, 0.65))
