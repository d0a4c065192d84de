"""Rendered views with their true masks, classes and states, to train and to test vision on."""

import math
from collections.abc import Iterator, Sequence
from itertools import chain, count, islice

import numpy as np

from embodied_dialog.bodies.arena.camera import CAMERA_HEIGHT, intrinsics
from embodied_dialog.bodies.arena.replies import SceneObject
from embodied_dialog.core.geometry import Pose
from embodied_dialog.core.observations import Label, Segmentation, View
from embodied_dialog.core.traits import Trait
from embodied_dialog.sim.appearance import Appearance
from embodied_dialog.sim.building import layout_names
from embodied_dialog.sim.studio import Photograph, photograph
from embodied_dialog.sim.things import SimObject

TEST_LAYOUTS = ("OfficeLayout1C", "OfficeLayout3", "OfficeLayout1C_mirror", "OfficeLayout3_mirror")
FIRST_TEST_SEED = 1000
"""The shipped networks were trained on neither these layouts nor these seeds."""
_VIEWS_A_SCENE = 50


def training_layouts() -> list[str]:
    return [name for name in layout_names() if name not in TEST_LAYOUTS]


def scene_views(layouts: Sequence[str], seed: int, views: int, peopled: float) -> Iterator[View]:
    """`peopled` is the share of the views that have people in them."""
    return map(_view, photograph(layouts, seed, views, peopled))


def unseen_views(views: int, first_seed: int = FIRST_TEST_SEED) -> Iterator[View]:
    return map(_view, _unseen(views, first_seed, 0.0))


def unseen_people(views: int, first_seed: int) -> Iterator[tuple[View, dict[int, float]]]:
    """Each view comes with the share of each person that nothing hides, by their number in it."""
    for shot in _unseen(views, first_seed, 1.0):
        present = np.unique(np.append(shot.frame.instances, 0)).tolist()
        people = ((n, instance) for n, instance in enumerate(present) if instance in shot.people)
        yield _view(shot), {number: shot.unhidden(instance) for number, instance in people}


def _unseen(views: int, first_seed: int, peopled: float) -> Iterator[Photograph]:
    scenes = (photograph(TEST_LAYOUTS, seed, _VIEWS_A_SCENE, peopled) for seed in count(first_seed))
    return islice(chain.from_iterable(scenes), views)


def _view(shot: Photograph) -> View:
    frame, camera = shot.frame, shot.camera
    present = np.flatnonzero(np.bincount(frame.instances.ravel())[1:]) + 1
    numbers = np.zeros(frame.instances.max() + 1, np.uint16)
    numbers[present] = np.arange(1, len(present) + 1)
    labels = tuple(
        _label(shot.people.get(number) or shot.things[number]) for number in present.tolist()
    )
    return View(
        frame.colour,
        frame.depth,
        intrinsics(len(frame.depth), len(frame.depth[0]), camera.fov),
        Pose.optical((0.0, 0.0, CAMERA_HEIGHT), 0.0, math.radians(camera.pitch)),
        Segmentation(numbers[frame.instances], labels),
    )


def _label(thing: SimObject | Appearance) -> Label:
    if isinstance(thing, Appearance):
        name, *traits = thing.label
        return Label(name, tuple(map(Trait.read, traits)))
    states = {state.name: "true" for state in thing.states} | {"FILLED": ",".join(thing.contents)}
    entry = {"objectID": thing.id, "objectType": thing.type, "currentStates": states}
    return SceneObject.model_validate(entry).label
