"""A robot with a home takes up its orders after a restart."""

from contextlib import closing
from datetime import UTC, datetime

import pytest
from dialog.conversation import DOMAIN, PLAIN, Conversation

from embodied_dialog.core.bodies import BodyInfo
from embodied_dialog.core.program import Program
from embodied_dialog.core.readings import DialogAct, Reading
from embodied_dialog.core.stored_records import Record
from embodied_dialog.core.task_reports import Status
from embodied_dialog.dialog.journal import mark_of
from embodied_dialog.dialog.manager import DialogManager
from embodied_dialog.storage.address import database_url
from embodied_dialog.storage.store import Store

BODY = BodyInfo(1, ("go_to", "pickup", "place"), ())


@pytest.fixture
def started(monkeypatch):
    def start(building, body=BODY):
        talk, dialog = Conversation(), DialogManager(DOMAIN, PLAIN, building=building)
        handle, talk.dialog = dialog.handle, dialog

        def stored(event):
            outputs = handle(event)
            for record in (each for each in outputs if isinstance(each, Record)):
                store.write("robot", record, datetime.now(UTC))
            return outputs

        monkeypatch.setattr(dialog, "handle", stored)
        talk.send(store.recall("robot", mark_of(building)))
        talk.send(body)
        talk.tasks.clear()
        return talk

    with closing(Store(database_url())) as store:
        yield start


def busy(talk):
    talk.see("mug_1")
    talk.say("go to the reception")
    talk.say("pick up the mug")
    return talk


def test_the_offer_outlasts_more_restarts_and_a_day_in_another_building(started):
    busy(started("/homes/50%"))
    assert "restarted" not in started("/homes/50% more").see("mug_1")
    for _ in range(2):
        talk = started("/homes/50%")
        assert 'restarted while working on "go to the reception"' in talk.see("mug_1")
        assert not talk.tasks
    talk.say("yes")
    assert talk.task.goals[0].room == "Reception"
    talk.end()
    assert talk.task.references[0].category == "mug"


def test_an_order_that_a_shutdown_cut_short_is_offered_and_can_be_declined(started):
    busy(started("/home")).end(Status.CANCELLED)
    talk = started("/home")
    assert "restarted" in talk.see("mug_1")
    talk.say("no")
    assert "restarted" not in started("/home").see("mug_1")


def test_an_order_that_was_stopped_for_another_is_not_offered(started):
    talk = started("/home")
    talk.see("mug_1")
    talk.say("go to the reception")
    talk.say("stop")
    talk.end(Status.CANCELLED)
    talk.say("pick up the mug")
    talk.end()
    assert "restarted" not in started("/home").see("mug_1")


def test_in_a_new_map_the_order_starts_again_without_the_old_ids(started):
    talk = started("/home")
    talk.see("mug_1", holding="mug_1")
    talk.say("put it on the desk")
    assert talk.task.bindings
    talk = started("/home")
    assert "begin it again" in talk.see("mug_1", episode=2)
    talk.say("carry on")
    assert talk.task.references[0].category == "mug" and not talk.task.bindings


def test_an_order_is_not_resumed_before_the_body_has_said_what_it_can_do(started):
    busy(started("/home"))
    talk = started("/home", body=BodyInfo(1, (), ()))
    assert "restarted" not in talk.see("mug_1")
    assert "in a moment" in talk.say("carry on") and not talk.tasks
    assert "restarted" in talk.send(BODY)


def test_a_programs_question_is_repeated_with_the_order_that_it_is_for(started):
    body = BodyInfo(1, ("go_to", "hand_over"), ())
    talk, program = started("/home", body), Program('ask(speaker, "Tea?")')
    talk.see("mug_1")
    talk.send(Reading("offer me tea", DialogAct.DIRECTIVE, program))
    assert "Tea?" in talk.end()  # It has gone back to the speaker.
    said = started("/home", body).see("mug_1")
    assert said.endswith('I was restarted while working on "offer me tea". Tea?')
