"""How a thing is typed changes nothing, and no text breaks the reader."""

import shutil
import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from language.readable import goals

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.events import Heard, Say
from embodied_dialog.core.files import InputError, share_folder
from embodied_dialog.core.readings import MAX_UTTERANCE, DialogAct
from embodied_dialog.language.parser import UtteranceParser

READERS = [UtteranceParser(Domain.load(name)) for name in ("arena", "household")]
SENTENCES = [
    "put a cold slice of apple in the bin",
    "pick up the red mug and put it on the desk by the door",
    "turn left 60 degrees",
    "don't open the fridge",
    "poor the cereal into the ball",
    "snatch the apple",
    "where's the bowl",
    "the knife is in the drawer",
    "kill the manager",
]
SMALL_WORDS = "no not sorry it them , . second left of 2"
WORDS = sorted(set(" ".join([*SENTENCES, SMALL_WORDS]).split()))
seeded = settings(max_examples=200, deadline=None, derandomize=True, database=None)


@st.composite
def retyped(draw):
    plain = draw(st.sampled_from(SENTENCES))
    words = plain.split()
    filler = draw(st.sampled_from(["", "um", ", uh,", "please", "er..."]))
    words.insert(draw(st.integers(0, len(words))), filler)
    text = " ".join(filter(None, words))
    for old, new in draw(st.sets(st.sampled_from([("e", "é"), ("o", "ö"), ("'", "\u2019")]))):
        text = text.replace(old, new)
    wake = draw(st.sampled_from(["", "Alexa, ", "hey robot ", "Robot: ", "OK robot, "]))
    case = draw(st.sampled_from([str.lower, str.upper, str.title]))
    frame = draw(st.sampled_from(["{}", "{}.", "{}!!", "{}?", "\u201c{}\u201d", "  {}\n", "'{}'"]))
    return plain, frame.format(case(wake + text))


def sense(reading):
    return reading.act, reading.references, reading.program.goals, reading.confidence


@pytest.mark.long
@seeded
@given(st.sampled_from(READERS), retyped())
def test_case_punctuation_accents_quotes_a_wake_word_and_fillers_change_nothing(reader, texts):
    assert sense(reader.read(texts[1])) == sense(reader.read(texts[0]))


@pytest.mark.parametrize("reader", READERS)
@pytest.mark.parametrize(
    "text",
    [
        "",
        " \n\t",
        "?!",
        "🤖🍎👍",
        "mets la pomme sur la table",
        "pon el vaso en la mesa por favor",
        "Bring mir bitte den Becher aus der Küche",
        "положи яблоко на стол",
        "把苹果放在桌子上",
        "\ud800",
    ],
    ids=ascii,
)
def test_empty_text_emoji_and_other_languages_are_not_understood(reader, text):
    assert (reader.read(text).act, reader.read(text).program.goals) == (DialogAct.UNKNOWN, ())


def test_the_limit_is_two_thousand_characters():
    text = "open the fridge".ljust(MAX_UTTERANCE)
    assert [READERS[0].read(t).act for t in (text, text + " ")] == [
        DialogAct.DIRECTIVE,
        DialogAct.TOO_LONG,
    ]


TEXTS = st.text() | st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=16).map(
    " ".join
)


@pytest.mark.long
@seeded
@given(st.sampled_from(READERS), TEXTS)
def test_no_text_breaks_the_reader(reader, text):
    reading = reader.read(text)
    for each in (reading, *reading.runners_up):
        assert len(goals(each)) == len(each.program.goals)
        assert 0 <= each.confidence <= 1


@pytest.mark.long
@seeded
@given(
    st.sampled_from(READERS), st.lists(st.builds(Heard, TEXTS) | st.builds(Say, TEXTS), max_size=4)
)
def test_no_conversation_breaks_the_reader(reader, turns):
    reading = reader.read_conversation(turns)
    assert len(goals(reading)) == len(reading.program.goals)


@pytest.mark.parametrize("name", ["encoder.onnx", "decoder.onnx", "tokenizer.json"])
def test_a_damaged_model_file_is_named(tmp_path, name):
    folder = shutil.copytree(share_folder() / "resource" / "language", tmp_path / "model")
    (folder / name).write_bytes((folder / name).read_bytes()[:100])
    with pytest.raises(InputError, match=name):
        UtteranceParser(Domain.load("arena"), model=folder)


def test_importing_the_language_part_loads_no_model():
    check = "assert not {'onnxruntime', 'torch'} & set(sys.modules)"
    code = f"import sys, embodied_dialog.language.parser; {check}"
    subprocess.run([sys.executable, "-c", code], check=True, cwd=share_folder())
