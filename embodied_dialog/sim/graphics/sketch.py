"""The drawing board on which a shape is built from simple solids.

Shapes are drawn as seen from the front: x to the viewer's right, y up, z towards the viewer. A
finished sketch is stretched to the type's size, so only its proportions need be right.
"""

import math
import random
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import ArrayLike

from embodied_dialog.sim.catalog import ObjectType
from embodied_dialog.sim.graphics.lettering import strokes
from embodied_dialog.sim.graphics.palette import NAMED, Paint
from embodied_dialog.sim.graphics.projection import box_corners, rotation
from embodied_dialog.sim.graphics.scene import Floats, Look, Vector

Point = tuple[float, float]
Span = float | tuple[float, float]
"""From and to. A bare number is a length: centred for x and z, up from zero for y."""

_BOX_QUADS = np.array(
    [(0, 1, 3, 2), (4, 5, 7, 6), (0, 1, 5, 4), (2, 3, 7, 6), (0, 2, 6, 4), (1, 3, 7, 5)]
)
_QUAD_HALVES = np.array([(0, 1, 2), (0, 2, 3)])


@dataclass(frozen=True)
class Spot:
    """Where the base of a slot's item rests, and the free width, height and depth there."""

    position: Vector
    room: Vector


def centred(span: Span) -> Point:
    return span if isinstance(span, tuple) else (-span / 2, span / 2)


def upright(span: Span) -> Point:
    return span if isinstance(span, tuple) else (0, span)


def spread(count: int, span: Span) -> list[float]:
    """The middles of `count` equal parts of a span."""
    start, end = centred(span)
    return [start + (end - start) * (index + 0.5) / count for index in range(count)]


def arc(radius: float, count: int, start: float = 0, end: float | None = None) -> list[Point]:
    """Evenly spaced points between two angles in degrees, or round a whole circle."""
    step = 360 / count if end is None else (end - start) / (count - 1)
    angles = (math.radians(start + step * index) for index in range(count))
    return [(radius * math.cos(angle), radius * math.sin(angle)) for angle in angles]


