import json
import os
import shutil
import subprocess
import sys
import time
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from embodied_dialog.bodies.arena.commands import STAND_STILL
from embodied_dialog.bodies.arena.missions import read_mission, shipped_missions
from embodied_dialog.core.files import InputError
from embodied_dialog.core.tasks import Task
from embodied_dialog.perception.backends import Backend
from embodied_dialog.sim.generator import KINDS, generate
from embodied_dialog.sim.server import StandIn
from embodied_dialog.tools.bench.missions.arena import Settings, Simulator, play, session
from embodied_dialog.tools.bench.missions.arena_cases import Case, Telling, read_cases
from embodied_dialog.tools.bench.results import read_results
from embodied_dialog.tools.bench.runner import run_cases

ROOT = Path(__file__).parents[3]
ARENA = ROOT.parent / "shared" / "data" / "arena"
ORACLE = Settings(perception=Backend.named("oracle"))
real_data = pytest.mark.skipif(not ARENA.is_dir(), reason="needs ../shared/data/arena")


def bench(*arguments):
    command = [sys.executable, "-m", "embodied_dialog", "bench", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, cwd=ROOT, check=False)


@pytest.mark.parametrize("name", shipped_missions())
@pytest.mark.long
def test_the_examples_are_finished_from_their_text(name):
    (case,) = read_cases(Path(name), Telling.SUBGOALS)
    result = play(case, Settings())
    assert result.success, result.reason


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.long
def test_each_generated_kind_is_finished_from_its_conditions(kind):
    result = play(Case(kind, generate(kind, 7)), ORACLE)
    assert result.success, result.reason


@real_data
@pytest.mark.parametrize("telling", [Telling.SUBGOALS, Telling.CONDITIONS])
@pytest.mark.parametrize("number", ["01", "07", "08", "40"])
@pytest.mark.long
def test_real_missions_are_finished(number, telling):
    (case,) = read_cases(next((ARENA / "missions").glob(f"{number} *")), telling)
    result = play(case, ORACLE if telling is Telling.CONDITIONS else Settings())
    assert result.success, result.reason


@real_data
def test_a_trajectory_file_has_a_case_for_each_person():
    cases = read_cases(ARENA / "trajectories.json", Telling.INSTRUCTIONS)
    assert len({case.id for case in cases}) == 12
    assert all(case.utterances for case in cases)


@pytest.mark.long
def test_conditions_give_no_ids_and_no_more_than_tells_an_object_apart():
    with session(Case("case", read_mission("mended-mug")), Settings()) as (agent, *_):
        agent.run(until=lambda event: isinstance(event, Task))
        task = agent.history[-1]
    assert not task.bindings
    assert "CoffeeMug" not in repr(task)
    assert all(
        not reference.relations for reference in task.references if reference.category == "mug"
    )


@pytest.mark.long
def test_the_step_limit_fails_a_case():
    (case,) = read_cases(Path("mended-mug"), Telling.SUBGOALS)
    result = play(case, Settings(max_steps=3))
    assert (result.success, result.steps) == (False, 3)
    assert "limit of 3" in result.reason


class AcceptsOnce(StandIn):
    """Notes when each message came since the last mission, and serves only its first client."""

    def __init__(self):
        super().__init__(port=0)
        self.times = []

    def _talk(self, client):
        self._closed.set()
        super()._talk(client)

    def _answer(self, body):
        if isinstance(json.loads(body), dict):
            self.times.clear()
        self.times.append(time.monotonic())
        return super()._answer(body)


@pytest.mark.long
def test_a_running_simulator_has_one_connection_and_time_to_load_each_mission():
    case = Case("case", read_mission("cold-drink"))
    with AcceptsOnce() as server, closing(Simulator("127.0.0.1", server.port, 0.5)) as simulator:
        for _ in range(2):
            start = time.monotonic()
            result = play(case, replace(ORACLE, max_steps=2, simulator=simulator))
            assert "limit of 2" in result.reason
            assert server.times[1] - start >= 0.5


def test_a_late_reply_is_not_taken_for_the_next_missions():
    with StandIn(port=0) as server, closing(Simulator("127.0.0.1", server.port, 0)) as simulator:
        simulator.next_mission().send([STAND_STILL])
        case = Case("case", read_mission("cold-drink"))
        assert "limit of 1" in play(case, replace(ORACLE, max_steps=1, simulator=simulator)).reason


