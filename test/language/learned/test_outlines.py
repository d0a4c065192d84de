"""From an outline to what the robot does. The model has no part in these."""

import pytest

from embodied_dialog import Agent


def test_a_round_passes_over_the_rooms_that_have_nothing_to_collect(order, house):
    house.add("cup", "south office")
    outline = 'go every "office" ; put all "cups" to "counter"'
    assert order(said_of(outline), outline).outcome == "done"
    assert house.place_of("cup") == "counter"


def test_somebody_in_the_office_is_in_their_own(order, house):
    house.person("priya", "Priya's office", name="Priya")
    order("pen, Priya, office", 'give a "pen" to name "Priya" at "office"')
    assert house.did("give") == [("pen", "priya")]


def test_a_person_given_as_a_destination_means_their_room(order, house):
    house.replies["ana"] = ["Priya"]
    order("Ana, who for", 'ask name "Ana" "who for" ; guide they to answer')
    assert house.did("guide") == [("ana", "Priya's office")]


def test_a_welcome_and_a_wish_keep_their_words(order, house):
    text = "Ana: welcome her to the school and wish her good luck"
    order(text, 'greet name "Ana" ; tell they quote "good luck"')
    assert house.told("ana") == "Welcome to the school! I wish you good luck!"


def test_a_role_that_is_named_again_is_the_same_person(order, house):
    outline = 'greet role "visitor" at "north office" ; go "shelf" ; give a "pen" to role "visitor"'
    order(said_of(outline), outline)
    assert house.did("give") == [("pen", "ana")]


def test_an_owner_is_not_taken_for_the_receiver(order, house):
    assert order("Bo's pen, fetch", 'give the "pen" to name "Bo"').asking and not house.deeds


def test_a_part_that_no_outline_can_say_is_named_and_the_rest_only_offered(order, house):
    answer = order("kitchen, juggle", 'go "kitchen" ; unknown "juggle"')
    assert answer.asking and "juggle" in answer.text and not house.deeds


@pytest.mark.parametrize("name", ["lounge", "livng room", "living room area"])
def test_a_place_is_linked_by_a_synonym_or_despite_a_slip(order, house, name):
    order(f"off you trot, {name}", f'go "{name}"')
    assert house.at == "living room"


def test_a_place_that_does_not_exist_is_named(order, house):
    assert "attic" in order("off you trot, attic", 'go "attic"').text and not house.deeds


def test_the_speaker_says_which_things_are_sweet(order, house):
    answer = order("anything sweet, counter", 'give a item such "sweet" at "counter" to me')
    assert answer.asking and "cake" in answer.text and "onion" in answer.text
    order("the cake")
    assert house.did("give") == [("cake", "speaker")]


def test_the_speaker_says_how_long_a_while_is(order, house):
    assert order("linger a while", 'wait "a while"').asking
    order("two minutes")
    assert house.waited == 120


@pytest.mark.parametrize(
    ("question", "replies", "report", "told"),
    [
        ('"if they are in"', ["yes", "no"], "who_said yes", "Ana"),
        ('"if they are in"', ["no", "no"], "how_many_said no", "2"),
        ('"how many" how_many', ["2", "three"], "total", "5"),
        ('"which" option "tea" option "milk"', ["milk", "milk"], "commonest", "milk"),
    ],
)
@pytest.mark.parametrize(
    "asking",
    [
        'ask name "Ana" and "Bo" {0}',
        'ask name "Ana" {0} ; ask name "Bo" {0}',
        'go "north office" and "south office" ; ask everyone {0}',
    ],
)
def test_answers_are_summed_up(order, house, asking, question, replies, report, told):
    house.replies = {"ana": replies[:1], "bo": replies[1:]}
    outline = f"{asking.format(question)} ; tell me {report}"
    order(", ".join(outline.split('"')[1::2]), outline)
    assert told in house.told("speaker") and "Bo" not in house.told("speaker")


