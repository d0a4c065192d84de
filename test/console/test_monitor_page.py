"""The monitor in Chromium, on conversations that the dialog itself has stored."""

from datetime import UTC, datetime

import pytest
from console.browsing import open_page, shows
from console.history import failure, store, success, three_days

from embodied_dialog.core.task_reports import Mention, TroubleKind
from embodied_dialog.language.learned.examples import label_of, read_examples

pytestmark = pytest.mark.long


@pytest.fixture
def page():
    with open_page(timezone_id="Europe/Berlin") as page:
        yield page


def listed(page, count):
    shows(page, f"#total:text-is('{count}')")


def test_the_list_the_filter_and_the_summary_count_the_same_failures(each_database, serve, page):
    def in_vain(talk):
        talk.say("pick up the banana")
        talk.needs(TroubleKind.WHERE, subject=Mention("banana"))

    store(in_vain)
    store(lambda talk: [talk.say(text) for text in ("blorp", "zim zam", "gleep")])
    store(success)
    page.goto(f"{serve().address}monitor?failed=true")

    shows(page, "#figures dd")
    assert page.locator("#conversations .bad").all_inner_texts() == ["3 failures", "1 failure"]
    assert page.locator("#failures li").all_inner_texts() == [
        "did not understand what was said\n3",
        "could not find the banana\n1",
    ]


def test_a_rating_and_a_comment_are_stored_and_shown_as_what_they_are(serve, page):
    store(lambda talk: [talk.say(text) for text in ("1 star", "don't be so slow")])
    page.goto(f"{serve().address}monitor")

    assert "don't be so slow" in shows(page, ".verdict").inner_text()
    assert page.locator("[data-name=Understood] .pill").all_inner_texts() == ["rating", "comment"]


def test_back_and_forward_keep_the_address_and_the_view_together(serve, page):
    ids = three_days()
    page.goto(f"{serve().address}monitor")
    page.click(f"a[href='#{ids[0]}']")
    shows(page, "#about", ids[0])
    page.locator("#trend .day").last.click()
    listed(page, 1)
    page.select_option("[name=rating]", "5")
    listed(page, 0)

    page.go_back()
    assert "since=2030-05-04" in page.url and "rating" not in page.url
    listed(page, 1)
    assert page.input_value("[name=rating]") == ""
    page.go_back()
    listed(page, 4)
    shows(page, "#about", ids[0])
    assert page.input_value("[name=since]") == ""
    page.go_forward()
    shows(page, "#about", ids[3])


def test_an_unknown_id_or_an_empty_result_is_said_to_be_so(serve, page):
    three_days()
    page.goto(f"{serve().address}monitor#nothing")
    shows(page, "#turns", "No conversation has that id")
    shows(page, "#failures li", "could not open the fridge")

    page.select_option("[name=rating]", "3")
    shows(page, "#turns", "No conversation fits")


def test_a_day_has_the_offset_of_its_own_season(each_database, serve, page):
    store(success, datetime(2030, 1, 10, 22, 30, tzinfo=UTC))  # 23:30 in Berlin
    store(success, datetime(2030, 7, 10, 22, 30, tzinfo=UTC))  # 00:30 on the 11th
    address = serve().address
    for day in ("2030-01-10", "2030-07-11"):
        page.goto(f"{address}monitor?since={day}&until={day}")
        assert shows(page, "#total:not(:empty)").inner_text() == "1"


def test_a_robot_is_found_in_any_case_and_one_with_no_name_as_default(each_database, serve, page):
    names = {"ÉTAGE": store(success, robot="/étage"), "Default": store(failure, robot="/")}
    address = serve().address
    for typed, own in names.items():
        page.goto(f"{address}monitor?robot={typed}")
        assert shows(page, "#total:not(:empty)").inner_text() == "1"
        assert "/" not in shows(page, "#about", own).inner_text()


def test_a_half_typed_year_is_not_asked_about(serve, page):
    three_days()
    page.clock.install()
    page.goto(f"{serve().address}monitor")
    listed(page, 4)

    page.fill("[name=since]", "0020-05-04")
    page.clock.run_for(1000)
    assert "since" not in page.url
    page.fill("[name=since]", "2030-05-04")
    listed(page, 1)
    assert page.is_hidden("#problems")


def test_no_conversation_is_titled_start_over(serve, page):
    store(
        lambda talk: [
            talk.say(text) for text in ("hello", "start over", "where are you?", "start over")
        ]
    )
    page.goto(f"{serve().address}monitor")

    shows(page, "#conversations a")
    titles = page.locator("#conversations a > :first-child").all_inner_texts()
    assert titles == ["where are you?", "hello"]


def test_the_token_opens_the_monitor_and_a_wrong_one_does_not(serve, page, monkeypatch):
    monkeypatch.setenv("EMBODIED_DIALOG_CONSOLE_TOKEN", token := "correct horse battery")
    store(success)
    page.goto(f"{serve().address}monitor")
    page.fill("[name=token]", "another horse")
    page.click("button")
    shows(page, "#wrong")

    page.fill("[name=token]", token)
    page.click("button")
    page.click("nav >> text=Monitor")
    shows(page, "#conversations a", "pick up the mug")


def test_the_owner_says_what_a_sentence_meant_and_downloads_it_for_training(serve, page):
    def script(talk):
        talk.say("yoink the mug")
        talk.say("no")
        talk.say("pick up the mug")
        talk.end(finished=[0])
        talk.say("blorp")

    store(script)
    page.goto(f"{serve().address}monitor")
    listed(page, 1)
    page.click("#train")
    row = shows(page, "#sentences li", "yoink the mug")
    row.locator("input").fill("pick up the bowl")
    shows(page, "#sentences .bad", '"bowl" is not in the sentence')
    row.locator("button").click()
    shows(page, "#sentences code", "fetch")
    with page.expect_download() as download:
        page.click("#download")

    assert {each.text: label_of(each) for each in read_examples(download.value.path())} == {
        "yoink the mug": 'fetch the "mug"',
        "blorp": "!unknown",
    }
