"""Find a thing and pick it up."""

from embodied_dialog.skills import Entity, Item, Place, SkillContext, SkillError, Steps, skill


@skill(
    examples=[
        "(take|get|grasp|grab|collect|pick up|pick|lift|hold|obtain) $thing [from $at]",
        "(pick|lift) $thing up [from $at]",
    ],
    verbs=["pick"],
    replies={"too_many": "I can hold only one thing at a time. Tell me where they are to go."},
    summary="pick up {thing}",
)
def fetch(robot: SkillContext, thing: Item, at: Place = "") -> Steps[Entity]:
    def keep(_: Entity) -> Steps[None]:
        yield from ()

    if len(thing.known) > 1 or (not thing.known and thing.reference.quantifier.is_plural):
        raise SkillError(robot.reply("too_many"))
    return (yield from robot.carry(thing, keep, at))[0]
