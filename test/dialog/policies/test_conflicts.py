import pytest
from dialog.transcripts import play


@pytest.mark.parametrize(
    ("answer", "reply", "verdict"),
    [
        ("yes", "All right, I'll take your word for it.", "Yes"),
        ("no", "Then I'll trust my eyes.", "No"),
    ],
)
def test_it_asks_when_sight_contradicts_what_it_was_told(robot, answer, reply, verdict):
    robot.do("find the mug")
    robot.do("go to the office")
    play(
        robot,
        f"""
        You: the mug is broken
        Robot: Noted.
        You: go to the mug
        Robot: ... You told me that the mug is broken, but as far as I can see it is intact.
               Should I go by what you said?
        You: {answer}
        Robot: {reply}
        You: is the mug broken?
        Robot: {verdict}, ...
    """,
    )


def test_what_it_is_told_of_an_unseen_thing_is_reported_as_hearsay_and_used(robot):
    play(
        robot,
        """
        You: the mug is in the warehouse
        Robot: Noted.
        You: where is the mug?
        Robot: I haven't seen it myself, but you told me of the mug in the warehouse. ...
        You: fetch the mug
        Robot: ... Here is the mug.
    """,
    )
    assert ("go_to", "desk") not in robot.body.steps
