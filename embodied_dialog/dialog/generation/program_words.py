"""Words the replies of skills, and the steps of a program."""

import ast
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import reduce

from embodied_dialog.core.names import HERE
from embodied_dialog.core.program import Program
from embodied_dialog.core.program_text import goal_call, read_goal
from embodied_dialog.core.tasks import SPEAKER, Goal, Reference
from embodied_dialog.core.traits import GESTURE, NAME, PERSON, POSTURE, WEARING, Trait
from embodied_dialog.dialog.generation.paraphrase import Paraphraser
from embodied_dialog.dialog.generation.referring_expressions import ReferringExpressions
from embodied_dialog.dialog.generation.replies import ReplyPhrase
from embodied_dialog.dialog.generation.wording import Wording, line
from embodied_dialog.executive.skill import Kind, Skill


class ProgramWords:
    def __init__(
        self,
        describer: ReferringExpressions,
        wording: Wording,
        paraphraser: Paraphraser,
        skills: Mapping[str, Skill],
        plan: Mapping[str, ReplyPhrase],
    ) -> None:
        self._describer, self._wording, self._paraphraser = describer, wording, paraphraser
        self._skills, self._plan = skills, plan

    def act(self, act: str, **slots: object) -> str:
        return self._wording.say([line(act, **slots)]).text

    def referred(self, reference: Reference) -> str:
        own = {trait.predicate: trait.value for trait in reference.traits if trait.holds}
        if reference.category != PERSON:
            return self._describer.referred(reference)
        details = [
            own.get(POSTURE),
            own.get(GESTURE),
            WEARING in own and f"{WEARING} {own[WEARING]}",
        ]
        plain = self._describer.referred(replace(reference, traits=()))
        return own.get(NAME) or " ".join([plain, *(str(each) for each in details if each)])

    def kind(self, category: str) -> str:
        return self._describer.kind(category)

    def some(self, category: str, count: int = 1) -> str:
        return self._describer.some(category, count)

    def room(self, room: str) -> str:
        return self._describer.room(room)

    def at(self, place: str) -> str:
        return self._describer.at(place)

    def being(self, trait: Trait) -> str:
        return (
            trait.value if trait.predicate in (POSTURE, GESTURE) else self._describer.being(trait)
        )

    def both(self, items: Iterable[str]) -> str:
        return self._describer.both(items)

    def either(self, items: Iterable[str]) -> str:
        return self._describer.either(items)

    def plan(self, program: Program) -> str:
        """All of it, with its branches and loops, for the speaker to agree to."""
        return self._block(program, program.statements)

    def _block(self, program: Program, statements: Sequence[ast.stmt]) -> str:
        parts, phrase = list[str](), self._plan
        for node in statements:
            match node:
                case ast.If(test, body, orelse) if done := self._block(program, [*body, *orelse]):
                    arms = self._block(program, body), self._block(program, orelse)
                    done = phrase["if"](subject=self.condition(program, test), steps=arms[0])
                    parts.append(phrase["else"](subject=done, steps=arms[1]) if arms[1] else done)
                case ast.For(iter=items, body=body):
                    done = phrase["for"](
                        subject=self.items(program, items), steps=self._block(program, body)
                    )
                    goes_on = node is not statements[-1]
                    parts.append(phrase["round_over"](subject=done) if goes_on else done)
                case ast.While(body=body):
                    parts.append(phrase["while"](steps=self._block(program, body)))
                case ast.Break():
                    parts.append(phrase["break"]())
                case _:
                    parts += self.steps(program, [node])
        return reduce(lambda a, b: phrase["then"](subject=a, steps=b), parts) if parts else ""

    def condition(self, program: Program, test: ast.expr) -> str:
        phrase = self._plan
        match test:
            case ast.BoolOp(op, tests):
                one, other = (self.condition(program, each) for each in (tests[0], tests[-1]))
                return phrase[type(op).__name__](subject=one, steps=other)
            case ast.UnaryOp(ast.Not(), ast.Compare() as inner):
                return phrase["not"](subject=self.condition(program, inner))
            case ast.Compare(_, [comparison], [ast.Constant(value)]):
                return phrase[type(comparison).__name__](subject=str(value))
        return phrase["no" if isinstance(test, ast.UnaryOp) else "yes"]()

    def items(self, program: Program, items: ast.expr) -> str:
        phrase = self._plan
        match items:
            case ast.List(parts):
                return self.both(self._value(program, Kind.PLACE, part) for part in parts)
            case ast.Call(ast.Name("every"), [ast.Constant(kind), besides]):
                every = phrase["every"](subject=str(kind))
                return phrase["besides"](subject=every, steps=self.items(program, besides))
            case ast.Call(ast.Name(name), [first, *_]):
                key = name if name in ("every", "range") else "all"
                return phrase[key](subject=self._value(program, Kind.ANY, first))
        return phrase["all"](subject=self._value(program, Kind.ANY, items))

    def steps(self, program: Program, statements: Sequence[ast.AST]) -> Iterator[str]:
        """Each goal and each call of a skill, whatever branch or loop it is in."""
        nodes = (node for statement in statements for node in ast.walk(statement))
        located = (node for node in nodes if isinstance(node, ast.Expr | ast.Call))
        for node in sorted(located, key=lambda each: (each.lineno, -(each.end_col_offset or 0))):
            if call := goal_call(node):
                yield from self._goal(program, read_goal(call, program.names))
            elif isinstance(node, ast.Call) and (skill := self._skills.get(ast.unparse(node.func))):
                named = {each.arg or "": each.value for each in node.keywords}
                given = skill.signature.bind(*node.args, **named).arguments
                slots = {key: self._value(program, skill.kinds[key], v) for key, v in given.items()}
                step = skill.summary.format_map(defaultdict(self._describer.somewhere, slots))
                result = self._plan["result"]()
                step = step.replace(f"'{result}'", result)  # Those are not its words.
                rest = [
                    v for k, v in slots.items() if skill.kinds[k] is Kind.PLACE and v not in step
                ]
                yield self._plan["at"](subject=rest[0], steps=step) if rest else step

    def _goal(self, program: Program, goal: Goal) -> Iterator[str]:
        """Each condition by itself, so that "slice it" is not hidden behind "put it"."""
        earlier = [] if any(each.option for each in goal.conditions) else goal.conditions[:-1]
        for each in (*(Goal((condition,)) for condition in earlier), goal):
            yield self._paraphraser.goal(each, program.references)

    def _value(self, program: Program, kind: Kind, node: ast.expr) -> str:
        match node:
            case ast.Name(name) if name in program.declared:
                said = program.references[program.names.index(name)]
                places = [self._describer.at(said.room)] if said.room not in ("", HERE) else []
                but = [t.value or t.predicate for t in said.traits if not t.holds]
                words = " ".join([self._described(said), *places])
                return self._plan["besides"](subject=words, steps=self.both(but)) if but else words
            case ast.Name() | ast.Constant("here") if kind is Kind.PLACE:
                return self._plan["there"]()
            case ast.Name(name) if kind is Kind.TEXT:
                return self._plan["result"]()
            case ast.JoinedStr(parts):
                return "".join(
                    str(p.value) if isinstance(p, ast.Constant) else "..." for p in parts
                )
            case ast.Name(name) if kind is Kind.PERSON and name != SPEAKER:
                return self._plan["that_person"]()
            case ast.Name(name) if name != SPEAKER:
                return self._describer.the(name.replace("_", " "))
            case ast.Constant(value):
                plain = f"{value:g}" if isinstance(value, float) else str(value)
                return self.room(plain) if kind is Kind.PLACE else plain
        return (
            self._plan["speaker"]() if isinstance(node, ast.Name) else self._describer.thing(None)
        )

    def _described(self, said: Reference) -> str:
        """`referred` leaves out the colour of "a red mug"."""
        own = replace(said, traits=tuple(trait for trait in said.traits if trait.holds))
        words = self.referred(own)
        rest = [
            self.being(t) for t in own.traits if t.value not in words and said.category != PERSON
        ]
        return f"{words} ({self.both(rest)})" if rest else words
