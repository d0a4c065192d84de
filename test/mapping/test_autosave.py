"""The map outlasts its node, however that ends."""

from contextlib import ExitStack

import numpy as np
import pytest
from fakes.onlooker import ARENA, Onlooker, seen

from embodied_dialog.core.beliefs import NAMED
from embodied_dialog.core.home.map_fingerprint import Fingerprint
from embodied_dialog.core.traits import Trait
from embodied_dialog.mapping.saving.autosave import Autosave
from embodied_dialog.mapping.saving.map_file import read_map

DESK, MUG = seen("desk", 2.0, size=0.8), seen("mug", 2.0, 0.0, "colour red", on=0)


class Run(Onlooker):
    def __init__(self, path):
        super().__init__()
        self.problems = []
        self.autosave = Autosave(self.map, path, self.problems.append)
        self.restored = self.autosave.restore(ARENA)

    def look(self, *items, **more):
        beliefs = super().look(*items, **more)
        self.autosave.note(self.world)
        return beliefs

    def kill(self):
        """What has been handed to the disk is all that is left."""
        self.autosave._worker.shutdown()


@pytest.fixture
def path(tmp_path):
    return tmp_path / "home" / "map.json"


@pytest.fixture
def start(path):
    with ExitStack() as stack:

        def run():
            started = Run(path)
            stack.callback(started.kill)
            return started

        yield run


def numbers(beliefs):
    return {int(belief.id.rpartition("_")[2]) for belief in beliefs}


def test_what_was_seen_and_told_is_there_after_a_kill(start):
    first = start()
    _, mug = first.look(DESK, MUG)
    first.autosave.save()
    first.hear((mug.id, Trait(NAMED, 'Zoë\'s "best"\nmug')))
    first.autosave.note(first.world)
    first.kill()

    second = start()
    assert second.restored and not second.problems
    assert [(b.id, b.facts, b.box) for b in second.world.beliefs] == [
        (b.id, b.facts, b.box) for b in first.world.beliefs
    ]
    assert second.world.revision > first.world.revision


def test_an_id_that_was_never_saved_is_not_used_again(start):
    first = start()
    first.look(DESK)
    first.kill()
    first.autosave.tick = lambda: None
    used = numbers(first.look(*(seen("mug", 5.0 + at % 40, at // 40) for at in range(1100))))

    second = start()
    assert len(second.world.beliefs) == 1
    assert min(numbers(second.look(seen("apple", 1.0, 3.0))) - {1}) > max(used)


def test_an_orderly_end_saves_everything_and_wastes_no_ids(start):
    first = start()
    first.look(DESK)
    first.look(DESK, MUG)
    first.autosave.close()

    assert numbers(start().look(seen("apple", 1.0, 3.0))) == {1, 2, 3}


def test_what_has_gone_stays_gone(start):
    first = start()
    _, mug = first.look(DESK, MUG)
    first.look()
    first.hear((mug.id, "gone"))
    first.autosave.close()

    assert [belief.category for belief in start().world.beliefs] == ["desk"]


@pytest.mark.parametrize(
    "spoil", [lambda data: data[:-40], lambda data: b"", lambda data: b"\0" * 99]
)
def test_a_broken_map_is_reported_and_kept_aside(start, path, spoil):
    for turn in (1, 2):
        first = start()
        used = numbers(first.look(DESK, MUG))
        first.autosave.close()
        path.write_bytes(broken := spoil(path.read_bytes()))

        second = start()
        aside = path.with_name(f"map.old-{turn}.json")
        assert not second.restored and str(aside) in second.problems[0]
        assert numbers(second.look(DESK)).isdisjoint(used)
        second.autosave.close()
        assert aside.read_bytes() == broken
        assert len(read_map(path, ARENA).tracks) == 1


@pytest.mark.parametrize(("shift", "left"), [(0.0, 1), (3.0, 0)])
def test_objects_of_another_floor_plan_are_kept_aside(start, path, shift, left):
    walls = np.array([point for at in range(50) for point in ((at / 10, 0), (0, at / 10))])
    first = start()
    first.autosave.follow_walls(Fingerprint.of(walls).text)
    first.look(DESK)
    first.autosave.close()

    second = start()
    second.autosave.follow_walls(Fingerprint.of(np.vstack([walls + shift, [(9, 9)]])).text)
    second.autosave.close()
    assert len(second.world.beliefs) == len(read_map(path, ARENA).tracks) == left
    assert left or len(read_map(path.with_name("map.old-1.json"), ARENA).tracks) == 1


def test_a_disk_that_refuses_is_reported_and_tried_again(start, path):
    run = start()
    path.mkdir(parents=True)
    run.look(DESK)
    run.autosave.flush()
    run.autosave.flush()
    assert len(run.problems) == 1 and "cannot save" in run.problems[0]

    path.rmdir()
    run.autosave.close()
    assert len(read_map(path, ARENA).tracks) == 1
