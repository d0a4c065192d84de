from dataclasses import replace

import pytest
from fakes.onlooker import ARENA, PLACES, scan_of, seen

from embodied_dialog.core.bodies import BodyInfo, BodyState
from embodied_dialog.core.geometry import Pose
from embodied_dialog.core.observations import Detections, Moment
from embodied_dialog.tools.bench.mapping.detector_noise import DetectorNoise
from embodied_dialog.tools.bench.mapping.map import COPIES, score, sizes_over, spoilt, time_updates
from embodied_dialog.tools.bench.mapping.map_tour import Tour, Truth

BODY = BodyState("BreakRoom", "kitchen", Pose((0.0, 0.0, 0.0)))
THINGS = [
    seen(category, 1.5, y, size=0.2, pixels=400)
    for category, y in (("mug", -0.9), ("mug", -0.6), ("apple", 0.0), ("laser_computer", 0.6))
]


def tour_of(items, truths, frames):
    scans = (scan_of([thing.box for thing in truths]),)
    looks = [
        Detections(
            Moment(stamp, 1, BODY),
            tuple(replace(i, sighting=replace(i.sighting, stamp=stamp)) for i in items),
            scans,
        )
        for stamp in range(1, frames + 1)
    ]
    real = [Truth(thing.category, thing.box, "BreakRoom", 400) for thing in truths]
    return Tour(BodyInfo(1, (), PLACES), looks, real)


def test_the_score_counts_what_is_missing_doubled_vague_and_false():
    twins = seen("apple", 1.5, 0.02, size=0.2), seen("apple", 1.5, 0.3, size=0.2)
    shown = THINGS[0], *twins, seen("computer", 1.5, 0.6, size=0.2), seen("pear", 3.0)
    result = score(ARENA, tour_of(shown, THINGS, 1))
    assert (result.seen, result.held, result.exact) == (4, 3, 2)
    assert (result.beliefs, result.duplicates, result.false) == (5, 1, 1)
    assert sorted(result.errors_m) == [0.0, 0.0, 0.02]


@pytest.mark.parametrize("seed", range(3))
def test_a_noisy_detector_leaves_each_object_one_belief(seed):
    result = score(ARENA, spoilt(ARENA, tour_of(THINGS, THINGS, 30), seed))
    assert (result.exact, result.duplicates, result.false_confirmed) == (4, 0, 0)


def test_speed_and_size_are_measured_on_the_maps_that_they_claim():
    tour = tour_of(THINGS, THINGS, 2)
    timing = time_updates(ARENA, tour)
    assert (timing.few, timing.many) == (4, 4 * COPIES)
    assert len(sizes_over(ARENA, tour, 6, DetectorNoise(ARENA, 0))) == 3
