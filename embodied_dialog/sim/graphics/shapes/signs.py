"""Signs, posters and boards for walls."""

from collections.abc import Callable

from embodied_dialog.sim.graphics import palette as p
from embodied_dialog.sim.graphics.palette import Paint
from embodied_dialog.sim.graphics.shapes.fittings import (
    buttons,
    writing,
)
from embodied_dialog.sim.graphics.shapes.registry import shape
from embodied_dialog.sim.graphics.sketch import Point, Sketch, arc, spread


def _bolt(s: Sketch, ink: Paint) -> None:
    s.slab(ink, [(0.4, 1), (-0.55, -0.15), (0.15, -0.15)], 0.002)
    s.slab(ink, [(-0.4, -1), (0.55, 0.15), (-0.15, 0.15)], 0.002)


def _star(s: Sketch, ink: Paint, arms: int, barbs: bool) -> None:
    for arm in range(arms):
        with s.at(roll=arm * 360 / arms):
            s.patch(ink, 0.14, 0.95, 0.001)
            if barbs:
                s.patch(ink, 0.5, (0.55, 0.67), 0.001)


def _snowflake(s: Sketch, ink: Paint) -> None:
    _star(s, p.BLUE, 6, barbs=True)


def _burst(s: Sketch, ink: Paint) -> None:
    _star(s, p.RED, 10, barbs=False)
    s.disc(p.RED, 0, 0, 0.4, 0.002)


def _flame(s: Sketch, ink: Paint) -> None:
    tongues = [(0.7, 0.4), (0.3, 0.1), (0, 1), (-0.3, 0.2), (-0.65, 0.5)]
    s.slab(p.RED, [(0, -0.5), (-0.4, -0.9), (0.4, -0.9), *tongues, (-0.4, -0.9)], 0.002)


def _carrot(s: Sketch, ink: Paint) -> None:
    s.slab(p.ORANGE.shade(0.9), [(-0.35, 0.45), (0.35, 0.45), (0, -1)], 0.002)
    s.slab(p.LEAF, [(0, 0.4), (0.4, 1), (-0.4, 1)], 0.003)


def _arrow(s: Sketch, ink: Paint) -> None:
    s.slab(ink, [(-0.7, 0.1), (0.7, 0.1), (0, 1)], 0.002)
    s.patch(ink, 0.45, (-0.9, 0.1), 0.001)


def _inward_arrows(s: Sketch, ink: Paint) -> None:
    for turn in (0, 90, 180, 270):
        with s.at(roll=turn):
            s.slab(ink, [(-0.4, 0.9), (0.4, 0.9), (0, 0.25)], 0.002)


def _atom(s: Sketch, ink: Paint) -> None:
    s.disc(ink, 0, 0, 0.18, 0.002)
    for turn in (0, 60, 120):
        with s.at(roll=turn, scale=(1, 0.4, 0.01)), s.at(pitch=90):
            s.ring(ink, 0.9, 0.09)


def _robot(s: Sketch, ink: Paint) -> None:
    s.patch(ink, 1.8, (-0.7, 0.6), 0.001)
    s.patch(ink, 0.12, (0.6, 1), 0.001)
    s.patch(p.SLATE, 1.5, (-0.55, 0.45), 0.002)
    for x in (-0.35, 0.35):
        s.patch(p.YELLOW, (x - 0.12, x + 0.12), (0.02, 0.26), 0.003)
    s.patch(p.YELLOW, 0.7, (-0.35, -0.23), 0.003)


def _cup(s: Sketch, ink: Paint) -> None:
    s.slab(ink, [(-0.7, 0.5), (0.4, 0.5), (0.25, -0.5), (-0.55, -0.5)], 0.002)
    s.patch(ink, (0.3, 0.8), (-0.1, 0.3), 0.001)
    s.patch(ink, (-0.9, 0.6), (-0.8, -0.62), 0.001)


def _no_entry(s: Sketch, ink: Paint) -> None:
    s.disc(p.RED, 0, 0, 0.95, 0.002)
    s.patch(p.WHITE, 1.3, (-0.17, 0.17), 0.002)


def _boxes(s: Sketch, ink: Paint) -> None:
    buttons(s, ink, 2, 2, 1.9, (-0.95, 0.95), 0.001)


