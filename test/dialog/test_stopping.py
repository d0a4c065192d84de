"""A stop holds against everything said before it, and is confirmed only by the body."""

import pytest
from dialog.conversation import read

from embodied_dialog.core.bodies import Failure
from embodied_dialog.core.events import Heard, Stop
from embodied_dialog.core.task_reports import Status, Trouble, TroubleKind

ORDER = "go to the warehouse"
OUT_OF_SERVICE = [
    Trouble(TroubleKind.INTERNAL),
    Trouble(TroubleKind.STEP_FAILED, failure=Failure.UNAVAILABLE),
]


@pytest.fixture
def busy(talk):
    talk.see()
    talk.say("wash the plate")
    return talk


@pytest.mark.parametrize("events", [[Stop()], [Heard("stop")], [Heard("stop"), read("stop")]])
def test_it_is_confirmed_once_the_task_has_ended(busy, events):
    assert busy.send(*events) == ""
    assert busy.cancelled == [busy.task.id]
    assert busy.end(Status.CANCELLED).startswith("Stopped.")


def test_it_is_confirmed_only_once(busy):
    busy.send(Heard("stop"))
    busy.end(Status.CANCELLED)
    assert busy.send(read("stop")) == ""


def test_a_second_stop_is_told_that_it_is_under_way(busy):
    busy.say("stop")
    assert busy.say("stop") == "I'm stopping."


@pytest.mark.parametrize(
    "trouble",
    [*OUT_OF_SERVICE, Trouble(TroubleKind.STEP_FAILED, failure=Failure.UNKNOWN)],
)
def test_with_no_word_from_the_body_it_is_not_confirmed(busy, trouble):
    busy.say("stop")
    assert "can't confirm" in busy.end(Status.FAILED, trouble=trouble)


@pytest.mark.parametrize("trouble", OUT_OF_SERVICE)
def test_after_a_breakdown_the_queue_waits_for_the_user(busy, trouble):
    busy.say(f"after that, {ORDER}")
    assert "try again" in busy.end(Status.FAILED, trouble=trouble)
    assert len(busy.tasks) == 1
    busy.say("try again")
    assert "warehouse" in busy.end(Status.DONE) and len(busy.tasks) == 3


@pytest.mark.parametrize("stop", [Stop(), Heard("stop")])
@pytest.mark.parametrize("text", [ORDER, f"{ORDER} now", "carry on"])
def test_what_was_said_before_it_starts_nothing(busy, stop, text):
    busy.send(Heard(text), stop)
    busy.end(Status.CANCELLED)
    assert "told me to stop" in busy.send(read(text))
    assert len(busy.tasks) == 1
    busy.say(text)
    assert len(busy.tasks) == 2


def test_a_button_does_not_undo_the_order_that_came_with_its_words(busy):
    text = f"stop, {ORDER}"
    busy.send(Heard(text), Stop(), read(text))
    assert busy.task.goals == read(ORDER).program.goals


def test_the_body_may_stop_before_the_dialog_has_heard_why(busy):
    busy.end(Status.CANCELLED)
    assert busy.say("stop") == "Stopped."
