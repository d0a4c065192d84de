"""Finds what would keep a program from running whole, before anything moves."""

import ast
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from embodied_dialog.core import bodies
from embodied_dialog.core.bodies import BodyState
from embodied_dialog.core.home.tour_words import read_tour_words
from embodied_dialog.core.names import HERE, places_called
from embodied_dialog.core.program import Program
from embodied_dialog.core.program_syntax import ProgramError
from embodied_dialog.core.program_text import declared_name, goal_call, read_goal
from embodied_dialog.core.tasks import SPEAKER, Goal, Reference, with_landmarks
from embodied_dialog.core.traits import PERSON
from embodied_dialog.executive.expressions import (
    EVERY,
    FUNCTIONS,
    LONGEST_WAIT,
    RANGE,
    as_description,
    every,
)
from embodied_dialog.executive.interpreter import MOST_ROUNDS, context_for
from embodied_dialog.executive.skill import DESCRIBED, Kind, Skill
from embodied_dialog.executive.skill_context import Environment

_CARRYING = (bodies.PICKUP, bodies.PLACE)
_NUMERIC = (Kind.SECONDS, Kind.NUMBER)


@dataclass(frozen=True)
class CheckProblem:
    line: int
    sentence: str
    """For the speaker."""


def check(program: Program, environment: Environment) -> list[CheckProblem]:
    """In the order of the text."""
    try:
        _ = program.goals, program.references
        return list(_Checker(program, environment).block(program.statements, in_loop=False))
    except ProgramError as error:
        return [CheckProblem(0, environment.words.act("fallback.program", cause=str(error)))]


