"""Judges whether a person stands, sits or lies."""

from dataclasses import dataclass

import numpy as np

from embodied_dialog.core.traits import LYING, SITTING, STANDING
from embodied_dialog.perception.people.skeleton import (
    HIPS,
    KNEES,
    SHOULDERS,
    Floats,
    Rectangle,
    Skeleton,
)

_FLAT, _BENT, _STEEP = 0.4, 0.55, 0.85
"""How far a trunk or a thigh rises, as a share of its length."""
_SEATED, _UPRIGHT = 1.15, 1.25
"""Metres from the floor to the shoulders: below the first they sit, above the second they stand."""
_LEGGY = 2.6
"""The shoulders' height in trunk lengths, which is about 2 for somebody on a chair."""
_STRETCHED = 1.3
"""Metres along the floor, which only somebody who lies takes up."""
_TALL = 2.2
"""The height of a box against its width, from which whoever is in it stands."""


@dataclass(frozen=True)
class Stature:
    """A person's measurements from depth, in metres."""

    shoulders: float
    """Above the floor."""
    length: float
    """Along the floor."""
    trunk: float = 0.0
    """From the shoulders to the hips, if there is a skeleton."""


def judge_posture(
    skeleton: Skeleton | None, up: Floats, box: Rectangle, stature: Stature | None
) -> str:
    """Empty if it cannot be told. `up` is the vertical, in the optical frame."""
    left, top, right, bottom = box
    tall = bottom - top >= _TALL * (right - left)
    low = stature is not None and stature.shoulders < _SEATED
    high = stature is not None and stature.shoulders > _UPRIGHT
    if skeleton is None:
        if stature and low:
            return LYING if stature.length > _STRETCHED else SITTING
        return STANDING if high or tall else ""
    joints = skeleton.metres
    trunk = _rise(joints[SHOULDERS].mean(axis=0) - joints[HIPS].mean(axis=0), up)
    # One leg is enough to stand on.
    thigh = _rise(joints[HIPS] - joints[KNEES], up).max()
    if trunk < _FLAT and thigh < _BENT and not (tall or high):
        return LYING
    legs = skeleton.visible[KNEES].all()
    if stature and low:
        child = legs and thigh > _STEEP and stature.shoulders > _LEGGY * stature.trunk
        return STANDING if child else SITTING
    if high:
        return SITTING if legs and thigh < _FLAT else STANDING  # On a bar stool.
    if skeleton.pixels[KNEES, 1].min() < bottom:
        return STANDING if thigh > _BENT else SITTING
    return STANDING if tall else ""


def _rise(limbs: Floats, up: Floats) -> Floats:
    return np.asarray(limbs @ up / np.linalg.norm(limbs, axis=-1).clip(1e-6))
