"""What the dialog shows of an order, its queue and its lessons."""

from dialog.conversation import Conversation

from embodied_dialog.core.events import Alarm, Timeout
from embodied_dialog.core.program import Program
from embodied_dialog.core.readings import DialogAct, Reading
from embodied_dialog.core.stored_records import Recall, Record
from embodied_dialog.core.task_reports import Phase, Trouble, TroubleKind
from embodied_dialog.core.user_input import ForgetLesson, MissionSeenDone, Withdraw

LOOP = """\
for turn in range(3):
    if turn == 1:
        wait(1)
        break
    else:
        wait(2)
wait(3)"""


def lines(steps, depth=0):
    for step in steps:
        yield f"{'  ' * depth}{step.state}: {step.text} {step.note}".rstrip()
        yield from lines(step.steps, depth + 1)


def shown(talk):
    return list(lines(talk.dialog.overview.steps))


def ring(talk, outputs):
    (alarm,) = (each for each in outputs if isinstance(each, Alarm))
    return talk.dialog.handle(Timeout(alarm.id))


def test_a_loop_shows_its_round_and_the_branch_taken_in_it_even_after_a_restart(talk):
    outputs = talk.dialog.handle(Reading("loop", DialogAct.DIRECTIVE, Program(LOOP)))
    assert shown(talk) == [
        "open: for 3 rounds 1 of 3",
        "  skipped: if the answer is 1",
        "    skipped: wait 1 seconds",
        "    skipped: leave the loop",
        "  open: otherwise",
        "    current: wait 2 seconds",
        "next: wait 3 seconds",
    ]

    outputs = ring(talk, outputs)
    second = shown(talk)
    assert second[:3] == [
        "open: for 3 rounds 2 of 3",
        "  open: if the answer is 1",
        "    current: wait 1 seconds",
    ]
    (record,) = (each for each in outputs if isinstance(each, Record))
    (later := Conversation()).send(Recall(state=record.standing.state))
    assert shown(later) == [line.replace("current", "stopped") for line in second]

    ring(talk, outputs)
    assert [shown(talk)[at] for at in (0, -1)] == [
        "done: for 3 rounds 2 of 3",
        "current: wait 3 seconds",
    ]


def test_each_goal_of_a_task_has_its_own_state(talk):
    talk.say("open the fridge, pick up the banana and turn around")
    talk.report(Phase.GOAL_DONE, 0)
    talk.report(Phase.GOAL_SKIPPED, 1, trouble=Trouble(TroubleKind.MISSING))
    talk.report(Phase.ACTING, 2, verb="turn")

    assert [step.state for step in talk.dialog.overview.steps] == ["done", "failed", "current"]


def test_an_order_that_is_taken_from_the_queue_is_not_run(talk):
    for text in ("open the fridge", "pick up the mug", "break the bowl"):
        talk.say(text)
    mug, bowl = talk.dialog.overview.queue

    assert "pick up the mug" in talk.send(Withdraw(mug.id))
    talk.end(finished=[0])

    assert talk.task.references[0].category == "bowl"
    assert "no longer in the queue" in talk.send(Withdraw(bowl.id))
    assert talk.dialog.busy


def test_a_forgotten_routine_does_not_fall_back_to_its_earlier_meaning(talk):
    talk.say("when I say about turn, turn left")
    talk.say("when I say about turn, turn around")
    (routine,) = talk.dialog.overview.routines

    talk.send(ForgetLesson(routine.id))

    assert (routine.detail, talk.dialog.overview.routines) == ("turn around", ())


def test_a_mission_that_is_seen_done_brings_one_request_for_a_rating_once_the_order_ends(talk):
    talk.say("open the fridge")

    assert talk.send(MissionSeenDone()) == ""
    assert "1 to 5" in talk.end(finished=[0])
    talk.say("pick up the mug")
    assert "1 to 5" not in talk.end(finished=[0])