class _Checker:
    def __init__(self, program: Program, environment: Environment) -> None:
        self._program, self._environment = program, environment
        self._domain, self._words = environment.domain, environment.words
        self._body = context_for(environment, BodyState(), {})
        self._defined = {SPEAKER, *program.declared}
        for index in range(len(program.declared)):
            related = [relation.other for relation in program.references[index].relations]
            if index in with_landmarks(related, program.references):
                name = program.names[index]
                raise ProgramError.at(program.declared[name], f"{name} is its own landmark")

    def block(self, statements: Sequence[ast.stmt], *, in_loop: bool) -> Iterator[CheckProblem]:
        for statement in statements:
            for sentence in self._statement(statement, in_loop):
                yield CheckProblem(statement.lineno, sentence)
            looping = in_loop or isinstance(statement, ast.For | ast.While)
            for field in ("body", "orelse"):
                yield from self.block(getattr(statement, field, ()), in_loop=looping)

    def _statement(self, statement: ast.stmt, in_loop: bool) -> Iterator[str]:
        if declared_name(statement):
            raise ProgramError.at(statement, "declare a reference outside any loop or branch")
        if isinstance(statement, ast.Break) and not in_loop:
            raise ProgramError.at(statement, "there is no loop to break out of")
        if isinstance(statement, ast.While) and not _can_end(statement):
            raise ProgramError.at(statement, "nothing can end this loop")
        if call := goal_call(statement):
            self._require_defined(
                *(self._program.names[i] for i in self._program.uses(call)), at=call
            )
            yield from self._goal(read_goal(call, self._program.names))
        for field in () if call else ("value", "test", "iter"):
            if node := getattr(statement, field, None):
                yield from self._expression(node)
        own = [getattr(statement, field, None) for field in ("value", "test", "iter")]
        used = [index for node in own if node for index in self._program.uses(node)]
        for index in with_landmarks(used, self._program.references):
            yield from self._reference(self._program.references[index])
        match statement:
            case (
                ast.Assign([ast.Name(name)])
                | ast.For(ast.Name(name))
                | ast.AugAssign(ast.Name(name))
            ):
                if name in (SPEAKER, HERE, *self._program.declared):
                    raise ProgramError.at(statement, f"{name} cannot be given a new value")
                if isinstance(statement, ast.AugAssign):
                    self._require_defined(name, at=statement)
                self._defined.add(name)

    def _require_defined(self, *names: str, at: ast.AST) -> None:
        for name in names:
            if name not in self._defined:
                raise ProgramError.at(at, f"{name} has no value yet")

    def _expression(self, node: ast.AST) -> Iterator[str]:
        children = list(ast.iter_child_nodes(node))
        if isinstance(node, ast.Name):
            self._require_defined(node.id, at=node)
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Name):
            children.remove(node.func)
            if node.func.id in FUNCTIONS:
                yield from self._function(node.func.id, node)
            elif skill := self._environment.skills.get(node.func.id):
                yield from self._call(skill, node)
            else:
                raise ProgramError.at(node, f"there is no skill called {node.func.id}")
        for child in children:
            yield from self._expression(child)

    def _function(self, name: str, call: ast.Call) -> Iterator[str]:
        fewest, most = FUNCTIONS[name]
        if call.keywords or not fewest <= len(call.args) <= most:
            raise ProgramError.at(call, f"{name} takes {fewest} to {most} arguments, by position")
        first = call.args[0].value if isinstance(call.args[0], ast.Constant) else None
        if name == RANGE and first is not None and first not in range(MOST_ROUNDS + 1):
            raise ProgramError.at(call, f"a loop has a whole number of rounds, up to {MOST_ROUNDS}")
        if (
            name == EVERY
            and first
            and not every(str(first), self._domain, self._environment.places)
        ):
            yield self._words.act("fallback.no_such_place", words=first)

    def _call(self, skill: Skill, call: ast.Call) -> Iterator[str]:
        try:
            named = {each.arg or "": each.value for each in call.keywords}
            given = skill.signature.bind(*call.args, **named).arguments
        except TypeError as error:
            raise ProgramError.at(call, f"{skill.name}: {error}") from None
        for verb in skill.verbs:
            if not self._can(verb):
                yield self._lacks(verb)
        for name, node in given.items():
            if isinstance(node, ast.Name) and node.id in (SPEAKER, *self._program.declared):
                yield from self._described(skill, name, node)
            elif isinstance(node, ast.Constant):
                yield from self._constant(skill, name, node)

    def _described(self, skill: Skill, name: str, node: ast.Name) -> Iterator[str]:
        program, kind = self._program, skill.kinds[name]
        said = None if node.id == SPEAKER else program.references[program.names.index(node.id)]
        person = said is None or said.category == PERSON
        wrong = {Kind.PERSON: not person, Kind.ITEM: person}.get(
            kind, kind in (Kind.PLACE, *_NUMERIC)
        )
        if wrong:
            raise ProgramError.at(node, f"{skill.name}: {node.id} cannot be its {name}")
        if said and person and not self._can("say"):
            yield self._words.act("other.no_people")

    def _constant(self, skill: Skill, name: str, node: ast.Constant) -> Iterator[str]:
        kind, value = skill.kinds[name], node.value
        if kind is Kind.ANY:
            return
        if not isinstance(value, int | float if kind in _NUMERIC else str):
            raise ProgramError.at(node, f"{skill.name}: {value!r} cannot be its {name}")
        if kind is Kind.SECONDS and not 0 <= float(value) <= LONGEST_WAIT:
            yield self._words.act("fallback.too_long_a_wait")
        elif kind is Kind.PLACE:
            yield from self._place(str(value))
        elif kind is Kind.STATE and not self._body.can_tell(state := _predicate(str(value))):
            yield self._words.act("fallback.cannot_tell", trait=state)
        elif kind in DESCRIBED and str(value).strip():
            yield from self._reference(as_description(value, kind, self._domain).reference)

    def _place(self, name: str) -> Iterator[str]:
        if (
            name not in ("", HERE, *self._domain.rooms)
            and len(places_called(name, self._domain)) != 1
        ):
            yield self._words.act("fallback.no_such_place", words=name)

    def _reference(self, said: Reference) -> Iterator[str]:
        domain = self._domain
        if said.room not in ("", HERE, *domain.rooms):
            yield self._words.act("fallback.no_such_place", words=said.room)
        known = not said.category or domain.is_tag(said.category) or said.category in domain.rooms
        if (
            not known
            and self._body.can(bodies.NAME_PLACE)
            and read_tour_words().kind_of(said.category)
        ):
            yield self._words.act("fallback.unknown_place", words=f'"{said.category}"')
        elif domain.plans and not known:
            yield self._words.act("fallback.unrecognised", words=f'"{said.category}"')
        if not domain.plans and (said.relations or said.order):
            yield self._words.act("fallback.cannot_tell", trait="position")
        for trait in said.traits:
            if not self._body.can_tell(trait.predicate):
                yield self._words.act("fallback.cannot_tell", trait=trait.predicate)

    def _goal(self, goal: Goal) -> Iterator[str]:
        """A mission's goals are tried one by one, and the planner may know a way round a verb."""
        if not self._domain.plans:
            yield self._words.act("other.no_planner")
        elif goal.anytime or goal.verb in self._domain.macros or goal.verb == bodies.APPROACH:
            return
        elif (goal.verb in _CARRYING or not goal.conditions) and not self._can(goal.verb):
            yield self._lacks(goal.verb)

    def _can(self, verb: str) -> bool:
        """A body that has yet to say what it can do gets the benefit of the doubt."""
        return not self._environment.verbs or self._body.can(verb)

    def _lacks(self, verb: str) -> str:
        if verb in ("pick", "put", *_CARRYING):
            return self._words.act("other.no_arm")
        if verb == bodies.FOLLOW:
            return self._words.act("other.cannot_follow")
        return self._words.act("other.lacks_verb", verb=verb.replace("_", " "))


def _can_end(loop: ast.While) -> bool:
    breaks = any(isinstance(node, ast.Break) for node in ast.walk(loop))
    return breaks or any(isinstance(node, ast.Name) for node in ast.walk(loop.test))


def _predicate(state: str) -> str:
    return state.removeprefix("not ").partition(" ")[0]
