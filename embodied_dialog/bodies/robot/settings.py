"""The `robot_bridge` block of the parameter file. docs/robot.md describes each key."""

from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, field_validator

from embodied_dialog.core.bodies import LOOK
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.domain_files import Name, Version
from embodied_dialog.core.files import InputError, validated

_ROS_NAME = r"/?[A-Za-z_][A-Za-z0-9_]*(/[A-Za-z_][A-Za-z0-9_]*)*"
_Topic = Annotated[str, StringConstraints(pattern=f"^{_ROS_NAME}$")]
_OptionalTopic = Annotated[str, StringConstraints(pattern=f"^({_ROS_NAME})?$")]
_Frame = Annotated[str, StringConstraints(min_length=1)]
_Positive = Annotated[float, Field(gt=0)]
_REALSENSE = {
    "colour": "camera/camera/color/image_raw",
    "colour_info": "camera/camera/color/camera_info",
    "depth": "camera/camera/depth/image_rect_raw",
    "depth_info": "camera/camera/depth/camera_info",
}


class _Block(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Topics(_Block):
    colour: _Topic = "camera/color/image_raw"
    colour_info: _Topic = "camera/color/camera_info"
    depth: _Topic = "camera/depth/image_raw"
    depth_info: _OptionalTopic = "camera/depth/camera_info"
    """Empty for depth that is aligned to colour and has no camera info of its own."""
    instances: _OptionalTopic = ""
    labels: _OptionalTopic = ""
    """With `instances`, a simulator's own masks, for oracle perception."""
    places: _OptionalTopic = ""
    """A simulator's own poses, for a home that has none."""
    battery: _OptionalTopic = "battery_state"
    dock_status: _OptionalTopic = "dock_status"
    map: _Topic = "map"
    tf: _Topic = "tf"
    tf_static: _Topic = "tf_static"
    navigate: _Topic = "navigate_to_pose"
    manipulate: _Topic = "manipulate"

    def beside_navigate(self, action: str) -> str:
        """Another of Nav2's actions, which share a namespace."""
        return "".join((*self.navigate.rpartition("/")[:2], action))

    def on_a_realsense(self) -> "Topics | None":
        """The camera as realsense-ros names it. None once any camera topic has been chosen."""
        if self.model_fields_set.isdisjoint(_REALSENSE):
            return Topics.model_validate(_REALSENSE)
        return None


class FrameNames(_Block):
    map: _Frame = "map"
    base: _Frame = "base_link"
    colour: str = ""
    depth: str = ""
    """Optical frames, in place of those that the images name."""


class Timeouts(_Block):
    camera: _Positive = 3.0
    tf: _Positive = 2.0
    dialog: _Positive = 3.0
    nodes: _Positive = 1.2
    navigation: _Positive = 100.0
    manipulation: _Positive = 100.0
    waking: _Positive = 30.0


class Battery(_Block):
    reserve: float = Field(default=0.1, ge=0, lt=0.9)
    range: _Positive = 1500.0


class Viewpoint(_Block):
    x: float
    y: float
    yaw: float | None = None
    """Radians. Without it the robot faces the way that it came."""


Rooms = dict[str, dict[str, Viewpoint]]


class RobotSettings(_Block):
    version: Version = "1"
    verbs: tuple[Name, ...]
    arm: bool = False
    radius: _Positive = 0.3
    reach: _Positive = 1.2
    standoff: _Positive = 0.8
    move_speed: _Positive = 0.25
    stream_period: float = Field(default=1.0, ge=0)
    max_skew: float = Field(default=0.5, ge=0)
    max_width: int = Field(default=640, ge=32)
    places_file: str = ""
    dock_id: str = ""
    dock_type: str = ""
    battery: Battery = Battery()
    topics: Topics = Topics()
    frames: FrameNames = FrameNames()
    timeouts: Timeouts = Timeouts()
    rooms: Rooms = {}

    @field_validator("verbs")
    @classmethod
    def _can_look(cls, verbs: tuple[str, ...]) -> tuple[str, ...]:
        if LOOK not in verbs:
            raise ValueError(f"must include {LOOK}, with which the planner checks on a step")
        return verbs


def read_settings(values: Mapping[str, Any], domain: Domain, origin: str) -> RobotSettings:
    """`values` are ROS parameters: a dot in a name stands for a level of the file."""
    tree: dict[str, Any] = {}
    for name, value in values.items():
        *path, last = name.split(".")
        block = tree
        for key in path:
            block = block.setdefault(key, {})
            if not isinstance(block, dict):
                raise InputError(f"{origin}: {key}: should be keys with values")
        block[last] = value
    settings = validated(RobotSettings, tree, origin)
    if settings.standoff >= settings.reach:
        raise InputError(f"{origin}: standoff: must be less than reach, {settings.reach:g}")
    if bool(settings.topics.instances) != bool(settings.topics.labels):
        raise InputError(f"{origin}: topics: give both instances and labels, or neither")
    return settings.model_copy(update={"rooms": known_rooms(settings.rooms, domain, origin)})


def known_rooms(rooms: Rooms, domain: Domain, origin: str) -> Rooms:
    """Under the domain's own keys. A room may be written as any of its names."""
    both = (*domain.rooms.items(), *domain.written.rooms.items())
    keys = {_plain(name): key for key, room in both for name in (*room.names, key)}
    known: Rooms = {}
    for name, viewpoints in rooms.items():
        if _plain(name) not in keys:
            raise InputError(
                f"{origin}: rooms.{name}: the domain has only {', '.join(domain.rooms)}; "
                "add the room to a copy of its objects.yaml"
            )
        known.setdefault(keys[_plain(name)], {}).update(viewpoints)
    return known


def _plain(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))
