from dialog.transcripts import play


def test_it_answers_questions_about_itself(robot):
    play(
        robot,
        """
        You: why did you do that?
        Robot: I haven't done anything yet.
        You: get the apple
        Robot: ... I have the apple...
        You: what are you holding?
        Robot: I'm holding the apple.
        You: where r u
        Robot: I'm in the break room.
        You: say that again
        Robot: I'm in the break room.
        You: why did you open the fridge?
        Robot: I chose to open the fridge because I was looking for the apple.
        You: why did you pick up the apple
        Robot: I set out to pick up the apple because you said "get the apple".
        You: what can you do?
        Robot: I can go places, ...
    """,
    )


def test_what_comes_next_is_read_from_the_plan(robot):
    robot.do("find the desk")
    robot.do("find the mug")
    play(
        robot,
        """
        You: put the mug on the desk
        Robot: OK. Picking up the mug.
        You, soon: what next?
        Robot: ...Next I'll put the mug on the desk. ... Done.
    """,
    )
