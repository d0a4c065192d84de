"""Joins the commands, and turns an error that the user can fix into one line."""

import sys

import typer

from embodied_dialog.cli.bench.main import bench
from embodied_dialog.cli.chat import chat
from embodied_dialog.cli.demo import demo
from embodied_dialog.cli.doctor.main import doctor
from embodied_dialog.cli.export_models import export_models
from embodied_dialog.cli.film import film
from embodied_dialog.cli.monitor import monitor
from embodied_dialog.cli.parse import parse
from embodied_dialog.cli.record import record
from embodied_dialog.cli.replay import replay
from embodied_dialog.cli.sim import sim
from embodied_dialog.cli.train import train
from embodied_dialog.cli.up import up
from embodied_dialog.core.files import InputError
from embodied_dialog.ros.startup.processes import NodeDied

app = typer.Typer(
    help="Talk to a robot: it understands, looks, remembers, plans, acts and asks.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in (demo, chat, up, record, replay, sim, parse, monitor, doctor, export_models, film):
    app.command()(command)
app.add_typer(bench, name="bench")
app.add_typer(train, name="train")


def main() -> None:
    try:
        app(prog_name="embodied-dialog")
    except (InputError, NodeDied) as error:
        if not (isinstance(error, NodeDied) and error.explained):
            print("error:", *str(error).splitlines(), file=sys.stderr)
        sys.exit(1)
