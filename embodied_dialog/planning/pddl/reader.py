"""Reads a domain's `domain.pddl`, and checks it against its `objects.yaml`."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import product
from math import prod
from typing import Any

from antlr4 import CommonTokenStream, InputStream, ParseTreeWalker
from antlr4.error.ErrorListener import ErrorListener
from pddlpy import pddl
from pddlpy.pddlLexer import pddlLexer
from pddlpy.pddlParser import pddlParser

from embodied_dialog.core import traits
from embodied_dialog.core.domain import YIELDS, Domain
from embodied_dialog.core.files import InputError, check_nesting, read_text
from embodied_dialog.planning.pddl import actions as built_in
from embodied_dialog.planning.pddl.actions import Action, Effect, Literal, literals_of
from embodied_dialog.planning.pddl.pddl_state import MAKEABLE
from embodied_dialog.planning.pddl.problem import FIND, FINISH, OWN_PREDICATES

_FORMAT = re.compile(r"^\s*;+\s*version:\s*(\S+)", re.MULTILINE)
_RESERVED_VERBS = (FIND, FINISH)
# `can` is settled before a problem is written, so a category may have that name.
_RESERVED_NAMES = (built_in.BUILT_IN - {built_in.CAN}) | OWN_PREDICATES | {MAKEABLE}
_PAIRS = {
    traits.IN,
    traits.COLOUR,
    traits.FILLED,
    built_in.EQUAL,
    built_in.FITS,
    built_in.MIXES,
    built_in.SAME_ROOM,
}
_TOKENS = re.compile(r";[^\r\n]*|(?P<opens>\()|(?P<closes>\))")
_MOST_WAYS = 1024
"""Each way becomes an action of its own, and their number doubles with every `or`."""
_Clauses = list[tuple[Literal, ...]]


class _UnreadableError(Exception):
    """The message continues the file's name."""


class _FirstError(ErrorListener):  # type: ignore[misc]
    def syntaxError(self, _: Any, symbol: Any, line: int, column: int, text: str, __: Any) -> None:
        cause = f"unexpected '{symbol.text}'" if symbol else text
        raise _UnreadableError(f", line {line}, column {column + 1}: not valid PDDL ({cause})")


def read_actions(domain: Domain) -> tuple[Action, ...]:
    defined = {*domain.categories, *domain.affordances, *domain.states, *domain.derived}
    for name in sorted(defined & _RESERVED_NAMES):
        cause = f"'{name}' is a predicate of the planner's own: give it another name"
        raise InputError(f"{domain.folder / 'objects.yaml'}: {cause}")
    path = domain.folder / "domain.pddl"
    check_nesting(path, text := read_text(path), _TOKENS)
    try:
        actions = _parse(text)
        _check(actions, domain)
    except _UnreadableError as error:
        raise InputError(f"{path}{error}") from None
    return actions


@cache
def _parse(text: str) -> tuple[Action, ...]:
    text = "\n".join(text.lower().splitlines()) + "\n"
    if (version := _FORMAT.search(text)) and version[1] != "1":
        raise _UnreadableError(f": version {version[1]} needs a later release; this one reads 1")
    lexer = pddlLexer(InputStream(text))
    parser = pddlParser(tokens := CommonTokenStream(lexer))
    for reader in (lexer, parser):
        reader.removeErrorListeners()
        reader.addErrorListener(_FirstError())
    tree = parser.domain()
    if (extra := tokens.LT(1)).type != extra.EOF:
        raise _UnreadableError(f", line {extra.line}: text after the end of the domain")
    ParseTreeWalker().walk(listener := pddl.DomainListener(), tree)
    if not listener.operators or listener.durative_operators:
        raise _UnreadableError(": needs at least one action, and takes no durative ones")
    actions: list[Action] = []
    for definition in filter(None, (part.actionDef() for part in tree.structureDef())):
        # pddlpy lists untyped parameters first, but the order says which one is the target.
        first, last = definition.typedVariableList().getSourceInterval()
        words = (token.text for token in tokens.tokens[first : last + 1])
        raw = listener.operators[definition.actionSymbol().getText()]
        actions += _flatten(raw, tuple(word for word in words if word.startswith("?")))
    return tuple(actions)


