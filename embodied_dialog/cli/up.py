"""`up`: runs the agent's nodes, for other ROS programs to talk to."""

import math
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from embodied_dialog.cli import interfaces, model_options, options
from embodied_dialog.cli.bodies import body_called, check_options
from embodied_dialog.cli.running_agent import running_agent
from embodied_dialog.cli.setup import Setup
from embodied_dialog.cli.stopping import Stopped
from embodied_dialog.cli.transcript import show_robot
from embodied_dialog.ros import graph

_Nodes = list[str] | None


def up(
    body: options.Body = "arena",
    body_args: options.BodyArgs = None,
    mission: options.Mission = "",
    home: options.Home = "",
    namespace: Annotated[str, typer.Option(metavar="NS", help="For every node and topic.")] = "",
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
    only: Annotated[_Nodes, typer.Option(metavar="NODE", help="Start no other nodes.")] = None,
    without: Annotated[_Nodes, typer.Option(metavar="NODE", help="It runs elsewhere.")] = None,
    network: options.Network = False,
    record: Annotated[
        Path | None, typer.Option(metavar="BAG", help="Record the run to this new folder.")
    ] = None,
    log_level: Annotated[options.LogLevel, typer.Option(help="Of the nodes.")] = (
        options.LogLevel.INFO
    ),
) -> None:
    """Run the nodes until interrupted. Prints 'ready' once every node is."""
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
    setup = Setup(
        body=body,
        body_args=tuple(body_args or ()),
        mission=mission or body_called(body).mission,
        home=home,
        perception=options.chosen_backend(perception, checkpoint),
        arena_host=arena_host,
        arena_port=arena_port,
        seed=seed,
        params_file=params_file,
        interfaces=interfaces.Interfaces(console, speech, recording),
        models=model_options.as_parameters(llm_mode, llm_url, llm_model, t5),
        namespace=namespace,
        log_level=log_level,
        only=tuple(only or ()),
        without=tuple(without or ()),
        network=network,
        more_nodes=(graph.recorder(options.new_bag(record)),) if record else (),
    )
    with suppress(Stopped), running_agent(setup, show_robot) as client:
        print("ready", flush=True)
        client.wait(lambda: False, math.inf)
