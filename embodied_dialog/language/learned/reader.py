"""Takes the model's likeliest outlines that make a program here, and says how sure each is."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import takewhile

from embodied_dialog.core.names import stems
from embodied_dialog.core.program import Program
from embodied_dialog.core.readings import Act
from embodied_dialog.language.learned.names import Names
from embodied_dialog.language.learned.nouns import NounLinker
from embodied_dialog.language.learned.speech import SpeechLinker
from embodied_dialog.language.learned.steps import StepWriter
from embodied_dialog.language.lexicon import Lexicon
from embodied_dialog.language.model import CHORE, Prediction
from embodied_dialog.language.orders.clauses import Vocabulary
from embodied_dialog.language.orders.draft import UnreadableError
from embodied_dialog.language.outlines import CATEGORY, Node, Outline, Span, steps_of

GUESSED = 0.45
"""The most that a reading is trusted if it goes beyond the words, or passes over some."""
_ORDERS = (Act.DIRECTIVE, Act.ASK_WHERE, Act.ASK_STATE)
"""A robot that has no map answers such a question by going to look."""
_LEAST_CHANCE, _WORTH_ASKING = 0.02, 0.1
_SURE = 0.95
"""No other outline is worth the time."""
_STRANGER = 0.3
"""How much less likely a reading is for each name that the domain lacks."""
_GUESS = "guess"
_COPIED = "\u2026"
_SCOPES = ("if", "else", "repeat", "until", "every", "listed")


@dataclass(frozen=True)
class Candidate:
    program: Program
    confidence: float
    unread: tuple[str, ...] = ()
    copied: tuple[str, ...] = ()
    is_a_chore: bool = False


@dataclass(frozen=True)
class _Linked:
    candidate: Candidate
    outline: Outline
    is_a_guess: bool
    strangers: int


class LearnedReader:
    def __init__(self, known: Vocabulary, lexicon: Lexicon) -> None:
        self._known, self._names = known, Names(known, lexicon.is_english)

    def read(self, text: str, prediction: Prediction) -> list[Candidate]:
        """The likeliest first. None if it is no order."""
        chance, genres = sum(prediction.acts[act] for act in _ORDERS), prediction.genres
        if not prediction.is_whole or chance < 0.5:
            return []
        chore = genres[CHORE] / chance if self._known.domain.plans else 0.0
        shares = {Act.DIRECTIVE.value: 1 - chore, CHORE: chore}
        found = [
            linked
            for genre, share in shares.items()
            if share >= _LEAST_CHANCE
            for linked in self._linked(text, prediction, genre, chance * share)
        ]
        return self._ranked(text, found)

    def read_chore(self, text: str, prediction: Prediction) -> list[Candidate]:
        """Of a conversation. It may go beyond the words, and must be confirmed."""
        if prediction.acts[Act.DIRECTIVE] < _LEAST_CHANCE:
            return []
        return self._ranked(text, list(self._linked(text, prediction, CHORE, 1.0, as_said=False)))

    def _linked(
        self, text: str, prediction: Prediction, genre: str, share: float, *, as_said: bool = True
    ) -> Iterator[_Linked]:
        for written, chance in prediction.outlines(genre):
            if not (outline := _as_said(written) if as_said else written):
                continue
            try:
                steps = steps_of(outline)
            except ValueError:
                continue
            unknown = [step["words"].span for step in steps if step.kind == "unknown"]
            part = _safe_part(steps) if unknown else steps
            nouns = NounLinker(text, steps, self._known, self._names)
            writer = StepWriter(self._known, nouns, SpeechLinker(text, self._known, self._names))
            try:
                program = writer.written(part)
            except UnreadableError:
                continue
            copied = tuple(text[slice(*each)] for each in outline if isinstance(each, Span))
            unread = tuple(text[slice(*span)] for span in unknown)
            if unknown and part:
                unread = (text[unknown[0].start :].strip(),)
            candidate = Candidate(program, share * chance, unread, copied, genre == CHORE)
            yield _Linked(
                candidate, written, nouns.is_a_guess or _GUESS in outline, nouns.strangers
            )
            if chance >= _SURE and genre != CHORE:
                return

    def _ranked(self, text: str, found: Sequence[_Linked]) -> list[Candidate]:
        """Outlines that come to the same deeds add up. Those that differ only in `like` are one."""
        chances: dict[object, dict[object, float]] = {}
        for each in found:
            plain = tuple(s for s in each.outline if not str(s).startswith(CATEGORY))
            key = each.candidate.is_a_chore, plain
            chances.setdefault(_gist(each), {}).setdefault(key, each.candidate.confidence)

        def trusted(each: _Linked) -> Candidate:
            chance = min(sum(chances[_gist(each)].values()), 1.0)
            doubted = each.is_a_guess or (not each.candidate.is_a_chore and self._skips(text, each))
            return replace(each.candidate, confidence=min(chance, GUESSED) if doubted else chance)

        def rank(each: _Linked) -> float:
            return -sum(chances[_gist(each)].values()) * _STRANGER**each.strangers

        ranked = {each.candidate.program: None for each in sorted(found, key=rank)}
        first = {each.candidate.program: each for each in sorted(found, key=rank)[::-1]}
        candidates = (trusted(first[program]) for program in ranked)
        likely = [candidate for candidate in candidates if candidate.confidence >= _LEAST_CHANCE]
        return likely if likely and likely[0].confidence >= _WORTH_ASKING else []

    def _skips(self, text: str, linked: _Linked) -> bool:
        """Whether it passes over a name, a number, an adjective or a word such as "unless"."""
        book, rest = self._known.book, text
        for words in sorted(linked.candidate.copied, key=len, reverse=True):
            rest = re.sub(rf"\b{re.escape(words)}(e?s)?\b", _COPIED, rest, flags=re.IGNORECASE)
        nouns, last = self._names.reader(rest)
        copied, said = set(stems(" ".join(linked.candidate.copied))), set(stems(rest))
        for cue, symbols in book.cues.items():
            if said.intersection(stems(cue)) and set(symbols).isdisjoint(linked.outline):
                return True
        articles = "|".join(word for words in book.determiners.values() for word in words)
        before = re.findall(
            rf"(?i)\b(?:{articles}|{'|'.join(book.mine)}) (\w+)(?:'s)? {_COPIED}", rest
        )
        owners = re.findall(rf"(\w+)['\u2019]s {_COPIED}", rest)
        idle = (
            *book.idle_adjectives,
            *book.superlatives,
            *book.people["nouns"],
            *book.people["titles"],
        )
        if any(
            word.lower() not in idle and word.lower() not in (book.function_words - {*book.telling})
            for word in (*before, *owners)
        ):
            return True
        if re.search(r"\d", rest):
            return True
        named = (nouns.known_name(at) for at in range(last))
        return any(name and not set(stems(name)) <= copied for name in named)


def _as_said(outline: Outline) -> Outline:
    """Without the states that no word asks for: "put it in the fridge" does not chill it.

    Two things that were only listed are not put one into the other, so that has no outline.
    """
    kept, at = list[str | Span](), 0
    while at < len(outline) and tuple(outline[at : at + 2]) != ("into", _GUESS):
        cue = outline[at + 2] if outline[at] == "wants" and at + 2 < len(outline) else None
        unsaid = cue == _GUESS or (cue is not None and outline.count(cue) > 1)
        kept += [] if unsaid else [outline[at]]
        at += 3 if unsaid else 1
    return kept if at >= len(outline) else ()


def _safe_part(steps: Sequence[Node]) -> list[Node]:
    """The plain steps before the first that is not known."""
    ends = {"unknown", *_SCOPES}
    return list(takewhile(lambda step: ends.isdisjoint(n.kind for n in step.walk()), steps))


def _gist(linked: _Linked) -> object:
    """Without the steps that a later one would do by itself, and without what is only likely."""
    program = linked.candidate.program
    lines = re.sub(r', likely="\w+"', "", program.text).replace("= the(", "= a(").splitlines()

    def is_implied(at: int) -> bool:
        call = re.fullmatch(r"\s*(?:find|fetch)\((\w+)\)", lines[at])
        return bool(call and any(re.search(rf"\b{call[1]}\b", line) for line in lines[at + 1 :]))

    return tuple(
        line for at, line in enumerate(lines) if not is_implied(at)
    ), linked.candidate.unread
