"""Writes an outline's steps as a program."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from embodied_dialog.core.patterns import Pattern
from embodied_dialog.core.program import Program
from embodied_dialog.core.program_text import number
from embodied_dialog.core.tasks import SPEAKER
from embodied_dialog.core.traits import PERSON
from embodied_dialog.executive.skill import SkillExample
from embodied_dialog.language.learned.goals import goals_of, wishes_of
from embodied_dialog.language.learned.messages import SpeechLinker
from embodied_dialog.language.learned.noun_linking import NounLinker
from embodied_dialog.language.learned.outlines import Node
from embodied_dialog.language.order_grammar.clauses import QUERY, SKILL
from embodied_dialog.language.order_grammar.conditions import COMPARISONS, holding
from embodied_dialog.language.order_grammar.draft import DraftResult, Scope, UnreadableError
from embodied_dialog.language.order_grammar.phrases import Anaphor, Message, Noun, OrderPhrase
from embodied_dialog.language.order_grammar.program_writer import ProgramWriter
from embodied_dialog.language.order_grammar.vocabulary import OrderVocabulary

_ONCE = ("follow", "guide")
"""Ordered twice in a row, in other words, such a step is done once."""
_SKILLS = {"go": "go_to"}
_ABOUT_AN_ANSWER = {
    "pronoun",
    "chosen",
    "answered",
    "chose",
    "relay",
    "latest",
    "else",
    "end",
    "break",
}
_SAID_OF_THE_ROUND = ("tally", "commonest", "agreed", "who", "total")


class StepWriter(ProgramWriter):
    """An outline says itself how far each branch and loop reaches."""

    def __init__(self, known: OrderVocabulary, nouns: NounLinker, speech: SpeechLinker) -> None:
        super().__init__(known.domain, known.book)
        self._skills, self._nouns, self._speech = known.skills, nouns, speech
        self._finished_rounds: list[Scope] = []

    def written(self, steps: Sequence[Node]) -> Program:
        """Raises `UnreadableError` if a step makes no sense here."""
        for step, following in zip(steps, [*steps[1:], None], strict=False):
            self._end_a_round_of_people(step)
            if step.kind == "come_back" and not (following and following.kind == "break"):
                self._draft.close_loops()
            self._step(step)
            *_, earlier, last = None, None, *self._draft.block
            if earlier and last and last.skill in _ONCE and earlier.text == last.text:
                self._draft.block.pop()
        if steps and steps[-1].kind in ("if", "else", "repeat"):
            raise UnreadableError
        top = self._draft.top
        given = {each.uses[0] for each in top[:-1] if each.skill == "give"}
        if top and top[-1].skill == "fetch" and top[-1].uses[0] in given:
            raise UnreadableError  # The clauses were said in another order than they are meant.
        return self._finished()

    def _end_a_round_of_people(self, step: Node) -> None:
        scopes, kinds = self._draft.scopes, {node.kind for node in step.walk()}
        about_them = kinds.intersection((*_ABOUT_AN_ANSWER, *_SAID_OF_THE_ROUND, "amount"))
        if scopes and scopes[-1].of_people and not about_them:
            scopes.pop()

    def _step(self, step: Node) -> None:
        draft, parts = self._draft, step.parts
        match step.kind:
            case "if" if "more_conditions" in parts:
                self._branch_on_two(step["condition"], step["more_conditions"])
            case "if" if result := self._of_a_whole_round(step["condition"]):
                self._branch_on_a_round(result, self._condition(step["condition"]))
            case "if" | "until":
                condition = self._condition(step["condition"])
                self._clause(
                    OrderPhrase("if" if step.kind == "if" else "when", {"condition": condition})
                )
            case "else":
                self._other_arm(None)
            case "end":
                while (
                    draft.scopes and not draft.scopes[-1].is_loop and not draft.scopes.pop().tested
                ):
                    pass
            case "after_all":
                self._finished_rounds += draft.scopes
                draft.close_loops()
            case "break":
                self._break()
            case "repeat":
                times = parts.get("number")
                count = (
                    number(self._nouns.number(times))
                    if times
                    else self._mentions.answer_of(None).variable
                )
                each = draft.variable("round")
                draft.open(f"for {each} in range({count})", len(draft.references), variable=each)
            case "next_person":
                self._wait_for_the_next()
            case "query":
                self._clause(replace(self._query(step["query"]), kind=SKILL))
            case _:
                goals = goals_of(step, self._nouns, self._mentions, self._domain)
                self._clause(goals or self._deed(step))

    def _branch_on_two(self, one: Node, joined: Node) -> None:
        first = len(self._draft.references)
        tests = [
            self._conditions.test(self._condition(each)) for each in (one, joined["condition"])
        ]
        for result, _, _ in tests:
            result.used = True
        both = f" {joined.kind} ".join(holding(test, positive) for _, test, positive in tests)
        self._draft.open(f"if {both}", first, tested=tests[-1][0])

    def _of_a_whole_round(self, condition: Node) -> DraftResult | None:
        """The last result, if the condition is about it and its round is over."""
        last = self._draft.results[-1] if self._draft.results else None
        bare = condition.kind in ("answered", "amount") and not {"target", "name"} & {
            *condition.parts
        }
        return last if bare and last and last.loop in self._finished_rounds else None

    def _branch_on_a_round(self, result: DraftResult, condition: OrderPhrase) -> None:
        """ "If nobody has one", and "if more than five say yes"."""
        total, kind = self._reports.sum_of(result), condition.kind
        limit = number(condition.slots.get("number", 0))
        test = f"{total} {COMPARISONS.get(kind, '>' if kind == 'yes' else '==')} {limit}"
        self._draft.open(f"if {test}", len(self._draft.references), tested=result)

    def _break(self) -> None:
        """It leaves every round that is open."""
        draft = self._draft
        loops = [at for at, scope in enumerate(draft.scopes) if scope.is_loop]
        if not loops:
            raise UnreadableError
        if len(loops) > 1:
            over = draft.variable("over")
            draft.before_all(f"{over} = False")
            draft.add(f"{over} = True")
            for at in loops[1:]:
                draft.leave_if(over, draft.scopes[:at])
        draft.add("break")

    def _deed(self, step: Node) -> OrderPhrase:
        nouns, slots = self._nouns, dict[str, Any]()
        if step.kind in ("change", "task", "unknown") or "container" in step.parts:
            raise UnreadableError
        if "place" in step.parts:
            if isinstance(place := nouns.place(step["place"]), Noun):
                if step.kind != "go":
                    raise UnreadableError
                return self._call("find", {"target": (place,)})
            if step.kind == "go" and place.start and not self._draft.in_loop:
                return self._call("come_back" if self._draft.located else "come", {})
            slots["place"] = (place,)
        for slot in ("thing", "target", "person"):
            if node := step.parts.get(slot):
                slots[slot] = (self._noun(slot, node),)
        if step.kind in ("guide", "put") and "place" in slots and self._is_there_already(slots):
            raise UnreadableError
        if step.kind in ("tell", "ask") and self._is_for_anybody(step):
            self._draft.person = ""
        first = next((slots[slot][0] for slot in ("thing", "target") if slot in slots), None)
        if first and first.spot and first.anaphor is Anaphor.CHOSEN:
            slots["at"] = (first.spot,)
        if "duration" in step.parts:
            slots |= self._speech.duration(step["duration"])
        if "content" in step.parts:
            self._tell_the_earlier_findings(step)
            slots["text"] = self._content(step["content"])
        if "question" in step.parts:
            slots["question"] = self._speech.question(step)
        if step.kind == "greet" and (welcome := self._speech.courtesy("welcome")):
            return self._call("tell", slots | {"text": welcome})
        return self._call(_SKILLS.get(step.kind, step.kind), slots)

    def _tell_the_earlier_findings(self, step: Node) -> None:
        """ "Tell me what you found" is about every look, in the order that they were made."""
        draft = self._draft
        if step["person"].kind == "speaker" and step["content"].kind_of("report") == "latest":
            for result in draft.results[:-1]:
                if not result.used and result.statement in draft.block and not draft.in_loop:
                    result.used = True
                    draft.add(f"tell({SPEAKER}, {result.variable})", "tell")

    def _is_there_already(self, slots: dict[str, Any]) -> bool:
        """Who or what has only just been found at a place is not taken to that place."""
        draft, (moved,), (spot,) = (
            self._draft,
            slots.get("person") or slots["thing"],
            slots["place"],
        )
        found = draft.block and draft.block[-1].skill in ("find", "greet", "fetch")
        room = draft.reference(draft.block[-1].uses[0]).room if found else ""
        goal = draft.there if spot.there else spot.name
        return moved.anaphor in (Anaphor.PERSON, Anaphor.THING) and bool(room) and room == goal

    def _is_for_anybody(self, step: Node) -> bool:
        """ "Go to the hall and announce ..." is not for somebody who was named before."""
        draft, words = self._draft, next((n for n in step.walk() if any(n.span)), None)
        went = draft.block and draft.block[-1].skill == "go_to" and isinstance(draft.person, str)
        bare = step["person"].kind == "pronoun" and not step["person"].parts
        return bool(went and bare and words and not self._nouns.follows_a_pronoun(words))

    def _noun(self, slot: str, node: Node) -> Noun:
        nouns, draft = self._nouns, self._draft
        if slot == "target":
            return self._noun(node.kind, node[node.kind])
        if slot == "person" and node.kind == "listed":
            return self._round_of_people([nouns.called(n) for n in node.walk() if any(n.span)])
        if slot == "person":
            person, last = nouns.person(node), draft.person
            if person.anaphor is Anaphor.PERSON and person.spot:  # They are looked for anew.
                said = last.reference if isinstance(last, Noun) else draft.reference(last)
                return Noun(
                    replace(said, category=PERSON, room=""), spot=person.spot, definite=True
                )
            return person
        noun, wishes = nouns.thing(node), wishes_of(node)
        if noun.anaphor is Anaphor.ONE and draft.results and draft.results[-1].skill == "compare":
            return Noun(name=draft.results[-1].about)
        if noun.anaphor is Anaphor.THING and draft.group:
            noun = Noun(anaphor=Anaphor.EITHER)
        if wishes and (noun.anaphor is not Anaphor.NONE or not self._domain.plans):
            raise UnreadableError
        traits = tuple(dict.fromkeys([*noun.reference.traits, *wishes]))
        return replace(noun, reference=replace(noun.reference, traits=traits))

    def _round_of_people(self, people: Sequence[Noun]) -> Noun:
        draft = self._draft
        first, names = len(draft.references), [draft.declare([each.reference]) for each in people]
        each = draft.person = draft.variable("each")
        draft.open(f"for {each} in [{', '.join(names)}]", first, variable=each, of_people=True)
        return Noun(anaphor=Anaphor.PERSON)

    def _content(self, node: Node) -> Message | OrderPhrase:
        if node.kind == "query":
            return self._query(node["query"])
        if node.kind != "report":
            return self._speech.message(node)
        report, nouns = node["report"], self._nouns
        if report.kind in ("arrived", "goodbye", "thanks"):
            return Message(self._book.wording[report.kind])
        if report.kind == "latest" and not self._draft.results:
            deed = self._draft.deeds[-1][0] if self._draft.deeds else None
            if deed and deed.skill == "find":
                found = {"target": (Noun(name=deed.uses[0]),)}
                return replace(self._call("whereabouts", found), kind=QUERY)
            return Message(self._book.wording["done"])
        if report.kind == "latest" and all(r.used and r.loop for r in self._draft.results):
            return Message(self._book.wording["done"])
        slots: dict[str, Any] = {"": ["no"] * (report.kind_of("polarity") == "no")}
        if "name" in report.parts:
            slots["person"] = (nouns.called(report["name"]),)
        if "target" in report.parts:
            slots["target"] = (nouns.target(report["target"]),)
        if "room_kind" in report.parts:
            slots["kinds"] = nouns.kind_of_place(report["room_kind"])
        if "number" in report.parts:
            slots["times"] = nouns.number(report["number"])
        return OrderPhrase(
            report.kind, slots | ({"counted": True} if "numeric" in report.parts else {})
        )

    def _query(self, node: Node) -> OrderPhrase:
        slots: dict[str, Any] = {}
        for slot, name in (("target", "target"), ("thing", "things")):
            if slot in node.parts:
                slots[name] = (self._noun(slot, node[slot]),)
        if "place" in node.parts:
            slots["at"] = (self._nouns.spot(node["place"]),)
        if "state_name" in node.parts:
            slots["state"] = self._nouns.state(node["state_name"])
        given: dict[str, Any] = {k: node[k].kind for k in ("quality", "trait") if k in node.parts}
        given |= {"days_ahead": int(node["day"].kind)} if "day" in node.parts else {}
        return replace(
            self._call(node.kind, slots), kind=QUERY, example=SkillExample(Pattern(()), given)
        )

    def _condition(self, node: Node) -> OrderPhrase:
        nouns, slots = self._nouns, {"not": "negation" in node.parts} | dict[str, Any]()
        if "target" in node.parts:
            slots["target"] = (self._noun("target", node["target"]),)
        if "name" in node.parts:
            slots["person"] = (nouns.called(node["name"]),)
        if "state_name" in node.parts:
            slots["state"] = nouns.state(node["state_name"])
        if "option" in node.parts:
            slots["words"] = nouns.said(node["option"])
        if "number" in node.parts:
            slots["number"] = nouns.number(node["number"])
        return OrderPhrase(
            node.kind_of("polarity") or node.kind_of("comparison") or node.kind, slots
        )

    def _call(self, skill: str, slots: dict[str, Any]) -> OrderPhrase:
        return OrderPhrase(SKILL, {**slots, "": []}, self._skills[skill])
