from dialog.transcripts import play


def test_it_acknowledges_reports_and_announces(robot):
    play(
        robot,
        """
        You: put the apple on the desk
        Robot: OK. Looking for the apple ... Picking up the apple. ... Putting the apple on the
               desk. Done.
        You: put the apple on the desk
        Robot: OK. There was nothing to do: the apple is already on the desk.
        You: pick up the fridge
        Robot: The fridge can't be picked up. Name another thing or place.
    """,
    )


def test_it_keeps_track_of_what_is_done_and_left(robot):
    play(
        robot,
        """
        You: go to the office, go to the warehouse and pick up the trophy
        Robot: OK. ... That's 1 of 3 done. ... That's 2 of 3 done. ... Where should I look?
        You: what is left?
        Robot: I left "go to the office, go to the warehouse and pick up the trophy" unfinished.
               Done: go to the main office and go to the warehouse. Still to do: pick up the trophy.
               I can't find the trophy. Where should I look?
    """,
    )


def test_a_move_that_falls_short_is_not_called_done(robot_among):
    play(
        robot_among(),
        """
        You: go forward 90 metres
        Robot: OK. Something is in the way, so I moved only ... m.
    """,
    )


def test_sent_to_what_it_holds_it_says_that_it_has_it(robot):
    robot.do("pick up the mug")
    play(
        robot,
        """
        You: find the mug
        Robot: OK. I have the mug.
    """,
    )


def test_a_bare_room_is_an_order_when_nothing_was_asked(talk):
    talk.say("lab two")
    assert [(goal.verb, goal.room) for goal in talk.task.goals] == [("go_to", "Lab2")]
    talk.say("the kitchen")
    assert len(talk.tasks) == 1
