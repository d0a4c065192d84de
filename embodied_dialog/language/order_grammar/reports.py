"""Writes what it takes to report on earlier steps: an answer, a tally, a count, a list of rooms."""

from dataclasses import replace
from string import Template

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.names import HERE
from embodied_dialog.core.program_text import literal
from embodied_dialog.core.tasks import Quantifier
from embodied_dialog.executive.answer_parsing import yes_or_no
from embodied_dialog.language.order_grammar.calls import CARRYING
from embodied_dialog.language.order_grammar.coreference import ASK, LOOK_FOR, Mentions
from embodied_dialog.language.order_grammar.draft import (
    DraftResult,
    DraftStatement,
    ProgramDraft,
    Scope,
    UnreadableError,
)
from embodied_dialog.language.order_grammar.phrases import Anaphor, Noun, OrderPhrase, PlacePhrase
from embodied_dialog.language.order_grammar.places import ANYBODY
from embodied_dialog.language.order_grammar.words_file import OrderWords

_MOST_TIMES = 13
"""A program cannot multiply, so it adds."""


class ReportWriter:
    """Each method returns the expression that is to be told."""

    def __init__(self, draft: ProgramDraft, domain: Domain, book: OrderWords) -> None:
        self._draft, self._domain, self._book = draft, domain, book
        self._mentions = Mentions(draft, domain)

    def report(self, phrase: OrderPhrase) -> str:
        slots, kind = phrase.slots, phrase.kind
        negated = any(word in self._book.negations for word in slots[""])
        targets: tuple[Noun, ...] = slots.get("target", ())
        if len(targets) > 1:
            raise UnreadableError
        if kind == "relay":
            return self.latest(self._mentions.answer_of(next(iter(slots.get("person", ())), None)))
        if kind == "latest":
            return self.latest(self._draft.results[-1])
        if kind in ("tally", "commonest"):
            return self._tally(self._mentions.answer_of(None), kind)
        if kind in ("agreed", "who"):
            asked = self._mentions.answer_of(None, yes_or_no())
            return self._agreed(asked, kind, yes_or_no()[negated], slots.get("times", 1))
        if kind == "moved":
            return self._moved()
        if kind == "total":
            return self._total(*targets)
        if kind == "listed":
            (spot,) = slots["places"]
            if not spot.having:
                raise UnreadableError
            return self._rooms(replace(spot, having=None), *spot.having)
        positive = kind in ("rooms", "rooms_occupied") and not negated
        spot, noun = PlacePhrase(kind=slots.get("kinds", "")), next(iter(targets), ANYBODY)
        return self._rooms(spot, noun, positive, counted="counted" in slots)

    def sum_of(self, result: DraftResult) -> str:
        """Over a round: the numbers added up, or else how often there was a yes."""
        alike, total = self._alike(result), self._gather(result.loop, "total", "0")
        for each in alike:
            if each.skill == "count" or each.is_a_number:
                self._after(each, f"{total} += {each.variable}")
            elif each.skill != ASK:
                self._after(
                    each, f"{total} += 1", f"if {'not ' * (not each.wanted)}{each.variable}"
                )
            elif each.options == yes_or_no():
                self._after(
                    each, f"{total} += 1", f"if {each.variable} == {literal(yes_or_no()[0])}"
                )
            else:
                raise UnreadableError
        return total

    def latest(self, result: DraftResult) -> str:
        """What "tell me" alone means. After a round of rooms it is about all of them."""
        draft, result.used = self._draft, True
        tested = draft.scopes and draft.scopes[-1].tested is result and not draft.scopes[-1].implied
        if not result.loop:
            return self._wherever_set(result)
        if result.loop in draft.scopes and (tested or not self._is_over()):
            return result.variable
        if result.skill == ASK and not result.is_a_number:
            polar = result.options == yes_or_no()
            return self._agreed(result, "who", yes_or_no()[0]) if polar else self._tally(result)
        if result.skill != LOOK_FOR:
            return self._total()
        return self._list(result, result.wanted)

    def _wherever_set(self, result: DraftResult) -> str:
        """If the branch that sets it is not taken, the result before it stands in."""
        draft = self._draft

        def is_set(each: DraftResult) -> bool:
            return tuple(draft.scopes[: len(each.scopes)]) == each.scopes

        if not is_set(result):
            earlier = next(filter(is_set, reversed(draft.results)), None)
            if earlier is None:
                raise UnreadableError
            self._after(earlier, f"{result.variable} = {earlier.variable}")
        return result.variable

    def _is_over(self) -> bool:
        """Whether nothing but the loop itself is open, so that the report is of the whole round."""
        return all(scope.is_loop or scope.implied for scope in self._draft.scopes)

    def _gather(self, loop: Scope | None, words: str, start: str) -> str:
        """Sets a new variable before the loop, which ends here."""
        draft = self._draft
        draft.close_loops()
        variable = draft.variable(words)
        holding = (at for at, each in enumerate(draft.top) if loop and _holds(each, loop.statement))
        draft.top.insert(next(holding, 0), DraftStatement(f"{variable} = {start}"))
        return variable

    def _alike(self, result: DraftResult) -> list[DraftResult]:
        """Outside a loop, the same question may have been put to several people in turn."""
        own = result.skill, result.options, result.loop
        alike = [r for r in self._draft.results if (r.skill, r.options, r.loop) == own]
        if not result.loop and len(alike) < 2:
            raise UnreadableError
        return [result] if result.loop else alike

    def _after(self, result: DraftResult, text: str, test: str = "") -> None:
        block, statement = self._draft.block_of(result.scopes), DraftStatement(text)
        if result.statement not in block:  # It stands in the other arm of a branch.
            block = result.scopes[-1].statement.body or []
        block.insert(
            block.index(result.statement) + 1,
            DraftStatement(test, body=[statement]) if test else statement,
        )
        result.used = True

    def _tally(self, result: DraftResult, function: str = "tally") -> str:
        alike, answers = self._alike(result), self._gather(result.loop, "answers", "[]")
        for each in alike:
            self._after(each, f"{answers}.append({each.variable})")
        return self._worded(function, value=f"{{{function}({answers})}}")

    def _agreed(self, result: DraftResult, kind: str, answer: str, times: float = 1) -> str:
        if result.options != yes_or_no():
            raise UnreadableError
        alike, people = self._alike(result), self._gather(result.loop, "people", "[]")
        for each in alike:
            who = each.about
            if each.loop and each.loop.kind:
                who = self._worded(
                    "who_where", person=f"{{{who}}}", room=f"{{{each.loop.variable}}}"
                )
            self._after(each, f"{people}.append({who})", f"if {each.variable} == {literal(answer)}")
        value = f"{{len({people})}}" if kind == "agreed" else f"{{{people}}}"
        if times != 1:
            if times not in range(2, _MOST_TIMES):
                raise UnreadableError
            multiple = " + ".join([f"len({people})"] * int(times))
            return self._worded("multiple", value=f"{{{multiple}}}")
        return self._worded(kind, answer=answer, value=value)

    def _moved(self) -> str:
        draft = self._draft
        deeds = [(each, scopes) for each, scopes in draft.deeds if each.skill in CARRYING]
        if not deeds:
            raise UnreadableError
        draft.close_loops()
        moved = draft.variable("moved")
        draft.before_all(f"{moved} = 0")
        for statement, scopes in deeds:
            if statement.skill != CARRYING[-1]:
                statement.text = f"{moved} += len({statement.text})"
            elif (
                "inside(" in statement.text
                and not draft.reference(statement.uses[0]).quantifier.is_plural
            ):
                block = draft.block_of(scopes)
                block.insert(block.index(statement) + 1, DraftStatement(f"{moved} += 1"))
            elif "inside(" in statement.text or statement.text.startswith("give"):
                raise UnreadableError
        return self._worded("moved", value=f"{{{moved}}}")

    def _total(self, target: Noun | None = None) -> str:
        draft = self._draft
        results = draft.results[::-1]
        numbers = (r for r in results if r.skill == "count" or r.is_a_number)
        result = next(numbers, next((r for r in results if r.skill == LOOK_FOR), None))
        if result is None or (
            target and target.reference.category != draft.reference(result.about).category
        ):
            raise UnreadableError
        if result.skill != LOOK_FOR:
            return self._worded("total", value=f"{{{self.sum_of(result)}}}")
        alike, total = self._alike(result), self._gather(result.loop, "total", "0")
        for each in alike:
            draft.change(each.about, quantifier=Quantifier.ALL)
            self._after(each, f"{total} += len(find_all({each.about}))", f"if {each.variable}")
        return self._worded("total", value=f"{{{total}}}")

    def _rooms(
        self, spot: PlacePhrase, noun: Noun, positive: bool, *, counted: bool = False
    ) -> str:
        draft = self._draft

        def is_it(result: DraftResult) -> bool:
            said = draft.reference(result.about)
            same = (said.category, said.traits) == (noun.reference.category, noun.reference.traits)
            return (
                result.skill == LOOK_FOR
                and bool(result.loop)
                and (same or noun.anaphor is not Anaphor.NONE)
            )

        result = next(filter(is_it, reversed(draft.results)), None)
        if result is None:
            loops = [at for at, scope in enumerate(draft.scopes) if scope.kind]
            last = next(
                (scopes for _, scopes in reversed(draft.deeds) if scopes and scopes[0].kind), ()
            )
            if not (spot.kind or loops or last):
                raise UnreadableError
            if loops or not spot.kind:
                draft.scopes[:] = draft.scopes[: loops[0] + 1] if loops else last[:1]
            else:
                self._mentions.go_round(spot)
            draft.located = HERE
            result = self._mentions.look_for(replace(noun, definite=False))
        return self._list(result, positive, counted=counted)

    def _list(self, result: DraftResult, positive: bool, *, counted: bool = False) -> str:
        assert result.loop
        rooms, said = self._gather(result.loop, "rooms", "[]"), self._draft.reference(result.about)
        test = f"if {'not ' * (not positive)}{result.variable}"
        self._after(result, f"{rooms}.append({result.loop.variable})", test)
        entry = self._domain.categories.get(said.category)
        words = [
            *(t.value for t in said.traits if t.holds),
            entry.names[0] if entry else said.category,
        ]
        thing = " ".join(words).replace("{", "").replace("}", "")
        key = "count_of_" * counted + ("rooms" if positive else "rooms_without")
        return self._worded(
            key, thing=thing, value=f"{{len({rooms})}}" if counted else f"{{{rooms}}}"
        )

    def _worded(self, key: str, **slots: str) -> str:
        return f"f{literal(Template(self._book.wording[key]).substitute(slots))}"


def _holds(outer: DraftStatement, inner: DraftStatement) -> bool:
    return outer is inner or any(
        _holds(each, inner) for each in (*(outer.body or ()), *outer.orelse)
    )
