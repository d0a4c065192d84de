"""Writes references and goals as the lines of a program, and reads them back."""

import ast
import json
import keyword
import math
import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import count, groupby
from typing import Any

from embodied_dialog.core.bodies import HAND_OVER, TILT, TURN
from embodied_dialog.core.program_syntax import ProgramError
from embodied_dialog.core.tasks import (
    SPEAKER,
    Condition,
    Goal,
    Quantifier,
    Reference,
    Relation,
    RelationKind,
    Side,
    SortOrder,
)
from embodied_dialog.core.traits import IN, Trait

ACHIEVE, DO, GIVE = "achieve", "do", "give"
_STATE, _INSIDE = "state", "inside"
_QUANTIFIERS = {
    "the": Quantifier.THE,
    "a": Quantifier.ANY,
    "several": Quantifier.COUNT,
    "all_of": Quantifier.ALL,
}
_RELATIONS = {
    "on": (RelationKind.IN, Side.ANY),
    "near": (RelationKind.NEAR, Side.ANY),
    "other_than": (RelationKind.OTHER, Side.ANY),
    "origin_of": (RelationKind.ORIGIN, Side.ANY),
    "left_of": (RelationKind.NEAR, Side.LEFT),
    "right_of": (RelationKind.NEAR, Side.RIGHT),
    "in_front_of": (RelationKind.NEAR, Side.FRONT),
    "behind": (RelationKind.NEAR, Side.BEHIND),
    "above": (RelationKind.NEAR, Side.ABOVE),
    "below": (RelationKind.NEAR, Side.BELOW),
    "around": (RelationKind.NEAR, Side.AROUND),
}
_DETAILS = {
    "at": "room",
    **{name: name for name in ("count", "made", "pronoun", "side", "order", "rank", "likely")},
    **{name: name for name in ("usual_room", "usual_holder")},
}
"""The keywords of a declaration, each with its field of `Reference`."""
_ANGULAR = (TURN, TILT)


def literal(text: str) -> str:
    """Whatever a user typed stays text."""
    return json.dumps(text.encode(errors="replace").decode(), ensure_ascii=False)


def number(value: float) -> str:
    return repr(round(float(value), 9)).removesuffix(".0")


def names_for(
    references: Sequence[Reference], given: Sequence[str] = (), taken: Collection[str] = ()
) -> list[str]:
    """The first are `given`, and each of the rest is named after its category."""
    names = list(given)
    for reference in references[len(names) :]:
        names.append(fresh_name(reference.category, {*names, *taken}))
    return names


def fresh_name(words: str, taken: Collection[str]) -> str:
    stem = "_".join(re.findall(r"[a-z][a-z0-9]*", words.lower())) or "thing"
    options = (stem if n == 1 else f"{stem}_{n}" for n in count(1))
    return next(n for n in options if n not in taken and n != SPEAKER and not keyword.iskeyword(n))


def write_reference(reference: Reference, names: Sequence[str]) -> str:
    parts = [literal(reference.category), *(literal(str(trait)) for trait in reference.traits)]
    for relation in reference.relations:
        side = relation.side if relation.kind is RelationKind.NEAR else Side.ANY
        parts.append(f"{_key(_RELATIONS, (relation.kind, side))}({names[relation.other]})")
    for key, field in _DETAILS.items():
        if (value := getattr(reference, field)) != getattr(Reference, field):
            value = value.name.lower() if isinstance(value, Side | SortOrder) else value
            parts.append(f"{key}={literal(value) if isinstance(value, str) else value}")
    return f"{_key(_QUANTIFIERS, reference.quantifier)}({', '.join(parts)})"


def declared_name(statement: ast.AST) -> str:
    """Empty unless the statement declares a reference."""
    match statement:
        case ast.Assign([ast.Name(name)], ast.Call(ast.Name(function))) if function in _QUANTIFIERS:
            return name
    return ""


def read_reference(statement: ast.stmt, names: Sequence[str]) -> Reference:
    call = getattr(statement, "value", None)
    assert isinstance(call, ast.Call)
    assert isinstance(call.func, ast.Name)
    traits, relations = [], []
    for argument in call.args[1:]:
        match argument:
            case ast.Call(ast.Name(name), [other], []) if name in _RELATIONS:
                kind, side = _RELATIONS[name]
                relations.append(Relation(kind, _index(other, names), side))
            case _:
                traits.append(_trait(argument))
    details: dict[str, Any] = {}
    for key, node in _keywords(call, _DETAILS):
        usual = getattr(Reference, _DETAILS[key])
        if not isinstance(usual, Side | SortOrder):
            details[_DETAILS[key]] = _constant(node, type(usual))
        elif (member := _constant(node, str).upper()) in type(usual).__members__:
            details[key] = type(usual)[member]
        else:
            raise ProgramError.at(node, f"'{member.lower()}' is no {key}")
    category = _constant(call.args[0], str) if call.args else ""
    said = Reference(category, tuple(traits), "", tuple(relations), _QUANTIFIERS[call.func.id])
    return replace(said, **details)