_Icon = Callable[[Sketch, Paint], None]
_SUBJECTS: dict[str, tuple[str, _Icon]] = {
    "breakroom": ("BREAK/ROOM", _cup),
    "carrot": ("CARROT", _carrot),
    "electrical": ("HIGH/VOLTS", _bolt),
    "fire": ("FIRE", _flame),
    "freeze": ("FREEZE", _snowflake),
    "gravity": ("GRAVITY", _arrow),
    "laser": ("LASER", _burst),
    "office": ("MAIN/OFFICE", _boxes),
    "quantum": ("QUANTUM/LAB", _atom),
    "restricted": ("KEEP/OUT", _no_entry),
    "robotics": ("ROBOTICS/LAB", _robot),
    "shrink": ("SHRINK", _inward_arrows),
    "warehouse": ("WARE/HOUSE", _boxes),
}


def _icon(s: Sketch, draw: _Icon, ink: Paint, centre: Point, radius: float) -> None:
    with s.at(*centre, 0.012, scale=(radius, radius, 1)):
        draw(s, ink)


def _board(s: Sketch, frame: Paint, face: Paint, border: float) -> None:
    """A framed panel whose face is at z = 0.011."""
    s.box(frame, s.w, s.h, (0.015 - s.d, 0.01))
    s.patch(face, s.w - 2 * border, (border, s.h - border), 0.011)


@shape("sign_*_breakroom*", "sign_*_caution_*", "sign_short_office_1", "sign_short_quantum_*",
       "sign_short_robotics_*", "sign_short_warehouse_1")  # fmt: skip
def worded_sign(s: Sketch) -> None:
    words, icon = next(_SUBJECTS[word] for word in s.name.split("_") if word in _SUBJECTS)
    caution = "caution" in s.name
    plain = p.LEAF if s.name.endswith("2") else p.NAVY
    ink, face = (p.BLACK, p.YELLOW) if caution else (p.WHITE, plain)
    _board(s, ink, face, 0.015)
    if caution and "/" not in words:
        words = f"CAUTION/{words}"
    if s.w > s.h:
        _icon(s, icon, ink, (-0.23, 0.2), 0.11)
        s.text(ink, words, (-0.08, 0.33), (0.1, 0.3), 0.012)
    else:
        _icon(s, icon, ink, (0, s.h * 0.68), s.h * 0.22)
        s.text(ink, words, s.w * 0.8, (s.h * 0.1, s.h * 0.36), 0.012)


@shape("sign_diamond_*")
def diamond_sign(s: Sketch) -> None:
    s.slab(p.BLACK, arc(0.275, 4), (-0.005, 0.01))
    s.slab(p.YELLOW, arc(0.25, 4), (0, 0.011))
    _icon(s, _SUBJECTS[s.name.rpartition("_")[2]][1], p.BLACK, (0, 0), 0.14)


_POSTERS = {
    "delwan_1": ("THINK/BIG", _atom, p.NAVY),
    "delwan_2": ("AIM/HIGH", _arrow, p.LEAF),
    "delwan_3": ("BRIGHT/IDEAS", _bolt, p.PURPLE),
    "delwan_4": ("TAKE A/BREAK", _cup, p.BROWN),
    "tam": ("MEET/TAM", _robot, p.BLUE),
    "tam_1": ("HERE TO/HELP", _robot, p.RED),
    "tam_2": ("ASK ME/ANYTHING", _robot, p.NAVY),
}


@shape("sign_*_poster_*")
def poster(s: Sketch) -> None:
    words, icon, face = _POSTERS[s.name.partition("poster_")[2]]
    _board(s, p.CREAM, face, 0.02)
    s.text(p.YELLOW, words, s.w * 0.8, (s.h * 0.68, s.h * 0.92), 0.012)
    _icon(s, icon, p.GOLD, (0, s.h * 0.33), s.w * 0.34)


@shape("sign_office_layout_1")
def floor_plan(s: Sketch) -> None:
    _board(s, p.SLATE, p.WHITE, 0.02)
    s.text(p.NAVY, "MAP", 0.22, (0.58, 0.65), 0.012)
    for row, y in enumerate(((0.06, 0.26), (0.34, 0.54))):
        for column, x in enumerate(spread(4, 0.9)):
            s.patch(p.ASSORTED[row * 4 + column], (x - 0.1, x + 0.1), y, 0.012)
    s.disc(p.RED, 0.1, 0.3, 0.022, (0.011, 0.014))