class Solids:
    """Painted triangles, added one solid at a time."""

    def __init__(self) -> None:
        self.parts: list[tuple[Floats, Paint]] = []
        self._axes = rotation()
        self._origin: Floats = np.zeros(3, np.float32)

    @contextmanager
    def at(
        self,
        x: float = 0,
        y: float = 0,
        z: float = 0,
        *,
        yaw: float = 0,
        pitch: float = 0,
        roll: float = 0,
        scale: float | Vector = 1,
    ) -> Iterator[None]:
        """Draw elsewhere. Yaw turns the front right, pitch tips it down, roll is anticlockwise."""
        axes, origin = self._axes, self._origin
        self._origin = np.array([x, y, z], np.float32) @ axes + origin
        stretch = np.array(scale, np.float32).reshape(-1, 1)
        self._axes = (stretch * rotation(yaw, pitch, roll)) @ axes
        try:
            yield
        finally:
            self._axes, self._origin = axes, origin

    def flat(self, y: float = 0) -> AbstractContextManager[None]:
        """Draw face up at a height: y runs away from the viewer, and z up."""
        return self.at(y=y, pitch=-90)

    def box(self, paint: Paint, x: Span, y: Span, z: Span) -> None:
        (x0, x1), (y0, y1), (z0, z1) = centred(x), upright(y), centred(z)
        self._quads(paint, box_corners((x0, y0, z0), (x1, y1, z1))[_BOX_QUADS])

    def patch(self, paint: Paint, x: Span, y: Span, z: float) -> None:
        """A rectangle that faces front."""
        (x0, x1), (y0, y1) = centred(x), upright(y)
        self._quads(paint, [(x0, y0, z), (x1, y0, z), (x1, y1, z), (x0, y1, z)])

    def slab(self, paint: Paint, outline: Sequence[Point], z: Span) -> None:
        """An outline given thickness. All of it must be in sight of its first point."""
        back, front = ([(x, y, depth) for x, y in outline] for depth in centred(z))
        self._skin(paint, [[back[0]] * len(back), back, front, [front[0]] * len(front)])

    def disc(self, paint: Paint, x: float, y: float, radius: float, z: Span) -> None:
        self.slab(paint, [(x + dx, y + dy) for dx, dy in arc(radius, 16)], z)

    def lathe(self, paint: Paint, *profile: Point, sides: int = 16) -> None:
        """A surface turned about the y axis through (radius, height) points."""
        circle = arc(1, sides, 180 / sides)
        self._skin(paint, [[(r * x, y, r * z) for x, z in circle] for r, y in profile])

    def drum(self, paint: Paint, radius: float, y: Span, x: float = 0, z: float = 0) -> None:
        bottom, top = upright(y)
        with self.at(x, 0, z):
            self.lathe(paint, (0, bottom), (radius, bottom), (radius, top), (0, top))

    def ring(self, paint: Paint, radius: float, thickness: float, y: float = 0) -> None:
        """A level torus."""
        self.lathe(paint, *((radius + r, y + h) for r, h in arc(thickness, 7, 0, 360)))

    def ball(self, paint: Paint, centre: Vector, radius: float | Vector) -> None:
        sides = 12 if np.max(radius) > 0.03 else 6
        with self.at(*centre, scale=radius):
            self.lathe(paint, *arc(1, sides // 2 + 1, -90, 90), sides=sides)

    def rod(self, paint: Paint, radius: float | Sequence[float], *points: Vector) -> None:
        """A tube through points, with one radius or one at each point."""
        radii = radius if isinstance(radius, Sequence) else [radius] * len(points)
        circle = np.array(arc(1, 8))
        for (start, r0), (end, r1) in pairwise(zip(np.array(points), radii, strict=True)):
            x, y, z = end - start
            yaw, pitch = math.atan2(x, z), -math.atan2(y, math.hypot(x, z))
            rim = circle @ rotation(math.degrees(yaw), math.degrees(pitch))[:2]
            self._skin(paint, [start + 0 * rim, start + r0 * rim, end + r1 * rim, end + 0 * rim])

    def text(self, paint: Paint, text: str, x: Span, y: Span, z: float) -> None:
        """Capitals that fill a rectangle, one line to each "/"."""
        (x0, x1), (y0, y1) = centred(x), upright(y)
        lines = text.split("/")
        height = (y1 - y0) / (1.3 * len(lines) - 0.3)
        for row, line in enumerate(lines):
            width = (x1 - x0) * len(line) / max(map(len, lines))
            left, bottom = (x0 + x1 - width) / 2, y1 - height * (1.3 * row + 1)
            bars = np.array(list(strokes(line))) * (width, width, height, height)
            bars += (left, left, bottom, bottom)
            xs, ys = bars[:, [0, 1, 1, 0]], bars[:, [2, 2, 3, 3]]
            self._quads(paint, np.stack([xs, ys, np.full_like(xs, z)], axis=2))

    def _skin(self, paint: Paint, loops: ArrayLike) -> None:
        """Join closed loops of equal length, each to the next."""
        here = np.asarray(loops)
        beside = np.roll(here, -1, axis=1)
        self._quads(paint, np.stack([here[:-1], beside[:-1], beside[1:], here[1:]], axis=2))

    def _quads(self, paint: Paint, quads: ArrayLike) -> None:
        corners = np.asarray(quads, np.float32).reshape(-1, 4, 3) @ self._axes + self._origin
        self.parts.append((corners[:, _QUAD_HALVES].reshape(-1, 3, 3), paint))


class Sketch(Solids):
    """The parts and slots of one type in one state."""

    def __init__(self, kind: ObjectType, look: Look) -> None:
        super().__init__()
        self.kind, self.look = kind, look
        self.name = kind.name
        self.w, self.h, self.d = kind.size
        # Seeded by name, so that look-alikes differ and each is the same in every run.
        self.random = random.Random(kind.name)
        self.spots: list[Spot] = []
        self.drawn_states: set[str] = set()

    def natural(self, default: Paint) -> Paint:
        """The colour that the catalog gives the type."""
        return NAMED[self.kind.colour] if self.kind.colour else default

    def draws(self, state: str) -> bool:
        """Whether a flag of the look is set, which the shape then shows in place of stock marks."""
        self.drawn_states.add(state)
        return bool(getattr(self.look, state))

    def spot(self, position: Vector, room: Vector) -> None:
        """Declare the next slot."""
        self.spots.append(Spot(position, room))

    def spot_grid(self, columns: int, rows: int, x: Span, y: Point, z: Span) -> None:
        """Fill a space with slots, the front row first."""
        (x0, x1), (z0, z1) = centred(x), centred(z)
        room = (x1 - x0) / columns, y[1] - y[0], (z1 - z0) / rows
        for depth in reversed(spread(rows, z)):
            for across in spread(columns, x):
                self.spot((across, y[0], depth), room)
