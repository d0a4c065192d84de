"""How a training run shows its progress."""

from collections.abc import Callable, Iterable
from typing import Any

Progress = Callable[[Iterable[Any], str, int], Iterable[Any]]
"""Takes items, a title and their number, and passes the items on."""
