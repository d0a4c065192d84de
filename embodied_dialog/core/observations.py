"""Sensor observations, and perception's detections in them. Stamps are nanoseconds."""

import math
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import NDArray

from embodied_dialog.core.appearance import Appearance
from embodied_dialog.core.bodies import BodyState, SightingRef
from embodied_dialog.core.geometry import Box, Pose
from embodied_dialog.core.tasks import Task
from embodied_dialog.core.traits import Trait

_SCAN_SIDE = 160


@dataclass(frozen=True)
class Intrinsics:
    """A pinhole camera. The centre of the first pixel is (0, 0), as in `CameraInfo`."""

    fx: float
    fy: float
    cx: float
    cy: float


@dataclass(frozen=True)
class Label:
    """A detector's or simulator's name for an object, and the states that show."""

    name: str
    traits: tuple[Trait, ...] = ()
    score: float = 1.0
    judged: tuple[str, ...] | None = None
    """The states that could be told from this view. None stands for all that ever show."""
    box: tuple[float, float, float, float] | None = field(default=None, compare=False)
    """A detector's own: left, top, right and bottom. A mask cut from depth may lack a limb."""
    appearance: Appearance = ()


@dataclass(frozen=True, eq=False)
class Segmentation:
    instances: NDArray[np.uint16]
    """Zero is the background, and n is `labels[n - 1]`. The numbers last for one view."""
    labels: tuple[Label, ...]
    depth: NDArray[np.float32] | None = None
    """Estimated from colour, for a view that has none of its own."""
    unchecked: tuple[str, ...] = ()
    """The categories that were not looked for. The empty one stands for all."""


@dataclass(frozen=True, eq=False)
class View:
    colour: NDArray[np.uint8]
    """RGB."""
    depth: NDArray[np.float32]
    """Metres along the optical axis; zero or NaN where unknown."""
    intrinsics: Intrinsics
    pose: Pose
    """Of the optical frame."""
    oracle: Segmentation | None = None
    """The simulator's own masks, present only for oracle perception."""
    stamp: int = 0
    """Of a real camera's own image."""
    scale: float = 1.0
    turns: int = 0
    """That image was multiplied in size by `scale`, and turned left by so many quarters."""


@dataclass(frozen=True)
class Wanted:
    """What the latest task is about. Costly models run only for that."""

    categories: tuple[str, ...] = ()
    states: tuple[str, ...] = ()
    streaming: bool = False
    """The view is one of a stream, so speed matters more than a fresh judgement."""

    @classmethod
    def of(cls, task: Task) -> "Wanted":
        traits = [trait for reference in task.references for trait in reference.traits]
        traits += [condition.trait for goal in task.goals for condition in goal.conditions]
        categories = {reference.category for reference in task.references} - {""}
        return cls(tuple(sorted(categories)), tuple(sorted({each.predicate for each in traits})))


NOTHING = Wanted()


@dataclass(frozen=True)
class OpenVocabulary:
    """Whether perception can look for a thing by any name."""

    available: bool


@dataclass(frozen=True, eq=False)
class Scan:
    """A view's depth, thinned out. It tells the map which space was seen to be empty."""

    depth: NDArray[np.float32]
    intrinsics: Intrinsics
    """Of `depth`."""
    pose: Pose
    stride: int = 1
    """The view's pixels from one sample to the next."""

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Scan)
            and (self.intrinsics, self.pose, self.stride)
            == (other.intrinsics, other.pose, other.stride)
            and np.array_equal(self.depth, other.depth, equal_nan=True)
        )

    @classmethod
    def of(cls, view: View) -> "Scan":
        stride = math.ceil(max(view.depth.shape) / _SCAN_SIDE)
        first, camera = stride // 2, view.intrinsics
        cx, cy = (camera.cx - first) / stride, (camera.cy - first) / stride
        return cls(
            view.depth[first::stride, first::stride].astype(np.float32),
            Intrinsics(camera.fx / stride, camera.fy / stride, cx, cy),
            view.pose,
            stride,
        )


@dataclass(frozen=True)
class Moment:
    """When an observation was taken, and how the body stood."""

    stamp: int = 0
    episode: int = 0
    """Changes when a mission is loaded, which clears the map."""
    body: BodyState = field(default_factory=BodyState)
    survey: bool = False
    """The views cover all around."""
    streaming: bool = False
    """One of a camera's stream: nobody waits for it, so it may be dropped."""


@dataclass(frozen=True)
class Observation:
    moment: Moment
    views: tuple[View, ...] = ()


@dataclass(frozen=True)
class Detection:
    category: str
    sighting: SightingRef
    traits: tuple[Trait, ...] = ()
    """Those that hold, colour among them."""
    judged: tuple[str, ...] = ()
    """The predicates that could be told by looking: the rest of them do not hold."""
    box: Box | None = None
    support: int | None = None
    """The index of the detection that this one is on or in."""
    score: float = 1.0
    appearance: Appearance = ()
    """Of a person."""


@dataclass(frozen=True)
class Detections:
    moment: Moment
    items: tuple[Detection, ...] = ()
    scans: tuple[Scan, ...] = ()
    """One for each view. Without them the map has no grid, and misses nothing by itself."""
    unchecked: tuple[str, ...] = ()
    """The categories that were not looked for. The empty one stands for all."""
