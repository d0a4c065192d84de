"""Carry things to a place, and set them down."""

from embodied_dialog.skills import Entity, Item, Place, SkillContext, Steps, skill

_CARRY = "(bring|take|carry|move|deliver|transport|transfer|return|fetch)"


@skill(
    examples=[
        "(put|place|set|leave|drop|lay|store|deposit|position|throw) $thing [down|off|back|away]"
        " ((on|onto|in|into|at|on top of|inside) $place|$place)",
        "(put|set|lay|drop) (down|off) $thing [(on|in|at) $place]",
        "(put|set|lay) $thing down",
        "(drop|release|let go of) $thing",
        f"{_CARRY} $thing [from $at] [back|over] (to|into|onto) $place",
        f"{_CARRY} $thing [back|over] (to|into|onto) $place from $at",
    ],
    verbs=["pick", "put"],
    summary="take {thing} to {place}",
)
def put(robot: SkillContext, thing: Item, place: Place = "", at: Place = "") -> Steps[list[Entity]]:
    return (yield from robot.carry(thing, lambda held: robot.put(held, place), at, place))
