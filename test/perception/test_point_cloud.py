from dataclasses import replace

import cv2
import numpy as np
import pytest
from perception.scenes import CAMERA, DESK, on_desk, view_of

from embodied_dialog.perception.point_cloud import bounding_box
from embodied_dialog.sim.graphics import Look, Prop

THINGS = [
    on_desk("Cereal_Box_01"),
    on_desk("CoffeeMug_Yellow", 0.3),
    on_desk("Fork_01"),
    on_desk("DeskFan_New_01"),
    Prop("KitchenStool_01", (1.4, 0, 2.2), 0, Look(), 2),
]
each_thing = pytest.mark.parametrize("thing", THINGS, ids=lambda thing: thing.type_name)


def errors(view, mask, true_view, true_mask):
    """The most that the box is out by in depth, width and height."""
    box = bounding_box(view, np.flatnonzero(mask))
    true = bounding_box(true_view, np.flatnonzero(true_mask), exact=True)
    return np.abs(np.subtract([box.low, box.high], [true.low, true.high])).max(axis=0)


@each_thing
def test_a_true_mask_keeps_its_thin_parts(thing):
    view = view_of(CAMERA, DESK, thing)
    mask = view.oracle.instances == 2
    depth, width, height = errors(view, mask, view, mask)
    # The last row of a face that is seen edge-on cannot be told from a leak.
    assert max(width, height) < 0.01 and depth < 0.08


@each_thing
def test_a_mask_that_leaks_onto_the_background_does_not_stretch_the_box(thing):
    view = view_of(CAMERA, DESK, thing)
    mask = view.oracle.instances == 2
    leaky = cv2.dilate(mask.astype(np.uint8), np.ones((3, 3), np.uint8))
    leaky[200, 5:8] = 1
    assert errors(view, leaky, view, mask).max() < 0.08


@each_thing
def test_noise_holes_and_stray_depths_do_not_stretch_it(thing):
    view, random = view_of(CAMERA, DESK, thing), np.random.default_rng(0)
    mask = view.oracle.instances == 2
    faults = random.choice([1, 0, 1.6, 0.5], view.depth.shape, p=[0.94, 0.04, 0.01, 0.01])
    depth = (view.depth + random.normal(0, 0.01, view.depth.shape)) * faults
    assert errors(replace(view, depth=depth.astype(np.float32)), mask, view, mask).max() < 0.08


def test_one_pixel_has_a_box():
    box = bounding_box(view_of(CAMERA, DESK), np.array([300 * 300 - 1]))
    assert box.size == (0, 0, 0) and box.low[2] == pytest.approx(0, abs=0.01)
