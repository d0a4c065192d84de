"""Words the disambiguation question that best separates the candidates."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from embodied_dialog.core.task_reports import Mention
from embodied_dialog.core.traits import COLOUR, FILLED, Trait
from embodied_dialog.dialog.generation.referring_expressions import ReferringExpressions
from embodied_dialog.dialog.generation.wording import line
from embodied_dialog.dialog.state import Ask, Question

_MOST_CHOICES = 4
_FEATURES = {
    "colour": "ask.which_colour",
    "room": "ask.which_room",
    "holder": "ask.which_holder",
    "states": "ask.which_states",
}
"""In the order in which they are tried, each with the question for when there are many."""


def which(
    describer: ReferringExpressions, category: str, reference: int, candidates: Sequence[Mention]
) -> Question:
    groups, kind = choices(describer, candidates), describer.kind(category)
    if len(groups) <= _MOST_CHOICES:
        asked = line("select.object", kind=kind, choices=describer.either(groups))
        offered = tuple(group[0] for group in groups.values())
        numbered = (*offered, *(each for each in candidates if each not in offered))
        return Question(Ask.WHICH, (asked,), reference, numbered, offered)

    def left_over(feature: str) -> int:
        """In proportion to how many are expected to fit the answer."""
        return sum(len(group) ** 2 for group in _groups(describer, candidates, [feature]).values())

    asked = line(_FEATURES[min(_FEATURES, key=left_over)], kind=kind, count=len(candidates))
    return Question(Ask.WHICH, (asked,), reference, tuple(candidates))


def choices(
    describer: ReferringExpressions, candidates: Sequence[Mention]
) -> dict[str, list[Mention]]:
    """The fewest words that tell apart as many as can be, each with those that they fit."""
    selections = (
        features for size in range(len(_FEATURES) + 1) for features in combinations(_FEATURES, size)
    )
    return max((_groups(describer, candidates, features) for features in selections), key=len)


def _groups(
    describer: ReferringExpressions, candidates: Sequence[Mention], features: Sequence[str]
) -> dict[str, list[Mention]]:
    everyone = [set(candidate.traits) for candidate in candidates]
    telling = set[Trait]().union(*everyone) - set.intersection(*everyone) if everyone else set()
    states = {trait.predicate for trait in telling if trait.predicate != COLOUR}
    groups: dict[str, list[Mention]] = {}
    for candidate in candidates:
        own = [trait for trait in candidate.traits if trait in telling]
        had = {trait.predicate for trait in candidate.traits}
        # Beside a broken mug the other is the intact one, but one such word is enough.
        lacks = [Trait(name, holds=False) for name in sorted(states - had, key=FILLED.__eq__)]
        marked = any(trait.predicate != COLOUR for trait in own)
        own += [] if marked else [trait for trait in lacks if describer.adjective(trait)][:1]
        shown = replace(
            candidate,
            traits=tuple(
                t for t in own if ("colour" if t.predicate == COLOUR else "states") in features
            ),
            room=candidate.room if "room" in features else "",
            holder=candidate.holder if "holder" in features else "",
        )
        groups.setdefault(describer.described(shown), []).append(candidate)
    plain = describer.thing(candidates[0]) if candidates else ""
    if len(groups) > 1 and plain in groups and len({c.category for c in candidates}) == 1:
        groups[describer.other(candidates[0])] = groups.pop(plain)
    return groups
