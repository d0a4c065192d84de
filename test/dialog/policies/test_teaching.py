import pytest
from dialog.transcripts import play
from fakes.bodies import Thing

from embodied_dialog.core.stored_records import Recall, Record


def lessons(robot):
    return tuple(lesson for record in robot.events(Record) for lesson in record.learnt)


def test_a_name_picks_one_of_two(robot_with):
    robot = robot_with(other=Thing("mug", "desk"))
    play(
        robot,
        """
        You: get the mug in the office
        Robot: ...
        You: this is Ana's mug
        Robot: I'll remember that. The mug is "Ana's mug".
        You: put it on the counter
        Robot: ...
        You: find the mug in the warehouse
        Robot: ...
        You: where is ana's mug?
        Robot: I saw the mug on the counter in the break room.
        You: put Ana's mug in the fridge
        Robot: ... Done.
    """,
    )
    assert (robot.body.things["other"].at, robot.body.things["mug"].at) == ("fridge", "shelving")


def test_a_usual_place_is_searched_first_after_a_restart(robot, robot_with):
    play(
        robot,
        """
        You: the saw is usually in the office
        Robot: I'll remember that. The usual place for the saw is in the main office.
    """,
    )
    later = robot_with(Recall(lessons(robot), heard=1000), saw=Thing("saw", "desk"))
    later.do("get the saw")
    assert [place for verb, place in later.body.steps if verb == "go_to"] == ["desk"]


def test_the_usual_place_of_a_thing_that_it_cannot_recognise_is_still_told(robot):
    play(
        robot,
        """
        You: the keys are usually in the drawer
        Robot: I'll remember that. ... I can't recognise "the keys" myself, but I'll tell you that
               if you ask.
        You: where are my keys?
        Robot: The usual place for the keys is in the drawer.
    """,
    )


def test_a_routine_is_run_alone_or_among_other_commands_until_it_is_forgotten(robot):
    play(
        robot,
        """
        You: when I say tidy up, put the mugs on the counter
        Robot: I'll remember that. "tidy up" means "put the mugs on the counter".
        You: Please tidy up, then go to the office.
        Robot: OK. ... Putting the mug on the counter. ... I'm in the main office.
        You: forget that
        Robot: I've forgotten what you taught me about "tidy up".
        You: what have I taught you?
        Robot: You haven't taught me anything yet.
    """,
    )


def test_forgetting_a_lesson_brings_back_the_one_that_it_replaced(talk):
    for text in (
        "when I say shoo, go to the office",
        "when I say shoo go to the lobby",
        "forget that",
        "shoo",
    ):
        talk.say(text)
    assert talk.task.goals[0].room == "MainOffice"


@pytest.mark.parametrize("text", ["don't tidy up", "what does tidy up mean?", "never tidy up"])
def test_a_routine_that_is_only_mentioned_is_not_run(talk, text):
    talk.say("tidy up means put the mugs in the sink")
    talk.say(text)
    assert talk.tasks == []


def test_a_routine_may_use_its_own_name(talk):
    talk.say("when I say look around, turn left and look around")
    talk.say("look around")
    assert [goal.verb for goal in talk.task.goals] == ["turn", "survey"]


def test_what_it_cannot_learn_is_refused(robot):
    play(
        robot,
        """
        You: when I say stop, break the mug
        Robot: "stop" has to keep its meaning. Please choose other words.
        You: when I say party, dance wildly
        Robot: I can't learn that, because I don't understand "dance wildly".
        You: when I say shoo, go to the office
        Robot: ...
        You: forget everything
        Robot: That would undo all that you have taught me (1 in all). Should I?
        You: yes
        Robot: I've forgotten all that you taught me.
    """,
    )