def test_a_search_ends_at_the_first_yes(order, house):
    house.replies = {"ana": ["yes"], "bo": ["yes"]}
    outline = 'go every "office" ; ask everyone "if free" ; if yes ; guide they to here ; break'
    order("office, if free, kitchen", outline.replace("here", '"kitchen"'))
    assert house.did("guide") == [("ana", "kitchen")]


def test_an_answer_is_a_place_or_a_number_of_rounds(order, house):
    house.replies = {"ana": ["the kitchen, please"], "bo": ["2"]}
    order("Ana, where to", 'ask name "Ana" "where to" ; guide they to answer')
    order("Bo, how many", 'ask name "Bo" "how many" how_many ; repeat answer ; greet they')
    assert house.did("guide") == [("ana", "kitchen")]
    assert house.told("bo").count("Hello") == 2


def test_here_is_where_the_order_was_given(order, house):
    order("north office, Ana, hither", 'go "north office" ; guide name "Ana" to here')
    assert house.place_of("ana") == "hall"


def test_what_follows_a_round_of_people_is_done_once(order, house):
    house.person("cy", "north office", name="Cy")
    order("north office, hello, pen", 'greet everyone at "north office" ; give a "pen" to me')
    assert [call[0] for call in house.deeds if call[0] != "go_to"] == ["say", "say", "pick", "give"]


def test_a_colour_in_an_answer_picks_the_thing_out(order, house):
    house.add("pink", "shelf", "hat", colour="pink")
    house.add("black", "shelf", "hat", colour="black")
    house.replies["ana"] = ["black hat"]
    order("Ana, which one, get it", 'ask name "Ana" "which one" ; give answer to they')
    assert house.did("give") == [("black", "ana")]


def test_a_thing_may_have_the_last_word_of_a_places_name(order, house):
    house.add("tray", "counter", "office")
    order("offices, counter, over here", 'give all "offices" at "counter" to me')
    assert house.did("give") == [("tray", "speaker")]


def test_to_find_a_thing_and_report_is_to_say_where_it_is(order, house):
    order("pen, locate, report", 'find the "pen" ; tell me result')
    assert "shelf" in house.told("speaker")


def test_that_one_is_the_one_that_a_comparison_found(order, house):
    house.add("brick", "shelf", weight=3)
    house.contents["pen"][2]["weight"] = 0.1
    answer = order(
        "weigh up the things, shelf, and hither with it",
        'compare heaviest all item at "shelf" ; give one to me',
    )
    assert house.did("give") == [("brick", "speaker")], answer


def said_of(outline):
    """An order that has the outline's copied words, and no others."""
    return ", ".join(outline.split('"')[1::2])


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ('see a "cake" and see a "onion"', True),
        ('see a "cake" and see a "pen"', False),
        ('see a "pen" or see a "cake"', True),
        ('see a "cake" and not see a "pen"', True),
        ('not see a "cake" or not see a "onion"', False),
    ],
)
def test_a_branch_may_have_two_conditions(order, house, condition, holds):
    outline = f'go "counter" ; if {condition} ; greet name "Ana" ; else ; greet name "Bo"'
    order(said_of(outline), outline)
    assert [person for _, person in house.did("say")] == ["ana" if holds else "bo"]


@pytest.mark.parametrize(
    ("replies", "condition", "holds"),
    [
        (["no", "no"], "no", True),
        (["no", "yes"], "no", False),
        (["yes", "no"], "yes", True),
        (["yes", "yes"], 'more "1"', True),
        (["no", "yes"], 'more "1"', False),
    ],
)
def test_a_condition_after_a_round_is_about_all_of_it(order, house, replies, condition, holds):
    house.replies = {"ana": replies[:1], "bo": replies[1:]}
    outline = f'go every "office" ; ask everyone "if free" ; after_all ; if {condition}'
    outline += ' ; give a "pen" to me'
    order(said_of(outline), outline)
    assert len(house.did("ask")) == 2 and len(house.did("give")) == holds


