"""Orders of a word or two, and things picked out by effect, subject, owner or colour."""

import pytest
from language.readable import goals

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.readings import SURE_ENOUGH, DialogAct
from embodied_dialog.language.parser import UtteranceParser

read = UtteranceParser(Domain.load("arena")).read

ORDERS = {
    "forward": ["move 1.00"],
    "keep going forward": ["move 1.00"],
    "back": ["move -1.00"],
    "two steps back": ["move -2.00"],
    "move back a few steps": ["move -3.00"],
    "a bit to the left": ["turn 0.52"],
    "keep turning right": ["turn -1.57"],
    "to the kitchen": ["go_to BreakRoom"],
    "go to lab two": ["go_to Lab2"],
    "go to lab number 1": ["go_to Lab1"],
    "go to the robotic slab": ["go_to Lab1"],
    "go to the where house": ["go_to Warehouse"],
    "continue and scan the mug": ["scan mug"],
    "use the machine that makes things bigger": ["toggle embiggenator"],
    "go to the device for heating things": ["approach microwave"],
    "find something to smash the plate with": ["approach a hammer"],
    "use the machine that fixes things on the bowl": ["bowl not broken using time_machine"],
    "use the microwave to heat the mug": ["mug hot using microwave"],
    "make the mug bigger": ["mug in embiggenator", "embiggenator on"],
    "use the embiggenator to enlarge the mug": ["mug in embiggenator", "embiggenator on"],
    "go to the laser and zap the cake": ["approach laser", "cake hot using laser"],
    "scan the sign with a carrot on it": ["scan carrot_sign"],
    "scan the poster showing the prototype": ["scan robot_poster"],
    "go to the computer that controls the freeze ray": ["approach freeze_computer"],
    "scan Mary's computer": ["scan office_computer[in green_desk]"],
    "scan the mug that belongs to the manager": ["scan manager_mug"],
    "paint the bowl to match Susan's desk": ["bowl colour red"],
    "scan a fan the same colour as the green desk": ["scan a fan[colour green]"],
    "print a mug the colour of the blue desk": ["a mug[new] made & a mug[new] colour blue"],
    "grab the cake and heat it with the laser": ["cake holding", "cake hot using laser"],
    "restore power to the quantum lab": ["restore_power fuse_box[Lab2]"],
    "replace the broken radio": [
        "approach radio[broken]",
        "a radio'[not broken] in [origin radio[broken]]",
    ],
}


@pytest.mark.parametrize(("text", "meant"), ORDERS.items())
def test_it_is_read_whole(text, meant):
    reading = read(text)
    assert (goals(reading), reading.unread) == (meant, ())


@pytest.mark.parametrize(
    "text",
    [
        "not forward",
        "go to the spare office",
        "pick up the new mug",
        "forward until the wall",
        "use the machine that makes things smaller",
        "make the mug bigger with the microwave",
        "scan the poster that shows a cat",
        "scan Tom's computer",
        "pick up Mary's mug",
        "paint the bowl the same colour as the table",
        "replace the mug",
        "zap the cake",
    ],
)
def test_what_the_domain_does_not_know_is_left_unread(text):
    assert read(text).unread


def test_a_place_with_a_clause_that_it_cannot_read_is_asked_about():
    assert read("go to the office that matches the red desk").confidence < SURE_ENOUGH


@pytest.mark.parametrize(("text", "meant"), [("lab two", "go_to Lab2"), ("left", "turn 1.57")])
def test_what_may_be_an_answer_has_the_order_as_its_runner_up(text, meant):
    reading = read(text)
    assert (reading.act, goals(reading.runners_up[0])) == (DialogAct.ANSWER, [meant])
    assert not read(f"on the {text}").runners_up
