"""The console in Chromium, on the real graph."""

import json

import pytest
from console.browsing import open_page, shows, type_in
from fakes.hooks import webhook
from graph.pages import held, visit
from graph.scenario import listen, until
from graph.test_faults import frozen
from graph.test_parity import mission_with_two_mugs
from speech.models import write_wav

from embodied_dialog.ros import graph, topics

pytestmark = pytest.mark.long

COUNT_SOUND = """
window.recorded = window.played = 0;
window.AudioWorkletNode = class extends AudioWorkletNode {
  constructor(...given) {
    super(...given);
    this.port.addEventListener("message", ({ data }) => {
      window.recorded += data.length / this.context.sampleRate;
    });
  }
};
window.AudioBufferSourceNode = class extends AudioBufferSourceNode {
  start() { window.played += this.buffer.duration; super.start(); }
};
"""
"""Seconds that the page has taken from the microphone, and has played."""


def test_a_mission_is_finished_and_then_found_in_the_monitor(console, client):
    with open_page() as page, webhook() as hook:
        visit(page, client, console(webhook=hook.url))
        shows(page, "#try button", "broken mug")
        subgoals = page.locator("#try button").all_inner_texts()
        assert len(subgoals) == 3

        type_in(page, subgoals[0])
        shows(page, "#held", "mug")
        for done, subgoal in enumerate(subgoals[1:], 1):
            # A click any sooner would replace the task that is running.
            shows(page, "#score", f"{done} of 3")
            shows(page, "#try button", subgoal).click()
        shows(page, "#score", "Complete")

        until(client, lambda: client.mission.done)
        shows(page, "#steps .done", "put the mug on the")
        for drawn in ("#masks path", "#chart .room.here", "#chart .thing", "#chart .body"):
            shows(page, drawn)
        assert page.get_attribute("#chart .trail", "points").count(" ") >= 2
        shows(page, "#plan-status", "Done")
        shows(page, "#lines .robot", "1 to 5")
        type_in(page, "two")
        until(client, lambda: hook.alerts)

        page.click("nav >> text=Monitor")
        page.fill("[name=id]", hook.alerts[0]["conversation"][:8])
        page.select_option("[name=rating]", "2")
        shows(page, "#conversations a", subgoals[0]).click()
        repair = shows(page, "#turns .turn", subgoals[1])
        assert "repair" in repair.locator("[data-name=Understood]").inner_text()
        assert "time machine" in repair.locator("[data-name=Done]").inner_text()


def test_a_click_answers_the_button_stops_and_a_restart_is_survived(console, client, tap, tmp_path):
    (path := tmp_path / "two-mugs.json").write_text(json.dumps(mission_with_two_mugs()))
    with open_page() as page:
        visit(page, client, nodes := console(mission=str(path)))
        worlds = listen(client, topics.WORLD)

        type_in(page, "pick up the mug")
        shows(page, "#candidates button:nth-child(2)")
        type_in(page, "show me")
        shows(page, "#masks .candidate.target")
        other = shows(page, "#chart .thing.candidate:not(.target)")
        chosen = other.get_attribute("data-id")
        other.click()
        shows(page, "#held", "mug")
        assert held(client, worlds) == [chosen]

        tap.hold = "GoTo"
        type_in(page, "go to the break room")
        shows(page, "#steps .current", "go to the break room")
        until(client, tap.holding.is_set)
        page.click("#stop")
        until(client, tap.interrupted.is_set)
        shows(page, "#plan-status", "Stopped")

        nodes.close()
        shows(page, "#status", "Reconnecting")
        client.wait(lambda: False, 1.0)  # Their last reports may still be on their way.
        client.health.clear()
        worlds.clear()
        client.wait_until_ready(console(mission=str(path)).names)
        until(client, lambda: worlds and worlds[-1].moment.room)
        shows(page, "#status", "Ready")
        type_in(page, "where are you?")
        shows(page, "#lines li:has-text('where are you?') ~ .robot", "main office")


def test_push_to_talk_is_heard_and_the_reply_comes_back_as_sound(console, client, tmp_path):
    microphone = write_wav(tmp_path / "voice.wav", ["Go to the reception."], 48_000, 2)
    devices = {"microphone": "none", "loudspeaker": "none"}
    with open_page(
        "--use-fake-ui-for-media-stream",
        "--use-fake-device-for-media-stream",
        f"--use-file-for-fake-audio-capture={microphone}%noloop",
    ) as page:
        page.add_init_script(COUNT_SOUND)
        visit(page, client, console(graph.NodeSpec(graph.SPEECH, devices)))

        shows(page, "#talk:not(.absent)").hover()
        page.mouse.down()
        page.wait_for_function("() => window.recorded > 3.5")
        page.mouse.up()

        shows(page, "#lines .user", "Go to the reception")
        shows(page, "#steps .done", "go to the reception")
        page.wait_for_function("() => window.played > 0.5")


def test_the_page_follows_a_program_and_its_queue(console, client):
    with open_page() as page:
        visit(page, client, console())
        type_in(page, "go to the reception, wait for ten minutes and then go to the break room")
        shows(page, "#program [aria-current]", "wait 600 seconds")
        shows(page, "#steps .done", "go to the reception")
        type_in(page, "turn left")
        type_in(page, "turn around")
        shows(page, "#queue li", "turn around")
        page.get_by_label("Remove turn left").click()
        shows(page, "#queue li:first-child", "turn around")
        assert page.inner_text("#plan-status") == ""

        page.click("#stop")
        shows(page, "#plan-status", "Stopped")
        shows(page, "#program .stopped", "wait 600 seconds")
        assert page.locator("#queue li").count() == 0
        assert page.locator("#on-hold span").all_inner_texts() == ["turn around"]
        page.click("#on-hold .remove")
        shows(page, "#lines .robot", "turn around")
        page.locator("#on-hold li").wait_for(state="detached")
        page.click("nav a:text-is('Monitor')")
        shows(page, "#turns summary").click()
        shows(page, "#turns pre", "wait(600)")


def test_stop_reaches_the_body_while_the_dialog_is_silent_and_the_page_says_so(
    console, client, tap
):
    with open_page() as page:
        visit(page, client, console())
        tap.hold = "GoTo"
        type_in(page, "go to the break room")
        until(client, tap.holding.is_set)
        with frozen("dialog_manager"):
            page.click("#stop")
            until(client, tap.interrupted.is_set)
            shows(page, "#notice", "has not confirmed the stop")