@pytest.mark.parametrize(("report", "told"), [("rooms_with", "2"), ("rooms_without", "1")])
def test_rooms_are_counted_and_not_the_things_in_them(order, house, report, told):
    for name, place in {
        "fan1": "north office",
        "fan2": "north office",
        "fan3": "south office",
    }.items():
        house.add(name, place)
    order("office, fan", f'go every "office" ; tell me how_many {report} a "fan"')
    assert house.told("speaker").endswith(f"is {told}.")


def test_a_count_is_multiplied(order, house):
    house.replies = {"ana": ["yes"], "bo": ["yes"]}
    outline = 'go every "office" ; ask everyone "if hungry" ; tell me how_many_said yes times "3"'
    order(said_of(outline), outline)
    assert "6" in house.told("speaker")


@pytest.mark.parametrize(("first", "asked"), [("yes", "Ana"), ("no", "Bo")])
def test_the_answer_that_is_reported_is_the_last_one_given(order, house, first, asked):
    house.replies = {"ana": [first], "bo": ["yes"]}
    outline = 'ask name "Ana" "if free" ; if no ; ask name "Bo" "if free" ; end ; tell me reply'
    order(said_of(outline), outline)
    assert asked in house.told("speaker")


def test_that_time_is_said_to_somebody_who_has_not_heard_it(order, house):
    house.replies = {"ana": ["noon"], "bo": ["yes"]}
    outline = 'ask name "Ana" "when to meet" ; ask name "Bo" "if he is free at that time"'
    order(said_of(outline), outline)
    assert "noon" in house.did("ask")[1][1]


def test_an_announcement_is_for_whoever_is_there_and_not_for_somebody_named_before(order, house):
    house.person("cy", "kitchen", name="Cy")
    outline = 'greet name "Ana" ; go "kitchen" ; tell they that "tea is up"'
    order(said_of(outline), outline)
    assert "tea is up" in house.told("cy") and "tea" not in house.told("ana")


def test_a_pronoun_in_the_other_arm_means_whoever_was_asked(order, house):
    house.replies["ana"] = ["no"]
    outline = 'ask name "Ana" "if free" ; if yes ; greet name "Bo" ; else ; tell they that "fine"'
    order(said_of(outline), outline)
    assert "fine" in house.told("ana") and not house.told("bo")


def test_the_occupant_of_an_empty_office_is_not_searched_for(order, house):
    outline = 'go every "office" ; tell role "occupant" that "tea is up"'
    assert order(said_of(outline), outline).outcome == "done"
    assert [person for _, person in house.did("say")] == ["ana", "bo"]


def test_a_report_to_the_speaker_is_in_the_robots_own_person(order, house):
    order("psst, you are done", 'tell me that "you are done"')
    assert house.told("speaker") == "I am done."


def test_a_copied_name_grows_to_the_known_name_that_it_is_part_of(order, house):
    order("off you trot, the north office", 'go "office"')
    assert house.at == "north office"


def test_a_lettered_room_does_not_make_a_place_of_the_article(house):
    house.places = lambda: {"hall": "hall", "shelf": "ward A", "counter": "ward B"}
    house.go_to = lambda place: setattr(house, "at", place)
    Agent(house).ask("pop over to the shelf, grab a pen and run it back to me")
    assert house.did("give") == [("pen", "speaker")]


@pytest.mark.parametrize(
    ("text", "place"),
    [
        ("put the pen on the dining table", "table"),
        ("take the pen to the dining room", "dining"),
        ("take the pen to the cupboard", "cabinet"),
        ("take the pen to the hall table", "hall table"),
    ],
)
def test_a_place_is_known_by_its_room_or_by_another_word(house, text, place):
    own = {"dining": "dining", "table": "dining", "cabinet": "dining"}
    house.places = lambda: (
        {"hall": "hall", "shelf": "hall", "hall table": "hall", "low table": "hall"} | own
    )
    house.go_to = lambda place: setattr(house, "at", place)
    Agent(house).ask(text)
    assert house.place_of("pen") == place
