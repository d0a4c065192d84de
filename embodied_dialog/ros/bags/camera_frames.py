"""Reads RGB-D views from a camera's bag, with the same code as the robot's live camera."""

import math
from collections import deque
from collections.abc import Iterator, Mapping

from embodied_dialog.bodies.robot.camera import (
    Calibration,
    CameraError,
    CameraImage,
    RgbdCamera,
    Stream,
)
from embodied_dialog.bodies.robot.robot_state import TfLinks
from embodied_dialog.bodies.robot.settings import FrameNames, RobotSettings
from embodied_dialog.bodies.robot.transforms import SECOND, TransformError, Transforms
from embodied_dialog.core.bodies import LOOK
from embodied_dialog.core.files import InputError
from embodied_dialog.core.geometry import Pose
from embodied_dialog.core.observations import View
from embodied_dialog.ros.bags.camera_topics import TYPES, camera_topics
from embodied_dialog.ros.bags.reading import Bag
from embodied_dialog.ros.convert.sensors import sensors

_MOVED, _TURNED, _STALE = 0.15, math.radians(10), 5 * SECOND
"""A frame is worth a detector's time after any of these."""
_LAG = 25
"""Frames by which colour may be ahead of depth."""


class CameraFrames:
    def __init__(self, bag: Bag, remapped: Mapping[str, str], every: float = 0.0) -> None:
        """Raises unless at least one frame can be used. `every` is the least seconds between."""
        self.bag, self.topics, self._every = bag, camera_topics(bag, remapped), every * SECOND
        self.unusable = 0
        self.problem = ""
        """What was wrong with the first frame that could not be used."""
        self._transforms = Transforms(memory=math.inf)
        for _, links in self._events(self.topics.tf, self.topics.tf_static):
            for link in links.links if isinstance(links, TfLinks) else ():
                self._transforms.add(link)
        colour, depth = (remapped.get(f"{name}_frame", "") for name in ("colour", "depth"))
        self.frame = remapped.get("map_frame") or self._fixed_frame(colour)
        frames = FrameNames(map=self.frame, colour=colour, depth=depth)
        self._settings = RobotSettings(verbs=(LOOK,), topics=self.topics, frames=frames)
        if next(self.views(), None) is None:
            raise InputError(f"{bag.path}: no frame can be used: {self.problem}")

    def views(self) -> Iterator[tuple[int, int, View]]:
        """The time in the bag, the stamp and the view of each frame that shows something new."""
        camera, last = RgbdCamera(self._settings, self._transforms), None
        self.unusable, self.problem = 0, ""
        for info in filter(None, (self.topics.colour_info, self.topics.depth_info)):
            for _, lens in self._events(info, once=True):
                assert isinstance(lens, Calibration)
                camera.add(lens)
        for time, colour in self._paired(camera):
            try:
                shot = camera.shot_with(colour)
                if last is None or self._is_news(*last, shot.stamp, shot.colour_pose):
                    yield time, shot.stamp, camera.view(shot)
                    last = shot.stamp, shot.colour_pose
            except (CameraError, TransformError) as error:
                self.unusable, self.problem = self.unusable + 1, self.problem or str(error)

    def _paired(self, camera: RgbdCamera) -> Iterator[tuple[int, CameraImage]]:
        """Each colour image, once the camera has the depth that is nearest to it."""
        waiting, depth_stamp = deque[tuple[int, CameraImage]](), -1
        for time, picture in self._events(self.topics.colour, self.topics.depth):
            assert isinstance(picture, CameraImage)
            camera.add(picture)
            if picture.stream is Stream.COLOUR:
                waiting.append((time, picture))
            else:
                depth_stamp = picture.stamp
            while waiting and (waiting[0][1].stamp <= depth_stamp or len(waiting) > _LAG):
                yield waiting.popleft()
        yield from waiting

    def _is_news(self, then: int, old: Pose, now: int, new: Pose) -> bool:
        agreement = abs(sum(a * b for a, b in zip(old.orientation, new.orientation, strict=True)))
        turned = 2 * math.acos(min(agreement, 1.0)) > _TURNED
        changed = turned or math.dist(old.position, new.position) > _MOVED or now - then > _STALE
        return changed and now - then >= max(self._every, 1)

    def _fixed_frame(self, colour_frame: str) -> str:
        _, first = next(self._events(self.topics.colour))
        assert isinstance(first, CameraImage)
        chain = self._transforms.ancestry(colour_frame or first.frame)
        if len(chain) == 1:
            raise InputError(
                f"{self.bag.path}: TF does not place the camera's frame '{chain[0]}': name one of "
                f"{', '.join(sorted(self._transforms.frames))} with --remap colour_frame=FRAME"
            )
        return next((name for name in chain if name.rpartition("/")[2] == "map"), chain[-1])

    def _events(self, *names: str, once: bool = False) -> Iterator[tuple[int, object]]:
        readers = [sensor for sensor in sensors(self.topics) if sensor.topic in names]
        for topic, time, data in self.bag.raw(*names):
            message = self.bag.decode(topic, data, TYPES[self.bag.types[topic]])
            for sensor in (sensor for sensor in readers if sensor.topic == topic):
                try:
                    yield time, sensor.from_ros(message)
                except ValueError as error:
                    raise InputError(f"{self.bag.path}: {topic}: {error}") from None
            if once:
                return
