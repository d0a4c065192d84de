"""The laboratories' machines, and the parts that fit them."""

from embodied_dialog.sim.graphics import palette as p
from embodied_dialog.sim.graphics.palette import Paint
from embodied_dialog.sim.graphics.shapes.fittings import (
    buttons,
    lamp,
    legs,
    writing,
)
from embodied_dialog.sim.graphics.shapes.registry import shape
from embodied_dialog.sim.graphics.sketch import Point, Sketch, Span, arc, centred, spread

_TAM = Paint(236, 184, 52)


def _hazard_band(s: Sketch, x: Span, y: Point, z: float) -> None:
    left, right = centred(x)
    s.patch(p.YELLOW, x, y, z)
    for middle in spread(round((right - left) / 0.2), x):
        s.patch(p.BLACK, (middle - 0.05, middle + 0.05), y, z + 0.001)


@shape("Laser")
def laser(s: Sketch) -> None:
    s.box(p.SLATE, 1.66, 0.2, 2.64)
    _hazard_band(s, 1.66, (0.04, 0.16), 1.321)
    s.box(p.GRAY, 0.6, (0.2, 1.1), (-1.0, 0.2))
    s.rod(p.WHITE, (0.3, 0.5, 0.5, 0.24), *((0, 1.36, z) for z in (-1.3, -1.0, -0.1, 0.55)))
    for z in (-0.85, -0.55, -0.25):
        s.rod(p.RED.lit() if s.look.on else p.RED, 0.52, (0, 1.36, z), (0, 1.36, z + 0.1))
    s.disc(p.BLACK, 0, 1.36, 0.16, (0.55, 0.56))
    s.box(p.GRAY, 0.3, (1.14, 1.19), (0.4, 1.3))
    s.box(p.GRAY, 0.14, (0.2, 1.14), (0.85, 1.0))
    for side in (-1, 1):
        with s.at(side * 0.58):
            s.box(p.GRAY, 0.48, (0.2, 0.85), (0.85, 1.3))
            s.box(p.SLATE, 0.48, (0.85, 1.22), (0.85, 1.0))
    if s.look.on:
        s.rod(p.RED.lit(), 0.04, (0, 1.36, 0.55), (0, 1.36, 1.75))
    s.spot((-0.58, 0.85, 1.12), (0.46, 0.4, 0.22))
    s.spot((0, 1.19, 0.93), (0.44, 0.5, 0.73))
    s.spot((0.58, 0.85, 1.12), (0.46, 0.4, 0.22))


@shape("Laser_Tip*")
def laser_tip(s: Sketch) -> None:
    broken = s.draws("broken") or "Broken" in s.name
    metal, trim = (p.GRAY.shade(0.8), p.BLACK) if broken else (p.SILVER, p.RED)
    s.rod(metal, (0.165, 0.165, 0.1), (0, 0, -0.35), (0, 0, -0.15), (0, 0, 0))
    s.rod(trim, 0.17, (0, 0, -0.28), (0, 0, -0.22))
    with s.at(yaw=22 * broken, pitch=18 * broken):
        s.rod(metal, (0.09, 0.04), (0, 0, 0), (0, 0, 0.28))
        for z, radius in ((0.06, 0.12), (0.16, 0.09)):
            s.disc(trim, 0, 0, radius, (z, z + 0.02))
        s.ball(trim, (0, 0, 0.3), 0.02 if broken else 0.055)


@shape("Laser_CircuitBoard")
def circuit_board(s: Sketch) -> None:
    s.box(p.LEAF.shade(1.15), 0.34, 0.13, 0.012)
    buttons(s, p.GOLD, 12, 1, 0.3, (0, 0.025), 0.007)
    for x, half in ((-0.11, 0.03), (-0.02, 0.02), (0.08, 0.04)):
        s.box(p.BLACK, (x - half, x + half), (0.05, 0.1), 0.03)


