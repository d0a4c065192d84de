import pytest
from dialog.conversation import Conversation

from embodied_dialog.core.events import Picked
from embodied_dialog.core.stored_records import Record, TurnKind
from embodied_dialog.core.task_reports import Mention, TroubleKind
from embodied_dialog.core.user_input import Click, Pointed


def asked_about_twins():
    talk = Conversation()
    talk.see("mug_1", "mug_2", "bowl_1")
    talk.say("break the mug")
    twins = tuple(Mention("mug", name, room="BreakRoom") for name in ("mug_1", "mug_2"))
    talk.needs(TroubleKind.WHICH, candidates=twins)
    assert talk.dialog.asking
    return talk


def test_a_click_chooses_between_twins_that_no_words_separate():
    talk = asked_about_twins()

    talk.send(Picked("mug_2"))

    assert talk.task.bindings == {0: ("mug_2",)}
    assert not talk.dialog.asking


def test_a_click_is_stored_as_what_the_user_answered():
    outputs = asked_about_twins().dialog.handle(Picked("mug_1"))

    (record,) = (output for output in outputs if isinstance(output, Record))
    assert (record.turns[0].kind, record.turns[0].text) == (
        TurnKind.HEARD,
        "the mug in the break room",
    )


def test_a_click_on_something_else_or_a_second_click_does_nothing():
    talk = asked_about_twins()
    assert talk.dialog.handle(Picked("bowl_1")) == []
    assert talk.dialog.asking

    talk.send(Picked("mug_1"))

    assert talk.dialog.handle(Picked("mug_2")) == []


def clicked(talk, text, *clicks):
    talk.send(Pointed(text, tuple(Click(*click) for click in clicks)))
    return talk.say(text)


@pytest.fixture
def talk(talk):
    talk.see("mug_1", "mug_2", "desk_1", "desk_2")
    return talk


@pytest.mark.parametrize(
    ("text", "clicks", "bindings"),
    [
        ("pick up the mug", [("mug_2", "mug")], ["mug_2"]),
        ("pick up this", [("mug_2",)], ["mug_2"]),
        ("put this on the desk", [("mug_1",), ("desk_2", "desk")], ["mug_1", "desk_2"]),
        ("put the mug on the desk", [("desk_2", "desk"), ("mug_2", "mug")], ["mug_2", "desk_2"]),
    ],
)
def test_the_clicks_that_come_with_an_order_say_which_are_meant(talk, text, clicks, bindings):
    clicked(talk, text, *clicks)

    assert talk.task.bindings == {at: (name,) for at, name in enumerate(bindings)}


def test_a_click_outweighs_what_was_spoken_of_and_lasts_for_one_order(talk):
    clicked(talk, "go to the mug", ("mug_1", "mug"))
    talk.end(bindings={0: ("mug_1",)}, finished=[0])
    clicked(talk, "pick up the mug", ("mug_2", "mug"))
    assert talk.task.bindings == {0: ("mug_2",)}
    talk.end(bindings={0: ("mug_2",)}, finished=[0])

    talk.say("break a mug")

    assert talk.task.bindings == {}


@pytest.mark.parametrize(
    ("text", "answer"),
    [("pick up the mug and flibber the wug", "yes"), ("put the mug", "the desk")],
)
def test_a_click_outlasts_a_question_about_its_order(talk, text, answer):
    clicked(talk, text, ("mug_2", "mug"))
    assert talk.dialog.asking

    talk.say(answer)

    assert talk.task.bindings[0] == ("mug_2",)


def test_nothing_moves_if_a_click_cannot_be_honoured(talk):
    both = ("desk_1", "desk"), ("desk_2", "desk")

    assert "one at a time" in clicked(talk, "move the mug from the desk to the desk", *both)
    assert "no longer" in clicked(talk, "pick up the mug", ("mug_9", "mug"))
    assert talk.tasks == []


def asked_about_three():
    talk = Conversation()
    talk.say("pick up the mug")
    rooms = {"mug_1": "Lab1", "mug_2": "Lab1", "mug_3": "Lab2"}
    mugs = tuple(Mention("mug", name, room=room) for name, room in rooms.items())
    talk.needs(TroubleKind.WHICH, candidates=mugs)
    return talk


@pytest.mark.parametrize(
    ("answer", "number"),
    [
        ("the first one", 1),
        ("the second one", 2),
        ("the third", 3),
        ("2", 2),
        ("#3", 3),
        ("number 2", 2),
        ("two, please", 2),
        ("take number three", 3),
        ("I want option 1", 1),
    ],
)
def test_a_number_is_a_place_among_the_candidates(answer, number):
    talk = asked_about_three()
    numbered = [candidate.belief for candidate in talk.dialog.question.candidates]
    assert numbered == ["mug_1", "mug_3", "mug_2"]  # First those that the question lists.

    talk.say(answer)

    assert talk.task.bindings == {0: (numbered[number - 1],)}


@pytest.mark.parametrize("answer", ["7", "0", "not number 2", "no one", "wait 2"])
def test_another_number_chooses_nothing(answer):
    talk = asked_about_three()

    talk.say(answer)

    assert [task.bindings for task in talk.tasks if task.bindings] == []
