"""Search for a thing or a person, and stop beside them."""

from embodied_dialog.skills import Entity, Place, SkillContext, SkillError, Steps, Target, skill


@skill(
    examples=[
        "(find|locate|identify|spot|seek [out]|(look|search|hunt) for) $target [(in|at|on) $at]",
        "(search|look (in|on|at|around)) $at for $target",
        "((go|walk|head|navigate|move) [back|over|up] to|approach) $target",
    ],
    replies={"missing": "I can't find {target}."},
    plural=True,
)
def find(robot: SkillContext, target: Target, at: Place = "") -> Steps[Entity | list[Entity]]:
    said = target.reference
    if not said.quantifier.is_plural:
        return (yield from robot.find(target, at))
    found = yield from robot.look(target, at)
    if len(found) < said.count:
        raise SkillError(robot.reply("missing", target=target))
    robot.bind(target, found := found[: said.count if said.count > 1 else None])
    return found
