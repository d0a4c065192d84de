"""Judges waving, a raised arm and pointing. Left and right are the person's own.

It measures in the image, in trunk lengths, because a single camera's depths of joints are rough.
"""

import math
from collections import deque
from dataclasses import dataclass

import numpy as np

from embodied_dialog.core.traits import POINTING, RAISING, WAVING
from embodied_dialog.perception.people.skeleton import (
    ELBOWS,
    HIPS,
    SHOULDERS,
    WRISTS,
    Floats,
    Skeleton,
)

_HAND_UP, _OVERHEAD = 0.6, 0.5
"""For a raised arm: the hand at least so far above the shoulder, and at most so far beside it."""
_FOREARM_UP, _CLEAR_OF_THE_HEAD = 0.25, 0.5
"""For waving: the hand above the elbow, and beside the body's middle, unlike one on a phone."""
_REACH, _LEVEL = 0.65, 0.5
"""For pointing: the hand at least so far out from the shoulder, and at most so far off level."""
_FACING = 0.35
"""The width of the shoulders from which it shows which way is left."""
_SWING = math.radians(20)
_WAVE = 3 * 10**9
"""Nanoseconds within which a forearm swings there and back."""


@dataclass(frozen=True)
class _Raised:
    stamp: int
    side: int
    shoulder: Floats
    lean: float
    """Of the forearm, in radians."""


class Gestures:
    """Classifies gestures. It keeps a few seconds of raised arms, to detect a wave's swing."""

    def __init__(self) -> None:
        self._raised: deque[_Raised] = deque(maxlen=100)

    def judge(self, skeleton: Skeleton, stamp: int = 0) -> str | None:
        """Empty for no gesture, and None if it cannot be told."""
        pixels, visible = skeleton.pixels, skeleton.visible
        neck = pixels[SHOULDERS].mean(axis=0)
        x, y = trunk = neck - pixels[HIPS].mean(axis=0)
        length = math.hypot(x, y)
        if not visible[SHOULDERS].all() or length < 0.7 * math.dist(*pixels[SHOULDERS]) + 1:
            return None
        joints = (pixels - neck) @ np.array([(-y, x), trunk]).T / length**2
        leftwards = joints[SHOULDERS[0], 0] - joints[SHOULDERS[1], 0]
        found = []
        for side, arm in enumerate(zip(SHOULDERS, ELBOWS, WRISTS, strict=True)):
            if not visible[list(arm)].all():
                continue
            shoulder, elbow, wrist = joints[list(arm)]
            (out, rise), forearm = wrist - shoulder, wrist - elbow
            if rise > _HAND_UP and abs(out) < _OVERHEAD:
                raised = _Raised(stamp, side, pixels[arm[0]], math.atan2(*forearm))
                found.append((3, WAVING if self._swings(raised, length) else RAISING[side]))
            elif abs(out) > _REACH and abs(rise) < _LEVEL and abs(forearm[0]) > forearm[1]:
                way = int(out * leftwards < 0) if abs(leftwards) > _FACING else side
                found.append((1, POINTING[way]))
            elif rise > 0 and forearm[1] > _FOREARM_UP and abs(wrist[0]) > _CLEAR_OF_THE_HEAD:
                found += [(2, WAVING)] if leftwards > _FACING else []  # At the robot.
        return max(found, default=(0, ""))[1]

    def _swings(self, now: _Raised, length: float) -> bool:
        leans = [
            earlier.lean
            for earlier in self._raised
            if 0 < now.stamp - earlier.stamp < _WAVE
            and earlier.side == now.side
            and math.dist(earlier.shoulder, now.shoulder) < length / 2
        ] + [now.lean]
        self._raised.append(now)
        # An arm that is only being raised or lowered leans one way.
        there = np.max(leans - np.minimum.accumulate(leans))
        back = np.max(np.maximum.accumulate(leans) - leans)
        return bool(min(there, back) > _SWING)
