"""Arena's replies, validated once and turned from Unity's axes into REP-103's."""

import math
from functools import cached_property
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field
from pydantic.alias_generators import to_camel

from embodied_dialog.core.geometry import Point, Pose
from embodied_dialog.core.observations import Label
from embodied_dialog.core.traits import FILLED, Trait

# Only what a camera could tell. The oracle must not pass on the rest, such as power or locks.
_VISIBLE_STATES = {
    "OPENED": "open",
    "TOGGLED": "on",
    "BROKEN": "broken",
    "HOT": "hot",
    "COLD": "cold",
    "DIRTY": "dirty",
    "EATEN": "eaten",
    "SPARKING": "sparking",
    "INFECTED": "infected",
    "OVERLOADED": "overloaded",
}
_OrEmpty = BeforeValidator(lambda value: value or {})
_OrNoItems = BeforeValidator(lambda value: value or [])
_OrNone = BeforeValidator(lambda value: value or None)


class _Part(BaseModel):
    model_config = ConfigDict(alias_generator=to_camel, allow_inf_nan=False)


class Vector(_Part):
    """A vector in Unity's axes: left-handed, with y up and z forward."""

    x: float = 0.0
    y: float = 0.0
    z: float = 0.0

    @property
    def point(self) -> Point:
        return self.z, -self.x, self.y

    @property
    def on_floor(self) -> Point:
        return self.z, -self.x, 0.0


class _Rotation(Vector):
    w: float = 1.0

    @property
    def yaw(self) -> float:
        x, y, z, w = self.x, self.y, self.z, self.w
        return -math.atan2(2 * (x * z + w * y), 1 - 2 * (x * x + y * y))


class _Colour(_Part):
    r: int
    g: int
    b: int


class SceneObject(_Part):
    id: str = Field(alias="objectID")
    object_type: str | None = None
    position: Vector = Vector()
    rotation: _Rotation = _Rotation()
    current_room: str | None = None
    instance_segmentation_color: _Colour | None = None
    current_states: Annotated[dict[str, Any], _OrEmpty] = {}
    parent_receptacle: Annotated[str | None, _OrNone] = None

    @property
    def pose(self) -> Pose:
        return Pose.facing(self.position.on_floor, self.rotation.yaw)

    @property
    def colour_key(self) -> int:
        """Its colour in the instance image as one number; zero when it has none."""
        colour = self.instance_segmentation_color
        return colour.r << 16 | colour.g << 8 | colour.b if colour else 0

    @property
    def label(self) -> Label:
        states = {
            name: value
            for name, value in self.current_states.items()
            if str(value).lower() not in ("false", "none", "0", "")
        }
        traits = [Trait(_VISIBLE_STATES[name]) for name in states if name in _VISIBLE_STATES]
        if isinstance(contents := states.get("FILLED"), str) and contents.lower() != "true":
            traits += [Trait(FILLED, name.strip().lower()) for name in contents.split(",")]
        return Label(self.object_type or "", tuple(traits))


class _Agent(_Part):
    right_hand_held_object: str | None = None


class _Metadata(_Part):
    viewpoints: Annotated[dict[str, Vector], _OrEmpty] = Field(default={}, alias="GoToPoints")


class _GoalProgress(_Part):
    is_finished: bool = False


class _Progress(_Part):
    goals: Annotated[list[_GoalProgress], _OrNoItems] = Field(default=[], alias="ChallengeGoals")


class ArenaReply(_Part):
    last_action_success: str
    color_image: Annotated[list[str], _OrNoItems] = []
    depth_image: Annotated[list[str], _OrNoItems] = []
    instance_segmentation_image: Annotated[list[str], _OrNoItems] = []
    objects: Annotated[list[SceneObject], _OrNoItems] = []
    agent: Annotated[_Agent, _OrEmpty] = _Agent()
    scene_metadata: Annotated[_Metadata, _OrEmpty] = _Metadata()
    challenge_progress: Annotated[_Progress, _OrEmpty] = _Progress()
    stand_in_error: str = ""
    """Why the stand-in refused the mission. The real simulator has no way to say."""

    @cached_property
    def robot(self) -> SceneObject | None:
        return next((thing for thing in self.objects if "TAM_" in thing.id), None)

    @cached_property
    def held(self) -> SceneObject | None:
        held = self.agent.right_hand_held_object
        if not held:
            return None
        unlisted = {"objectID": held, "objectType": held.rpartition("_")[0]}
        listed = (thing for thing in self.objects if thing.id == held)
        return next(listed, SceneObject.model_validate(unlisted))
