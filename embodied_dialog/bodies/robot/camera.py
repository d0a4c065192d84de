"""Synchronises an RGB-D camera's streams, and looks up each image's pose in TF."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any

import numpy as np

from embodied_dialog.bodies.robot.camera_mounting import OPTICAL, is_body_frame, upright
from embodied_dialog.bodies.robot.registration import Lens, coincide, registered, straightened
from embodied_dialog.bodies.robot.settings import RobotSettings
from embodied_dialog.bodies.robot.transforms import (
    REWIND,
    SECOND,
    TransformError,
    Transforms,
    compose,
)
from embodied_dialog.core.geometry import Pose
from embodied_dialog.core.observations import Segmentation, View

_KEPT = 30
"""Of each stream, so that one of them, or TF, may come a second late."""
_SAME_SHAPE = 0.02
"""By which the aspect ratios of aligned images may differ, after rounding."""


class Stream(StrEnum):
    """A camera stream. Each is also a key of `Topics`."""

    COLOUR = auto()
    DEPTH = auto()
    INSTANCES = auto()
    LABELS = auto()


class CameraError(ValueError):
    """Why there is no view, with the topic's name."""


@dataclass(frozen=True, eq=False)
class CameraImage:
    stream: Stream
    stamp: int
    frame: str
    decode: Callable[[], Any]
    """Most frames are never looked at. It raises `ValueError` for one that cannot be read."""


@dataclass(frozen=True)
class Calibration:
    stream: Stream
    lens: Lens


@dataclass(frozen=True)
class Shot:
    """All that one view is made from."""

    colour: CameraImage
    depth: CameraImage
    colour_pose: Pose
    depth_pose: Pose
    oracle: tuple[CameraImage, ...]

    @property
    def stamp(self) -> int:
        return self.colour.stamp


