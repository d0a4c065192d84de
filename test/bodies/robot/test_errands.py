"""What the agent does on a robot. It starts in the main office, with the mug in sight."""

import math

import pytest
from bodies.robot.rig import VERBS

from embodied_dialog.bodies.arena.missions import briefing, read_mission
from embodied_dialog.bodies.robot.controls import Manipulate, Navigate
from embodied_dialog.core.bodies import BodyInfo
from embodied_dialog.core.task_reports import Outcome, Status, TroubleKind
from embodied_dialog.sim.robot.robot import spot_of
from embodied_dialog.sim.things import State

MUG = "CoffeeMug_Yellow_1"


def search(rig, command):
    rig.say(command)
    while rig.events(Outcome) and (trouble := rig.events(Outcome)[-1].trouble):
        if trouble.kind is not TroubleKind.LONG_SEARCH:
            break
        rig.say("yes")
    return rig.said


def test_bring_me_returns_to_where_it_was_asked(rig_with):
    rig = rig_with()
    rig.say("go to the reception")
    asked_at = rig.robot.base.spot
    assert rig.do("bring me the mug").status is Status.DONE
    assert [thing.id for thing in rig.robot.given] == [MUG]
    assert rig.gap_to(asked_at) < 0.3
    assert "I handed a mug over" in rig.say("where is the mug?")


def test_it_closes_the_fridge_before_it_brings_what_was_in_it(rig_with):
    rig = rig_with("green-apple")
    assert "There you are" in rig.say("bring me an apple")
    assert rig.verbs[-3:] == ["close", "go_to", "hand_over"]


def test_it_stands_on_free_floor_and_faces_what_it_approaches(rig_with):
    rig = rig_with()
    mug = spot_of(rig.world.things[MUG].pose)
    rig.say("pick up the mug")
    drive, grasp = rig.body.goals
    assert isinstance(drive, Navigate) and isinstance(grasp, Manipulate)
    x, y, _ = drive.pose.position
    assert rig.robot.plan.path(rig.robot.base.spot, (x, y))[-1] == (x, y)
    assert drive.pose.yaw == pytest.approx(math.atan2(mug[1] - y, mug[0] - x), abs=0.1)
    assert grasp.label == "mug" and math.dist(grasp.box.centre[:2], mug) < 0.1


def test_without_an_arm_it_asks_and_carries_on(rig_with):
    rig = rig_with(arm=False)
    assert "put the mug on my tray" in rig.say("take the mug to the desk in the manager's office")
    assert "carry on" in rig.say("no, I can't")
    assert "on my tray" in rig.say("carry on")
    rig.robot.use("pickup", rig.world.things[MUG])
    rig.idle(20)
    assert "from my tray" in rig.say("ok, it's on your tray")
    rig.robot.use("place", rig.world.things["ManagerDesk_1"])
    assert rig.do("done").status is Status.DONE
    assert not any(isinstance(goal, Manipulate) for goal in rig.body.goals)


@pytest.mark.long
def test_a_mission_with_a_machine(rig_with):
    rig = rig_with("cold-drink", verbs=[*VERBS.split(), "toggle"])
    assert rig.do(briefing(read_mission("cold-drink"))).status is Status.DONE
    can = rig.world.things["CanSodaNew_01_1"]
    assert can.has(State.COLD) and can.room == "Reception"


@pytest.mark.long
def test_with_no_viewpoints_it_explores_frontiers(rig_with):
    rig = rig_with(mapping=True, rooms=False, stream_period=0)
    assert "at the donut" in search(rig, "find the donut")
    assert rig.world.room == "BreakRoom"


@pytest.mark.long
def test_it_gives_up_only_once_it_has_looked_from_every_unnamed_place(rig_with):
    rig = rig_with(rooms=False, stream_period=0)
    places = {place.id for place in rig.events(BodyInfo)[-1].places}
    search(rig, "find the trophy")
    assert len(places) > 10 and set(rig.agent.world.surveyed) == places


def test_in_a_room_with_no_name_it_says_which_way_a_thing_is(rig_with):
    rig = rig_with(rooms=False)
    metres = rig.gap_to(spot_of(rig.world.things[MUG].pose))
    assert f"The mug on the red desk is {int(metres)}." in rig.say("where is the mug?")
    assert "m ahead of me" in rig.said
    rig.say("turn left")
    assert "m to my right" in rig.say("where is it?")


@pytest.mark.long
def test_it_finds_a_person_who_has_moved_and_delivers_a_message(rig_with):
    rig = rig_with(people=["MainOffice"])
    (person,) = rig.robot.people
    assert rig.do("come here").status is Status.DONE
    assert rig.gap_to(person.spot) < 2
    person.spot = (6.0, -4.0)
    rig.idle(20)
    assert "What is your name?" in rig.say("tell Anna that lunch is ready")
    assert "lunch is ready" in rig.say("Anna").lower()
    assert rig.gap_to(person.spot) < 2
    assert len(rig.agent.world.by_category["person"]) == 1


def test_stop_cancels_the_running_goal(rig_with):
    rig = rig_with()
    rig.start("go to the warehouse", until=lambda: rig.world.room == "Hallway")
    assert rig.do("stop").status is Status.CANCELLED
    assert [cancel.id for cancel in rig.body.cancels] == [rig.body.goals[-1].id]
    assert rig.world.room == "Hallway" and not rig.robot.base.moving


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("tf", "tf is stale"),
        ("colour", "nothing new has come on camera/color/image_raw"),
        ("depth", "nothing new has come on camera/depth/image_raw"),
        ("dialog", "dialog_state is silent"),
    ],
)
def test_a_silent_input_stops_it_until_that_is_back(rig_with, source, cause):
    rig = rig_with()
    rig.start("go to the warehouse", until=lambda: rig.world.room == "Hallway")
    rig.body.silent = {source}
    rig.agent.run()
    rig.idle(1)  # Without TF the bridge cannot wait for the base to brake.
    assert cause in rig.said and rig.world.room == "Hallway" and not rig.robot.base.moving
    goals = len(rig.body.goals)
    assert cause in rig.say("try again") and len(rig.body.goals) == goals
    rig.body.silent = set()
    rig.idle(1)
    assert rig.do("try again").status is Status.DONE


def test_only_the_listed_verbs_are_done(rig_with):
    rig = rig_with(verbs=["look", "survey", "go_to", "approach"])
    for command in ("pick up the mug", "move forward", "this is the kitchen", "follow me"):
        assert rig.say(command)
        assert set(rig.verbs) <= {"look", "survey", "go_to", "approach"}
    assert not any(isinstance(goal, Manipulate) for goal in rig.body.goals)
    assert rig.world.held is None


def test_a_robot_that_may_not_approach_does_not_claim_to_have(rig_with):
    rig = rig_with(verbs=["look"])
    assert rig.do("go to the mug").status is not Status.DONE
    assert not rig.body.goals
