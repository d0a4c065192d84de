"""An order's outline: symbols and copied words, and the tree that `config/outline.yaml` gives."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby
from typing import NamedTuple

from pydantic import BaseModel, ConfigDict

from embodied_dialog.core.domain_files import Version
from embodied_dialog.core.files import read_yaml, share_folder
from embodied_dialog.core.patterns import Pattern, parse_pattern

BETWEEN_STEPS = ";"
LIKE = "like"
"""The slot for a category. Such a symbol begins with `CATEGORY`."""
CATEGORY = "#"


class Span(NamedTuple):
    """Characters of the order."""

    start: int
    end: int


NO_SPAN = Span(0, 0)
Outline = Sequence[str | Span]


@dataclass(frozen=True)
class Node:
    kind: str
    parts: Mapping[str, "Node"] = field(default_factory=dict)
    span: Span = NO_SPAN
    """Of copied words, whose kind is the name of their slot."""

    def __getitem__(self, slot: str) -> "Node":
        return self.parts[slot]

    def kind_of(self, slot: str) -> str:
        return self.parts[slot].kind if slot in self.parts else ""

    def walk(self) -> Iterator["Node"]:
        yield self
        for part in self.parts.values():
            yield from part.walk()


class _OutlineFile(BaseModel):
    model_config = ConfigDict(extra="forbid")
    version: Version
    rules: dict[str, dict[str, str]]


@cache
def _rules() -> dict[str, dict[str, Pattern]]:
    rules = read_yaml(share_folder() / "config" / "outline.yaml", _OutlineFile).rules
    words = (w for kinds in rules.values() for text in kinds.values() for w in text.split("$")[1:])
    slots = {word.split()[0].rstrip("])") for word in words}
    return {
        rule: {kind: parse_pattern(text, slots) for kind, text in kinds.items()}
        for rule, kinds in rules.items()
    }


def steps_of(outline: Outline) -> list[Node]:
    """Raises `ValueError` if it is not well formed."""
    groups = groupby(outline, lambda symbol: symbol == BETWEEN_STEPS)
    return [_step(list(symbols)) for is_a_break, symbols in groups if not is_a_break]


def _step(symbols: Outline) -> Node:
    words = [symbol if isinstance(symbol, str) else "" for symbol in symbols]

    def fill(slot: str, at: int) -> Iterator[tuple[int, Node]]:
        symbol = symbols[at] if at < len(symbols) else ""
        if slot in _rules():
            for kind, pattern in _rules()[slot].items():
                yield from ((end, Node(kind, p)) for end, p in pattern.matches(words, at, fill))
        elif isinstance(symbol, Span):
            yield from [(at + 1, Node(slot, span=symbol))] * (slot != LIKE)
        elif slot == LIKE and symbol.startswith(CATEGORY):
            yield at + 1, Node(symbol.removeprefix(CATEGORY))

    for end, node in fill("step", 0):
        if end == len(symbols):
            return node
    raise ValueError(f"not a step: {' '.join(word or '...' for word in words)}")


def step_kinds() -> set[str]:
    """Most are the name of a skill."""
    return {*_rules()["step"], *_rules()["query"]}


def plain_symbols() -> list[str]:
    """All but those for categories."""
    patterns = (pattern for kinds in _rules().values() for pattern in kinds.values())
    return sorted({BETWEEN_STEPS, *(word for each in patterns for word in _words(each))})


def _words(pattern: Pattern) -> Iterator[str]:
    for part in (part for option in pattern.options for part in option):
        yield from _words(part) if isinstance(part, Pattern) else [part] * (part[0] != "$")


def conversation_text(turns: Sequence[str]) -> str:
    """The user's turns, as the one text that the model reads."""
    return " / ".join(turn.strip().rstrip(".") if len(turns) > 1 else turn for turn in turns)
