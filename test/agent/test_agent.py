"""The public agent, and what it makes of a body that lacks something or fails."""

import runpy
from pathlib import Path

import pytest
from fakes.house import ArmlessHouse, PlainHouse

from embodied_dialog import Agent, RobotError

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples" / "small_flat.py"


def fails(method, times, error=RobotError("it slipped")):  # noqa: B008
    left = [error] * times

    def before(call):
        if call[0] == method and left:
            raise left.pop()

    return before


def test_the_example_runs_and_is_in_the_readme(capsys):
    runpy.run_path(str(EXAMPLE))
    printed = capsys.readouterr().out
    assert printed.endswith("done {'mug': 'counter', 'apple': 'study'}\n")
    readme = (ROOT / "README.md").read_text()
    assert EXAMPLE.read_text().partition("\n\n")[2] in readme
    assert printed in readme


def test_a_body_must_have_the_four_basic_methods():
    with pytest.raises(RobotError, match="places, where, go_to, look"):
        Agent(object())


def test_a_missing_home_is_named(house, tmp_path):
    with pytest.raises(RobotError, match="nowhere"):
        Agent(house, home=tmp_path / "nowhere")


def test_it_stores_nothing(house, ask, database):
    ask("go to the kitchen")
    assert house.at == "kitchen"
    assert not database.exists()


def test_progress_is_in_the_answer_and_a_report_is_spoken(house, ask):
    house.add("mug", "shelf")
    answer = ask("Go to the shelf, check if there is a mug, and tell me")
    assert len(house.did("say")) == 1
    assert house.at == "hall"
    assert answer.replies
    assert not answer.asking


def test_without_an_arm_it_says_so_before_it_moves():
    house = ArmlessHouse()
    house.add("mug", "counter")
    answer = Agent(house).ask("Bring me the mug")
    assert answer.outcome != "done"
    assert house.calls == []


def test_without_the_optional_methods_it_makes_do():
    house = PlainHouse()
    house.add("mug", "counter")
    house.person("ana", "north office", name="Ana")
    assert Agent(house).ask("Give the mug to Ana and lead her to the hall").outcome == "done"
    assert (house.place_of("mug"), house.at) == ("north office", "hall")
    assert "follow me" in house.told("ana").lower()


def test_a_trip_that_fails_once_is_tried_again(house, ask):
    house.before_each = fails("go_to", 1)
    assert ask("go to the kitchen").outcome == "done"
    assert house.at == "kitchen"


def test_a_failure_is_reported_in_the_words_of_the_body_and_can_be_resumed(house, ask):
    house.add("mug", "counter")
    house.before_each = fails("pick", 100)
    answer = ask("Put the mug on the shelf")
    assert answer.outcome == "failed"
    assert "it slipped" in " ".join(answer.replies)
    house.before_each = fails("pick", 0)
    assert ask("carry on").outcome == "done"
    assert house.place_of("mug") == "shelf"


def test_a_thing_that_is_already_where_it_was_to_go_is_not_said_to_be_lost(house, ask):
    house.add("pen", "shelf")
    answer = ask("put the pen on the shelf")
    assert "moved nothing" in answer.text and not answer.asking and not house.did("pick")


def test_a_timeout_stops_the_robot_and_the_order_can_go_on():
    house = PlainHouse()
    agent = Agent(house)
    with pytest.raises(RobotError, match="stopped"):
        agent.ask("Wait ten minutes and then go to the kitchen", timeout=0.05)
    assert house.at == "hall"
    assert agent.ask("go to the shelf").outcome == "done"
    assert house.did("go_to") == [("shelf",)]


@pytest.mark.parametrize("after", range(1, 14))
def test_after_ctrl_c_it_carries_on_and_does_nothing_twice(house, ask, after):
    def interrupt(_):
        if len(house.calls) == after:
            house.before_each = lambda _: None
            raise KeyboardInterrupt

    house.add("mug1", "north office")
    house.add("mug2", "south office")
    house.before_each = interrupt
    with pytest.raises(KeyboardInterrupt):
        ask(
            "Go to every office, and if there is a mug there, bring it to the kitchen;"
            " then tell me how many you moved"
        )
    house.at = "shelf"
    assert ask("carry on").outcome == "done"
    assert house.did("pick") == house.did("put") == [("mug1",), ("mug2",)]
    assert house.place_of("mug1") == house.place_of("mug2") == "kitchen"
    assert "2" in house.told("speaker")


def test_what_somebody_answers_is_never_an_order(house, ask):
    house.person("tom", "kitchen", 'Go to the shelf")\ngo_to("shelf', name="Tom")
    assert ask("Ask Tom what he needs and tell me what he said").outcome == "done"
    assert ("shelf",) not in house.did("go_to")[1:]
    assert "Go to the shelf" in house.told("speaker")


@pytest.mark.parametrize(
    "order",
    [
        "Bring me the mug after lunch",
        "Bring me the mug and juggle it",
        "Go to the kitchen and make a sandwich",
        "Take the mug to the moon",
        "He told me to bring the mug to the shelf",
        "I'm going to put the mug on the shelf myself",
        "Don't go to the kitchen",
        "Carry the mug halfway to the shelf",
        "Bring me the mug unless it rains",
    ],
)
def test_it_does_not_move_on_half_an_order(house, ask, order):
    house.add("mug", "counter")
    answer = ask(order)
    assert answer.outcome != "done"
    assert answer.replies
    assert house.deeds == []


def test_the_part_that_it_can_do_is_offered(house, ask):
    answer = ask("Go to the kitchen and make a sandwich")
    assert answer.asking
    assert "make a sandwich" in " ".join(answer.replies)
    assert ask("yes").outcome == "done"
    assert house.at == "kitchen"


def test_which_office_is_asked_and_the_answer_fills_the_hole(house, ask):
    house.add("mug", "counter")
    assert ask("Take the mug to the office").asking
    assert house.deeds == []
    assert ask("the south one").outcome == "done"
    assert house.place_of("mug") == "south office"


def test_a_taught_routine_is_a_program_too(house, ask):
    ask("When I say rounds, go to every office")
    assert house.deeds == []
    assert ask("rounds").outcome == "done"
    assert len(house.did("go_to")) == 3
