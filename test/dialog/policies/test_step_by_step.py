import pytest
from dialog.transcripts import play
from language.readable import goals

from embodied_dialog.core.task_reports import OrderStatus, Phase, Status, Trouble, TroubleKind


def test_with_no_plan_it_takes_the_steps_one_at_a_time(robot):
    play(
        robot,
        """
        You: Your mission: Bring about world peace
        Robot: I can't tell from that briefing what to do. Talk me through it, one step at a time.
               What comes first?
        You: open the fridge
        Robot: OK. ... Done. What is the next step? Say "that's all" when there is none.
        You: close it
        Robot: OK. ... Done. What is the next step? ...
        You: that's all
        Robot: Good.
    """,
    )
    assert not robot.agent.dialog.asking


def test_after_the_steps_for_one_goal_it_does_the_others_itself(robot):
    play(
        robot,
        """
        You: paint the mug pink, then go to the office
        Robot: ... I see no way to get the mug painted pink. Talk me through it, ...
        You: pick up the mug
        Robot: ... What is the next step? ...
        You: that's it
        Robot: Good. Carrying on. ... I'm in the main office.
    """,
    )


def brief(talk, *subgoals):
    return talk.say("\n- ".join(["Your mission: Office chores", *subgoals]))


def fail_the_first(talk):
    brief(talk, "Open the fridge", "Scan a clock")
    talk.say("yes")
    trouble = Trouble(TroubleKind.IMPOSSIBLE)
    talk.report(Phase.GOAL_SKIPPED, 0, trouble=trouble)
    return talk.end(Status.FAILED, finished=[1], trouble=trouble)


def test_it_does_the_later_subgoals_and_asks_for_the_steps_of_an_unread_one(talk):
    brief(talk, "Cheer everybody up", "Scan a clock")
    talk.say("yes")
    assert goals(talk.task) == ["scan a clock"]
    said = talk.end(finished=[0])
    assert 'all of "Cheer everybody up". What is the next step' in said
    talk.say("turn on the radio")
    assert goals(talk.task) == ["radio on"]
    assert "What is the next step?" in talk.end(finished=[0])
    said += talk.say("that's all")
    assert "everything" not in said
    assert not talk.dialog.asking


def test_after_a_step_for_a_failed_subgoal_it_tries_that_again(talk):
    assert "I couldn't open the fridge. What is the next step" in fail_the_first(talk)
    talk.say("go to the kitchen")
    talk.end(finished=[0])
    assert (goals(talk.task), talk.task.finished) == (["fridge open", "scan a clock"], {1})
    assert "I've done the parts" in talk.end(finished=[0, 1])
    assert not talk.dialog.asking


def test_a_step_that_fails_or_is_not_understood_leaves_the_question_open(talk):
    fail_the_first(talk)
    assert "I couldn't open the fridge" in talk.say("wibble the flurb")
    talk.say("scan the radio")
    said = talk.end(Status.FAILED, trouble=Trouble(TroubleKind.IMPOSSIBLE))
    assert "I couldn't open the fridge" in said


@pytest.mark.parametrize("answer", ["no", "no idea", "that's all"])
def test_a_subgoal_that_is_left_is_not_called_done(talk, answer):
    fail_the_first(talk)
    assert "left undone" in talk.say(answer)
    assert not talk.dialog.asking
    assert talk.dialog.orders[-1].status is OrderStatus.FAILED


def test_a_stop_ends_the_guidance(talk):
    fail_the_first(talk)
    talk.say("stop")
    talk.say("scan the radio")
    talk.end(finished=[0])
    assert goals(talk.task) == ["scan radio"]
    assert not talk.dialog.asking


def test_it_goes_past_a_thing_that_is_nowhere_and_then_asks_for_a_step(robot):
    play(
        robot,
        """
        You: Your mission: Find the trophy and open the fridge
        Robot: ... Opening the fridge. ... Where should I look?
        You: no idea
        Robot: ... I couldn't pick up the trophy. What is the next step for that? ...
    """,
    )
