"""Plan-view geometry in Unity's frame: yaw is degrees clockwise from +z, seen from above."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

Vector = tuple[float, float, float]
Floats = NDArray[np.float64]

_TOUCHING = 1e-6


def heading(yaw: float) -> tuple[float, float]:
    """The unit (x, z) step of something that faces `yaw`."""
    angle = math.radians(yaw)
    return round(math.sin(angle), 12), round(math.cos(angle), 12)


def bearing(dx: float, dz: float) -> float:
    return math.degrees(math.atan2(dx, dz)) % 360


@dataclass(frozen=True)
class UnityPose:
    x: float
    y: float
    z: float
    yaw: float = 0.0

    @property
    def position(self) -> Vector:
        return self.x, self.y, self.z

    def compose(self, offset: Vector, turn: float = 0.0, scale: float = 1.0) -> UnityPose:
        """The pose at `offset` (right, up, forward) in this pose's own frame."""
        sin, cos = heading(self.yaw)
        right, up, forward = (scale * length for length in offset)
        return UnityPose(
            self.x + right * cos + forward * sin,
            self.y + up,
            self.z - right * sin + forward * cos,
            (self.yaw + turn) % 360,
        )

    def mirrored(self) -> UnityPose:
        return UnityPose(-self.x, self.y, self.z, -self.yaw % 360)


@dataclass(frozen=True)
class UnityBox:
    """An axis-aligned volume. Without heights it reaches from floor to ceiling."""

    x0: float
    z0: float
    x1: float
    z1: float
    y0: float = 0.0
    y1: float = 3.0

    @classmethod
    def around(cls, pose: UnityPose, size: Vector) -> Self:
        """The bounds of something of `size` whose base is centred on `pose`."""
        sin, cos = (abs(part) for part in heading(pose.yaw))
        width, height, depth = size
        dx, dz = (width * cos + depth * sin) / 2, (width * sin + depth * cos) / 2
        return cls(pose.x - dx, pose.z - dz, pose.x + dx, pose.z + dz, pose.y, pose.y + height)

    @classmethod
    def enclosing(cls, boxes: Iterable[UnityBox]) -> Self:
        table = tabulate(boxes)
        (x0, z0, _, _, y0, _), (_, _, x1, z1, _, y1) = table.min(0).tolist(), table.max(0).tolist()
        return cls(x0, z0, x1, z1, y0, y1)

    @property
    def centre(self) -> tuple[float, float]:
        return (self.x0 + self.x1) / 2, (self.z0 + self.z1) / 2

    def grown(self, margin: float) -> UnityBox:
        return UnityBox(
            self.x0 - margin, self.z0 - margin, self.x1 + margin, self.z1 + margin, self.y0, self.y1
        )

    def mirrored(self) -> UnityBox:
        return UnityBox(-self.x1, self.z0, -self.x0, self.z1, self.y0, self.y1)

    def covers(self, x: float, z: float) -> bool:
        return self.x0 <= x <= self.x1 and self.z0 <= z <= self.z1

    def overlaps(self, other: UnityBox) -> bool:
        return (
            self.x0 < other.x1 - _TOUCHING
            and other.x0 < self.x1 - _TOUCHING
            and self.z0 < other.z1 - _TOUCHING
            and other.z0 < self.z1 - _TOUCHING
            and self.y0 < other.y1 - _TOUCHING
            and other.y0 < self.y1 - _TOUCHING
        )

    def distance(self, x: float, z: float) -> float:
        return math.hypot(max(self.x0 - x, 0, x - self.x1), max(self.z0 - z, 0, z - self.z1))

    def distances(self, xs: Floats, zs: Floats) -> Floats:
        dx = np.maximum(np.maximum(self.x0 - xs, xs - self.x1), 0)
        dz = np.maximum(np.maximum(self.z0 - zs, zs - self.z1), 0)
        return np.asarray(np.hypot(dx, dz))

    def nearest(self, x: float, z: float) -> tuple[float, float]:
        return min(max(x, self.x0), self.x1), min(max(z, self.z0), self.z1)


def tabulate(boxes: Iterable[UnityBox]) -> Floats:
    """One row a box, in the order of `UnityBox`'s fields, for the functions below."""
    return np.array([(b.x0, b.z0, b.x1, b.z1, b.y0, b.y1) for b in boxes], float).reshape(-1, 6)


def overlapping(boxes: Floats, others: Floats) -> NDArray[np.bool_]:
    """For each of `boxes`, whether it overlaps any of `others`."""
    overlap = np.ones((len(boxes), len(others)), bool)
    for low, high in ((0, 2), (1, 3), (4, 5)):
        overlap &= boxes[:, low, None] < others[:, high] - _TOUCHING
        overlap &= others[:, low] < boxes[:, high, None] - _TOUCHING
    return np.asarray(overlap.any(axis=1))


def obstructed(starts: Floats, ends: Floats, boxes: Floats) -> NDArray[np.bool_]:
    """For each level line between (x, z) points, whether it passes through any footprint."""
    step = (ends - starts)[:, None]
    step = np.where(step == 0, 1e-12, step)
    first, second = ((boxes[:, side : side + 2] - starts[:, None]) / step for side in (0, 2))
    enter = np.minimum(first, second).max(axis=2).clip(min=0)
    leave = np.maximum(first, second).min(axis=2).clip(max=1)
    return np.asarray((enter < leave - _TOUCHING).any(axis=1))
