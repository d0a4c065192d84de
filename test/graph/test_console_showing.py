"""A thing is taught by a click in the console, on the stand-in robot."""

import pytest
from console.browsing import open_page, shows
from graph.pages import order, visit
from graph.test_robot import PARAMETERS, nodes_with
from perception.recognition.real import need_model

from embodied_dialog.core.home.folder import HOME_VARIABLE, HomeFolder
from embodied_dialog.ros import graph


@pytest.mark.long
def test_a_clicked_thing_is_learnt_listed_and_removed(start, client, tmp_path, monkeypatch):
    need_model()
    monkeypatch.setenv(HOME_VARIABLE, str(tmp_path))
    nodes = graph.agreeing([*nodes_with(), graph.NodeSpec(graph.CONSOLE)])
    with open_page() as page:
        page.on("dialog", lambda question: question.accept())
        visit(page, client, start(*nodes, params_file=PARAMETERS))
        order(page, "go to the mug")
        # A streaming camera redraws the outline all the time.
        box = page.wait_for_function(
            "() => masks.querySelector('[data-id^=mug]')?.getBoundingClientRect().toJSON()"
        ).json_value()
        page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.keyboard.type("This is my medicine\n")

        shows(page, "#things li", "my medicine 1 photo").locator("button").click()
        page.locator("#things").wait_for(state="detached")

    assert not HomeFolder.at(tmp_path).read().photos
