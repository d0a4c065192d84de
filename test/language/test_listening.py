"""Misheard words, second thoughts, pronouns and descriptions."""

import pytest
from language.readable import goals

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.readings import DialogAct, Objection
from embodied_dialog.language.parser import UtteranceParser

read = UtteranceParser(Domain.load("arena")).read


def meaning(text):
    return "; ".join(goals(read(text)))


@pytest.mark.parametrize(
    ("heard", "said"),
    {
        "poor the cereal into the ball": "pour the cereal into the bowl",
        "put the pair in the sync": "put the pear in the sink",
        "brake the bowl": "break the bowl",
        "open the frij": "open the fridge",
        "clothes the draw": "close the drawer",
        "pick up the blew mug": "pick up the blue mug",
        "take the mug ot the kitchen": "take the mug to the kitchen",
        "open the micro wave": "open the microwave",
        "put the mug on the disk": "put the mug on the desk",
        "turn write": "turn right",
    }.items(),
)
def test_a_misheard_word_is_put_right_by_its_sound_and_its_place(heard, said):
    assert (meaning(heard), read(heard).unread) == (meaning(said), ())
    assert read(heard).confidence < read(said).confidence


def test_a_name_may_be_written_as_one_word():
    assert meaning("go to the redshelf") == meaning("go to the red shelf")


@pytest.mark.parametrize(
    ("text", "meant"),
    {
        "pick up the ball": "ball holding",
        "pick up the planet": "",
        "scan the batter": "",
        "pick up the disk": "disk holding",
        "read the note": "examine sticky_note",
        "pick up a pair of mugs": "2 mug holding",
        "water the poor plant": "",
    }.items(),
)
def test_a_word_that_may_be_right_is_left_alone(text, meant):
    assert meaning(text) == meant


@pytest.mark.parametrize(
    ("text", "meant"),
    {
        "pick up the red mug, no, the blue one": "mug[colour blue] holding",
        "pick up the red mug no the blue one": "mug[colour blue] holding",
        "Scan the dirty red mug. Sorry, the green one.": "scan mug[colour green, dirty]",
        "put the apple in the sink, I mean the pear": "pear in sink",
        "put the apple in the sink, no, in the fridge": "apple in fridge",
        "grab the mug, no, the bowl, and heat it": "bowl holding; bowl hot",
        "go to the kitchen, no wait, the lobby": "go_to Reception",
        "turn left, no, right": "turn -1.57",
        "turn left 30 degrees, make that 60": "turn 1.05",
        "break the bowl, no, scan it": "scan bowl",
        "pick up the red mug, not the blue one": "mug[colour red] holding",
    }.items(),
)
def test_a_second_thought_replaces_the_first(text, meant):
    assert meaning(text) == meant


@pytest.mark.parametrize(
    ("text", "meant"),
    {
        "Walk to the blue computer and switch it on.": (
            "approach freeze_computer; freeze_computer on"
        ),
        "Grab the mug. Open the freezer and put it inside. Shut it.": (
            "mug holding; freezer open; mug in freezer; freezer not open"
        ),
        "Find the trophy in the lobby and take that.": (
            "approach trophy[Reception]; trophy[Reception] holding"
        ),
        "Could you pick it up, the pie over there?": "pie holding",
        "Go to the warehouse and please fetch that from there": (
            "go_to Warehouse; ?[Warehouse] holding"
        ),
        "The saw is in the drawer. Bring it to the lobby.": (
            "saw[in drawer] in a surface[Reception]"
        ),
    }.items(),
)
def test_a_pronoun_finds_its_noun_before_or_after_it_or_is_left_open(text, meant):
    assert meaning(text) == meant


@pytest.mark.parametrize(
    ("text", "meant"),
    {
        "go to the desk by the door": "approach desk[near door]",
        "scan the mug to the left of the sink": "scan mug[left sink]",
        "open the cabinet under the sink": "cabinet[below sink] open",
        "go to the table with the radio on it": "approach table[around radio]",
        "open the top drawer": "drawer[highest 1] open",
        "scan the second mug from the right": "scan mug[rightmost 2]",
        "go to the desk on your left": "approach desk[leftmost 1]",
        "go to the third desk on the left": "approach desk[left, nearest 3]",
        "open the red door": "time_machine open",
        "open the door": "door open",
        "go to the printer and press the red button": "approach printer; toggle printer",
        "press the red button": "toggle red_button",
        "wash the manager's mug": "manager_mug not dirty",
        "a cold slice of apple in the bin": "a apple_slice cold & a apple_slice in trash_can",
        "I want a hot mug on the desk": "a mug hot & a mug in desk",
        "fill the sink with water": "sink on",
    }.items(),
)
def test_a_thing_is_picked_out_by_its_place_its_order_its_part_or_its_owner(text, meant):
    assert meaning(text) == meant


@pytest.mark.parametrize(
    ("text", "meant"),
    {
        "snatch the banana": "banana holding",
        "stash the apple in the drawer": "apple in drawer",
        "do you think you can open the fridge": "fridge open",
        "the mug goes in the sink": "mug in sink",
    }.items(),
)
def test_the_model_reads_what_the_grammar_cannot(text, meant):
    assert meaning(text) == meant


def test_a_remark_before_an_order_is_passed_over():
    assert read("I'm hungry, bring me a donut").program.text.endswith("give(donut, speaker)")


def test_a_guess_at_a_verb_that_does_damage_is_not_confident():
    reading = read("wreck the bowl")
    assert goals(reading) == ["bowl broken"]
    assert reading.confidence < 0.5


@pytest.mark.parametrize(
    "text",
    ["I broke the bowl", "someone opened the fridge", "lick the bowl", "don't demolish the bowl"],
)
def test_a_report_or_an_unknown_action_is_not_turned_into_a_command(text):
    assert read(text).program.goals == ()


def test_what_the_objects_do_not_allow_is_rejected_with_the_reason():
    reading = read("pick up the fridge")
    assert (reading.act, reading.program.goals) == (DialogAct.IMPOSSIBLE, ())
    assert reading.objections == (Objection(category="fridge", affordance="portable"),)


def test_an_unknown_thing_is_left_for_the_checker_to_name():
    reading = read("bring the slippers to the kitchen")
    assert [said.category for said in reading.program.references] == ["slipper"]
