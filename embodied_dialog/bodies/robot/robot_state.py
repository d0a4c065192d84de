"""The robot's state from TF, the camera, the map and heartbeats, with checks for stale data."""

from dataclasses import dataclass

from embodied_dialog.bodies.robot.battery import Power
from embodied_dialog.bodies.robot.camera import (
    Calibration,
    CameraError,
    CameraImage,
    RgbdCamera,
    Shot,
)
from embodied_dialog.bodies.robot.floor import Floor, Grid
from embodied_dialog.bodies.robot.given_places import GivenPlaces
from embodied_dialog.bodies.robot.settings import RobotSettings
from embodied_dialog.bodies.robot.transforms import SECOND, TfLink, TransformError, Transforms
from embodied_dialog.core.geometry import Pose


@dataclass(frozen=True)
class Tick:
    """The time that has passed.

    Time passes only by these, so that a pause of this process is not taken for a fault.
    """

    seconds: float


@dataclass(frozen=True)
class TfLinks:
    links: tuple[TfLink, ...]


@dataclass(frozen=True)
class DialogBeat:
    busy: bool = False
    asking: bool = False


@dataclass(frozen=True)
class NodeBeat:
    name: str
    process: str
    """Tells a restarted node from the one that died."""


@dataclass(frozen=True)
class Takeover:
    """Whether this action of Nav2's is running a goal that is not the agent's."""

    action: str
    active: bool


_HAZARD_AFTER_DEATH = 2.0
"""Seconds for which a node's death is a hazard, so that it also ends a task between two steps."""


class RobotState:
    """The latest of each of the robot's inputs, and whether it is safe to move on them.

    Only the robot's own stamps are compared, so its clock need not agree with this host's.
    """

    def __init__(self, settings: RobotSettings) -> None:
        self._settings = settings
        self._transforms = Transforms()
        self.camera = RgbdCamera(settings, self._transforms)
        self.floor: Floor | None = None
        self.dialog = DialogBeat()
        self.power = Power()
        self.waking = False
        """It is leaving its dock, and the camera may not be on yet."""
        self.docking = False
        """Nav2's docking server is finding its own way, and may send Nav2 a goal."""
        self.given: GivenPlaces | None = None
        self.clock = 0.0
        self.shot: Shot | None = None
        """The newest."""
        self._located: int | None = None
        self._heard: dict[str, float] = {}
        self._causes: dict[str, str] = {}
        self._nodes: dict[NodeBeat, float] = {}
        self._takeovers: dict[str, bool] = {}

    def absorb(self, event: object) -> None:
        self.power.absorb(event)
        match event:
            case GivenPlaces():
                self.given = event
            case TfLinks(links):
                for link in links:
                    self._transforms.add(link)
            case CameraImage() | Calibration():
                self.camera.add(event)
            case Grid():
                self.floor = Floor(event, self._settings.radius)
            case DialogBeat():
                self.dialog, self._heard["dialog"] = event, self.clock
            case NodeBeat():
                self._nodes[event] = self.clock
            case Takeover(action, active):
                self._takeovers[action] = active
            case Tick(seconds):
                self.clock += seconds
                forgotten = self.clock - self._settings.timeouts.nodes - _HAZARD_AFTER_DEATH
                self._nodes = {node: at for node, at in self._nodes.items() if at > forgotten}
                self._follow_tf()
                self._follow_camera()
                located = self.power.docked and not self.is_lost and not self.waking
                self.power.advance(seconds, self._pose_if_known() if located else None)

    @property
    def stamp(self) -> int:
        """Of the newest pose."""
        frames = self._settings.frames
        return self._transforms.latest(frames.map, frames.base) or 0

    def pose(self) -> Pose:
        frames = self._settings.frames
        return self._transforms.lookup(frames.map, frames.base, self.stamp)

    def pose_near(self, stamp: int) -> Pose:
        """At that stamp, unless the base is on a branch of the tree that has yet to reach it."""
        frames = self._settings.frames
        try:
            return self._transforms.lookup(frames.map, frames.base, stamp)
        except TransformError:
            return self.pose()

    @property
    def taken_over(self) -> bool:
        return any(self._takeovers.values()) and not self.docking

    @property
    def is_lost(self) -> bool:
        return self._is_stale("tf", self._settings.timeouts.tf)

    @property
    def blindness(self) -> str:
        """Why no observation can be made. Empty when one can."""
        topics, timeouts = self._settings.topics, self._settings.timeouts
        if self.is_lost:
            return f"the pose on {topics.tf} is stale: {self._causes.get('tf', 'nothing has come')}"
        if self.shot is None or self._is_stale("camera", timeouts.camera):
            return f"the camera is stale: {self._causes.get('camera', 'nothing has come')}"
        if (lag := ((self._located or 0) - self.shot.stamp) / SECOND) > timeouts.camera:
            return f"the camera is stale: {topics.colour} is {lag:.1f} s behind {topics.tf}"
        return ""

    @property
    def missing(self) -> str:
        """The topic whose one message has yet to come, if any."""
        topics = self._settings.topics
        return topics.map if self.floor is None else topics.places if self.given is None else ""

    @property
    def hazard(self) -> str:
        """Why the robot must not move. Empty when it may."""
        if self.taken_over:
            return "somebody else has given Nav2 a goal, and I give way until it has ended"
        for node, heard in self._nodes.items():
            if self.clock - heard > self._settings.timeouts.nodes:
                return f"the node {node.name} has died, or is cut off"
        if (blindness := self.blindness) and (
            self.is_lost or not (self.power.docked or self.waking)
        ):
            return blindness
        if missing := self.missing:
            return f"nothing has come on {missing}"
        if self._is_stale("dialog", self._settings.timeouts.dialog):
            return "the topic dialog_state is silent"
        return ""

    def _pose_if_known(self) -> Pose | None:
        try:
            return self.pose()
        except TransformError:
            return None

    def _is_stale(self, source: str, timeout: float) -> bool:
        return source not in self._heard or self.clock - self._heard[source] > timeout

    def _follow_tf(self) -> None:
        frames = self._settings.frames
        try:
            stamp = self.stamp
            self.pose()
        except TransformError as error:
            self._causes["tf"] = str(error)
            return
        self._causes["tf"] = f"the transform from '{frames.map}' to '{frames.base}' has stopped"
        if stamp != self._located:
            self._located, self._heard["tf"] = stamp, self.clock

    def _follow_camera(self) -> None:
        try:
            shot = self.camera.shot()
        except CameraError as error:
            self._causes["camera"] = str(error)
            return
        topics, last = self._settings.topics, self.shot
        # Either stream may go on by itself for a while, paired with the other's last frame.
        behind = topics.depth if self._is_ahead(shot) else topics.colour
        self._causes["camera"] = f"nothing new has come on {behind}"
        if last is None or (shot.stamp, shot.depth.stamp) != (last.stamp, last.depth.stamp):
            self.shot, self._heard["camera"] = shot, self.clock

    def _is_ahead(self, shot: Shot) -> bool:
        return self.camera.newest_colour > shot.depth.stamp + self._settings.max_skew * SECOND
