"""An order is read whole, or the reading says what it leaves out."""

import pytest
from language.readable import goals, thing

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.readings import DialogAct
from embodied_dialog.language.goal_grammar.parser import GoalParser
from embodied_dialog.language.learned.model import load_model

READERS = {
    name: GoalParser(Domain.load(name), load_model(None)).read for name in ("arena", "household")
}


@pytest.fixture(params=READERS)
def read(request):
    return READERS[request.param]


@pytest.mark.parametrize(
    ("text", "meant", "left_out"),
    [
        ("pick up the plastic mug", "mug holding", "plastic"),
        ("pick up the good mug", "mug holding", "good"),
        ("pick up the apple bowl", "bowl holding", "apple"),
        ("pick up Tom's mug", "mug holding", "Tom's"),
        ("pick up her mug", "mug holding", "her"),
        ("pick up the mug in Priya's office", "mug holding", "in Priya's office"),
        ("pick up the mug next to the unicorn", "mug holding", "next to the unicorn"),
        ("put the mug on shelf 2", "mug in shelf", "2"),
        ("open the fridge for 30 seconds", "fridge open", "for 30 seconds"),
        ("open the fridge after lunch", "fridge open", "after lunch"),
        ("wait a minute, then open the fridge", "fridge open", "wait a minute"),
        ("get a mug for Tom", "a mug holding", "for Tom"),
        ("go forward slowly", "move 1.00", "slowly"),
    ],
)
def test_the_words_that_are_left_out_are_quoted(read, text, meant, left_out):
    reading = read(text)
    assert (goals(reading), reading.unread) == ([meant], (left_out,))


@pytest.mark.parametrize(
    "text",
    [
        "as soon as the mug is hot, bring it to me",
        "pick up the apple provided that it is ripe",
        "open the fridge as long as nobody minds",
        "pick up the mug (tomorrow)",
        "open the fridge halfway",
        "open the fridge in five minutes",
        "open the fridge at 5",
        "open the fridge at one",
        "open the fridge in case it is warm",
        "once the mug is hot put it on the desk",
        "wash the bowl after the mug is hot",
        "Wash the bowl. If it is red.",
        "put the apple on the table while Tom is away",
        "he told me to open the fridge and wash the bowl",
        "Tom said: wash the bowl",
        "Tom wants to heat the mug",
        "I'm going to heat the mug myself",
        "he puts a hot apple on the table",
        "remind me to close the fridge",
        "tell Tom to wash the bowl",
        "what would happen if you heat the bowl",
        "wash all the mugs but the one on the desk",
        "wash all the mugs but the red one and the blue one",
        "pick up the bowl that is not on the desk",
        "pick up the bowl instead of the apple",
        "give the mug to Tom",
        "bring the apple to Priya in Priya's office",
        "go to Priya's office",
    ],
)
def test_conditions_reports_and_unknown_recipients_give_no_goals(read, text):
    assert read(text).goals == ()


@pytest.mark.parametrize(
    "text",
    [
        "bring the receptionist a cold soda",
        "bring them the mug",
        "is it ok to wash the bowl",
        "put the apple in the fridge and dance",
        "put a clean plastic mug on the table",
        "put the mug under the table",
        "make two coffees",
        "pick up all the fruit, not the apple",
    ],
)
def test_what_is_half_understood_is_not_read_as_whole(read, text):
    reading = read(text)
    guessed = reading.understood_as and reading.confidence < 0.5
    assert reading.unread or guessed or not reading.goals


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("bring me all the mugs but the red one", "all mug[not colour red] holding"),
        ("wash every mug except the blue one", "all mug[not colour blue] not dirty"),
        ("put all the mugs in the fridge except the dirty ones", "all mug[not dirty] in fridge"),
        ("pick up the mug (the red one)", "mug[colour red] holding"),
        ("Put the mug, in the fridge.", "mug in fridge"),
        ("Turn left, 90 degrees.", "turn 1.57"),
        ("Turn left. 90 degrees.", "turn 1.57"),
        ("Go forward, one meter.", "move 1.00"),
        ("Go forward. One meter.", "move 1.00"),
        ("go forward 2 metres, no, 50 cm", "move 0.50"),
        ("(door closes) Turn left.", "turn 1.57"),
        ("Turn left. [BLANK_AUDIO]", "turn 1.57"),
        ("turn *cough* left", "turn 1.57"),
        ("Take a step back", "move -1.00"),
        ("I told you to open the fridge", "fridge open"),
    ],
)
def test_an_order_is_read_whole(read, text, meant):
    reading = read(text)
    assert (goals(reading), reading.unread) == ([meant], ())


@pytest.mark.parametrize(
    ("text", "delivers"),
    [
        ("grab the apple for me", True),
        ("pick up the mug for me", True),
        ("get the mug for us", True),
        ("heat the mug for me", False),
        ("put the mug back for me", False),
        ("get the mug for me and heat it", False),
    ],
)
def test_for_me_asks_for_a_delivery_only_of_what_is_fetched(read, text, delivers):
    reading = read(text)
    assert reading.goals
    assert ("give(" in reading.as_reading().program.text, reading.unread) == (delivers, ())


def test_two_things_that_are_listed_both_go_on_the_table():
    reading = READERS["household"]("put a knife and a cup on the table")
    assert goals(reading) == ["a knife in tables", "a cup in tables"]


def test_a_place_to_put_a_thing_is_not_the_one_that_it_came_from():
    reading = READERS["household"]("move a bowl and a watch from the desk to the table")
    assert goals(reading) == ["a bowl[in desk] in tables", "a watch[in desk] in tables"]


def test_an_answer_says_what_it_leaves_out(read):
    reading = read("the plastic one")
    assert (reading.act, reading.unread) == (DialogAct.ANSWER, ("plastic",))


def test_a_question_about_a_door_is_about_what_it_belongs_to(read):
    reading = read("is the door of the fridge shut?")
    assert (reading.act, thing(reading, 0)) == (DialogAct.ASK_STATE, "fridge[not open]")


def test_a_place_with_an_owner_is_not_a_name(read):
    assert read("The lidar is in Priya's office").act is not DialogAct.TEACH_NAME
    assert read("The mug is in Priya's office").act is not DialogAct.TEACH_NAME


@pytest.mark.parametrize(
    ("domain", "text", "word"),
    [
        ("arena", "go to the other office", "other"),
        ("arena", "go to two offices", "two"),
        ("arena", "pick up the mug in my office", "my"),
        ("household", "put a knife in the microwave cabinet", "microwave"),
    ],
)
def test_a_word_that_picks_among_rooms_or_things_is_not_passed_over(domain, text, word):
    assert word in " ".join(READERS[domain](text).unread)
