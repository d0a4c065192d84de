"""A dialog that is made anew from its last record goes on where the old one was."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from dialog.conversation import Conversation, read

from embodied_dialog.core.bodies import BodyInfo
from embodied_dialog.core.stored_records import Recall, Record
from embodied_dialog.core.task_reports import Mention, Outcome, Status, Trouble, TroubleKind
from embodied_dialog.core.traits import Trait

MUGS = tuple(
    Mention("mug", f"mug_{colour}", (Trait("colour", colour),)) for colour in ("red", "blue")
)


def state_after(talk, event):
    (record,) = (output for output in talk.dialog.handle(event) if isinstance(output, Record))
    return record.standing.state


@pytest.fixture
def asking(talk):
    talk.see("mug_red", "mug_blue")
    talk.say("look around and pick up the mug")
    trouble = Trouble(TroubleKind.WHICH, 0, candidates=MUGS)
    return Recall(
        state=state_after(
            talk, Outcome(talk.task.id, Status.NEEDS_INPUT, {}, frozenset({0}), trouble)
        )
    )


def restarted(recall, episode=1):
    talk = Conversation()
    talk.send(recall)
    talk.send(BodyInfo(episode, ("go_to", "pickup", "place", "hand_over"), ()))
    return talk, talk.see("mug_red", "mug_blue", episode=episode)


def test_the_question_is_asked_again_and_its_answer_finishes_the_task(asking):
    talk, said = restarted(asking)
    assert said.endswith("Which mug do you mean: the red mug or the blue mug?")
    talk.say("the blue one")
    assert (talk.task.bindings, talk.task.finished) == ({0: ("mug_blue",)}, {0})


def test_in_a_reloaded_world_the_answer_describes_the_object(asking):
    talk, _ = restarted(asking, episode=2)
    talk.say("the blue one")
    assert (talk.task.bindings, talk.task.finished) == ({}, set())
    assert talk.task.references[0].traits == MUGS[1].traits


@pytest.mark.parametrize(
    "change", [{"age": 1e6}, {"state": "{"}, {"state": '{"conversation": "x", "version": 3}'}]
)
def test_an_old_or_unreadable_conversation_is_left(asking, change):
    talk, said = restarted(replace(asking, **change), episode=2)
    assert said.startswith("Hello")
    assert not talk.dialog.asking


def test_a_task_that_was_running_is_stopped_and_can_be_resumed(talk):
    talk.see()
    talk, said = restarted(Recall(state=state_after(talk, read("wash the plate"))))
    assert talk.task.goals == ()
    assert 'while working on "wash the plate"' in said
    talk.say("carry on")
    assert talk.task.goals == read("wash the plate").program.goals


def from_the_first_format(name):
    """first_format.json holds states that the first release wrote."""
    states = json.loads(Path(__file__).with_name("first_format.json").read_text())
    return restarted(Recall(state=json.dumps(states[name])))


def test_an_open_question_of_the_first_format_is_asked_again():
    talk, said = from_the_first_format("which")
    assert said.endswith("Which mug do you mean: the red mug or the blue mug?")
    talk.say("the blue one")
    assert (talk.task.bindings, talk.task.finished) == ({0: ("mug_blue",)}, {0})


@pytest.mark.parametrize(
    ("name", "answer", "order"),
    [
        ("running", "carry on", "wash the plate"),
        ("bringing", "carry on", "bring me the apple"),
        ("confirming", "yes", "break all the mugs"),
    ],
)
def test_an_order_of_the_first_format_goes_on_as_a_program(name, answer, order):
    talk, _ = from_the_first_format(name)
    talk.say(answer)
    assert talk.dialog.orders[-1].program == read(order).program.text
    assert talk.task.goals == read(order).program.goals


def test_half_a_sentence_of_the_first_format_is_not_asked_about_again():
    talk, _ = from_the_first_format("gap")
    assert not talk.dialog.asking
    assert talk.say("what did you say?") == "Pick up what?"


def test_a_queue_and_a_loop_outlive_a_restart(talk):
    talk.see()
    talk.say("go to every office")
    talk.end()
    second = talk.task.goals
    talk, _ = restarted(Recall(state=state_after(talk, read("wash the plate"))))
    talk.say("carry on")
    assert talk.task.goals == second
    talk.end()
    assert talk.task.goals == read("wash the plate").program.goals
