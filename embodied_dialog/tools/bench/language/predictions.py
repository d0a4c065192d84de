"""Translates a reading into the fields of ALFRED or TEACh. Nothing is decided here."""

from dataclasses import dataclass

from embodied_dialog.core.readings import Reading
from embodied_dialog.core.tasks import Goal, Quantifier, Reference
from embodied_dialog.core.traits import FILLED, HOLDING, ON, Trait
from embodied_dialog.tools.bench.language import vocabularies
from embodied_dialog.tools.bench.language.language_cases import Fields
from embodied_dialog.tools.bench.language.vocabularies import (
    ALFRED_TYPES,
    TEACH_TYPES,
    household,
    type_of,
)

_SLICED, _HOT, _CLEAN = Trait("sliced"), Trait("hot"), Trait("dirty", holds=False)
# ALFRED has one task for whatever is done at the sink.
_TREATMENTS = {_HOT: "move_hot", Trait("cold"): "move_cold"} | dict.fromkeys(
    (_CLEAN, Trait(FILLED), Trait(FILLED, "water")), "move_clean"
)


@dataclass(frozen=True)
class _Outline:
    """What a reading's goals ask for their first object."""

    macro: str = ""
    subject: Reference | None = None
    wants: tuple[Trait, ...] = ()
    holders: tuple[Reference, ...] = ()
    """What it ends up in, then what that ends up in."""


def alfred(reading: Reading) -> Fields:
    outline = _outline(reading)
    subject, holders = outline.subject, outline.holders
    several = subject and subject.quantifier.is_plural
    errands = (
        outline.macro,
        "move_in_container" if len(holders) > 1 else "",
        *(_TREATMENTS.get(trait, "") for trait in outline.wants),
        "move_two" if several else "move" if holders else "",
    )
    return {
        "task": vocabularies.ALFRED_TASKS.get(next(filter(None, errands), ""), ""),
        "object": _type(subject, ALFRED_TYPES),
        "container": _type(holders[0] if len(holders) > 1 else None, ALFRED_TYPES),
        "destination": _type(holders[-1] if holders else None, ALFRED_TYPES),
        "sliced": _SLICED in (*outline.wants, *(subject.traits if subject else ())),
    }


def teach(reading: Reading) -> Fields:
    outline = _outline(reading)
    subject, wants = outline.subject, outline.wants
    holder = outline.holders[-1] if outline.holders else None
    slices = "serve_cooked_slices" if _HOT in wants else "serve_slices"
    errands = (
        outline.macro,
        "boil" if Trait("boiled") in wants else "",
        slices if _SLICED in wants else "",
        ("move_all" if holder.quantifier is Quantifier.ANY else "gather_all") if holder else "",
        "clean_all" if _CLEAN in wants else "",
    )
    errand = next(filter(None, errands), "")
    return {
        "task": vocabularies.TEACH_TASKS.get(errand, ""),
        "object": _type(None if outline.macro else subject, TEACH_TYPES),
        "destination": _type(holder, TEACH_TYPES),
        "count": str(subject.count) if subject and errand == slices else "",
    }


def _outline(reading: Reading) -> _Outline:
    conditions = [condition for goal in reading.program.goals for condition in goal.conditions]
    last = reading.program.goals[-1] if reading.program.goals else Goal()
    named = None if last.target is None else reading.program.references[last.target]
    if named and (holder := _put_in_by(last.verb, named)):
        return _Outline(
            "", named, tuple(c.trait for c in conditions if c.subject == last.target), (holder,)
        )
    if not conditions:
        return _Outline(last.verb, named)
    table, met = reading.program.references, {c.trait: c.subject for c in conditions}
    if met.keys() == {Trait(HOLDING), Trait(ON)} and household().is_a(
        table[met[Trait(ON)]].category, "lamp"
    ):
        return _Outline("examine_in_light", table[met[Trait(HOLDING)]])  # Its goals, spelt out.
    placed = {c.subject: c.other for c in conditions if c.other is not None}
    subject = next(iter(placed), conditions[0].subject)
    wants = tuple(c.trait for c in conditions if c.subject == subject)
    chain = [subject]
    if not placed and (tool := reading.program.goals[-1].instrument) is not None:
        chain.append(tool)  # "Chill it in the fridge" leaves it there.
    while chain[-1] in placed and placed[chain[-1]] not in chain:
        chain.append(placed[chain[-1]])
    first, *holders = (reading.program.references[index] for index in chain)
    return _Outline("", first, wants, tuple(holders))


def _put_in_by(macro: str, thing: Reference) -> Reference | None:
    """Where "throw it away" or "put it away" takes it."""
    domain = household()
    variants = domain.macros[macro].variants if macro in domain.macros else ()
    variant = next((v for v in variants if domain.is_a(thing.category, v.target or "")), None)
    holders = variant.objects.items() if variant else ()
    return next(
        (
            Reference(kind)
            for name, kind in holders
            if variant and variant.goals == ((f"in target {name}",),)
        ),
        None,
    )


def _type(reference: Reference | None, exceptions: dict[str, str]) -> str:
    return type_of(reference.likely or reference.category, exceptions) if reference else ""
