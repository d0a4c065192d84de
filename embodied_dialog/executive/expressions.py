"""Evaluates a program's expressions and simple statements, and calls its skills."""

import ast
import operator
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import combinations
from typing import Any

from embodied_dialog.core.bodies import Place
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.names import (
    ANY_ROOM,
    ANY_THING,
    HERE,
    category_of,
    folded,
    places_called,
    places_of_kind,
    plain_words,
    same_name,
)
from embodied_dialog.core.program import Program
from embodied_dialog.core.tasks import SPEAKER, Quantifier, Reference, carried_over
from embodied_dialog.core.traits import COLOUR, PERSON, Trait
from embodied_dialog.executive.answer_parsing import is_negated
from embodied_dialog.executive.people_directory import seat_of
from embodied_dialog.executive.requests import Steps
from embodied_dialog.executive.skill import DESCRIBED, Kind, Skill
from embodied_dialog.executive.skill_context import SkillContext
from embodied_dialog.executive.values import (
    THE_SPEAKER,
    Description,
    Entity,
    Finding,
    person_called,
    unwrapped,
)

EVERY, RANGE = "every", "range"
FUNCTIONS = {EVERY: (1, 2), RANGE: (1, 1), "len": (1, 1), "tally": (1, 1), "commonest": (1, 1)}
"""With the fewest and the most arguments of each."""
LONGEST_WAIT = 24 * 3600
_LONGEST = 10_000
"""Of a list or a text."""
_OPERATORS: dict[type, Callable[[Any, Any], Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.In: lambda item, items: item in items,
    ast.NotIn: lambda item, items: item not in items,
}


def descriptions_in(program: Program) -> dict[str, Description]:
    descriptions = {}
    for name in program.declared:
        table = [Reference()]
        table[0] = carried_over(program.references, program.names.index(name), table)
        descriptions[name] = Description(tuple(table), name)
    return descriptions


def every(kind: str, domain: Domain, places: Sequence[Place]) -> list[str]:
    if not same_name(kind, ANY_ROOM):
        return places_of_kind(kind, domain)
    return list(dict.fromkeys(place.room for place in places if place.room)) or list(domain.rooms)


def as_description(value: Any, kind: Kind, domain: Domain) -> Description:
    """Plain words are the name of a person, a place or a kind of thing."""
    match unwrapped(value):
        case Description() as description:
            return description
        case Entity() as entity:
            return Description.of(entity)
        case [Entity(), *_] as entities:
            return Description.of(*entities)
        case str(name) if kind is Kind.PERSON and category_of(name, domain) != PERSON:
            return person_called(name)
        case str(name) if (
            kind is Kind.TARGET
            and name is value
            and name.istitle()
            and not _is_listed(name, domain)
        ):
            return person_called(name)
        case str(name) if name.strip():
            place = kind is Kind.TARGET and name in domain.rooms
            category = name if place else _thing_named_in(name, domain, isinstance(value, Finding))
            first, _, rest = category.partition(" ")
            if rest and not place and first.lower() in domain.colours:
                traits = (Trait(COLOUR, first.lower()),)
                category = category_of(rest, domain) or rest
                return Description((Reference(category, traits, quantifier=Quantifier.ANY),))
            return Description((Reference(category, quantifier=Quantifier.ANY),))
    raise TypeError(f"{value!r} is neither a thing nor a person")


class Evaluator:
    def __init__(
        self,
        context: SkillContext,
        descriptions: Mapping[str, Description],
        variables: dict[str, Any],
        places: Sequence[Place],
    ) -> None:
        self._context, self._places = context, places
        self._descriptions, self._variables = descriptions, variables
        self.findings: list[str] = []
        """What its skills have found out, as sentences."""

    def described(self, name: str) -> Description:
        return as_description(self._named(name), Kind.ITEM, self._context.domain)

    def execute(self, statement: ast.stmt) -> Steps[None]:
        match statement:
            case ast.Assign([ast.Name(name)], value):
                self._variables[name] = yield from self._value(value)
            case ast.AugAssign(ast.Name(name), op, value):
                other = yield from self._value(value)
                self._variables[name] = _applied(op, self._variables[name], other)
            case ast.Expr(ast.Call(ast.Attribute(ast.Name(name)), [item])):
                other = [(yield from self._value(item))]
                self._variables[name] = _applied(ast.Add(), self._variables[name], other)
            case ast.Expr(value):
                yield from self._value(value)

    def holds(self, test: ast.expr) -> Steps[bool]:
        return _is_true((yield from self._value(test)))

    def items(self, node: ast.expr) -> Steps[list[Any]]:
        value = unwrapped((yield from self._value(node)))
        if not isinstance(value, list):
            raise TypeError(f"{ast.unparse(node)} is not a list")
        return value

    def _named(self, name: str) -> Any:
        if description := self._descriptions.get(name):
            return replace(description, known=tuple(self._variables.get(name, ())))
        return THE_SPEAKER if name == SPEAKER else self._variables.get(name)

    def _value(self, node: ast.expr) -> Steps[Any]:
        match node:
            case ast.Constant(value):
                return value
            case ast.Name(name):
                return self._named(name)
            case ast.List(items):
                return (yield from self._values(items))
            case ast.JoinedStr(parts):
                return "".join((yield from self._values(parts)))[:_LONGEST]
            case ast.FormattedValue(inner):
                return self._context.text((yield from self._value(inner)))
            case ast.UnaryOp(ast.Not(), operand):
                return not (yield from self.holds(operand))
            case ast.UnaryOp(_, operand):
                return -unwrapped((yield from self._value(operand)))
            case ast.BoolOp(op, operands):
                for operand in operands:
                    if (yield from self.holds(operand)) == isinstance(op, ast.Or):
                        return isinstance(op, ast.Or)
                return isinstance(op, ast.And)
            case ast.BinOp(left, arithmetic, right):
                return _applied(arithmetic, *(yield from self._values([left, right])))
            case ast.Compare(left, [comparison], [right]):
                values = yield from self._values([left, right])
                return _applied(comparison, *map(_comparable, values))
        assert isinstance(node, ast.Call) and isinstance(node.func, ast.Name)
        arguments = yield from self._values(node.args)
        if node.func.id in FUNCTIONS:
            return self._function(node.func.id, *map(unwrapped, arguments))
        values = yield from self._values([each.value for each in node.keywords])
        named = {each.arg or "": value for each, value in zip(node.keywords, values, strict=True)}
        return (yield from self._call(self._context.skills[node.func.id], arguments, named))

    def _values(self, nodes: Sequence[ast.expr]) -> Steps[list[Any]]:
        values = []
        for node in nodes:
            values.append((yield from self._value(node)))
        return values

    def _function(self, name: str, first: Any, besides: Sequence[str] = ()) -> Any:
        context = self._context
        if name == EVERY:
            return [p for p in every(first, context.domain, self._places) if p not in besides]
        if name == RANGE:
            return list(range(min(int(first), _LONGEST)))
        if name == "len":
            return len(first)
        counts = Counter(map(context.text, first))
        if name == "commonest":
            return [answer for answer, count in counts.items() if count == max(counts.values())]
        return [f"{count} {answer}" for answer, count in counts.items()]

    def _call(self, skill: Skill, arguments: Sequence[Any], named: Mapping[str, Any]) -> Steps[Any]:
        given = skill.signature.bind(*arguments, **named).arguments
        values = {name: self._as(skill.kinds[name], value) for name, value in given.items()}
        result = yield from self._context.call(skill, **values)
        self.findings += [result.sentence] if isinstance(result, Finding) else []
        return result

    def _as(self, kind: Kind, value: Any) -> Any:
        context = self._context
        if kind in DESCRIBED:
            return as_description(value, kind, context.domain)
        if kind in (Kind.TEXT, Kind.QUESTION):
            return value.sentence if isinstance(value, Finding) else context.text(value)
        if kind is Kind.PLACE:
            return self._place(unwrapped(value))
        if kind is Kind.SECONDS and not 0 <= unwrapped(value) <= LONGEST_WAIT:
            raise context.failure("fallback.too_long_a_wait")
        return value if kind is Kind.ANY else unwrapped(value)

    def _place(self, name: str) -> str:
        domain = self._context.domain
        found = [name] if name in ("", HERE, *domain.rooms) else places_called(name, domain)
        words = plain_words(name) * (not found and not is_negated(name))  # "The lab, please."
        spans = (
            " ".join(words[a:b]) for a, b in combinations(range(len(words) + 1), 2) if b - a < 5
        )
        named = {key for span in spans for key in domain.rooms if same_name(span, key)}
        found = found or [
            key for key in named if not any(key != other and key in other for other in named)
        ]
        found = found or [seat for seat in [seat_of(name, domain)] if seat]  # "To see Rosa".
        if len(found) != 1:
            raise self._context.failure("fallback.no_such_place", words=name)
        return found[0]


def _is_listed(name: str, domain: Domain) -> bool:
    return bool(name in domain.rooms or category_of(name, domain) or places_called(name, domain))


def _thing_named_in(text: str, domain: Domain, is_a_reply: bool) -> str:
    """A reply may be a whole sentence: "I'd like a cola, please"."""
    words = plain_words(text) if is_a_reply and not is_negated(text) else []
    spans = (" ".join(words[a:b]) for a, b in combinations(range(len(words) + 1), 2) if b - a < 5)
    named = {category_of(span, domain) for span in spans} - {"", PERSON, ANY_THING}
    return category_of(text, domain) or (named.pop() if len(named) == 1 else text.strip(" .!"))


def _is_true(value: Any) -> bool:
    """A reference is true once something has been found for it."""
    value = unwrapped(value)
    return bool(value.known if isinstance(value, Description) else value)


def _comparable(value: Any) -> Any:
    match unwrapped(value):
        case str(text):
            return folded(text)
        case Entity(name) | Description(known=[Entity(name)]):
            return name
        case list(items):
            return list(map(_comparable, items))
    return unwrapped(value)


def _applied(op: ast.AST, left: Any, right: Any) -> Any:
    result = _OPERATORS[type(op)](unwrapped(left), unwrapped(right))
    if isinstance(result, str | list) and len(result) > _LONGEST:
        raise ValueError(f"a list or a text may be at most {_LONGEST} long")
    return result
