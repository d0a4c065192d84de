"""The live page says only what is so, on the real graph."""

import json
import signal

import pytest
from cli.conftest import command  # noqa: F401
from console.browsing import open_page, shows, type_in
from graph.bridged import process_of
from graph.pages import held, order, visit
from graph.scenario import converse, listen, until
from graph.test_faults import frozen
from planning.robots import mission, thing

from embodied_dialog.ros import topics

pytestmark = pytest.mark.long

TABLE, DESK = "TableRound_02_1", "Desk_01_1"


def restart(nodes, name):
    (node := process_of(name)).kill()
    while node.is_running():
        nodes.check()


@pytest.fixture
def apples(tmp_path):
    """An apple in each of two rooms, and three bowls, of which one is broken."""
    objects = [
        thing(TABLE, "BreakRoom"),
        thing("Apple_1", on=TABLE),
        thing(DESK, "MainOffice"),
        thing("Apple_2", on=DESK),
        thing("Bowl_01_1", on=DESK),
        thing("Bowl_01_2", on=DESK),
        thing("Bowl_01_3", on=DESK, isBroken=True),
    ]
    path = tmp_path / "apples.json"
    path.write_text(json.dumps(mission("MainOffice", objects, ("Apple_1", "isScanned=true"))))
    return str(path)


def test_a_click_on_the_map_brings_that_very_thing_into_the_order(console, client, apples):
    with open_page() as page:
        visit(page, client, console(mission=apples))
        worlds = listen(client, topics.WORLD)
        converse(client, "look around")
        until(client, lambda: worlds and "apple" in [b.category for b in worlds[-1].beliefs])
        (far,) = (b.id for b in worlds[-1].beliefs if b.category == "apple")
        converse(client, "go to the break room and look around")
        page.click("#whole")

        page.fill("#text", "pick up please")
        page.locator("#text").evaluate("box => box.setSelectionRange(7, 7)")
        page.locator(f"#chart .thing[data-id='{far}']").dispatch_event("click")
        typed = page.input_value("#text")
        page.press("#text", "Enter")

        assert held(client, worlds) == [far]
        assert typed == "pick up the apple please"


@pytest.mark.parametrize("answer", ["the second one", "number 2"])
def test_the_numbers_on_the_page_are_those_that_the_robot_takes(console, client, apples, answer):
    with open_page() as page:
        visit(page, client, console(mission=apples))
        worlds = listen(client, topics.WORLD)
        converse(client, "look around")
        type_in(page, "pick up the bowl")
        chosen = shows(page, "#candidates button:nth-child(2)").get_attribute("data-id")
        type_in(page, answer)
        shows(page, f"#lines .user:text-is('{answer}') + .robot")

        assert "didn't" not in page.inner_text("#lines")
        assert held(client, worlds) == [chosen]


def test_the_plan_does_not_wait_for_an_answer_that_has_been_given(console, client, apples):
    with open_page() as page:
        visit(page, client, console(mission=apples))
        converse(client, "look around")
        for ending in ("no", "stop"):
            order(page, "pick up the bowl", "Waiting for an answer")
            order(page, ending, "Stopped")


def test_a_search_is_not_ticked_on_the_way_and_a_dead_planner_has_no_step(console, client, tap):
    with open_page() as page:
        visit(page, client, console())
        tap.hold = "GoTo"
        type_in(page, "find the banana in the break room")
        shows(page, "#steps .current", "go to the break room")
        assert page.locator("#steps .done", has_text="in the break room").count() == 0
        until(client, tap.holding.is_set)

        with frozen("task_planner"):
            shows(page, "#problems", "task_planner")
            page.locator("#steps .current").wait_for(state="detached")
        assert page.locator("#steps .done", has_text="break room").count() == 0


def test_an_order_that_a_restart_cuts_off_is_never_done(console, client, tap):
    with open_page() as page:
        visit(page, client, nodes := console())
        tap.hold = "GoTo"
        type_in(page, "go to the break room")
        until(client, tap.holding.is_set)
        restart(nodes, "dialog_manager")
        shows(page, "#lines .robot", "restart")
        until(client, tap.interrupted.is_set)
        shows(page, "#plan-status", "Stopped")

        restart(nodes, "console")
        shows(page, "#status", "Reconnecting")
        shows(page, "#status", "Ready")
        shows(page, "#plan-status", "Stopped")
        assert page.locator("#plan .done").count() == 0
        page.click("nav >> text=Monitor")
        shows(page, "#turns .turn:has-text('go to the break room') .pill", "stopped")
        assert "break room" not in " ".join(page.locator("[data-name=Done]").all_inner_texts())


def test_after_a_restart_the_transcript_has_both_sides_and_a_dividing_line(console, client, tap):
    with open_page() as page:
        visit(page, client, nodes := console())
        type_in(page, "where are you?")
        shows(page, "#lines .user ~ .robot", "main office")
        tap.hold = "GoTo"
        type_in(page, "go to the break room")
        until(client, tap.holding.is_set)
        nodes.close()
        tap.release()
        shows(page, "#status", "Reconnecting")

        console()
        shows(page, "#status", "Ready")
        page.reload()
        shows(page, "#lines .user:has-text('go to the break room') ~ .divider ~ .robot", "Hello")
        shows(page, "#lines .user:has-text('where are you?') + .robot", "main office")
        assert page.locator("#lines .user").count() == 2
        assert page.inner_text("#plan-status") == ""


def test_a_bag_replays_an_order_with_its_click(command, client, apples):  # noqa: F811
    running = command("up", "--mission", apples, "--perception", "oracle", "--record", "bag")
    running.line_with("ready")
    addresses, worlds = listen(client, topics.CONSOLE_ADDRESS), listen(client, topics.WORLD)
    until(client, lambda: addresses)
    with open_page() as page:
        page.goto(addresses[0].data)
        order(page, "look around")
        until(client, lambda: worlds and "bowl" in [b.category for b in worlds[-1].beliefs])
        bowl = next(b.id for b in worlds[-1].beliefs if b.category == "bowl")
        page.fill("#text", "pick up")
        page.locator(f"#chart .thing[data-id='{bowl}']").dispatch_event("click")
        page.press("#text", "Enter")
        shows(page, "#program .done", "pick up")
    running.process.send_signal(signal.SIGINT)
    running.finish()

    replayed = command("replay", "bag").finish()

    assert "The same as recorded" in replayed.stdout, replayed
