"""Writes a reading's goals out as the steps that ALFRED or TEACh would list for them.

The agent plans from its map, and these cases have none. So this takes every thing to be where the
words put it, or else on the domain's first likely holder, and every door to be open.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from embodied_dialog.core.domain import Domain
from embodied_dialog.core.readings import Reading
from embodied_dialog.core.tasks import Quantifier, Reference, RelationKind
from embodied_dialog.core.traits import HOLDING, IN, Trait
from embodied_dialog.llm.t5_steps import GO_TO, HELD, PICK_UP, POUR, PUT, words_of, write_step

_FAUCET = (write_step("turn on", "faucet"), write_step("turn off", "faucet"))
_TREATMENTS = {
    Trait("hot"): ("heat", "microwave"),
    Trait("cold"): ("chill", "fridge"),
    Trait("dirty", holds=False): ("clean", "sink basin"),
}
_SLICED, _ON = Trait("sliced"), Trait("on")
_WATER, _COFFEE = Trait("filled", "water"), Trait("filled", "coffee")
_KNIFE, _WORKTOP = "knife", "counter top"


@dataclass(frozen=True)
class _Want:
    thing: str
    source: str
    trait: Trait
    holder: str = ""


def spelt_out(reading: Reading, domain: Domain, *, by_hand: bool) -> list[str]:
    """`by_hand` is TEACh's way: no walks, and each machine worked step by step."""
    steps: list[str] = []
    held = ""
    for want in _wants(reading, domain):
        if want.trait == _SLICED:
            steps += _slicing(want, by_hand)
        elif want.trait == _ON:
            steps += [write_step(GO_TO, want.thing), write_step("turn on", want.thing)]
        elif want.trait == _WATER:
            steps += [write_step(PICK_UP, "cup"), write_step(PUT, HELD, "sink"), *_FAUCET]
            steps += [write_step(PICK_UP, "cup"), write_step(POUR, HELD, want.thing)]
        else:
            if held != want.thing:
                steps += [write_step(GO_TO, want.source), write_step(PICK_UP, want.thing)]
            steps += _by_hand(want) if by_hand else _in_one_step(want)
            let_go = want.holder or (by_hand and want.trait.predicate != HOLDING)
            held = "" if let_go else want.thing
    return [step for step in steps if not (by_hand and step.startswith(GO_TO))]


def _slicing(want: _Want, by_hand: bool) -> list[str]:
    return [
        write_step(GO_TO, _WORKTOP),
        write_step(PICK_UP, _KNIFE),
        write_step(GO_TO, want.thing),
        write_step("slice", want.thing),
        write_step(GO_TO, _WORKTOP),
        write_step(PUT, HELD if by_hand else _KNIFE, _WORKTOP),
    ]


def _in_one_step(want: _Want) -> list[str]:
    if want.trait in _TREATMENTS:
        verb, tool = _TREATMENTS[want.trait]
        return [write_step(GO_TO, tool), write_step(verb, want.thing)]
    return [write_step(GO_TO, want.holder), write_step(PUT, want.thing, want.holder)] * bool(
        want.holder
    )


def _by_hand(want: _Want) -> list[str]:
    verb, tool = _TREATMENTS.get(want.trait, ("", ""))
    if verb == "clean":
        return [write_step(PUT, HELD, "sink"), *_FAUCET]
    if want.trait == _COFFEE:
        return [write_step(PUT, HELD, "coffee machine"), write_step("turn on", "coffee machine")]
    if tool:
        inside = (write_step("open", tool), write_step(PUT, HELD, tool), write_step("close", tool))
        return [*inside, write_step("turn on", tool), write_step("turn off", tool), inside[0]]
    holder = want.holder.removesuffix(" basin")
    return [write_step(PUT, HELD, holder)] * bool(holder)


def _wants(reading: Reading, domain: Domain) -> Iterator[_Want]:
    table = reading.program.references
    for goal in reading.program.goals:
        if goal.verb in domain.macros:
            variant = domain.macros[goal.verb].variants[0]
            roles = {role: Reference(kind) for role, kind in variant.objects.items()}
            own = Reference(variant.target or "") if goal.target is None else table[goal.target]
            roles["target"] = own
            for line in (line for lines in variant.goals for line in lines):
                predicate, role, value = [*line.removeprefix("not ").split(), ""][:3]
                holder = roles[value] if predicate == IN else None
                trait = Trait(predicate, "" if holder else value, not line.startswith("not "))
                yield _want(roles[role], trait, holder, table, domain)
        subjects = [table[condition.subject] for condition in goal.conditions]
        # "All" is a number that only the room can tell, and two is the commonest.
        counts = (2 if said.quantifier is Quantifier.ALL else said.count for said in subjects)
        for turn in range(min(max(counts, default=0), 10)):
            for said, condition in zip(subjects, goal.conditions, strict=True):
                holder = None if condition.other is None else table[condition.other]
                if not (turn and condition.trait == _SLICED):
                    yield _want(said, condition.trait, holder, table, domain)


def _want(
    said: Reference,
    trait: Trait,
    holder: Reference | None,
    table: Sequence[Reference],
    domain: Domain,
) -> _Want:
    def name(tag: str) -> str:
        kinds = domain.kinds_of(tag)
        return words_of(tag if tag in kinds or not kinds else kinds[0])

    kind = said.likely or said.category
    sources = [table[r.other].category for r in said.relations if r.kind is RelationKind.IN]
    usual = domain.categories[kind].holders if kind in domain.categories else ()
    source = name(next(iter([*sources, *usual]), ""))
    return _Want(
        name(kind), source, trait, name(holder.likely or holder.category) if holder else ""
    )
