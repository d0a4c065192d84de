"""Each shipped skill, ordered in words and judged by what happens in a house."""

import re
from datetime import date, timedelta

import pytest


def test_it_carries_a_thing_to_a_place(house, ask):
    house.add("mug", "counter")
    assert ask("Take the mug from the counter and put it on the shelf").outcome == "done"
    assert house.place_of("mug") == "shelf"


@pytest.mark.parametrize(
    ("order", "receiver"),
    [
        ("give the mug to Tom", "tom"),
        ("bring the mug to Priya in Priya's office", "priya"),
        ("grab the mug for me", "speaker"),
        ("hand the mug to the waving person in the living room", "waver"),
        ("bring the mug to the person wearing a red jacket", "tom"),
        ("give the mug to the sitting person in the living room", "sitter"),
    ],
)
def test_the_right_person_gets_it(house, ask, order, receiver):
    house.add("mug", "counter")
    house.person("sitter", "living room", name="Bo", posture="sitting", wearing="blue jacket")
    house.person("waver", "living room", name="Al", posture="standing", gesture="waving")
    house.person("tom", "north office", name="Tom", wearing="red jacket")
    house.person("priya", "Priya's office", name="Priya")
    assert ask(order).outcome == "done"
    assert house.place_of("mug") == f"with {receiver}"


def test_a_name_that_no_sighting_gives_is_asked_for(house, ask):
    house.person("first", "kitchen", "My name is Tomas")
    house.person("second", "kitchen", "I'm Tom")
    assert ask("Tell Tom in the kitchen that lunch is ready").outcome == "done"
    assert "lunch is ready" in house.told("second").lower()
    assert not house.told("first")


def test_it_asks_where_somebody_is_whom_it_cannot_find(house, ask):
    house.person("al", "kitchen", name="Al")
    answer = ask("Tell Tom that lunch is ready")
    assert answer.outcome == "needs_input"
    assert "Tom" in answer.replies[-1]
    assert ask("no idea").outcome == "failed"
    assert not house.told("al")


def test_all_but_one(house, ask):
    for name, colour in [("mug1", "blue"), ("mug2", "red"), ("mug3", "green")]:
        house.add(name, "counter", colour=colour)
    assert ask("Bring me all the mugs but the red one").outcome == "done"
    assert house.did("give") == [("mug1", "speaker"), ("mug3", "speaker")]


def test_it_greets_guides_and_follows(house, ask):
    house.person("ana", "kitchen", name="Ana")
    assert ask("Greet Ana in the kitchen and guide her to the hall").outcome == "done"
    assert "Ana" in house.told("ana")
    assert house.place_of("ana") == "hall"
    assert ask("Follow Ana").outcome == "done"
    assert house.did("follow") == [("ana",)]


def test_it_brings_what_she_chose(house, ask):
    house.add("apple", "counter")
    house.add("banana", "counter")
    house.person("ana", "north office", "The banana, please", name="Ana")
    order = "Ask Ana whether she wants an apple or a banana, and bring it to her"
    assert ask(order).outcome == "done"
    assert house.did("ask")[0][2] == ["apple", "banana"]
    assert house.did("give") == [("banana", "ana")]


@pytest.mark.parametrize(("reply", "place"), [("yes", "with ana"), ("No, thanks", "counter")])
def test_an_answer_decides_a_branch(house, ask, reply, place):
    house.add("apple", "counter")
    house.person("ana", "kitchen", reply, name="Ana")
    assert ask("Ask Ana if she wants an apple, and if so, bring her one").outcome == "done"
    assert house.place_of("apple") == place


@pytest.mark.parametrize("look", ["look around", "have a look round", "take a look"])
def test_a_look_around_is_no_search_for_a_person(house, ask, look):
    house.add("apple", "counter")
    assert ask(f"go to the counter and {look}").outcome == "done"
    assert "apple" in house.told("speaker")


@pytest.mark.parametrize("order", ["take a break", "go to the kitchen and take a photo"])
def test_an_idiom_fetches_nothing(house, ask, order):
    house.add("photo", "kitchen")
    assert ask(order).outcome != "done"
    assert not house.did("go_to") and not house.did("pick")


def test_nobody_is_looked_for_whom_no_word_names(house, ask):
    house.person("ana", "kitchen", name="Ana")
    answer = ask("head to the kitchen and search")
    assert answer.asking or not answer.outcome
    assert not house.did("go_to")


def test_an_unclear_answer_is_asked_for_again_and_never_guessed(house, ask):
    house.add("apple", "counter")
    house.person("ana", "kitchen", "what a day", "hmm", name="Ana")
    assert ask("Ask Ana if she wants an apple, and if so, bring her one").outcome == "failed"
    assert (len(house.did("ask")), house.did("pick")) == (2, [])


def test_it_passes_on_what_he_said(house, ask):
    house.person("tom", "north office", "At half past three", name="Tom")
    assert ask("Ask Tom when the meeting starts, and tell me what he said").outcome == "done"
    assert "half past three" in house.told("speaker")


def test_it_tallies_answers(house, ask):
    for room, reply in [("north", "yes"), ("south", "no"), ("Priya's", "yes")]:
        house.person(room, f"{room} office", reply)
    order = "Go to every office and ask if they want tea, then tell me how many said yes"
    assert ask(order).outcome == "done"
    assert re.findall(r"\d+", house.told("speaker")) == ["2"]


