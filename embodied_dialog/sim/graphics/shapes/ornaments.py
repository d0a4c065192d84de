"""Toys, keepsakes and plants."""

from embodied_dialog.sim.graphics import palette as p
from embodied_dialog.sim.graphics.palette import Paint
from embodied_dialog.sim.graphics.shapes.registry import shape
from embodied_dialog.sim.graphics.sketch import Sketch, arc


@shape("ActionFigure")
def action_figure(s: Sketch) -> None:
    s.slab(p.RED, [(-0.055, 0.26), (0.055, 0.26), (0.09, 0.46), (-0.09, 0.46)], 0.09)
    s.box(p.YELLOW, 0.125, (0.26, 0.29), 0.095)
    s.disc(p.YELLOW, 0, 0.39, 0.03, (0.04, 0.048))
    s.ball(Paint(232, 180, 142), (0, 0.52, 0), 0.055)
    s.ball(p.RED, (0, 0.545, -0.01), (0.058, 0.045, 0.058))
    for side in (-1, 1):
        s.rod(p.RED, 0.03, (side * 0.035, 0.27, 0), (side * 0.07, 0.03, 0))
        s.rod(
            p.RED, 0.024, (side * 0.08, 0.44, 0), (side * 0.14, 0.35, 0), (side * 0.14, 0.27, 0.04)
        )
        s.box(p.BLACK, (side * 0.04, side * 0.1), 0.05, (-0.04, 0.09))


@shape("Trophy01")
def trophy(s: Sketch) -> None:
    cup = (0.07, 0.09), (0.02, 0.13), (0.02, 0.21), (0.085, 0.28), (0.115, 0.47), (0.105, 0.47)
    s.lathe(p.GOLD, *cup, (0, 0.3))
    s.lathe(p.BROWN.shade(0.6), (0, 0), (0.13, 0), (0.13, 0.09), (0, 0.09), sides=4)
    for side in (-1, 1):
        s.rod(p.GOLD, 0.011, *((side * (0.09 + x), 0.36 + y, 0) for x, y in arc(0.065, 5, -90, 80)))


@shape("Record_01")
def record(s: Sketch) -> None:
    with s.at(pitch=90):
        s.drum(p.BLACK, 0.155, (-0.003, 0.003))
        s.drum(p.SLATE.shade(0.8), 0.115, (-0.0035, 0.0035))
        s.drum(p.BLACK, 0.105, (-0.004, 0.004))
        s.drum(p.RED, 0.05, (-0.0045, 0.0045))
        s.drum(p.WHITE, 0.008, (-0.005, 0.005))


@shape("Dart")
def dart(s: Sketch) -> None:
    s.lathe(p.SILVER, (0, 0), (0.005, 0.07), (0.015, 0.09), (0.015, 0.16), (0.006, 0.19))
    s.drum(p.BLACK, 0.006, (0.18, 0.3))
    for turn in (0, 90):
        with s.at(yaw=turn):
            flight = [(0, 0.21), (0.035, 0.27), (0.035, 0.33), (-0.035, 0.33), (-0.035, 0.27)]
            s.slab(p.RED, flight, 0.003)


@shape("DartBoard")
def dart_board(s: Sketch) -> None:
    with s.at(y=0.34):
        s.disc(p.BLACK, 0, 0, 0.34, (-0.02, -0.016))
        for layer, radius in enumerate((0.28, 0.255, 0.17, 0.145)):
            paints = (p.BLACK, p.CREAM) if layer % 2 else (p.RED, p.GREEN)
            for sector in range(20):
                wedge = [(0, 0), *arc(radius, 2, sector * 18, sector * 18 + 18)]
                s.slab(paints[sector % 2], wedge, (-0.016, -0.015 + layer * 0.001))
        s.disc(p.RED, 0, 0, 0.03, (-0.016, -0.01))
    # Items cannot be tilted, so darts stand on a ledge.
    s.box(p.WOOD, 0.42, 0.02, 0.04)
    s.spot_grid(3, 1, 0.42, (0.02, 0.5), (-0.022, 0.058))


@shape("AP_Prop_Target_Circle_01")
def target(s: Sketch) -> None:
    for ring in range(5):
        s.disc((p.RED, p.WHITE)[ring % 2], 0, 0, 0.3 - 0.06 * ring, (0, 0.02 + 0.002 * ring))


@shape("ToyBed")
def toy_bed(s: Sketch) -> None:
    s.box(p.WOOD, (-0.11, -0.1), 0.08, 0.13)
    s.box(p.WOOD, (0.1, 0.11), 0.055, 0.13)
    s.box(p.WHITE, 0.2, (0.015, 0.04), 0.12)
    s.box(p.RED, (-0.045, 0.1), (0.012, 0.047), 0.128)
    s.ball(p.WHITE, (-0.073, 0.046, 0), (0.022, 0.012, 0.045))


@shape("AP_Prop_Minigolf_Ball_01")
def golf_ball(s: Sketch) -> None:
    s.ball(p.WHITE, (0, 0, 0), 1)


@shape("AP_Prop_Minigolf_Club_01")
def golf_club(s: Sketch) -> None:
    s.box(p.SILVER, (0, 0.14), 0.045, 0.04)
    s.rod(p.SILVER, 0.009, (0.01, 0.03, 0), (-0.01, 0.7, 0))
    s.rod(p.BLACK, 0.016, (-0.01, 0.7, 0), (-0.016, 0.95, 0))


@shape("AP_Prop_Plant_*")
def plant(s: Sketch) -> None:
    pot = p.COPPER if s.kind.mount == "surface" else p.WHITE
    s.lathe(pot, (0, 0), (0.15, 0), (0.2, 0.38), (0.18, 0.38))
    s.lathe(p.BROWN.shade(0.5), (0.18, 0.37), (0, 0.36))
    for index in range(14):
        rise = index / 13
        with s.at(y=0.36, yaw=index * 137.5, pitch=34 - 28 * rise):
            length = 0.3 + 0.45 * rise
            s.rod(p.LEAF.shade(0.8), 0.008, (0, 0, 0), (0, length, 0))
            with s.at(y=length, pitch=25):
                s.ball(p.LEAF.shade(0.9 + 0.4 * rise), (0, 0.08, 0), (0.085, 0.17, 0.012))
