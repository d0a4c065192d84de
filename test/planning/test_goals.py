"""What the robot does about a goal, judged by the stand-in's own state."""

import pytest
from planning.robots import thing

from embodied_dialog.core.task_reports import Status, TroubleKind

TABLE = thing("TableRound_02_1", "BreakRoom")
MUG, BOWL = "CoffeeMug_Yellow_1", "Bowl_01_1"


def on_table(name, colour=None, **states):
    return thing(name, on=TABLE["name"], colour=colour, **{"Unique": True} | states)


def test_puts_down_what_it_holds_before_taking_something_else(robot_in):
    robot = robot_in("BreakRoom", TABLE, on_table("Apple_1"), on_table("Pear_01_1"))
    robot.do("pick up the apple")
    assert robot.do("pick up the pear").status is Status.DONE
    assert (robot.held, robot.holder("Apple_1")) == ("Pear_01_1", TABLE["name"])
    assert "go_to" not in robot.verbs


def test_puts_a_thing_down_on_a_surface_and_not_on_a_plate(robot_in):
    robot = robot_in("BreakRoom", TABLE, on_table("Apple_1"), on_table("FoodPlate_01_1"))
    robot.do("pick up the apple")
    robot.do("put it down")
    assert robot.holder("Apple_1") == TABLE["name"]


def test_uses_up_scrap_rather_than_a_tool(robot_in):
    things = [thing(name, "Lab2", Unique=True) for name in ("Hammer_1", "CanSodaNew_Crushed_01_1")]
    robot = robot_in("Lab2", *things)
    robot.do("pick up the hammer")
    assert robot.do("make a carrot").status is Status.DONE
    assert "Hammer_1" in robot.truth
    assert any("Spawned_Carrot" in name for name in robot.truth)


@pytest.mark.long
def test_puts_it_back_where_it_came_from_and_not_in_the_machine(robot_in):
    robot = robot_in("BreakRoom", TABLE, on_table(MUG))
    robot.do("heat the mug")
    assert robot.do("put it back").status is Status.DONE
    assert robot.holder(MUG) == TABLE["name"]
    assert "HOT" in robot.states(MUG)
    assert robot.left_open == []


@pytest.mark.long
def test_counts(robot_in):
    apples = [thing(f"Apple_{n}", on=TABLE["name"]) for n in (1, 2, 3)]
    robot = robot_in("BreakRoom", TABLE, *apples, thing("Apple_4", Blacklist=True))
    assert robot.do("pick up two apples and put them in the sink").status is Status.DONE
    assert sum("Sink" in robot.holder(apple["name"]) for apple in apples) == 2


@pytest.mark.long
def test_all_of_a_kind(robot_in):
    mugs = [thing(f"CoffeeMug_Yellow_{n}", on=TABLE["name"]) for n in (1, 2, 3)]
    robot = robot_in("BreakRoom", TABLE, *mugs, thing("Shelf_01_1", "Warehouse"))
    outcome = robot.do("take all the mugs in the break room to the warehouse")
    assert outcome.status is Status.DONE
    assert {robot.truth[mug["name"]].current_room for mug in mugs} == {"Warehouse"}


def test_goes_in_front_of_a_table(robot_in):
    robot = robot_in("Hallway", thing("ManagerDesk_1", "SmallOffice"))
    assert robot.do("go in front of the manager's desk").status is Status.DONE
    assert robot.verbs[-1] == "approach"
    assert robot.truth["TAM_1"].current_room == "SmallOffice"


def test_asks_which_and_takes_the_one_that_was_meant(robot_in):
    bowls = [
        thing(f"Bowl_01_{n}", on=TABLE["name"], colour=c) for n, c in enumerate(["Red", "Blue"], 1)
    ]
    robot = robot_in("BreakRoom", TABLE, *bowls, thing("Bowl_01_9", Blacklist=True))
    robot.do("go to the round table")
    assert robot.do("pick up the bowl").trouble.kind is TroubleKind.WHICH
    assert robot.held is None
    robot.do("the blue one")
    assert robot.held == "Bowl_01_2"


def test_fetches_the_tool_and_breaks_nothing_else(robot_in):
    hammer = thing("Hammer_1", "Warehouse", Unique=True)
    robot = robot_in("BreakRoom", TABLE, on_table("Record_01_1"), on_table(MUG), hammer)
    assert robot.do("break the record").status is Status.DONE
    assert "BROKEN" in robot.states("Record_01_1")
    assert robot.verbs.count("break") == 1


def test_turns_the_tap_off_again(robot_in):
    robot = robot_in("BreakRoom", TABLE, on_table("FoodPlate_01_1", isDirty=True))
    assert robot.do("wash the plate").status is Status.DONE
    assert "DIRTY" not in robot.states("FoodPlate_01_1")
    assert not any("TOGGLED" in robot.states(name) for name in robot.truth if "Sink" in name)


