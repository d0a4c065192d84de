"""The robot's camera: a world as the renderer's scene, and frames as Arena's images."""

import base64
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from embodied_dialog.sim.geometry import bearing
from embodied_dialog.sim.graphics import Frame, Look, PinholeCamera, Prop, Renderer
from embodied_dialog.sim.things import SimObject, State
from embodied_dialog.sim.world import EYE_HEIGHT, SimWorld

FIELD_OF_VIEW = 90.0
SURVEY_FIELD_OF_VIEW = 100.0

_GLASS_FRONTED = "VendingMachine_01"
_DEPTH_UNITS_A_METRE = 255**3 / 1000
_SCRAMBLE = 0x9E3779
_OPAQUE = np.uint32(0xFF000000)


@dataclass(frozen=True)
class EncodedView:
    """One view, as base64 PNG."""

    colour: str
    depth: str
    instances: str
    normals: str
    seen: frozenset[int]


def instance_colour(instance: int) -> tuple[int, int, int]:
    """An odd multiplier gives each instance its own colour, and the building black."""
    word = instance * _SCRAMBLE & 0xFFFFFF
    return word >> 16, word >> 8 & 0xFF, word & 0xFF


class RobotCamera:
    def __init__(self, world: SimWorld) -> None:
        self._world = world
        self._renderer = Renderer()
        self._revision = -1
        self._drawn: set[SimObject] = set()
        self._latest: dict[PinholeCamera, EncodedView] = {}

    def shoot(
        self, turns: tuple[float, ...] = (0,), fov: float = FIELD_OF_VIEW
    ) -> list[EncodedView]:
        self._refresh()
        robot = self._world.robot
        eye = robot.x, EYE_HEIGHT, robot.z
        cameras = [PinholeCamera(eye, (robot.yaw + t) % 360, self._world.pitch, fov) for t in turns]
        dim = not self._world.lit(self._world.room)
        self._latest = {
            camera: self._latest.get(camera) or _encode(self._renderer.render(camera, dim))
            for camera in cameras
        }
        return list(self._latest.values())

    def draws(self, thing: SimObject) -> bool:
        self._refresh()
        return thing in self._drawn

    def pixels(self, thing: SimObject, x: float, z: float, fov: float = FIELD_OF_VIEW) -> int:
        """About how much of a level view from there, facing it, the thing would fill."""
        self._refresh()
        camera = PinholeCamera(
            (x, EYE_HEIGHT, z), bearing(thing.pose.x - x, thing.pose.z - z), 0, fov
        )
        return self._renderer.visible_pixels(camera, thing.instance)

    def _refresh(self) -> None:
        world = self._world
        if self._revision == world.revision:
            return
        self._revision, self._latest = world.revision, {}
        drawn = on_show(world)
        self._drawn = set(drawn)
        self._renderer.set_scene(world.building.blocks, map(as_prop, drawn))


def on_show(world: SimWorld) -> list[SimObject]:
    """All that is neither in the robot's hand nor shut away."""
    return [t for t in world.things.values() if not world.in_hand(t) and not hidden(t)]


def hidden(thing: SimObject) -> bool:
    container = thing.shut_in()
    return container is not None and container.type != _GLASS_FRONTED


def as_prop(thing: SimObject) -> Prop:
    states = thing.states
    look = Look(
        open=State.OPENED in states,
        on=State.TOGGLED in states,
        broken=State.BROKEN in states,
        dirty=State.DIRTY in states,
        eaten=State.EATEN in states,
        sparking=State.SPARKING in states,
        infected=State.INFECTED in states,
        overloaded=State.OVERLOADED in states,
        hot=State.HOT in states,
        cold=State.COLD in states,
        contents=tuple(name.lower() for name in thing.contents),
        colour=thing.colour.lower() if thing.colour else None,
    )
    return Prop(thing.type, thing.pose.position, thing.pose.yaw, look, thing.instance, thing.scale)


def _encode(frame: Frame) -> EncodedView:
    units = (frame.depth * np.float32(_DEPTH_UNITS_A_METRE) + np.float32(0.5)).astype(np.uint32)
    high = units // np.uint32(255)
    red = high // np.uint32(255)
    depth = red << 16 | (high - red * 255) << 8 | (units - high * 255)
    counts = np.bincount(frame.instances.ravel())
    palette = np.arange(len(counts), dtype=np.uint32) * np.uint32(_SCRAMBLE) | _OPAQUE
    return EncodedView(
        colour=_png(cv2.cvtColor(frame.colour, cv2.COLOR_RGB2BGRA)),
        depth=_png(_channels(depth)),
        instances=_png(_channels(palette.take(frame.instances))),
        normals=_png(cv2.cvtColor(frame.normals, cv2.COLOR_RGB2BGRA)),
        seen=frozenset(np.flatnonzero(counts).tolist()),
    )


def _channels(words: NDArray[np.integer]) -> NDArray[np.uint8]:
    """0xAARRGGBB words as OpenCV's BGRA."""
    return words.astype("<u4", copy=False).view(np.uint8).reshape(*words.shape, 4)


def _png(image: cv2.typing.MatLike) -> str:
    # With no options OpenCV uses run-length coding, which is faster than any compression level.
    return base64.b64encode(cv2.imencode(".png", image)[1].tobytes()).decode("ascii")
