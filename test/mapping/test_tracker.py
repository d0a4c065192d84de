"""The mistakes of a detector."""

from dataclasses import replace
from random import Random

import pytest
from fakes.onlooker import seen

from embodied_dialog.core.beliefs import Source
from embodied_dialog.core.geometry import Box

DESK = replace(seen("desk", 2.0), box=Box((1.6, -0.8, 0.0), (2.4, 0.8, 0.75)))
HALVES = (
    replace(DESK, box=Box((1.6, -0.8, 0.0), (2.4, 0.0, 0.75))),
    replace(DESK, box=Box((1.6, 0.0, 0.0), (2.4, 0.8, 0.75))),
)


def test_one_sighting_is_tentative_and_a_second_confirms(robot):
    (first,) = robot.look(seen("mug", 1.0, score=0.7))
    assert robot.world.in_view(first) and not first.confirmed
    (second,) = robot.look(seen("mug", 1.0, score=0.7))
    assert second.confirmed and second.confidence > first.confidence


def test_no_number_of_poor_sightings_makes_a_good_one(robot):
    for _ in range(20):
        (belief,) = robot.look(seen("mug", 1.0, score=0.4))
    assert belief.confirmed and belief.confidence <= 0.4


@pytest.mark.parametrize(("judged", "inside"), [((), True), (("open",), False)])
def test_what_shows_within_a_cabinet_is_in_it_unless_the_door_is_seen_shut(robot, judged, inside):
    cabinet = seen("fridge", 2.0, size=0.8)
    (holder,) = robot.look(cabinet)
    _, mug = robot.look(replace(cabinet, judged=judged), seen("mug", 2.0, on=0))
    assert mug.holder == (holder.id if inside else "")


def test_a_wide_category_is_refined_and_never_coarsened_again(robot):
    for _ in range(5):
        (far,) = robot.look(seen("computer", 3.0, 0, "colour grey", pixels=40))
    robot.look(seen("laser_computer", 3.0, 0, "colour red", pixels=400))
    for _ in range(20):
        (belief,) = robot.look(seen("computer", 3.0, 0, "colour grey"))
        assert (belief.id, belief.category) == (far.id, "laser_computer")
    assert belief.value("colour") == "red"


def test_a_wrong_class_in_the_same_box_is_outvoted(robot):
    (mug,) = robot.look(seen("mug", 1.0, pixels=300, score=0.9))
    (belief,) = robot.look(seen("apple", 1.01, 0, "broken", score=0.6))
    assert (belief.id, belief.category, belief.has("broken")) == (mug.id, "mug", False)
    assert robot.world.in_view(belief)


def test_a_wrong_first_class_is_corrected_with_its_assumptions_and_the_id_stays(robot):
    (wrong,) = robot.look(seen("cereal_box", 1.0, pixels=30, score=0.6))
    (belief,) = robot.look(seen("milk_carton", 1.0, pixels=300, score=0.9))
    assert (belief.id, belief.category) == (wrong.id, "milk_carton")
    assert [fact.value for fact in belief.facts] == ["milk"]


def test_two_names_for_one_box_in_one_view_make_one_belief(robot):
    (belief,) = robot.look(seen("pear", 1.0, score=0.6), seen("apple", 1.0, score=0.9))
    assert belief.category == "apple"


def test_what_a_machine_made_of_a_thing_is_a_new_object(robot):
    (bread,) = robot.look(seen("bread_slice", 1.0))
    robot.look(seen("toast", 1.0))
    assert robot.tell(bread, "gone") is None
    (toast,) = robot.world.beliefs
    assert (toast.category, toast.first_seen) == ("toast", robot.stamp)


def test_the_hand_settles_what_a_thing_is(robot):
    (pear,) = robot.look(seen("pear", 1.0))
    robot.look(holding="Apple")
    held = robot.tell(pear, "holding")
    assert robot.world.beliefs == (held,) and held.category == "apple"


def test_pieces_of_a_known_object_are_that_object(robot):
    (desk,) = robot.look(DESK)
    (belief,) = robot.look(*HALVES)
    assert (belief.id, belief.box) == (desk.id, DESK.box)


