"""Tables, seats, shelves and bins."""

from embodied_dialog.sim.graphics import palette as p
from embodied_dialog.sim.graphics.palette import Paint
from embodied_dialog.sim.graphics.shapes.fittings import (
    WALL,
    buttons,
    cabinet,
    legs,
)
from embodied_dialog.sim.graphics.shapes.registry import shape
from embodied_dialog.sim.graphics.sketch import Sketch, arc, spread


def _top_spots(s: Sketch) -> None:
    """Two rows of slots, the back one offset so that it shows between the front one's items."""
    columns = max(1, len(s.kind.slots) // 2)
    shift = s.w / (2 * columns + 1) if columns <= 4 else 0
    above = (s.h, s.h + 1)
    s.spot_grid(columns, 1, (-s.w / 2, s.w / 2 - shift), above, (0, s.d / 2))
    s.spot_grid(columns, 1, (-s.w / 2 + shift, s.w / 2), above, (-s.d / 2, 0))


@shape("AP_Prop_Desk_*", "Desk_01", "ManagerDesk")
def desk(s: Sketch) -> None:
    grand = s.name == "ManagerDesk"
    paint = p.WOOD if s.name == "Desk_01" else s.natural(Paint(92, 50, 34))
    s.box(paint, s.w, (0.7, 0.75), s.d)
    s.box(paint.shade(0.8), 1.84, (0.3, 0.7), (-0.39, -0.36))
    for end in ((-0.94, -0.5 if grand else -0.89), (0.5, 0.94)):
        s.box(paint.shade(0.88), end, 0.7, 0.8)
    for x in (-0.72, 0.72)[not grand :]:
        buttons(s, paint, 1, 3, (x - 0.26, x + 0.26), (0.03, 0.69), 0.402)
        for y in spread(3, (0.03, 0.69)):
            s.box(p.GOLD if grand else p.SILVER, (x - 0.06, x + 0.06), (y, y + 0.02), (0.4, 0.42))
    _top_spots(s)


@shape("SM_Prop_Table_02", "Table_Metal_01")
def table(s: Sketch) -> None:
    metal = "Metal" in s.name
    top, frame = (p.GRAY.shade(1.15), p.GRAY) if metal else (p.WOOD, p.BROWN)
    s.box(top, s.w, (s.h - 0.05, s.h), s.d)
    s.box(frame, s.w - 0.14, (s.h - 0.13, s.h - 0.05), s.d - 0.14)
    legs(s, frame, s.w - 0.1, s.h - 0.05, s.d - 0.1, 0.07)
    if metal:
        s.box(frame, s.w - 0.14, (0.2, 0.23), s.d - 0.14)
    _top_spots(s)


@shape("TableRound*")
def round_table(s: Sketch) -> None:
    radius = s.w / 2
    s.lathe(p.WOOD, (0, 0.71), (radius, 0.71), (radius, 0.75), (0, 0.75), sides=28)
    s.lathe(p.GRAY, (radius / 2, 0), (radius / 2, 0.02), (0.05, 0.06), (0.05, 0.71))
    above = (0.75, 1.75)
    if "Small" in s.name:
        s.spot_grid(2, 2, 0.64, above, 0.64)
        return
    s.spot_grid(2, 1, 0.88, above, (0.21, 0.63))
    for x in (-0.41, 0.41):
        s.spot((x, 0.75, 0), (0.46, 1, 0.42))
    s.spot_grid(2, 1, 0.88, above, (-0.63, -0.21))


@shape("ReceptionDesk")
def reception_desk(s: Sketch) -> None:
    s.box(p.WOOD, s.w, (0.88, 0.93), (0.14, 0.89))
    s.box(p.WHITE, 3.04, 0.88, (0.3, 0.84))
    s.patch(p.NAVY, 3.04, (0.45, 0.75), 0.841)
    s.text(p.WHITE, "RECEPTION", 1.5, (0.51, 0.69), 0.842)
    s.box(p.WOOD, (0.9, 1.57), (0.88, 0.93), (-0.89, 0.14))
    s.box(p.WHITE, (1.0, 1.52), 0.88, (-0.84, 0.3))
    s.spot_grid(6, 1, 3.0, (0.93, 1.93), (0.2, 0.86))


@shape("MissionItemHolder")
def pedestal(s: Sketch) -> None:
    s.box(p.GRAY, 0.46, 0.06, 0.46)
    s.box(p.SILVER, 0.32, (0.06, 0.85), 0.32)
    s.box(p.GRAY, 0.5, (0.85, 0.9), 0.5)
    s.spot((0, 0.9, 0), (0.75, 1, 0.75))


def _shelving(s: Sketch, board: Paint, levels: tuple[float, ...], columns: int) -> None:
    """Boards whose tops are at `levels`, under a cap. The highest slots come first."""
    tops = (*levels, s.h)
    for top in tops:
        s.box(board, s.w - 0.01, (top - 0.03, top), s.d - 0.01)
    for low, high in reversed(list(zip(levels, tops[1:], strict=True))):
        s.spot_grid(columns, 1, s.w - 0.1, (low, high - 0.03), s.d - 0.04)


@shape("Shelf_01")
def rack(s: Sketch) -> None:
    legs(s, p.GRAY, s.w, s.h, s.d, 0.04)
    _shelving(s, p.WOOD, (0.26, 0.58, 0.9, 1.22), 4)


@shape("Shelves_Tall_01", "AP_Prop_Shelf_06")
def tall_shelves(s: Sketch) -> None:
    legs(s, p.SLATE, s.w, s.h, s.d, 0.04)
    _shelving(s, p.SILVER, (0.3, 0.75, 1.2), 3)
    if not s.kind.slots:
        for x, y in ((-0.3, 0.3), (0.25, 0.3), (0.2, 0.75), (-0.25, 1.2)):
            s.box(p.CARDBOARD, (x - 0.2, x + 0.2), (y, y + 0.28), 0.34)


@shape("Bookshelf_Wooden_01")
def bookshelf(s: Sketch) -> None:
    cabinet(s, p.WOOD, s.w, s.h, s.d, p.BROWN)
    s.box(p.WOOD, 1.36, (0.4, 0.43), (-0.17, 0.185))
    for index, x in enumerate(spread(14, (-0.67, 0.3))):
        height = s.random.uniform(0.24, 0.34)
        s.box(p.ASSORTED[index % 8].shade(0.75), (x - 0.03, x + 0.03), (WALL, height), 0.26)
    s.spot_grid(3, 1, s.w, (s.h, s.h + 1), s.d)
    s.spot_grid(3, 1, 1.36, (0.43, 0.87), (-0.17, 0.185))


@shape("AP_Prop_Shelf_Wall_*")
def wall_shelf(s: Sketch) -> None:
    paint = s.natural(p.GRAY)
    s.box(paint.shade(0.9), 0.41, 0.35, (-0.22, -0.2))
    s.box(paint, 0.41, (0.13, 0.17), 0.44)
    with s.at(yaw=-90):
        for x in ((-0.19, -0.16), (0.16, 0.19)):
            s.slab(paint.shade(0.8), [(-0.2, 0), (0.16, 0.13), (-0.2, 0.13)], x)
    s.spot((0, 0.17, 0.01), (0.5, 0.9, 0.42))


@shape("AP_Prop_Cabinets_01")
def filing_cabinets(s: Sketch) -> None:
    s.box(p.GRAY.shade(0.8), 0.9, 1.3, 0.53)
    for x in (-0.22, 0.22):
        for y in spread(4, (0.04, 1.28)):
            s.patch(p.GRAY.shade(1.15), (x - 0.2, x + 0.2), (y - 0.14, y + 0.14), 0.266)
            s.patch(p.WHITE, (x - 0.05, x + 0.05), (y + 0.04, y + 0.09), 0.267)
            s.box(p.SLATE, (x - 0.08, x + 0.08), (y - 0.03, y), (0.26, 0.285))


@shape("AP_Prop_Couch_*")
def couch(s: Sketch) -> None:
    cloth, inner = Paint(64, 112, 124), s.w - 0.36
    legs(s, p.BROWN, s.w - 0.1, 0.1, 0.8)
    s.box(cloth.shade(0.8), s.w, (0.1, 0.3), 0.88)
    s.box(cloth.shade(0.8), s.w, (0.3, 0.78), (-0.45, -0.3))
    for arm in ((-s.w / 2, -inner / 2), (inner / 2, s.w / 2)):
        s.box(cloth.shade(0.9), arm, (0.3, 0.62), (-0.3, 0.44))
    seats = round(inner / 0.55)
    for x in spread(seats, inner):
        cushion = (x - inner / seats * 0.48, x + inner / seats * 0.48)
        s.box(cloth.shade(1.1), cushion, (0.3, 0.45), (-0.3, 0.45))
        s.box(cloth, cushion, (0.45, 0.85), (-0.33, -0.16))


@shape("Office_Chair", "Manager_Chair")
def swivel_chair(s: Sketch) -> None:
    cloth = p.BROWN.shade(0.7) if s.name == "Manager_Chair" else p.NAVY
    for x, z in arc(0.28, 5, 90):
        s.rod(p.SLATE, 0.02, (0, 0.12, 0), (x, 0.07, z))
        s.ball(p.BLACK, (x, 0.03, z), 0.03)
    s.drum(p.SILVER, 0.028, (0.1, 0.44))
    s.box(cloth, 0.48, (0.44, 0.52), 0.48)
    with s.at(0, 0.5, -0.22, pitch=-7):
        s.box(p.SLATE, 0.07, 0.2, (-0.05, -0.02))
        s.box(cloth, 0.45, (0.1, s.h - 0.5), 0.07)
    for x in (-0.28, 0.28):
        s.rod(p.BLACK, 0.02, (x * 0.85, 0.47, 0.12), (x, 0.68, 0.12), (x, 0.68, -0.2))


@shape("KitchenStool_01")
def stool(s: Sketch) -> None:
    s.drum(p.BLUE, 0.19, (0.44, 0.51))
    s.ring(p.GRAY, 0.155, 0.01, 0.17)
    for x, z in arc(0.18, 4, 45):
        s.rod(p.GRAY, 0.015, (x, 0, z), (x * 0.65, 0.44, z * 0.65))


def _rubbish(s: Sketch, radius: float, y: float) -> None:
    for index, (x, z) in enumerate(arc(radius, 5)):
        s.ball((p.WHITE, p.CARDBOARD, p.SILVER)[index % 3], (x, y, z), radius * 0.55)


@shape("TrashCan_01")
def trash_can(s: Sketch) -> None:
    s.lathe(p.GRAY, (0, 0), (0.2, 0), (0.245, 0.66))
    s.lathe(p.BLACK.shade(1.5), (0.245, 0.63), (0.26, 0.64), (0.26, 0.71), (0.245, 0.71))
    # The liner is slung high, so that what is thrown in stays in sight.
    s.lathe(p.SLATE, (0.245, 0.71), (0.23, 0.66), (0, 0.66))
    for x, z in arc(1, 16):
        s.rod(p.GRAY.shade(0.8), 0.008, (x * 0.2, 0.06, z * 0.2), (x * 0.237, 0.6, z * 0.237))
    s.spot_grid(2, 1, 0.48, (0.66, 1.3), 0.36)


@shape("AP_Prop_Bin_Rubbish_01", "AP_Prop_Bucket_02")
def bin_(s: Sketch) -> None:
    paint = p.LEAF if "Bin" in s.name else p.SLATE
    s.lathe(paint, (0, 0), (0.14, 0), (0.18, 0.36), (0.17, 0.36), (0.13, 0.05), (0, 0.05))
    s.ring(paint.shade(1.3), 0.178, 0.012, 0.355)
    _rubbish(s, 0.1, 0.35 if "Bin" in s.name else 0.28)
