"""Cuts an order into words. Punctuation only marks the word after it, so it can be missing."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from embodied_dialog.core.names import folded
from embodied_dialog.core.readings import DialogAct
from embodied_dialog.language.goal_grammar.grammar_file import Grammar
from embodied_dialog.language.order_grammar.words_file import OrderWords

OWNS = "'s"
_PIECE = re.compile(
    r"(?P<word>\d+(?:[.:]\d+)*|[^\W\d_][^\W\d_]*(?:[\u0300-\u036f]+[^\W\d_]*)*(?:['\u2019][a-z]{1,2}\b)?)"
    r"|(?P<quote>[\"\u201c\u201d\u2018]|(?<!\w)'|['\u2019](?!\w))"
    r"|(?P<pause>\.{2,}|[,:\u2013\u2014]|\s-\s)|(?P<stop>[.;!?\n])",
    re.IGNORECASE,
)
_AROUND_A_MESSAGE = " \t\n,.;:-\"'\u201c\u201d\u2018\u2019\u2013\u2014"


@dataclass(frozen=True)
class Token:
    text: str
    """Without case and accents, and with a contraction written out."""
    start: int
    end: int
    pause: bool = False
    stop: bool = False
    """It begins a sentence."""
    quote: int = 0
    """Which quotation it is in, from one."""


class Tokens:
    def __init__(self, text: str, grammar: Grammar, book: OrderWords) -> None:
        self.text = text
        self.all = list(_cut(text, grammar, book))
        self.words = [token.text for token in self.all]
        # "In an hour from now" says nothing of the queue, and "instead of" is no filler.
        kept = (*book.contrasts, "from now")
        urgent = self._drop(book.urgent, kept)
        stops = (end for end in self.ends(0, grammar.acts[DialogAct.STOP]) if end < len(self))
        stopped = any(self.is_break(end) or self.word(end) == "and" for end in stops)
        urgent |= any(
            any(self.ends(at, book.urgent)) and any(self.ends(at, book.contrasts))
            for at in range(len(self))
        )
        self.is_urgent = urgent or stopped or any(self.ends(0, book.second_thoughts))
        self._drop(book.fillers, ())

    def __len__(self) -> int:
        return len(self.all)

    def word(self, at: int) -> str:
        return self.words[at] if 0 <= at < len(self) else ""

    def ends(self, at: int, phrases: Iterable[str]) -> Iterator[int]:
        """Where each of the phrases that stand at `at` ends."""
        word = self.word(at)
        for parts in (phrase.split() for phrase in phrases if word and phrase.startswith(word)):
            if self.words[at : at + len(parts)] == parts:
                yield at + len(parts)

    def optional(self, at: int, phrases: Iterable[str]) -> list[int]:
        return [*self.ends(at, phrases), at]

    def is_break(self, at: int) -> bool:
        return at >= len(self) or self.all[at].pause or self.all[at].stop

    def sentence_end(self, at: int) -> int:
        return next((i for i in range(at + 1, len(self)) if self.all[i].stop), len(self))

    def is_capitalised(self, at: int) -> bool:
        return self.text[self.all[at].start].isupper() and not self.text.isupper()

    def said(self, start: int, end: int) -> str:
        return self.text[self.all[start].start : self.all[end - 1].end]

    def quoted(self, start: int, end: int, swaps: Mapping[str, str] | None = None) -> str:
        """Word for word, with the fillers at either end that are no tokens."""
        tokens, pieces = self.all, []
        shares = start > 0 and tokens[start - 1].end > tokens[start].start
        at = tokens[start - 1].end if start else 0
        pieces += [tokens[start].text] * shares  # The "would" of "they'd".
        for token in tokens[start + shares : end]:
            if (
                swaps
                and token.text in swaps
                and token.text == folded(self.text[token.start : token.end])
            ):
                pieces += [self.text[at : token.start], swaps[token.text]]
                at = token.end
        after = self.text[tokens[end - 1].end : tokens[end].start if end < len(self) else None]
        tail = re.match(r"[^,.;:?\n]*", after)
        pieces += [self.text[at : tokens[end - 1].end], tail[0] if tail else ""]
        return " ".join("".join(pieces).split()).strip(_AROUND_A_MESSAGE)

    def _drop(self, phrases: Iterable[str], kept: Iterable[str]) -> bool:
        tokens, at, carried = list[Token](), 0, Token("", 0, 0)
        while at < len(self):
            token = self.all[at]
            held = max(self.ends(at, kept), default=at) if not token.quote else at + 1
            end = at if held > at else max(self.ends(at, phrases), default=at)
            carried = replace(
                token, pause=token.pause or carried.pause, stop=token.stop or carried.stop
            )
            if end == at:
                tokens += [carried, *self.all[at + 1 : held]]
                carried = Token("", 0, 0)
            at = max(end, held, at + 1)
        dropped = len(tokens) < len(self)
        self.all, self.words = tokens, [token.text for token in tokens]
        return dropped


def _cut(text: str, grammar: Grammar, book: OrderWords) -> Iterator[Token]:
    pause = stop = inside = False
    quotes, last = 0, ""
    for match in _PIECE.finditer(text):
        if match.lastgroup == "quote":
            # The mark after "James'" opens nothing.
            inside = not inside and not text[: match.start()][-1:].isalnum()
            quotes += inside
        elif match.lastgroup == "word":
            last = folded(match[0])
            for word in _written_out(last, grammar, book):
                yield Token(word, *match.span(), pause, stop, quotes * inside)
                pause = stop = False
        else:
            pause |= match.lastgroup == "pause"
            stop |= match.lastgroup == "stop" and not (
                match[0] == "." and last in book.abbreviations
            )


def _written_out(word: str, grammar: Grammar, book: OrderWords) -> list[str]:
    word = grammar.contractions.get(word, word) if len(word) > 1 else word
    for ending, whole in (*grammar.endings.items(), (OWNS, OWNS)):
        if word.endswith(ending):
            is_verb = word.removesuffix(OWNS) in book.before_is
            return [word.removesuffix(ending), "is" if is_verb else whole]
    return word.split()
