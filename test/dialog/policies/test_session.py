import pytest
from dialog.transcripts import play

from embodied_dialog.core.events import StartOver
from embodied_dialog.core.stored_records import Recall


def test_it_greets_makes_small_talk_and_steers_back(robot):
    assert robot.said.startswith("Hello! I'm in the break room.")
    play(
        robot,
        """
        You: hi, how are you?
        Robot: I'm running well, thank you. What would you like me to do?
        You: find the trophy
        Robot: ... Where should I look?
        You: who are you anyway
        Robot: I'm a robot ... I can't find the trophy. Where should I look?
    """,
    )


@pytest.mark.parametrize("words", ["start over", "next mission", None])
def test_starting_over_clears_the_objects_and_the_history_and_keeps_the_lessons(robot, words):
    robot.do("find the mug")
    before = robot.agent.dialog.conversation
    robot.agent.hear("when I say shoo, go to the office")
    robot.agent.run()
    robot.agent.hear(words) if words else robot.agent.post(StartOver())
    robot.agent.run()
    assert robot.agent.dialog.conversation != before
    play(
        robot,
        """
        You: where is it?
        Robot: I'm not sure what you mean by that. ...
        You: where is the mug?
        Robot: I haven't seen the mug yet. Say "yes" if you'd like me to find the mug.
        You: yes
        Robot: OK. ... I'm at the mug.
        You: shoo
        Robot: OK. ... I'm in the main office.
    """,
    )


def test_a_newcomer_gets_each_tip_once(robot_with):
    play(
        robot_with(Recall()),
        """
        You: go to the office
        Robot: ... I'm in the main office. If you are short of ideas, ask "what next?".
        You: go to the kitchen
        Robot: ... I'm in the break room.
    """,
    )


def test_impatience_in_mid_task_is_answered_and_stops_nothing(robot):
    play(
        robot,
        """
        You: heat the mug
        Robot: ...
        You, soon: hurry up
        Robot: ...Sorry, I'm still working on it. ... Done.
    """,
    )
