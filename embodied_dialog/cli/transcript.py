"""Prints the dialog."""

from rich.console import Console
from rich.text import Text

_console = Console(highlight=False, soft_wrap=True)


def show_user(text: str) -> None:
    _show("You:   ", "bold cyan", text)


def show_robot(text: str) -> None:
    _show("Robot: ", "bold green", text)


def _show(speaker: str, style: str, text: str) -> None:
    _console.print(Text.assemble((speaker, style), text.replace("\n", "\n" + " " * len(speaker))))
