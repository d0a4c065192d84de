"""Going home, leaving the dock, and a battery that runs low. On its dock the camera is off."""

import math

import pytest

from embodied_dialog.bodies.robot.battery import Charge, DockSensor, Power
from embodied_dialog.bodies.robot.controls import Dock, Navigate, Undock
from embodied_dialog.core.geometry import Pose
from embodied_dialog.core.home.home import Home

FLAT = Home.model_validate(
    {
        "rooms": ["hall", "study", "kitchen"],
        "things": {"mug": "kitchen"},
        "people": {"Ada": "study"},
    }
)


@pytest.fixture
def flat(rig_with):
    return lambda **options: rig_with(home=FLAT, stream_period=0, **options)


def status(rig):
    return rig.agent.dialog.orders[-1].status.value


def kinds(rig):
    return [type(goal) for goal in rig.body.goals]


@pytest.mark.parametrize("order", ["go home", "return to base", "go and charge", "dock"])
def test_it_docks_and_undocks_for_the_next_task(flat, order):
    rig = flat()
    rig.say(order)
    assert (kinds(rig), status(rig), rig.robot.dock.docked) == ([Navigate, Dock], "done", True)
    rig.idle(10)
    assert not rig.body.bridge.problem
    rig.say("go to the study")
    assert (kinds(rig)[2:], status(rig)) == ([Undock, Navigate], "done")


def test_it_starts_on_the_dock_and_brings_a_thing_back_to_beside_it(flat):
    rig = flat(docked=True)
    rig.say("bring me the mug")
    assert kinds(rig)[0] is Undock and status(rig) == "done" and rig.robot.given
    assert 0.4 < rig.gap_to(rig.robot.dock.stand[:2]) < 1


def test_with_no_docking_action_it_drives_to_the_pose(flat):
    rig = flat()
    rig.body.has_a_dock = False
    rig.say("go home")
    assert status(rig) == "done" and rig.gap_to(rig.robot.dock.stand[:2]) < 0.3


def test_with_no_dock_known_it_says_so_and_stays(rig_with):
    rig = rig_with(stream_period=0)
    assert "where my dock is" in rig.say("return to base")
    assert not rig.body.goals and status(rig) == "failed"


def test_a_dock_that_has_been_moved_is_no_success(flat):
    rig = flat()
    rig.robot.dock.stand = (20.0, 5.0, 0.0)
    assert "did not detect the dock" in rig.say("go home")
    assert status(rig) == "failed"


def test_a_stop_cancels_the_docking(flat):
    rig = flat()
    rig.robot.base.speed = 0.2
    rig.agent.hear("go home")
    rig.agent.run(lambda _: "dock" in rig.verbs)
    while Dock not in kinds(rig):
        rig.body.tick()
    rig.say("stop")
    assert [cancel.id for cancel in rig.body.cancels] == [rig.body.goals[-1].id]
    assert status(rig) == "cancelled" and not rig.robot.dock.docked


def test_a_trip_beyond_the_battery_is_refused_until_it_has_charged(flat):
    rig = flat(battery={"range": 200.0})
    rig.robot.dock.level = 0.2
    rig.idle(1)
    said = rig.say("give the mug to Ada")
    assert "my battery is too low" in said and "carry on" in said
    assert rig.robot.dock.docked and ("enter", "kitchen") not in rig.robot.deeds
    goals = len(rig.body.goals)
    assert "my battery is too low" in rig.say("carry on") and len(rig.body.goals) == goals
    rig.idle(60)
    rig.say("carry on")
    assert status(rig) == "done" and ("give", "mug_1", "Person_1") in rig.robot.deeds


def test_it_breaks_off_when_the_battery_falls_on_the_way(flat):
    rig = flat()

    def fall():
        if rig.world.room == "study":
            rig.robot.dock.level = min(rig.robot.dock.level, 0.1)

    rig.body.each_tick = fall
    assert "going to charge" in rig.say("go to the kitchen").lower()
    assert rig.body.cancels and rig.robot.dock.docked and status(rig) == "failed"


def test_a_late_report_of_charging_does_not_dock_it_again():
    power = Power()
    power.absorb(Charge(0.5, charging=True))
    power.docked = False
    power.absorb(Charge(0.5, charging=True))
    assert not power.docked


def test_the_dock_sensor_outweighs_the_battery():
    power = Power()
    power.absorb(DockSensor(docked=True, visible=True))
    power.absorb(Charge(1.0, charging=False))
    for x in (0.0, 5.0):  # It is localised while on the dock.
        power.advance(1, Pose((x, 0.0, 0.0)))
    assert power.docked and math.isclose(power.docked_at.position[0], 5)


def test_a_level_outlasts_a_gap_but_not_a_dead_driver():
    power = Power()
    power.absorb(Charge(0.05))
    power.absorb(Charge(None))
    power.advance(10, None)
    assert power.level == 0.05
    power.advance(100, None)
    assert power.level is None
