"""Takes the model's likeliest outlines that make a program here, and says how sure each is."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile

from embodied_dialog.core.program import Program
from embodied_dialog.core.readings import DialogAct
from embodied_dialog.language.goal_grammar.lexicon import Lexicon
from embodied_dialog.language.learned.coverage_check import omits_an_exception, omits_something
from embodied_dialog.language.learned.messages import SpeechLinker
from embodied_dialog.language.learned.model import CHORE, Prediction
from embodied_dialog.language.learned.name_linking import Names
from embodied_dialog.language.learned.noun_linking import NounLinker
from embodied_dialog.language.learned.outlines import CATEGORY, Node, Outline, Span, steps_of
from embodied_dialog.language.learned.program_writer import StepWriter
from embodied_dialog.language.order_grammar.draft import UnreadableError
from embodied_dialog.language.order_grammar.vocabulary import OrderVocabulary

GUESSED = 0.45
"""The most that a reading is trusted if it goes beyond the words, or passes over some."""
_ORDERS = (DialogAct.DIRECTIVE, DialogAct.ASK_WHERE, DialogAct.ASK_STATE)
"""A robot that has no map answers such a question by going to look."""
_LEAST_CHANCE, _WORTH_ASKING = 0.02, 0.1
_SURE = 0.95
"""No other outline is worth the time."""
_STRANGER = 0.3
"""How much less likely a reading is for each name that the domain lacks, and for a guess."""
_GUESS = "guess"
_SCOPES = ("if", "else", "repeat", "until", "every", "listed")


@dataclass(frozen=True)
class Candidate:
    program: Program
    confidence: float
    unread: tuple[str, ...] = ()
    copied: tuple[str, ...] = ()
    is_a_chore: bool = False
    chance: float = 0.0
    """The model's own, before any doubt of ours."""


@dataclass(frozen=True)
class _Linked:
    candidate: Candidate
    outline: Outline
    doubts: int
    """One for going beyond the words, and one for passing over some."""
    strangers: int

    @property
    def plain(self) -> object:
        """The outline without its categories."""
        symbols = (symbol for symbol in self.outline if not str(symbol).startswith(CATEGORY))
        return self.candidate.is_a_chore, *symbols


class LearnedReader:
    def __init__(self, known: OrderVocabulary, lexicon: Lexicon) -> None:
        self._known, self._names = known, Names(known, lexicon.is_english)

    def read(self, text: str, prediction: Prediction) -> list[Candidate]:
        """The likeliest first. None if it is no order."""
        chance, genres = sum(prediction.acts[act] for act in _ORDERS), prediction.genres
        if not prediction.is_whole or chance < 0.5:
            return []
        chore = genres[CHORE] / chance if self._known.domain.plans else 0.0
        shares = {DialogAct.DIRECTIVE.value: 1 - chore, CHORE: chore}
        found = [
            linked
            for genre, share in shares.items()
            if share >= _LEAST_CHANCE
            for linked in self._linked(text, prediction, genre, chance * share)
        ]
        return _ranked(found)

    def read_chore(self, text: str, prediction: Prediction) -> list[Candidate]:
        """Of a conversation. It may go beyond the words, and must be confirmed."""
        return _ranked(self._linked(text, prediction, CHORE, 1.0, loose=True))

    def _linked(
        self, text: str, prediction: Prediction, genre: str, share: float, *, loose: bool = False
    ) -> list[_Linked]:
        """The chance of a malformed outline goes to the others."""
        found, malformed = list[_Linked](), 0.0
        for written, chance in prediction.outlines(genre):
            written = written if genre == CHORE else self._names.widened(text, written)
            outline = written if loose else _as_said(written, text)
            try:
                steps = steps_of(outline)
                _check_destinations(outline)
            except ValueError:
                malformed += chance
                continue
            with suppress(UnreadableError):
                found.append(self._link(text, written, steps, genre == CHORE, chance, loose))
            if chance >= _SURE and genre != CHORE:
                break
        scale = share / max(1 - malformed, _WORTH_ASKING)
        return [
            replace(each, candidate=replace(each.candidate, chance=scale * each.candidate.chance))
            for each in found
        ]

    def _link(
        self,
        text: str,
        outline: Outline,
        steps: Sequence[Node],
        is_a_chore: bool,
        chance: float,
        loose: bool,
    ) -> _Linked:
        if not steps or any(isinstance(s, Span) and s.start >= s.end for s in outline):
            raise UnreadableError
        unknown = [step["words"].span for step in steps if step.kind == "unknown"]
        part = _safe_part(steps) if unknown else steps
        nouns = NounLinker(text, steps, self._known, self._names, loose=loose)
        speech = SpeechLinker(text, self._known, self._names)
        program = StepWriter(self._known, nouns, speech).written(part)
        copied = tuple(text[slice(*each)] for each in outline if isinstance(each, Span))
        unread = tuple(text[start : None if part else end].strip() for start, end in unknown[:1])
        guessed = nouns.is_a_guess or any(n.kind == "guessed" for s in steps for n in s.walk())
        if is_a_chore:  # The goal grammar checks its other words.
            omits = omits_an_exception(text, outline, self._known.book)
        else:
            omits = omits_something(text, outline, self._known.book, self._names)
        candidate = Candidate(program, 0.0, unread, copied, is_a_chore, chance)
        return _Linked(candidate, outline, guessed + omits, nouns.strangers)


