"""States that look alike on any shape: dirt, cracks, bites, sparks, steam, frost and paint."""

import numpy as np

from embodied_dialog.sim.graphics import palette as p
from embodied_dialog.sim.graphics.mesh import Mesh
from embodied_dialog.sim.graphics.palette import Paint
from embodied_dialog.sim.graphics.projection import rotation
from embodied_dialog.sim.graphics.scene import Vector
from embodied_dialog.sim.graphics.sketch import Point, Sketch, arc, spread

# Marks on a tall machine stay low enough for a robot beside it to see them.
_MARK_HEIGHT = 1.7


def mark(s: Sketch) -> None:
    """Add the states that the shape did not draw itself to a sketch that is at its true size."""
    if s.look.colour:
        _recolour(s, s.look.colour)
    for state, add in _MARKS.items():
        wanted = getattr(s.look, state) or (state == "broken" and "_Broken" in s.name)
        if wanted and state not in s.drawn_states:
            add(s)


def _recolour(s: Sketch, colour: str) -> None:
    if colour not in p.NAMED:
        raise ValueError(f"cannot paint {s.name} {colour!r}: the colours are {', '.join(p.NAMED)}")
    new = p.NAMED[colour]
    # Light parts stay lighter than dark ones, so that details survive.
    s.parts = [
        (part, old if old.fast else new.shade(0.7 + max(old.red, old.green, old.blue) / 750))
        for part, old in s.parts
    ]


def _is_flat(s: Sketch) -> bool:
    return s.h < 0.4 * min(s.w, s.d)


def _on_surface(s: Sketch, points: list[Point]) -> list[Vector]:
    """Where points from -1 to 1 across the shape's front land on it; its top, if it lies flat."""
    mesh, height = Mesh(s.parts), min(s.h, _MARK_HEIGHT)
    direction = np.array([[0, -1, 0] if _is_flat(s) else [0, 0, -1]], np.float32)
    landed = []
    for across, up in points:
        x = across * s.w / 2
        start = (x, 9, -up * s.d / 2) if _is_flat(s) else (x, (up + 1) * height / 2, 9)
        origin = np.array(start, np.float32)
        faces, distances = mesh.cast(origin, direction)
        if faces[0] >= 0:
            x, y, z = (origin + direction[0] * distances[0]).tolist()
            landed.append((x, y, z))
    return landed


def _span(s: Sketch) -> float:
    """The length that marks are scaled by."""
    return min(sorted(s.kind.size)[1], 1.0)


def _blots(s: Sketch, paints: tuple[Paint, ...]) -> None:
    for index, point in enumerate(_on_surface(s, [(0.05, 0.1), *arc(0.5, 6, 20)])):
        radius = _span(s) * s.random.uniform(0.07, 0.12)
        size = (radius, radius / 6, radius) if _is_flat(s) else (radius, radius, radius / 3)
        s.ball(paints[index % len(paints)], point, size)


def _soil(s: Sketch) -> None:
    _blots(s, (p.BROWN, Paint(112, 104, 40), Paint(140, 62, 30)))


def _infect(s: Sketch) -> None:
    _blots(s, (p.PURPLE.lit(), p.LIME.lit()))


def _break(s: Sketch) -> None:
    brittle = "BREAKABLE" in s.kind.properties and not s.name.startswith("Floppy")
    (_shatter if brittle else _crack)(s)


def _shatter(s: Sketch) -> None:
    """Part the shape into two halves that lean away from each other."""
    pieces = []
    for part, paint in s.parts:
        left = part[:, :, 0].mean(axis=1) < 0
        for side, half in ((-1, part[left]), (1, part[~left])):
            pivot = np.array([side * s.w * 0.2, 0, 0], np.float32)
            turn = rotation(yaw=side * 14, roll=-side * (4 if _is_flat(s) else 16))
            moved = (half - pivot) @ turn + pivot * np.float32(1.45)
            moved[:, :, 1] = np.maximum(moved[:, :, 1], 0.001)
            pieces.append((moved, paint))
    body = s.parts[0][1]
    s.parts = pieces
    for x, z in arc(0.4, 3, 40, 140):
        with s.at(x * s.w, 0, z * s.d, yaw=x * 400, scale=_span(s) * 0.13):
            s.lathe(body, (1, 0), (0, 0.6), sides=3)


