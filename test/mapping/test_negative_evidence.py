import math
from dataclasses import replace

import numpy as np
import pytest
from fakes.onlooker import scan_of, seen

from embodied_dialog.core.geometry import Box

MUG = seen("mug", 1.5, size=0.2)
SCREEN = replace(MUG, box=Box((1.0, -0.5, 0.0), (1.1, 0.5, 1.5)))


@pytest.fixture
def mug(robot):
    robot.see(MUG)
    return robot.see(MUG)[0]


def test_a_confirmed_object_survives_one_miss_and_is_forgotten_after_two(robot, mug):
    (doubted,) = robot.see()
    assert doubted.id == mug.id and doubted.confidence < mug.confidence
    assert robot.see() == ()
    assert [(lost.id, lost.room) for lost in robot.world.lost] == [(mug.id, "BreakRoom")]


def test_a_sighting_makes_up_for_a_miss(robot, mug):
    for _ in range(3):
        robot.see()
        assert [belief.id for belief in robot.see(MUG)] == [mug.id]


def test_a_moved_object_is_believed_only_in_its_new_place(robot, mug):
    moved = seen("mug", 1.5, 0.8, size=0.2)
    robot.see(moved)
    assert [belief.box for belief in robot.see(moved)] == [moved.box]


def test_a_one_off_detection_of_nothing_goes_at_the_first_miss(robot):
    robot.see(replace(MUG, score=0.6))
    assert robot.see(undetected=[MUG]) == ()
    assert robot.world.lost == ()


@pytest.mark.parametrize("unchecked", [("mug",), ("",)])
def test_what_was_not_looked_for_is_kept_until_depth_shows_its_place_empty(robot, mug, unchecked):
    for y in (0.5, -0.5, 0.0, 0.5, -0.5):
        (kept,) = robot.see(undetected=[MUG], y=y, unchecked=unchecked)
    assert kept.confidence == mug.confidence
    robot.see(unchecked=unchecked)
    assert robot.see(unchecked=unchecked) == ()


def test_what_depth_still_shows_outlasts_a_detector_that_keeps_missing_it(robot, mug):
    for _ in range(5):
        assert robot.see(undetected=[MUG])
    for y in (0.5, -0.5):
        robot.see(undetected=[MUG], y=y)
    assert robot.world.beliefs == ()


@pytest.mark.parametrize(
    "scan",
    [
        scan_of([SCREEN.box]),
        scan_of([], yaw=math.pi),
        scan_of([], y=15.0, yaw=-math.pi / 2),
        replace(scan_of([]), depth=np.full((100, 100), np.nan, np.float32)),
        replace(scan_of([]), depth=np.zeros((100, 100), np.float32)),
    ],
    ids=["hidden", "behind", "far", "no depth", "zero depth"],
)
def test_nothing_is_missed_where_it_could_not_have_been_seen(robot, mug, scan):
    for _ in range(10):
        assert robot.look(scan=scan) == (mug,)


def test_what_is_shut_in_is_not_missed(robot):
    fridge, mug = robot.see(seen("fridge", 1.5, 0, "open", size=0.6), replace(MUG, support=0))
    robot.look(seen("fridge", 1.5, size=0.6), MUG)  # As through glass
    for _ in range(10):
        robot.look(seen("fridge", 1.5, size=0.6), scan=scan_of([]))
    assert robot.world.by_id[mug.id].holder == fridge.id


def test_what_has_just_been_picked_up_is_not_missed(robot):
    near, far = robot.see(seen("mug", 1.2, 0.5, size=0.2), MUG)
    robot.see(holding="CoffeeMug_Yellow")
    assert robot.world.held.id == near.id
    assert robot.tell(far, "holding") == robot.world.held
