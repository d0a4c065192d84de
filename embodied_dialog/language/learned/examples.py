"""The parser's training examples, and their text form: `sentence => outline`."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from embodied_dialog.core.files import InputError, read_text
from embodied_dialog.core.readings import DialogAct
from embodied_dialog.language.learned.outlines import Outline, Span, steps_of

ARROW = " => "
_SYMBOL = re.compile(r'"([^"]+)"|([^\s;]+|;)')
_MOST_BYTES = 5_000_000


@dataclass(frozen=True)
class Example:
    text: str
    act: str
    outline: Outline = ()
    """Of a command. Empty if it is not known, and then only the act is learnt."""


def read_example(line: str) -> Example:
    """Quoted words are the first such after the last quoted, or else the first in the sentence."""
    text, _, label = (part.strip() for part in line.partition(ARROW))
    if label.startswith("!"):
        return Example(text, DialogAct(label[1:]))
    outline, after = list[str | Span](), 0
    for quoted, symbol in _SYMBOL.findall(label):
        if quoted:
            words = re.compile(rf"(?<!\w){re.escape(quoted)}(?!\w)", re.IGNORECASE)
            if not (found := words.search(text, after) or words.search(text)):
                raise ValueError(f'"{quoted}" is not in the sentence')
            after = found.end()
        outline.append(Span(*found.span()) if quoted and found else symbol)
    if not steps_of(outline):
        raise ValueError(f"has no{ARROW}and outline")
    return Example(text, DialogAct.DIRECTIVE, tuple(outline))


def label_of(example: Example) -> str:
    parts = (
        f'"{example.text[slice(*s)].lower()}"' if isinstance(s, Span) else s
        for s in example.outline
    )
    return " ".join(parts) or f"!{example.act}"


def read_examples(path: Path) -> Iterator[Example]:
    for number, line in enumerate(read_text(path, _MOST_BYTES).splitlines(), 1):
        try:
            yield from [read_example(line)] if line.strip() and line[0] != "#" else []
        except ValueError as error:
            raise InputError(f"{path}, line {number}: {error}") from None
