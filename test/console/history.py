"""Stores conversations as the dialog itself has them."""

from contextlib import closing
from datetime import UTC, datetime

from dialog.conversation import Conversation

from embodied_dialog.core.bodies import Failure
from embodied_dialog.core.stored_records import Record
from embodied_dialog.core.task_reports import Mention, Phase, Status, Trouble, TroubleKind
from embodied_dialog.storage.address import database_url
from embodied_dialog.storage.store import Store

MARKUP = '<img src=x onerror="window.broken = true"></li><script>window.broken = true</script>'


def store(script, time=None, robot="lab"):
    """Plays `script` on a conversation, and returns that conversation's id."""
    talk = Conversation()
    handle = talk.dialog.handle
    with closing(Store(database_url())) as database:

        def recording(event):
            outputs = handle(event)
            for record in (output for output in outputs if isinstance(output, Record)):
                database.write(robot, record, time or datetime.now(UTC))
            return outputs

        talk.dialog.handle = recording
        talk.see("mug_1", "fridge_1")
        script(talk)
    return talk.dialog.conversation


def success(talk):
    talk.say("pick up the mug")
    talk.say("where are you?")
    talk.report(Phase.ACTING, verb="pickup", subject=Mention("mug", "mug_1"))
    talk.end(finished=[0])
    talk.say("five stars")


def failure(talk):
    talk.say("Flibber the wug!")
    talk.say("open the fridge")
    stuck = Trouble(
        TroubleKind.STEP_FAILED, subject=Mention("fridge"), verb="open", failure=Failure.NO_ROUTE
    )
    talk.end(Status.FAILED, trouble=stuck)
    talk.say("two stars")
    talk.say("blergh, far too slow")


def three_days():
    """The ids of a good one, two bad ones and one with no rating, in the order of their start."""
    return [
        store(success, datetime(2030, 5, 1, 9, tzinfo=UTC)),
        store(failure, datetime(2030, 5, 1, 23, tzinfo=UTC)),
        store(failure, datetime(2030, 5, 2, 9, tzinfo=UTC), robot="other"),
        store(lambda talk: talk.say("hello"), datetime(2030, 5, 4, 9, tzinfo=UTC)),
    ]
