"""`film`: plays a mission in the console, and saves a screenshot and an animation of it."""

import io
import json
import os
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any

from typer import Argument

from embodied_dialog.cli import options
from embodied_dialog.cli.browser import chromium
from embodied_dialog.cli.running_agent import running_agent
from embodied_dialog.cli.setup import Setup
from embodied_dialog.core.extras import require
from embodied_dialog.core.files import InputError
from embodied_dialog.ros import graph
from embodied_dialog.storage.address import DATABASE_VARIABLE, NO_DATABASE

_PAGE = {
    "viewport": {"width": 1280, "height": 760},
    "color_scheme": "dark",
    "reduced_motion": "reduce",
}
_PATIENCE, _QUIET = 600.0, 1.5
"""Seconds."""
_MOST_FRAMES = 48
_STEP_MS, _SPEECH_MS, _END_MS = 450, 1100, 3000
_ANIMATION_SIZE = 960, 570
_ANIMATION = {"quality": 50, "method": 6, "minimize_size": True, "loop": 0}
_State = dict[str, Any]
"""Every section of the page."""


def film(
    folder: Annotated[Path, Argument(help="Gets console.png and console.webp.")],
    mission: options.Mission = graph.DEFAULT_MISSION,
    perception: options.Perception = None,
    checkpoint: options.Checkpoint = None,
    seed: options.Seed = 0,
) -> None:
    """Say a mission's subgoals in the console, and save a screenshot and an animation."""
    require("browser")
    from PIL import Image

    os.environ[DATABASE_VARIABLE] = NO_DATABASE
    sight = options.chosen_backend(perception, checkpoint)
    setup = Setup(mission=mission, perception=sight, seed=seed)
    with chromium() as browser, running_agent(setup) as client:
        from embodied_dialog.ros.clients.console_listener import ConsoleListener

        listener = ConsoleListener(client, lambda text: None)
        client.wait(lambda: listener.address, _PATIENCE)
        states = _play(browser.new_page(**_PAGE), listener.address, client)
        # A screenshot takes longer than a simulated step, so the page is shown them again.
        states = _thinned(states)
        shots = list(_replay(browser.new_page(**_PAGE), listener.address, states))
    frames = [Image.open(io.BytesIO(shot)).convert("RGB") for shot in shots]
    still = frames[max(range(len(states)), key=lambda at: _interest(states[at]))]
    spoken = (state["lines"]["lines"][-1:] for state in states[:-1])
    times = [_SPEECH_MS if last and last[0]["speaker"] == "user" else _STEP_MS for last in spoken]
    try:
        folder.mkdir(parents=True, exist_ok=True)
        still.save(folder / "console.png", optimize=True)
        first, *rest = (frame.resize(_ANIMATION_SIZE, Image.Resampling.LANCZOS) for frame in frames)
        animation = {"append_images": rest, "duration": [*times, _END_MS], **_ANIMATION}
        first.save(folder / "console.webp", save_all=True, **animation)
    except OSError as error:
        raise InputError(f"{folder}: cannot write the pictures ({error.strerror})") from None
    print(f"Saved console.png, and console.webp with {len(frames)} frames, in {folder}.")


def _play(page: Any, address: str, client: Any) -> list[_State]:
    """Clicks the first suggestion, or the first candidate, until the mission is done."""
    states: list[_State] = [{}]

    def note(message: str | bytes) -> None:
        if isinstance(message, str):
            states.append(states[-1] | json.loads(message))

    def settled(said: int) -> bool:
        page.wait_for_timeout(50)  # Playwright delivers the page's messages only while it waits.
        if len(client.replies) == said or not client.idle:
            return False
        # The first reply may overtake the news that a task is running, and the grid is on a timer.
        client.wait(lambda: False, _QUIET)
        page.wait_for_timeout(50)
        return bool(client.idle and not states[-1]["talk"]["busy"])

    page.set_default_timeout(1000 * _PATIENCE)
    page.on("websocket", lambda socket: socket.on("framereceived", note))
    page.goto(address)
    page.wait_for_selector("body:has(#masks path):has(#lines li):has(#problems[hidden])")
    for _ in range(3 * len(client.mission.goals)):
        if client.asking and not states[-1]["talk"]["candidates"]:
            break
        said = len(client.replies)
        page.locator("#candidates button" if client.asking else "#try button").first.click()
        client.wait(partial(settled, said), _PATIENCE)
        if client.mission.done:
            page.close()
            ready = (s for s in states if s and s["camera"]["masks"] and s["lines"]["lines"])
            return [s | {"condition": s["condition"] | {"name": ""}} for s in ready]
    raise InputError("the robot did not finish the mission from its subgoals: choose another")


def _thinned(states: list[_State]) -> list[_State]:
    """The last state with each picture and conversation, and of those an even choice."""

    def gist(state: _State) -> object:
        return state["camera"].get("image"), state["lines"]

    kept = [a for a, b in pairwise(states) if gist(a) != gist(b)]
    count = min(len(kept), _MOST_FRAMES - 1)
    return [*(kept[at * len(kept) // count] for at in range(count)), states[-1]]


def _replay(page: Any, address: str, states: list[_State]) -> Iterator[bytes]:
    sockets: list[Any] = []
    page.route_web_socket("**/live", lambda socket: sockets.append(socket))
    page.goto(address)
    while not sockets:
        page.wait_for_timeout(50)
    for state in states:
        sockets[0].send(json.dumps(state))
        page.wait_for_timeout(150)
        yield page.screenshot()


def _interest(state: _State) -> tuple[bool, bool, int]:
    """Highest in mid-task, with the step's target and much else in view."""
    steps, masks = state["plan"]["steps"], {mask["id"] for mask in state["camera"]["masks"]}
    aimed = any(step["state"] == "current" and step["target"] in masks for step in steps)
    ahead = sum(step["state"] == "next" for step in steps)
    return aimed, ahead > 1, len(masks)
