"""`parse`: prints the reading of an utterance."""

import json
from dataclasses import fields, is_dataclass
from enum import Enum
from typing import Annotated

import typer

from embodied_dialog.cli.options import ModelFolder
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.events import Heard
from embodied_dialog.core.program import Program
from embodied_dialog.language.parser import UtteranceParser


def parse(
    text: Annotated[list[str], typer.Argument(help="What a user might say.")],
    domain: Annotated[str, typer.Option(help="A shipped domain, or a folder.")] = "arena",
    model: ModelFolder = None,
) -> None:
    """Print what was understood, as JSON."""
    for reading in UtteranceParser(Domain.load(domain), model=model).handle(Heard(" ".join(text))):
        print(json.dumps(_plain(reading), indent=2))


def _plain(value: object) -> object:
    """Like `dataclasses.asdict`, but a program gives its text, and an enum its name."""
    if isinstance(value, Program):
        return value.text
    if isinstance(value, Enum):
        return value.name.lower()
    if is_dataclass(value):
        return {field.name: _plain(getattr(value, field.name)) for field in fields(value)}
    if isinstance(value, tuple):
        return [_plain(item) for item in value]
    return value
