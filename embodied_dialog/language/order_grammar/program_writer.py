"""Writes an order's clauses as a program: it decides how far each branch and loop reaches."""

from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from itertools import pairwise
from typing import Any

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.program import Program
from embodied_dialog.core.program_text import literal, number
from embodied_dialog.core.tasks import SPEAKER
from embodied_dialog.executive.skill import Kind
from embodied_dialog.language.order_grammar.calls import CallWriter
from embodied_dialog.language.order_grammar.clause_order import BRANCHES, in_running_order
from embodied_dialog.language.order_grammar.clauses import GOALS, OrderClause
from embodied_dialog.language.order_grammar.conditions import ConditionWriter, holding
from embodied_dialog.language.order_grammar.coreference import ASK, LOOK_FOR, Mentions
from embodied_dialog.language.order_grammar.draft import (
    DraftResult,
    DraftStatement,
    ProgramDraft,
    UnreadableError,
)
from embodied_dialog.language.order_grammar.phrases import Anaphor, Noun, OrderPhrase
from embodied_dialog.language.order_grammar.reports import ReportWriter
from embodied_dialog.language.order_grammar.words_file import OrderWords

_OF_AN_ANSWER = ("yes", "no", "chose")
_BETWEEN_CHECKS = 5
_MOST_READINGS = 12


