"""Points, poses and boxes, in metres and radians with REP-103 axes."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Point = tuple[float, float, float]
Quaternion = tuple[float, float, float, float]
"""x, y, z, w."""


def as_point(values: NDArray[np.floating]) -> Point:
    return float(values[0]), float(values[1]), float(values[2])


def floor_distance(a: Point, b: Point) -> float:
    return math.hypot(a[0] - b[0], a[1] - b[1])


def _product(a: Quaternion, b: Quaternion) -> Quaternion:
    ax, ay, az, aw = a
    bx, by, bz, bw = b
    return (
        aw * bx + ax * bw + ay * bz - az * by,
        aw * by - ax * bz + ay * bw + az * bx,
        aw * bz + ax * by - ay * bx + az * bw,
        aw * bw - ax * bx - ay * by - az * bz,
    )


@dataclass(frozen=True)
class Pose:
    """A frame's place in `map`."""

    position: Point
    orientation: Quaternion = (0.0, 0.0, 0.0, 1.0)

    @classmethod
    def facing(cls, position: Point, yaw: float) -> "Pose":
        return cls(position, (0.0, 0.0, math.sin(yaw / 2), math.cos(yaw / 2)))

    @classmethod
    def optical(cls, position: Point, yaw: float, pitch: float = 0.0) -> "Pose":
        """A camera's optical frame (z forward, x right, y down). Positive pitch looks down."""
        tilt = (0.0, math.sin(pitch / 2), 0.0, math.cos(pitch / 2))
        body = _product(cls.facing(position, yaw).orientation, tilt)
        return cls(position, _product(body, (-0.5, 0.5, -0.5, 0.5)))

    @property
    def rotation(self) -> NDArray[np.float64]:
        x, y, z, w = self.orientation
        return np.array(
            [
                [1 - 2 * (y * y + z * z), 2 * (x * y - z * w), 2 * (x * z + y * w)],
                [2 * (x * y + z * w), 1 - 2 * (x * x + z * z), 2 * (y * z - x * w)],
                [2 * (x * z - y * w), 2 * (y * z + x * w), 1 - 2 * (x * x + y * y)],
            ]
        )

    @property
    def yaw(self) -> float:
        x, y, z, w = self.orientation
        return math.atan2(2 * (x * y + z * w), 1 - 2 * (y * y + z * z))


@dataclass(frozen=True)
class Box:
    """Aligned with the axes of `map`."""

    low: Point
    high: Point

    @property
    def centre(self) -> Point:
        (x0, y0, z0), (x1, y1, z1) = self.low, self.high
        return (x0 + x1) / 2, (y0 + y1) / 2, (z0 + z1) / 2

    @property
    def size(self) -> Point:
        (x0, y0, z0), (x1, y1, z1) = self.low, self.high
        return x1 - x0, y1 - y0, z1 - z0

    def union(self, other: "Box") -> "Box":
        x0, y0, z0 = map(min, self.low, other.low)
        x1, y1, z1 = map(max, self.high, other.high)
        return Box((x0, y0, z0), (x1, y1, z1))

    def gap(self, other: "Box") -> float:
        """The shortest distance between the boxes: zero where they touch."""
        sides = zip(self.low, self.high, other.low, other.high, strict=True)
        return math.hypot(*(max(a0 - b1, b0 - a1, 0.0) for a0, a1, b0, b1 in sides))

    def floor_gap(self, point: Point) -> float:
        """The distance along the floor from `point` to the footprint."""
        return math.hypot(
            *(max(self.low[i] - point[i], point[i] - self.high[i], 0.0) for i in (0, 1))
        )
