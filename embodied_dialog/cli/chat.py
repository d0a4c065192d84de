"""`chat`: a person types or speaks to the robot."""

import math
import os
import sys
import threading
import webbrowser
from collections import deque
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated

from typer import Option

from embodied_dialog.bodies.arena.missions import mission_texts, read_mission
from embodied_dialog.cli import interfaces, model_options, options
from embodied_dialog.cli.bodies import body_called, check_options
from embodied_dialog.cli.running_agent import running_agent
from embodied_dialog.cli.setup import Setup
from embodied_dialog.cli.stopping import Stopped
from embodied_dialog.cli.transcript import show_robot, show_user
from embodied_dialog.core.files import InputError
from embodied_dialog.ros import graph

if TYPE_CHECKING:
    from embodied_dialog.ros.clients.agent_client import AgentClient
    from embodied_dialog.ros.clients.console_listener import ConsoleListener

_ROBOT = "chat"
_FAREWELLS = ("quit", "exit")
_START_SECONDS = 30.0
_REPLY_SECONDS = 3.0


def chat(
    body: options.Body = "arena",
    body_args: options.BodyArgs = None,
    mission: options.Mission = "",
    home: options.Home = "",
    perception: options.Perception = None,
    checkpoint: options.Checkpoint = None,
    arena_host: options.ArenaHost = None,
    arena_port: options.ArenaPort = None,
    seed: options.Seed = 0,
    params_file: options.ParamsFile = None,
    console: interfaces.Console = "",
    speech: interfaces.Speech = False,
    recording: interfaces.Recording = None,
    llm_mode: model_options.LlmMode = None,
    llm_url: model_options.LlmUrl = "",
    llm_model: model_options.LlmModel = "",
    t5: model_options.T5 = None,
    browser: Annotated[bool, Option(help="Open the console, where there is a desktop.")] = True,
) -> None:
    """Talk to the robot. Piped lines are said one by one, each after the last is carried out."""
    given = {
        "--body-arg": body_args,
        "--mission": mission,
        "--home": options.is_a_home(home),
        "--perception": perception,
        "--checkpoint": checkpoint,
        "--arena-host": arena_host,
        "--arena-port": arena_port,
    }
    check_options(body, given)
    in_arena, mission = body == "arena", mission or body_called(body).mission
    setup = Setup(
        body=body,
        body_args=tuple(body_args or ()),
        mission=mission,
        home=home,
        # Any other is the robot that `up` starts: it has the same topics, and the same home.
        namespace=None if in_arena else "",
        perception=options.chosen_backend(perception, checkpoint),
        arena_host=arena_host,
        arena_port=arena_port,
        seed=seed,
        params_file=params_file,
        interfaces=interfaces.Interfaces(console, speech, recording),
        models=model_options.as_parameters(llm_mode, llm_url, llm_model, t5),
    )
    if in_arena:  # Its namespace differs each time, and what it is taught should last.
        os.environ.setdefault(graph.ROBOT_VARIABLE, _ROBOT)
    audible = False

    def hear(text: str) -> None:
        if audible:
            show_robot(text)

    with suppress(Stopped), running_agent(setup, hear) as client:
        from embodied_dialog.ros.clients.console_listener import ConsoleListener

        listener, typing = ConsoleListener(client, show_user), os.isatty(0)
        if speech or recording:
            client.wait(lambda: listener.speech, _START_SECONDS)
            if listener.speech and listener.speech.problem:
                print(f"Speech: {listener.speech.problem}.", end="\n\n")
        if browser and typing and setup.interfaces.has_console:
            _open_console(client, listener)
        _introduce(mission if in_arena else graph.NO_MISSION)
        for text in client.replies:
            show_robot(text)
        audible, peopled = True, body == "stand-in-robot"
        _converse(client, listener, typing=typing, recorded=recording is not None, peopled=peopled)
        audible = False
        if client.asking and in_arena:  # The next chat would take the question up.
            client.start_over()


def _open_console(client: "AgentClient", listener: "ConsoleListener") -> None:
    # With no desktop, a text browser would take over the terminal.
    desktop = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER")))
    if desktop and client.wait(lambda: listener.address, _START_SECONDS):
        threading.Thread(target=webbrowser.open, args=[listener.address], daemon=True).start()


def _introduce(mission: str) -> None:
    from embodied_dialog.console.live import MissionState, suggestions

    subgoals: list[str] = []
    if mission != graph.NO_MISSION:
        title, subgoals = mission_texts(read_mission(mission))
        print(f"Your mission: {title}".strip())
    sentences = suggestions(MissionState("", tuple(subgoals), (False,) * len(subgoals)))
    print("Try saying:", *dict.fromkeys(filter(None, [*subgoals, *sentences])), sep="\n- ")
    print('\nTell the robot what to do. "stop" interrupts it, and Ctrl-D leaves.', flush=True)


def _converse(
    client: "AgentClient",
    listener: "ConsoleListener",
    *,
    typing: bool,
    recorded: bool,
    peopled: bool,
) -> None:
    """With `peopled`, a piped line waits for simulated people to answer the robot's question."""
    lines: deque[str] = deque()
    threading.Thread(target=_read, args=[lines], daemon=True).start()
    announced = False

    def has_turn() -> bool:
        nonlocal announced
        if client.mission.error:
            raise InputError(client.mission.error)
        if client.idle and client.mission.done and not announced:
            announced = True
            print("Mission done, says the simulator.", flush=True)
        playing = recorded and listener.speech and listener.speech.listening
        if not lines or typing:
            return bool(lines)
        # Leaving takes the agent down, and with it any order from the console or the microphone.
        return not playing and (client.idle if lines[0].lower() in _FAREWELLS else client.served)

    def is_answered() -> bool:
        return not client.asking

    while client.wait(has_turn, math.inf):
        if peopled and not typing and client.asking and client.wait(is_answered, _REPLY_SECONDS):
            continue
        if (line := lines.popleft()).lower() in _FAREWELLS:
            return
        if not typing:
            show_user(line)
        listener.say(line)


def _read(lines: deque[str]) -> None:
    # Unbuffered: Python aborts at exit if a thread is waiting inside a buffered reader.
    with suppress(OSError), open(0, "rb", buffering=0, closefd=False) as stream:
        for raw in stream:
            if line := raw.decode(sys.getfilesystemencoding(), errors="replace").strip():
                lines.append(line)
    lines.append(_FAREWELLS[0])
