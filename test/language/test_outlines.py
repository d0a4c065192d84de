"""From an outline to what the robot does. The model has no part in these."""

import pytest
from fakes.house import House

from embodied_dialog import Agent
from embodied_dialog.core.readings import Act
from embodied_dialog.language.model import CHORE, Model, load_model
from embodied_dialog.language.orders.reader import OrderReader
from embodied_dialog.train.examples import read_example


class Known:
    """In place of the model's prediction."""

    is_whole, act = True, Act.DIRECTIVE

    def __init__(self, outlines):
        self.genres, self.acts = {CHORE: 0.0}, dict.fromkeys(Act, 0.0) | {Act.DIRECTIVE: 1.0}
        self.outlines = lambda genre: outlines


@pytest.fixture
def house():
    house = House()
    for name, place in {"pen": "shelf", "cake": "counter", "onion": "counter"}.items():
        house.add(name, place)
    house.person("ana", "north office", name="Ana")
    house.person("bo", "south office", name="Bo")
    return house


@pytest.fixture
def order(house, monkeypatch):
    """Gives an order, with each outline that the model is to find and its chance."""
    agent, real = Agent(house), Model._predict

    def give(text, *outlines, chances=(1.0,)):
        read = (read_example(f"{text} => {outline}").outline for outline in outlines)
        known = Known(list(zip(read, chances, strict=False)))
        with monkeypatch.context() as patch:
            if outlines:
                patch.setattr(OrderReader, "read", lambda *_, **__: None)
                patch.setattr(model, "predict", lambda t: known if t == text else real(model, t))
            return agent.ask(text)

    model = load_model(None)
    return give


FETCH = "pen, shelf, over here", 'give a "pen" at "shelf" to me'


def test_a_sure_outline_is_carried_out(order, house):
    assert order(*FETCH).outcome == "done"
    assert house.place_of("pen") == "with speaker"


def test_a_doubtful_one_is_read_back_with_its_branches_and_waits_for_a_yes(order, house):
    outline = 'go every "office" ; if see someone ; greet they'
    answer = order("each office, anybody in, hello", outline, chances=[0.5])
    assert answer.asking and not house.deeds
    assert all(part in answer.text for part in ("for every office", "if so", "greet"))
    order("yes")
    assert [person for _, person in house.did("say")] == ["ana", "bo"]


def test_the_read_back_says_where_from_and_what_is_to_be_said(order):
    outline = 'give a "pen" at "shelf" to name "Bo" ; tell they that "it leaks"'
    answer = order("pen, shelf, Bo, it leaks", outline, chances=[0.5])
    assert all(part in answer.text for part in ("pen", "shelf", "Bo", "it leaks"))


def test_outlines_that_come_to_the_same_deeds_add_up(order):
    longer = 'find a "pen" at "shelf" ; fetch it ; give it to me'
    assert order(*FETCH, longer, chances=[0.5, 0.45]).outcome == "done"


def test_an_outline_that_makes_no_program_gives_way_to_the_next(order, house):
    answer = order(FETCH[0], "else", FETCH[1], chances=[0.6, 0.3])
    assert answer.asking and "pen" in answer.text and not house.deeds


@pytest.mark.parametrize(
    "text", ["pen, kitchen, over here", "pen over here unless it leaks", "red pen over here"]
)
def test_an_outline_that_passes_over_words_that_matter_is_only_a_guess(order, house, text):
    assert order(text, 'give a "pen" to me').asking and not house.deeds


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
        "weigh up the shelf and hither with it",
        'compare heaviest all item at "shelf" ; give one to me',
    )
    assert house.did("give") == [("brick", "speaker")], answer


def test_a_question_does_not_run_on_into_its_branches(house):
    house.replies["ana"] = ["no"]
    Agent(house).ask("ask ana if she is ready if she is not tell her to hurry")
    assert all("hurry" not in question for _, question, _ in house.did("ask"))


def test_a_step_that_is_to_come_first_is_not_done_last(house):
    Agent(house).ask("Go to the kitchen, but wait ten seconds first")
    assert [call[0] for call in house.deeds] in ([], ["wait", "go_to"])


def test_a_corrected_number_is_not_passed_over(order, house):
    text = "three pens over here er make that two"
    assert order(text, 'give number "three" "pens" to me').asking and not house.deeds
