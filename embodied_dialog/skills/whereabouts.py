"""Search for a person or a thing, and say where they are."""

from embodied_dialog.skills import Finding, SkillContext, Steps, Target, skill


@skill(
    questions=["where ((is|are) $target|$target (is|are))"],
    replies={"found": "I found {target} at {place}."},
    summary="find {target}",
)
def whereabouts(robot: SkillContext, target: Target) -> Steps[Finding]:
    found = yield from robot.find(target)
    place = found.place or (yield from robot.room())
    return Finding(place, robot.reply("found", target=found, place=place))
