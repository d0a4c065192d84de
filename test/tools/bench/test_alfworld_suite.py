"""The whole agent in real games."""

import json

import pytest
from fakes.alfworld import needs_alfworld, write_game
from typer.testing import CliRunner

from embodied_dialog.bodies.alfworld.engine import PYTHON_VARIABLE
from embodied_dialog.cli.main import app
from embodied_dialog.core.files import InputError


def bench(data, out, *options):
    arguments = ["bench", "alfworld", str(data), "--out", str(out), *options]
    printed = CliRunner().invoke(app, arguments, catch_exceptions=False).stdout
    return printed, [json.loads(line) for line in out.read_text().splitlines()]


@pytest.mark.long
@needs_alfworld
def test_games_are_won_in_both_grammars_and_a_broken_one_is_a_failed_line(tmp_path):
    write_game(tmp_path / "heat" / "new")
    write_game(tmp_path / "heat" / "old", older=True)
    broken = write_game(tmp_path / "heat" / "broken") / "game.tw-pddl"
    broken.write_text(broken.read_text().replace("(:init", "((:init"))

    printed, (lost, new, old) = bench(tmp_path, tmp_path / "out.jsonl")

    assert "2 of 3 won" in printed
    assert (lost["id"], lost["success"]) == ("heat/broken", False)
    assert "cannot play the game" in lost["reason"]
    assert new["commands"][-1] == "move potato 1 to diningtable 1"
    assert old["commands"][-1] == "put potato 1 in/on diningtable 1"
    assert new["steps"] == len(new["commands"]) == old["steps"]
    assert not any(command.startswith("close") for command in new["commands"])


@pytest.mark.long
@needs_alfworld
def test_the_furniture_settles_a_human_goal_and_no_reading_invents_a_step(tmp_path):
    goals = ["Put a cooked potato on the desk.", "Put a potato on the table."]
    write_game(tmp_path / "heat" / "one", goals=goals)

    printed, (settled, unsaid) = bench(tmp_path, tmp_path / "out.jsonl", "--goals", "human")

    assert (settled["id"], settled["success"], settled["readings"]) == ("heat/one#0", True, 1)
    assert not unsaid["success"] and unsaid["readings"] > 1
    assert "1 were won by the first reading" in printed


@pytest.mark.long
@needs_alfworld
def test_a_template_gets_one_reading_and_no_more_than_its_steps(tmp_path):
    game = write_game(tmp_path / "heat" / "one", wanted="AppleType")
    (line,) = bench(game, tmp_path / "out.jsonl")[1]
    assert (line["success"], line["readings"]) == (False, 1)
    (line,) = bench(game, tmp_path / "out.jsonl", "--max-steps", "3")[1]
    assert (line["steps"], line["reason"]) == (3, "the limit of 3 steps was reached")


def test_what_is_wrong_for_every_game_is_an_error(tmp_path, monkeypatch):
    with pytest.raises(InputError, match=r"has no game\.tw-pddl"):
        bench(tmp_path, tmp_path / "out.jsonl")
    (tmp_path / "game.tw-pddl").write_text("{}")
    with pytest.raises(InputError, match=r"traj_data\.json"):
        bench(tmp_path, tmp_path / "out.jsonl", "--goals", "human")
    monkeypatch.setenv(PYTHON_VARIABLE, str(tmp_path / "absent"))
    with pytest.raises(InputError, match="ALFWorld is not installed"):
        bench(tmp_path, tmp_path / "out.jsonl")
