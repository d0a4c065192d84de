"""What a skill declares, and how the installed ones are found."""

import inspect
import pkgutil
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from importlib import import_module
from importlib.metadata import entry_points
from types import ModuleType
from typing import Annotated, Any, get_type_hints

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.files import InputError
from embodied_dialog.core.patterns import Pattern, parse_pattern
from embodied_dialog.executive.values import Description

ENTRY_POINTS = "embodied_dialog.skills"


class Kind(Enum):
    """Of an argument. It decides which words can fill it, and what the checker accepts."""

    ITEM = auto()
    PERSON = auto()
    TARGET = auto()
    PLACE = auto()
    TEXT = auto()
    QUESTION = auto()
    STATE = auto()
    SECONDS = auto()
    NUMBER = auto()
    ANY = auto()


Item = Annotated[Description, Kind.ITEM]
Person = Annotated[Description, Kind.PERSON]
Target = Annotated[Description, Kind.TARGET]
"""A thing, a person or a place."""
Place = Annotated[str, Kind.PLACE]
Text = Annotated[str, Kind.TEXT]
"""A message, or what another skill has found out."""
Question = Annotated[str, Kind.QUESTION]
State = Annotated[str, Kind.STATE]
Seconds = Annotated[float, Kind.SECONDS]
Number = Annotated[float, Kind.NUMBER]
DESCRIBED = (Kind.ITEM, Kind.PERSON, Kind.TARGET)
_Function = Callable[..., Any]
_Sentences = Sequence[str | tuple[str, Mapping[str, Any]]]


@dataclass(frozen=True)
class SkillExample:
    pattern: Pattern
    arguments: Mapping[str, Any]
    """Those that the wording itself settles."""


@dataclass(frozen=True, eq=False)
class Skill:
    name: str
    run: _Function
    signature: inspect.Signature
    """As a program calls it, without the context."""
    kinds: Mapping[str, Kind]
    examples: tuple[SkillExample, ...]
    questions: tuple[SkillExample, ...]
    verbs: tuple[str, ...]
    replies: Mapping[str, str]
    summary: str
    plural: bool
    planned: bool

    @property
    def is_shipped(self) -> bool:
        return self.run.__module__.startswith(f"{ENTRY_POINTS}.")


def skill(
    *,
    examples: _Sentences = (),
    questions: _Sentences = (),
    verbs: Sequence[str] = (),
    replies: Mapping[str, str] | None = None,
    summary: str = "",
    plural: bool = False,
    planned: bool = True,
) -> Callable[[_Function], Skill]:
    """Makes a skill of a generator function. docs/extending.md describes each argument."""

    def make(function: _Function) -> Skill:
        name, hints = function.__name__, get_type_hints(function, include_extras=True)
        _, *parameters = inspect.signature(function).parameters.values()
        kinds = {each.name: _kind(hints.get(each.name)) for each in parameters}
        slots = [key for key, kind in kinds.items() if kind is not Kind.ANY]

        def read(sentences: _Sentences) -> Iterator[SkillExample]:
            for entry in sentences:
                text, settled = (entry, {}) if isinstance(entry, str) else entry
                try:
                    yield SkillExample(parse_pattern(text, slots), settled)
                except ValueError as error:
                    raise InputError(f"the skill {name}: '{text}': {error}") from None

        required = (f"{{{each.name}}}" for each in parameters if each.default is each.empty)
        return Skill(
            name,
            function,
            inspect.Signature(parameters),
            kinds,
            tuple(read(examples)),
            tuple(read(questions)),
            tuple(verbs),
            replies or {},
            summary or " ".join([name.replace("_", " "), *required]),
            plural,
            planned,
        )

    return make


@cache
def installed_skills() -> Mapping[str, Skill]:
    """An entry point names a skill, a module of skills, or a package of such modules."""
    found: dict[str, Skill] = {}
    for entry in sorted(entry_points(group=ENTRY_POINTS), key=lambda each: each.value):
        try:
            skills = list(_skills_in(entry.load()))
        except Exception as error:  # It is somebody else's code.
            raise InputError(f"the skill {entry.value} cannot be loaded: {error}") from error
        if not skills:
            raise InputError(f"the entry point {entry.value} has no skill: use @skill")
        for each in skills:
            if (other := found.setdefault(each.name, each)) is not each:
                modules = f"{other.run.__module__} and {each.run.__module__}"
                raise InputError(f"{modules} both have a skill called {each.name}: rename one")
    if not found:
        raise InputError("no skill is installed: install the package again")
    return found


def skills_for(domain: Domain) -> Mapping[str, Skill]:
    """Those that can be ordered. Where there is a planner, it does what the others would."""
    return {
        name: each for name, each in installed_skills().items() if each.planned or not domain.plans
    }


def _skills_in(loaded: object) -> Iterator[Skill]:
    if isinstance(loaded, Skill):
        yield loaded
    elif isinstance(loaded, ModuleType):
        yield from (value for value in vars(loaded).values() if isinstance(value, Skill))
        for module in pkgutil.iter_modules(getattr(loaded, "__path__", ())):
            yield from _skills_in(import_module(f"{loaded.__name__}.{module.name}"))


def _kind(hint: object) -> Kind:
    marks = getattr(hint, "__metadata__", ())
    return next((mark for mark in marks if isinstance(mark, Kind)), Kind.ANY)
