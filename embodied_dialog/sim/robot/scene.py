"""The people and things that the stand-in robot is given. docs/stand-in.md describes the file."""

from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

_Positive = Annotated[float, Field(gt=0)]
_Side = Annotated[float, Field(gt=0, le=1)]
Version = Annotated[Literal["1"], BeforeValidator(str)]
Where = str | tuple[float, float]
"""A room, a place, or x and y."""


class _Entry(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)


class Profile(_Entry):
    at: Where
    id: str = ""
    name: str = ""
    """Without one they say nothing, and the user answers for them."""
    wearing: str = ""
    posture: Literal["standing", "sitting", "lying"] = "standing"
    gesture: Literal[
        "", "waving", "raising left arm", "raising right arm", "pointing left", "pointing right"
    ] = ""
    answer: str = ""
    """To any question but that of their name."""
    question: str = ""
    """What they ask when they are invited to."""
    goes_to: Where = ""
    """Where they lead a robot that follows them."""
    moves_to: Where = ""
    """Where they turn up once the robot has spoken to them and left."""


class SceneItem(_Entry):
    name: str = Field(min_length=1)
    at: str = ""
    id: str = ""
    size: tuple[_Side, _Side, _Side] = (0.09, 0.14, 0.09)
    """Width, height and depth."""
    weight: _Positive | None = None


class Scene(_Entry):
    version: Version = "1"
    people: tuple[Profile, ...] | None = None
    things: tuple[SceneItem, ...] | None = None
    """Either one, when it is left out, is that of the home."""
