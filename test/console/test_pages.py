"""The pages in Chromium, with no graph behind them."""

from pathlib import Path

import pytest
from console.browsing import PHONE, fits_the_window, open_page, shows, type_in
from console.history import MARKUP, store, three_days
from dialog.conversation import DOMAIN

from embodied_dialog.console.access import TOKEN_VARIABLE
from embodied_dialog.console.captions import Captions
from embodied_dialog.console.live import GraphStatus, LiveView, MissionState, Talk
from embodied_dialog.core.beliefs import Belief, World
from embodied_dialog.core.bodies import BodyInfo, BodyState
from embodied_dialog.core.geometry import Pose
from embodied_dialog.core.home.domain_merge import with_home
from embodied_dialog.core.home.edits import Change, HomeEdit
from embodied_dialog.core.home.home import Home
from embodied_dialog.core.observations import Moment
from embodied_dialog.core.overview import (
    Item,
    OrderResult,
    Overview,
    ProgramStep,
    StepState,
    TranscriptLine,
)
from embodied_dialog.core.task_reports import Mention, OrderState, OrderStatus

pytestmark = pytest.mark.long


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
    order, item = OrderState("a", OrderStatus.NEEDS_INPUT, MARKUP), (Item("b", MARKUP, MARKUP),)
    steps = (ProgramStep(MARKUP, StepState.WAITING, MARKUP),)
    for event in (
        GraphStatus(attentive=True, problems=(MARKUP,)),
        TranscriptLine(1, "c", False, MARKUP),
        TranscriptLine(2, "c", True, MARKUP, MARKUP),
        Overview(order, steps, (OrderResult(MARKUP, MARKUP),), queue=item, routines=item),
        MissionState(MARKUP, (MARKUP,), (False,)),
        World(beliefs=(Belief("mug_1", "mug", room=MARKUP),)),  # as from a body with no camera
        Talk(asking=True, candidates=(Mention("mug", "mug_1"),)),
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


def test_places_are_added_renamed_and_removed_on_the_map(serve):
    home = Home(
        rooms={"lab 2": [0, 0]},
        places={MARKUP[:42]: [1, -1], "Tom's desk": [2, 1, 1.57]},
        dock=[-2, 1],
    )
    console, view = serve(), LiveView(Captions(with_home(DOMAIN, home)))
    view.handle(BodyInfo(1, ("name_place",), ()))
    view.handle(World(moment=Moment(1, 1, BodyState(pose=Pose((0.0, -1.0, 0.0))))))
    console.server.show(view.changes())
    with open_page() as page:

        def pin(name):
            return page.locator(".pin", has_text=name).locator("circle")

        def sent(count):
            while len(console.inputs) < count:
                page.wait_for_timeout(20)
            return console.inputs[-1]

        page.goto(console.address)
        page.click("#whole")
        page.click("#edit-places")
        lab, desk = (pin(name).bounding_box() for name in ("lab 2", "Tom's desk"))
        page.mouse.click(desk["x"] + desk["width"] / 2, lab["y"] + lab["height"] / 2)
        page.fill("#place-name", "front door")
        page.fill("#place-heading", "90")
        page.press("#place-name", "Enter")
        added = sent(1)
        assert (added.change, added.name) == (Change.PLACE, "front door")
        assert (added.spot.x, added.spot.y, added.spot.yaw) == pytest.approx((2, 0, 1.57), abs=0.05)

        pin("Tom's desk").click()
        page.fill("#place-name", "Ana's desk")
        page.click("#place-save")
        assert sent(2) == HomeEdit(Change.RENAME, "Ana's desk", "Tom's desk")
        pin("lab 2").click()
        page.click("#place-remove")
        assert sent(3) == HomeEdit(Change.REMOVE, target="lab 2")
        assert page.locator("main img, main script").count() == 0
