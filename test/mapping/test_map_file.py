import json
import os
from dataclasses import replace

import numpy as np
import pytest
from fakes.onlooker import ARENA, Onlooker, seen

from embodied_dialog.core.beliefs import NAMED
from embodied_dialog.core.files import InputError
from embodied_dialog.core.traits import Trait
from embodied_dialog.mapping.saving.map_file import read_map, write_map

DESK, MUG = seen("desk", 2.0, size=0.8), seen("mug", 2.0, 0, "colour red", on=0)


@pytest.fixture
def robot():
    return Onlooker(stamp=1000)


@pytest.fixture
def saved(robot, tmp_path):
    desk, mug = robot.see(DESK, MUG, survey=True)
    robot.hear((mug.id, "colour blue"), (mug.id, Trait(NAMED, 'Zoë\'s "mug"')))
    robot.hear(("keys", Trait("in", desk.id)), unseen=("keys",))
    robot.look()
    write_map(path := tmp_path / "maps" / "office.json", robot.map.snapshot())
    return path


def load(robot, path):
    return robot.map.restore(read_map(path, ARENA))


def without_masks(world):
    return [replace(b, sighting=b.sighting and b.sighting.stamp) for b in world.beliefs]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_map_comes_back_as_it_was(robot, saved, encoding):
    text = json.dumps(json.loads(saved.read_text()), indent=1, ensure_ascii=False)
    saved.write_text(text, encoding, newline="\r\n")
    restarted = Onlooker()
    world = load(restarted, saved)
    assert without_masks(world) == without_masks(robot.world)
    assert (world.conflicts, world.rooms) == (robot.world.conflicts, robot.world.rooms)
    assert world.conflicts and world.surveyed == robot.world.surveyed
    assert np.array_equal(restarted.map.grid.cells, robot.map.grid.cells)


def test_after_a_restart_with_a_new_clock_and_episode_objects_are_recognised(robot, saved):
    restarted = Onlooker()
    load(restarted, saved)
    desk, mug, keys, apple = restarted.look(seen("apple", 1.0), episode=7)
    assert [b.id for b in (desk, mug, keys)] == list(robot.world.by_id) and apple.id == "apple_4"
    assert not restarted.world.in_view(mug)
    assert all(fact.stamp < restarted.stamp for fact in mug.facts)
    assert restarted.look(DESK, MUG, episode=7)[1].confirmed
    assert restarted.look(episode=8) == ()


def test_an_id_that_this_run_gave_to_another_object_is_not_used_again(saved):
    restarted = Onlooker()
    other, _ = restarted.look(seen("desk", -3.0), seen("apple", 1.0))
    restarted.look()
    desk, mug, keys = load(restarted, saved).beliefs
    assert other.id == "desk_1" != desk.id == mug.holder == keys.holder
    assert mug.id == "mug_2"


def test_loading_keeps_what_is_in_view_and_in_the_hand(robot, saved):
    before = robot.look(DESK, holding="Hammer")
    world = load(robot, saved)
    assert world.in_view(world.by_id[before[0].id]) and world.held.category == "hammer"


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 1', '"version": 2', "version 2.*update"),
        ('"format"', '"formal"', "not a map"),
        ('"surveyed"', '"surveyed', "not valid JSON"),
        ("1.6", "NaN", r"objects\.0\.box"),
        ('"id": "mug_2"', '"id": "desk_1"', "two objects"),
        ('"id": "desk_1"', '"id": "desk_9"', "not in the map"),
        ('"category": "mug"', '"category": "tankard"', "no 'tankard'"),
        ('"lengths": [', '"lengths": [1', "do not add up"),
    ],
)
def test_a_damaged_file_is_refused(saved, old, new, cause):
    saved.write_text(saved.read_text().replace(old, new, 1))
    with pytest.raises(InputError, match=cause):
        read_map(saved, ARENA)


def test_a_failed_save_leaves_the_old_file_and_nothing_else(robot, saved, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    before = saved.read_bytes()
    robot.look(seen("apple", 1.0))
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(InputError, match="No space left"):
        write_map(saved, robot.map.snapshot())
    assert saved.read_bytes() == before and list(saved.parent.iterdir()) == [saved]


def test_a_folder_is_not_replaced(robot, tmp_path):
    with pytest.raises(InputError, match="not an ordinary file"):
        write_map(tmp_path, robot.map.snapshot())
