"""Paper, books, folders and what holds them."""

from embodied_dialog.sim.graphics import palette as p
from embodied_dialog.sim.graphics.palette import Paint
from embodied_dialog.sim.graphics.shapes.fittings import (
    legs,
    writing,
)
from embodied_dialog.sim.graphics.shapes.registry import shape
from embodied_dialog.sim.graphics.sketch import Point, Sketch, spread

_MANILA = Paint(226, 194, 128)


def _sheets(s: Sketch, count: int, y: Point, skew: float) -> None:
    """A pile of paper between two heights, with writing on top."""
    step = (y[1] - y[0]) / count
    for index in range(count):
        top = y[0] + (index + 1) * step
        with s.at(yaw=s.random.uniform(-skew, skew)):
            s.box(p.WHITE.shade(1 - 0.08 * ((count - 1 - index) % 2)), 0.21, (top - step, top), 0.3)
            if index == count - 1:
                with s.flat(top):
                    writing(s, p.GRAY, 7, 0.16, (-0.12, 0.12), 0.0003)


@shape("SM_Prop_Paper_0*", "SM_Prop_Paper_Pile_*")
def paper(s: Sketch) -> None:
    count = max(1, round(s.h / 0.025))
    _sheets(s, count, (0, s.h), 7 if count > 1 else 0)


@shape("SM_Prop_Papers_01")
def scattered_papers(s: Sketch) -> None:
    for index, x in enumerate((-0.08, 0.08, 0)):
        with s.at(x):
            _sheets(s, 1, (index * 0.003, index * 0.003 + 0.002), 35)


@shape("*PaperTray*", "SM_Prop_FolderTray_*")
def paper_tray(s: Sketch) -> None:
    full = "Full" in s.name or s.name.endswith(("Tray_02", "Tray_04"))
    paint = p.SLATE if s.kind.slots else s.random.choice((p.SLATE, p.NAVY, p.GRAY))
    tiers = max(1, round(s.h / 0.11))
    legs(s, p.SILVER, s.w, s.h - 0.02, s.d, 0.012)
    for tier in range(tiers):
        y = tier * (s.h - 0.05) / max(1, tiers - 1)
        s.box(paint, s.w, (y, y + 0.01), s.d)
        s.box(paint, s.w, (y, y + 0.05), (-s.d / 2, 0.01 - s.d / 2))
        for x in (-s.w / 2, s.w / 2 - 0.01):
            s.box(paint, (x, x + 0.01), (y, y + 0.05), s.d)
        if full:
            with s.at(scale=(s.w / 0.25, 1, s.d / 0.33)):
                _sheets(s, 2, (y + 0.01, y + 0.04), 0)
    s.spot((0, s.h - (0.01 if full else 0.04), 0), (0.35, 0.6, 0.44))


@shape("SM_Prop_Book_Group_*")
def books(s: Sketch) -> None:
    stacked = s.h < 0.2
    with s.at(roll=90 * stacked):
        x = 0.0
        for paint in s.random.sample(p.ASSORTED * 2, 4 if stacked else round(s.w / 0.05)):
            end, height = x + s.random.uniform(0.035, 0.06), s.random.uniform(0.21, 0.28)
            s.box(paint.shade(0.8), (x, end), height, 0.2)
            s.box(p.CREAM, (x + 0.006, end - 0.006), (-0.001, height + 0.001), (-0.101, 0.09))
            s.patch(p.GOLD, (x + 0.006, end - 0.006), (height - 0.07, height - 0.04), 0.101)
            x = end + 0.002


@shape("SM_Prop_Book_Magazine_01")
def magazine(s: Sketch) -> None:
    with s.flat():
        s.box(p.CYAN, 0.22, (-0.15, 0.15), 0.008)
        s.text(p.RED, "TECH", 0.18, (0.07, 0.13), 0.005)
        s.disc(p.NAVY, 0.02, -0.04, 0.07, (0, 0.005))


@shape("SM_Prop_Book_Phone_Open_01")
def open_book(s: Sketch) -> None:
    s.box(p.NAVY, 0.44, 0.01, 0.3)
    for side in (-1, 1):
        with s.at(side * 0.105, 0.018, roll=-side * 5):
            s.box(p.CREAM, 0.2, 0.022, 0.28)
            with s.flat(0.0225):
                writing(s, p.SLATE, 8, 0.16, (-0.12, 0.12), 0)


