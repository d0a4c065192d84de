from dialog.transcripts import play


def test_stop_takes_effect_in_mid_task_and_carry_on_resumes(robot):
    play(
        robot,
        """
        You: put the mug on the desk
        Robot: OK. ...
        You, soon: stop!
        Robot: ...Stopped. Say "carry on" if you want me to continue.
        You: why did you stop?
        Robot: You told me to stop.
        You: carry on
        Robot: Carrying on. ... Putting the mug on the desk. Done.
    """,
    )


def test_a_new_command_takes_over_and_the_old_one_can_be_resumed(robot):
    play(
        robot,
        """
        You: get the mug
        Robot: OK. ...
        You, soon: go to the office instead
        Robot: ...OK. ...I'm in the main office.
        You: go back to what you were doing
        Robot: Carrying on. ... I have the mug.
    """,
    )
