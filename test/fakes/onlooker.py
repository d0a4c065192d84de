"""A map that is shown boxes, by a camera that stands at the origin and looks along x."""

from dataclasses import replace

import numpy as np

from embodied_dialog.core.beliefs import Source, Statement, Tell
from embodied_dialog.core.bodies import BodyInfo, BodyState, Place, SightingRef
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.geometry import Box, Pose
from embodied_dialog.core.masks import Mask
from embodied_dialog.core.observations import Detection, Detections, Intrinsics, Moment, Scan
from embodied_dialog.core.traits import Trait
from embodied_dialog.mapping.semantic_map import SemanticMap

ARENA = Domain.load("arena")
PLACES = (
    Place("kitchen", "BreakRoom", (0.0, 0.0, 0.0)),
    Place("corridor", "Hallway", (5.5, 0.0, 0.0)),
    Place("lab", "Lab1", (10.0, 0.0, 0.0)),
)
FLOOR = Box((-20.0, -20.0, -1.0), (20.0, 20.0, 0.0))
WALL = Box((4.52, -20.0, 0.0), (5.0, 20.0, 3.0))


def seen(category, x, y=0.0, *traits, size=0.15, on=None, pixels=100, score=1.0):
    box = Box((x - size / 2, y - size / 2, 0.8), (x + size / 2, y + size / 2, 0.8 + size))
    sighting = SightingRef(0, mask=Mask(300, 300, (0, pixels)))
    judged = ("open", "broken", "hot", "colour")
    return Detection(category, sighting, tuple(map(Trait.parse, traits)), judged, box, on, score)


def scan_of(boxes, y=0.0, yaw=0.0):
    """The depth of the boxes, a floor and a wall."""
    pose = Pose.optical((0.0, y, 1.2), yaw)
    rows, columns = (np.mgrid[:100, :100] - 49.5) / 50
    rays = np.stack([columns, rows, np.ones_like(rows)], -1) @ pose.rotation.T + 1e-9
    depth = np.full((100, 100), np.inf)
    for box in (FLOOR, WALL, *boxes):
        ends = [(np.array(end) - pose.position) / rays for end in (box.low, box.high)]
        enter, leave = np.minimum(*ends).max(-1), np.maximum(*ends).min(-1)
        depth = np.where((enter > 0) & (enter < leave), np.minimum(depth, enter), depth)
    return Scan(depth.astype(np.float32), Intrinsics(50, 50, 49.5, 49.5), pose, 3)


class Onlooker:
    def __init__(self, stamp=0):
        self.map, self.stamp = SemanticMap(ARENA), stamp
        self.map.handle(BodyInfo(1, (), PLACES))

    @property
    def world(self):
        return self.map.world

    def look(self, *items, holding="", episode=1, survey=False, scan=None, unchecked=()):
        self.stamp += 1
        body = BodyState("BreakRoom", "kitchen", Pose((0.0, 0.0, 0.0)), holding)
        items = tuple(replace(i, sighting=replace(i.sighting, stamp=self.stamp)) for i in items)
        moment = Moment(self.stamp, episode, body, survey)
        (world,) = self.map.handle(Detections(moment, items, (scan,) if scan else (), unchecked))
        return world.beliefs

    def see(self, *items, undetected=(), y=0.0, yaw=0.0, **more):
        """Like `look`, with depth."""
        return self.look(
            *items, scan=scan_of([i.box for i in (*items, *undetected)], y, yaw), **more
        )

    def tell(self, belief, text, stamp=None):
        statement = Statement(belief.id, Trait.parse(text))
        world, told = self.map.handle(Tell("t", Source.EFFECT, stamp or self.stamp, (statement,)))
        assert told.revision == world.revision
        return world.by_id.get(belief.id)

    def hear(self, *pairs, unseen=()):
        """The user's word: pairs of a subject and a trait."""
        statements = tuple(
            Statement(s, Trait.parse(t) if isinstance(t, str) else t) for s, t in pairs
        )
        return self.map.handle(Tell("t", Source.TOLD, 0, statements, unseen))[-1]
