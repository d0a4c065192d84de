"""An owner works with the robot in the console, on a body with no camera."""

import pytest
from console.browsing import PHONE, fits_the_window, open_page, shows, type_in
from graph.pages import order, visit

from embodied_dialog.core.home.folder import HomeFolder
from embodied_dialog.ros import graph

pytestmark = pytest.mark.long

BODY = """
import pathlib, time

from fakes.house import House


class Offices(House):
    def __init__(self):
        super().__init__()
        self.add("mug1", "counter")
        self.add("mug2", "shelf")
        self.person("p1", "north office", "yes", name="Nadia")
        self.person("p2", "south office", "no", name="Sam")
        self.person("p3", "Priya's office", "no", name="Priya")

    def ask(self, person, question, options):
        gate = pathlib.Path(__file__).with_name("go on")
        while len(self.did("ask")) == 1 and not gate.exists():
            time.sleep(0.02)
        return super().ask(person, question, options)
"""
ROUND = "Go to every office and ask the person there if they want tea. If they do, say thank you."


@pytest.fixture
def page(start, client, tmp_path, monkeypatch, request):
    monkeypatch.setenv("PYTHONPATH", str(request.config.rootpath / "test"), prepend=":")
    (tmp_path / "mine.py").write_text(BODY)
    (tmp_path / "home").mkdir()
    (tmp_path / "home" / "home.yaml").write_text("people: {Priya: Priya's office, Tom: kitchen}")
    nodes = graph.at_home(
        [*graph.on_a_python_body(f"{tmp_path}/mine.py:Offices"), graph.NodeSpec(graph.CONSOLE)],
        str(tmp_path / "home"),
    )
    with open_page(size=PHONE) as page:
        visit(page, client, start(*graph.agreeing(nodes)))
        yield page


def test_a_round_shows_its_progress_its_branch_its_answers_and_who_spoke(page, tmp_path):
    type_in(page, ROUND)
    shows(page, "#program > .open small", "2 of 3: the south office")
    shows(page, "#program .open .current", "ask")
    shows(page, "#results li", "north office")
    shows(page, "#lines .robot:has-text('Robot to Nadia')", "tea")
    shows(page, "#lines .person:has-text('Nadia to the robot')", "yes")
    assert page.locator("#results li").count() == 1

    (tmp_path / "go on").touch()
    shows(page, "#plan-status", "Done")
    shows(page, "#program > .done small", "3 of 3")
    shows(page, "#program .skipped .skipped", "thank")
    assert page.locator("#results li").count() == 3
    assert fits_the_window(page)
    page.click("nav >> text=Monitor")
    shows(page, "#turns [data-name=Heard]", "From Sam")
    shows(page, "#turns [data-name=Said]", "To Nadia")


def test_a_listed_thing_is_clicked_and_a_plan_is_confirmed_with_a_button(page):
    shows(page, "#no-camera")
    order(page, "count the mugs in the living room")
    order(page, "count the mugs on the counter")
    page.fill("#text", "take to the hall, and flibber the wug")
    page.locator("#text").evaluate("box => box.setSelectionRange(5, 5)")
    page.locator("#inventory div", has_text="living room").locator("button").click()
    page.press("#text", "Enter")
    shows(page, "#program .next", "take the mug to the hall")
    page.click("#confirm-plan >> text=Yes")
    shows(page, "#inventory div:has(h3:text('hall')) button", "mug")
    shows(page, "#inventory div:has(h3:text('kitchen')) button", "mug")

    type_in(page, "go to the kitchen, and flibber the wug")
    page.click("#confirm >> text=No")
    page.locator("#confirm-plan").wait_for(state="hidden")
    shows(page, "#program .done", "take the mug to the hall")


def test_a_routine_and_a_person_are_listed_and_removed(page, tmp_path):
    type_in(page, "when I say tea time, go to the hall")
    type_in(page, "when I say tea time, go to the kitchen")
    shows(page, "#routines li", "go to the kitchen")
    shows(page, "#people li:has-text('Tom')", "in the kitchen")

    page.get_by_label("Remove Priya").click()  # Its question is dismissed.
    page.on("dialog", lambda question: question.accept())
    page.get_by_label("Remove tea time").click()
    page.locator("#routines").wait_for(state="detached")
    page.get_by_label("Remove Tom").click()
    page.locator("#people li", has_text="Tom").wait_for(state="detached")

    assert list(HomeFolder.at(tmp_path / "home").read().people) == ["Priya"]
