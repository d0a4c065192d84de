"""An outline that may not be what was said is read back, and not obeyed."""

import pytest

from embodied_dialog import Agent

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


def test_the_read_back_has_both_conditions_and_says_where_a_round_ends(order):
    outline = 'go every "office" ; if see a "fan" and see a "pen" ; greet everyone ; come_back'
    text = order("office, fan, pen", outline, chances=[0.5]).text
    assert "so for the first and so for the second" in text and "greet that person" in text
    assert text.count("ends the round") == 1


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


@pytest.mark.parametrize("rest", ["then ask her again", "then come back", "and tell her too"])
def test_an_outline_that_lacks_a_step_is_only_a_guess(order, house, rest):
    answer = order(f"ask Ana if free, {rest}", 'ask name "Ana" "if free"')
    assert answer.asking and not house.deeds


@pytest.mark.parametrize(
    ("text", "outline"),
    [
        ("a hanger, counter, shelf", 'put a item at "counter" to "shelf"'),
        ("Ana, north office", 'find name "Ana" at "north office" ; guide they to there'),
        ("pen, Bo, shelf", 'give the "pen" to name "Bo" ; go "shelf" ; fetch it'),
        ("pen, shelf", 'fetch a "pen" at "shelf" ; put it to "shelf"'),
        ("pen, shelf", 'fetch a "pen" at "shelf" ; put it to there'),
    ],
)
def test_an_outline_that_makes_no_sense_of_the_words_is_not_obeyed(order, house, text, outline):
    order(text, outline)
    assert not house.deeds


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


@pytest.mark.parametrize(
    ("verb", "step"),
    [
        ("escort", "guide they to here"),
        ("protect", "follow they"),
        ("reassure", "tell they joke"),
        ("interview", "answer_question they"),
    ],
)
def test_a_step_that_no_word_asks_for_is_only_a_guess(order, house, verb, step):
    answer = order(f"find Ana and {verb} her", f'find name "Ana" ; {step}')
    assert answer.asking and not house.deeds


@pytest.mark.parametrize(
    ("text", "deed"),
    [
        ("find Bo and accompany him", ("follow", "bo")),
        ("accompany me", ("follow", "speaker")),
        ("accompany Bo to the kitchen", ("guide", "bo", "kitchen")),
    ],
)
def test_to_accompany_is_to_follow_unless_a_place_is_named(order, house, text, deed):
    house.person("speaker", "hall")
    order(text)
    assert house.deeds[-1] == deed
