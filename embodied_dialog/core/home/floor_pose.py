"""A pose on the floor, read in the forms in which people and their tools save one."""

import math
from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel, ConfigDict, model_validator

from embodied_dialog.core.geometry import Point, Pose

_RADIANS, _DEGREES = ("yaw", "theta", "heading"), ("degrees", "yaw_deg", "yaw_degrees")
_QUATERNION = ("qx", "qy", "qz", "qw")
_LISTS = {2: ("x", "y"), 3: ("x", "y", "yaw"), 7: ("x", "y", "z", *_QUATERNION)}
_NESTED = {"position": "", "translation": "", "orientation": "q", "rotation": "q"}
_IGNORED = ("z", "roll", "pitch", "covariance")
SPOT_KEYS = frozenset(
    ("x", "y", "w", "pose", "header", "frame_id", *_RADIANS, *_DEGREES, *_QUATERNION)
).union(_NESTED, _IGNORED)
_LARGEST_YAW = 2 * math.pi + 0.02
_UNIT_TOLERANCE = 0.05


class FloorPose(BaseModel):
    """In the frame of Nav2's map, in metres and radians."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    x: float
    y: float
    yaw: float | None = None
    """Without it the robot faces the way that it came."""

    @classmethod
    def of(cls, pose: Pose) -> "FloorPose":
        x, y, _ = pose.position
        return cls(x=x, y=y, yaw=pose.yaw).rounded()

    def rounded(self) -> "FloorPose":
        return FloorPose(
            x=round(self.x, 2), y=round(self.y, 2), yaw=self.yaw and round(self.yaw, 2)
        )

    @property
    def point(self) -> Point:
        return self.x, self.y, 0.0

    @model_validator(mode="before")
    @classmethod
    def _as_saved(cls, saved: object) -> object:
        if isinstance(saved, FloorPose):
            return saved
        fields = _flattened(saved)
        frame = str(fields.pop("frame_id", "") or "map")
        if not frame.endswith("map"):
            raise ValueError(f"is in the frame {frame}: give it in the map's frame")
        yaw = _yaw(fields)
        return {key: fields[key] for key in fields if key not in _IGNORED} | {"yaw": yaw}


def _flattened(saved: object) -> dict[str, Any]:
    if isinstance(saved, list | tuple) and len(saved) in _LISTS:
        return dict(zip(_LISTS[len(saved)], saved, strict=True))
    if not isinstance(saved, Mapping):
        raise ValueError("should be like {x: 1.5, y: -2.0, yaw: 0.8}")
    fields: dict[str, Any] = {}
    for key, value in saved.items():
        if key == "pose":
            fields |= _flattened(value)
        elif key == "header" and isinstance(value, Mapping):
            fields["frame_id"] = value.get("frame_id", "")
        elif key in _NESTED:
            fields |= _axes(key, value)
        else:
            fields[key] = value
    if "w" in fields:  # A flat x, y, z, w has a position and the two parts of a turn about z.
        fields["qz"], fields["qw"] = fields.pop("z", 0.0), fields.pop("w")
    return fields


def _axes(key: str, value: object) -> dict[str, Any]:
    prefix = _NESTED[key]
    if isinstance(value, Mapping):
        return {prefix + axis if len(axis) == 1 else axis: each for axis, each in value.items()}
    if isinstance(value, list | tuple) and len(value) in ((4,) if prefix else (2, 3)):
        return {prefix + axis: each for axis, each in zip("xyzw", value, strict=False)}
    raise ValueError(f"{key} should have x, y, z{' and w' if prefix else ''}")


def _yaw(fields: dict[str, Any]) -> float | None:
    """Takes whatever gives the heading out of `fields`."""

    def taken(keys: tuple[str, ...]) -> dict[str, float]:
        given = {key: fields.pop(key) for key in keys if key in fields}
        return {key: _number(key, value) for key, value in given.items() if value is not None}

    yaws = list(taken(_RADIANS).values())
    if large := [yaw for yaw in yaws if abs(yaw) > _LARGEST_YAW]:
        raise ValueError(f"a yaw is in radians: for degrees write 'degrees: {large[0]:g}'")
    yaws += map(math.radians, taken(_DEGREES).values())
    if parts := taken(_QUATERNION):
        x, y, z, w = (parts.get(key, 0.0) for key in _QUATERNION)
        length = math.hypot(x, y, z, w)
        if abs(length - 1) > _UNIT_TOLERANCE:
            raise ValueError(f"the quaternion has the length {length:.2g}, and should have 1")
        yaws.append(Pose((0, 0, 0), (x / length, y / length, z / length, w / length)).yaw)
    if any(abs(math.remainder(yaw - yaws[0], math.tau)) > _UNIT_TOLERANCE for yaw in yaws):
        raise ValueError("has two headings that differ: keep one")
    return yaws[0] if yaws else None


def _number(key: str, value: Any) -> float:
    try:
        return float(value)
    except (TypeError, ValueError):
        raise ValueError(f"{key} should be a number, not {value!r}") from None
