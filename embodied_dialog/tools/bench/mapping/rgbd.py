"""Maps recorded frames with the agent's own perception and map, and draws the result."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from embodied_dialog.core.beliefs import Belief, World
from embodied_dialog.core.bodies import BodyState
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.geometry import Point, Pose
from embodied_dialog.core.observations import Moment, Observation, View
from embodied_dialog.mapping.semantic_map import SemanticMap
from embodied_dialog.perception.annotation import ink, write
from embodied_dialog.perception.perceiver import Perceiver
from embodied_dialog.perception.point_cloud import unproject
from embodied_dialog.perception.segmenters import Segmenter

_POINTS_IN_ALL = 2_000_000
_WIDTH = 1200
"""Pixels along the longer side of the scene."""
_HEADROOM = 1.8
"""Metres. Anything higher would hide the room from above."""


@dataclass(frozen=True)
class Mapped:
    id: str
    category: str
    confirmed: bool
    centre: Point | None
    size: Point | None
    on: str

    @classmethod
    def of(cls, belief: Belief) -> "Mapped":
        centre, size = (belief.box.centre, belief.box.size) if belief.box else (None, None)
        return cls(belief.id, belief.category, belief.confirmed, centre, size, belief.holder)


@dataclass(frozen=True, eq=False)
class Cloud:
    points: NDArray[np.float64]
    colours: NDArray[np.uint8]


def build_map(
    views: Iterable[View], count: int, domain: Domain, segmenter: Segmenter
) -> tuple[World, Cloud]:
    perceiver, semantic_map, world = Perceiver(domain, segmenter), SemanticMap(domain), World()
    random, points, colours = np.random.default_rng(0), [], []
    for stamp, view in enumerate(views, 1):
        x, y, _ = view.pose.position
        moment = Moment(stamp, body=BodyState(pose=Pose((x, y, 0.0))))
        outputs = semantic_map.handle(perceiver.perceive(Observation(moment, (view,))))
        world = next((output for output in outputs if isinstance(output, World)), world)
        pixels = random.integers(
            view.depth.size, size=min(_POINTS_IN_ALL // count, view.depth.size)
        )
        points.append(unproject(view, pixels))
        colours.append(view.colour.reshape(-1, 3)[pixels])
    known = ~np.isnan(np.concatenate(points)[:, 0])
    return world, Cloud(np.concatenate(points)[known], np.concatenate(colours)[known])


def draw(cloud: Cloud, beliefs: Sequence[Belief]) -> NDArray[np.uint8]:
    """The point cloud from above, with x to the right and y up, and each belief's footprint."""
    points = cloud.points if len(cloud.points) else np.zeros((1, 3))
    low, high = np.percentile(points[:, :2], [0.2, 99.8], axis=0) + np.array([[-0.2], [0.2]])
    scale = _WIDTH / (high - low).max()
    width, height = ((high - low) * scale).astype(int) + 1

    def place(x: float, y: float, *_: float) -> tuple[int, int]:
        return round((x - low[0]) * scale), round((high[1] - y) * scale)

    image = np.full((height, width, 3), 40, np.uint8)
    x, y, z = cloud.points.T
    columns, rows = ((x - low[0]) * scale).astype(int), ((high[1] - y) * scale).astype(int)
    shown = (columns >= 0) & (columns < width) & (rows >= 0) & (rows < height) & (z < _HEADROOM)
    upwards = np.flatnonzero(shown)[np.argsort(z[shown])]
    image[rows[upwards], columns[upwards]] = cloud.colours[upwards]

    boxes = [(belief, belief.box) for belief in beliefs if belief.box]
    for belief, box in boxes:
        cv2.rectangle(image, place(*box.low), place(*box.high), ink(belief.category), 2)
    taken: list[tuple[int, int, int, int]] = []
    write(image, "1 m", 10, [height - 16], (255, 255, 255), taken)
    cv2.line(image, (10, height - 10), (10 + round(scale), height - 10), (255, 255, 255), 2)
    for belief, box in sorted(boxes, key=lambda pair: -pair[1].size[0] * pair[1].size[1]):
        (left, bottom), (_, top) = place(*box.low), place(*box.high)
        write(image, belief.id, left, (top, bottom + 14), ink(belief.category), taken)
    return image
