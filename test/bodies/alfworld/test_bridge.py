"""The bridge, with the test playing the game."""

import pytest

from embodied_dialog.bodies.alfworld.bridge import AlfworldBridge, Answered, Command, Opened
from embodied_dialog.bodies.alfworld.engine import GameAnswer
from embodied_dialog.bodies.simulators import Disconnected
from embodied_dialog.core.bodies import BodyInfo, Failure, SightingRef, Step, StepResult
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.observations import Detections

HOUSEHOLD = Domain.load("household")
OPENING = (
    "Looking quickly around you, you see a drawer 10, a drawer 2, a fridge 1, and a sinkbasin 1."
    "\n\nYour task is to: put a mug 7 in fridge."
)
NOTHING = "Nothing happens."
AT_THE_SINK = "On the sinkbasin 1, you see a mug 1, a gizmo 1, and a book 2."


class Play:
    def __init__(self):
        self.bridge, self.commands, self.latest = AlfworldBridge(HOUSEHOLD), [], {}
        self.send(Opened(GameAnswer(OPENING), 100))

    def send(self, event):
        outputs = self.bridge.handle(event)
        self.latest |= {type(output): output for output in outputs}
        self.commands += [output.text for output in outputs if isinstance(output, Command)]

    def do(self, verb, name, *answers):
        target = SightingRef(self.latest[Detections].moment.stamp, handle=name)
        self.latest.pop(StepResult, None)
        self.send(Step("s", verb, None if verb == "go_to" else target, name))
        for text in answers:
            assert StepResult not in self.latest
            self.send(Answered(GameAnswer(text), 0))
        return self.latest[StepResult].failure

    @property
    def seen(self):
        items = self.latest[Detections].items
        return {item.sighting.handle: {t.predicate for t in item.traits} for item in items}

    def take_the_mug(self, arrival="loc 4"):
        self.do("go_to", "sinkbasin 1", f"You arrive at {arrival}. {AT_THE_SINK}")
        self.do("pickup", "mug 1", "You pick up the mug 1 from the sinkbasin 1.")


@pytest.fixture
def play():
    return Play()


def test_the_furniture_becomes_places_and_none_of_it_is_at_hand(play):
    places = play.latest[BodyInfo].places
    assert [place.id for place in places] == ["drawer 2", "drawer 10", "fridge 1", "sinkbasin 1"]
    assert {place.room for place in places} == {"Kitchen"}
    assert play.bridge.task == "put a mug 7 in fridge."
    assert play.do("open", "fridge 1") is Failure.STALE_TARGET
    assert not play.commands


def test_what_can_be_washed_is_dirty_until_it_is_rinsed(play):
    play.do("go_to", "sinkbasin 1", f"You arrive at loc 4. {AT_THE_SINK}")
    assert play.seen == {"sinkbasin 1": set(), "mug 1": {"dirty"}, "book 2": set()}
    play.do("pickup", "mug 1", "You pick up the mug 1 from the sinkbasin 1.")
    assert play.latest[Detections].moment.body.holding == "mug"
    assert play.do("pickup", "book 2") is Failure.HAND_FULL
    play.do("rinse", "sinkbasin 1", "You clean the mug 1 using the sinkbasin 1.")
    play.do("place", "sinkbasin 1", "You put the mug 1 in/on the sinkbasin 1.")
    assert play.seen["mug 1"] == set()


@pytest.mark.parametrize(
    ("arrival", "command"),
    [("loc 4", "put mug 1 in/on sinkbasin 1"), ("sinkbasin 1", "move mug 1 to sinkbasin 1")],
)
def test_the_grammar_is_told_from_the_first_arrival(play, arrival, command):
    play.take_the_mug(arrival)
    assert not play.do("place", "sinkbasin 1", "Done.")
    assert play.commands[-1] == command


def test_a_wording_that_is_refused_gives_way_to_the_other_for_good(play):
    play.take_the_mug("sinkbasin 1")
    assert not play.do("place", "sinkbasin 1", NOTHING, "Done.")
    play.do("pickup", "mug 1", "Taken.")
    assert play.do("place", "sinkbasin 1", NOTHING) is Failure.UNSUPPORTED
    assert play.commands[-1] == "put mug 1 in/on sinkbasin 1"


def test_a_closed_receptacle_shows_and_takes_nothing(play):
    play.take_the_mug()
    play.do("go_to", "fridge 1", "You arrive at loc 2. The fridge 1 is closed.")
    assert play.seen == {"fridge 1": set()}
    assert play.do("place", "fridge 1") is Failure.RECEPTACLE_CLOSED
    play.do("open", "fridge 1", "The fridge 1 is open. In it, you see a egg 1, and a mug 1.")
    assert play.seen == {"fridge 1": {"open"}, "egg 1": {"dirty"}}


def test_a_thing_that_is_listed_twice_lies_in_one_place_and_a_tap_is_no_sink(play):
    play.take_the_mug()
    listed = "you see a book 2, a faucet 1, a mug 1, and a pen 1."
    play.do("go_to", "drawer 2", f"You arrive at loc 5. On the drawer 2, {listed}")
    assert play.seen.keys() == {"drawer 2", "pen 1"}
    play.do("place", "drawer 2", "Done.")
    play.do("go_to", "sinkbasin 1", f"You arrive at loc 4. {AT_THE_SINK}")
    assert play.seen.keys() == {"sinkbasin 1", "book 2"}


def test_a_receptacle_at_the_same_spot_is_examined(play):
    play.take_the_mug()
    assert not play.do("go_to", "drawer 2", NOTHING, "On the drawer 2, you see nothing.")
    assert not play.do("go_to", "sinkbasin 1", AT_THE_SINK)
    assert play.commands[-3:] == ["go to drawer 2", "examine drawer 2", "examine sinkbasin 1"]


def test_only_the_games_own_names_reach_a_command(play):
    assert play.do("go_to", "fridge 1\nlook") is Failure.NO_ROUTE
    assert play.do("pickup", "mug 9") is Failure.STALE_TARGET
    assert play.do("fly", "fridge 1") is Failure.UNSUPPORTED
    assert not play.commands


def test_a_lost_engine_leaves_the_outcome_unknown(play):
    play.send(Step("s", "go_to", place="fridge 1"))
    play.send(Disconnected("it ended"))
    assert play.latest[StepResult].failure is Failure.UNKNOWN
    assert play.do("go_to", "fridge 1") is Failure.UNAVAILABLE
