"""A TF buffer without `tf2_ros`, which has no wheel. It also works on a bag, with no node."""

import math
from bisect import bisect_left
from dataclasses import dataclass

import numpy as np
from scipy.spatial.transform import Rotation

from embodied_dialog.core.geometry import Pose, as_point

SECOND = 10**9
REWIND = SECOND
"""A longer step back in a stream's stamps is a simulator or a bag that has started again."""
_IDENTITY = Pose((0.0, 0.0, 0.0))


class TransformError(LookupError):
    """A failed lookup. Its message says which link is missing."""


@dataclass(frozen=True)
class TfLink:
    """Where `child` is in `parent`."""

    parent: str
    child: str
    pose: Pose
    stamp: int | None = None
    """None for a static one."""


@dataclass(frozen=True)
class _History:
    parent: str
    stamps: list[int]
    """Empty for a static link."""
    poses: list[Pose]


def compose(outer: Pose, inner: Pose) -> Pose:
    position = outer.rotation @ np.array(inner.position) + outer.position
    turn = Rotation.from_quat(outer.orientation) * Rotation.from_quat(inner.orientation)
    return Pose(as_point(position), tuple(turn.as_quat().tolist()))


def inverse(pose: Pose) -> Pose:
    x, y, z, w = pose.orientation
    return Pose(as_point(-pose.rotation.T @ np.array(pose.position)), (-x, -y, -z, w))


class Transforms:
    def __init__(self, memory: float = 30.0) -> None:
        """It keeps `memory` seconds of each link. With no limit it takes them in any order."""
        self._memory = memory * SECOND
        self._rewind = REWIND if math.isfinite(memory) else math.inf
        self._links: dict[str, _History] = {}

    def add(self, link: TfLink) -> None:
        """One that is not a rigid motion is ignored, as tf2 ignores it."""
        parent, child = link.parent.lstrip("/"), link.child.lstrip("/")
        norm = math.hypot(*link.pose.orientation)
        if not (0.9 < norm < 1.1 and math.isfinite(sum(link.pose.position))) or parent == child:
            return
        x, y, z, w = (part / norm for part in link.pose.orientation)
        pose, old = Pose(link.pose.position, (x, y, z, w)), self._links.get(child)
        if link.stamp is None:
            self._links[child] = _History(parent, [], [pose])
        elif not (old and old.stamps and old.parent == parent) or (
            link.stamp < old.stamps[-1] - self._rewind
        ):
            self._links[child] = _History(parent, [link.stamp], [pose])
        else:
            at = bisect_left(old.stamps, link.stamp)
            end = at + (old.stamps[at : at + 1] == [link.stamp])
            old.stamps[at:end], old.poses[at:end] = [link.stamp], [pose]
            expired = bisect_left(old.stamps, old.stamps[-1] - self._memory)
            del old.stamps[:expired], old.poses[:expired]

    @property
    def frames(self) -> set[str]:
        return {*self._links, *(link.parent for link in self._links.values())}

    def ancestry(self, frame: str) -> list[str]:
        """From the frame itself up to the root of its tree."""
        chain = [frame.lstrip("/")]
        while chain[-1] in self._links and self._links[chain[-1]].parent not in chain:
            chain.append(self._links[chain[-1]].parent)
        return chain

    def latest(self, fixed: str, frame: str) -> int | None:
        """The newest stamp that every link between them has reached. None if none moves."""
        up, down = self._paths(fixed, frame)
        histories = (self._links[child].stamps for child in (*up, *down))
        return min((stamps[-1] for stamps in histories if stamps), default=None)

    def lookup(self, fixed: str, frame: str, stamp: int) -> Pose:
        """Where `frame` was in `fixed`. It interpolates, and never extrapolates."""
        ends = []
        for path in self._paths(fixed, frame):
            pose = _IDENTITY
            for child in path:
                pose = compose(self._at(child, stamp), pose)
            ends.append(pose)
        return compose(inverse(ends[0]), ends[1])

    def _paths(self, fixed: str, frame: str) -> tuple[list[str], list[str]]:
        """From each of them up to the frame that they share."""
        one, other = self.ancestry(fixed), self.ancestry(frame)
        shared = next((name for name in one if name in other), None)
        if shared is None:
            reached = f", which leads only to '{other[-1]}'" if len(other) > 1 else ""
            raise TransformError(f"no transform from '{one[0]}' to '{other[0]}'{reached}")
        return one[: one.index(shared)], other[: other.index(shared)]

    def _at(self, child: str, stamp: int) -> Pose:
        link = self._links[child]
        if not link.stamps:
            return link.poses[0]
        if not link.stamps[0] <= stamp <= link.stamps[-1]:
            late = stamp > link.stamps[-1]
            gap = (stamp - link.stamps[-1] if late else link.stamps[0] - stamp) / SECOND
            side = "ends" if late else "begins"
            raise TransformError(
                f"the transform from '{link.parent}' to '{child}' {side} {gap:.1f} s "
                f"{'before' if late else 'after'} the image"
            )
        at = bisect_left(link.stamps, stamp)
        if link.stamps[at] == stamp:
            return link.poses[at]
        share = (stamp - link.stamps[at - 1]) / (link.stamps[at] - link.stamps[at - 1])
        return _between(link.poses[at - 1], link.poses[at], share)


def _between(start: Pose, end: Pose, share: float) -> Pose:
    first, last = Rotation.from_quat(start.orientation), Rotation.from_quat(end.orientation)
    turn = first * Rotation.from_rotvec(share * (first.inv() * last).as_rotvec())
    position = (1 - share) * np.array(start.position) + share * np.array(end.position)
    return Pose(as_point(position), tuple(turn.as_quat().tolist()))
