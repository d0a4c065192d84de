"""The language suites, on case files and official files that the tests write themselves."""

import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from embodied_dialog.cli.bench.main import bench
from embodied_dialog.core.files import InputError
from embodied_dialog.tools.bench.language import parsing_suites

DATA = Path(__file__).resolve().parents[4] / "shared" / "data"
GOLD = {
    "task": "pick_cool_then_place_in_recep",
    "object": "Tomato",
    "container": "",
    "destination": "GarbageCan",
    "sliced": True,
}
GOAL = "Throw a chilled slice of tomato in the bin."
TRIAL = {
    "task_id": "trial_1",
    "task_type": GOLD["task"],
    "pddl_params": {
        "object_target": "Tomato",
        "mrecep_target": "",
        "parent_target": "GarbageCan",
        "toggle_target": "",
        "object_sliced": True,
    },
    "turk_annotations": {"anns": [{"task_desc": GOAL, "high_descs": ["Find a knife."]}] * 2},
}
HRC = """<?xml version="1.0" encoding="UTF-8"?>
<huricExample id="7"><commands><command>
  <sentence>carry the umbrella to the porch</sentence>
  <tokens><token id="3" surface="umbrella"/><token id="6" surface="porch"/></tokens>
  <semantics><frames><frame name="Bringing"><frameElements>
    <frameElement type="Theme" semanticHead="3"><token id="3"/></frameElement>
    <frameElement type="Goal" semanticHead="6"><token id="6"/></frameElement>
  </frameElements></frame></frames></semantics>
</command></commands></huricExample>
"""


@pytest.fixture
def run(tmp_path):
    def run(suite, name, text, *options, data=None):
        path, out = tmp_path / name, tmp_path / "out.jsonl"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text if isinstance(text, str) else json.dumps(text))
        arguments = [suite, str(tmp_path / (data or name)), "--out", str(out), *options]
        printed = CliRunner().invoke(bench, arguments, catch_exceptions=False).stdout
        return printed, [json.loads(line) for line in out.read_text().splitlines()]

    return run


def test_a_case_is_predicted_in_the_shape_of_its_labels(run):
    printed, (line,) = run("alfred", "cases.jsonl", {"id": "a", "goal": GOAL, "gold": GOLD})
    assert (line["id"], line["prediction"]) == ("a", GOLD)
    assert "1 of 1 right" in printed


def test_the_labels_change_no_prediction(run):
    cases = [{"id": "a", "goal": GOAL, "gold": GOLD | {"object": "Egg"}}, {"id": "b", "goal": GOAL}]
    printed, lines = run("alfred", "cases.jsonl", "\r\n".join(map(json.dumps, cases)))
    assert [(line["prediction"], line["correct"]) for line in lines] == [
        (GOLD, False),
        (GOLD, None),
    ]
    assert "1 predicted, with no labels" in printed


def test_the_steps_are_read_only_when_asked_for(run):
    steps = ["Pick up the egg.", "Heat it in the microwave.", "Put the egg in the sink."]
    case = {"id": "a", "goal": "Put an egg in the sink.", "steps": steps}
    tasks = [
        run("alfred", "cases.jsonl", case, *options)[1][0]["prediction"]["task"]
        for options in ([], ["--with-steps"])
    ]
    assert tasks == ["pick_and_place_simple", "pick_heat_then_place_in_recep"]


def test_a_conversation_gives_teachs_fields(run):
    turns = [("robot", "what shall I do?"), ("user", "please wash all of the pans")]
    dialog = [{"speaker": speaker, "text": text} for speaker, text in turns]
    _, (line,) = run("teach", "cases.jsonl", {"id": "a", "dialog": dialog})
    wanted = {"task": "Clean All X", "object": "Pan", "destination": "", "count": ""}
    assert line["prediction"] == wanted


@pytest.mark.parametrize("data", ["split", "split/task/trial_1/traj_data.json"])
def test_alfreds_own_files_are_read(run, data):
    _, lines = run("alfred", "split/task/trial_1/traj_data.json", TRIAL, data=data)
    assert [(x["id"], x["correct"]) for x in lines] == [("trial_1#0", True), ("trial_1#1", True)]


