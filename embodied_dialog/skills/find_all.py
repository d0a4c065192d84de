"""Go and look, and list everything or everybody that fits, for a loop."""

from embodied_dialog.skills import Entity, Place, SkillContext, Steps, Target, skill


@skill(summary="look for {target}", plural=True)
def find_all(robot: SkillContext, target: Target, at: Place = "") -> Steps[list[Entity]]:
    return list(target.known) or (yield from robot.look(target, at))
