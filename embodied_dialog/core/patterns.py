"""Sentence patterns: (a|b) is a choice, [a|b] may be left out, and $name is a slot."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

ANYTHING = "..."
"""Any words, or none."""
_TOKEN = re.compile(r"[()\[\]|]|[^\s()\[\]|]+")
_CLOSERS = {"(": ")", "[": "]"}
Filler = Callable[[str, int], Iterable[tuple[int, Any]]]
"""Given a slot's name and where it starts, each place where it may end, with its value."""
Match = tuple[int, Mapping[str, Any]]
"""Where it ends, and the value of each slot."""


@dataclass(frozen=True)
class Pattern:
    options: tuple[tuple["Pattern | str", ...], ...]

    def matches(self, words: Sequence[str], start: int, fill: Filler) -> Iterator[Match]:
        for option in self.options:
            yield from _sequence(option, words, start, fill)

    def first_words(self) -> Iterator[str]:
        for first, *_ in filter(None, self.options):
            yield from first.first_words() if isinstance(first, Pattern) else [first]


def parse_pattern(text: object, slots: Collection[str]) -> Pattern:
    if not isinstance(text, str):
        raise ValueError("should be a line of text: put one that starts with [ in quotes")
    return _group(iter(_TOKEN.findall(text.lower())), "", slots)


def after(phrases: Sequence[str], texts: Sequence[str], at: int) -> list[int]:
    """Each position that some of the phrases lead to from `at`, which is the first."""
    reached = {at}
    for here in range(at, len(texts)):
        for phrase in map(str.split, phrases if here in reached else ()):
            if texts[here : here + len(phrase)] == phrase:
                reached.add(here + len(phrase))
    return sorted(reached)


def _group(tokens: Iterator[str], closer: str, slots: Collection[str]) -> Pattern:
    options: list[list[Pattern | str]] = [[]]
    while (token := next(tokens, "")) != closer:
        if token in ("", *_CLOSERS.values()):
            raise ValueError("its brackets do not pair up")
        if token.startswith("$") and token[1:] not in slots:
            raise ValueError(f"{token} is not one of {', '.join(f'${s}' for s in slots)}")
        if token == "|":
            options.append([])
        elif token in _CLOSERS:
            options[-1].append(_group(tokens, _CLOSERS[token], slots))
        else:
            options[-1].append(token)
    return Pattern((*map(tuple, options), *[()] * (closer == "]")))


def _sequence(
    parts: Sequence[Pattern | str], words: Sequence[str], at: int, fill: Filler
) -> Iterator[Match]:
    if not parts:
        yield at, {}
        return
    for end, values in _part(parts[0], words, at, fill):
        for last, more in _sequence(parts[1:], words, end, fill):
            yield last, {**values, **more}


def _part(part: Pattern | str, words: Sequence[str], at: int, fill: Filler) -> Iterator[Match]:
    if isinstance(part, Pattern):
        yield from part.matches(words, at, fill)
    elif part == ANYTHING:
        yield from ((end, {}) for end in range(at, len(words) + 1))
    elif part.startswith("$"):
        yield from ((end, {part[1:]: value}) for end, value in fill(part[1:], at))
    elif at < len(words) and words[at] == part:
        yield at + 1, {}