def test_a_lost_connection_costs_only_one_mission():
    with StandIn(port=0) as server, closing(Simulator("127.0.0.1", server.port, 0)) as simulator:
        simulator.next_mission().abandon("crashed")
        case = Case("case", read_mission("cold-drink"))
        settings = replace(ORACLE, max_steps=1, simulator=simulator)
        assert "lost the simulator" in play(case, settings).reason
        assert "limit of 1" in play(case, settings).reason


@pytest.mark.long
def test_a_folder_gives_a_line_for_every_file_and_can_be_resumed(tmp_path):
    folder, out = tmp_path / "missions", tmp_path / "out.jsonl"
    folder.mkdir()
    (folder / "a-broken.json").write_text("{")
    shutil.copy(shipped_missions()["cold-drink"], folder)
    assert "0 of 1 done" in bench("arena", folder, "--out", out, "--limit", 1).stdout
    out.write_text(out.read_text().replace("not valid JSON", "kept") + '{"id": "cold-dr')
    assert "1 of 2 done" in bench("arena", folder, "--out", out, "--resume", "--jobs", 2).stdout
    broken, played = map(json.loads, out.read_text().splitlines())
    assert "kept" in broken["reason"]
    assert played.keys() >= {"id", "success", "steps", "failed_steps", "questions", "reason"}
    assert (played["id"], played["success"]) == ("cold-drink", True)


@pytest.mark.long
@pytest.mark.parametrize(
    ("arguments", "complaint"),
    [
        (["no-such.json"], "no such file"),
        (["breakfast", "--say", "instructions"], "only a trajectory file"),
        (["breakfast", "--domain", "mars"], "no domain 'mars'"),
    ],
)
def test_a_mistake_is_one_line_and_keeps_earlier_results(tmp_path, arguments, complaint):
    (out := tmp_path / "out.jsonl").write_text("earlier")
    run = bench("arena", *arguments, "--out", out)
    assert (run.returncode, len(run.stderr.splitlines())) == (1, 1)
    assert complaint in run.stderr
    assert out.read_text() == "earlier"


def test_resuming_refuses_a_file_that_holds_something_else(tmp_path):
    (out := tmp_path / "notes.txt").write_text("shopping list")
    with pytest.raises(InputError, match="line 1: not a result"):
        read_results(out)


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_case_that_crashes_is_a_failed_case(jobs):
    results = run_cases(int, lambda case, reason: reason, ["1", "x", "3"], jobs)
    assert sorted(map(str, results))[:2] == ["1", "3"]


def test_a_worker_that_dies_takes_only_its_own_case_with_it():
    assert sorted(run_cases(os._exit, lambda case, reason: case, [1, 2, 3], 2)) == [1, 2, 3]


@pytest.mark.long
def test_a_trajectory_file_without_actions_gives_a_submission_and_a_line_for_its_kind(tmp_path):
    said = [
        {"instructions": [{"instruction": "go to the break room"}, {"instruction": "turn left"}]}
    ]
    entry = {"CDF": read_mission("cold-drink"), "human_annotations": said}
    (data := tmp_path / "test.json").write_text(json.dumps({"17_Freeze_and_Deliver_Can": entry}))
    options = "--say", "instructions", "--submission", tmp_path / "files"
    assert (
        "freeze and deliver  0 of 1"
        in bench("arena", data, "--out", tmp_path / "o", *options).stdout
    )
    written = json.loads((tmp_path / "files" / "17_Freeze_and_Deliver_Can_0.json").read_text())
    assert written["predicted_actions"][-1]["rotation"]["direction"] == "Left"
    assert written["last_game_state"].keys() >= {"challengeProgress", "lastActionSuccess"}
    assert "objects" not in written["last_game_state"]


TABLE = {"name": "TableRound_02_1", "roomLocation": ["BreakRoom"]}
APPLES = [{"name": f"Apple_{n}", "location": [{"TableRound_02_1": "in"}]} for n in (1, 2)]
RED = {"ColorMetaDataChange": {"target": "Apple_1", "colorvalue": "Red"}}
NO_APPLE = {
    "NOT": {"expressions": [{"Contains": {"target": TABLE["name"], "contains": "Apple_*"}}]}
}


@pytest.mark.long
@pytest.mark.parametrize(("objects", "expression"), [(APPLES[:1], RED), (APPLES, NO_APPLE)])
def test_conditions_keep_their_meaning_in_translation(objects, expression):
    mission = {
        "scene": {"roomLocation": ["BreakRoom"], "required_objects": [TABLE, *objects]},
        "stateconditions": [{"stateName": "wanted", "expression": expression}],
        "task_goals": [{"object_states": [{"Apple_1": "wanted=true"}]}],
    }
    result = play(Case("case", mission), Settings())
    assert result.success, result.reason
