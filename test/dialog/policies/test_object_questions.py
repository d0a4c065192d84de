from dialog.transcripts import play


def test_answers_come_from_beliefs_and_admit_ignorance(robot):
    play(
        robot,
        """
        You: where's the apple?
        Robot: I haven't seen the apple yet. Say "yes" if you'd like me to find the apple.
        You: open the fridge
        Robot: ...
        You: where's the apple?
        Robot: I saw the apple in the fridge in the break room.
        You: can you see it?
        Robot: Yes, I can see the apple in the fridge.
        You: what's in the fridge
        Robot: I've seen an apple in the fridge.
        You: is the fridge open?
        Robot: Yes, the fridge is open.
        You: is the fridge powered?
        Robot: I can't tell that from what I've seen of the fridge.
        You: go to the office
        Robot: ...
        You: do you see the apple
        Robot: No, I can't see the apple from here. I saw the apple in the fridge in the break room.
        You: what do you see?
        Robot: I can see a desk.
        You: where is the unicorn?
        Robot: I don't know anything about "the unicorn". ...
    """,
    )


def test_it_says_what_machines_do_and_how_things_are_done(robot):
    play(
        robot,
        """
        You: what does the time machine do?
        Robot: The time machine is for repairing things. ...
        You: how do I heat the mug?
        Robot: That takes the microwave or the laser. Just say "heat the mug", and I'll work out the
               steps.
        You: how do I fly?
        Robot: I don't know how to do that.
    """,
    )
    assert robot.body.steps == []


def test_having_said_how_it_does_it_when_told_to(robot):
    play(
        robot,
        """
        You: how do I heat the mug?
        Robot: ... and I'll work out the steps.
        You: do that
        Robot: OK. ... Done.
    """,
    )
    assert ("toggle", "microwave") in robot.body.steps


def test_it_names_a_thing_that_the_user_has_no_word_for(robot_among):
    play(
        robot_among(),
        """
        You: go to the vending machine
        Robot: ...
        You: what's that big thing?
        Robot: That is a vending machine. ...
    """,
    )