@shape("SM_Sign_Exit_02")
def exit_sign(s: Sketch) -> None:
    _board(s, p.WHITE, p.GREEN.lit(), 0.015)
    s.text(p.WHITE.lit(), "EXIT", 0.34, (0.05, 0.17), 0.012)


@shape("AP_Prop_Sign_OutofOrder_01")
def out_of_order_sign(s: Sketch) -> None:
    _board(s, p.RED, p.WHITE, 0.015)
    s.text(p.RED, "OUT OF/ORDER", 0.34, (0.05, 0.25), 0.012)


_LESSONS = {"CoffeeUnmaker": ("COFFEE = BEANS", _cup), "YesterdayMachine": ("OLD = NEW", _atom)}


@shape("AP_Prop_Whiteboard_*", "WhiteBoard_01", "Whiteboard_*")
def whiteboard(s: Sketch) -> None:
    _board(s, p.BLACK if s.name == "WhiteBoard_01" else p.GRAY, p.WHITE, 0.03)
    s.box(p.GRAY, s.w * 0.6, 0.025, (0, 0.035))
    words, icon = _LESSONS.get(s.name.partition("_")[2]) or s.random.choice([*_SUBJECTS.values()])
    ink = s.random.choice((p.BLUE, p.RED, p.LEAF, p.NAVY))
    width = min(s.w * 0.8, 0.1 * len(words))
    s.text(ink, words.replace("/", " "), width, (s.h * 0.78, s.h * 0.89), 0.012)
    _icon(s, icon, ink, (-s.w * 0.25, s.h * 0.4), s.h * 0.2)
    writing(s, p.SLATE, 7, (0, s.w * 0.42), (s.h * 0.14, s.h * 0.68), 0.012)


@shape("PinBoard_*", "AP_Prop_CorkBoard_02")
def pin_board(s: Sketch) -> None:
    cork = "Cork" in s.name
    _board(s, p.BROWN if cork else p.GRAY, p.CARDBOARD if cork else p.BLACK.shade(1.4), 0.04)
    for x in spread(4, s.w * 0.9):
        for y in spread(round(s.h / 0.55), (s.h * 0.08, s.h * 0.92)):
            with s.at(x, y + s.random.uniform(-0.05, 0.05), roll=s.random.uniform(-10, 10)):
                paper = s.random.choice((p.WHITE, p.WHITE, p.CYAN, p.PINK))
                s.patch(paper, 0.19, (-0.13, 0.13), 0.012)
                writing(s, p.GRAY, 4, 0.14, (-0.1, 0.07), 0.013)
                s.disc(p.RED, 0, 0.105, 0.014, (0.012, 0.015))


@shape("SM_Prop_Calender_01")
def calendar(s: Sketch) -> None:
    _board(s, p.WHITE, p.WHITE, 0.01)
    s.patch(p.RED, 0.36, (0.38, 0.52), 0.012)
    s.text(p.WHITE, "MAY", 0.2, (0.41, 0.49), 0.013)
    buttons(s, p.GRAY, 7, 5, 0.33, (0.03, 0.35), 0.012)


@shape("SM_Prop_Certificate_01")
def certificate(s: Sketch) -> None:
    _board(s, p.BROWN, p.CREAM, 0.035)
    s.text(p.NAVY, "AWARD", 0.22, (0.33, 0.38), 0.012)
    writing(s, p.GRAY, 4, 0.22, (0.16, 0.3), 0.012)
    s.disc(p.GOLD, -0.07, 0.1, 0.035, (0.011, 0.013))


@shape("WallClock_01")
def clock(s: Sketch) -> None:
    s.disc(p.BLACK, 0, 0, 0.19, (-0.025, 0.018))
    s.disc(p.WHITE, 0, 0, 0.165, (0, 0.02))
    for hour in range(12):
        with s.at(roll=hour * 30):
            s.patch(p.BLACK, 0.012, (0.13, 0.155), 0.021)
    s.rod(p.BLACK, 0.007, (-0.07, 0.05, 0.021), (0, 0, 0.021), (0.1, 0.07, 0.021))
