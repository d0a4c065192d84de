"""The lines of text that the T5 planner writes: "pick up apple", "put it in fridge"."""

import re
from collections.abc import Container, Iterable

GO_TO, PICK_UP, PUT, POUR = "go to", "pick up", "put", "pour"
"""The verbs of every domain. Its states, substances and macros give the others."""
HELD = "it"
"""What was last picked up."""


def write_step(verb: str, thing: str = "", holder: str = "") -> str:
    """`holder` is what the thing is put or poured in."""
    return " ".join(filter(None, [verb, thing, holder and f"in {holder}"]))


def split_step(step: str, verbs: Iterable[str], names: Container[str] = ()) -> tuple[str, str, str]:
    """Its verb, thing and holder. With none of `verbs`, it is all verb, for the check to refuse.

    One of `names` stays whole even if it has an "in", as "walk in fridge" does.
    """
    verb = max((verb for verb in verbs if f"{step} ".startswith(f"{verb} ")), key=len, default=step)
    pieces = step.removeprefix(verb).split(" in ")
    things = {end: " in ".join(pieces[:end]).strip() for end in range(1, len(pieces) + 1)}
    end = max((end for end, thing in things.items() if thing in names), default=1)
    return verb, things[end], " in ".join(pieces[end:])


def spell(plan: Iterable[str]) -> str:
    return "; ".join(plan)


def steps_in(text: str) -> list[str]:
    return [" ".join(part.split()) for part in text.lower().split(";") if part.strip()]


def words_of(label: str) -> str:
    """Of a label such as CounterTop or TVStand, or a category such as counter_top."""
    return re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])|_", " ", label).lower()
