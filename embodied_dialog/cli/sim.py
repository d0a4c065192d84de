"""`sim`: runs the stand-in simulator alone."""

import time
from typing import Annotated

import typer

from embodied_dialog.cli import options
from embodied_dialog.cli.stand_in import open_stand_in
from embodied_dialog.cli.stopping import stop_requests
from embodied_dialog.ros import graph


def sim(
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 picks a free one.")] = (
        graph.ARENA_PORT
    ),
    host: Annotated[str, typer.Option(help="The address to listen on.")] = graph.LOOPBACK,
    seed: options.Seed = 0,
    failure_rate: Annotated[
        float, typer.Option(min=0, max=1, help="The share of commands that fail at random.")
    ] = 0.0,
) -> None:
    """Run the Arena stand-in until interrupted. Its client sends it the mission."""
    with (
        stop_requests() as stop,
        open_stand_in(host, port, seed, failure_rate=failure_rate) as stand_in,
    ):
        print(f"The Arena stand-in is listening on {host}:{stand_in.port}", flush=True)
        while not stop.number:
            time.sleep(0.1)
