"""What the robot says as it works and when it fails, and the file that holds the words."""

import pytest

from embodied_dialog.core.bodies import Failure
from embodied_dialog.core.files import InputError, share_folder
from embodied_dialog.core.reports import Mention, Phase, Status, Trouble, TroubleKind
from embodied_dialog.core.traits import Trait
from embodied_dialog.dialog.replies import read_replies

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


def test_every_failure_has_its_own_words(talk):
    step = {"verb": "pickup", "subject": MUG}
    said = {failure(talk, TroubleKind.STEP_FAILED, failure=code, **step) for code in Failure}
    assert len(said) == len(Failure)
    assert "I couldn't pick up the mug, because my hand is full." in said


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
    assert failure(talk, TroubleKind.IMPOSSIBLE, subject=MUG, other=FRIDGE, trait=trait) == words


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("I have $thing.", "I have $stuff.", r"tasks.fetched: \$stuff cannot be filled in"),
        ("done: Done.", "done: That is 5$.", r"tasks.done: has a \$"),
        ("    hand_full: my hand is full\n", "", "'hand_full' is missing"),
        ("version: 1", "version: 2", "version"),
    ],
)
def test_a_mistake_in_the_wording_is_named_when_it_is_loaded(tmp_path, old, new, complaint):
    path = tmp_path / "replies.yaml"
    path.write_text((share_folder() / "config" / "replies.yaml").read_text().replace(old, new))
    with pytest.raises(InputError, match=complaint):
        read_replies(path)
