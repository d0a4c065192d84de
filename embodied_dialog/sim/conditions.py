"""What a mission can ask to be true, as a tree that is read from its file and tested on a world."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from embodied_dialog.sim.things import CONTENTS, SimObject, State

FLAGS = {
    "isopen": State.OPENED,
    "istoggledon": State.TOGGLED,
    "isbroken": State.BROKEN,
    "isdirty": State.DIRTY,
    "iseaten": State.EATEN,
    "ishot": State.HOT,
    "iscold": State.COLD,
    "issparking": State.SPARKING,
    "infected": State.INFECTED,
    "isinfected": State.INFECTED,
    "isoverloaded": State.OVERLOADED,
    "ispowered": State.POWERED,
    "islocked": State.LOCKED,
    "isscanned": State.SCANNED,
    "isexamined": State.EXAMINED,
}
"""By the name in mission files, in lower case."""

_MECHANICS = {
    "the dinosaur": ("dino",),
    "the portals": ("portal",),
    "the emotion tester": ("happy", "issad", "angry", "neutral", "scared"),
    "the radio's news": ("news",),
}


class UndocumentedError(ValueError):
    """A condition that rests on a mechanic which the stand-in lacks. Its text is the name."""


class _Facts(Protocol):
    held: SimObject | None

    def matching(self, pattern: str) -> list[SimObject]: ...


@dataclass(frozen=True)
class Flag:
    target: str
    state: State
    value: bool = True

    def holds(self, facts: _Facts) -> bool:
        return any(thing.has(self.state) == self.value for thing in facts.matching(self.target))


@dataclass(frozen=True)
class Held:
    target: str

    def holds(self, facts: _Facts) -> bool:
        return facts.held in facts.matching(self.target)


@dataclass(frozen=True)
class Contains:
    target: str
    item: str

    def holds(self, facts: _Facts) -> bool:
        holders = facts.matching(self.target)
        return any(h in holders for item in facts.matching(self.item) for h in item.holders())


@dataclass(frozen=True)
class FilledWith:
    target: str
    content: str | None
    """None stands for anything."""

    def holds(self, facts: _Facts) -> bool:
        fillings = (thing.contents for thing in facts.matching(self.target))
        return any(self.content in inside if self.content else inside for inside in fillings)


@dataclass(frozen=True)
class Coloured:
    target: str
    colour: str

    def holds(self, facts: _Facts) -> bool:
        return any(thing.colour == self.colour for thing in facts.matching(self.target))


@dataclass(frozen=True)
class AllOf:
    parts: tuple[Condition, ...]

    def holds(self, facts: _Facts) -> bool:
        return all(part.holds(facts) for part in self.parts)


@dataclass(frozen=True)
class AnyOf:
    parts: tuple[Condition, ...]

    def holds(self, facts: _Facts) -> bool:
        return any(part.holds(facts) for part in self.parts)


@dataclass(frozen=True)
class NoneOf:
    parts: tuple[Condition, ...]

    def holds(self, facts: _Facts) -> bool:
        return not any(part.holds(facts) for part in self.parts)


Leaf = Flag | Held | Contains | FilledWith | Coloured
Condition = Leaf | AllOf | AnyOf | NoneOf

_JOINS: dict[str, type[AllOf | AnyOf | NoneOf]] = {"AND": AllOf, "OR": AnyOf, "NOT": NoneOf}
_ARGUMENTS = ("contains", "fluid", "colorvalue", "value")


def leaves(condition: Condition) -> Iterator[Leaf]:
    if isinstance(condition, AllOf | AnyOf | NoneOf):
        for part in condition.parts:
            yield from leaves(part)
    else:
        yield condition


def names(condition: Condition) -> Iterator[str]:
    """The ids and patterns that it mentions."""
    for leaf in leaves(condition):
        yield leaf.target
        if isinstance(leaf, Contains):
            yield leaf.item


def truth(value: object) -> bool:
    text = str(value).strip().lower()
    if text not in ("true", "false"):
        raise ValueError(f"{value!r} is neither true nor false")
    return text == "true"


def content(value: object) -> str | None:
    """The stand-in's name for a filling, or None for none."""
    text = str(value).strip().lower().replace("coffeebeans", "beans").capitalize()
    if text in ("None", "False", ""):
        return None
    if text not in CONTENTS:
        raise ValueError(f"{value!r} is not a filling: use one of {', '.join(CONTENTS)}")
    return text


def parse_expression(expression: object) -> Condition:
    """One node of `stateconditions`."""
    if not isinstance(expression, Mapping) or len(expression) != 1:
        raise ValueError("an expression must be an object with one key")
    ((name, body),) = expression.items()
    if not isinstance(body, Mapping):
        raise ValueError(f"the body of {name} must be an object")
    if name in _JOINS:
        parts: Any = body.get("expressions") or [body.get("expression", body)]
        if not isinstance(parts, list):
            raise ValueError(f"the expressions of {name} must be a list")
        return _JOINS[name](tuple(parse_expression(part) for part in parts))
    if not isinstance(body.get("target"), str):
        raise ValueError(f"{name} has no target")
    value = next((body[key] for key in _ARGUMENTS if key in body), True)
    return parse_state(body["target"], name, value)


def parse_state(target: str, name: str, value: object) -> Condition:
    key = name.lower()
    if key in FLAGS:
        return Flag(target, FLAGS[key], truth(value))
    match key:
        case "ispickedup":
            return expect(Held(target), value)
        case "contains":
            return Contains(target, str(value))
        case "isfilled" | "isfilledwith" if str(value).lower() == "true":
            return FilledWith(target, None)
        case "isfilled" | "isfilledwith":
            return expect(FilledWith(target, content(value)), content(value) is not None)
        case "colormetadatachange" | "iscolorchanged":
            return Coloured(target, str(value).capitalize())
    filling = key.removeprefix("contains").replace("coffeebeans", "beans").capitalize()
    if filling in CONTENTS:
        return expect(FilledWith(target, filling), value)
    raise UndocumentedError(mechanic_of(key) or f"the state {name!r}")


def mechanic_of(state: str) -> str:
    """The undocumented one that a state in lower case belongs to, if any."""
    known = (mechanic for mechanic, signs in _MECHANICS.items() if any(s in state for s in signs))
    return next(known, "")


def expect(condition: Condition, value: object) -> Condition:
    return condition if truth(value) else NoneOf((condition,))
