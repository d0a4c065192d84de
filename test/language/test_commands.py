"""What people say, and the goals that it stands for."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from language.readable import goals, runs, thing

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.events import Heard, Say
from embodied_dialog.core.readings import MAX_UTTERANCE, DialogAct
from embodied_dialog.language.parser import UtteranceParser

UNDERSTANDER = UtteranceParser(Domain.load("arena"))
read = UNDERSTANDER.read

CARRYING = {
    "pick up the red mug": "mug[colour red] holding",
    "take the mug out of the fridge": "mug[in fridge] holding",
    "grab the mug that is not broken": "mug[not broken] holding",
    "I'd like a cold soda": "a soda_can cold & a soda_can holding",
    "pick up a mug or a bowl": "a mug holding & or a bowl holding",
    "get another mug": "a mug[other mug?'] holding",
    "put it down": "? not holding",
    "put the fork back": "fork in [origin fork]",
    "put the mug back in the fridge": "mug in fridge",
    "put the mug on the desk in the fridge": "mug[in desk] in fridge",
    "put the donut on the plate on the desk": "donut in plate[in desk]",
    "put the mug on the desk in the warehouse": "mug in desk[Warehouse]",
    "put the mug next to the bowl": "mug in a surface[near bowl]",
    "put the milk in the fridge": "milk_carton in fridge",
    "put all the mugs in the sink": "all mug in sink",
    "bring two apples to the lobby": "2 apple in a surface[Reception]",
    "bring a cup of coffee to the blue table": "a mug filled coffee & a mug in blue_desk",
    "get a bowl of cereal": "a bowl filled cereal & a bowl filled milk & a bowl holding",
    "bring me some water": "a vessel filled water & a vessel holding",
    "insert the disk into the red monitor": "disk in laser_computer",
}
CHANGING = {
    "mend the cracked bowl": "bowl[broken] not broken",
    "smash the bowl with the hammer": "bowl broken using hammer",
    "use the hammer on the bowl": "bowl broken using hammer",
    "use the microwave to warm the mug": "mug hot using microwave",
    "heat the mug in the microwave": "mug hot using microwave",
    "heat the mug in the fridge": "mug[in fridge] hot",
    "freeze the soda": "soda_can cold",
    "rinse the plate in the sink": "plate not dirty using sink",
    "close the fridge door": "fridge not open",
    "turn the radio off": "radio not on",
    "stop the radio": "radio not on",
    "turn the green apple red": "apple[colour green] colour red",
    "paint it blue": "? colour blue",
    "fill the mug with water": "mug filled water",
    "pour the pot into the mug": "mug filled using coffee_pot",
    "pour coffee from the pot into the mug": "mug filled coffee using coffee_pot",
    "put the milk in the bowl": "bowl filled milk",
    "print two hammers": "2 hammer[new] made",
}
DOING = {
    "go to the kitchen": "go_to BreakRoom",
    "stand in front of the table": "approach table",
    "find the trophy": "approach trophy",
    "search the warehouse for a saw": "approach a saw[Warehouse]",
    "move back 50 cm": "move -0.50",
    "take two steps forward": "move 2.00",
    "turn left 60 degrees": "turn 1.05",
    "make a right": "turn -1.57",
    "turn around": "turn 3.14",
    "look up": "tilt -0.52",
    "look around": "survey",
    "press the green button": "toggle green_button",
    "start the colour changer by pushing the red button": "toggle red_button",
    "read the note": "examine sticky_note",
    "throw the dart at the dart board": "throw dart_board using dart",
    "point at the clock": "highlight clock",
    "throw the apple away": "throw_away apple",
    "make me a coffee": "make_coffee a mug",
}
SEVERAL = {
    "put the mug in the microwave, then close it and turn it on": (
        "mug in microwave; microwave not open; microwave on"
    ),
    "Open the fridge. Put the apple inside.": "fridge open; apple in fridge",
    "put the mugs on the table and the bowl in the sink": "all mug in table; bowl in sink",
    "grab an apple and a pear and put them on the red desk": (
        "a apple in red_desk; a pear in red_desk"
    ),
    "wash and heat the mug on the desk": "mug[in desk] not dirty; mug[in desk] hot",
    "scan the mug after you wash it": "mug not dirty; scan mug",
    "wash the dirty plate and scan the clean plate": "plate[dirty] not dirty; scan plate[dirty]",
    "scan the red mug and the blue mug": "scan mug[colour red]; scan mug'[colour blue]",
    "take the fan to the warehouse and put it on the shelf": "fan in shelf[Warehouse]",
    "make coffee and bring it to the manager's desk": "make_coffee a mug; a mug in manager_desk",
    "get the boss a pear and put it on their desk": "a pear holding; a pear in manager_desk",
    "go forward 2 metres and stop": "move 2.00",
    "stop, go to the lobby": "go_to Reception",
}
UNTIDY = {
    "COULD YOU PLEASE PICK THE BANANA UP?!": "banana holding",
    "hi robot, pikc up the bannana, thanks": "banana holding",
    "pick up the <b>spoon</b> for me": "spoon holding",
    "go to the manager\u2019s office": "go_to SmallOffice",
    "would you mind opening the fridge": "fridge open",
    "don't forget to close the drawers": "all drawer not open",
}


@pytest.mark.parametrize(
    ("text", "meant"), (CARRYING | CHANGING | DOING | SEVERAL | UNTIDY).items()
)
def test_a_command_gives_its_goals(text, meant):
    reading = read(text)
    assert (reading.act, "; ".join(goals(reading)), reading.unread) == (
        DialogAct.DIRECTIVE,
        meant,
        (),
    )


def test_the_verb_that_was_said_is_kept_for_when_there_is_no_plan():
    reading = read("open the fridge and put the apple in it")
    assert [(goal.verb, thing(reading, goal.target)) for goal in reading.program.goals] == [
        ("open", "fridge"),
        ("place", "fridge"),
    ]


@pytest.mark.parametrize(
    "text",
    [
        "don't break the bowl",
        "do not open the fridge and break the bowl",
        "never open, break or move the bowl",
        "please do NOT ever break the bowl",
        "I never told you to go and break the bowl",
        "stop breaking the bowls",
        "avoid breaking the bowl",
        "repair the bowl without using the time machine",
        "break all the bowls except the one on the desk",
        "if the mug is ugly, break it",
        "break the bowl. No, wait!",
        "did you break the bowl?",
        "break the bowl with the unicorn",
        "pick up the unicorn and break it",
        "turn left 3 metres",
    ],
)
def test_what_is_forbidden_conditional_or_unclear_is_not_done(text):
    assert read(text).program.goals == ()


@pytest.mark.parametrize(
    "text", ["pick up the apple juice", "pick up the plane", "take the mug to the unicorn"]
)
def test_an_unknown_name_is_not_taken_for_a_known_one(text):
    assert not runs(read(text), Domain.load("arena"))


@pytest.mark.parametrize(
    ("text", "meant", "left_out"),
    [
        ("don't break the mug, just scan it", "scan mug", "don't break the mug"),
        ("open the fridge but don't take the milk", "fridge open", "don't take the milk"),
        ("dance a jig and open the fridge", "fridge open", "dance a jig"),
        ("walk to the printer in the corner", "approach printer", "in the corner"),
    ],
)
def test_the_rest_of_a_sentence_is_still_obeyed(text, meant, left_out):
    reading = read(text)
    assert (goals(reading), reading.unread) == ([meant], (left_out,))
    assert reading.confidence < 1


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("the red one", "?[colour red]"),
        ("blue", "?[colour blue]"),
        ("no, the broken mug", "mug[broken]"),
        ("not the red one", "?[not colour red]"),
        ("the kitchen", "?[BreakRoom]"),
        ("it's in the fridge", "?[in fridge]"),
    ],
)
def test_a_bare_description_is_an_answer(text, meant):
    reading = read(text)
    assert (reading.act, thing(reading, 0)) == (DialogAct.ANSWER, meant)


@pytest.mark.parametrize(
    ("text", "act"),
    [
        ("no no stop!", DialogAct.STOP),
        ("freeze", DialogAct.STOP),
        ("can you carry on please", DialogAct.RESUME),
        ("any of them, you choose", DialogAct.NO_PREFERENCE),
        ("I don't know", DialogAct.NO_PREFERENCE),
        ("don't touch that", DialogAct.NO),
        ("Hello!", DialogAct.GREET),
        ("ok, thanks", DialogAct.THANK),
        ("what can you do?", DialogAct.ASK_HELP),
        ("where are you", DialogAct.ASK_ROOM),
        ("what's in your hand?", DialogAct.ASK_HOLDING),
        ("", DialogAct.UNKNOWN),
        ("sing me a song", DialogAct.OUT_OF_DOMAIN),
        ("a" * (MAX_UTTERANCE + 1), DialogAct.TOO_LONG),
    ],
    ids=lambda value: str(value)[:30],
)
def test_other_things_that_people_say(text, act):
    assert read(text).act is act


def test_only_what_is_heard_is_read():
    assert UNDERSTANDER.handle(Heard("look around")) == [read("look around")]
    assert UNDERSTANDER.handle(Say("look around")) == []


@pytest.mark.parametrize("word", ["in ", "on the desk ", "mug of ", "and ", "not ", "9", "<a"])
def test_the_longest_utterance_is_read_however_it_repeats(word):
    read(("put the mug " + word * MAX_UTTERANCE)[:MAX_UTTERANCE])


WORDS = sorted({word for text in CARRYING | CHANGING | DOING | SEVERAL for word in text.split()})


@pytest.mark.long
@settings(max_examples=300, deadline=None, derandomize=True, database=None)
@given(
    st.sampled_from(["", "Your mission: \n- "]),
    st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=12),
)
def test_any_text_gives_goals_that_point_at_its_references(heading, words):
    reading = read(heading + " ".join(words))
    assert len(goals(reading)) == len(reading.program.goals)
