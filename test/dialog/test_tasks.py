"""Starting, stopping and carrying on."""

import pytest
from dialog.conversation import read

from embodied_dialog.core.events import Heard, Timeout
from embodied_dialog.core.readings import DialogAct, Reading
from embodied_dialog.core.task_reports import Outcome, Phase, Status, Trouble, TroubleKind
from embodied_dialog.dialog.generation.replies import read_replies
from embodied_dialog.language.goal_grammar.grammar_file import read_grammar


def test_a_command_keeps_the_robot_busy_until_it_reports(talk):
    talk.say("go to the kitchen")
    assert talk.dialog.busy
    assert talk.end() == "I'm in the break room."
    assert not talk.dialog.busy


@pytest.mark.parametrize("text", ["STOP!", "no no, please stop", "hold on", "wait, that's wrong"])
def test_stop_cancels_before_the_sentence_is_read(talk, text):
    talk.say("find a mug")
    talk.send(Heard(text))
    assert talk.cancelled == [talk.task.id]
    assert talk.end(Status.CANCELLED).startswith("Stopped.")


@pytest.mark.parametrize(
    "text", ["don't stop", "freeze the soda", "stop the radio", "hold the mug"]
)
def test_other_uses_of_those_words_cancel_nothing(talk, text):
    talk.say("find a mug")
    talk.say(text)
    assert talk.cancelled == []


def test_the_dialog_spots_every_stop_that_the_grammar_knows(talk):
    for phrase in read_grammar().acts[DialogAct.STOP]:
        talk.say("find a mug")
        talk.send(Heard(phrase))
        assert talk.cancelled[-1] == talk.task.id, phrase
    assert all(read(phrase).act is DialogAct.STOP for phrase in read_replies().cues.stop)


def test_forbidding_something_stops_the_robot(talk):
    talk.say("break the bowl")
    talk.say("don't break it")
    assert talk.cancelled == [talk.task.id]


def test_a_stop_whose_text_comes_late_spares_the_command_that_followed_it(talk):
    talk.send(read("stop, go to the lobby"), Heard("stop, go to the lobby"))
    assert talk.tasks
    assert talk.cancelled == []


@pytest.mark.parametrize("status", [Status.CANCELLED, Status.FAILED])
def test_carry_on_resumes_where_the_task_ended(talk, status):
    talk.say("wash the plate and put it on a desk")
    talk.end(status, {0: ("plate_1",)}, {0})
    talk.say("carry on")
    first, second = talk.tasks
    assert second.id != first.id
    assert (second.goals, second.bindings, second.finished) == (first.goals, {0: ("plate_1",)}, {0})


def test_carry_on_straight_after_stop_waits_to_hear_how_far_it_got(talk):
    talk.say("wash the plate and put it on a desk")
    talk.say("stop")
    talk.say("carry on")
    talk.end(Status.CANCELLED, finished={0})
    assert [task.finished for task in talk.tasks] == [set(), {0}]


def test_a_new_command_takes_over_and_the_old_one_can_be_resumed(talk):
    talk.say("find a mug")
    talk.say("go to the lobby instead")
    old = talk.tasks[0]
    assert talk.send(Outcome(old.id, Status.CANCELLED)) == ""
    assert talk.dialog.busy
    talk.end()
    talk.say("continue")
    assert talk.task.goals == old.goals


def test_a_new_mission_ends_the_old_conversation(talk):
    talk.see("mug_1")
    talk.say("pick up a mug")
    talk.end(Status.FAILED, {0: ("mug_1",)})
    talk.see(episode=2)
    assert "nothing left" in talk.say("carry on")
    assert "not sure what you mean" in talk.say("scan it")


def test_a_mission_with_a_skipped_subgoal_is_not_reported_as_done(talk):
    talk.say("Your mission: Scan a clock\n- Scan a clock\n- Scan a plant")
    talk.report(Phase.GOAL_SKIPPED, trouble=Trouble(TroubleKind.MISSING))
    assert "left undone" in talk.end(finished={1})


@pytest.mark.parametrize("act", DialogAct)
@pytest.mark.parametrize("busy", [False, True])
def test_whatever_starts_no_task_gets_a_reply(talk, act, busy):
    if busy:
        talk.say("find a mug")
    assert talk.send(Reading("...", act)) or (talk.cancelled and talk.end(Status.CANCELLED))


def test_it_offers_the_part_that_it_understood_and_waits(talk):
    assert talk.say("spend $words {0} %s and look around") == (
        'I would have to leave out "spend $words {0} %s". Shall I go ahead with only "look around"?'
    )
    assert (talk.dialog.asking, talk.tasks) == (True, [])
    talk.say("yes")
    assert [goal.verb for goal in talk.task.goals] == ["survey"]


def test_it_asks_for_the_full_name_of_a_room(talk):
    assert "the robotics lab or the quantum lab" in talk.say("go to the lab")


def test_it_knows_where_it_is_and_what_it_holds(talk):
    talk.see("mug_1", holding="mug_1")
    assert talk.say("where are you?") == "I'm in the break room."
    assert talk.say("what are you holding?") == "I'm holding the mug."


def test_events_for_other_parts_are_ignored(talk):
    assert talk.dialog.handle(Timeout("x")) == []
    assert talk.send(Outcome("someone else's", Status.DONE)) == ""


@pytest.mark.parametrize("lines", ["Fun\n- Scan a clock", "Scan a clock\n- Scan a clock\n- Juggle"])
def test_a_mission_that_was_only_partly_understood_is_not_reported_as_done(talk, lines):
    assert "leave out" in talk.say(f"Your mission: {lines}")
    assert talk.tasks == []
    talk.say("yes")
    assert "that I understood" in talk.end(finished={0})
