"""Computers, disks, switches and wiring."""

from embodied_dialog.sim.graphics import palette as p
from embodied_dialog.sim.graphics.palette import Paint
from embodied_dialog.sim.graphics.shapes.fittings import (
    DOOR,
    WALL,
    buttons,
    cabinet,
    door,
    lamp,
    writing,
)
from embodied_dialog.sim.graphics.shapes.registry import shape
from embodied_dialog.sim.graphics.sketch import Point, Sketch, arc, spread


def _screen(s: Sketch, tint: Paint, x: float, y: Point, z: float) -> None:
    infected, overloaded = s.draws("infected"), s.draws("overloaded")
    middle, height = sum(y) / 2, y[1] - y[0]
    if infected:
        s.patch(p.PURPLE.lit(), x, y, z)
        with s.at(0, middle, z, scale=(height, height, 1)):
            s.disc(p.LIME.lit(), 0, 0.08, 0.33, (0, 0.001))
            s.patch(p.LIME.lit(), 0.36, (-0.42, -0.1), 0.001)
            for eye in (-0.14, 0.14):
                s.disc(p.BLACK, eye, 0.06, 0.09, (0, 0.002))
    elif overloaded:
        s.patch(p.ORANGE.lit(), x, y, z)
        s.text(p.BLACK, "!!!", x * 0.7, (middle - height * 0.35, middle + height * 0.35), z + 0.001)
    elif s.look.on and "Broken" not in s.name:
        s.patch(tint.lit(), x, y, z)
        writing(s, p.WHITE.lit(), 4, x * 0.8, (y[0] + 0.02, y[1] - 0.02), z + 0.001)
    else:
        s.patch(tint.shade(0.45), x, y, z)
    if infected and overloaded:
        s.drawn_states.discard("overloaded")


@shape("Computer_Monitor_*", "V_Monitor_*", "Lab_Terminal")
def computer(s: Sketch) -> None:
    controls = s.name.startswith("V_")
    case = s.natural(p.SLATE if controls else p.GRAY)
    if s.name in ("Computer_Monitor_New", "Lab_Terminal"):
        case = p.WHITE if "New" in s.name else p.CREAM
    back, front = -s.d / 2, s.d / 2
    face = front - 0.17
    s.box(case.shade(0.9), s.w * 0.9, 0.015, s.d)
    s.box(case.shade(0.9), s.w * 0.9, (0.015, 0.07), (back, face))
    s.patch(p.BLACK, 0.18, (0.018, 0.04), face + 0.001)
    s.box(case.shade(0.7), 0.12, (0.07, 0.1), (back + 0.04, face - 0.03))
    s.box(case.shade(0.85), s.w * 0.75, (0.11, s.h - 0.03), (back, face))
    s.box(case, s.w, (0.09, s.h), (face - 0.04, face + 0.02))
    tint = case if controls and s.kind.colour else Paint(70, 130, 170)
    margin = 0.05 if controls else 0.025
    _screen(s, tint, s.w - 2 * margin, (0.1 + margin, s.h - margin), face + 0.021)
    # The disk sticks out of its drive, or nobody could see or take it.
    s.spot((0, 0.015, face + 0.085), (0.18, 0.06, 0.17))


@shape("Keyboard")
def keyboard(s: Sketch) -> None:
    s.box(p.SLATE, 0.45, 0.028, 0.16)
    with s.flat(0.03):
        buttons(s, p.SILVER, 13, 3, 0.43, (-0.04, 0.07), 0)
        s.patch(p.SILVER, 0.2, (-0.07, -0.048), 0)


@shape("Floppy_*")
def floppy(s: Sketch) -> None:
    s.box(s.natural(p.BLACK), 0.16, 0.019, 0.16)
    with s.flat(0.02):
        s.patch(p.SILVER, 0.075, (0.035, 0.08), 0)
        s.patch(p.WHITE, 0.1, (-0.07, -0.015), 0)
        sign, ink = ("+", p.GREEN) if "Anti" in s.name else ("X", p.RED)
        s.text(ink, sign, 0.04, (-0.065, -0.02), 0.0003)


_CARTRIDGE_LABELS = {"Figure": p.RED, "Hammer": p.BLUE, "Lever": p.GREEN, "Mug": p.YELLOW}


@shape("Printer_Cartridge*")
def cartridge(s: Sketch) -> None:
    s.box(p.GRAY, 0.16, 0.049, (-0.09, 0.11))
    s.box(p.GOLD, 0.12, (0.012, 0.03), (-0.11, -0.09))
    prints = s.name.rpartition("_")[2]
    label = _CARTRIDGE_LABELS.get(prints, p.WHITE)
    s.patch(label, 0.09, (0.012, 0.038), 0.111)
    with s.flat(0.05):
        s.patch(label, 0.1, (-0.08, 0.03), 0)
        s.text(p.BLACK, prints[0], 0.045, (-0.06, 0.01), 0.0003)