def _crack(s: Sketch) -> None:
    dark = s.kind.colour == "black" or s.kind.readable == "Computer"
    paint, radius = p.SILVER if dark else p.BLACK, max(_span(s) * 0.018, 0.005)
    for x, y in arc(1, 5, 25):
        zigzag = [(x * t - y * j, y * t + x * j) for t, j in _CRACK]
        points = _on_surface(s, zigzag)
        if len(points) > 1:
            s.rod(paint, radius, *points)
    for point in _on_surface(s, [(0, 0)]):
        s.ball(paint, point, radius * 3)


_CRACK = ((0, 0), (0.22, 0.1), (0.42, -0.08), (0.62, 0.1), (0.85, 0))


def _bite(s: Sketch) -> None:
    """Take away the front right, leaving a pale face and crumbs."""
    across = np.array([0.6, 0, 0.8], np.float32)
    pieces = []
    for part, paint in s.parts:
        beyond = np.maximum(part @ across, 0)
        cut = (beyond > 0).all(axis=1)
        pressed = part - beyond[:, :, None] * across
        pieces += [(pressed[~cut], paint), (pressed[cut] + across * np.float32(0.001), p.CREAM)]
    body = s.parts[0][1]
    s.parts = pieces
    for x, z in arc(0.3, 4, 0, 110):
        s.ball(body, (x * s.w, 0.008, z * s.d), 0.008)


def _spark(s: Sketch) -> None:
    reach = 0.1 + 0.25 * _span(s)
    # A cord is too thin to be hit, so it sparks at the end that was drawn last.
    for x, y, z in _on_surface(s, [(-0.4, 0.4), (0.45, 0.1)]) or [s.parts[-1][0][0, 0].tolist()]:
        for index, (dx, dy) in enumerate(arc(reach, 5, -10, 190)):
            bolt = [(x + dx * t - dy * j, y + dy * t + dx * j, z + t * 0.06) for t, j in _BOLT]
            paint = (p.YELLOW, p.CYAN)[index % 2].lit()
            s.rod(paint, [reach * r for r in (0.05, 0.05, 0.04, 0.01)], *bolt)


_BOLT = ((0, 0), (0.45, 0.14), (0.55, -0.1), (1, 0.04))


def _overheat(s: Sketch) -> None:
    _blots(s, (p.ORANGE.lit(),))
    size = _span(s)
    for step in range(3):
        centre = (size * 0.1 * (-1) ** step, s.h + size * 0.13 * step, 0)
        s.ball(p.SLATE, centre, size * (0.08 + 0.02 * step))


def _steam(s: Sketch) -> None:
    """Thin wisps, kept short so that they neither swell the object's box nor leave an oven."""
    radius = min(max(_span(s) * 0.035, 0.004), 0.008)
    for x in spread(3, s.w * 0.6):
        wisp = [(x + 0.012 * (-1) ** step, s.h * 0.95 + 0.025 * step, 0) for step in range(5)]
        s.rod(_STEAM, [radius * r for r in (0.6, 1, 1, 0.8, 0.3)], *wisp)


def _frost(s: Sketch) -> None:
    """Ice crystals on every side, sparse enough to leave the object's own colour dominant."""
    mesh, radius = Mesh(s.parts), _span(s) * 0.075
    centre = np.array([0, s.h / 2, 0], np.float32)
    for rise, count in ((-0.1, 7), (0.55, 6), (2.0, 3)):
        for x, z in arc(1, count, 90 + 50 * rise):
            outward = np.array([[x * s.w, rise * s.h, z * s.d]], np.float32)
            faces, distances = mesh.cast(centre + outward[0], -outward)
            if faces[0] >= 0:
                px, py, pz = (centre + outward[0] * (1 - distances[0])).tolist()
                s.ball(_ICE, (px, max(py, radius), pz), radius)


_STEAM = Paint(226, 230, 234, glows=True)
_ICE = Paint(196, 232, 255, glows=True)

_MARKS = {
    "eaten": _bite,
    "dirty": _soil,
    "broken": _break,
    "infected": _infect,
    "overloaded": _overheat,
    "cold": _frost,
    "hot": _steam,
    "sparking": _spark,
}
