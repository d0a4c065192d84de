"""Cuts an order into clauses, by the cheapest reading in which each matches a pattern."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from string import Template
from typing import Any

from embodied_dialog.core.patterns import Pattern
from embodied_dialog.executive.skill import DESCRIBED, Kind, Skill, SkillExample
from embodied_dialog.language.order_grammar.messages import SpeechReader
from embodied_dialog.language.order_grammar.nouns import NounReader
from embodied_dialog.language.order_grammar.phrases import (
    Anaphor,
    Filled,
    Message,
    Noun,
    OrderPhrase,
)
from embodied_dialog.language.order_grammar.tokens import Tokens
from embodied_dialog.language.order_grammar.vocabulary import OrderVocabulary
from embodied_dialog.language.order_grammar.words_file import Patterns

SKILL, QUERY, GOALS, UNREAD, TELL = "skill", "query", "goals", "unread", "tell"
_Reading = tuple[int, Filled]
_Filler = Callable[[str, int], Sequence[_Reading]]
_KINDS = {
    "person": Kind.PERSON,
    "target": Kind.TARGET,
    "place": Kind.PLACE,
    "state": Kind.STATE,
    "seconds": Kind.SECONDS,
    "number": Kind.NUMBER,
}
# What a reading costs, beside one for each word that is only copied.
_CLAUSE, _GOAL_WORD, _WILDCARD_WORD, _RUN_ON, _OVER_A_STOP, _UNREAD_WORD = 0.1, 0.1, 0.5, 0.7, 3, 8
_LONGEST_GOALS = 40


@dataclass(frozen=True)
class OrderClause:
    readings: tuple[OrderPhrase, ...]
    """The cheapest first. Which one holds may depend on what a pronoun stands for."""
    text: str
    link: str = ""
    """ "And", "then" or nothing."""
    pause: bool = False
    opens_sentence: bool = False
    rest: str = ""
    """The order from here to its end."""

    @property
    def kind(self) -> str:
        return self.readings[0].kind


class OrderClauseReader:
    def __init__(self, tokens: Tokens, vocabulary: OrderVocabulary, *, questions: bool) -> None:
        """With `questions`, one that stands alone is an order to find out and say."""
        self._tokens, self._vocabulary, self._book = tokens, vocabulary, vocabulary.book
        self._questions = questions
        self._nouns = NounReader(tokens, vocabulary)
        self._speech = SpeechReader(tokens, self._book, self._nouns, vocabulary.verbs)
        self._may_end_a_command = cache(self._ends_a_command)
        self._argument, self._slot = cache(self._argument_at), cache(self._slot_at)

    def read(self) -> list[OrderClause]:
        count = len(self._tokens)
        best: dict[int, tuple[float, list[OrderClause]]] = {0: (0.0, [])}
        for at in range(count):
            for end, cost, clauses in self._steps(at, best[at][1]) if at in best else ():
                total = best[at][0] + cost
                if end not in best or total < best[end][0] - 1e-9:
                    best[end] = total, [*best[at][1], *clauses]
        return best[count][1] if count in best else []  # As for a "then" with nothing after it.

    def _steps(
        self, at: int, before: Sequence[OrderClause]
    ) -> Iterator[tuple[int, float, list[OrderClause]]]:
        """Each way to read one clause from `at`, with the words that lead to it."""
        tokens, leads = self._tokens, self._leads(at)
        by_end: dict[int, list[tuple[float, OrderPhrase, int, str]]] = {}
        for start, link in leads.items():
            listed = before and start < len(tokens) and (link or tokens.all[start].pause)
            gapped = self._gapped(start, before[-1].readings[0]) if listed else ()
            for end, reading in (*self._clauses(start), *gapped):
                for last in self._closed(end, reading):
                    cost = _CLAUSE + reading.cost + self._crossing(start, last)
                    cost += (0 if self._is_boundary(last) else _RUN_ON) + _CLAUSE * (last > end)
                    by_end.setdefault(last, []).append((cost, reading.value, start, link))
        # Words of courtesy may make a sentence by themselves.
        courtesies = (end for end, link in leads.items() if link != "then")
        for end in (*courtesies, *tokens.ends(at, self._book.closers)):
            if end > at and (end == len(tokens) or tokens.all[end].stop):
                yield end, _CLAUSE, []
        first_word = tokens.all[at]
        placed = first_word.pause, at == 0 or first_word.stop, tokens.text[first_word.start :]
        for end, found in by_end.items():
            found.sort(key=lambda each: each[0])
            cost, first, start, link = found[0]
            alike = (SKILL, GOALS) if first.kind in (SKILL, GOALS) else (first.kind,)
            readings = tuple(phrase for _, phrase, *_ in found if phrase.kind in alike)
            yield end, cost, [OrderClause(readings, tokens.said(start, end), link, *placed)]
        start = max(position for position, link in leads.items() if link or position == at)
        for end in range(start + 1, tokens.sentence_end(start) + 1):
            if end <= len(tokens) and self._is_boundary(end):
                clause = OrderClause(
                    (OrderPhrase(UNREAD),), tokens.said(start, end), leads[start], *placed
                )
                yield (
                    end,
                    _UNREAD_WORD * (end - start + (1 if at == 0 or self._is_boundary(at) else 4)),
                    [clause],
                )

    def _leads(self, at: int) -> dict[int, str]:
        """Where the clause itself may start, with its link."""
        tokens, book, starts = self._tokens, self._book, {at: ""}
        for position in range(at, len(tokens)):
            if position not in starts:
                if position > max(starts):
                    break
                continue
            for name, words in (("", book.openers), *book.links.items()):
                turned = any(self._of_kinds({"": book.clauses["but_first"]}, position))
                for end in () if turned else tokens.ends(position, words):
                    starts[end] = max(starts.get(end, ""), starts[position], name)
        return starts

    def _closed(self, end: int, reading: Filled) -> Iterator[int]:
        """Copied words end only where the sentence shows that they do."""
        tokens, book = self._tokens, self._book
        if reading.open_end != end:
            yield from tokens.optional(end, book.closers)
            return
        if end == len(tokens) or tokens.all[end].stop:
            yield end
        elif self._is_boundary(end):
            start, link = max(self._leads(end).items(), key=lambda lead: (lead[1], lead[0]))
            addressed = not {*book.pronouns["person"], "them"}.isdisjoint(
                tokens.words[start : start + 3]
            )
            own = addressed or any(tokens.ends(start, book.robot_s_own))
            if not reading.is_request or own or (link == "then" and tokens.is_break(end)):
                yield end

    def _is_boundary(self, at: int) -> bool:
        links = (word for words in self._book.links.values() for word in words)
        return self._tokens.is_break(at) or any(self._tokens.ends(at, links))

    def _crossing(self, start: int, end: int) -> float:
        tokens = self._tokens.all[start + 1 : end]
        return _OVER_A_STOP * sum(token.stop and not token.quote for token in tokens)

    def _clauses(self, at: int) -> Iterator[_Reading]:
        tokens, book, skills = self._tokens, self._book, self._vocabulary.skills
        yield from self._of_kinds(book.clauses, at)
        for skill in skills.values():
            for example in skill.examples:
                yield from self._call(SKILL, skill, example, at)
        for pattern, wording in book.sayings.items():
            for end, found in self._matches(
                pattern, at, self._slot, OrderPhrase(SKILL, {}, skills[TELL])
            ):
                slots = dict(found.value.slots)
                slots["text"] = Message(Template(wording).substitute(words=slots.pop("words", "")))
                slots.pop("place", None)
                yield end, replace(found, value=replace(found.value, slots=slots))
        checks = list(tokens.ends(at, book.finding_out))
        for start in (*checks, *[at] * (self._questions and at < 4)):
            for end, found in self._queries(start):
                slots = {"person": (Noun(anaphor=Anaphor.SPEAKER),), "text": found.value}
                told = OrderPhrase(SKILL, slots, skills[TELL])
                if start > at or tokens.word(at) in (*book.question_words, *book.auxiliaries):
                    asked = replace(found.value, kind=SKILL) if start > at else told
                    # "If there is a mug" sets a condition, and asks nothing.
                    yield from [(end, replace(found, value=asked))] * (tokens.word(at) != "if")
        for start in tokens.ends(
            at, book.finding_out
        ):  # "Check with everybody to see if they want tea".
            for end, found in self._speech.question(start):
                yield (
                    end,
                    replace(
                        found, value=OrderPhrase(SKILL, {"question": found.value}, skills["ask"])
                    ),
                )
        yield from self._goals(at)

    def _gapped(self, at: int, earlier: OrderPhrase) -> Iterator[_Reading]:
        """The end of "put the cup on the desk and the bowl on the shelf", which has no verb."""
        skill, example = earlier.skill, earlier.example
        if earlier.kind == SKILL and skill and example and len(earlier.slots) > 2:
            words = [*self._tokens.words[: at - 1], earlier.slots[""][0], *self._tokens.words[at:]]
            # In "bring me the mug and juggle it", a bare unknown word is a verb, and no name.
            bare = self._nouns.words.is_content(at) and not self._tokens.is_capitalised(at)
            for end, found in self._call(SKILL, skill, example, at - 1, words):
                alike = found.value.slots.keys() == earlier.slots.keys()
                if alike and Kind.ITEM in skill.kinds.values() and not (bare and found.cost >= 1):
                    yield end, found

    def _goals(self, at: int) -> Iterator[_Reading]:
        tokens, vocabulary = self._tokens, self._vocabulary
        if vocabulary.domain.plans and tokens.word(at) in vocabulary.verbs:
            for end in range(at + 1, min(at + _LONGEST_GOALS, tokens.sentence_end(at)) + 1):
                if self._may_end_a_command(end) and (
                    read := vocabulary.read_goals(tokens.said(at, end))
                ):
                    phrase = OrderPhrase(GOALS, {"references": read[0], "goals": read[1]})
                    yield end, Filled(phrase, _GOAL_WORD * (end - at))

    def _ends_a_command(self, end: int) -> bool:
        """Short of a break, only the start of another clause can follow one."""
        tokens, book, word = self._tokens, self._book, self._tokens.word(end)
        return (
            self._is_boundary(end)
            or word in self._vocabulary.verbs
            or any(tokens.ends(end, (*book.closers, *book.openers)))
            or any(self._of_kinds(book.clauses, end))
        )

    def _queries(self, at: int) -> Iterator[_Reading]:
        for skill in self._vocabulary.skills.values():
            for example in skill.questions:
                yield from self._call(QUERY, skill, example, at)

    def _call(
        self, kind: str, skill: Skill, example: SkillExample, at: int, words: Sequence[str] = ()
    ) -> Iterator[_Reading]:
        def fill(slot: str, start: int) -> Sequence[_Reading]:
            found = self._argument(skill.kinds[slot], start)
            asks = (
                skill.kinds[slot] is Kind.TEXT and self._tokens.word(at) in self._book.asking_verbs
            )
            if skill.kinds[slot] is Kind.TARGET and self._tokens.word(at) in self._book.going_verbs:
                return [(end, f) for end, f in found if f.cost < 1 or f.value[0].is_person]
            return [each for each in found if each[1].is_request] if asks else found

        return self._matches(
            example.pattern, at, fill, OrderPhrase(kind, {}, skill, example), words
        )

    def _of_kinds(self, kinds: Mapping[str, Patterns], at: int) -> Iterator[_Reading]:
        for kind, patterns in kinds.items():
            for pattern in patterns:
                yield from self._matches(pattern, at, self._slot, OrderPhrase(kind))

    def _matches(
        self,
        pattern: Pattern,
        at: int,
        fill: _Filler,
        phrase: OrderPhrase,
        words: Sequence[str] = (),
    ) -> Iterator[_Reading]:
        """`words` stand in for the order's own."""
        words = words or self._tokens.words
        for end, filled in pattern.matches(words, at, fill):
            slots: dict[str, Any] = {name: each.value for name, each in filled.items()}
            said = replace(phrase, slots={**slots, "": words[at:end]})
            last = next((each for each in filled.values() if each.open_end == end), Filled(None))
            cost = sum(each.cost for each in filled.values())
            yield from [(end, replace(last, value=said, cost=cost))] * (end > at)

    def _argument_at(self, kind: Kind, at: int) -> list[_Reading]:
        """The longest first."""
        nouns, book = self._nouns, self._book
        found: list[_Reading] = []
        if kind in DESCRIBED:
            found = [(end, Filled(said, cost)) for end, said, cost in nouns.several(at, kind)]
        elif kind is Kind.PLACE:
            found = [(end, Filled(spots)) for end, spots in nouns.places.listed(at)]
        elif kind is Kind.TEXT:
            reports = (
                (e, replace(r, cost=r.cost + _CLAUSE)) for e, r in self._of_kinds(book.reports, at)
            )
            found = [*self._queries(at), *reports, *self._speech.message(at)]
        elif kind is Kind.QUESTION:
            found = list(self._speech.question(at))
        elif kind is Kind.STATE:
            found = [(end, Filled(trait)) for end, trait in nouns.words.state(at)]
        elif kind is Kind.NUMBER:
            found = [(end, Filled(number)) for end, number in nouns.words.number(at)]
        elif kind is Kind.SECONDS:
            found = [(end, Filled(seconds)) for end, seconds in nouns.words.duration(at)]
        return sorted(found, key=lambda reading: -reading[0])

    def _slot_at(self, slot: str, at: int) -> list[_Reading]:
        tokens, places = self._tokens, self._nouns.places
        free = partial(self._speech.free_ends, at)
        match slot:
            case "condition":
                return list(self._of_kinds(self._book.conditions, at))
            case "not":
                return (
                    [(at + 1, Filled(True))] if tokens.word(at) == "not" else [(at, Filled(False))]
                )
            case "places":
                return [(end, Filled((spot,))) for end, spot in places.every(at)]
            case "kinds":
                return [(end, Filled(kind)) for end, kind in places.kinds(at)]
            case "word":
                return [(at + 1, Filled("", _WILDCARD_WORD))] * bool(tokens.word(at))
            case "words":
                return [(end, Filled(tokens.quoted(at, end), end - at, end)) for end in free()]
            case "rest":
                return [(end, Filled("", _WILDCARD_WORD * (end - at), end)) for end in free()]
        return self._argument(_KINDS[slot], at)