@shape("Laser_ControlPanel")
def control_panel(s: Sketch) -> None:
    s.box(p.SILVER, 0.41, 0.31, 0.06)
    s.patch(p.NAVY, (-0.17, 0.06), (0.16, 0.28), 0.031)
    writing(s, p.CYAN, 3, (-0.15, 0.04), (0.17, 0.27), 0.032)
    s.disc(p.RED, 0.135, 0.22, 0.045, (0.03, 0.05))
    for x, paint in zip(spread(4, 0.36), (p.GREEN, p.YELLOW, p.BLUE, p.BLACK), strict=True):
        s.box(paint, (x - 0.03, x + 0.03), (0.04, 0.11), (0.03, 0.04))


def _ray_gun(s: Sketch, paint: Paint) -> None:
    s.lathe(p.SLATE, (0.84, 0), (0.84, 0.15), (0.3, 0.4), (0.22, 1.5), (0, 1.5))
    with s.at(0, 1.85, 0, pitch=10):
        s.ball(p.WHITE, (0, 0, -0.65), (0.62, 0.62, 0.85))
        s.rod(p.SILVER, (0.3, 0.08), (0, 0, 0), (0, 0, 1.35))
        for z, radius in ((0.15, 0.5), (0.5, 0.4), (0.85, 0.3)):
            s.disc(paint.lit() if s.look.on else paint, 0, 0, radius, (z, z + 0.08))
        s.ball(paint, (0, 0, 1.38), 0.14)
        for x in (-0.5, 0.5):
            s.drum(paint, 0.17, (0.1, 0.8), x, -0.7)
        if s.look.on:
            s.rod(p.CYAN.lit(), 0.05, (0, 0, 1.4), (0, 0, 1.95))
    for x, z in arc(0.62, 3, 90):
        s.drum(paint, 0.15, (0.2, 0.95), x, z)
        s.drum(p.WHITE, 0.155, (0.7, 0.8), x, z)


@shape("FreezeRay")
def freeze_ray(s: Sketch) -> None:
    _ray_gun(s, Paint(64, 146, 232))


@shape("LaserBase_toy")
def toy_laser(s: Sketch) -> None:
    _ray_gun(s, p.RED)


@shape("ColorChangerStation")
def colour_changer(s: Sketch) -> None:
    s.box(p.WHITE, 1.4, 0.9, 1.0)
    for x, paint in zip(spread(3, 1.2), (p.RED, p.GREEN, p.BLUE), strict=True):
        s.patch(paint, (x - 0.15, x + 0.15), (0.3, 0.75), 0.501)
        s.drum(paint, 0.13, (1.7, 1.98), x, -0.1)
        s.rod(paint, (0.07, 0.025), (x, 1.62, -0.1), (x * 0.6, 1.5, -0.1))
    s.box(p.SILVER, 1.4, (0.9, 1.7), (-0.5, -0.44))
    s.box(p.WHITE, 1.4, (1.62, 1.7), (-0.44, 0.15))
    s.drum(p.YELLOW.lit() if s.look.on else p.SLATE, 0.3, (0.9, 0.92), z=-0.06)
    s.spot((0, 0.92, -0.06), (0.7, 0.6, 0.7))


@shape("GravityPad")
def gravity_pad(s: Sketch) -> None:
    s.lathe(p.SLATE, (1, 0), (1, 0.15), (0.94, 0.42), (0.86, 0.42))
    s.lathe(p.GREEN.lit(s.look.on), (0.86, 0.42), (0.78, 0.42))
    s.lathe(p.GRAY, (0.78, 0.42), (0, 0.42))
    s.lathe(p.GREEN.lit(s.look.on), (0.99, 0.22), (0.975, 0.3))
    for x, z in arc(0.9, 4, 45):
        s.drum(p.SILVER, 0.07, (0.3, 0.5), x, z)
        if s.look.on:
            s.rod(p.GREEN.lit(), (0.03, 0.005), (x, 0.5, z), (x, 1.3, z))
    s.spot_grid(4, 2, 1.76, (0.42, 1.5), 0.92)


