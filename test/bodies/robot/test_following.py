"""The robot drives at 1 m/s and sees two frames a second. People walk at 0.7 m/s."""

import math

import pytest

from embodied_dialog.bodies.robot.tracking import PersonTrack
from embodied_dialog.bodies.robot.transforms import SECOND
from embodied_dialog.core.bodies import BodyState, SightingRef
from embodied_dialog.core.geometry import Box
from embodied_dialog.core.observations import Detection, Detections, Moment
from embodied_dialog.core.task_reports import Outcome, Status
from embodied_dialog.core.traits import COLOUR, Trait
from embodied_dialog.sim.robot.robot import rooms_of
from embodied_dialog.tools.bench.missions.walks import CAUGHT_UP, walk

_HEAD_START, _TO_CATCH_UP = 8, 30
"""Ticks for the robot to come up to them, before and after the walk."""


def follows(rig, spots):
    """Whether it is with them at the end. They wait for nobody on the way."""
    person, spots, waited, ticks = rig.robot.people[0], list(spots), 0, 0

    def lead():
        nonlocal waited, ticks
        if (ticks := ticks + 1) < _HEAD_START:
            return
        if not person.moving and spots:
            assert rig.robot.send(person, spots.pop(0))
        waited += not person.moving

    def caught_up():
        return waited and rig.gap_to(person.spot) < CAUGHT_UP

    rig.start("follow me", until=lambda: "follow" in rig.verbs)
    rig.body.each_tick = lead
    return rig.agent.run(lambda _: caught_up() or waited > _TO_CATCH_UP) and bool(caught_up())


@pytest.mark.long
@pytest.mark.parametrize("speed", [0.5, 0.7])
def test_it_follows_a_person_who_walks_past_it_in_one_step(rig_with, speed):
    rig = rig_with(people=["MainOffice"])
    rig.robot.people[0].speed = speed
    assert follows(rig, [(1.1, -11.1)])
    assert rig.verbs.count("follow") == 1
    assert rig.do("stop").status is Status.CANCELLED and not rig.robot.nav2.moving


@pytest.mark.long
def test_it_follows_through_three_rooms_on_nine_routes_of_ten(rig_with):
    lost = []
    for number in range(10):
        rig = rig_with(people=["MainOffice"])
        route = walk(rooms_of(rig.world), "MainOffice", number)
        lost += [] if follows(rig, route.values()) else [route]
    assert len(lost) <= 1, lost


def test_it_says_so_when_the_person_has_vanished(rig_with):
    rig = rig_with(people=["MainOffice"])
    rig.start("follow me", until=lambda: "follow" in rig.verbs)
    rig.robot.people.clear()
    assert rig.agent.run(lambda event: isinstance(event, Outcome))
    rig.agent.run()
    assert "I lost sight" in rig.said and not rig.robot.nav2.moving


def seen(seconds, **people):
    items = (
        Detection("person", SightingRef(0), (Trait(COLOUR, colour),), box=Box((*at, 0), (*at, 1.7)))
        for colour, at in people.items()
    )
    return Detections(Moment(int(seconds * SECOND), 1, BodyState()), tuple(items))


def test_the_track_does_not_jump_to_somebody_else():
    track = PersonTrack("person", (0.0, 0.0, 0.0), 0)
    track.update(seen(1, blue=(0.7, 0), red=(3, 0)))
    track.update(seen(2, red=(1.4, 1)))
    assert not track.in_sight
    track.update(seen(3, red=(1.4, 1), blue=(2.1, 0)))
    assert track.in_sight
    assert math.dist(track.predicted(4 * SECOND, at_most=1.0)[:2], (2.8, 0)) < 0.01


@pytest.mark.long
def test_following_to_a_room_ends_there(rig_with):
    rig = rig_with(people=["MainOffice"])
    (person,), ticks = rig.robot.people, []
    rig.start("follow me to the break room", until=lambda: "follow" in rig.verbs)
    rig.body.each_tick = lambda: ticks.append(1)
    assert rig.robot.send(person, (-4.5, -22.2))
    rig.agent.run()
    assert rig.agent.dialog.orders[-1].status.value == "done"
    assert rig.world.room == "BreakRoom" and len(ticks) < 150
