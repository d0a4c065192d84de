"""Clicks, touches and colours on the live page, with no graph behind it."""

import numpy as np
import pytest
from console.browsing import DESKTOP, fits_the_window, open_page, shows
from dialog.conversation import DOMAIN

from embodied_dialog.console.captions import Captions
from embodied_dialog.console.live import GraphStatus, LiveView
from embodied_dialog.console.scene import CameraImages
from embodied_dialog.core.beliefs import Belief, Room, World
from embodied_dialog.core.bodies import BodyState, SightingRef
from embodied_dialog.core.geometry import Box, Pose
from embodied_dialog.core.home.domain_merge import with_home
from embodied_dialog.core.home.edits import Change, HomeEdit
from embodied_dialog.core.home.home import Home
from embodied_dialog.core.masks import Mask
from embodied_dialog.core.observations import Moment

pytestmark = pytest.mark.long

SMALL = {"width": 320, "height": 640}
CONTRAST = """(tone) => {
  const pill = document.getElementById("status"), pen = new OffscreenCanvas(1, 1).getContext("2d");
  pill.className = `pill ${tone}`;
  const luminance = (...layers) => {
    for (const colour of layers) { pen.fillStyle = colour; pen.fillRect(0, 0, 1, 1); }
    const [r, g, b] = [...pen.getImageData(0, 0, 1, 1).data].map((byte) => byte / 255)
      .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
    return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
  };
  const { color, backgroundColor } = getComputedStyle(pill);
  const behind = getComputedStyle(document.body).backgroundColor;
  const ratio = luminance(color) / luminance(behind, backgroundColor);
  return Math.max(ratio, 1 / ratio);
}"""
"""WCAG's ratio."""


@pytest.fixture
def console(serve, captions):
    """A mug on a desk, which fills most of the picture."""

    def seen(rows, columns):
        pixels = np.zeros((100, 100), bool)
        pixels[rows, columns] = True
        return SightingRef(1, 0, Mask.from_indices(100, 100, np.flatnonzero(pixels)))

    desk = Belief(
        "desk_1",
        "desk",
        "Lab1",
        Box((0, 0, 0), (3, 3, 1)),
        sighting=seen(slice(20, 90), slice(10, 90)),
    )
    mug = Belief(
        "mug_1",
        "mug",
        "Lab1",
        Box((1, 0.5, 1), (1.1, 0.6, 1.1)),
        sighting=seen(slice(50, 60), slice(45, 55)),
    )
    body = BodyState("Lab1", pose=Pose((-1.0, 1.0, 0.0)))
    room = Room("Lab1", Box((-2, -1, 0), (4, 4, 0)))
    console, view = serve(), LiveView(captions)
    for event in (
        GraphStatus(attentive=True),
        CameraImages(1, (np.zeros((100, 100, 3), np.uint8),)),
        World(moment=Moment(1, 1, body), beliefs=(desk, mug), rooms=(room,)),
    ):
        view.handle(event)
    console.server.show(view.changes())
    return console


def click_on(page, selector, text=None):
    """With the mouse, so that whatever lies on top gets it."""
    box = shows(page, selector, text).bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=3)
    page.mouse.down()
    page.mouse.up()


def sent(page, console):
    while not console.inputs:
        page.wait_for_timeout(20)
    return console.inputs.pop()


@pytest.mark.parametrize("label", ["#tags text", "#chart .name"])
def test_a_click_on_a_label_is_for_that_thing_and_not_the_one_behind_it(console, label):
    with open_page() as page:
        page.goto(console.address)
        page.fill("#text", "take to the lab")
        page.locator("#text").evaluate("box => box.setSelectionRange(4, 4)")
        click_on(page, label, "mug")
        assert page.input_value("#text") == "take the mug to the lab"
        page.press("#text", "Enter")

        assert [click.belief for click in sent(page, console).clicks] == ["mug_1"]


def test_this_takes_a_click_from_before_or_after_and_a_click_can_be_taken_back(console):
    with open_page() as page:
        page.goto(console.address)
        for before, after in (("This is my medicine", ""), ("", "This is my medicine")):
            page.fill("#text", before)
            click_on(page, "#masks [data-id=mug_1]")
            page.keyboard.type(f"{after}\n")
            said = sent(page, console)
            (click,) = said.clicks
            assert (said.text, click.belief, click.words) == ("This is my medicine", "mug_1", "")
            assert click.pixel == pytest.approx((0.5, 0.55), abs=0.02)

        click_on(page, "#masks [data-id=mug_1]")
        page.click("#clicked .remove")
        page.press("#text", "Enter")
        assert not hasattr(sent(page, console), "clicks")


def test_two_fingers_and_the_buttons_zoom_the_map(console):
    with open_page(size=SMALL) as page:
        touch = page.context.new_cdp_session(page)
        touch.send("Emulation.setTouchEmulationEnabled", {"enabled": True, "maxTouchPoints": 2})
        page.goto(console.address)
        shows(page, "#chart .furniture")
        page.locator("#chart").scroll_into_view_if_needed()
        chart = page.locator("#chart").bounding_box()

        def width():
            return page.evaluate("document.querySelector('#chart .furniture').width.baseVal.value")

        def fingers(kind, *offsets):
            points = [{"x": 160 + dx, "y": chart["y"] + chart["height"] / 2} for dx in offsets]
            touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

        before = width()
        fingers("touchStart", -30, 30)
        for spread in (40, 50, 60):
            fingers("touchMove", -spread, spread)
        fingers("touchEnd")
        assert width() == pytest.approx(2 * before, rel=0.05)
        assert page.input_value("#text") == ""

        page.click("#zoom-out")
        assert width() < 1.5 * before


def test_both_pages_fit_the_smallest_phone(console):
    with open_page(size=SMALL) as page:
        page.goto(f"{console.address}monitor")
        shows(page, "#conversations .empty")
        assert fits_the_window(page)
        page.goto(console.address)
        shows(page, "#status", "Ready")
        page.evaluate("document.getElementById('status').textContent = 'Reconnecting'")
        assert fits_the_window(page)
        stop = page.locator("#stop").bounding_box()
        assert stop["x"] + stop["width"] <= SMALL["width"]


def test_every_status_can_be_read_in_both_themes(console):
    with open_page(size=DESKTOP) as page:
        page.goto(console.address)
        for theme in ("light", "dark"):
            page.emulate_media(color_scheme=theme)
            for tone in ("", "good", "warn", "bad", "accent"):
                assert page.evaluate(CONTRAST, tone) >= 4.5, (theme, tone)


def test_a_thing_with_no_outline_is_pointed_at_and_a_taught_one_is_removed(console):
    view = LiveView(Captions(with_home(DOMAIN, Home(photos={"my medicine": ["a.jpg", "b.jpg"]}))))
    console.server.show(section for section in view.changes() if section[0] == "known")
    with open_page() as page:
        page.on("dialog", lambda question: question.accept())
        page.goto(console.address)
        shows(page, "#masks path")
        box = page.locator("#frame").bounding_box()
        page.mouse.click(box["x"] + 0.95 * box["width"], box["y"] + 0.5 * box["height"])
        pointed = sent(page, console)
        assert (pointed.change, pointed.name) == (Change.SHOW, "")
        assert pointed.pixel == pytest.approx((0.95, 0.5), abs=0.01)

        shows(page, "#things li", "my medicine 2 photos").locator("button").click()
        assert sent(page, console) == HomeEdit(Change.FORGET_THING, target="my medicine")