def test_the_copies_that_alfreds_preprocessing_makes_are_not_cases(run):
    run("alfred", "split/task/trial_1/pp/ann_0.json", TRIAL | {"repeat_idx": 0})
    _, lines = run("alfred", "split/task/trial_1/traj_data.json", TRIAL, data="split")
    assert len(lines) == 2


def test_the_lamp_of_a_trial_is_no_destination(run):
    trial = {
        "task_type": "look_at_obj_in_light",
        "pddl_params": {"object_target": "Book", "parent_target": "DeskLamp"},
        "turk_annotations": {"anns": [{"task_desc": "Examine a book by the light of a lamp."}]},
    }
    assert run("alfred", "traj_data.json", trial)[1][0]["correct"]


@pytest.mark.parametrize(
    ("goal", "correct"),
    [
        ('<frameElement><type name="Goal"/><span startId="4" endId="7"/></frameElement>', True),
        ('<frameElement type="Goal"><token id="6"/><token id="7"/></frameElement>', True),
        ('<frameElement type="Goal" semanticHead="70"><token id="7"/></frameElement>', True),
        ('<frameElement type="Goal" semanticHead="6"><token id="7"/></frameElement>', False),
        ('<frameElement type="Goal"/>', None),
    ],
)
def test_a_head_that_huric_does_not_mark_is_found_in_the_tree(run, goal, correct):
    words = ["carry/VB", "the/DT", "umbrella/NN", "to/TO", "the/DT", "dining/NN", "room/NN"]
    tokens = "".join(
        '<token id="{}" surface="{}" pos="{}"/>'.format(number, *word.split("/"))
        for number, word in enumerate(words, 1)
    )
    text = f"""<huricExample id="8"><commands><command>
      <sentence>carry the umbrella to the dining room</sentence><tokens>{tokens}</tokens>
      <dependencies><dep from="1" to="7"/><dep from="7" to="6"/></dependencies>
      <semantics><frames><frame name="Bringing"><frameElements>
        <frameElement><type name="Theme"/><span startId="2" endId="3"/></frameElement>{goal}
      </frameElements></frame></frames></semantics></command></commands></huricExample>"""
    assert run("huric", "8.hrc", text)[1][0]["correct"] is correct


@pytest.mark.parametrize("data", ["en", "en/Simple/7.hrc"])
def test_hurics_own_files_are_read(run, data):
    _, (line,) = run("huric", "en/Simple/7.hrc", HRC, data=data)
    assert line["prediction"] == {"action": "bring", "object": "umbrella", "place": "porch"}
    assert (line["id"], line["correct"]) == ("Simple-7", True)


def test_a_case_that_cannot_be_read_is_a_failed_line(run):
    text = '{"id": "a", "text": "go home"}\n{"id": "b"}\n{"id": '
    _, lines = run("huric", "cases.jsonl", text)
    assert [(x["id"], x["correct"]) for x in lines] == [
        ("a", None),
        ("b", False),
        ("line 3", False),
    ]
    assert "line 2: text: is missing" in lines[1]["reason"]


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("cases.jsonl", "", "has no cases"),
        ("cases.jsonl", '{"id": "a", "goal": "x"}', "line 1: text: is missing"),
        ("7.hrc", "<huricExample>", "not valid XML"),
    ],
)
def test_a_file_of_the_wrong_kind_gets_one_line(run, name, text, cause):
    with pytest.raises(InputError, match=cause):
        run("huric", name, text)


@pytest.mark.long
@pytest.mark.skipif(not DATA.is_dir(), reason="the public data sets are absent")
@pytest.mark.parametrize(
    ("name", "suite"),
    [
        ("alfred", parsing_suites.ALFRED),
        ("teach", parsing_suites.TEACH),
        ("huric", parsing_suites.HURIC),
    ],
)
def test_the_shipped_model_still_reads_its_own_training_cases(name, suite):
    cases = parsing_suites.read_cases(DATA / name / "train.jsonl", suite)
    sample = cases[:: len(cases) // 50]
    right = sum(parsing_suites.predict(case, suite, "household", None).correct for case in sample)
    assert right >= 0.75 * len(sample)
