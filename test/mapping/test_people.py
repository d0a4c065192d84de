"""Who is who, by where they could have walked and by the colours of their clothes."""

from dataclasses import replace

import pytest
from fakes.onlooker import seen

from embodied_dialog.core.beliefs import FORGET_ALL, Source, Statement, Tell
from embodied_dialog.core.traits import Trait
from embodied_dialog.mapping.saving.map_file import write_map

MINUTE = 60 * 10**9
RED, BLUE, RED_IN_SHORTS = (1, 0, 0, 1, 0, 0), (0, 1, 0, 1, 0, 0), (1, 0, 0, 0, 0, 1)


def person(clothes, x=2.0, y=0.0, *traits):
    item = seen("person", x, y, size=0.5, pixels=2000, score=0.9)
    return replace(item, appearance=clothes, traits=traits)


def name(robot, belief, text):
    robot.map.handle(Tell("t", Source.EFFECT, 0, (Statement(belief.id, Trait("name", text)),)))


def in_view(robot, *people):
    robot.stamp += 5 * MINUTE
    robot.see(*people)
    shown = filter(robot.world.in_view, robot.world.beliefs)
    return sorted(shown, key=lambda belief: belief.box.centre[1])


@pytest.fixture
def ada(robot):
    """The robot has learnt her name, and has since seen that she has left."""
    robot.see(person(RED))
    (belief,) = robot.see(person(RED))
    name(robot, belief, "Ada")
    for _ in range(3):
        robot.see()
    assert not robot.world.beliefs
    return belief


def test_somebody_who_comes_back_has_their_id_and_their_name(robot, ada):
    other, back = in_view(robot, person(BLUE), person(RED, 3.0, 1.5))
    assert (back.id, back.value("name")) == (ada.id, "Ada")
    assert other.id != ada.id and not other.has("name")


def test_the_same_top_is_not_enough(robot, ada):
    (stranger,) = in_view(robot, person(RED_IN_SHORTS))
    assert stranger.id != ada.id and not stranger.has("name")


def test_two_in_the_same_clothes_leave_both_to_be_asked(robot, ada):
    assert not any(b.has("name") for b in in_view(robot, person(RED), person(RED, 3.0, 1.5)))
    assert not any(b.has("name") for b in in_view(robot, person(RED)))


def test_a_name_that_was_denied_is_not_given_again(robot, ada):
    (double,) = in_view(robot, person(RED))
    name(robot, double, "")
    assert not in_view(robot, person(RED))[0].has("name")


def test_a_name_lasts_for_the_day(robot, ada):
    robot.stamp += 12 * 60 * MINUTE
    assert not in_view(robot, person(RED))[0].has("name")


def test_whoever_has_taken_their_seat_does_not_get_their_name(robot):
    (belief,) = robot.see(person(RED))
    name(robot, belief, "Ada")
    assert not in_view(robot, person(BLUE))[0].has("name")


def test_starting_over_forgets_the_names(robot, ada):
    robot.map.handle(Tell("t", Source.TOLD, 0, (FORGET_ALL,)))
    assert not in_view(robot, person(RED))[0].has("name")


def test_a_saved_map_has_no_name_of_a_person(robot, ada, tmp_path):
    assert in_view(robot, person(RED))[0].has("name")
    write_map(tmp_path / "map.json", robot.map.snapshot())
    assert "Ada" not in (tmp_path / "map.json").read_text()


def test_another_word_for_their_tops_colour_makes_no_second_person(robot):
    (first,) = robot.see(person(RED, 2.0, 0.0, Trait("wearing", "red top")))
    (second,) = robot.see(person(RED, 2.8, 0.0, Trait("wearing", "orange top")))
    assert first.id == second.id


def test_two_who_cross_keep_their_ids(robot):
    red, blue = robot.see(person(RED, 2.0, -0.4), person(BLUE, 2.0, 0.4))
    robot.see(person(RED, 2.0, 0.4), person(BLUE, 2.0, -0.4))
    assert [robot.world.by_id[b.id].box.centre[1] for b in (red, blue)] == [0.4, -0.4]