def test_it_lists_the_rooms_where_something_held(house, ask):
    house.add("stapler", "south office")
    order = "Check every office for a stapler, and tell me which ones do not have one"
    assert ask(order).outcome == "done"
    told = house.told("speaker")
    assert "north office" in told
    assert "Priya's office" in told
    assert "south" not in told


def test_a_loop_with_a_condition_and_a_count(house, ask):
    house.add("mug1", "north office")
    house.add("mug2", "Priya's office")
    house.add("mug3", "shelf")
    answer = ask(
        "Go to every office, and if there is a mug there, bring it to the kitchen;"
        " then tell me how many you moved"
    )
    assert answer.outcome == "done"
    assert [house.place_of(f"mug{n}") for n in (1, 2, 3)] == ["kitchen", "kitchen", "shelf"]
    assert re.findall(r"\d+", house.told("speaker")) == ["2"]


def test_a_count_is_of_what_is_there_now(house, ask):
    house.add("mug1", "shelf")
    ask("Tell me how many mugs there are on the shelf")
    house.add("mug2", "shelf")
    ask("Tell me how many mugs there are on the shelf")
    assert re.findall(r"\d+", house.told("speaker")) == ["1", "2"]


@pytest.mark.parametrize(
    ("quality", "winner"), [("biggest", "box"), ("lightest", "cup"), ("thinnest", "book")]
)
def test_it_compares(house, ask, quality, winner):
    house.add("box", "shelf", size=(0.3, 0.3, 0.3), weight=0.4)
    house.add("cup", "shelf", size=(0.1, 0.1, 0.1), weight=0.1)
    house.add("book", "shelf", size=(0.3, 0.2, 0.02), weight=0.6)
    assert ask(f"Tell me what is the {quality} object on the shelf").outcome == "done"
    assert re.findall("box|cup|book", house.told("speaker")) == [winner]


def test_it_does_not_compare_what_it_cannot_measure(house, ask):
    house.add("box", "shelf", weight=0.4)
    house.add("cup", "shelf")
    assert ask("Tell me what is the heaviest object on the shelf").outcome == "failed"
    assert not house.told("speaker")


def test_it_describes_one_person_to_another(house, ask):
    house.person("seen", "kitchen", posture="lying")
    house.person("hearer", "living room")
    order = "Tell the pose of the person in the kitchen to the person in the living room"
    assert ask(order).outcome == "done"
    assert "lying" in house.told("hearer")


def test_it_answers_a_question(house, ask):
    house.person("ana", "kitchen", "What day is it tomorrow?", gesture="waving")
    assert ask("Answer the question of the waving person in the kitchen").outcome == "done"
    assert f"{date.today() + timedelta(days=1):%A}" in house.told("ana")


@pytest.mark.parametrize(
    ("what", "pattern"),
    [("the time", r"\d\d:\d\d"), ("something about yourself", "robot"), ("a joke", r"\w+ \w+")],
)
def test_small_talk_for_somebody_else(house, ask, what, pattern):
    house.person("ana", "kitchen", name="Ana")
    assert ask(f"Tell Ana {what}").outcome == "done"
    assert re.search(pattern, house.told("ana"))
    assert what not in house.told("ana")


def test_a_delay_comes_before_the_deed(house, ask):
    assert ask("Go to the kitchen in five minutes").outcome == "done"
    assert house.waited == pytest.approx(300)
    assert house.calls[-1] == ("go_to", "kitchen")


def test_it_waits_until_somebody_comes(house, ask):
    house.before_each = lambda _: house.waited > 20 and house.person("guest", "hall")
    assert ask("Wait until someone shows up, then guide them to the kitchen").outcome == "done"
    assert house.place_of("guest") == "kitchen"


def test_a_wait_for_nobody_ends(house, ask):
    assert ask("Wait until someone shows up, then guide them to the kitchen").outcome == "failed"
    assert not house.did("guide")


@pytest.mark.parametrize(
    ("order", "places"),
    [
        ("put the mug in the hall and the apple on the shelf", ["hall", "shelf"]),
        ("put the mug in the hall, the apple on the shelf", ["hall", "shelf"]),
        ("give the mug to Ana and the apple to me", ["with ana", "with speaker"]),
        ("give Ana the mug and me the apple", ["with ana", "with speaker"]),
        ("take the mug from the counter and the apple to the shelf", ["shelf", "shelf"]),
    ],
)
def test_two_deliveries_may_share_a_verb(house, ask, order, places):
    house.add("mug", "counter")
    house.add("apple", "counter")
    house.person("ana", "kitchen", name="Ana")
    assert ask(order).outcome == "done"
    assert [house.place_of("mug"), house.place_of("apple")] == places


def test_a_question_about_the_house_is_answered_by_looking(house, ask):
    house.add("mug", "counter")
    house.add("hat", "hall")
    assert "at the counter" in ask("Where is the mug?").text
    assert "I saw a hat." in ask("What do you see?").text
    assert "I saw a mug." in ask("Go to the kitchen and tell me what you see").text


def test_it_looks_around(house, ask):
    house.add("mug", "counter")
    assert ask("look around").outcome == "done"
    assert "mug" in ask("look around the kitchen").replies[-1]


def test_a_bare_room_sends_it_there(house, ask):
    assert ask("kitchen").outcome == "done"
    assert house.where() == "kitchen"
