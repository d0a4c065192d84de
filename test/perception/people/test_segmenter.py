"""The stage for real cameras, with the real pose model, on the stand-in's figures."""

from dataclasses import replace

import numpy as np
import pytest
from perception.scenes import CAMERA, arena, view_of

from embodied_dialog.core.appearance import DIFFERENT, SAME, similarity
from embodied_dialog.core.observations import Label, Moment, Observation
from embodied_dialog.core.traits import Trait
from embodied_dialog.perception.people.segmenter import PeopleSegmenter
from embodied_dialog.perception.perceiver import Perceiver
from embodied_dialog.sim.appearance import Appearance
from embodied_dialog.sim.geometry import UnityPose
from embodied_dialog.tools.bench.vision.people import TruePeople


def person(posture="standing", gesture="", wearing="red", at=(0, 2.2), yaw=180, build=1):
    return Appearance(UnityPose(at[0], 0, at[1], yaw), wearing, posture, gesture, build).prop(1)


def perceived(estimator, view):
    segmenter = PeopleSegmenter(TruePeople(), arena(), estimator)
    (item,) = Perceiver(arena(), segmenter).perceive(Observation(Moment(), (view,))).items
    return item


def said(item):
    values = {trait.predicate: trait.value for trait in item.traits}
    return [values.get(name, "") if name in item.judged else None for name in TRAITS]


TRAITS = "posture", "gesture", "wearing", "colour"


@pytest.mark.parametrize(
    "gesture",
    ["", "waving", "raising left arm", "raising right arm", "pointing left", "pointing right"],
)
def test_a_gesture_is_seen_with_the_persons_own_left_and_right(estimator, gesture):
    item = perceived(estimator, view_of(CAMERA, person(gesture=gesture)))
    assert said(item) == ["standing", gesture, "red top", "red"]


@pytest.mark.parametrize("posture", ["standing", "sitting", "lying"])
@pytest.mark.parametrize("with_model", [True, False])
def test_depth_tells_the_posture_with_or_without_the_model(estimator, posture, with_model):
    view = view_of(CAMERA, person(posture, yaw=90 if posture == "lying" else 150))
    assert said(perceived(estimator if with_model else None, view))[0] == posture


def test_without_the_model_no_gesture_is_ruled_out():
    item = perceived(None, view_of(CAMERA, person(gesture="waving", wearing="green")))
    assert said(item) == ["standing", None, "green top", "green"]


def test_a_box_with_nobody_in_it_gets_no_skeleton(estimator):
    wall = np.full((200, 200, 3), 180, np.uint8)
    assert estimator(wall, (40, 20, 120, 180)) is None
    assert estimator(wall, (300, 300, 400, 500)) is None


def test_somebody_looks_the_same_from_elsewhere_and_unlike_another(estimator):
    near, far, other = (
        perceived(estimator, view_of(CAMERA, figure)).appearance
        for figure in (person(), person(at=(1, 3.5), yaw=160), person(wearing="blue"))
    )
    assert similarity(near, far) > SAME and similarity(near, other) < DIFFERENT


def test_what_a_users_detector_says_of_a_person_stands(estimator):
    view = view_of(CAMERA, person())
    own = Label("person", (Trait("wearing", "lab coat"),), judged=())
    segmenter = PeopleSegmenter(TruePeople(), arena(), estimator)
    label = segmenter.describe(replace(view, oracle=None), own, view.oracle.instances == 1)
    assert label.traits == (Trait("wearing", "lab coat"), Trait("posture", "standing"))
