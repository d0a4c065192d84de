"""`record`: a bag of an agent that is running, or of one that it starts."""

import math
import re
import sys
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from embodied_dialog.bodies.arena.missions import briefing, read_mission
from embodied_dialog.cli import options
from embodied_dialog.cli.bodies import body_called, check_options
from embodied_dialog.cli.demo import play
from embodied_dialog.cli.interfaces import Interfaces
from embodied_dialog.cli.running_agent import check_namespace, import_client, running_agent
from embodied_dialog.cli.setup import Setup
from embodied_dialog.cli.stopping import Stopped, stop_requests
from embodied_dialog.cli.transcript import show_robot, show_user
from embodied_dialog.core.files import InputError
from embodied_dialog.ros import graph
from embodied_dialog.ros.startup import dds
from embodied_dialog.ros.startup.processes import NodeProcesses

_TOPIC = re.compile(r"/?[A-Za-z_]\w*(/[A-Za-z_]\w*)*", re.ASCII)
_FINDING = 10.0
_LAST_MESSAGES = 1.0
"""Seconds for what has been published to reach the recorder."""
_Texts = list[str] | None


def record(
    bag: Annotated[Path, Argument(help="The folder to make.")],
    namespace: Annotated[str, Option(metavar="NS", help="That of the running agent.")] = "",
    topic: Annotated[_Texts, Option(metavar="NAME", help="Record this too, such as tf.")] = None,
    duration: Annotated[float, Option(min=0, help="Seconds, in place of Ctrl-C.")] = math.inf,
    network: options.Network = False,
    mission: Annotated[
        str, Option(metavar="FILE", help="Start an agent, and have it play this mission.")
    ] = "",
    say: Annotated[
        _Texts, Option(metavar="TEXT", help="Start an agent, and say this, not the briefing.")
    ] = None,
    body: options.Body = "arena",
    body_args: options.BodyArgs = None,
    home: Annotated[
        str, Option(metavar="FOLDER", help="For an agent that it starts, which has none otherwise.")
    ] = "",
    perception: options.Perception = None,
    checkpoint: options.Checkpoint = None,
    seed: options.Seed = 0,
    params_file: options.ParamsFile = None,
) -> None:
    """Record the running agent to a rosbag2 MCAP bag, or start an agent and record that."""
    for name in topic or ():
        if not _TOPIC.fullmatch(name):
            raise InputError(f"--topic is '{name}', which is not the name of a topic")
    check_options(body, {"--body-arg": body_args, "--home": options.is_a_home(home)})
    recorder = graph.recorder(options.new_bag(bag), *topic or ())
    setup = Setup(
        body=body,
        body_args=tuple(body_args or ()),
        home=home,
        mission=mission or body_called(body).mission,
        perception=options.chosen_backend(perception, checkpoint),
        seed=seed,
        params_file=params_file,
        interfaces=Interfaces("none"),
    )
    with suppress(Stopped):
        if mission or say:
            own = replace(setup, namespace=namespace or None, network=network)
            _start_and_record(replace(own, more_nodes=(recorder,)), say or (), duration)
        elif perception or checkpoint or params_file or seed or body != "arena":
            raise InputError(
                "those options are for an agent that it starts: add --mission or --say"
            )
        else:
            _join_and_record(recorder, namespace, duration, network=network)
    if (bag / "metadata.yaml").exists():
        size = sum(file.stat().st_size for file in bag.iterdir())
        print(f"Wrote {bag}, {size / 1e6:.1f} MB.")


def _start_and_record(setup: Setup, texts: Sequence[str], duration: float) -> None:
    if not texts and setup.body not in ("arena", "stand-in-robot"):
        raise InputError(f"--body {setup.body} has no briefing to read out: add --say")
    with running_agent(replace(setup, forgetful=True), show_robot) as client:
        if not texts:
            play(client, briefing(read_mission(setup.mission)), duration)
        for text in texts:
            show_user(text)
            client.say(text)
            client.wait(lambda: client.idle, duration)
        client.wait(lambda: False, _LAST_MESSAGES)


def _join_and_record(
    recorder: graph.NodeSpec, namespace: str, duration: float, *, network: bool
) -> None:
    check_namespace(namespace)
    client_type, domain = import_client(), dds.chosen_domain() or 0
    nodes = NodeProcesses([recorder], namespace=namespace, log_level="warn")
    with ExitStack() as stack:
        stop = stack.enter_context(stop_requests())
        if not network:
            dds.stay_on_loopback()
        client = client_type(namespace, check=partial(stop.check_with, nodes.check))
        stack.enter_context(client)

        def found() -> bool:
            return graph.full_name(namespace, "dialog_manager") in client.health

        if not client.wait(found, _FINDING):
            where = f"{graph.full_name(namespace, '')} of ROS domain {domain}"
            print(
                f"Waiting for an agent in {where}. Start one with `up`, or see --help.",
                file=sys.stderr,
            )
            client.wait(found, math.inf)
        stack.enter_context(nodes)
        client.wait_until_ready(nodes.names)
        print("recording", flush=True)
        with suppress(Stopped):
            client.wait(lambda: False, duration)