def _flatten(raw: Any, parameters: tuple[str, ...]) -> Iterator[Action]:
    """One action for each way of meeting the precondition."""
    name = raw.operator_name
    try:
        clauses = _clauses(raw.precondition_tree) if raw.precondition_tree else [()]
        effects = tuple(_effects(raw.effect_tree, (), ())) if raw.effect_tree else ()
        cost = max(1, sum(_cost(change) for change in raw.effect_num))
    except _UnreadableError as error:
        raise _UnreadableError(f": action {name}: {error}") from None
    for number, clause in enumerate(clauses, 1):
        unique = f"{name}-{number}" if len(clauses) > 1 else name
        conditions = _types(raw.variable_list) + clause
        yield Action(unique, parameters, conditions, effects, cost)


def _types(variables: dict[str, str | None]) -> tuple[Literal, ...]:
    """A type is a category or an affordance, and so the same as a condition."""
    typed = ((name, kind) for name, kind in variables.items() if kind not in (None, "object"))
    return tuple(Literal((str(kind), name)) for name, kind in typed)


def _cost(change: Any) -> int:
    if change.op != "increase" or not isinstance(change.expr, pddl.Num):
        raise _UnreadableError("the only numeric effect allowed is (increase (total-cost) N)")
    return int(change.expr.value({}))


def _clauses(node: Any, holds: bool = True) -> _Clauses:
    """The disjunctive normal form."""
    if isinstance(node, pddl.Lit):
        return [(Literal(tuple(node.atom.predicate), holds),)]
    if isinstance(node, pddl.Equality):
        return [(Literal((built_in.EQUAL, node.left, node.right), holds),)]
    if isinstance(node, pddl.Not):
        return _clauses(node.child, not holds)
    if not isinstance(node, pddl.And | pddl.Or):
        raise _UnreadableError("a condition may use and, or, not, imply and =, but nothing else")
    parts = [_clauses(child, holds) for child in node.children]
    if (conjunction := isinstance(node, pddl.And) == holds) and prod(map(len, parts)) > _MOST_WAYS:
        raise _UnreadableError(f"a condition can be met in over {_MOST_WAYS} ways: use fewer 'or's")
    if conjunction:
        return [sum(choice, ()) for choice in product(*parts)]
    return [clause for part in parts for clause in part]


def _effects(node: Any, given: tuple[Literal, ...], variables: tuple[str, ...]) -> Iterator[Effect]:
    if isinstance(node, pddl.AddDel):
        yield Effect(Literal(tuple(node.atom.predicate), node.add), given, variables)
    elif isinstance(node, pddl.EffAnd):
        for child in node.children:
            yield from _effects(child, given, variables)
    elif isinstance(node, pddl.When):
        for clause in _clauses(node.condition):
            yield from _effects(node.effect, given + clause, variables)
    elif isinstance(node, pddl.Universal):
        yield from _effects(node.effect, given + _types(node.varlist), (*variables, *node.varlist))


def _check(actions: tuple[Action, ...], domain: Domain) -> None:
    links = {YIELDS}.union(*(category.links for category in domain.categories.values()))
    known = {
        *built_in.BUILT_IN,
        *domain.categories,
        *domain.affordances,
        *domain.states,
        *domain.derived,
        *(effect.literal.atom[0] for action in actions for effect in action.effects),
    }
    constants = {built_in.SOMEWHERE, *domain.colours, *domain.substances}
    sizes = {built_in.HAND_EMPTY: 0, built_in.CAN: 1} | dict.fromkeys(_PAIRS | links, 2)
    sizes = dict.fromkeys([*domain.categories, *domain.affordances, *domain.states], 1) | sizes
    names = [action.name for action in actions]
    for action in actions:
        where = f": action {action.name}"
        if names.count(action.name) > 1:
            raise _UnreadableError(f"{where}: is defined twice")
        if not action.parameters or action.verb in _RESERVED_VERBS:
            raise _UnreadableError(f"{where}: must be named after a body's verb and take a target")
        terms = constants.union(action.parameters, *(e.variables for e in action.effects))
        for (predicate, *arguments), _ in literals_of([action]):
            if predicate not in known and predicate not in sizes:
                raise _UnreadableError(f"{where}: '{predicate}' is not defined in objects.yaml")
            if (size := sizes.setdefault(predicate, len(arguments))) != len(arguments):
                raise _UnreadableError(f"{where}: '{predicate}' takes {size} arguments")
            for term in arguments:
                if term not in terms and (predicate != built_in.CAN or term.startswith("?")):
                    raise _UnreadableError(f"{where}: '{term}' is not a parameter or a known value")
