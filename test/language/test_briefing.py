"""A mission's text, heard all at once."""

from pathlib import Path

import pytest
from language.readable import goals

from embodied_dialog.bodies.arena.missions import briefing, read_mission, shipped_missions
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.readings import DialogAct
from embodied_dialog.language.parser import UtteranceParser

read = UtteranceParser(Domain.load("arena")).read
REAL = Path(__file__).resolve().parents[3] / "shared" / "data" / "arena" / "missions"
needs_real_missions = pytest.mark.skipif(not REAL.is_dir(), reason="Arena's missions are absent")


def brief(goal, *subgoals):
    return read("\n".join([f"Your mission: {goal}", *(f"- {line}" for line in subgoals)]))


def test_subgoals_come_first_and_then_what_the_goal_adds():
    reading = brief("Make a hot mug", "Find a mug", "Put the mug in the microwave")
    assert reading.act is DialogAct.BRIEFING
    assert goals(reading) == ["a mug holding", "a mug in microwave", "a mug hot"]
    assert all(goal.anytime for goal in reading.program.goals)


def test_a_goal_that_only_repeats_its_subgoals_adds_nothing():
    reading = brief("Turn a grey mug blue", "Fetch a mug", "Dye the mug blue")
    assert goals(reading) == ["a mug holding", "a mug colour blue"]


def test_finding_a_machine_is_going_to_it():
    assert goals(brief("", "Locate the toaster on the kitchen shelf")) == [
        "approach toaster[BreakRoom]"
    ]


def test_a_thing_is_delivered_after_it_is_repaired_whatever_the_order_of_the_lines():
    reading = brief("Oops", "Leave nothing out", "Put the plate on a desk", "Mend the plate")
    assert goals(reading) == ["plate not broken", "plate in a desk"]
    assert reading.unread == ("Oops", "Leave nothing out")


def test_a_first_line_that_is_not_understood_is_reported():
    reading = brief("Calm the manager down", "Scan a clock")
    assert (goals(reading), reading.unread) == (["scan a clock"], ("Calm the manager down",))


def test_what_a_line_leaves_out_is_reported():
    reading = brief("", "Scan the antique clock", "Open the fridge halfway")
    assert goals(reading) == ["scan clock", "fridge open"]
    assert set(reading.unread) == {"antique", "halfway"}


def test_things_of_different_colours_stay_apart():
    reading = brief("", "Put a red bowl in the sink", "Put a blue bowl in the fridge")
    assert goals(reading) == ["a bowl[colour red] in sink", "a bowl'[colour blue] in fridge"]


def test_a_title_is_not_taken_for_an_order_to_move_everything():
    assert goals(brief("Return the lost things", "Scan a clock")) == ["scan a clock"]


@pytest.mark.parametrize("name", shipped_missions())
def test_every_line_of_the_example_missions_is_understood(name):
    reading = read(briefing(read_mission(name)))
    assert reading.program.goals
    assert reading.unread == ()


@needs_real_missions
@pytest.mark.parametrize(
    ("number", "meant"),
    {
        "01": [
            "approach time_machine[BreakRoom]",
            "bowl[broken] not broken using time_machine[BreakRoom]",
            "bowl[broken] filled cereal",
            "bowl[broken] filled milk",
            "make_cereal bowl[broken]",
        ],
        "07": ["control_panel in laser", "laser on using laser_computer", "assemble laser"],
        "08": [
            "a soda_can holding",
            "a soda_can in freeze_shelf",
            "freeze_ray on using freeze_computer",
            "a soda_can cold using freeze_ray",
        ],
        "40": [
            "a bowl[BreakRoom] holding",
            "a bowl[BreakRoom] colour red using colour_changer[Lab2]",
        ],
    }.items(),
)
def test_the_real_missions_of_the_demo_are_read_exactly(number, meant):
    reading = read(briefing(read_mission(next(REAL.glob(f"{number} *.json")))))
    assert (goals(reading), reading.unread) == (meant, ())


@pytest.mark.long
@needs_real_missions
def test_no_real_mission_leaves_a_pronoun_for_the_dialog_to_guess():
    for path in REAL.glob("*.json"):
        reading = read(briefing(read_mission(path)))
        assert not any(reference.pronoun for reference in reading.references), path.name


@pytest.mark.parametrize(
    ("lines", "meant"),
    [
        (
            ["Leave the mended record on Mary's desk", "Fix the record"],
            ["record not broken", "record in green_desk"],
        ),
        (["Scan a saw", "The saw is in the warehouse"], ["scan a saw[Warehouse]"]),
        (
            ["Put the broken radio in the bin", "Scan the new radio"],
            ["radio[broken] in trash_can", "scan radio'[not broken]"],
        ),
        (
            ["Scan Mary's keyboard", "Scan Susan's keyboard"],
            ["scan keyboard[in green_desk]", "scan keyboard'[in red_desk]"],
        ),
        (["Scan the lever", "Print a lever"], ["a lever[new] made", "scan lever'"]),
        (["Search the lobby for a hint"], ["examine a sticky_note[Reception]"]),
        (["Find the saw humming a tune", "Scan a clock"], ["scan a clock", "saw holding"]),
        (
            ["Put a pear on the plate", "Lift both to the ceiling"],
            ["a pear in plate", "plate in gravity_pad", "gravity_pad on"],
        ),
    ],
)
def test_the_lines_are_read_together(lines, meant):
    assert goals(brief("", *lines)) == meant
