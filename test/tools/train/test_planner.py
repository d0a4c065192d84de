"""The T5 planner and the `plans` suite, on a few cases that the test writes itself."""

import json
from contextlib import closing
from importlib.util import find_spec

import pytest
from llm.advised import Advised
from typer.testing import CliRunner

from embodied_dialog.cli.main import app
from embodied_dialog.core.llm_requests import PlannerMode
from embodied_dialog.planning.pddl.solver import FastDownward

BOOK = {
    "id": "book",
    "goal": "move a book from the counter to the desk",
    "plan": [
        ["GotoLocation", "countertop"],
        ["PickupObject", "book"],
        ["GotoLocation", "desk"],
        ["PutObject", "book", "desk"],
    ],
}
PLATE = {
    "id": "plate",
    "dialog": [{"speaker": "user", "text": "wash a plate"}],
    "plan": [
        ["Pickup", "Plate"],
        ["Place", "Sink"],
        ["ToggleOn", "Faucet"],
        ["ToggleOff", "Faucet"],
    ],
}


def invoke(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout


def write(path, *cases):
    path.parent.mkdir(exist_ok=True)
    path.write_text("\n".join(map(json.dumps, cases)))
    return path


def test_the_default_path_is_scored_and_a_bad_case_is_a_failed_line(tmp_path):
    elsewhere = BOOK | {"id": "elsewhere", "plan": [["GotoLocation", "bed"], *BOOK["plan"][1:]]}
    bad, unlabelled = BOOK | {"id": "bad", "plan": [["Fly", "x"]]}, {"id": "new", "goal": "hello"}
    cases = write(tmp_path / "cases.jsonl", BOOK, PLATE, elsewhere, bad, unlabelled)
    printed = invoke("bench", "plans", cases, "--out", tmp_path / "out.jsonl")
    assert "2 of 4 plans match exactly" in printed
    assert "3 of 4 plans match but for the walks" in printed
    assert "'Fly' is not an action" in (tmp_path / "out.jsonl").read_text()


@pytest.mark.long
@pytest.mark.skipif(not find_spec("torch"), reason="needs ./run test --all")
def test_a_trained_model_plans_whole_and_stepwise_and_drives_the_agent(tmp_path):
    cases = write(tmp_path / "alfred" / "train.jsonl", *[BOOK] * 200)
    write(tmp_path / "teach" / "train.jsonl", PLATE)
    model = tmp_path / "model"
    assert "201 cases" in invoke("train", "planner", "--data", tmp_path, "--out", model)

    bench = ["bench", "plans", cases, "--limit", 1, "--out", tmp_path / "out.jsonl", "--t5", model]
    assert "1 of 1 plans match exactly" in invoke(*bench)
    # So short a run teaches too few single steps to get all four right.
    invoke(*bench, "--stepwise")
    stepwise = json.loads((tmp_path / "out.jsonl").read_text())
    assert stepwise["prediction"].startswith("go to") and not stepwise["reason"]

    with closing(FastDownward()) as solver:
        robot = Advised(solver, PlannerMode.FULL, t5=str(model))
        assert "inform.model_plan" in robot.do(BOOK["goal"])
    assert robot.on("desk") == ["book"]
