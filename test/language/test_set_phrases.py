"""Questions, teaching and unfinished commands, which the grammar reads without the model."""

import pytest
from language.readable import goals, thing

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.events import Heard
from embodied_dialog.core.files import InputError, share_folder
from embodied_dialog.core.readings import DialogAct
from embodied_dialog.language.dialog_acts.patterns_file import read_patterns
from embodied_dialog.language.goal_grammar import parser
from embodied_dialog.language.parser import UtteranceParser

read = UtteranceParser(Domain.load("arena")).read


@pytest.mark.parametrize(
    ("text", "act", "name"),
    [
        ("That's my cup.", DialogAct.TEACH_NAME, "my cup"),
        ("call this mug Bob please", DialogAct.TEACH_NAME, "Bob"),
        ("we keep the keys in the drawer", DialogAct.TEACH_PLACE, "the keys"),
        ('whenever I say "go home" go to the lobby', DialogAct.TEACH_ROUTINE, "go home"),
        ("go to the lobby when I say shoo", DialogAct.TEACH_ROUTINE, "shoo"),
        ("forget what I told you about Ana's mug", DialogAct.FORGET, "Ana's mug"),
        ("forget about it", DialogAct.STOP, ""),
        ("can you tell me where the keys are", DialogAct.ASK_WHERE, "the keys"),
        ("ok so what now", DialogAct.ASK_HINT, ""),
        ("what?", DialogAct.REPEAT, ""),
        ("let's start over", DialogAct.START_OVER, ""),
        ("go", DialogAct.INCOMPLETE, "place"),
        ("pick up the", DialogAct.INCOMPLETE, "object"),
        ("turn", DialogAct.INCOMPLETE, "direction"),
        ("paint the mug", DialogAct.INCOMPLETE, "colour"),
    ],
)
def test_the_act_and_the_words_that_it_is_about(text, act, name):
    assert (read(text).act, read(text).name, read(text).program.goals) == (act, name, ())


def test_a_lesson_holds_its_place_or_its_command():
    assert thing(read("the saw normally lives in the warehouse"), 0) == "saw[Warehouse]"
    assert goals(read("shoo means go to the lobby").runners_up[0]) == ["go_to Reception"]


@pytest.mark.parametrize(
    "text", ["show me the mug", "can you open the fridge", "start the microwave"]
)
def test_a_command_that_begins_like_a_pattern_is_still_a_command(text):
    assert read(text).act is DialogAct.DIRECTIVE


def test_an_errand_that_is_spread_over_turns_comes_as_a_runner_up():
    reader = UtteranceParser(Domain.load("household"))
    readings = [reader.handle(Heard(text))[0] for text in ("some toast", "on a plate")]
    assert not any(reading.program.goals for reading in readings)
    assert "toast" in readings[1].runners_up[0].program.text


@pytest.mark.parametrize(
    ("new", "complaint"), [("(why|how come", "brackets"), ("why $x", r"\$x is not")]
)
def test_a_mistake_in_a_pattern_is_named(tmp_path, new, complaint):
    text = (share_folder() / "config" / "patterns.yaml").read_text()
    (path := tmp_path / "patterns.yaml").write_text(
        text.replace("  ask_why:\n", f"  ask_why:\n    - {new}\n")
    )
    with pytest.raises(InputError, match=f"patterns.ask_why.0: .*{complaint}"):
        read_patterns(path)


def with_patterns(monkeypatch, tmp_path, old, new):
    text = (share_folder() / "config" / "patterns.yaml").read_text()
    (path := tmp_path / "patterns.yaml").write_text(text.replace(old, old + new))
    monkeypatch.setattr(parser, "read_patterns", lambda: read_patterns(path))
    return UtteranceParser(Domain.load("arena"))


def test_a_command_may_be_among_its_own_patterns(monkeypatch, tmp_path):
    new = "  look around:\n    - (look around|have a gander)\n"
    reader = with_patterns(monkeypatch, tmp_path, "\ncommands:\n", new)
    assert [goal.verb for goal in reader.read("have a gander").program.goals] == ["survey"]


def test_a_pattern_for_a_room_passes_over_an_unknown_one(monkeypatch, tmp_path):
    reader = with_patterns(monkeypatch, tmp_path, "  ask_where:\n", "    - which way is $room\n")
    assert reader.read("which way is the lobby").references[0].room == "Reception"
    assert not reader.read("which way is the zorb").references
