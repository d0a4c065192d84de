"""Talking to, leading and following the people of a home that the stand-in has laid out."""

import pytest

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.home.home import Home
from embodied_dialog.perception.backends import WITH_PEOPLE, Backend, make_segmenter
from embodied_dialog.sim.robot.scene import Profile, Scene

OFFICE = Home.model_validate(
    {
        "rooms": ["lobby", "workshop"],
        "places": {"lathe": {"room": "workshop"}, "bench": {"room": "workshop"}},
        "things": {"mallet": "lathe"},
    }
)


@pytest.fixture
def among(rig_with):
    def rig(*people):
        scene = Scene(people=tuple(Profile(**each) for each in people))
        return rig_with(home=OFFICE, scene=scene, stream_period=0)

    return rig


def statuses(rig):
    return [order.status.value for order in rig.agent.dialog.orders]


@pytest.mark.parametrize(
    "answer", ["Bring me the mallet", "go home", "this is the kitchen", "start over", "follow me"]
)
def test_an_answer_is_never_an_order(among, answer):
    rig = among({"at": "bench", "name": "Ada", "answer": answer})
    said = rig.say("ask the person at the bench what the plan is, and tell me what they said")
    assert f'"{answer}"' in said and statuses(rig) == ["done"]
    assert rig.world.room == "lobby" and rig.world.held is None


def test_a_stop_in_place_of_an_answer_stops(among):
    rig = among({"at": "bench", "name": "Ada", "answer": "stop"})
    rig.say("ask the person at the bench what the plan is, and tell me what they said")
    assert rig.world.room == "workshop" and "done" not in statuses(rig)


def test_people_are_told_apart_by_clothes_and_gesture(among):
    rig = among(
        {"at": "workshop", "wearing": "gray coat", "gesture": "waving"},
        {"at": "workshop", "wearing": "gray shirt", "posture": "sitting"},
        {"at": "bench", "wearing": "red coat", "gesture": "waving"},
    )
    assert "2 people" in rig.say("tell me how many waving people are in the workshop")
    rig.say("give the mallet to the person wearing a grey shirt in the workshop")
    assert ("give", "mallet_1", "Person_2") in rig.robot.deeds


def test_somebody_else_is_followed_until_they_stop(among):
    rig = among({"at": "bench", "goes_to": "lobby", "wearing": "red coat"})
    rig.say("follow the person wearing a red coat")
    (person,) = rig.robot.people
    assert statuses(rig) == ["done"] and not person.moving
    assert rig.world.room == "lobby" and rig.gap_to(person.spot) < 2.5


def test_somebody_who_has_changed_rooms_is_found_again(among):
    rig = among({"at": "bench", "name": "Ada", "moves_to": "lobby"})
    rig.say("meet Ada at the bench then find them in the lobby")
    assert statuses(rig) == ["done"] and rig.gap_to(rig.robot.people[0].spot) < 2.5
    assert [belief.room for belief in rig.agent.world.by_category["person"]] == ["lobby"]


def test_a_thing_goes_from_one_place_to_another(among):
    rig = among()
    rig.say("take the mallet from the lathe to the bench")
    assert statuses(rig) == ["done"] and ("put", "mallet_1", "bench") in rig.robot.deeds


def questions(rig):
    """Those for a name since the last call, by whom they were put to."""
    deeds, rig.robot.deeds[:] = list(rig.robot.deeds), []
    return [deed[1] for deed in deeds if deed[0] == "say" and "your name" in deed[2]]


ADA = {"at": "bench", "name": "Ada", "wearing": "red coat"}
BO = {"at": "lathe", "name": "Bo", "wearing": "green shirt"}


def test_somebody_is_asked_their_name_once_a_day(among):
    rig = among(ADA, BO)
    for name in ("Ada", "Bo"):
        rig.say(f"find {name} in the workshop")
    assert sorted(questions(rig)) == ["Person_1", "Person_2"]
    rig.say("go to the lobby")
    ada = rig.robot.people[0]
    rig.robot.send(ada, (ada.spot[0], ada.spot[1] - 2.0))
    rig.idle(10)
    rig.say("find Ada in the workshop")
    assert statuses(rig) == ["done"] * 4 and rig.gap_to(ada.spot) < 2.5
    assert not questions(rig)


def test_a_thing_is_not_given_to_somebody_for_their_clothes_alone(among):
    rig = among(ADA)
    rig.say("find Ada in the workshop")
    (double,) = rig.robot.people
    double.profile = double.profile.model_copy(update={"name": "Bo"})
    rig.say("give the mallet to Ada in the workshop")
    assert not rig.robot.given and statuses(rig)[-1] != "done"


@pytest.mark.long
def test_people_are_told_apart_from_pixels(rig_with):
    people = [
        {"at": "workshop", "wearing": "green shirt", "gesture": "waving"},
        {"at": "workshop", "wearing": "blue shirt", "posture": "sitting"},
        {"at": "bench", "wearing": "red shirt", "goes_to": "lobby"},
    ]
    scene = Scene(people=tuple(Profile(**each) for each in people))
    eyes = make_segmenter(Backend.named("pixels", WITH_PEOPLE), Domain.load("household"))
    rig = rig_with(home=OFFICE, scene=scene, segmenter=eyes, stream_period=0)
    assert "1 person" in rig.say("tell me how many sitting people are in the workshop")
    rig.say("greet the waving person in the workshop")
    assert [deed[1] for deed in rig.robot.deeds if deed[0] == "say"][-1] == "Person_1"
    rig.say("follow the person wearing a red shirt")
    assert statuses(rig) == ["done"] * 3 and rig.world.room == "lobby"


@pytest.mark.parametrize("reply", ["where is the mallet?", "Hello", "Who is asking?"])
def test_a_reply_that_is_no_name_does_not_rule_somebody_out(among, monkeypatch, reply):
    rig = among(ADA)
    (ada,) = rig.robot.people
    honest = type(ada).reply_to
    monkeypatch.setattr(
        type(ada),
        "reply_to",
        lambda self, text: reply if "your name?" in text else honest(self, text),
    )
    assert "Are you Ada?" in rig.say("take the mallet to Ada")
    assert ("give", "mallet_1", ada.id) in rig.robot.deeds


def test_it_knows_whom_it_gave_a_thing_to(among):
    rig = among(ADA)
    rig.say("take the mallet to Ada")
    assert "I handed a mallet to Ada" in rig.say("where is the mallet?")


def test_places_are_not_listed_as_rooms(among):
    said = among().say("which rooms do you know?")
    assert "workshop" in said and "lathe" not in said
