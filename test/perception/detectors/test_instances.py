from dataclasses import replace
from types import SimpleNamespace

import cv2
import numpy as np
import pytest
from perception.scenes import CAMERA, DESK, arena, on_desk, view_of

from embodied_dialog.core.observations import Moment, Observation
from embodied_dialog.core.traits import COLOUR
from embodied_dialog.perception.detectors.boxes import DetectedBox
from embodied_dialog.perception.detectors.class_mapping import ClassMapping
from embodied_dialog.perception.detectors.instances import DetectorSegmenter, in_every_view
from embodied_dialog.perception.perceiver import Perceiver
from embodied_dialog.sim.graphics import Look, Prop

CHAIR = Prop("Office_Chair", (0.5, 0, 2.5), 180, Look(), 1)


def boxed(view, number, name, score=0.9):
    left, top, width, height = cv2.boundingRect((view.oracle.instances == number).astype(np.uint8))
    return DetectedBox(name, score, (left - 1, top - 1, left + width + 1, top + height + 1))


def perceive(view, *findings):
    detector = SimpleNamespace(detect=lambda colour: list(findings))
    perceiver = Perceiver(
        arena(), DetectorSegmenter(in_every_view(detector), ClassMapping(arena()))
    )
    return {
        item.category: item for item in perceiver.perceive(Observation(Moment(), (view,))).items
    }


def overlap(view, number, item):
    true, found = np.flatnonzero(view.oracle.instances == number), item.sighting.mask.indices()
    return len(np.intersect1d(true, found)) / len(np.union1d(true, found))


def test_depth_parts_things_from_what_is_behind_under_and_before_them():
    view = view_of(CAMERA, DESK, on_desk("CoffeeMug_Yellow", -0.3), CHAIR)
    names = "dining table", "cup", "chair"
    found = perceive(view, *(boxed(view, n, name) for n, name in enumerate(names, 1)))
    table, mug, chair = found["table"], found["mug"], found["chair"]
    assert min(overlap(view, n, item) for n, item in enumerate((table, mug, chair), 1)) > 0.6
    assert mug.box.centre == pytest.approx((1.5, 0.3, 0.82), abs=0.06)
    assert chair.box.centre[:2] == pytest.approx((2.5, -0.5), abs=0.25)
    assert list(found)[mug.support] == "table"
    assert (mug.score, mug.judged) == (0.9, (COLOUR,))


def test_a_thing_that_lies_flat_on_another_is_still_cut_out():
    view = view_of(CAMERA, DESK, on_desk("Keyboard"))
    keyboard = perceive(view, boxed(view, 2, "keyboard"))["keyboard"]
    assert keyboard.box.centre == pytest.approx((1.5, 0, 0.77), abs=0.06)


def test_without_depth_the_mask_is_the_box():
    view = view_of(CAMERA, DESK)
    found = perceive(replace(view, depth=view.depth * 0), DetectedBox("cup", 0.9, (-5, 10, 20, 30)))
    assert (found["mug"].sighting.mask.area, found["mug"].box) == (400, None)


def test_doubles_boxes_outside_the_image_and_unknown_things_are_left_out():
    view = view_of(CAMERA, DESK, on_desk("Apple"))
    others = boxed(view, 1, "giraffe"), DetectedBox("cup", 0.9, (400, 0, 420, 20))
    found = perceive(view, boxed(view, 2, "pear", 0.6), boxed(view, 2, "apple"), *others)
    assert list(found) == ["apple"] and perceive(view) == {}


def test_colour_narrows_a_wide_class_to_the_kind_that_has_it():
    view = view_of(CAMERA, on_desk("ColorChanger_Button_Green", colour="green"))
    button = replace(boxed(view, 1, "Button"), mask=view.oracle.instances == 1)
    assert list(perceive(view, button)) == ["green_button"]


def test_a_thing_that_only_the_image_puts_within_a_box_is_not_part_of_it():
    view = view_of(CAMERA, DESK, Prop("TrashCan_01", (0, 0, 2.7), 180, Look(), 1))
    desk = boxed(view, 1, "dining table")
    desk = replace(desk, box=(desk.box[0], 150, *desk.box[2:]))
    assert (view.oracle.instances == 2).any()
    assert perceive(view, desk)["table"].box.high[0] < 2.1
