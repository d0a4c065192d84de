"""Hand tools and safety equipment."""

from embodied_dialog.sim.graphics import palette as p
from embodied_dialog.sim.graphics.shapes.fittings import (
    buttons,
)
from embodied_dialog.sim.graphics.shapes.registry import shape
from embodied_dialog.sim.graphics.sketch import Sketch, arc, spread


@shape("Hammer", yaw=90)
def hammer(s: Sketch) -> None:
    s.rod(p.BLACK, 0.026, (0, 0.03, -0.245), (0, 0.068, -0.02))
    s.rod(p.BLACK, 0.019, (0, 0.068, -0.02), (0, 0.105, 0.2))
    with s.at(0, 0.105, 0.2, pitch=-9):
        s.box(p.GRAY, 0.055, (-0.05, 0.04), 0.06)
        s.drum(p.GRAY, 0.035, (-0.1, -0.05))
        s.rod(p.GRAY, (0.028, 0.02, 0.006), (0, 0.03, 0), (0, 0.075, -0.01), (0, 0.105, -0.05))


@shape("Handsaw", "SM_Tool_Handsaw_01")
def saw(s: Sketch) -> None:
    s.slab(p.GRAY.shade(1.2), [(-0.1, 0.02), (0.4, 0.02), (0.4, 0.06), (-0.1, 0.16)], 0.008)
    for x in spread(12, (-0.1, 0.4)):
        s.slab(p.GRAY, [(x - 0.02, 0.02), (x, 0), (x + 0.02, 0.02)], 0.008)
    s.slab(p.BROWN, [(-0.24, 0.02), (-0.08, 0.02), (-0.02, 0.17), (-0.24, 0.23)], 0.04)
    grip = (-0.24, 0.06, 0), (-0.38, 0.04, 0), (-0.36, 0.21, 0), (-0.24, 0.2, 0)
    s.rod(p.BROWN, 0.03, *grip)


@shape("Screwdriver", yaw=90)
def screwdriver(s: Sketch) -> None:
    s.rod(p.BROWN, (0.018, 0.025, 0.025, 0.014), *((0, 0, z) for z in (0.195, 0.18, 0.05, 0.03)))
    s.rod(p.GRAY, 0.008, (0, 0, 0.03), (0, 0, -0.17))
    s.box(p.GRAY, 0.02, (-0.003, 0.003), (-0.195, -0.17))


@shape("SM_Tool_Drill_Chuck_01")
def drill_chuck(s: Sketch) -> None:
    s.lathe(p.BLACK, (0, 0), (0.03, 0), (0.03, 0.05))
    s.lathe(p.SILVER, (0.03, 0.05), (0.012, 0.085), (0.005, 0.085), (0.005, 0.13), (0, 0.13))


@shape("*_ToolBox*")
def tool_box(s: Sketch) -> None:
    paint = p.RED if s.name.startswith("SM") else p.BLUE
    s.box(paint, 0.49, 0.15, 0.22)
    s.box(paint.shade(0.8), 0.5, (0.15, 0.21), 0.23)
    s.rod(p.BLACK, 0.012, (-0.1, 0.21, 0), (-0.08, 0.26, 0), (0.08, 0.26, 0), (0.1, 0.21, 0))
    for x in (-0.15, 0.15):
        s.box(p.SILVER, (x - 0.02, x + 0.02), (0.11, 0.18), (0.11, 0.125))


@shape("AP_Item_Tool_Board")
def tool_board(s: Sketch) -> None:
    s.box(p.CARDBOARD, 1.4, 0.9, 0.02)
    buttons(s, p.CARDBOARD.shade(0.9), 14, 9, 1.36, (0.02, 0.88), 0.011)
    with s.at(-0.25, 0.1, 0.04, yaw=-90):
        saw(s)
    with s.at(0.5, 0.5, 0.04), s.at(roll=90), s.at(yaw=90):
        hammer(s)
    for x in (-0.55, -0.43, -0.31):
        with s.at(x, 0.62, 0.04, pitch=-90):
            screwdriver(s)
    for x, length in ((-0.1, 0.22), (0.03, 0.28), (0.16, 0.34)):
        s.box(p.SLATE, (x - 0.015, x + 0.015), (0.78 - length, 0.78), (0.01, 0.03))
        s.slab(p.SLATE, [(x, 0.78), *((x + a, 0.78 + b) for a, b in arc(0.045, 7, 125, 415))], 0.06)


@shape("AP_Item_Tape_01")
def tape_roll(s: Sketch) -> None:
    s.lathe(p.GRAY, (0.045, 0), (0.07, 0), (0.07, 0.06), (0.045, 0.06))
    s.lathe(p.CARDBOARD, (0.045, 0), (0.045, 0.06))


@shape("FireExtinguisher_01", "AP_Prop_Fire_Extinguisher_01")
def extinguisher(s: Sketch) -> None:
    s.lathe(p.RED, (0, 0), (0.125, 0), (0.125, 0.55), (0.09, 0.63), (0.03, 0.67))
    s.lathe(p.WHITE, (0.126, 0.28), (0.126, 0.42))
    s.drum(p.SILVER, 0.03, (0.66, 0.74))
    s.rod(p.BLACK, 0.013, (-0.17, 0.8, 0), (0.02, 0.73, 0), (-0.16, 0.71, 0))
    hose = (0, 0.7, 0), (0.15, 0.68, 0), (0.21, 0.5, 0), (0.22, 0.28, 0)
    s.rod(p.BLACK, (0.016, 0.016, 0.018, 0.055), *hose)


@shape("FireAlarm_01")
def fire_alarm(s: Sketch) -> None:
    s.box(p.RED, 0.25, 0.3, (-0.06, 0.04))
    s.text(p.WHITE, "FIRE", 0.2, (0.2, 0.27), 0.041)
    s.box(p.WHITE, 0.14, (0.03, 0.07) if s.look.on else (0.11, 0.15), (0.04, 0.06))
    s.ball(p.YELLOW.lit() if s.look.on else p.RED.shade(0.8), (0, 0.35, 0), (0.08, 0.08, 0.055))


@shape("*Safety*Barrier_02", "WarningSign_01")
def floor_sign(s: Sketch) -> None:
    for turn in (0, 180):
        with s.at(yaw=turn), s.at(z=0.31, pitch=-21):
            s.slab(p.YELLOW, [(-0.265, 0), (0.265, 0), (0.2, 0.85), (-0.2, 0.85)], 0.02)
            s.slab(p.RED, [(-0.16, 0.42), (0.16, 0.42), (0, 0.74)], (0.01, 0.012))
            s.text(p.WHITE, "!", 0.09, (0.45, 0.63), 0.013)
            words = "KEEP/OUT" if s.name.startswith("Warning") else "WET/FLOOR"
            s.text(p.BLACK, words, 0.38, (0.12, 0.35), 0.011)