def test_an_object_first_seen_in_pieces_becomes_one(robot):
    robot.look(*HALVES)
    assert len(robot.look(DESK)) == 1


def test_two_that_were_once_in_one_mask_come_apart(robot):
    robot.look(DESK)
    robot.look(*HALVES)
    assert {belief.box for belief in robot.look(*HALVES)} == {half.box for half in HALVES}


def test_neighbours_in_one_mask_stay_apart_and_keep_their_boxes(robot):
    pair = seen("mug", 1.0, -0.11), seen("mug", 1.0, 0.11)
    before = robot.see(*pair)
    after = robot.see(replace(pair[0], box=pair[0].box.union(pair[1].box)))
    assert [(b.id, b.box) for b in after] == [(b.id, b.box) for b in before]


@pytest.mark.parametrize("thing", [seen("mug", 1.0), DESK], ids=["mug", "desk"])
def test_a_box_does_not_swell_with_noise(robot, thing):
    random = Random(0)
    for _ in range(200):
        low, high = (
            [v + random.gauss(0, 0.02) for v in end] for end in (thing.box.low, thing.box.high)
        )
        (belief,) = robot.look(replace(thing, box=Box(tuple(low), tuple(high))))
    assert belief.box.size == pytest.approx(thing.box.size, abs=0.06)


def test_a_box_that_a_bad_mask_stretched_shrinks_again(robot):
    robot.see(DESK)
    robot.look(replace(DESK, box=Box(DESK.box.low, (2.4, 0.8, 1.15))))
    for _ in range(3):
        (desk,) = robot.see(DESK)
    assert desk.box.high[2] < 0.9


def test_a_glimpse_overrides_neither_a_clear_sighting_nor_an_effect(robot):
    (mug,) = robot.look(seen("mug", 1.0, score=0.95))
    robot.look(seen("mug", 1.0, 0, "broken", pixels=15, score=0.8))
    robot.tell(mug, "hot")
    (mug,) = robot.look(seen("mug", 1.0, 0, "broken", pixels=15, score=0.8))
    assert [(fact.predicate, fact.source) for fact in mug.facts] == [("hot", Source.EFFECT)]


def test_fair_views_that_agree_do_change_a_state(robot):
    robot.look(seen("mug", 1.0))
    broken = [robot.look(seen("mug", 1.0, 0, "broken", score=0.7))[0].has("broken") for _ in "ab"]
    assert broken == [False, True]


def test_a_state_that_was_not_judged_is_kept(robot):
    robot.look(seen("mug", 1.0, 0, "broken"))
    assert robot.look(replace(seen("mug", 1.0), judged=()))[0].has("broken")


def test_detections_without_depth_do_not_pile_up(robot):
    flat = replace(seen("mug", 1.0), box=None)
    for _ in range(3):
        first, _ = robot.look(flat, flat)
    assert robot.look(seen("mug", 1.0))[0].id == first.id
    assert len(robot.world.beliefs) == 2


def test_doubtful_detections_that_are_never_checked_do_not_pile_up(robot):
    (sure,) = robot.look(seen("mug", -1.0))
    for x in range(260):
        beliefs = robot.look(seen("mug", float(x), score=0.5))
    assert len(beliefs) == 201 and sure in beliefs


def test_says_which_states_it_has_yet_to_see(robot):
    (far,) = robot.look(replace(seen("mug", 1.0), judged=()))
    assert {"broken", "dirty", "filled", "colour"} <= set(far.unjudged)
    robot.look(seen("mug", 1.0))
    settled = set(far.unjudged) - set(robot.tell(far, "dirty").unjudged)
    assert settled == {"open", "broken", "hot", "colour", "dirty"}


def test_two_pieces_in_a_machine_for_one_are_one_thing(robot):
    machine = seen("time_machine", 2.0, 0, "open", size=0.8)
    robot.look(machine, seen("mug", 2.0, -0.15, on=0))
    robot.look(machine, seen("mug", 2.0, -0.15, on=0), seen("mug", 2.0, 0.15, on=0))
    assert len(robot.world.by_category["mug"]) == 1
