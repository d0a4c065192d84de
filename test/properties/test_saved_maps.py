import json
from contextlib import suppress
from dataclasses import replace

import numpy as np
import pytest
from fakes.onlooker import ARENA, Onlooker, seen
from hypothesis import given, settings
from hypothesis import strategies as st

from embodied_dialog.core.beliefs import NAMED
from embodied_dialog.core.files import InputError
from embodied_dialog.core.traits import Trait
from embodied_dialog.mapping.saving.map_file import read_map, write_map

STATES = st.sampled_from(["broken", "hot", "colour red", "colour blue"])
THINGS = st.builds(
    lambda kind, x, y, states, score: seen(kind, x, y, *states, score=score),
    st.sampled_from(["mug", "bowl", "apple", "desk", "fridge"]),
    st.sampled_from([1.5, 2.0, 2.05, 3.0]),
    st.sampled_from([-0.5, 0.0, 0.5]),
    st.lists(STATES, max_size=1),
    st.floats(0.3, 1),
)
REMARKS = STATES.map(Trait.parse) | st.text(min_size=1).map(lambda name: Trait(NAMED, name))
HISTORIES = st.lists(st.lists(THINGS, max_size=4) | REMARKS, min_size=1, max_size=8)
JUNK = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=3) | st.just([])


@pytest.fixture(scope="module")
def path(tmp_path_factory):
    return tmp_path_factory.mktemp("maps") / "office.json"


def after(history):
    robot = Onlooker()
    robot.see(seen("desk", 4.0))
    for event in history:
        if isinstance(event, list):
            robot.see(*event)
        elif robot.world.beliefs:
            robot.hear((robot.world.beliefs[-1].id, event))
    return robot


def contents(world):
    """Masks are not saved: they are of use only while their observation is the latest."""
    beliefs = [replace(b, sighting=b.sighting and b.sighting.stamp) for b in world.beliefs]
    return beliefs, world.conflicts, world.surveyed


@settings(max_examples=50)
@given(HISTORIES)
def test_whatever_was_seen_and_said_comes_back(path, history):
    robot, restarted = after(history), Onlooker()
    write_map(path, robot.map.snapshot())
    assert contents(restarted.map.restore(read_map(path, ARENA))) == contents(robot.world)
    assert np.array_equal(restarted.map.grid.cells, robot.map.grid.cells)


@pytest.mark.long
@settings(max_examples=200)
@given(st.data())
def test_a_damaged_map_is_either_refused_or_usable(path, data):
    history = [[seen("mug", 2.0, 0, "colour red")], Trait.parse("colour blue")]
    write_map(path, after(history).map.snapshot())
    node = document = json.loads(path.read_text())
    while True:
        key = data.draw(st.sampled_from(list(node if isinstance(node, dict) else range(len(node)))))
        if not (isinstance(node[key], dict | list) and node[key]):
            break
        node = node[key]
    node[key] = data.draw(JUNK)
    path.write_text(json.dumps(document))
    with suppress(InputError):
        (robot := Onlooker()).map.restore(read_map(path, ARENA))
        assert "mug" in [belief.category for belief in robot.see(*history[0])]
