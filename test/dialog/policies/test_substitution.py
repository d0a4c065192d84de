"""What happens when an order was misread, or names furniture that is not there."""

import pytest
from fakes.bodies import PlacelessBody, Thing
from planning.robots import Robot

from embodied_dialog.core.domain import Domain


@pytest.fixture
def home(plain_solver):
    body = PlacelessBody(
        {
            "counter": Thing("counter_top", "Kitchen"),
            "table": Thing("side_table", "Kitchen"),
            "cup": Thing("cup", "counter"),
            "mug": Thing("mug", "counter"),
        }
    )
    robot = Robot(Domain.load("household"), body, plain_solver)
    robot.things = body.things
    return robot


def say(robot, text):
    robot.agent.history.clear()
    robot.agent.hear(text)
    robot.agent.run()
    return robot.said


def test_another_reading_is_offered_and_waits_for_a_yes(home):
    say(home, "put a cup on the table")
    assert home.things["cup"].at == "table"
    offer = say(home, "you have not finished")
    assert "misunderstood" in offer and "Do you mean" in offer and not home.verbs
    say(home, "no")
    assert not home.verbs


def test_a_reading_that_is_accepted_is_carried_out(home):
    say(home, "put a cup on the table")
    offer = say(home, "you have not finished")
    while "mug" not in offer:
        assert "Do you mean" in offer
        offer = say(home, "no")
    say(home, "yes")
    assert home.things["mug"].at == "table"


def test_with_no_desk_it_says_what_it_uses_instead(home):
    assert "no desk" in say(home, "put a mug on the desk")
    assert home.things["mug"].at == "table"


def test_it_looks_elsewhere_once_the_user_has_no_better_idea(home):
    say(home, "move a mug from the table to the counter")
    assert home.agent.dialog.asking
    assert "everywhere else" in say(home, "no idea")


def test_without_a_camera_a_colour_or_a_landmark_rules_nothing_out(plain_solver, monkeypatch):
    monkeypatch.setattr("fakes.bodies.JUDGED", ("open",))
    things = {"bed": Thing("bed", "Bedroom"), "desk": Thing("desk", "Bedroom")}
    body = PlacelessBody(things | {"pen": Thing("pen", "bed")})
    robot = Robot(Domain.load("household"), body, plain_solver)
    say(robot, "put the blue pen on the desk by the window")
    assert body.things["pen"].at == "desk"
