"""Chooses a few places in each room from which, between them, all of it can be seen."""

import numpy as np
from numpy.typing import NDArray

from embodied_dialog.sim.building import Area
from embodied_dialog.sim.geometry import Floats, Pose, bearing, heading, obstructed, tabulate
from embodied_dialog.sim.navigation import FloorMap
from embodied_dialog.sim.things import Thing
from embodied_dialog.sim.world import World

MOST = 8
FROM_WALLS = 0.9

_FROM_FURNITURE = 0.6
_STRIDE = 4
_TALL = 1.2
# The nearest and farthest distance, and the cosine of the widest angle from its front.
_TO_SEE_CONTENTS = 1.1, 4.0, 0.6
_TO_SEE_IT = 1.0, 7.0, 0.25


def choose_viewpoints(world: World) -> dict[str, Pose]:
    floor = FloorMap(world)
    poses: dict[str, list[Pose]] = {}
    for area in world.building.areas:
        chosen = poses.setdefault(area.room, [])
        # One is kept for a back room.
        chosen += _cover(world, floor, area, 1 if area.back else MOST - 1)
    return {f"{room}_{n}": pose for room in poses for n, pose in enumerate(poses[room], 1)}


def _cover(world: World, floor: FloorMap, area: Area, most: int) -> list[Pose]:
    standing = [t for t in world.things.values() if t.slot is None and t.box.overlaps(area.inside)]
    places, regions = floor.standing_places(area.inside.grown(-FROM_WALLS), _STRIDE)
    roomy = regions == np.bincount(regions).argmax()
    for thing in standing:
        if thing.pose.y < _TALL or thing in world.lifts.values():
            roomy &= thing.box.distances(*places.T) >= _FROM_FURNITURE
    places = places[roomy] if roomy.any() else places
    screens = [t for t in standing if t.box.y1 > _TALL and t.pose.y < _TALL and t.holder is None]
    shows = np.array([_shows(places, thing, screens) for thing in standing], bool)
    shows = shows.reshape(-1, len(places))
    x, z = area.inside.centre
    chosen = _fewest(shows[shows.any(axis=1)], np.hypot(places[:, 0] - x, places[:, 1] - z))
    return [
        Pose(here_x, 0.0, here_z, round(bearing(x - here_x, z - here_z) / 90) * 90 % 360)
        for here_x, here_z in places[chosen[:most]].round(2).tolist()
    ]


def _fewest(shows: NDArray[np.bool_], off_centre: Floats) -> list[int]:
    """A small set of columns with a True in every row, the most revealing first."""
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


def _shows(places: Floats, thing: Thing, screens: list[Thing]) -> NDArray[np.bool_]:
    nearest, farthest, cosine = _TO_SEE_CONTENTS if thing.kind.slots else _TO_SEE_IT
    centre = np.array([thing.pose.x, thing.pose.z])
    distances = np.hypot(*(places - centre).T)
    good = (thing.box.distances(*places.T) >= nearest) & (distances <= farthest)
    if thing.type != "Door_01" and thing.kind.mount != "ceiling":
        good &= (places - centre) @ heading(thing.pose.yaw) >= cosine * distances
    others = tabulate(t.box for t in screens if t.box.distance(*centre) > 0.1)
    across = thing.kind.size[0] * (0.4 if thing.kind.slots else 0.0)
    for side in {-across, across}:
        end = thing.pose.compose((side, 0, 0))
        good[good] = ~obstructed(places[good], np.array([[end.x, end.z]]), others)
    return np.asarray(good)