class RgbdCamera:
    def __init__(self, settings: RobotSettings, transforms: Transforms) -> None:
        self._settings, self._transforms = settings, transforms
        self._pictures = {stream: deque[CameraImage](maxlen=_KEPT) for stream in Stream}
        self._lenses: dict[Stream, Lens] = {}
        self._body_frames: dict[str, bool] = {}
        """Judged once for each frame, so that a camera in a hand does not flip as it turns."""

    def add(self, news: CameraImage | Calibration) -> None:
        if isinstance(news, CameraImage):
            kept = self._pictures[news.stream]
            if kept and news.stamp < kept[-1].stamp - REWIND:
                kept.clear()
            kept.append(news)
        else:
            self._lenses[news.stream] = news.lens

    @property
    def newest_colour(self) -> int:
        return max((picture.stamp for picture in self._pictures[Stream.COLOUR]), default=0)

    def shot(self) -> Shot:
        """The newest that has all of its parts."""
        topics = self._settings.topics
        for topic, heard in (
            (topics.colour, self._pictures[Stream.COLOUR]),
            (topics.depth, self._pictures[Stream.DEPTH]),
            (topics.colour_info, Stream.COLOUR in self._lenses),
            (topics.depth_info, Stream.DEPTH in self._lenses),
        ):
            if topic and not heard:
                raise CameraError(f"nothing has come on {topic}")
        problems = []
        for colour in reversed(self._pictures[Stream.COLOUR]):
            try:
                return self.shot_with(colour)
            except (CameraError, TransformError) as error:
                problems.append(str(error))
        raise CameraError(problems[0])

    def view(self, shot: Shot) -> View:
        width, own = self._settings.max_width, self._lenses[Stream.COLOUR]
        colour, depth = self._decoded(shot.colour), self._decoded(shot.depth)
        if Stream.DEPTH not in self._lenses:
            self._check_aligned(shot, colour.shape[:2], depth.shape)
        columns = colour.shape[1]
        colour, lens = straightened(colour, own, width, blend=True)
        depth_lens = self._lenses.get(Stream.DEPTH, own)
        depth, depth_lens = straightened(depth, depth_lens, width, blend=False)
        depth = registered(depth, depth_lens, shot.depth_pose, lens, shot.colour_pose)
        oracle = None
        if shot.oracle:
            numbers, labels = map(self._decoded, shot.oracle)
            numbers, _ = straightened(numbers, own, width, blend=False)
            if numbers.shape != depth.shape or numbers.max() > len(labels):
                raise CameraError(
                    f"{self._settings.topics.instances} fits neither colour nor labels"
                )
            oracle = Segmentation(numbers, labels)
        colour = np.ascontiguousarray(colour)
        source = shot.stamp, lens.width / columns
        return upright(View(colour, depth, lens.intrinsics, shot.colour_pose, oracle, *source))

    def shot_with(self, colour: CameraImage) -> Shot:
        topics, frames = self._settings.topics, self._settings.frames
        depths = self._pictures[Stream.DEPTH]
        depth = min(depths, key=lambda picture: abs(picture.stamp - colour.stamp), default=None)
        if depth is None:
            raise CameraError(f"nothing new has come on {topics.depth}")
        if (skew := abs(depth.stamp - colour.stamp) / SECOND) > self._settings.max_skew:
            raise CameraError(f"{topics.depth} is {skew:.1f} s apart from {topics.colour}")
        colour_frame = frames.colour or colour.frame
        depth_frame = frames.depth or (depth.frame if topics.depth_info else colour_frame)
        oracle = (Stream.INSTANCES, Stream.LABELS) if topics.instances else ()
        return Shot(
            colour,
            depth,
            self._optical_pose(colour_frame, colour.stamp),
            self._optical_pose(depth_frame, depth.stamp),
            tuple(self._exactly(stream, colour.stamp) for stream in oracle),
        )

    def _optical_pose(self, frame: str, stamp: int) -> Pose:
        frames = self._settings.frames
        pose = self._transforms.lookup(frames.map, frame, stamp)
        if frame not in self._body_frames:
            given = frame in (frames.colour, frames.depth)
            self._body_frames[frame] = not given and is_body_frame(frame, pose)
        return compose(pose, OPTICAL) if self._body_frames[frame] else pose

    def _check_aligned(self, shot: Shot, colour: tuple[int, ...], depth: tuple[int, ...]) -> None:
        """Depth with no camera info of its own must be what the colour camera would measure."""
        own, other = (picture.frame.lstrip("/") for picture in (shot.colour, shot.depth))
        if self._settings.frames.depth:
            return
        if abs(colour[1] * depth[0] / (colour[0] * depth[1]) - 1) > _SAME_SHAPE:
            cause = f"it is {depth[1]} x {depth[0]}, and colour is {colour[1]} x {colour[0]}"
        elif own and other and own != other and (colour != depth or self._apart(own, other, shot)):
            cause = f"it is in the frame '{other}', and colour is in '{own}'"
        else:
            return
        raise CameraError(
            f"{self._settings.topics.depth} is not aligned to colour ({cause}): "
            "give its camera info as depth_info, or use aligned depth"
        )

    def _apart(self, one: str, other: str, shot: Shot) -> bool:
        try:
            return not coincide(self._transforms.lookup(one, other, shot.stamp))
        except TransformError:  # A driver may make up a name for its aligned depth.
            return False

    def _exactly(self, stream: Stream, stamp: int) -> CameraImage:
        for picture in self._pictures[stream]:
            if picture.stamp == stamp:
                return picture
        raise CameraError(f"nothing on {self._topic(stream)} has the stamp of the colour image")

    def _decoded(self, picture: CameraImage) -> Any:
        try:
            return picture.decode()
        except ValueError as error:
            raise CameraError(f"{self._topic(picture.stream)}: {error}") from None

    def _topic(self, stream: Stream) -> str:
        return str(getattr(self._settings.topics, stream))
