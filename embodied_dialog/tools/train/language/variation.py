"""Data augmentation for sentences: other names, no punctuation, and typing errors."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from random import Random

from embodied_dialog.core.readings import DialogAct
from embodied_dialog.language.learned.examples import Example
from embodied_dialog.language.learned.outlines import Span, steps_of
from embodied_dialog.tools.train.language.generator import Generator, plural

_LISTS = {
    "item_name": "[{item}|{item}|{stuff}]",
    "place_name": "[{room}|{spot}]",
    "room_name": "{room}",
    "room_kind": "{kind}",
    "name": "{name}",
    "colour": "{colour}",
    "clothes": "{clothes}",
}
"""For each kind of copied words, what may stand in for them."""
_RENAMED, _REWORDED, _UNPUNCTUATED, _MISTYPED = 0.65, 0.35, 0.2, 0.08
_DESCRIBED, _HEARSAY = 0.4, 0.3


def renamed(example: Example, generator: Generator, random: Random) -> Example:
    """Each name changes wherever it stands, so "Ana's office" changes with Ana."""
    names: dict[str, str] = {}
    for node in (node for step in steps_of(example.outline) for node in step.walk()):
        old = example.text[slice(*node.span)]
        if old and node.kind in _LISTS and "'" not in old and random.random() < _RENAMED:
            new = generator.expand(_LISTS[node.kind], random)[0]
            several = old.endswith("s") and node.kind in ("item_name", "room_kind", "clothes")
            names[old.lower()] = plural(new) if several and not new.endswith("s") else new
    either = "|".join(map(re.escape, sorted(names, key=len, reverse=True))) or "(?!)"
    return _edited(example, rf"(?i)(?<!\w)(?:{either})(?!\w)", lambda old: names[old.lower()])


def reworded(example: Example, generator: Generator, random: Random) -> Example:
    groups = (line.split("|") for line in generator.phrases["alike"])
    alike = {words: group for group in groups for words in group}
    either = "|".join(sorted(alike, key=len, reverse=True))

    def other(old: str) -> str:
        return random.choice(alike[old.lower()]) if random.random() < _REWORDED else old

    return _edited(example, rf"(?i)\b(?:{either})\b", other)


def qualified(example: Example, generator: Generator, random: Random) -> Example:
    """With words that must not be passed over: an adjective, a proviso, or hearsay."""
    text, nodes = (
        example.text.rstrip(".?! "),
        [n for s in steps_of(example.outline) for n in s.walk()],
    )
    names = [node.span for node in nodes if node.kind in ("item_name", "place_name")]
    if (luck := random.random()) < _DESCRIBED and names:
        name, adjective = (
            text[slice(*random.choice(names))],
            generator.expand("{adjective}", random)[0],
        )
        return _edited(example, rf"\b{re.escape(name)}\b", lambda old: f"{adjective} {old}")
    if luck > 1 - _HEARSAY and text.split()[0].lower() in example.outline:
        return Example(
            f"{generator.expand('{hearsay_lead}', random)[0]} {text}", DialogAct.OUT_OF_DOMAIN
        )
    if any(node.span.end >= len(text) and node.kind not in _LISTS for node in nodes):
        return example  # It would be part of the message.
    whole = (
        text
        + random.choice((" ", " ", ", ", ". "))
        + (words := generator.expand("{proviso}", random)[0])
    )
    return Example(
        whole,
        example.act,
        ("unknown", Span(len(whole) - len(words), len(whole)), ";", *example.outline),
    )


def roughened(example: Example, random: Random) -> Example:
    if random.random() < _UNPUNCTUATED:
        example = _edited(example, r"[,;?!\"“”]|[.:](?!\d)", lambda old: " ")
    if random.random() < _MISTYPED and (words := re.findall(r"[a-z]{4,}", example.text)):
        word = random.choice(words)
        at = random.randrange(1, len(word) - 1)
        slips = (word[:at] + word[at + 1 :], word[:at] + word[at + 1] + word[at] + word[at + 2 :])
        example = _edited(example, rf"\b{word}\b", lambda old: random.choice(slips))
    return example


def joined(first: Example, link: str, second: Example) -> Example:
    lead = first.text.rstrip(".?! ") + link
    moved = (
        Span(*(at + len(lead) for at in s)) if isinstance(s, Span) else s for s in second.outline
    )
    return replace(first, text=lead + second.text, outline=(*first.outline, ";", *moved))


def _edited(example: Example, pattern: str, new: Callable[[str], str]) -> Example:
    """The outline's spans move with their words."""
    spans = [symbol for symbol in example.outline if isinstance(symbol, Span)]
    edits = [
        (*match.span(), new(match[0]))
        for match in re.finditer(pattern, example.text)
        if not any(match.start() < at < match.end() for span in spans for at in span)
    ]

    def parts() -> Iterator[str]:
        at = 0
        for start, end, words in edits:
            yield example.text[at:start] + words
            at = end
        yield example.text[at:]

    def moved(at: int) -> int:
        return at + sum(len(words) - (end - start) for start, end, words in edits if end <= at)

    outline = (Span(*map(moved, s)) if isinstance(s, Span) else s for s in example.outline)
    return replace(example, text="".join(parts()), outline=tuple(outline))
