"""Orders with loops, conditions and people, on the stand-in robot with its map and planner."""

import re
from contextlib import closing

import pytest
from bodies.robot.rig import Rig

from embodied_dialog.bodies.arena.missions import read_mission
from embodied_dialog.planning.pddl.solver import FastDownward

FIRST, SECOND = "CoffeeMug_Yellow_1", "CoffeeMug_Boss_1"


@pytest.fixture
def two_mugs():
    """One in each office."""
    mission = read_mission("mended-mug")
    second = {"name": SECOND, "state": [{"Unique": True}], "location": [{"ManagerDesk_1": "in"}]}
    mission["scene"]["required_objects"].append(second)
    with closing(FastDownward()) as solver:
        yield Rig(solver, mission, stream_period=0)


def status(rig):
    return rig.agent.dialog.orders[-1].status.value


def test_a_loop_is_stopped_in_its_second_round_and_carried_on(two_mugs):
    rig = two_mugs
    rig.start(
        "Go to every office, and if there is a mug there, bring it to the break room;"
        " then tell me how many you moved",
        until=lambda: rig.verbs.count("pickup") == 2,
    )
    rig.say("stop")
    assert status(rig) == "cancelled"
    assert "I moved 2." in rig.say("carry on")
    assert status(rig) == "done"
    assert [rig.world.things[mug].room for mug in (FIRST, SECOND)] == ["BreakRoom"] * 2
    assert rig.world.room == "MainOffice"


@pytest.mark.long
def test_all_but_one_are_brought(two_mugs):
    rig = two_mugs
    rig.say("bring me all the mugs but the broken one")
    while rig.agent.dialog.asking:
        rig.say("no")
    assert [thing.id for thing in rig.robot.given] == [SECOND]


def test_a_check_goes_and_looks(rig_with):
    rig = rig_with(stream_period=0)
    assert "No, the fridge is not open" in rig.say("check if the fridge is open")
    assert "go_to" in rig.verbs
    assert rig.world.room == "MainOffice"


def test_it_counts_what_it_sees_now(two_mugs):
    said = two_mugs.say("tell me how many mugs there are in the manager's office")
    assert re.search(r"I counted (1|one) mug", said)
    assert "go_to" in two_mugs.verbs


def test_a_thing_goes_to_the_person_of_that_name(rig_with):
    rig = rig_with(people=["MainOffice"], stream_period=0)
    (person,) = rig.robot.people
    assert "name" in rig.say("give the mug to Tom")
    assert not rig.robot.given
    rig.say("I'm Tom")
    assert [thing.id for thing in rig.robot.given] == [FIRST]
    assert rig.gap_to(person.spot) < 2
    assert status(rig) == "done"


@pytest.mark.long
def test_somebody_of_another_name_gets_nothing(rig_with):
    rig = rig_with(people=["MainOffice"], stream_period=0)
    rig.say("give the mug to Tom")
    rig.say("My name is Priya")
    assert not rig.robot.given
    assert status(rig) != "done"


def test_it_asks_and_brings_the_answer_back(rig_with):
    rig = rig_with(people=["Reception"], stream_period=0)
    order = "ask the person in the reception when the meeting starts, and tell me what they said"
    assert "meeting" in rig.say(order)
    assert rig.world.room == "Reception"
    assert "go to the warehouse at noon" in rig.say("go to the warehouse at noon")
    assert (rig.world.room, status(rig)) == ("MainOffice", "done")


def test_it_guides_a_person(rig_with):
    rig = rig_with(people=["Reception"], stream_period=0)
    assert "follow me" in rig.say("guide the person in the reception to the break room").lower()
    assert (rig.world.room, status(rig)) == ("BreakRoom", "done")


def test_it_reports_what_it_saw_and_where(rig_with):
    rig = rig_with(stream_period=0)
    assert "at the break room" in rig.say("find out where the microwave is and tell me")
    rig.say("go to the reception")
    assert "mug" in rig.say("go to the main office and tell me what you see")