@shape("Embiggenator")
def embiggenator(s: Sketch) -> None:
    glow = p.PINK.lit() if s.look.on else p.PINK.shade(0.75)
    s.lathe(p.SLATE, (1.18, 0), (1.18, 0.2), (0.9, 0.5), (0.75, 0.5))
    s.lathe(glow, (0.75, 0.5), (0.62, 0.5))
    s.lathe(p.SILVER, (0.62, 0.5), (0, 0.5))
    for x, z in arc(1, 3, 160, 380):
        s.rod(p.WHITE, 0.11, (x, 0.2, z), (x, 2.2, z), (x * 0.4, 2.8, z * 0.4))
        for y in (0.9, 1.3, 1.7):
            s.drum(glow, 0.15, (y, y + 0.12), x, z)
    s.lathe(p.WHITE, (0, 3.02), (0.6, 2.95), (0.6, 2.6), (0.12, 2.15))
    s.ball(glow, (0, 2.1, 0), 0.17)
    if s.look.on:
        s.rod(glow, (0.06, 0.01), (0, 2.0, 0), (0, 1.4, 0))
    s.spot((0, 0.5, 0.2), (1.0, 1.2, 1.0))


@shape("EAC_Machine")
def carrot_machine(s: Sketch) -> None:
    s.box(p.ORANGE, 2.3, 2.0, (-0.85, 0.1))
    s.patch(p.BLACK, 0.9, (0.85, 1.4), 0.101)
    s.box(p.GRAY, 1.1, 0.82, (0.1, 0.84))
    s.box(p.SLATE, 0.9, (0.82, 0.85), (0.1, 0.85))
    _hazard_band(s, 1.1, (0.62, 0.76), 0.841)
    s.text(p.WHITE, "CARROT", 1.4, (1.55, 1.85), 0.101)
    for x in (-1.25, 1.25):
        s.drum(p.SILVER, 0.225, 1.5, x, -0.3)
        s.rod(p.LEAF, 0.07, (x, 1.5, -0.3), (x, 2.2, -0.3), (x * 0.2, 2.2, -0.3))
        lamp(s, x * 0.65, 1.2, 0.101, 0.13)
    s.rod(p.ORANGE, (0.08, 0.32), (0, 1.9, -0.35), (0, 2.55, -0.35))
    for x in (-0.3, 0, 0.3):
        s.rod(p.GREEN, (0.05, 0.11), (0, 2.5, -0.35), (x, 2.92, -0.35))
    s.spot((0, 0.85, 0.48), (0.9, 0.9, 0.73))


@shape("Printer_3D")
def printer(s: Sketch) -> None:
    s.box(p.SLATE, 1.53, 0.07, 0.89)
    with s.at(-0.24):
        s.box(p.CYAN.lit(s.look.on), 0.86, (0.07, 0.08), 0.74)
        legs(s, p.ORANGE, 1.04, (0.07, 0.72), 0.87)
        for z in (-0.41, 0.41):
            s.box(p.ORANGE, 1.04, (0.68, 0.72), (z - 0.025, z + 0.025))
        s.box(p.SILVER, 0.98, (0.07, 0.68), (-0.43, -0.42))
        s.box(p.GRAY, 1.0, (0.58, 0.61), (-0.4, -0.36))
        s.box(p.BLACK, 0.16, (0.52, 0.66), (-0.41, -0.31))
        s.rod(p.GOLD, (0.03, 0.005), (0, 0.52, -0.35), (0, 0.45, -0.35))
    s.box(p.WHITE, (0.3, 0.76), (0.07, 0.62), (-0.44, 0.12))
    s.box(p.WHITE, (0.3, 0.76), (0.07, 0.12), (0.12, 0.44))
    s.patch(p.BLACK, (0.42, 0.64), (0.12, 0.2), 0.121)
    s.text(p.NAVY, "3D", (0.38, 0.58), (0.36, 0.54), 0.121)
    lamp(s, 0.67, 0.45, 0.121, 0.04)
    s.spot((0.53, 0.12, 0.26), (0.3, 0.2, 0.27))
    s.spot((-0.24, 0.08, 0.04), (0.86, 0.6, 0.68))


