"""What the robot does when the office is not as it should be."""

import pytest
from planning.robots import thing

from embodied_dialog.core.bodies import Failure
from embodied_dialog.core.task_reports import Status
from embodied_dialog.sim.faults import Faults

TABLE = thing("TableRound_02_1", "BreakRoom")
MUG = "CoffeeMug_Yellow_1"


def mug(**states):
    return thing(MUG, on=TABLE["name"], Unique=True, **states)


@pytest.mark.long
def test_restores_the_power(robot_in):
    fuse_box = thing("FuseBox_01_1", isToggledOn=False)
    robot = robot_in("BreakRoom", TABLE, mug(isBroken=True), fuse_box)
    assert robot.do("repair the broken mug").status is Status.DONE
    assert robot.failures == [Failure.UNPOWERED]
    assert "BROKEN" not in robot.states(MUG)
    assert robot.left_open == []


@pytest.mark.long
def test_never_touches_a_sparking_machine(robot_in):
    robot = robot_in("BreakRoom", TABLE, mug(), thing("Microwave_01_1", isSparking=True))
    assert robot.do("heat the mug").status is Status.DONE
    assert "HOT" in robot.states(MUG)
    assert Failure.HAZARD not in robot.failures


@pytest.mark.long
def test_cuts_the_power_to_a_sparking_machine_that_it_needs_and_restores_it(robot_in):
    machine = thing("YesterdayMachine_01_1", isSparking=True)
    robot = robot_in("BreakRoom", TABLE, mug(isBroken=True), machine, thing("FuseBox_01_1"))
    assert robot.do("repair the broken mug").status is Status.DONE
    assert "TOGGLED" in robot.states("FuseBox_01_1")
    assert robot.failures == []


@pytest.mark.long
def test_sees_that_a_dead_freezer_did_nothing_and_finds_another_way(robot_in):
    robot = robot_in("BreakRoom", TABLE, mug(), thing("FuseBox_01_1", isToggledOn=False))
    assert robot.do("freeze the mug").status is Status.DONE
    assert "COLD" in robot.states(MUG)


def test_uses_the_freezer_when_the_freeze_ray_is_unusable(robot_in):
    ray = thing("V_Monitor_FreezeRay_1", isBroken=True)
    robot = robot_in("Lab1", thing("CanSodaNew_01_1", "Lab1", Unique=True), ray)
    assert robot.do("chill the soda can in the robotics lab").status is Status.DONE
    assert robot.holder("CanSodaNew_01_1").startswith("FridgeUpper")
    assert "COLD" in robot.states("CanSodaNew_01_1")


def test_clears_a_machine_that_is_full(robot_in):
    bowl = thing("Bowl_01_1", on="Microwave_01_1")
    robot = robot_in("BreakRoom", TABLE, mug(), thing("Microwave_01_1", "BreakRoom"), bowl)
    assert robot.do("put the mug in the microwave").status is Status.DONE
    assert robot.holder(MUG) == "Microwave_01_1"


def test_turns_off_the_gravity_pad_to_reach_what_floats_on_it(robot_in):
    apple = thing("Apple_1", on="GravityPad_1", Unique=True)
    robot = robot_in("Lab2", thing("GravityPad_1", isToggledOn=True), apple)
    assert robot.do("pick up the apple in the quantum lab").status is Status.DONE
    assert robot.held == "Apple_1"
    assert "can't get at it" not in robot.said.partition("Operating")[2]
    assert len(robot.agent.world.by_category["apple"]) == 1


def test_presses_the_security_button_to_get_out(robot_in):
    robot = robot_in(
        "Reception",
        thing("Door_01_2", isLocked=True),
        thing("Door_01_3", isLocked=True),
        thing("Door_01_1", isLocked=True),
    )
    assert robot.do("go to the warehouse").status is Status.DONE
    assert robot.truth["TAM_1"].current_room == "Warehouse"


def test_says_that_a_locked_room_cannot_be_reached(robot_in):
    robot = robot_in("Hallway", thing("Door_01_5", isLocked=True))
    assert robot.do("go to the manager's office").trouble.failure is Failure.NO_ROUTE
    assert "the way is blocked" in robot.said


@pytest.mark.long
def test_carries_on_through_random_failures_and_a_moved_object(robot_in):
    faults, goal = Faults(0.2, move_object=True), (MUG, "isHot=true")
    robot = robot_in("BreakRoom", TABLE, mug(), faults=faults, goal=goal)
    assert robot.do("heat the mug").status is Status.DONE
    assert robot.body.status.done
    assert Failure.INTERRUPTED in robot.failures


@pytest.mark.long
def test_an_empty_carton_sends_it_for_another_and_spoils_nothing(robot_in):
    empty = thing("MilkCarton_01_1", on=TABLE["name"], isFilled="None")
    full = thing("MilkCarton_01_2", on="FridgeLower_02_1")
    bowl = thing("Bowl_01_1", on=TABLE["name"], Unique=True)
    robot = robot_in("BreakRoom", TABLE, thing("FridgeLower_02_1", "BreakRoom"), empty, full, bowl)
    robot.do("go to the round table")
    assert robot.do("fill the bowl with milk").status is Status.DONE
    assert "Milk" in robot.states("Bowl_01_1")
    assert robot.verbs.count("pour") == 2


@pytest.mark.long
def test_tries_a_device_that_should_have_power_and_restores_it(robot_in):
    fuse_box = thing("FuseBox_01_1", isToggledOn=False)
    robot = robot_in("BreakRoom", TABLE, thing("TeslaCoil_1", "BreakRoom"), fuse_box)
    assert robot.do("make the tesla coil powered").status is Status.DONE
    assert robot.failures == [Failure.UNPOWERED]
    assert "POWERED" in robot.states("TeslaCoil_1")
    assert "TOGGLED" not in robot.states("TeslaCoil_1")


def test_does_not_claim_that_a_machine_has_power_when_it_cannot_tell(robot_in):
    robot = robot_in("BreakRoom", TABLE, thing("FuseBox_01_1", isToggledOn=False))
    assert robot.do("make the microwave powered").status is not Status.DONE
    assert "toggle" not in robot.verbs
