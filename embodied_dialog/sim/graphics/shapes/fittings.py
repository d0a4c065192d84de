"""Parts that many shapes have: legs, doors, wheels, lamps and liquids."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product

from embodied_dialog.sim.graphics import palette as p
from embodied_dialog.sim.graphics.palette import Paint
from embodied_dialog.sim.graphics.sketch import Point, Sketch, Span, arc, centred, spread, upright

WALL = 0.02
DOOR = 0.03


def legs(s: Sketch, paint: Paint, w: float, y: Span, d: float, thickness: float = 0.05) -> None:
    """Four posts just inside a footprint."""
    for x, z in product((-w / 2, w / 2 - thickness), (-d / 2, d / 2 - thickness)):
        s.box(paint, (x, x + thickness), y, (z, z + thickness))


def wheels(s: Sketch, w: float, d: float, radius: float) -> None:
    for x, z in product((-w / 2, w / 2), (-d / 2, d / 2)):
        s.disc(p.BLACK, x, radius, radius, (z - radius / 3, z + radius / 3))


def cabinet(s: Sketch, paint: Paint, x: Span, y: Span, z: Span, lining: Paint) -> None:
    """A box with no front."""
    (x0, x1), (y0, y1), (z0, z1) = centred(x), upright(y), centred(z)
    for skin, inset in ((paint, 0), (lining, WALL / 2)):
        left, right, low, high = x0 + inset, x1 - inset, y0 + inset, y1 - inset
        back, step = z0 + inset, WALL / 2
        for side in ((left, left + step), (right - step, right)):
            s.box(skin, side, (low, high), (back, z1))
        for level in ((low, low + step), (high - step, high)):
            s.box(skin, (left, right), level, (back, z1))
        s.box(skin, (left, right), (low, high), (back, back + step))


def open_box(s: Sketch, paint: Paint, x: Span, y: Span, z: Span, wall: float = WALL) -> None:
    """A box with no top."""
    (x0, x1), (y0, _), (z0, z1) = centred(x), upright(y), centred(z)
    s.box(paint.shade(0.85), (x0 + wall, x1 - wall), (y0, y0 + wall), (z0 + wall, z1 - wall))
    for side in ((x0, x0 + wall), (x1 - wall, x1)):
        s.box(paint, side, y, z)
    for end in ((z0, z0 + wall), (z1 - wall, z1)):
        s.box(paint, x, y, end)


@contextmanager
def door(s: Sketch, paint: Paint, x: Point, y: Point, z: float) -> Iterator[None]:
    """A leaf hinged at x[0] that swings clear when open. What is drawn inside swings with it."""
    hinge, free = x
    side = 1 if free > hinge else -1
    with s.at(hinge, 0, z, yaw=-105 * side * s.look.open), s.at(-hinge, 0, -z):
        s.box(paint, x, y, (z, z + DOOR))
        middle, grip = sum(y) / 2, min(0.14, (y[1] - y[0]) / 3)
        handle = (free - side * 0.07, free - side * 0.04)
        s.box(p.SILVER.shade(0.8), handle, (middle - grip, middle + grip), (z, z + DOOR + 0.02))
        yield


def lamp(s: Sketch, x: float, y: float, z: float, radius: float = 0.025) -> None:
    """A pilot light that is green while the thing is on."""
    paint = p.LIME.lit() if s.look.on else p.SLATE
    s.disc(paint, x, y, radius, (z - 0.002, z + 0.004))


def buttons(s: Sketch, paint: Paint, columns: int, rows: int, x: Span, y: Point, z: float) -> None:
    (x0, x1), (y0, y1) = centred(x), y
    w, h = 0.36 * (x1 - x0) / columns, 0.36 * (y1 - y0) / rows
    for across, up in product(spread(columns, x), spread(rows, y)):
        s.patch(paint, (across - w, across + w), (up - h, up + h), z)


def writing(s: Sketch, paint: Paint, lines: int, x: Span, y: Point, z: float) -> None:
    """Ragged lines that pass for text."""
    (x0, x1), half = centred(x), 0.18 * (y[1] - y[0]) / lines
    for up in spread(lines, y):
        end = x0 + (x1 - x0) * s.random.uniform(0.55, 1)
        s.patch(paint, (x0, end), (up - half, up + half), z)


def fill(s: Sketch, radius: float, y: float) -> None:
    """A round vessel's contents: a level surface, with anything solid heaped on it."""
    solids = [name for name in s.look.contents if name in ("cereal", "beans")]
    liquids = [name for name in s.look.contents if name not in solids]
    for name in (liquids or solids)[:1]:
        s.lathe(contents_paint(name), (0, y), (radius, y))
    for turn, name in enumerate(solids):
        for x, z in [(0, 0), *arc(radius * 0.35, 5, turn * 36), *arc(radius * 0.7, 8, turn * 22)]:
            paint = contents_paint(name).shade(s.random.uniform(0.8, 1.15))
            s.ball(paint, (x, y + radius * 0.04, z), min(radius * 0.16, 0.02))


def gauge(s: Sketch, x: Span, y: Point, z: float) -> None:
    """A window with one band for each thing inside."""
    s.patch(p.GLASS.shade(0.8), x, y, z)
    step = 0.85 * (y[1] - y[0]) / max(1, len(s.look.contents))
    for index, name in enumerate(s.look.contents):
        band = y[0] + index * step, y[0] + (index + 1) * step
        s.patch(contents_paint(name), x, band, z + 0.001)


def contents_paint(name: str) -> Paint:
    if name not in p.CONTENTS:
        raise ValueError(f"cannot draw {name!r} in a vessel: contents are {', '.join(p.CONTENTS)}")
    return p.CONTENTS[name]
