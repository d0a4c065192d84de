"""Counters, cupboards, drawers and the sink."""

from embodied_dialog.sim.graphics import palette as p
from embodied_dialog.sim.graphics.palette import Paint
from embodied_dialog.sim.graphics.shapes.fittings import (
    DOOR,
    WALL,
    cabinet,
    contents_paint,
    door,
    open_box,
)
from embodied_dialog.sim.graphics.shapes.registry import shape
from embodied_dialog.sim.graphics.sketch import Point, Sketch, arc, spread

_UNIT = Paint(224, 224, 220)
_LINING = Paint(186, 178, 162)
_WORKTOP = Paint(122, 124, 128)


def _doors(s: Sketch, y: Point, z: float) -> None:
    for side in (-1, 1):
        with door(s, _UNIT, (side * s.w / 2, 0), y, z):
            seam = sorted((0, side * 0.006))
            s.patch(p.SLATE, (seam[0], seam[1]), y, z + DOOR + 0.001)


def _plinth(s: Sketch) -> None:
    s.box(p.SLATE, s.w, 0.1, (-s.d / 2, s.d / 2 - 0.1))


@shape("KitchenCounter01", "CounterBase_03")
def counter(s: Sketch) -> None:
    _plinth(s)
    front = s.d / 2 - 0.04
    unit = p.GRAY.shade(1.15) if s.kind.colour == "gray" else _UNIT
    s.box(unit.shade(0.8), s.w, (0.1, 0.91), (-s.d / 2, front))
    for x in spread(round(s.w / 0.6), s.w):
        s.patch(unit, (x - 0.28, x + 0.28), (0.14, 0.87), front + 0.002)
    s.box(_WORKTOP, s.w, (0.91, 0.95), s.d)
    s.spot_grid(len(s.kind.slots) // 2, 2, s.w, (0.95, 1.85), s.d)


@shape("KitchenCounterBase_*")
def base_cupboard(s: Sketch) -> None:
    _plinth(s)
    back, front = -s.d / 2, s.d / 2 - 0.05
    cabinet(s, _UNIT, s.w, (0.1, 0.72), (back, front), _LINING)
    # The shelf is raised because a level camera cannot see the floor near its own feet.
    s.box(_LINING.shade(1.1), s.w - 0.04, (0.26, 0.28), (back + WALL, front - 0.005))
    _doors(s, (0.1, 0.72), front)
    # A rail with a bay behind it, into which a drawer fits.
    cabinet(s, _UNIT, s.w, (0.7, 0.91), (back, front), _UNIT)
    s.box(_WORKTOP, s.w, (0.91, 0.95), s.d)
    columns = len(s.kind.slots) // 2
    s.spot_grid(columns, 2, s.w - 0.04, (0.28, 0.7), (front - 0.66, front))


@shape("KitchenCounterTop_02")
def worktop(s: Sketch) -> None:
    s.box(_WORKTOP, s.w, s.h, s.d)
    s.spot_grid(3, 2, s.w, (s.h, 0.9), s.d)


@shape("KitchenCounterDrawer_*")
def drawer(s: Sketch) -> None:
    back, front = -s.d / 2, s.d / 2 - 0.02
    # Items do not move with the drawer. They lie at the front of the closed tray, and it slides
    # out far enough for its front to clear them.
    end = front + 0.42 * s.look.open
    open_box(s, _LINING, s.w - 0.02, 0.15, (back, end - 0.02), 0.012)
    s.box(_UNIT, s.w, s.h, (end - 0.02, end))
    s.box(p.SILVER.shade(0.8), 0.3, (0.075, 0.1), (end, end + 0.02))
    if not s.look.open:
        s.box(_UNIT, s.w - 0.02, (0.15, 0.16), (back, end - 0.02))
    s.spot_grid(4, 1, s.w - 0.05, (0.012, 0.15), (front - 0.34, front - 0.035))


@shape("KitchenCabinet_*")
def wall_cupboard(s: Sketch) -> None:
    back, front = -s.d / 2, s.d / 2 - 0.05
    cabinet(s, _UNIT, s.w, s.h, (back, front), _LINING)
    # The upper shelf is above the camera. It is a rack, so that what is on it shows from below.
    for x in spread(round(s.w / 0.06), s.w - 0.04):
        s.box(p.SILVER, (x - 0.006, x + 0.006), (0.474, 0.48), (back + WALL, front - 0.005))
    s.box(p.SILVER, s.w - 0.04, (0.472, 0.48), (front - 0.225, front - 0.215))
    _doors(s, (0, s.h), front)
    for y in ((WALL, 0.47), (0.48, s.h - WALL)):
        s.spot_grid(max(1, len(s.kind.slots) // 2), 1, s.w - 0.04, y, (front - 0.44, front))


@shape("KitchenCounterSink_01")
def sink(s: Sketch) -> None:
    _plinth(s)
    back, front = -s.d / 2, s.d / 2 - 0.05
    cabinet(s, _UNIT, s.w, (0.1, 0.72), (back, front), _LINING)
    _doors(s, (0.1, 0.72), front)
    s.rod(p.GRAY, 0.03, (0, 0.7, 0.1), (0, 0.4, 0.1), (0, 0.4, back + 0.05))
    s.box(_UNIT, s.w, (0.72, 0.86), (back, front + DOOR))
    s.box(_WORKTOP, s.w, (0.86, 0.95), (back, -0.22))
    open_box(s, _WORKTOP, s.w, (0.86, 0.95), (-0.22, s.d / 2), 0.03)
    s.box(p.SILVER, 0.94, (0.86, 0.895), (-0.19, s.d / 2 - 0.03))
    s.patch(p.SILVER.shade(0.85), 0.94, (0.89, 0.95), -0.189)
    s.drum(p.BLACK, 0.035, (0.89, 0.897), z=0.02)
    neck = [(0, 1.29 + y, -0.14 - z) for z, y in arc(0.16, 6, 0, 180)]
    s.rod(p.SILVER, 0.025, (0, 0.95, -0.3), *neck, (0, 1.25, 0.02))
    for x, paint in ((-0.15, p.RED), (0.15, p.BLUE)):
        s.drum(p.SILVER, 0.025, (0.95, 1.01), x, -0.3)
        s.drum(paint, 0.04, (1.01, 1.035), x, -0.3)
    if s.look.on:
        s.drum(p.CONTENTS["water"].lit(), 0.018, (0.895, 1.25), z=0.02)
    if s.look.on or s.look.contents:
        water = contents_paint(s.look.contents[0] if s.look.contents else "water")
        s.box(water, 0.92, (0.89, 0.8975), (-0.18, s.d / 2 - 0.04))
    s.spot_grid(2, 1, 0.92, (0.895, 1.4), (-0.18, 0.3))
