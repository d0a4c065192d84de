"""Fetch things, and hand them to a person."""

from embodied_dialog.executive.values import THE_SPEAKER
from embodied_dialog.skills import Entity, Item, Person, Place, SkillContext, Steps, skill

_GIVE = "(give|bring|hand|pass|deliver|take|carry|serve|offer|return|fetch|get)"
_FETCH = "(bring|fetch|get|grab|grasp|take|pick up|pick|lift|collect|retrieve|obtain)"


@skill(
    examples=[
        f"{_GIVE} $thing [from $at] [back|over] to $person",
        f"{_GIVE} $thing [back|over] to $person from $at",
        "(give|bring|hand|pass|serve|fetch|get|grab) $person [back] $thing [from $at]",
        f"{_FETCH} $thing [up] [from $at] for $person",
        f"{_FETCH} $thing [up] for $person from $at",
        "(i (want|need|would like)|(can|could|may) i (have|get)) $thing [from $at]",
        "(bring|fetch|retrieve) [back] $thing [back|here|over here] [from $at]",
    ],
    verbs=["pick"],
    summary="bring {thing} to {person}",
)
def give(
    robot: SkillContext, thing: Item, person: Person = THE_SPEAKER, at: Place = ""
) -> Steps[list[Entity]]:
    receivers: list[Entity] = []

    def hand_over(held: Entity) -> Steps[None]:
        receivers.append(receivers[0] if receivers else (yield from robot.find(person)))
        yield from robot.give(held, receivers[0])

    return (yield from robot.carry(thing, hand_over, at))
