"""An order that comes while the robot is busy waits its turn."""

import pytest
from dialog.conversation import read

from embodied_dialog.core.task_reports import Outcome, Status, Trouble, TroubleKind, own_order
from embodied_dialog.dialog.orders.runner import LONGEST_QUEUE

FIRST, SECOND, THIRD = "wash the plate", "go to the warehouse", "open the fridge"


def goals(text):
    return read(text).program.goals


def statuses(talk):
    return [order.status.value for order in talk.dialog.orders]


@pytest.fixture
def busy(talk):
    talk.see()
    talk.say(FIRST)
    return talk


def test_orders_run_in_the_order_given(busy):
    assert "number 1 in the queue" in busy.say(SECOND)
    assert "number 2 in the queue" in busy.say(THIRD)
    assert (len(busy.tasks), statuses(busy)) == (1, ["running", "queued", "queued"])
    assert SECOND in busy.end()
    busy.end()
    busy.end()
    assert [task.goals for task in busy.tasks] == [goals(FIRST), goals(SECOND), goals(THIRD)]
    assert statuses(busy) == ["done"] * 3


@pytest.mark.parametrize("text", ["{} instead", "{} now", "no, {}", "actually, {}", "stop and {}"])
def test_some_words_replace_the_running_order(busy, text):
    busy.say(text.format(SECOND))
    assert busy.task.goals == goals(SECOND)
    assert statuses(busy) == ["cancelled", "running"]


def test_stop_holds_the_queue_until_it_is_told_to_carry_on(busy):
    busy.say(SECOND)
    busy.say("stop")
    busy.send(Outcome(busy.task.id, Status.CANCELLED))
    assert (len(busy.tasks), busy.dialog.busy) == (1, False)
    busy.say("carry on")
    busy.end()
    assert [task.goals for task in busy.tasks[1:]] == [goals(FIRST), goals(SECOND)]


def test_each_order_has_its_own_outcome(busy):
    before = busy.dialog.orders
    busy.say(SECOND)
    busy.end(Status.FAILED, trouble=Trouble(TroubleKind.MISSING, 0))
    busy.end()
    assert statuses(busy) == ["failed", "done"]
    assert own_order(SECOND, before, busy.dialog.orders).status.value == "done"


def test_a_question_holds_the_queue(busy):
    busy.say(SECOND)
    busy.needs(TroubleKind.WHERE)
    assert (len(busy.tasks), busy.dialog.asking) == (1, True)


def test_a_full_queue_refuses_aloud(busy):
    for _ in range(LONGEST_QUEUE):
        busy.say(SECOND)
    assert "number" not in (said := busy.say(THIRD))
    assert said
    assert statuses(busy).count("queued") == LONGEST_QUEUE
