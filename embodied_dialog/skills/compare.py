"""Go and see which thing is the biggest, the lightest or the thinnest."""

import math
from collections.abc import Callable
from typing import Any

from embodied_dialog.core.traits import SIZE, WEIGHT
from embodied_dialog.skills import Finding, Item, Place, SkillContext, SkillError, Steps, skill

_MEASURES: dict[str, tuple[str, Callable[[Any], float]]] = {
    "biggest": (SIZE, lambda size: -math.prod(size)),
    "largest": (SIZE, lambda size: -math.prod(size)),
    "smallest": (SIZE, math.prod),
    "thinnest": (SIZE, min),
    "thickest": (SIZE, lambda size: -min(size)),
    "longest": (SIZE, lambda size: -max(size)),
    "heaviest": (WEIGHT, lambda weight: -weight),
    "lightest": (WEIGHT, float),
}
"""Each with the trait that it needs, and a key that is least for the winner."""
_WHERE = "[(in|at|on) $at]"


@skill(
    examples=[
        (f"(find|identify|locate) the {word} $things {_WHERE}", {"quality": word})
        for word in _MEASURES
    ],
    questions=[
        (pattern, {"quality": word})
        for word in _MEASURES
        for pattern in (
            f"[(what|which) [one] [is]] the {word} [of] $things [is] {_WHERE} [is]",
            f"(what|which) [of] $things {_WHERE} is [the] {word} [one] {_WHERE}",
        )
    ],
    replies={
        "best": "The {quality} {kind} is {thing}.",
        "none": "I saw no {kind} there.",
        "unlisted": 'I saw nothing called "{kind}", but that name is not on my lists.',
        "unknown": "I can't tell the {trait} of {thing}.",
    },
    summary="see which {things} is {quality}",
    plural=True,
)
def compare(robot: SkillContext, things: Item, quality: str, at: Place = "") -> Steps[Finding]:
    trait, key = _MEASURES[quality]
    seen, kind = (yield from robot.look(things, at)), robot.words.kind(things.reference.category)
    if not seen and robot.is_unlisted(things.reference.category):
        raise SkillError(robot.reply("unlisted", kind=kind))
    if not seen:
        return Finding(None, robot.reply("none", kind=kind))
    for thing in seen:
        if thing.traits.get(trait) is None:
            raise SkillError(robot.reply("unknown", trait=trait, thing=thing))
    best = min(seen, key=lambda thing: key(thing.traits[trait]))
    robot.bind(things, [best])
    return Finding(best, robot.reply("best", quality=quality, kind=kind, thing=best))
