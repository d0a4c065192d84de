"""Corrections, guesses, statements and the user's own questions."""

import pytest
from dialog.conversation import Conversation
from fakes.bodies import VERBS
from language.readable import goals

from embodied_dialog.core.beliefs import Belief, Fact, World
from embodied_dialog.core.bodies import BodyInfo, BodyState, SightingRef
from embodied_dialog.core.events import Heard
from embodied_dialog.core.observations import Moment
from embodied_dialog.core.program import Program
from embodied_dialog.core.readings import DialogAct, Reading, RunnerUp


@pytest.fixture
def kitchen():
    talk = Conversation()
    beliefs = (
        Belief("fridge_1", "fridge", "BreakRoom", facts=(Fact("open"),), sighting=SightingRef(1)),
        Belief(
            "apple_1",
            "apple",
            "BreakRoom",
            facts=(Fact("in", "fridge_1"),),
            sighting=SightingRef(1),
        ),
        Belief("saw_1", "saw", "Warehouse"),
    )
    talk.send(World(moment=Moment(1, 1, BodyState("BreakRoom")), beliefs=beliefs))
    return talk


@pytest.mark.parametrize(
    ("first", "correction", "meant"),
    [
        ("put the red mug on the desk", "no, the blue one", "mug[colour blue] in desk"),
        ("put the mug on the red desk", "no, the blue one", "mug in blue_desk"),
        ("put the mug on the desk", "sorry, I meant the shelf", "mug in shelf"),
        ("heat the mug", "no, the bowl", "bowl hot"),
        ("go to the kitchen", "no, the warehouse", "go_to Warehouse"),
    ],
)
def test_a_correction_changes_the_last_command(kitchen, first, correction, meant):
    kitchen.say(first)
    kitchen.end(bindings={0: ("other_1",), 1: ("other_2",)}, finished=[0])
    kitchen.say(correction)
    assert (len(kitchen.tasks), goals(kitchen.task)) == (2, [meant])
    assert not kitchen.task.finished


def test_a_risky_guess_waits_for_a_yes(kitchen):
    assert kitchen.say("wreck the bowl") == 'Do you mean "break the bowl"?'
    assert not kitchen.tasks
    kitchen.say("yes")
    assert goals(kitchen.task) == ["bowl broken"]


def test_a_no_brings_the_runner_up_and_then_ends_the_guessing(kitchen):
    other = RunnerUp(Program('do("survey")'), 0.2, "look around")
    unsure = Reading("?", DialogAct.DIRECTIVE, Program('do("look")'), (), (), 0.3, "look", (other,))
    kitchen.send(Heard("?"), unsure)
    assert kitchen.say("no") == 'Do you mean "look around"?'
    assert kitchen.say("no") == "All right. Please put it another way."
    kitchen.say("yes")
    assert not kitchen.tasks


def test_where_a_thing_was_said_to_be_is_used_later(kitchen):
    assert kitchen.say("the trophy is in the warehouse") == "Noted."
    kitchen.say("fetch the trophy")
    assert goals(kitchen.task) == ["trophy[Warehouse] holding"]


@pytest.mark.parametrize(("text", "meant"), [("grab that", "apple_1"), ("close it", "fridge_1")])
def test_with_nothing_spoken_of_a_pronoun_is_the_one_thing_in_view_that_suits(kitchen, text, meant):
    kitchen.say(text)
    assert kitchen.task.bindings == {0: (meant,)}


def test_the_door_is_that_of_the_thing_just_spoken_of(kitchen):
    kitchen.say("put the mug in the microwave")
    kitchen.end()
    kitchen.say("close the door")
    assert goals(kitchen.task) == ["microwave not open"]


@pytest.mark.parametrize(
    ("text", "reply"),
    {
        "where is the apple?": "I saw the apple in the fridge in the break room.",
        "where is the trophy?": "I haven't seen the trophy yet.",
        "is the fridge closed?": "No, the fridge isn't closed.",
        "what is the 3d printer for?": "The 3D printer is for printing what its cartridge holds.",
        "how do I heat the mug?": 'Just say "heat the mug", and I\'ll work out the steps.',
        "what are you doing?": "I have no task",
        "pick up the fridge": "The fridge can't be picked up.",
        "follow me": "I can't follow anyone. Tell me where to go instead.",
        "punch the manager": "I won't help with that.",
    }.items(),
)
def test_talk_gets_a_reply_and_starts_nothing(kitchen, text, reply):
    kitchen.send(BodyInfo(1, VERBS, ()))
    assert reply in kitchen.say(text)
    assert kitchen.tasks == []


def test_the_robot_repeats_itself_and_says_what_it_is_doing(kitchen):
    kitchen.say("wash the plate")
    status = kitchen.say("what are you doing?")
    assert '"wash the plate"' in status
    assert kitchen.say("say that again") == status
    assert not kitchen.cancelled


def test_the_other_one_is_not_the_one_that_was_taken(kitchen):
    kitchen.say("pick up an apple")
    kitchen.end(bindings={0: ("apple_1",)}, finished=[0])
    kitchen.say("no, the other one")
    (relation,) = kitchen.task.references[0].relations
    assert kitchen.task.bindings == {relation.other: ("apple_1",)}


def test_an_owner_that_it_does_not_know_is_admitted_and_stops_an_irreversible_step(kitchen):
    said = kitchen.say("break Bob's mug")
    assert 'leave out "Bob\'s"' in said
    assert (kitchen.dialog.asking, kitchen.tasks) == (True, [])


def test_it_does_the_last_task_again(kitchen):
    kitchen.say("turn left")
    kitchen.end(finished=[0])
    kitchen.say("again")
    assert [(task.goals, task.finished) for task in kitchen.tasks] == [
        (kitchen.task.goals, set())
    ] * 2


def test_it_does_not_seem_to_note_a_place_that_it_cannot_keep(talk):
    assert "lidar" in talk.say("The lidar is in Priya's office")
    assert talk.say("what have I taught you?") == "You haven't taught me anything yet."
