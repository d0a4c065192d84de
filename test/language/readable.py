"""Writes a reading's goals as short text, for tests to compare."""

from embodied_dialog.core.readings import SURE_ENOUGH, Reading
from embodied_dialog.core.tasks import Quantifier
from embodied_dialog.core.traits import Trait


def trait(value: Trait) -> str:
    return " ".join(filter(None, ["" if value.holds else "not", value.predicate, value.value]))


def table(meaning):
    """Of a reading, a runner-up or a task."""
    return (getattr(meaning, "program", None) or meaning).references


def thing(reading: Reading, index: int) -> str:
    """A second reference of one category is told from the first by a prime."""
    reference = table(reading)[index]
    earlier = sum(other.category == reference.category for other in table(reading)[:index])
    amount = {
        Quantifier.ANY: "a ",
        Quantifier.COUNT: f"{reference.count} ",
        Quantifier.ALL: "all ",
    }.get(reference.quantifier, "")
    details = [
        *(["new"] if reference.made else []),
        *map(trait, reference.traits),
        *filter(None, [reference.room]),
        *([reference.side.name.lower()] if reference.side else []),
        *([f"{reference.order.name.lower()} {reference.rank}"] if reference.order else []),
        *(
            f"{(r.side or r.kind).name.lower()} {thing(reading, r.other)}"
            for r in reference.relations
        ),
    ]
    name = reference.category + "?" * reference.pronoun + "'" * earlier
    return amount + name + (f"[{', '.join(details)}]" if details else "")


def goals(reading: Reading) -> list[str]:
    lines = []
    for goal in getattr(reading, "program", reading).goals:
        line = " & ".join(
            "or " * (condition.option > 0)
            + f"{thing(reading, condition.subject)} {trait(condition.trait)}"
            + ("" if condition.other is None else f" {thing(reading, condition.other)}")
            for condition in goal.conditions
        )
        if not line:
            target = "" if goal.target is None else thing(reading, goal.target)
            amount = f"{goal.amount:.2f}" if goal.amount else ""
            line = " ".join(filter(None, [goal.verb, target, goal.room, amount]))
        if goal.instrument is not None:
            line += f" using {thing(reading, goal.instrument)}"
        lines.append(line)
    return lines


def runs(reading, domain) -> bool:
    """Whether the robot would set off, with no question and no objection from the checker."""
    known = all(domain.is_tag(r.category) for r in reading.program.references if r.category)
    sure = not reading.unread and reading.confidence >= SURE_ENOUGH
    return bool(reading.program) and known and sure