def test_leaves_open_what_it_was_asked_to_open(robot_in):
    robot = robot_in("BreakRoom", thing("FridgeLower_02_1", "BreakRoom"), TABLE, on_table(MUG))
    robot.do("open the fridge and pick up the mug")
    assert robot.left_open == ["FridgeLower_02_1"]


def test_a_macro_with_several_ingredients(robot_in):
    boxes = on_table("Cereal_Box_01_1"), on_table("MilkCarton_01_1")
    robot = robot_in("BreakRoom", TABLE, on_table(BOWL), *boxes)
    assert robot.do("make cereal").status is Status.DONE
    assert "Cereal,Milk" in robot.states(BOWL)


@pytest.mark.long
@pytest.mark.parametrize(("states", "washed"), [({"isDirty": True}, True), ({}, False)])
def test_a_macro_takes_the_variant_that_fits_the_object(robot_in, states, washed):
    robot = robot_in("BreakRoom", TABLE, on_table("FoodPlate_01_1", **states))
    assert robot.do("put away the plate").status is Status.DONE
    assert robot.holder("FoodPlate_01_1").startswith("Kitchen")
    assert ("clean" in robot.verbs) == washed


def test_uses_the_machine_that_was_named(robot_in):
    robot = robot_in("BreakRoom", TABLE, on_table(MUG))
    assert robot.do("heat the mug with the laser").status is Status.DONE
    assert "Laser" in robot.holder(MUG)
    assert "HOT" in robot.states(MUG)


def test_does_not_load_a_machine_with_just_anything_to_press_its_button(robot_in):
    robot = robot_in("Lab2", thing("Hammer_1", "Lab2", Unique=True))
    robot.do("pick up the hammer")
    assert robot.do("press the green button").status is Status.FAILED
    assert robot.held == "Hammer_1"


@pytest.mark.parametrize(
    ("request_", "explanation"),
    [
        ("Your mission: heat the apple", "can't be heated"),
        ("Your mission: get a hot apple", "can't be heated"),
        ("open the apple", "can't be opened"),
        ("Your mission: pick up the fridge", "can't be picked up"),
        ("put the milk in the microwave", "won't go in the microwave"),
        ("paint the apple pink", "no way to get the apple painted pink"),
    ],
)
def test_an_impossible_goal_names_the_condition_that_fails(robot_in, request_, explanation):
    robot = robot_in("BreakRoom", TABLE, on_table("Apple_1"), on_table("MilkCarton_01_1"))
    outcome = robot.do(request_)
    assert (outcome.status, outcome.trouble.kind) == (Status.FAILED, TroubleKind.IMPOSSIBLE)
    assert explanation in robot.said


def test_with_no_plan_it_tries_the_action_that_was_named(robot_in):
    # The domain does not know that a candy bar can be opened.
    robot = robot_in("BreakRoom", TABLE, on_table("CandyBar_01_1"))
    robot.do("go to the round table")
    assert robot.do("open the candy bar").status is Status.DONE
    assert "OPENED" in robot.states("CandyBar_01_1")


@pytest.mark.long
def test_does_not_use_up_what_it_has_just_been_asked_to_paint(robot_in):
    robot = robot_in("Lab2", thing("Apple_1", "Lab2", Unique=True))
    assert (
        robot.do("paint the apple in the quantum lab blue and make a carrot").status is Status.DONE
    )
    assert "Blue" in robot.states("Apple_1")


def test_does_not_tip_out_a_source_that_holds_something_else(robot_in):
    robot = robot_in("BreakRoom", TABLE, on_table(MUG, isFilled="Coffee"), on_table(BOWL))
    robot.do("go to the round table")
    assert robot.do("pour the water from the mug into the bowl").status is Status.FAILED
    assert "Coffee" in robot.states(MUG)


@pytest.mark.long
def test_says_so_when_a_count_does_not_fit(robot_in):
    mugs = [thing(f"CoffeeMug_Yellow_{n}", on=TABLE["name"]) for n in (1, 2)]
    robot = robot_in("BreakRoom", TABLE, *mugs)
    assert robot.do("put two mugs in the microwave").status is Status.FAILED
    assert "no room" in robot.said


def test_names_the_state_that_keeps_a_machine_from_running(robot_in):
    robot = robot_in("BreakRoom", thing("Microwave_01_1", "BreakRoom", isBroken=True))
    robot.do("go to the microwave")
    assert robot.do("turn on the microwave").trouble.trait.predicate == "broken"


@pytest.mark.long
def test_a_mission_paints_a_thing_when_none_has_the_colour(robot_in):
    robot = robot_in("BreakRoom", TABLE, on_table(BOWL))
    outcome = robot.do("Your mission: Pick up a blue bowl")
    while outcome.status is Status.NEEDS_INPUT and outcome.trouble.kind is TroubleKind.LONG_SEARCH:
        outcome = robot.do("yes")
    assert (outcome.status, robot.held) == (Status.DONE, BOWL)
    assert "blue button" in robot.said
