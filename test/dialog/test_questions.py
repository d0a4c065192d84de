"""The robot asks which one or where, and uses the answer."""

import pytest

from embodied_dialog.core.task_reports import Mention, Phase, Trouble, TroubleKind
from embodied_dialog.core.traits import COLOUR, Trait

WHICH, WHERE = TroubleKind.WHICH, TroubleKind.WHERE
RED = Mention("mug", "mug_1", (Trait(COLOUR, "red"),), "BreakRoom", "counter")
BLUE = Mention("mug", "mug_2", (Trait(COLOUR, "blue"),), "MainOffice", "green_desk")
OTHER_BLUE = Mention("mug", "mug_3", BLUE.traits, "Warehouse", "shelving")


@pytest.fixture
def asked(talk):
    talk.say("open the fridge and pick up the mug")
    question = talk.needs(WHICH, 1, {0: ("fridge_1",)}, {0}, candidates=(RED, BLUE))
    assert question == "Which mug do you mean: the red mug or the blue mug?"
    assert talk.dialog.asking
    assert not talk.dialog.busy
    return talk


@pytest.mark.parametrize(
    "answer",
    [
        "blue",
        "the blue one",
        "take the blue one",
        "not the red one",
        "the one in the office",
        "on the desk",
        "the green desk",
        "the second one",
        "second",
        "the last",
    ],
)
def test_the_answer_chooses_and_finished_goals_stay_finished(asked, answer):
    asked.say(answer)
    assert asked.task.bindings == {0: ("fridge_1",), 1: ("mug_2",)}
    assert asked.task.finished == {0}
    assert not asked.dialog.asking


def test_the_user_may_leave_the_choice_to_the_robot(asked):
    asked.say("any of them, you choose")
    assert (asked.task.delegated, asked.task.finished) == ({1}, {0})


def test_one_that_was_not_offered_is_looked_for(asked):
    asked.say("no, the green one")
    assert asked.task.references[1].traits == (Trait(COLOUR, "green"),)


def test_the_question_is_repeated_after_nonsense_and_survives_small_talk(asked):
    assert "Which mug" in asked.say("wibble")
    asked.say("thanks")
    assert asked.dialog.asking


@pytest.mark.parametrize("text", ["never mind", "go to the first table"])
def test_the_user_need_not_answer(asked, text):
    asked.say(text)
    assert not asked.dialog.asking
    assert 1 not in asked.task.bindings


def test_an_answer_that_leaves_several_narrows_the_question(talk):
    talk.say("pick up the mug")
    talk.needs(WHICH, candidates=(RED, BLUE, OTHER_BLUE))
    assert talk.say("the blue one") == (
        "Which mug do you mean: the mug in the main office or the mug in the warehouse?"
    )
    talk.say("warehouse")
    assert talk.task.bindings == {0: ("mug_3",)}


def test_yes_accepts_the_nearest_of_several_that_look_the_same(talk):
    talk.say("pick up the mug")
    assert "Is that the one?" in talk.needs(
        WHICH, candidates=(Mention("mug", "a"), Mention("mug", "b"))
    )
    talk.say("yes")
    assert talk.task.bindings == {0: ("a",)}


@pytest.mark.parametrize(
    ("answer", "room", "holder"),
    [
        ("in the lobby", "Reception", None),
        ("look in the warehouse", "Warehouse", None),
        ("it's in the fridge", "", "fridge"),
        ("the cupboard", "", "cabinet"),
        ("check the drawer", "", "drawer"),
        ("the saw is on the desk in the office", "MainOffice", "desk"),
    ],
)
def test_it_looks_where_it_is_told(talk, answer, room, holder):
    talk.say("get the saw from the kitchen")
    assert talk.needs(WHERE) == "I can't find the saw in the break room. Where should I look?"
    talk.say(answer)
    saw, *_ = references = talk.task.references
    holders = [references[relation.other].category for relation in saw.relations]
    assert (saw.category, saw.room, holders) == ("saw", room, [holder] if holder else [])


def test_after_no_idea_it_does_not_ask_again(talk):
    talk.say("get the saw")
    talk.needs(WHERE)
    talk.say("no idea")
    assert "can't find the saw" in talk.needs(WHERE, subject=Mention("saw"))
    assert not talk.dialog.asking
    assert not talk.dialog.busy


def test_a_mission_goes_on_without_what_nobody_can_find(talk):
    talk.say("Your mission: Scan a saw\n- Scan a saw\n- Scan a clock")
    talk.needs(WHERE)
    talk.say("no idea")
    talk.needs(WHERE)
    assert talk.task.finished == {0}
    assert "left undone" in talk.end(finished={0, 1})


def test_a_mission_is_not_searched_all_over_again_after_no_idea(talk):
    talk.say("Your mission: Scan a saw\n- Scan a saw")
    talk.report(Phase.GOAL_SKIPPED, trouble=Trouble(WHERE, 0))
    talk.needs(WHERE)
    assert "left undone" in talk.say("no idea")
    assert len(talk.tasks) == 1


def test_both_means_each_of_them(asked):
    asked.say("both")
    assert (asked.task.references[1].count, asked.task.bindings[1]) == (2, ("mug_1", "mug_2"))