def write_goal(goal: Goal, names: Sequence[str]) -> str:
    """Handing over is a skill's work, since the receiver must first be found."""
    if goal.verb == HAND_OVER and goal.instrument is not None:
        receiver = SPEAKER if goal.target is None else names[goal.target]
        return f"{GIVE}({names[goal.instrument]}, {receiver})"
    target = [] if goal.target is None else [names[goal.target]]
    if goal.conditions:
        options = groupby(goal.conditions, key=lambda condition: condition.option)
        wanted = (" and ".join(_write_condition(c, names) for c in own) for _, own in options)
        parts = [" or ".join(wanted), *([f"verb={literal(goal.verb)}"] if goal.verb else [])]
        parts += [f"target={name}" for name in target]
    else:
        parts = [literal(goal.verb), *target]
    if goal.instrument is not None:
        parts.append(f"using={names[goal.instrument]}")
    if goal.room:
        parts.append(f"place={literal(goal.room)}")
    if goal.amount and goal.verb in _ANGULAR:
        parts.append(f"degrees={number(math.degrees(goal.amount))}")
    elif goal.amount:
        parts.append(f"metres={number(goal.amount)}")
    if goal.anytime:
        parts.append("anytime=True")
    return f"{ACHIEVE if goal.conditions else DO}({', '.join(parts)})"


def goal_call(statement: ast.AST) -> ast.Call | None:
    match statement:
        case ast.Expr(ast.Call(ast.Name(name)) as call) if name in (ACHIEVE, DO):
            return call
    return None


def read_goal(call: ast.Call, names: Sequence[str]) -> Goal:
    assert isinstance(call.func, ast.Name)
    match call.args:
        case [wanted] if call.func.id == ACHIEVE:
            goal = Goal(tuple(_conditions(wanted, names)))
        case [verb, *target] if call.func.id == DO and len(target) < 2:
            index = _index(target[0], names) if target else None
            goal = Goal(verb=_constant(verb, str), target=index)
        case _:
            raise ProgramError.at(call, f"{ACHIEVE} takes conditions, and {DO} a verb and a target")
    readers = {
        "verb": lambda node: {"verb": _constant(node, str)},
        "target": lambda node: {"target": _index(node, names)},
        "using": lambda node: {"instrument": _index(node, names)},
        "place": lambda node: {"room": _constant(node, str)},
        "degrees": lambda node: {"amount": math.radians(_amount(node))},
        "metres": lambda node: {"amount": _amount(node)},
        "anytime": lambda node: {"anytime": _constant(node, bool)},
    }
    for key, node in _keywords(call, readers):
        goal = replace(goal, **readers[key](node))  # type: ignore[no-untyped-call]
    return goal


def _write_condition(condition: Condition, names: Sequence[str]) -> str:
    subject = names[condition.subject]
    if condition.other is None:
        return f"{_STATE}({subject}, {literal(str(condition.trait))})"
    return f"{'not ' * (not condition.trait.holds)}{_INSIDE}({subject}, {names[condition.other]})"


def _conditions(wanted: ast.expr, names: Sequence[str]) -> Iterator[Condition]:
    def operands(node: ast.expr, operator: type[ast.boolop]) -> list[ast.expr]:
        return node.values if isinstance(node, ast.BoolOp) and type(node.op) is operator else [node]

    for option, together in enumerate(operands(wanted, ast.Or)):
        for node in operands(together, ast.And):
            holds = not (isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not))
            match node.operand if isinstance(node, ast.UnaryOp) and not holds else node:
                case ast.Call(ast.Name(name), [subject, other], []) if name == _INSIDE:
                    trait, holder = Trait(IN, holds=holds), _index(other, names)
                    yield Condition(_index(subject, names), trait, holder, option)
                case ast.Call(ast.Name(name), [subject, state], []) if name == _STATE:
                    trait = replace(_trait(state), holds=_trait(state).holds == holds)
                    yield Condition(_index(subject, names), trait, None, option)
                case _:
                    raise ProgramError.at(node, f"a condition is {_STATE}(...) or {_INSIDE}(...)")


def _keywords(call: ast.Call, known: Collection[str]) -> Iterator[tuple[str, ast.expr]]:
    for each in call.keywords:
        if each.arg is None or each.arg not in known:
            raise ProgramError.at(each, f"'{each.arg}' is not one of {', '.join(known)}")
        yield each.arg, each.value


def _trait(node: ast.expr) -> Trait:
    if not (text := _constant(node, str).strip()):
        raise ProgramError.at(node, "a trait is empty")
    return Trait.read(text)


def _index(node: ast.expr, names: Sequence[str]) -> int:
    if not (isinstance(node, ast.Name) and node.id in names):
        raise ProgramError.at(node, f"{ast.unparse(node)} is not the name of a reference")
    return names.index(node.id)


def _amount(node: ast.expr) -> float:
    if isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub):
        return -_amount(node.operand)
    value = node.value if isinstance(node, ast.Constant) else None
    if not (isinstance(value, int | float) and abs(value) < 1e12):
        raise ProgramError.at(node, f"{ast.unparse(node)} is not an amount")
    return float(value)


def _constant(node: ast.expr, kind: type) -> Any:
    if not (isinstance(node, ast.Constant) and type(node.value) is kind):
        raise ProgramError.at(node, f"{ast.unparse(node)} should be a plain {kind.__name__}")
    return node.value


def _key(table: dict[str, Any], value: object) -> str:
    return next(key for key, entry in table.items() if entry == value)
