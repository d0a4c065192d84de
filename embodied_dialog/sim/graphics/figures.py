"""Draws a person from joints. They face +z, and their own right is +x."""

from dataclasses import dataclass
from random import Random

import numpy as np

from embodied_dialog.sim.graphics.palette import Paint
from embodied_dialog.sim.graphics.scene import Figure, Vector
from embodied_dialog.sim.graphics.sketch import Solids

SEAT_HEIGHT = 0.42

_SKINS = (232, 190, 160), (205, 160, 125), (165, 115, 80), (120, 80, 55)
_HAIRS = (70, 50, 35), (30, 26, 24), (150, 110, 55), (165, 165, 165)
_TROUSERS = (55, 58, 75), (50, 75, 120), (35, 35, 38), (150, 135, 105), (95, 95, 100)
_DARK, _EYE, _LIPS = Paint(30, 26, 24), Paint(240, 240, 240), Paint(160, 75, 70)
_HIPS, _THIGH, _SHOULDER = 0.9, 0.42, (0.19, 0.5, 0.0)
"""Metres. The shoulder is measured from the hips."""
_UPPER_ARM, _FOREARM = 0.29, 0.26
_Arm = tuple[Vector, Vector]
"""Which way the right upper arm and forearm run."""
_DOWN: _Arm = (0.16, -1, 0), (0.05, -1, 0.2)
_ON_THE_LAP: _Arm = (0.12, -1, 0.15), (-0.1, -0.4, 1)
_UP: _Arm = (0.2, 1, 0.05), (0, 1, 0)
_OUT: _Arm = (1, 0, 0.1), (1, 0.05, 0.1)
_WAVING: _Arm = (1, -0.25, 0.25), (0.1, 1, 0.1)
_ARMS: dict[str, tuple[_Arm | None, _Arm | None]] = {
    "": (None, None),
    "waving": (None, _WAVING),
    "raising left arm": (_UP, None),
    "raising right arm": (None, _UP),
    "pointing left": (_OUT, None),
    "pointing right": (None, _OUT),
}
GESTURES = tuple(_ARMS)


@dataclass(frozen=True)
class _Paints:
    top: Paint
    skin: Paint
    hair: Paint
    trousers: Paint
    forearm: Paint


def draw_figure(figure: Figure) -> Solids:
    random, s = Random(f"figure {figure.build}"), Solids()
    top = Paint(*figure.top)
    skin, hair, trousers = (Paint(*random.choice(rgb)) for rgb in (_SKINS, _HAIRS, _TROUSERS))
    paints = _Paints(top, skin, hair, trousers, random.choice((top, skin)))
    size, sitting = random.uniform(0.93, 1.05), figure.posture == "sitting"
    left, right = _ARMS[figure.gesture]
    if figure.gesture == "waving" and random.random() < 0.4:
        left, right = right, left
    height = {"standing": _HIPS * size, "sitting": SEAT_HEIGHT + 0.08, "lying": SEAT_HEIGHT + 0.11}
    pitch = -90 * (figure.posture == "lying")
    with s.at(y=height[figure.posture], pitch=pitch, scale=size):
        _trunk(s, paints)
        with s.at(y=0.72):
            _head(s, paints)
        for side, arm in ((-1, left), (1, right)):
            with s.at(scale=(side, 1, 1)):
                _leg(s, paints, sitting, random)
                _arm(s, paints, arm or (_ON_THE_LAP if sitting else _DOWN), random)
    return s


def _trunk(s: Solids, paints: _Paints) -> None:
    with s.at(scale=(1, 1, 0.65)):
        s.lathe(paints.trousers, (0, -0.09), (0.16, -0.07), (0.165, 0.04))
        outline = (0.17, 0.02), (0.155, 0.2), (0.18, 0.42), (0.18, 0.52), (0.06, 0.57)
        s.lathe(paints.top, *outline)
    s.rod(paints.skin, 0.048, (0, 0.55, 0), (0, 0.66, 0))


def _head(s: Solids, paints: _Paints) -> None:
    s.ball(paints.skin, (0, 0, 0.005), (0.082, 0.115, 0.095))
    s.ball(paints.hair, (0, 0.025, -0.025), (0.092, 0.105, 0.097))
    s.ball(paints.skin, (0, -0.015, 0.095), (0.016, 0.026, 0.02))
    s.box(_LIPS, 0.05, (-0.06, -0.048), (0.06, 0.088))
    for x in (-0.034, 0.034):
        s.ball(_EYE, (x, 0.012, 0.084), (0.019, 0.011, 0.012))
        s.ball(_DARK, (x, 0.012, 0.092), 0.009)
        s.box(paints.hair, (x - 0.02, x + 0.02), (0.032, 0.04), (0.06, 0.092))


def _leg(s: Solids, paints: _Paints, sitting: bool, random: Random) -> None:
    x, z = random.uniform(0.09, 0.14), random.uniform(-0.05, 0.05)
    knee = (x, 0.0, _THIGH) if sitting else (x, -_THIGH, z + 0.02)
    _, y, z = ankle = (x, knee[1] - 0.41, knee[2] + z)
    s.rod(paints.trousers, (0.085, 0.062, 0.045), (0.082, -0.01, 0), knee, ankle)
    s.ball(paints.trousers, knee, 0.062)
    s.ball(_DARK, (x, y - 0.025, z + 0.05), (0.05, 0.042, 0.125))


def _arm(s: Solids, paints: _Paints, arm: _Arm, random: Random) -> None:
    upper, lower = (np.add(way, [random.uniform(-0.13, 0.13) for _ in way]) for way in arm)
    upper, lower = upper / np.linalg.norm(upper), lower / np.linalg.norm(lower)
    bend = _SHOULDER + _UPPER_ARM * upper
    elbow, wrist, hand = (tuple(bend + far * lower) for far in (0, _FOREARM, _FOREARM + 0.15))
    s.ball(paints.top, _SHOULDER, 0.058)
    s.rod(paints.top, (0.054, 0.046), _SHOULDER, elbow)
    s.ball(paints.forearm, elbow, 0.045)
    s.rod(paints.forearm, (0.043, 0.032), elbow, wrist)
    s.rod(paints.skin, (0.028, 0.042, 0.022), wrist, tuple(np.add(wrist, hand) / 2), hand)
