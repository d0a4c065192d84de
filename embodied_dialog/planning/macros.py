"""Turns a named task of `macros.yaml` into goals."""

from collections.abc import Iterator

from embodied_dialog.core.beliefs import Belief
from embodied_dialog.core.domain import Domain
from embodied_dialog.core.domain_files import Macro, MacroVariant
from embodied_dialog.core.files import InputError
from embodied_dialog.core.tasks import Condition, Goal, Quantifier, Reference
from embodied_dialog.core.traits import COLOUR, FILLED, HOLDING, IN, MADE, Trait
from embodied_dialog.planning.grounding.binding import Binder

_TARGET = "target"


def check_macros(domain: Domain) -> None:
    for name, macro in domain.macros.items():
        for variant in macro.variants:
            for problem in _problems(domain, variant):
                raise InputError(f"{domain.folder / 'macros.yaml'}: macros.{name}: {problem}")


def choose_variant(domain: Domain, macro: Macro, target: Belief | None) -> MacroVariant | None:
    fitting = (
        variant
        for variant in macro.variants
        if target is None
        or (
            domain.is_a(target.category, variant.target or "")
            and all(map(target.shows, variant.when))
        )
    )
    return next(fitting, None)


def expand(variant: MacroVariant, goal: Goal, binder: Binder) -> list[Goal]:
    """The references that the macro brings with it are added to `binder`."""
    roles = {
        role: binder.add(Reference(category, quantifier=Quantifier.ANY))
        for role, category in variant.objects.items()
    }
    if goal.target is not None:
        roles[_TARGET] = goal.target
    elif variant.target:
        roles[_TARGET] = binder.add(
            Reference(variant.target, variant.when, quantifier=Quantifier.ANY)
        )

    def condition(line: str) -> Condition:
        holds, predicate, subject, value = _split(line)
        if predicate == IN:
            return Condition(roles[subject], Trait(IN, holds=holds), roles[value])
        return Condition(roles[subject], Trait(predicate, value, holds))

    return [Goal(tuple(map(condition, lines)), anytime=goal.anytime) for lines in variant.goals]


def _split(line: str) -> tuple[bool, str, str, str]:
    words = line.lower().split()
    holds = words[:1] != ["not"]
    predicate, subject, *value = [*words[not holds :], "", ""]
    return holds, predicate, subject, " ".join(value).strip()


def _problems(domain: Domain, variant: MacroVariant) -> Iterator[str]:
    for category in filter(None, (variant.target, *variant.objects.values())):
        if not domain.is_tag(category):
            yield f"'{category}' is not defined in objects.yaml"
    roles = {*variant.objects, *([_TARGET] if variant.target else [])}
    values = dict.fromkeys([*domain.states, HOLDING, MADE], frozenset({""})) | {
        IN: frozenset(roles),
        COLOUR: frozenset(domain.colours),
        FILLED: frozenset({"", *domain.substances}),
    }
    for line in (line for lines in variant.goals for line in lines):
        _, predicate, subject, value = _split(line)
        if subject not in roles or value not in values.get(predicate, ()):
            yield f"'{line}' is not a known state of the target or of one of the objects"