def _ranked(found: Sequence[_Linked]) -> list[Candidate]:
    """Outlines that come to the same deeds add up. Those that differ only in `like` are one."""
    gists, chances = [_gist(each.candidate) for each in found], dict[object, dict[object, float]]()
    for each, gist in zip(found, gists, strict=True):
        chances.setdefault(gist, {}).setdefault(each.plain, each.candidate.chance)
    totals = [min(sum(chances[gist].values()), 1.0) for gist in gists]
    ranked, scores = dict[Program, Candidate](), dict[object, float]()
    for each, total in zip(found, totals, strict=True):
        scores.setdefault(each.plain, total * _STRANGER ** (each.strangers + each.doubts))
    for each, total in sorted(zip(found, totals, strict=True), key=lambda e: -scores[e[0].plain]):
        if total >= (_LEAST_CHANCE if ranked else _WORTH_ASKING):
            trust = min(total, GUESSED if each.doubts else 1)
            candidate = replace(each.candidate, confidence=trust, chance=total)
            ranked.setdefault(candidate.program, candidate)
    return list(ranked.values())


def _as_said(outline: Outline, text: str) -> Outline:
    """Without the states that no word asks for: "put it in the fridge" does not chill it.

    Two things that were only listed are not put one into the other, so that has no outline.
    """
    if _GUESS in outline[2:3] and "into" in outline:  # Nobody named anything to put in it.
        inner = outline.index("into") + 1
        outline = [outline[0], *outline[inner + (_GUESS in outline[inner : inner + 1]) :]]
    match outline:
        case [*rest, "wants", _, Span(start, _) as tool, "to", "guess", "like", _] if (
            text[:start].lower().endswith((" the ", " a "))
        ):
            outline = [*rest, "to", tool]
    kept, at = list[str | Span](), 0
    while at < len(outline) and tuple(outline[at : at + 2]) != ("into", _GUESS):
        cue = outline[at + 2] if outline[at] == "wants" and at + 2 < len(outline) else None
        unsaid = cue == _GUESS or (cue is not None and outline.count(cue) > 1)
        kept += [] if unsaid else [outline[at]]
        at += 3 if unsaid else 1
    return kept if at >= len(outline) else ()


def _check_destinations(outline: Outline) -> None:
    """One mention of a place is not both where a thing is and where it goes."""
    led = [(lead, each) for lead, each in pairwise(outline) if lead in ("at", "to")]
    for (one, source), (other, goal) in pairwise(led):
        if (one, other) == ("at", "to") and isinstance(goal, Span) and source == goal:
            raise ValueError("it goes to where it is")


def _safe_part(steps: Sequence[Node]) -> list[Node]:
    """The plain steps before the first that is not known."""
    ends = {"unknown", *_SCOPES}
    return list(takewhile(lambda step: ends.isdisjoint(n.kind for n in step.walk()), steps))


def _gist(candidate: Candidate) -> object:
    """Without the steps that a later one would do by itself, and without what is only likely."""
    text = re.sub(r', likely="\w+"', "", candidate.program.text).replace("= the(", "= a(")
    lines = text.split("\n")

    def is_implied(at: int) -> bool:
        if place := re.fullmatch(r'go_to\((".+")\)', lines[at]):
            return at + 1 < len(lines) and f"at={place[1]}" in text
        call = re.fullmatch(r"\s*(?:find|fetch)\((\w+)\)", lines[at])
        return bool(call and any(re.search(rf"\b{call[1]}\b", line) for line in lines[at + 1 :]))

    return tuple(line for at, line in enumerate(lines) if not is_implied(at)), candidate.unread