class ProgramWriter:
    def __init__(self, domain: Domain, book: OrderWords) -> None:
        self._domain, self._book, self._draft = domain, book, ProgramDraft()

    def write(self, clauses: Sequence[OrderClause]) -> Program:
        """Raises `UnreadableError` with the clause that makes no sense."""
        ordered = in_running_order(clauses, self._book)
        for at, (clause, guards) in enumerate(ordered):
            self._any_reading(clause, guards, [later for later, _ in ordered[at + 1 :]])
        if ordered and ordered[-1][0].kind in (*BRANCHES, "else", "delay", "arrive"):
            raise UnreadableError(ordered[-1][0])
        return self._finished(*(clause for clause, _ in ordered[-1:]))

    def _finished(self, *last: OrderClause) -> Program:
        if any(
            a.skill == b.skill == "fetch" and a.uses != b.uses for a, b in pairwise(self._draft.top)
        ):
            raise UnreadableError(*last)  # One hand cannot hold both.
        self._tell_what_is_left()
        return self._draft.program()

    @property
    def _mentions(self) -> Mentions:
        return Mentions(self._draft, self._domain)

    @property
    def _reports(self) -> ReportWriter:
        return ReportWriter(self._draft, self._domain, self._book)

    @property
    def _conditions(self) -> ConditionWriter:
        return ConditionWriter(self._draft, self._domain, self._book)

    def _any_reading(
        self, clause: OrderClause, guards: Sequence[OrderClause], later: Sequence[OrderClause]
    ) -> None:
        before = self._draft
        for phrase in clause.readings[:_MOST_READINGS]:
            self._draft = deepcopy(before)
            try:
                return self._guarded(clause, phrase, guards, later)
            except UnreadableError:
                continue
        raise UnreadableError(clause)

    def _guarded(
        self,
        clause: OrderClause,
        phrase: OrderPhrase,
        guards: Sequence[OrderClause],
        later: Sequence[OrderClause],
    ) -> None:
        """A guard is said after its clause, and may have a pronoun for what that names."""
        draft = self._draft
        self._close_scopes(clause, phrase, later)
        depth = len(draft.scopes)
        for guard in guards:
            if guard.kind not in ("delay", "each"):
                self._bring_up(phrase, guard.readings[0])
            self._clause(guard.readings[0])
        self._clause(phrase)
        if guards and guards[-1].kind in BRANCHES and not (later and later[0].kind == "else"):
            del draft.scopes[depth:]

    def _bring_up(self, phrase: OrderPhrase, guard: OrderPhrase) -> None:
        condition: OrderPhrase = guard.slots["condition"]
        refers = any(noun.anaphor is not Anaphor.NONE for noun in condition.nouns)
        if refers and phrase.kind == GOALS:
            table = phrase.slots["references"]
            if table and not table[0].relations:
                self._mentions.name(Noun(table[0], definite=True), Kind.TARGET)
        for noun in phrase.nouns if refers else ():
            if noun.anaphor is Anaphor.NONE and noun.definite:
                self._mentions.name(noun, Kind.TARGET)
            elif noun.anaphor is Anaphor.NONE and not noun.is_person:
                self._draft.thing, self._draft.topic = "", noun

    def _close_scopes(
        self, clause: OrderClause, phrase: OrderPhrase, later: Sequence[OrderClause]
    ) -> None:
        draft, scopes = self._draft, self._draft.scopes
        skill = phrase.skill.name if phrase.skill else ""
        begun = bool(scopes) and bool(scopes[-1].block or scopes[-1].implied)
        elsewhere = (
            skill == "go_to" and clause.link == "then" and bool(scopes) and scopes[-1].is_loop
        )
        if begun and (skill == "come_back" or elsewhere):
            draft.close_loops()
        if phrase.kind in BRANCHES and phrase.slots["condition"].kind not in _OF_AN_ANSWER:
            went = scopes and scopes[-1].block and scopes[-1].block[-1].skill == "go_to"
            while begun and not went and scopes and not (scopes[-1].is_loop or scopes[-1].implied):
                scopes.pop()
        elif clause.opens_sentence and phrase.kind not in (*BRANCHES, "else", "arrive"):
            turn = next((each for each in later if each.kind in (*BRANCHES, "else")), None)
            awaited = turn and (
                turn.kind == "else" or turn.readings[0].slots["condition"].kind == "no"
            )
            while scopes and begun and not self._continues(phrase, bool(awaited)):
                if scopes.pop().kind:
                    draft.located = draft.there = ""

    def _continues(self, phrase: OrderPhrase, other_arm_follows: bool) -> bool:
        """Whether a new sentence belongs to the innermost branch or loop."""
        draft, scope = self._draft, self._draft.scopes[-1]
        if other_arm_follows and scope.tested and scope.positive and not scope.implied:
            return True
        own = {*draft.names[scope.first_reference :], scope.variable} - {""}
        meant: dict[Anaphor, set[Any]] = {
            Anaphor.THING: {draft.thing},
            Anaphor.PERSON: {draft.person},
            Anaphor.EITHER: {draft.thing, draft.person},
        }
        pronouns = [noun.anaphor for noun in phrase.nouns]
        pronouns += [Anaphor.THING for said in phrase.slots.get("references", ()) if said.pronoun]
        # A loop with nothing in it yet but the going is for the sentence that follows.
        bare = bool(scope.kind or scope.implied) and all(s.skill == "go_to" for s in scope.block)
        tells = phrase.kind == "report" or any(
            isinstance(v, OrderPhrase) for v in phrase.slots.values()
        )
        goes = bool(phrase.skill and phrase.skill.name == "go_to")
        return (bare and not (tells or goes)) or any(
            own.intersection(meant.get(each, ())) for each in pronouns
        )

    def _clause(self, phrase: OrderPhrase) -> None:
        draft, slots, first = self._draft, phrase.slots, len(self._draft.references)
        calls = CallWriter(draft, self._domain, self._reports.report)
        match phrase.kind:
            case "skill":
                calls.call(phrase)
            case "goals":
                calls.goals(slots["references"], slots["goals"])
            case "if" | "unless":
                self._branch(slots["condition"], phrase.kind == "if", first)
            case "else":
                self._other_arm(None)
            case "when":
                self._wait_until(slots["condition"])
            case "delay":
                draft.add(f"wait({number(slots['seconds'])})", "wait")
            case "each":
                self._mentions.place(slots["places"][0])
            case "arrive":
                self._arrive(phrase)
            case "next_person":
                self._wait_for_the_next()
            case "report" if draft.results:
                draft.add(f"tell({SPEAKER}, {self._reports.latest(draft.results[-1])})", "tell")
            case _:
                raise UnreadableError

    def _branch(self, condition: OrderPhrase, holds: bool, first: int) -> None:
        draft = self._draft
        result, test, positive = self._conditions.test(condition)
        positive, result.used = positive == holds, True
        result.wanted = result.wanted if condition.kind in _OF_AN_ANSWER else positive
        if condition.kind in _OF_AN_ANSWER or result.statement not in draft.block:
            tested = [s for s in draft.scopes if s.tested is result and s.positive != positive]
            if tested and condition.kind in _OF_AN_ANSWER[:2] and not tested[-1].statement.orelse:
                return self._other_arm(result)
            draft.scopes[:] = result.scopes
        draft.open(f"if {holding(test, positive)}", first, tested=result, positive=positive)
        return None

    def _other_arm(self, result: DraftResult | None) -> None:
        scopes = self._draft.scopes
        while scopes and not (scopes[-1].tested and result in (None, scopes[-1].tested)):
            scopes.pop()
        if not scopes or scopes[-1].statement.orelse:
            raise UnreadableError
        last = scopes[-1]
        if last.tested and last.tested.about == last.person:
            self._draft.person = last.person
        scopes[-1] = replace(
            last, block=last.statement.orelse, positive=not last.positive, implied=False
        )

    def _wait_until(self, condition: OrderPhrase) -> None:
        draft = self._draft
        if condition.kind in _OF_AN_ANSWER:
            raise UnreadableError
        if condition.kind == "present" and not condition.slots.get("not"):
            result = self._conditions.test(condition)[0]
            draft.results.remove(result)
            call = result.statement
            call.text, call.skill = (
                call.text.partition(" = ")[2].replace(LOOK_FOR, "wait_for", 1),
                "wait_for",
            )
            return
        loop = draft.open("while True", len(draft.references))
        result, test, positive = self._conditions.test(condition)
        result.used, result.scopes = True, ()
        draft.leave_if(holding(test, positive), draft.scopes)
        draft.add(f"wait({_BETWEEN_CHECKS})", "wait")
        draft.scopes.remove(loop)

    def _arrive(self, phrase: OrderPhrase) -> None:
        """What is to be done on arrival goes where the going is, in whichever branch."""
        draft = self._draft
        place = (
            self._mentions.place(phrase.slots["place"][0])
            if "place" in phrase.slots
            else draft.there
        )
        for statement, scopes in reversed(draft.deeds):
            if statement.skill in ("go_to", "guide", "follow") and literal(place) in statement.text:
                draft.scopes[:], draft.located = scopes, place
                return
        if "place" in phrase.slots and not draft.in_loop:
            raise UnreadableError

    def _wait_for_the_next(self) -> None:
        """Everything since the last wait is done again, until this branch is not taken."""
        draft, scope = self._draft, self._draft.scopes[-1] if self._draft.scopes else None
        if not (scope and scope.tested and scope.tested.skill == ASK):
            raise UnreadableError
        block, person = draft.block_of(draft.scopes[:-1]), scope.tested.about
        waits = [each for each in block if each.skill == "wait_for" and person in each.uses]
        if not waits or scope.statement not in block:
            raise UnreadableError
        asked, start = draft.variable("asked"), block.index(waits[-1])
        waits[-1].text = f"{waits[-1].text[:-1]}, besides={asked})"
        draft.add(f"{asked}.append({person})")
        test = scope.statement.text.removeprefix("if ")
        done = holding(test, scope.block is scope.statement.orelse)
        body = [*block[start:], DraftStatement(f"if {done}", body=[DraftStatement("break")])]
        block[start:] = [DraftStatement(f"{asked} = []"), DraftStatement("while True", body=body)]

    def _tell_what_is_left(self) -> None:
        """Whoever has something counted or asked wants to hear the result."""
        draft = self._draft
        for result in [result for result in draft.results if not result.used]:
            draft.scopes[:] = () if result.loop else result.scopes
            if result.about == SPEAKER or (result.skill == LOOK_FOR and self._acted_on(result)):
                continue
            try:
                draft.add(f"tell({SPEAKER}, {self._reports.latest(result)})", "tell")
            except UnreadableError:
                block = draft.block_of(result.scopes)
                block.append(DraftStatement(f"tell({SPEAKER}, {result.variable})"))

    def _acted_on(self, result: DraftResult) -> bool:
        deeds = self._draft.deeds
        filtered = (s.implied and s.tested is result for _, scopes in deeds for s in scopes)
        return any(filtered) or any(
            result.about in d.uses for d, _ in deeds if d is not result.statement
        )
