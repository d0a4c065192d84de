"""What the robot says as it works and when it fails."""

import pytest
from dialog.conversation import REPLIES

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.home.domain_merge import with_home
from embodied_dialog.core.home.home import Home
from embodied_dialog.core.task_reports import Mention, Phase, Status, Trouble, TroubleKind
from embodied_dialog.core.traits import Trait
from embodied_dialog.dialog.generation.referring_expressions import ReferringExpressions

MUG, FRIDGE = Mention("mug"), Mention("fridge")


def failure(talk, kind, **details):
    talk.say("pick up a mug")
    return talk.end(Status.FAILED, trouble=Trouble(kind, **details))


def test_it_says_each_thing_once_and_keeps_small_steps_to_itself(talk):
    talk.say("put a mug in the fridge")
    said = [
        talk.report(Phase.SEARCHING, subject=MUG, room="Warehouse"),
        talk.report(Phase.TRAVELLING, room="Warehouse"),
        talk.report(Phase.SEARCHING, subject=MUG, room="Warehouse"),
        talk.report(Phase.ACTING, verb="approach", subject=MUG),
        talk.report(Phase.ACTING, verb="pickup", subject=MUG),
        talk.report(Phase.ACTING, verb="pickup", subject=MUG),
        talk.report(Phase.ACTING, verb="open", subject=FRIDGE),
        talk.report(Phase.ACTING, verb="place", subject=FRIDGE, other=MUG),
        talk.report(Phase.GOAL_DONE),
    ]
    assert list(filter(None, said)) == [
        "Looking for the mug in the warehouse.",
        "Picking up the mug.",
        "Putting the mug in the fridge.",
    ]


def test_every_kind_of_trouble_has_its_own_words(talk):
    said = {failure(talk, kind, subject=MUG, trait=Trait("hot")) for kind in TroubleKind}
    assert len(said) == len(TroubleKind)


@pytest.mark.parametrize(
    ("trait", "words"),
    [
        (Trait("openable"), "The mug can't be opened."),
        (Trait("fits"), "The mug won't go in the fridge."),
        (Trait("broken", holds=False), "I see no way to get the mug repaired."),
        (Trait("colour", "pink"), "I see no way to get the mug painted pink."),
        (Trait("filled", "beans"), "I see no way to get the mug filled with coffee beans."),
    ],
)
def test_an_impossible_goal_names_the_condition_that_fails(talk, trait, words):
    assert failure(talk, TroubleKind.IMPOSSIBLE, subject=MUG, other=FRIDGE, trait=trait).startswith(
        words
    )


@pytest.mark.parametrize(
    ("kind", "plural"),
    [
        ("safe", "safes"),
        ("knife", "knives"),
        ("shelf", "shelves"),
        ("loaf_of_bread", "loaves of bread"),
        ("wine_glass", "wine glasses"),
        ("tomato", "tomatoes"),
        ("radio", "radios"),
        ("battery", "batteries"),
        ("keys", "keys"),
        ("person", "people"),
    ],
)
def test_it_counts_things_in_good_english(kind, plural):
    namer = ReferringExpressions(Domain.load("arena"), REPLIES.phrases.naming)
    assert namer.some(kind, 2) == f"2 {plural}"


def test_a_room_that_the_body_no_longer_has_keeps_its_name():
    domain = with_home(Domain.load("arena"), Home(), {"sofa": "BreakRoom"})
    assert "MainOffice" not in domain.rooms
    namer = ReferringExpressions(domain, REPLIES.phrases.naming)
    assert namer.room("MainOffice") == "the main office"
