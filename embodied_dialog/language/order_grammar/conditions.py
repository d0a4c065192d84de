"""Writes a condition as the test of an `if` or a loop, with the looking that it takes."""

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.names import category_of, stems
from embodied_dialog.core.program_text import literal, number
from embodied_dialog.core.tasks import Reference
from embodied_dialog.executive.answer_parsing import option_in, yes_or_no
from embodied_dialog.executive.skill import Kind
from embodied_dialog.language.order_grammar.coreference import ASK, LOOK_FOR, Mentions
from embodied_dialog.language.order_grammar.draft import (
    DraftResult,
    ProgramDraft,
    UnreadableError,
)
from embodied_dialog.language.order_grammar.phrases import Noun, OrderPhrase
from embodied_dialog.language.order_grammar.places import ANYBODY
from embodied_dialog.language.order_grammar.words_file import OrderWords

COMPARISONS = {"more": ">", "at_least": ">=", "fewer": "<", "at_most": "<="}


class ConditionWriter:
    def __init__(self, draft: ProgramDraft, domain: Domain, book: OrderWords) -> None:
        self._draft, self._domain, self._book = draft, domain, book
        self._mentions = Mentions(draft, domain)

    def test(self, condition: OrderPhrase) -> tuple[DraftResult, str, bool]:
        """Does the looking that it takes. The last value is False if the test is to fail."""
        draft, mentions, slots, kind = self._draft, self._mentions, condition.slots, condition.kind
        if any(len(value) > 1 for value in slots.values() if type(value) is tuple):
            raise UnreadableError
        (noun,), (person,) = slots.get("target", (ANYBODY,)), slots.get("person", (None,))
        positive = not slots.get("not") and kind not in ("absent", "empty", "no")
        if kind in ("yes", "no"):
            polar = (
                r
                for r in draft.results
                if r.options == yes_or_no() or r.skill in (LOOK_FOR, "check")
            )
            latest = next(reversed(list(polar)), None)
            result = mentions.answer_of(person) if person and person.reference.traits else latest
            if result is None or (result.skill == ASK and result.options != yes_or_no()):
                raise UnreadableError
            yes = f" == {literal(yes_or_no()[0])}" * (result.skill == ASK)
            return result, result.variable + yes, positive
        if kind == "chose":
            return *self._choice(mentions.answer_of(person), slots["words"]), positive
        if kind in COMPARISONS and "target" not in slots:
            counted = (r for r in reversed(draft.results) if r.skill == "count" or r.is_a_number)
            if (result := next(counted, None)) is None:
                raise UnreadableError
            return result, f"{result.variable} {COMPARISONS[kind]} {number(slots['number'])}", True
        at = mentions.place(slots["place"][0]) if "place" in slots else ""
        if kind not in ("state", *COMPARISONS):
            result = mentions.look_for(noun, at)
            return result, result.variable, positive
        name, variable = mentions.name(noun, Kind.TARGET, at, local=True), draft.variable("result")
        skill = "check" if kind == "state" else "count"
        state = f", {literal(str(slots['state']))}" if kind == "state" else ""
        statement = draft.add(f"{variable} = {skill}({name}{state})", skill, [name])
        draft.results.append(DraftResult(variable, skill, statement, tuple(draft.scopes), name))
        compared = "" if kind == "state" else f" {COMPARISONS[kind]} {number(slots['number'])}"
        return draft.results[-1], variable + compared, positive

    def _choice(self, result: DraftResult, words: str) -> tuple[DraftResult, str]:
        """ "If she wants tea", after a choice or after "do you want tea?"."""
        draft, said = self._draft, [w for w in stems(words) if w not in self._book.function_words]
        if result.options == yes_or_no():
            if not (said and set(said) <= set(stems(result.statement.text))):
                raise UnreadableError
            return result, f"{result.variable} == {literal(yes_or_no()[0])}"
        option = option_in(words, result.options) if result.options else None
        if option is None or not set(said) <= set(stems(option)):
            raise UnreadableError
        draft.thing = result.variable
        draft.topic = Noun(Reference(category_of(option, self._domain) or option))
        return result, f"{result.variable} == {literal(option)}"


def holding(test: str, positive: bool) -> str:
    """The test, or its opposite."""
    if positive:
        return test
    for one, other in ((" == ", " != "), (" != ", " == ")):
        if one in test:
            return test.replace(one, other, 1)
    return test.removeprefix("not ") if test.startswith("not ") else f"not {test}"