@shape("PortalGenerator")
def portal_generator(s: Sketch) -> None:
    s.box(p.SLATE, 3.68, 0.2, 1.65)
    _hazard_band(s, 3.68, (0.04, 0.16), 0.826)
    with s.at(0, 1.55, 0, pitch=90):
        s.ring(p.SILVER, 1.2, 0.22)
        s.drum(p.PURPLE.lit() if s.look.on else p.BLACK, 1.05, (-0.02, 0.02))
        if s.look.on:
            for radius in (0.3, 0.65):
                s.ring(p.CYAN.lit(), radius, 0.05)
    for x, y in arc(1.2, 8, 22.5):
        s.disc(p.CYAN.lit(s.look.on), x, 1.55 + y, 0.11, 0.46)
    for x in (-1.58, 1.58):
        s.drum(p.GRAY, 0.25, (0.2, 1.7), x)
        s.ball(p.PURPLE, (x, 1.85, 0), 0.22)


@shape("RoboticArm_01")
def robotic_arm(s: Sketch) -> None:
    s.lathe(p.SLATE, (0.85, 0), (0.85, 0.15), (0.5, 0.3))
    s.drum(p.BLUE, 0.5, (0.3, 0.6))
    shoulder, elbow = (0, 0.8, 0), (0.1, 2.7, 0.2)
    wrist = (1.3, 2.6, 1.0) if s.look.on else (1.3, 1.5, 1.0)
    s.rod(p.BLUE, (0.3, 0.22, 0.15), shoulder, elbow, wrist)
    for joint, radius in ((shoulder, 0.42), (elbow, 0.3), (wrist, 0.22)):
        s.ball(p.GRAY, joint, radius)
    with s.at(*wrist):
        for x, z in arc(1, 3):
            claw = (0, -0.1, 0), (x * 0.3, -0.4, z * 0.3), (x * 0.12, -0.72, z * 0.12)
            s.rod(p.SILVER, (0.07, 0.06, 0.02), *claw)


@shape("TeslaCoil*")
def tesla_coil(s: Sketch) -> None:
    s.box(p.SLATE, 0.94, 0.25, 1.0)
    s.drum(p.COPPER, 0.15, (0.25, 1.45))
    for y in spread(7, (0.35, 1.35)):
        s.ring(p.COPPER.shade(0.75), 0.2 + 0.1 * (1.35 - y), 0.03, y)
    s.ring(p.SILVER, 0.3, 0.13, 1.5)
    s.ball(p.CYAN.lit() if s.look.on else p.SILVER, (0, 1.66, 0), 0.15)
    if s.look.on:
        for x, z in arc(0.6, 5):
            bolt = (0, 1.7, 0), (x * 0.6, 1.85, z * 0.5), (x * 0.7, 1.6, z * 0.8), (x, 1.7, z)
            s.rod(p.CYAN.lit(), 0.015, *bolt)


@shape("TAMPrototypeHead_01")
def prototype_head(s: Sketch) -> None:
    s.box(p.SLATE, 0.7, 0.06, (-0.3, 0.6))
    s.box(p.GRAY, 0.6, (0.06, 0.5), (-0.1, 0.45))
    s.box(_TAM, 1.0, (0.08, 0.65), (0.45, 0.8))
    s.rod(p.GRAY, 0.1, (-0.535, 0.36, 0.62), (0.535, 0.36, 0.62))
    s.patch(p.BLACK, 0.86, (0.14, 0.59), 0.801)
    face = p.YELLOW.lit(s.look.on)
    buttons(s, face, 2, 1, 0.5, (0.4, 0.52), 0.802)
    s.patch(face, 0.36, (0.22, 0.26), 0.802)
    for x, paint in ((-0.2, p.RED), (0, p.BLACK), (0.2, p.BLUE)):
        s.rod(paint, 0.025, (x, 0.35, -0.1), (x * 1.5, 0.03, -0.45), (x, 0.03, -0.8))
