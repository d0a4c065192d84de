"""Scenery of the laboratories."""

from embodied_dialog.sim.graphics import palette as p
from embodied_dialog.sim.graphics.shapes.fittings import (
    buttons,
)
from embodied_dialog.sim.graphics.shapes.registry import shape
from embodied_dialog.sim.graphics.sketch import Sketch, arc, spread


@shape("AP_Prop_Generator_Large_02")
def generator(s: Sketch) -> None:
    s.box(p.BLACK, 1.8, 0.15, 1.0)
    s.box(p.YELLOW.shade(0.9), 1.7, (0.15, 1.05), 0.9)
    buttons(s, p.BLACK, 1, 7, (-0.9, 0.15), (0.28, 0.95), 0.451)
    s.patch(p.SLATE, (0.2, 0.75), (0.45, 0.95), 0.451)
    for x in (0.35, 0.6):
        s.disc(p.WHITE, x, 0.8, 0.08, (0.45, 0.46))
    s.disc(p.RED, 0.47, 0.57, 0.05, (0.45, 0.48))
    s.rod(p.SLATE, 0.06, (-0.5, 1.05, 0), (-0.5, 1.24, 0), (-0.7, 1.26, 0))


@shape("AP_Prop_Lab_Clamp_02_Arm_01")
def clamp_stand(s: Sketch) -> None:
    s.box(p.SLATE, 0.3, 0.025, 0.2)
    s.drum(p.SILVER, 0.01, 0.55, -0.11)
    s.rod(p.SILVER, 0.01, (-0.15, 0.38, 0), (0.08, 0.38, 0))
    s.drum(p.BLACK, 0.028, (0.365, 0.395), 0.08)
    with s.at(0.08):
        s.lathe(p.LIME, (0, 0.18), (0.075, 0.18), (0.045, 0.26))
        s.lathe(p.GLASS, (0.045, 0.26), (0.02, 0.33), (0.02, 0.44))


@shape("AP_Prop_Lab_MachinePanel_*")
def machine_panel(s: Sketch) -> None:
    with s.at(yaw=-90):
        side = [(-0.3, 0), (0.3, 0), (0.3, 0.8), (0, 0.95), (0, 1.6), (-0.3, 1.6)]
        s.slab(p.SILVER if s.name.endswith("1") else p.GRAY, side, 1.1)
    s.patch(p.NAVY, (-0.48, 0.1), (1.1, 1.5), 0.001)
    trace = [(x, s.random.uniform(1.15, 1.45), 0.003) for x in spread(8, (-0.48, 0.1))]
    s.rod(p.LIME.lit(), 0.008, *trace)
    for y in (1.18, 1.4):
        s.disc(p.WHITE, 0.32, y, 0.09, (0, 0.01))
        s.rod(p.RED, 0.008, (0.32, y, 0.012), (0.37, y + 0.05, 0.012))
    for index, x in enumerate(spread(6, 1.0)):
        s.ball(p.ASSORTED[index], (x, 0.875, 0.15), 0.04)
    buttons(s, p.SLATE, 2, 5, 0.9, (0.15, 0.6), 0.301)


@shape("AP_Prop_Lab_Tank_*")
def tank(s: Sketch) -> None:
    liquid = p.LIME if s.name.endswith("1") else p.CYAN
    s.drum(p.SLATE, 0.45, 0.35)
    s.drum(liquid, 0.38, (0.35, 1.4))
    s.drum(p.GLASS, 0.38, (1.4, 1.6))
    s.lathe(p.GRAY, (0, 1.6), (0.45, 1.6), (0.45, 1.75), (0.1, 1.9), (0.1, 2), (0, 2))
    for x, z in arc(0.41, 4, 45):
        s.drum(p.SILVER, 0.03, (0.35, 1.6), x, z)


@shape("SM_Prop_Oxygen_Tank*")
def gas_bottle(s: Sketch) -> None:
    s.lathe(p.CYAN.shade(0.7), (0, 0), (0.13, 0), (0.13, 0.8))
    s.lathe(p.WHITE, (0.13, 0.8), (0.11, 0.9), (0.035, 0.97))
    s.drum(p.GOLD, 0.025, (0.95, 1.07))
    s.drum(p.RED, 0.06, (1.07, 1.1))
    s.disc(p.WHITE, 0.06, 1.01, 0.035, 0.03)


@shape("SM_Prop_Scales_01")
def scales(s: Sketch) -> None:
    s.slab(p.LEAF, [(-0.14, 0), (0.14, 0), (0.11, 0.28), (-0.11, 0.28)], 0.22)
    s.disc(p.WHITE, 0, 0.14, 0.1, (0.1, 0.12))
    s.rod(p.RED, 0.006, (0, 0.14, 0.122), (0.04, 0.21, 0.122))
    s.lathe(p.SILVER, (0.03, 0.28), (0.03, 0.32), (0.13, 0.33), (0.16, 0.38), (0, 0.34))
