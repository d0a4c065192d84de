"""Chooses a few places in each room from which, between them, all of it can be seen."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from embodied_dialog.sim.building import Area
from embodied_dialog.sim.camera import SURVEY_FIELD_OF_VIEW, RobotCamera
from embodied_dialog.sim.geometry import (
    Floats,
    UnityBox,
    UnityPose,
    bearing,
    heading,
    obstructed,
    tabulate,
)
from embodied_dialog.sim.navigation import FloorMap, open_leaf
from embodied_dialog.sim.things import SimObject
from embodied_dialog.sim.world import SimWorld

_MOST = 8
_FROM_WALLS = 0.9

_FROM_FURNITURE = 0.6
_STRIDE = 4
_TALL = 1.2
_SMALL = 0.3
# The nearest and farthest distance, and the cosine of the widest angle from its front.
_TO_SEE_DETAIL = 1.1, 4.0, 0.6
_TO_SEE_IT = 1.0, 7.0, 0.25
_CLOSE_LOOK = 1.6
_CLOSE_TRIES = 12
_NOTICEABLE = 6
"""Pixels."""


def choose_viewpoints(world: SimWorld, camera: RobotCamera) -> dict[str, UnityPose]:
    floor = FloorMap(world)
    poses: dict[str, list[UnityPose]] = {}
    for area in world.building.areas:
        inside = [thing for thing in world.things.values() if thing.box.overlaps(area.inside)]
        standing = [thing for thing in inside if thing.slot is None]
        places = _roomy_places(floor, area, standing)
        chosen = [_facing_the_middle(area, places[i]) for i in _cover(area, places, standing)]
        # Floor plans say nothing of one item hiding another, so those are checked by eye.
        for item in inside:
            if _easily_missed(item) and camera.draws(item):
                chosen += (
                    [] if in_sight(camera, item, chosen) else _closer(camera, item, area, places)
                )
        earlier = poses.setdefault(area.room, [])
        earlier += chosen[: _MOST - len(earlier) if area.back else _MOST - 1]
    return {f"{room}_{n}": pose for room in poses for n, pose in enumerate(poses[room], 1)}


def in_sight(camera: RobotCamera, thing: SimObject, poses: Iterable[UnityPose]) -> bool:
    """Whether looking around at one of the poses would show it."""
    nearest_first = sorted(poses, key=lambda pose: thing.box.distance(pose.x, pose.z))
    sizes = (camera.pixels(thing, p.x, p.z, SURVEY_FIELD_OF_VIEW) for p in nearest_first)
    return any(size >= _NOTICEABLE for size in sizes)


def _easily_missed(thing: SimObject) -> bool:
    return not thing.can("DECOR") and (thing.slot is not None or max(thing.kind.size) < _SMALL)


def _roomy_places(floor: FloorMap, area: Area, standing: list[SimObject]) -> Floats:
    places, regions = floor.standing_places(area.inside.grown(-_FROM_WALLS), _STRIDE)
    roomy = regions == np.bincount(regions).argmax()
    for thing in standing:
        if thing.kind.mount != "ceiling":
            roomy &= thing.box.distances(*places.T) >= _FROM_FURNITURE
    return places[roomy] if roomy.any() else places


def _facing_the_middle(area: Area, place: Floats) -> UnityPose:
    (x, z), (middle_x, middle_z) = place.round(2).tolist(), area.inside.centre
    return UnityPose(x, 0.0, z, round(bearing(middle_x - x, middle_z - z) / 90) * 90 % 360)


def _closer(camera: RobotCamera, item: SimObject, area: Area, places: Floats) -> list[UnityPose]:
    misfit = abs(item.box.distances(*places.T) - _CLOSE_LOOK)
    poses = (_facing_the_middle(area, places[i]) for i in misfit.argsort()[:_CLOSE_TRIES])
    return next(([pose] for pose in poses if in_sight(camera, item, [pose])), [])


def _cover(area: Area, places: Floats, standing: list[SimObject]) -> list[int]:
    """A few of the places that show everything standing, the most revealing first."""
    screens = [t.box for t in standing if t.pose.y < _TALL < t.box.y1 and t.holder is None]
    screens += [open_leaf(door) for door in standing if door.type == "Door_01"]
    shows = np.array([_shows(places, thing, screens) for thing in standing], bool)
    shows = shows.reshape(-1, len(places))
    shows = shows[shows.any(axis=1)]
    off_centre = np.hypot(*(places - area.inside.centre).T)
    # What few places show is served first: the rest tends to get covered along the way.
    worth = shows / shows.sum(axis=1, keepdims=True)
    unseen = np.ones(len(shows), bool)
    chosen: list[int] = []
    while not chosen or unseen.any():
        chosen.append(int((worth[unseen].sum(axis=0) - off_centre * 1e-6).argmax()))
        unseen &= ~shows[:, chosen[-1]]
    for place in list(chosen):
        others = [other for other in chosen if other != place]
        if others and shows[:, others].any(axis=1).all():
            chosen = others
    return sorted(chosen, key=lambda place: -int(shows[:, place].sum()))


def _shows(places: Floats, thing: SimObject, screens: list[UnityBox]) -> NDArray[np.bool_]:
    detailed = thing.kind.slots or _easily_missed(thing)
    nearest, farthest, cosine = _TO_SEE_DETAIL if detailed else _TO_SEE_IT
    centre = np.array([thing.pose.x, thing.pose.z])
    distances = np.hypot(*(places - centre).T)
    good = (thing.box.distances(*places.T) >= nearest) & (distances <= farthest)
    if thing.type != "Door_01" and thing.kind.mount != "ceiling":
        good &= (places - centre) @ heading(thing.pose.yaw) >= cosine * distances
    others = tabulate(box for box in screens if box.distance(*centre) > 0.1)
    across = thing.kind.size[0] * (0.4 if thing.kind.slots else 0.0)
    for side in {-across, across}:
        end = thing.pose.compose((side, 0, 0))
        good[good] = ~obstructed(places[good], np.array([[end.x, end.z]]), others)
    return np.asarray(good)