@shape("Radio_01*")
def radio(s: Sketch) -> None:
    s.box(s.natural(p.GRAY), 0.39, 0.23, 0.13)
    s.disc(p.SLATE, -0.09, 0.115, 0.085, (0.06, 0.068))
    s.disc(p.BLACK, -0.09, 0.115, 0.04, (0.06, 0.07))
    s.patch(p.YELLOW.lit(s.look.on), (0.02, 0.17), (0.14, 0.2), 0.066)
    for x in (0.055, 0.135):
        s.disc(p.SILVER, x, 0.07, 0.025, (0.06, 0.075))
    s.rod(p.BLACK, 0.01, (-0.13, 0.23, 0), (-0.12, 0.28, 0), (0.08, 0.28, 0), (0.09, 0.23, 0))
    s.rod(p.SILVER, 0.006, (0.16, 0.23, -0.03), (0.1, 0.41, -0.03))


@shape("DeskFan_*")
def fan(s: Sketch) -> None:
    broken = s.draws("broken") or "Broken" in s.name
    s.lathe(p.GRAY, (0, 0), (0.22, 0), (0.2, 0.04), (0.04, 0.08))
    s.rod(p.GRAY, 0.035, (0, 0.05, -0.05), (0, 0.52, -0.1))
    with s.at(0, 0.55, 0, pitch=28 * broken, roll=20 * broken):
        s.rod(p.GRAY, 0.08, (0, 0, -0.2), (0, 0, 0.03))
        s.disc(p.SLATE, 0, 0, 0.05, (0, 0.12))
        for turn in (0, 90) if broken else (0, 90, 180, 270):
            with s.at(roll=turn + 20):
                s.slab(p.GRAY.shade(1.25), [(0, 0), *arc(0.27, 4, 0, 52)], (0.04, 0.05))
        rim = arc(0.31, 17, 0, 270 if broken else 360)
        s.rod(p.SLATE, 0.012, *((x, y, 0.05) for x, y in rim))
        for x, y in rim[:-1:2]:
            s.rod(p.SLATE, 0.005, (0, 0, 0.12), (x * 0.7, y * 0.7, 0.11), (x, y, 0.05))


@shape("FuseBox_01", "FuseBox_02")
def fuse_box(s: Sketch) -> None:
    back, front = -s.d / 2, s.d / 2 - 0.05
    cabinet(s, p.GRAY, s.w, (0.1, 1.0), (back, front), p.SLATE)
    for x in (-0.12, 0.12):
        s.drum(p.SLATE, 0.03, 0.1, x, back + 0.06)
        s.drum(p.SLATE, 0.03, (1.0, 1.2), x, back + 0.06)
    s.box(p.SILVER, s.w - 0.06, (0.68, 0.96), (back + WALL, 0.05))
    buttons(s, p.BLACK, 4, 2, s.w - 0.12, (0.7, 0.86), 0.051)
    lamp(s, 0, 0.91, 0.051)
    s.box(p.GRAY, s.w - 0.04, (0.22, 0.25), (back + WALL, front - 0.005))
    with door(s, p.GRAY.shade(1.1), (-s.w / 2, s.w / 2), (0.1, 1.0), front):
        face = front + DOOR
        s.slab(p.YELLOW, [(-0.14, 0.55), (0.14, 0.55), (0, 0.8)], (face, face + 0.001))
        s.text(p.BLACK, "!", 0.08, (0.57, 0.71), face + 0.002)
        lamp(s, 0, 0.9, face, 0.035)
    s.spot((0, 0.25, front - 0.1), (0.36, 0.42, 0.19))


@shape("FuseBox_01_Lever")
def lever(s: Sketch) -> None:
    s.box(p.RED.shade(0.7), 0.1, 0.36, (-0.06, -0.03))
    y = 0.32 if s.look.on else 0.05
    for x in (-0.03, 0.03):
        s.rod(p.SILVER, 0.01, (x, 0.18, -0.03), (x, y, 0.03))
    s.rod(p.RED, 0.03, (-0.08, y, 0.03), (0.08, y, 0.03))


@shape("LightSwitch_01")
def light_switch(s: Sketch) -> None:
    s.box(p.WHITE, 0.12, 0.2, (-0.03, 0))
    s.patch(p.SLATE, 0.04, (0.055, 0.145), 0.001)
    s.box(p.CREAM, 0.032, (0.11, 0.145) if s.look.on else (0.055, 0.09), (0, 0.03))
    lamp(s, 0, 0.173, 0, 0.014)


