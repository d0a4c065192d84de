"""Stamps, geometry, traits and optional values: what the other messages are made of.

Numbers pass through `float` or `int` everywhere, because the generated C code aborts the
process on a field of the wrong Python type.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from builtin_interfaces import msg as builtin
from geometry_msgs import msg as geometry

import embodied_dialog.msg as msg
from embodied_dialog.core.geometry import Box, Point, Pose
from embodied_dialog.core.traits import Trait

_A = TypeVar("_A")
_B = TypeVar("_B")
_NANOSECONDS = 10**9


def optional_to_ros(convert: Callable[[_A], _B], value: _A | None) -> list[_B]:
    """A message has no optional fields, so a sequence of at most one stands for one."""
    return [] if value is None else [convert(value)]


def optional_from_ros(convert: Callable[[_A], _B], field: Sequence[_A]) -> _B | None:
    return convert(field[0]) if field else None


def index_to_ros(index: int | None) -> int:
    return -1 if index is None else int(index)


def index_from_ros(index: int) -> int | None:
    return None if index < 0 else index


def stamp_to_ros(stamp: int) -> builtin.Time:
    seconds, nanoseconds = divmod(int(stamp), _NANOSECONDS)
    return builtin.Time(sec=seconds, nanosec=nanoseconds)


def stamp_from_ros(time: builtin.Time) -> int:
    return int(time.sec * _NANOSECONDS + time.nanosec)


def point_to_ros(point: Point) -> geometry.Point:
    x, y, z = map(float, point)
    return geometry.Point(x=x, y=y, z=z)


def point_from_ros(point: geometry.Point) -> Point:
    return point.x, point.y, point.z


def pose_to_ros(pose: Pose) -> geometry.Pose:
    x, y, z, w = map(float, pose.orientation)
    orientation = geometry.Quaternion(x=x, y=y, z=z, w=w)
    return geometry.Pose(position=point_to_ros(pose.position), orientation=orientation)


def pose_from_ros(pose: geometry.Pose) -> Pose:
    turn = pose.orientation
    return Pose(point_from_ros(pose.position), (turn.x, turn.y, turn.z, turn.w))


def box_to_ros(box: Box | None) -> list[geometry.Point]:
    return [point_to_ros(box.low), point_to_ros(box.high)] if box else []


def box_from_ros(corners: Sequence[geometry.Point]) -> Box | None:
    return Box(point_from_ros(corners[0]), point_from_ros(corners[-1])) if corners else None


def trait_to_ros(trait: Trait) -> msg.Trait:
    return msg.Trait(predicate=trait.predicate, value=trait.value, holds=bool(trait.holds))


def trait_from_ros(trait: msg.Trait) -> Trait:
    return Trait(trait.predicate, trait.value, trait.holds)


def traits_to_ros(traits: Iterable[Trait]) -> list[msg.Trait]:
    return [trait_to_ros(trait) for trait in traits]


def traits_from_ros(traits: Iterable[msg.Trait]) -> tuple[Trait, ...]:
    return tuple(trait_from_ros(trait) for trait in traits)
