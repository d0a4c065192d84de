import json
from pathlib import Path

import pytest

from embodied_dialog.bodies.arena.missions import briefing, read_mission, shipped_missions
from embodied_dialog.core.files import InputError

REAL = Path(__file__).resolve().parents[4] / "shared/data/arena/missions"
MISSION = {
    "goal_text": "Tidy\n up.",
    "scene": {"roomLocation": ["Lab1"]},
    "task_goals": [
        {"description": "Mend the  bowl.", "object_states": [{"Bowl_01_1": "isBroken=false"}]},
        {"description": None},
        {"description": "Shut the fridge."},
    ],
}


def saved(folder, document, encoding="utf-8"):
    path = folder / "my mission (1).json"
    path.write_text(json.dumps(document), encoding=encoding)
    return path


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_mission_reaches_the_simulator_as_it_was_written(tmp_path, encoding):
    assert read_mission(saved(tmp_path, MISSION, encoding)) == MISSION


def test_the_briefing_is_the_text_that_a_player_reads_and_no_conditions():
    assert briefing(MISSION) == "Your mission: Tidy up.\n- Mend the bowl.\n- Shut the fridge."


def test_the_examples_are_read_by_name():
    for name, path in shipped_missions().items():
        assert read_mission(name) == read_mission(path)


def test_a_missing_file_lists_the_examples(tmp_path):
    with pytest.raises(InputError, match="no such mission file") as caught:
        read_mission(tmp_path / "absent.json")
    assert all(name in str(caught.value) for name in shipped_missions())


@pytest.mark.parametrize(
    ("document", "cause"),
    [
        ([MISSION], "not a mission"),
        ({}, "scene: is missing"),
        (MISSION | {"task_goals": []}, "task_goals: List should have at least 1"),
        (MISSION | {"task_goals": [{"description": 4}]}, "task_goals.0.description"),
    ],
)
def test_a_malformed_mission_gives_one_line_with_the_file_and_the_place(tmp_path, document, cause):
    with pytest.raises(InputError, match=rf"^.*my mission \(1\)\.json: .*{cause}.*$"):
        read_mission(saved(tmp_path, document))


@pytest.mark.skipif(not REAL.is_dir(), reason="needs Arena's missions in ../shared")
def test_every_real_mission_is_read():
    briefings = [briefing(read_mission(path)) for path in REAL.glob("*.json")]
    assert len(briefings) == 49
    assert all(text != "Your mission:" for text in briefings)


def test_a_mission_under_the_key_cdf_is_read(tmp_path):
    mission = read_mission("cold-drink")
    (path := tmp_path / "nested.json").write_text(json.dumps({"plans": [], "cdf": mission}))
    assert read_mission(path) == mission