@shape("PowerOutlet_01")
def outlet(s: Sketch) -> None:
    s.box(p.WHITE, 0.12, 0.2, 0.05)
    for y in (0.06, 0.14):
        buttons(s, p.BLACK, 2, 1, 0.05, (y - 0.01, y + 0.03), 0.026)
        s.patch(p.BLACK, 0.014, (y - 0.028, y - 0.014), 0.026)


@shape("ColorChanger_Button_*", "Security_Button")
def push_button(s: Sketch) -> None:
    paint = s.natural(p.RED)
    s.box(paint.shade(0.6), 0.13, 0.012, 0.14)
    top = 0.04 if s.look.on else 0.06
    dome = (0.06, 0.012), (0.06, top - 0.012), (0.04, top), (0, top)
    s.lathe(paint.lit() if s.look.on else paint, *dome)


@shape("SM_Prop_Buttons_02")
def key_pad(s: Sketch) -> None:
    s.box(p.SLATE, 0.15, 0.22, 0.04)
    s.patch(p.LIME, 0.11, (0.17, 0.2), 0.021)
    buttons(s, p.WHITE, 3, 4, 0.12, (0.015, 0.16), 0.021)


@shape("SM_Prop_Buttons_05")
def button_box(s: Sketch) -> None:
    s.box(p.YELLOW, 0.12, 0.28, 0.04)
    for y, paint in zip(spread(3, (0.01, 0.27)), (p.RED, p.BLACK, p.GREEN), strict=True):
        s.disc(paint, 0, y, 0.033, (0.02, 0.04))


@shape("Broken_Cord_01", "CableFrayed_01")
def frayed_cord(s: Sketch) -> None:
    sheath = s.natural(p.BLACK)
    s.box(p.WHITE, (-0.36, -0.24), (0.28, 0.45), (-0.27, -0.23))
    # Switched off, the plug lies below its socket.
    y = 0.36 if s.look.on else 0.04
    s.box(sheath, (-0.34, -0.26), (y - 0.04, y + 0.04), (-0.23, -0.14))
    path = (
        (-0.3, 0.02, 0),
        (-0.15, 0.02, 0.2),
        (0, 0.02, -0.05),
        (0.15, 0.02, 0),
        (0.25, 0.04, 0.17),
    )
    s.rod(sheath, 0.02, (-0.3, y, -0.15), *path)
    for x, z in arc(0.11, 4, 0, 100):
        s.rod(p.COPPER, 0.007, path[-1], (0.25 + x, 0.06 + x / 2, 0.17 + z))


@shape("SM_Prop_Server_*")
def server(s: Sketch) -> None:
    s.box(p.BLACK.shade(1.3), s.w, s.h, s.d)
    z, half = s.d / 2 + 0.001, s.w / 2 - 0.04
    for y in spread(max(1, round(s.h / 0.17)), (0, s.h)):
        s.patch(p.GRAY, 2 * half, (y - 0.04, y + 0.04), z)
        buttons(s, p.BLACK, 4, 1, (-half, half / 2), (y - 0.03, y + 0.03), z + 0.001)
        led = s.random.choice((p.GREEN, p.GREEN, p.ORANGE)).lit()
        buttons(s, led, 2, 1, (half * 0.6, half * 0.95), (y - 0.018, y + 0.018), z + 0.001)


@shape("AP_Prop_Photocopier_01")
def photocopier(s: Sketch) -> None:
    body = (-0.35, 0.4)
    s.box(p.SILVER, body, 0.75, 0.66)
    buttons(s, p.WHITE, 1, 3, (-0.45, 0.5), (0.04, 0.72), 0.331)
    buttons(s, p.SLATE, 1, 3, (-0.1, 0.15), (0.3, 0.46), 0.332)
    s.box(p.SLATE, (-0.3, 0.4), (0.75, 0.9), (-0.33, 0.2))
    s.box(p.WHITE, body, (0.9, 1.08), 0.66)
    s.box(p.SLATE, (-0.33, 0.38), (1.08, 1.2), (-0.33, 0.15))
    s.box(p.SLATE, (0, 0.38), (0.94, 1.06), (0.33, 0.37))
    s.patch(p.CYAN, (0.04, 0.2), (0.96, 1.04), 0.371)
    for y in (0.55, 0.75):
        with s.at(-0.35, y, roll=-15):
            s.box(p.WHITE, (-0.33, 0), 0.02, 0.4)


@shape("*_Buffer_01_Battery")
def battery(s: Sketch) -> None:
    s.box(p.BLACK, 0.12, 0.06, 0.18)
    s.box(p.YELLOW, 0.11, (0.06, 0.09), 0.16)
    s.box(p.BLACK, 0.05, (0.09, 0.12), 0.08)
    s.text(p.YELLOW, "18V", 0.09, (0.012, 0.05), 0.091)
