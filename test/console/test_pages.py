"""The pages in Chromium, with no graph behind them."""

from pathlib import Path

from console.browsing import PHONE, fits_the_window, open_page, shows, type_in
from console.history import MARKUP, store, three_days

from embodied_dialog.console.access import TOKEN_VARIABLE
from embodied_dialog.console.live import Condition, Line, LiveView, Mission, Talk
from embodied_dialog.core.beliefs import Belief, World
from embodied_dialog.core.reports import Mention, OrderState, OrderStatus


def test_the_monitor_filters_summarises_and_exports_on_a_phone(serve):
    ids, console = three_days(), serve()
    store(lambda talk: talk.say(MARKUP))
    with open_page(size=PHONE) as page:
        page.goto(f"{console.address}monitor")
        shows(page, "#conversations a", MARKUP).click()
        shows(page, "#turns [data-name=Heard]", MARKUP)
        shows(page, "#misunderstood li", "flibber the wug")
        assert page.locator("main img, main script").count() == 0
        assert fits_the_window(page)

        page.select_option("[name=rating]", "low")
        shows(page, "#total:text-is('2')")
        page.fill("[name=robot]", "other")
        shows(page, "#total:text-is('1')")
        shows(page, "#about", ids[2])
        shows(page, "#turns .bad", "could not open the fridge")
        with page.expect_download() as download:
            page.click("#csv")
        table = Path(download.value.path()).read_text()
        assert [name in table for name in ids] == [False, False, True, False]

        page.reload()
        shows(page, "#about", ids[2])


def test_behind_a_token_the_live_page_shows_what_was_said_as_text(serve, captions, monkeypatch):
    monkeypatch.setenv(TOKEN_VARIABLE, token := "correct horse battery")
    console, view = serve(), LiveView(captions)
    orders = (
        OrderState("a", OrderStatus.NEEDS_INPUT, f"wait(1)\ntell(speaker, {MARKUP!r})", 2),
        OrderState("b", OrderStatus.QUEUED, "wait(2)", utterances=(MARKUP,)),
    )
    for event in (
        Condition(attentive=True, problems=(MARKUP,)),
        Line(1, "user", MARKUP),
        Mission(MARKUP, (MARKUP,), (False,)),
        World(beliefs=(Belief("mug_1", "mug", room=MARKUP),)),  # as from a body with no camera
        Talk(asking=True, candidates=(Mention("mug", "mug_1"),), orders=orders),
    ):
        view.handle(event)
    console.server.show(view.changes())
    with open_page(size=PHONE) as page:
        page.goto(console.address)
        page.fill("[name=token]", token)
        page.click("button")
        for part in ("#problems", "#lines .user", "#title", "#subgoals li", "#inventory h3"):
            shows(page, part, MARKUP)
        shows(page, "#program [aria-current]", MARKUP)
        shows(page, "#queue li", MARKUP)
        shows(page, "#plan-status", "Waiting for an answer")
        assert page.locator("main img, main script, #problems *").count() == 0
        assert fits_the_window(page)

        page.click("#talk")
        shows(page, "#notice", "--speech")
        page.click("#inventory .candidate")
        type_in(page, "thanks")
        while len(console.inputs) < 2:
            page.evaluate("fetch('/icon.svg').then(() => 0)")

    picked, said = console.inputs
    assert (picked.belief, said.text) == ("mug_1", "thanks")
