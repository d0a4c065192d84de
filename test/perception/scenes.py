"""Scenes drawn by the stand-in's renderer, as perception receives them."""

import math
from functools import cache

import numpy as np
from sim.graphics.studio import staged

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.geometry import Pose
from embodied_dialog.core.observations import (
    Detection,
    Intrinsics,
    Label,
    Moment,
    Observation,
    Segmentation,
    View,
)
from embodied_dialog.perception.perceiver import Perceiver
from embodied_dialog.perception.segmenters import OracleSegmenter
from embodied_dialog.sim.graphics import Look, PinholeCamera, Prop

CAMERA = PinholeCamera((0, 1.42, 0), yaw=0)
DESK = Prop("Desk_01", (0, 0, 1.6), 180, Look(), 1)


def on_desk(name, x=0.0, **look):
    return Prop(name, (x, 0.75, 1.5), 180, Look(**look), 2)


@cache
def arena() -> Domain:
    return Domain.load("arena")


def view_of(camera: PinholeCamera, *props: Prop, traits=()) -> View:
    """Props are numbered from 1 in the order given. The last is labelled with `traits`."""
    numbered = [
        Prop(p.type_name, p.position, p.yaw, p.look, number, p.scale)
        for number, p in enumerate(props, 1)
    ]
    frame = staged(*numbered).render(camera)
    labels = tuple(Label(p.type_name, traits if p is props[-1] else ()) for p in props)
    focal = 150 / math.tan(math.radians(camera.fov / 2))
    x, y, z = camera.position
    return View(
        frame.colour,
        frame.depth,
        Intrinsics(focal, focal, 149.5, 149.5),
        Pose.optical((z, -x, y), -math.radians(camera.yaw), math.radians(camera.pitch)),
        Segmentation(frame.instances.astype(np.uint16), labels),
    )


def detect(*views: View) -> tuple[Detection, ...]:
    return Perceiver(arena(), OracleSegmenter()).perceive(Observation(Moment(stamp=5), views)).items


def category_of(type_name: str) -> str:
    meaning = arena().recognise(type_name)
    return meaning[0] if meaning else ""


def holder_seen(camera: PinholeCamera, *props: Prop) -> str | None:
    """The category of what the last prop is seen to be on or in."""
    found = detect(view_of(camera, *props))
    item = found[-1]
    assert item.category == category_of(props[-1].type_name), "the item is not in view"
    return None if item.support is None else found[item.support].category
