from dialog.transcripts import play

from embodied_dialog.core.stored_records import Record


def standing(robot):
    return robot.events(Record)[-1].standing


def test_after_a_mission_it_asks_for_a_rating_and_a_comment(robot):
    play(
        robot,
        """
        You: Your mission: Open the fridge
        Robot: Understood. ... That's everything that the mission asked for. How did I do, from 1 to
               5?
        You: 11
        Robot: I need a whole number from 1 to 5.
        You: four, I guess
        Robot: Thank you. I've noted 4 out of 5. Is there anything that I should do better?
        You: you talk too much
        Robot: Thank you. I've written that down.
    """,
    )
    assert (standing(robot).rating, standing(robot).comment) == (4, "you talk too much")


def test_a_command_with_a_number_is_no_rating(robot):
    play(
        robot,
        """
        You: go to the office
        Robot: ...
        You: bye
        Robot: Goodbye. How did I do, from 1 to 5?
        You: pick up one mug
        Robot: OK. ... I have the mug.
    """,
    )
    assert standing(robot).rating is None
