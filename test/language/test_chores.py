"""Whole tasks in the household domain, from one utterance or from a conversation."""

import shutil

import pytest
from language.readable import goals, runs

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.events import Heard, Say
from embodied_dialog.core.files import InputError
from embodied_dialog.core.readings import DialogAct
from embodied_dialog.language.parser import UtteranceParser

HOUSEHOLD = Domain.load("household")
UNDERSTANDER = UtteranceParser(HOUSEHOLD)
read = UNDERSTANDER.read


def edited(tmp_path, name, old, new):
    folder = shutil.copytree(HOUSEHOLD.folder, tmp_path / "home")
    (folder / name).write_text((folder / name).read_text().replace(old, new, 1))
    return folder


@pytest.mark.parametrize(
    ("text", "meant"),
    {
        "a cold slice of apple in the bin": (
            "a apple cold & a apple sliced & a apple in garbage_can"
        ),
        "Microwave a potato, then leave it in the sink.": "a potato hot; a potato in sink_basin",
        "Put a bowl with a fork in it on the counter": "a fork in a bowl; a bowl in counter_top",
        "Look at a book by the light of the lamp": "examine_in_light a book",
        "examine the keychain with the desklamp.": "examine_in_light a key_chain",
        "examine the book": "examine book",
        "move both pillows to the couch": "all pillow in sofa",
        "put three eggs in the fridge": "3 egg in fridge",
        "put the red mug on the desk by the window": "mug[colour red] in desk[near window]",
        "put the apple on the plate": "apple in plate",
        "put the apple next to the toaster": "apple in a surface[near toaster]",
        "poor the cereal into the ball": "bowl filled cereal",
        "make a salad": "make_salad a plate",
    }.items(),
)
def test_a_task_is_read_however_it_is_put(text, meant):
    assert "; ".join(goals(read(text))) == meant


def test_a_table_is_any_table_and_the_models_guess_is_only_a_preference():
    table = read("put a hot potato on the table").program.references[1]
    assert table.category == "tables"
    assert HOUSEHOLD.is_a(table.likely, "tables")


@pytest.mark.parametrize(
    ("text", "meant"),
    {
        "put a slice of bread on the counter": ["a bread sliced & a bread in counter_top"],
        "put the apple in the fridge": ["apple in fridge"],
        "put the tomato in the bin": ["tomato in garbage_can"],
        "put the knife in the cup": ["knife in cup"],
        "put a slice of potato in the microwave": ["a potato sliced & a potato in microwave"],
        "move the egg from the fridge to the sink": ["egg[in fridge] in sink_basin"],
        "wash the mug": ["mug not dirty"],
        "Putting a mug in a cabinet": ["a mug in cabinet"],
        "take the pan and put it next to the toaster": [
            "pan holding",
            "pan in a surface[near toaster]",
        ],
        "take the apple from the fridge": ["apple[in fridge] holding"],
        "put two apples and a tomato in the sink": [
            "2 apple in sink_basin",
            "a tomato in sink_basin",
        ],
        "don't put a hot egg in the sink": [],
        "put the egg in the sink and the mug on the desk": ["egg in sink_basin", "mug in desk"],
        "put the pen on the desk and open the window": ["pen in desk", "window open"],
    }.items(),
)
def test_nothing_is_added_to_what_was_said_and_nothing_is_lost(text, meant):
    assert goals(read(text)) == meant


def test_what_no_word_names_is_only_a_guess_to_confirm():
    reading = read("rinse the pink bar and leave it in the tub")
    assert reading.program.references[0].category == "soap_bar"
    assert reading.confidence < 0.5


@pytest.mark.parametrize("place", ["fridge", "microwave", "sink", "bin"])
@pytest.mark.parametrize("thing", ["a tomato", "the mug", "a slice of bread"])
def test_putting_a_thing_somewhere_never_treats_it(thing, place):
    for text in (f"Put {thing} into a {place}", f"Putting {thing} in the {place}"):
        wanted = {c.trait.predicate for goal in read(text).program.goals for c in goal.conditions}
        assert wanted == ({"in", "sliced"} if "slice" in thing else {"in"})


@pytest.mark.parametrize(
    "text",
    [
        "put the apple on the unicorn",
        "put the unicorn in the fridge",
        "put the apple juice in the fridge",
        "put the mug on the unicorn near the sink",
    ],
)
def test_an_unknown_name_is_not_taken_for_a_known_one(text):
    assert not runs(read(text), HOUSEHOLD)


def test_a_landmark_is_not_what_is_moved():
    reading = read("Put the coffee cup next to the computer on the desk.")
    moved = {
        reading.program.references[c.subject].category
        for g in reading.program.goals
        for c in g.conditions
    }
    assert moved == {"mug"}


def test_a_sentence_with_two_meanings_gives_a_runner_up():
    reading = read("Place a cup on the table")
    assert reading.runners_up and reading.runners_up[0].program != reading.program


def test_a_new_object_is_understood_without_retraining(tmp_path):
    entry = "  quince: {names: [quince], kind: food, labels: [Quince], is: [sliceable]}\n  apple:\n"
    read = UtteranceParser(Domain(edited(tmp_path, "objects.yaml", "  apple:\n", entry))).read
    assert goals(read("Putting a cooled quince in the sink")) == [
        "a quince cold & a quince in sink_basin"
    ]
    assert goals(read("could you snatch the quince from the table")) == [
        "quince[in tables] holding"
    ]


def test_a_task_is_read_from_a_whole_conversation():
    reading = UNDERSTANDER.read_conversation(
        [
            Say("Hello! What can I do for you?"),
            Heard("we need two slices of tomato"),
            Say("Where is the knife?"),
            Heard("in the drawer by the fridge"),
            Heard("serve them in a bowl"),
        ]
    )
    assert goals(reading) == ["2 tomato sliced & 2 tomato in bowl"]


def test_small_talk_is_no_task():
    turns = [Heard("hello"), Say("Hello!"), Heard("how are you today?")]
    assert UNDERSTANDER.read_conversation(turns).act is DialogAct.UNKNOWN
    assert UNDERSTANDER.read_conversation([]).act is DialogAct.UNKNOWN


@pytest.mark.parametrize(
    ("name", "old", "new", "cause"),
    [
        ("objects.yaml", "resembles: [tomato]", "resembles: [plum]", "apple.resembles: 'plum'"),
        ("objects.yaml", "fittings: [door]", "fittings: [teal door]", "fittings: 'teal'"),
    ],
)
def test_a_mistake_in_the_files_is_named(tmp_path, name, old, new, cause):
    with pytest.raises(InputError, match=cause):
        Domain(edited(tmp_path, name, old, new))


def test_a_stored_domain_that_lists_errands_opens(tmp_path):
    errands = "errands:\n  boil: {roles: [object], wants: [boiled]}\nmacros:\n"
    assert Domain(edited(tmp_path, "macros.yaml", "macros:\n", errands)).macros == HOUSEHOLD.macros
