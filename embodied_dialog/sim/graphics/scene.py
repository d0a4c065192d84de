"""The values that go into the renderer and come out of it.

Coordinates are Unity's: left-handed, in metres, with y up. Yaw is in degrees clockwise seen from
above, so 0 faces +z and 90 faces +x. An object's origin is the centre of its base, and its front
faces its own +z.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

Vector = tuple[float, float, float]
Rgb = tuple[int, int, int]
Floats = NDArray[np.float32]

IMAGE_SIZE = 300


@dataclass(frozen=True)
class Figure:
    """What shows of a person."""

    top: Rgb
    posture: str = "standing"
    gesture: str = ""
    build: int = 0
    """The seed of their height, skin, hair, trousers and sleeves, and of how they hold an arm."""


@dataclass(frozen=True)
class Look:
    """The states of an object that can be seen. `colour` is set once it has been recoloured."""

    open: bool = False
    on: bool = False
    broken: bool = False
    dirty: bool = False
    eaten: bool = False
    sparking: bool = False
    infected: bool = False
    overloaded: bool = False
    contents: tuple[str, ...] = ()
    colour: str | None = None
    hot: bool = False
    cold: bool = False


@dataclass(frozen=True)
class Prop:
    """An object in the scene. `instance`, above zero, is its value in `Frame.instances`."""

    type_name: str
    position: Vector
    yaw: float
    look: Look | Figure
    instance: int
    scale: float = 1.0


@dataclass(frozen=True)
class Block:
    """An axis-aligned piece of the building, whose instance is zero, or of a plain object."""

    low: Vector
    high: Vector
    rgb: Rgb
    instance: int = 0


@dataclass(frozen=True)
class PinholeCamera:
    """A square pinhole camera. Angles are degrees, and a positive pitch looks down."""

    position: Vector
    yaw: float
    pitch: float = 0.0
    fov: float = 90.0


@dataclass(frozen=True, eq=False)
class Frame:
    """One view. Depth is metres along the optical axis; normals are world axes mapped to 0-255."""

    colour: NDArray[np.uint8]
    depth: Floats
    instances: NDArray[np.int32]
    normals: NDArray[np.uint8]
