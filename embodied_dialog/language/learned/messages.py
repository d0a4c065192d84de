"""Rewrites an outline's messages and questions as direct speech."""

import re
from dataclasses import replace
from string import Template
from typing import Literal

from embodied_dialog.language.learned.name_linking import Names
from embodied_dialog.language.learned.outlines import Node
from embodied_dialog.language.order_grammar.draft import UnreadableError
from embodied_dialog.language.order_grammar.messages import SpeechReader
from embodied_dialog.language.order_grammar.nouns import NounReader
from embodied_dialog.language.order_grammar.phrases import Asked, Message
from embodied_dialog.language.order_grammar.tokens import Tokens
from embodied_dialog.language.order_grammar.vocabulary import OrderVocabulary


class SpeechLinker:
    def __init__(self, text: str, known: OrderVocabulary, names: Names) -> None:
        self._text, self._known, self._names = text, known, names

    def message(self, node: Node) -> Message:
        (words,) = node.parts.values()
        reader, end = self._reader(words)
        if node.kind == "quote" and (wish := self.courtesy("wish", words.span.start)):
            return wish
        if node.kind in ("request", "warning"):
            return Message(reader.request(0, end, negated=node.kind == "warning"), is_request=True)
        return reader.statement(0, end, aloud=node.kind == "quote")

    def courtesy(
        self, kind: Literal["welcome", "wish"], start: int | None = None
    ) -> Message | None:
        """For "welcome them to ..." or "wish them ...". `start` is where its own words begin."""
        pattern, wording = self._known.book.courtesies[kind]
        matches = re.finditer(pattern, self._text, re.IGNORECASE)
        found = next((match for match in matches if start in (None, match.start(1))), None)
        return found and Message(Template(wording).substitute(words=found[1]))

    def question(self, step: Node) -> Asked:
        reader, end = self._reader(step["question"])
        asked = replace(reader.any_question(0, end), person=None)
        listed = step["options"].walk() if "options" in step.parts else ()
        if options := tuple(self._text[slice(*n.span)] for n in listed if any(n.span)):
            return reader.with_options(asked, options)
        return replace(asked, options=(), number=True) if "numeric" in step.parts else asked

    def duration(self, node: Node) -> dict[str, float]:
        """Nothing for "a while": the skill asks."""
        nouns, last = self._names.reader(words := self._text[slice(*node.span)])
        seconds = [seconds for end, seconds in nouns.words.duration(0) if end == last]
        if not seconds and any(letter.isdigit() for letter in words):
            raise UnreadableError
        return {"seconds": seconds[0]} if seconds else {}

    def _reader(self, node: Node) -> tuple[SpeechReader, int]:
        known = self._known
        tokens = Tokens(self._text[slice(*node.span)], known.grammar, known.book)
        if not len(tokens):
            raise UnreadableError
        nouns = NounReader(tokens, known)
        return SpeechReader(tokens, known.book, nouns, known.verbs), len(tokens)
