import pytest
from dialog.conversation import PLAIN
from dialog.transcripts import play

from embodied_dialog.core.bodies import Failure
from embodied_dialog.core.task_reports import Mention, Status, Trouble, TroubleKind


@pytest.mark.parametrize("code", Failure)
def test_each_failure_code_has_its_reason_and_its_way_forward(talk, code):
    talk.say("pick up a mug")
    trouble = Trouble(TroubleKind.STEP_FAILED, subject=Mention("mug"), verb="pickup", failure=code)
    reason, remedy = (
        table[code.name.lower()]() for table in (PLAIN.phrases.reasons, PLAIN.phrases.remedies)
    )
    assert talk.end(Status.FAILED, trouble=trouble) == (
        f"I couldn't pick up the mug, because {reason}. You could {remedy}."
    )


def test_a_failure_is_explained_and_can_be_tried_again(robot):
    robot.body.answers["pickup"] = [Failure.UNAVAILABLE]
    play(
        robot,
        """
        You: pick up the mug
        Robot: ... because my body is not available. ...and then say "try again".
        You: what happened?
        Robot: ... because my body is not available...
        You: try again
        Robot: Carrying on. ...I have the mug.
    """,
    )


def test_repeated_failure_brings_fuller_help(robot):
    play(
        robot,
        """
        You: xyzzy
        Robot: Sorry, I didn't understand that. Say "help" to hear what I can do.
        You: zzkq
        Robot: Sorry, I didn't understand that. Say "help" to hear what I can do.
        You: qwrt zxcv
        Robot: Sorry, I didn't understand that. This isn't going well, ... such as "...
    """,
    )