def _binder(s: Sketch, paint: Paint, x: float) -> None:
    s.box(paint, (x - 0.036, x + 0.036), 0.34, 0.27)
    s.patch(p.WHITE, (x - 0.024, x + 0.024), (0.15, 0.3), 0.136)
    s.disc(p.BLACK, x, 0.07, 0.015, (0.13, 0.136))


@shape("*_Folder_PVC_*")
def binders(s: Sketch) -> None:
    for x in spread(round(s.w / 0.075), s.w):
        _binder(s, s.random.choice(p.ASSORTED[:5]), x)


@shape("SM_Prop_Folder_Holder_*")
def folder_holder(s: Sketch) -> None:
    paint = p.ASSORTED[int(s.name[-1])]
    with s.at(yaw=-90):
        for side in ((-0.07, -0.062), (0.062, 0.07)):
            s.slab(paint, [(-0.135, 0), (0.135, 0), (0.135, 0.12), (-0.135, 0.32)], side)
    s.box(paint, 0.14, 0.12, 0.268)
    for index, x in enumerate(spread(4, 0.12)):
        s.box((_MANILA, p.WHITE)[index % 2], (x - 0.01, x + 0.01), (0.01, 0.33 - index / 100), 0.23)


@shape("SM_Prop_Folder_Manila_*")
def manila_folder(s: Sketch) -> None:
    tab = -0.2 + 0.07 * int(s.name[-1])
    s.box(_MANILA.shade(0.9), 0.24, 0.005, 0.33)
    s.box(_MANILA.shade(0.9), (0.12, 0.14), 0.005, (tab, tab + 0.08))
    s.box(p.WHITE, (-0.1, 0.118), (0.005, 0.014), 0.31)
    s.box(_MANILA, (-0.12, 0.1), (0.014, 0.02), 0.33)


@shape("SM_Item_Clipboard_01")
def clipboard(s: Sketch) -> None:
    s.box(p.BROWN, 0.25, 0.008, 0.35)
    _sheets(s, 1, (0.008, 0.012), 0)
    s.box(p.SILVER, 0.1, (0.008, 0.03), (-0.17, -0.13))


@shape("SM_Prop_NotePad_01")
def notepad(s: Sketch) -> None:
    s.box(Paint(244, 234, 150), 0.16, 0.016, 0.23)
    s.box(p.RED, 0.16, 0.02, (-0.116, -0.09))
    with s.flat(0.0165):
        writing(s, p.BLUE, 6, 0.13, (-0.1, 0.08), 0)


@shape("StickyNote")
def sticky_note(s: Sketch) -> None:
    s.box(Paint(250, 226, 70), 0.14, 0.16, 0.008)
    for turn in (0, 180):
        with s.at(yaw=turn):
            writing(s, p.NAVY, 4, 0.1, (0.025, 0.125), 0.005)


@shape("AP_Prop_Note_05")
def note_pads(s: Sketch) -> None:
    for x, paint in ((-0.05, p.PINK), (0.05, p.LIME)):
        with s.at(x, yaw=x * 200):
            s.box(paint, 0.085, 0.03, 0.085)


@shape("AP_Prop_Pen_*")
def pen(s: Sketch) -> None:
    ink = {"1": p.BLUE, "3": p.RED}.get(s.name[-1], p.BLACK)
    s.rod(ink, 0.01, (0, 0, -0.09), (0, 0, -0.03))
    s.rod(p.WHITE, 0.008, (0, 0, -0.03), (0, 0, 0.065))
    s.rod(ink, (0.008, 0.001), (0, 0, 0.065), (0, 0, 0.09))


@shape("AP_Prop_Cellotape_01")
def tape_dispenser(s: Sketch) -> None:
    s.slab(p.BLACK, [(-0.1, 0), (0.1, 0), (0.1, 0.07), (-0.1, 0.05)], 0.08)
    s.disc(p.CREAM, -0.035, 0.07, 0.05, 0.035)
    s.disc(p.SLATE, -0.035, 0.07, 0.025, 0.04)
    s.rod(p.CREAM, 0.004, (-0.02, 0.115, 0), (0.095, 0.072, 0))


@shape("AP_Prop_Print_Tube_01")
def print_tube(s: Sketch) -> None:
    s.drum(p.CARDBOARD, 0.055, (0.02, 0.88))
    for cap in ((0, 0.06), (0.82, 0.9)):
        s.drum(p.WHITE, 0.06, cap)
