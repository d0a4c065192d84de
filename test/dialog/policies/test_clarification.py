import pytest
from dialog.transcripts import play


def test_it_asks_for_what_is_missing_and_resumes(robot):
    play(
        robot,
        """
        You: pick up
        Robot: Pick up what?
        You: the mug
        Robot: OK. ... I have the mug.
        You: put it
        Robot: Put it where?
        You: on the desk
        Robot: OK. ... Putting the mug on the desk. Done.
    """,
    )


@pytest.mark.parametrize(
    "answer", ["quantum", "the quantum one", "the second", "the quantum lab please"]
)
def test_it_asks_which_lab(talk, answer):
    assert (
        talk.say("go to the lab and scan a clock")
        == "Which lab: the robotics lab or the quantum lab?"
    )
    talk.say(answer)
    assert [goal.room or goal.verb for goal in talk.task.goals] == ["Lab2", "scan"]


def test_which_lab_may_come_up_in_an_answer(robot):
    play(
        robot,
        """
        You: find the trophy
        Robot: ... Where should I look?
        You: in the lab
        Robot: Which lab: the robotics lab or the quantum lab?
        You: robotics
        Robot: Thanks, I'll look there. ... the trophy in the robotics lab. Where should I look?
    """,
    )


def test_it_confirms_what_cannot_be_undone_when_unsure(robot):
    play(
        robot,
        """
        You: break all the mugs
        Robot: That can't be undone. Do you really want me to break the mugs?
        You: no
        Robot: All right, I'll leave it.
        You: juggle, then break the mug
        Robot: I would have to leave out "juggle". The rest can't be undone. Shall I go ahead with
               only "break the mug"?
    """,
    )
    assert robot.body.steps == []


def test_it_confirms_a_long_task_of_which_it_missed_a_part(robot):
    play(
        robot,
        """
        You: go to the office, juggle, look around, dance, go to the warehouse, go to the kitchen
        Robot: I would have to leave out "juggle" and "dance". Shall I go ahead with only ...?
        You: yes
        Robot: OK. ... I'm in the break room.
    """,
    )
