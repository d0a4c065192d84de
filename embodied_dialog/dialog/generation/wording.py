"""Turns dialog acts into an utterance, as plain text and as SSML."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from xml.etree import ElementTree
from xml.sax.saxutils import escape

from embodied_dialog.core.events import Say
from embodied_dialog.dialog.generation.replies import ReplyPhrase, Wordings

_VERBATIM = "program"
_NOT_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
_FIRST_LETTER = re.compile(r"^((?:<[^>]*>)*)([a-z])")


@dataclass(frozen=True)
class Line:
    """A dialog act, not yet worded."""

    act: str
    slots: tuple[tuple[str, str], ...] = ()
    person: str = ""
    """Whom it is for, in words. Empty for the user."""


def line(act: str, **slots: object) -> Line:
    return Line(act, tuple((name, str(value)) for name, value in slots.items()))


def verbatim(text: str, person: str = "") -> Line:
    """For what a program says. It is worded already."""
    return Line(_VERBATIM, (("words", text),), person)


class Wording:
    """Takes each act's wordings in turn, so that the same conversation is worded the same."""

    def __init__(self, acts: Mapping[str, Wordings]) -> None:
        self._acts = {**acts, _VERBATIM: Wordings(("words",), (ReplyPhrase("$words", ("words",)),))}
        self._used = Counter[str]()

    def say(self, lines: Sequence[Line]) -> Say:
        ssml = f"<speak>{' '.join(map(self._worded, lines))}</speak>"
        text = "".join(ElementTree.fromstring(ssml).itertext())
        return Say(text, ssml, tuple(each.act for each in lines), lines[0].person if lines else "")

    def _worded(self, said: Line) -> str:
        phrases = self._acts[said.act].phrases
        phrase = phrases[self._used[said.act] % len(phrases)]
        self._used[said.act] += 1
        quote = {'"': "&quot;"}  # A slot may stand in an attribute.
        slots = {name: escape(_NOT_XML.sub(" ", value), quote) for name, value in said.slots}
        return _FIRST_LETTER.sub(lambda match: match[1] + match[2].upper(), phrase(**slots))
